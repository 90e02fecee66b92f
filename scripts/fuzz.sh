#!/usr/bin/env bash
# Runs the libFuzzer targets of tests/fuzz one after another. Run through ./dev.
# With a number of seconds, each target goes on from the inputs that earlier runs kept.
# With none, each makes the same few thousand inputs every time.
set -euo pipefail
cd "$(dirname "$0")/.."

fuzzer=build-sanitize/tests/fuzz/lightsout_fuzz
work=build-sanitize/fuzz
if [[ $# -eq 0 ]]; then
  work=$work/seeded
  rm -rf "$work"
  length=(-seed=1 -runs=3000)
else
  length=("-max_total_time=$1")
  shift
fi
mkdir -p "$work"
targets=("$@")
[[ $# -gt 0 ]] || mapfile -t targets < <("$fuzzer" --list)

for target in "${targets[@]}"; do
  if ! "$fuzzer" "--target=$target" "--seeds=$work/$target" "${length[@]}" -max_len=2048 \
    -timeout=60 -malloc_limit_mb=512 "-artifact_prefix=$work/$target-" "$work/$target" \
    >"$work/$target.log" 2>&1; then
    tail -n 60 "$work/$target.log" >&2
    echo "To see it again: $fuzzer --target=$target FILE" >&2
    exit 1
  fi
  echo "$target: $(tail -n 1 "$work/$target.log")"
done
