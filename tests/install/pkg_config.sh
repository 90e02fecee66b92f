#!/usr/bin/env bash
# The manual's C program builds with pkg-config, against either library.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

install_to_prefix
PKG_CONFIG_PATH=$(dirname "$(find "$scratch/prefix" -name lightsout.pc)")
export PKG_CONFIG_PATH
libraries=$(pkg-config --variable=libdir lightsout)
example library.md c >main.c

example install.md bash | bash -e
expect_library_output 2 env LD_LIBRARY_PATH="$libraries" ./game

rm "$libraries"/liblightsout.so*
read -ra flags <<<"$(pkg-config --static --cflags --libs lightsout)"
cc -std=c99 -pedantic-errors main.c -o static_game "${flags[@]}"
expect_library_output 2 ./static_game
