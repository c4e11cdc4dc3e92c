#!/usr/bin/env bash
# For every example, random instructions and random bytes go through xasmdis and come back the same.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/examples.sh
source "$root/tests/scripts/lib/examples.sh"

xasmdis=$build/bin/xasmdis
data_words=$'^(\\.|d[bw]\t)' # a dialect may have its own

# round_trip IMAGE: leaves the lines of its listing that are instructions in `code`, and the others in `data`.
round_trip() {
  "$xasmdis" --plugin "$plugin" --iformat=binary --source "$1" >again.s
  quietly "$xasmhost" --plugin "$plugin" --oformat=binary again.s -o again.bin
  cmp "$1" again.bin || fail "$example: $1 does not come back the same"
  "$xasmdis" --plugin "$plugin" --iformat=binary "$1" | grep $'^ *[0-9a-f]*:\t.*\t' | cut -f3- >listing
  grep -Ev "$data_words" listing >code || true
  grep -E "$data_words" listing >data || true
  # The source may fall back on data where the listing does not, which would make the comparison an empty one.
  (($(grep $'^\t' again.s | cut -f2- | { grep -Evc "$data_words" || true; }) >= $(wc -l <code))) || fail "$example: the source of $1 lacks instructions"
}

# Lines are drawn for the rows with `refuse` too.
drop_refused_lines() {
  local drawn
  drawn=$(wc -l <drawn.s)
  until "$xasmhost" --plugin "$plugin" --oformat=binary drawn.s -o drawn.bin 2>errors; do
    sed -n 's/^drawn\.s:\([0-9]*\):[0-9]*: error.*/\1d/p' errors >refused.sed
    sed -i -f refused.sed drawn.s
    [[ -s refused.sed && $(wc -l <drawn.s) -gt $((drawn * 3 / 4)) ]] || fail "$example: $(head errors)"
  done
}

# noise COUNT BITS: so many containers of little-endian words.
noise() {
  local index bit byte escapes=
  for ((index = 0; index < $1; ++index)); do
    for ((bit = 0; bit < $2; bit += 8)); do
      printf -v byte '\\x%02x' $((RANDOM % (1 << ($2 - bit < 8 ? $2 - bit : 8))))
      escapes+=$byte
    done
  done
  printf %b "$escapes"
}

# plugin_of FOLDER: sets $plugin.
plugin_of() {
  local sources=("$1"/*.c) cmake_files=("$1"/CMakeLists.tx[t]) rows=("$1"/*.isa)
  if ((${#sources[@]} > 0)); then
    plugin=./lib$example.so
    cc -shared -fPIC -I "$root/sdk/include" "${sources[@]}" -o "$plugin"
  elif ((${#cmake_files[@]} > 0)); then
    install_product
    build_plugin "$example" -S "$1"
    plugin=$(echo "$example"/lib*.so)
  else
    plugin=${rows[0]}
  fi
}

shopt -s nullglob
for folder in "$root"/sdk/examples/*/; do
  example=$(basename "$folder")
  [[ ! -f $folder/vendor.isa ]] || continue # rows for --forms, and no target
  plugin_of "$folder"
  same "$example: $("$xasmhost" --plugin "$plugin" --check-target 2>&1)" "$example: "

  # Each row has a few lines. Rows that are named like directives give data, and no instruction.
  "$xasmhost" --plugin "$plugin" --draw-lines="$RANDOM" | awk -F'\t' '$2 == "fits" && $3 !~ /^\./ { print "\t" $3 }' >drawn.s
  drop_refused_lines
  round_trip drawn.bin
  # That every row decodes is for --check-target to say. Here a few bytes may be left over, where a row starts as a
  # shorter one does: the 6502's `brk #1` is read as `brk`.
  (($(wc -l <code) > 30 * $(wc -l <data))) || fail "$example: too much is data: $(head -3 data)"

  bits=$(cat /dev/null "$folder"/*.isa | sed -n 's/^address-unit \([0-9]*\).*/\1/p')
  noise 1000 "${bits:-16}" >noise.bin
  round_trip noise.bin
done
