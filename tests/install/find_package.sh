#!/usr/bin/env bash
# The manual's C++ and C programs build against the installed CMake package.
# shellcheck source=tests/install/common.sh
source "$(dirname "$0")/common.sh"

install_to_prefix
example library.md cpp >main.cpp
example install.md cmake 1 >CMakeLists.txt
cat >>CMakeLists.txt <<'TEXT'
add_executable(shared_game main.cpp headers.cpp)
target_link_libraries(shared_game PRIVATE lightsout::shared)
TEXT
# No public header may need one that is not installed.
(cd prefix/include && find . -type f -printf '#include <%P>\n') >headers.cpp

build_game -DCMAKE_PREFIX_PATH="$scratch/prefix"
expect_library_output 1 game/game
expect_library_output 1 game/shared_game

example library.md c >main.c
example install.md cmake 1 | sed 's/game CXX/game C/; s/main.cpp/main.c/' >CMakeLists.txt
rm -r game
build_game -DCMAKE_PREFIX_PATH="$scratch/prefix"
expect_library_output 2 game/game

! grep -rF "$source_folder" prefix --include='*.cmake' --include='*.pc' ||
  fail "the package names the checkout"
