#!/usr/bin/env bash
# Checks that each folder includes only what docs/architecture.md allows it, so data flows one way.
set -euo pipefail
cd "$(dirname "$0")/.."

# A folder may include itself and these.
declare -A MAY_USE=(
  [base]=""
  [algebra]="base"
  [puzzle]="base algebra/bits.hpp algebra/residues.hpp"
  [solve]="base algebra puzzle"
  [minimize]="base algebra puzzle"
  [solver]="base algebra puzzle solve minimize"
  [study]="base algebra puzzle solve minimize solver"
  [formats]="base algebra/bits.hpp algebra/residues.hpp puzzle lightsout/analyze.hpp
    lightsout/distribution.hpp"
  [capi]="public base puzzle/outcome.hpp formats/json.hpp formats/view_stream.hpp"
  [cli]="public base puzzle/outcome.hpp solver/shared_search.hpp formats/picture/scene.hpp"
  [cluster]="public cli solver/remote_search.hpp"
)

declare -A OWNER_OF_PUBLIC=(
  [checkpoint]=base [error]=base [factored]=base [limits]=base
  [answer]=puzzle [board]=puzzle [check]=puzzle [pattern]=puzzle [puzzle]=puzzle [rules]=puzzle
  [explanation]=puzzle
  [packed_solver]=solver [solver]=solver
  [analyze]=study [distribution]=study [explain]=study [generate]=study
  [lightsout]=capi
  [picture]=formats [presets]=formats [read]=formats [write]=formats
)

folder_of() {
  local path=${1#*/}
  case $1 in
    include/* | lightsout/* | lightsout.h)
      path=${1##*/}
      echo "${OWNER_OF_PUBLIC[${path%.*}]:-unlisted}"
      ;;
    src/* | apps/*) echo "${path%%/*}" ;;
    *) echo "${1%%/*}" ;;
  esac
}

is_allowed() {
  local file=$1 header=$2 folder allowed
  folder=$(folder_of "$file")
  allowed=" $folder ${MAY_USE[$folder]//$'\n'/} "
  [[ $file != include/* || $header == lightsout/* ]] || return 1
  [[ $allowed == *" $(folder_of "$header") "* || $allowed == *" $header "* ]] ||
    [[ $allowed == *" public "* && ( $header == lightsout/* || $header == lightsout.h ) ]]
}

status=0
while IFS=: read -r file line text; do
  header=${text#*\"}
  header=${header%\"*}
  if ! is_allowed "$file" "$header"; then
    echo "$file:$line: $(folder_of "$file") may not include $header" >&2
    status=1
  fi
done < <(grep -rn '^#include "' include src apps)
exit $status
