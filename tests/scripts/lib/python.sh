# shellcheck shell=bash disable=SC2154
# For tests of the Python package. Source it after common.sh.

# check_package PYTHON FOLDER: the package that this Python finds passes its tests and gives what its page shows. It
# must load nothing of xasm from outside the folder.
check_package() {
  cp "$root/tests/python/test_package.py" "$root/docs/python.md" .
  quietly "$1" -B test_package.py
  quietly "$1" -B -m doctest python.md
  local loaded
  loaded=$("$1" -B -c '
import xasm
target = xasm.Target("arm")
print(xasm.__file__, *{line.split()[-1] for line in open("/proc/self/maps") if "libxasm" in line or "libarm" in line},
      sep="\n")')
  same "$(grep -cF "$2/" <<<"$loaded") of $(wc -l <<<"$loaded")" '3 of 3'
}
