# shellcheck shell=bash
# What scripts/run, scripts/test, scripts/bench and .ci/run share: Debian's packages, and the build.
# All of it writes to standard error, so that a script's own output stays clean.

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
build=${XASM_BUILD:-$root/build}

build_packages=(g++ cmake make libboost-dev libboost-program-options-dev libboost-test-dev libspdlog-dev zlib1g-dev
  nlohmann-json3-dev)
wanted_packages=()

is_debian() {
  command -v dpkg-query >/dev/null && command -v apt-get >/dev/null
}

# need_packages NAME...: installs those that are missing.
need_packages() {
  wanted_packages+=("$@")
  is_debian || return 0
  local name missing=() as_root=()
  for name; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$name" 2>/dev/null) == installed* ]] || missing+=("$name")
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    command -v sudo >/dev/null || stop "as root, run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  # A mirror that does not answer need not matter, if the lists from before are good.
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" \
    >/dev/null </dev/null || stop "could not install ${missing[*]}"
}

stop() {
  echo "${0##*/}: $*" >&2
  exit 1
}

# configure FOLDER [CMAKE OPTION]...
configure() {
  local output
  output=$(cmake -S "$root" -B "$@" 2>&1 </dev/null) && return
  echo "$output" >&2
  is_debian || stop "the build needs what Debian calls: ${wanted_packages[*]}"
  stop "CMake failed"
}

# compile FOLDER [TARGET]...: in silence, unless it fails or has much to do.
compile() {
  local folder=$1 output
  [[ -f $folder/Makefile || -f $folder/build.ninja ]] || configure "$folder"
  [[ -x $folder/bin/xasmhost ]] || echo "Building in $folder; this takes a few minutes" >&2
  (($# > 1)) || set -- "$folder" all
  output=$(cmake --build "$folder" --parallel "$(nproc)" --target "${@:2}" 2>&1 </dev/null) && return
  grep -v '^\[' <<<"$output" >&2
  stop "the build failed"
}

# Builds the programs and the plugins.
prepare_product() {
  need_packages "${build_packages[@]}"
  compile "$build" xasm_programs
}
