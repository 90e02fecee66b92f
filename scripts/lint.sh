#!/usr/bin/env bash
# Checks every source file, or with --format formats them. Run through ./dev.
set -euo pipefail
cd "$(dirname "$0")/.."

sources() { find include src apps tests bench -name "$1" | sort; }

if [[ ${1:-} == --format ]]; then
  sources '*.[ch]pp' | xargs clang-format-19 -i
  exit
fi

scripts/check_layers.sh
shellcheck --external-sources dev .ci/run scripts/*.sh
sources '*.[ch]pp' | xargs clang-format-19 --dry-run --Werror

# One SIMD target is enough to lint a kernel, and several times faster than all.
sources '*.cpp' | xargs -P "$(getconf _NPROCESSORS_ONLN)" -n 1 \
  clang-tidy-19 -p build-lint --quiet --extra-arg=-DHWY_COMPILE_ONLY_STATIC \
  --extra-arg=-Wno-unknown-warning-option --extra-arg=-fno-caret-diagnostics
echo "lint: no findings"
