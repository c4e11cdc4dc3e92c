#!/usr/bin/env bash
# The wheel installs in a fresh virtual environment without a network, and needs nothing of the checkout or of the build.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/python.sh
source "$root/tests/scripts/lib/python.sh"

python=$(sed -n 's/^XASM_PYTHON_WITH_WHEEL:FILEPATH=//p' "$build/CMakeCache.txt")
[[ -x $python ]] || skip "no Python has the package 'wheel'"
"$python" -c 'import ensurepip' 2>/dev/null || skip "$python cannot make a virtual environment"
unset PYTHONPATH LD_LIBRARY_PATH

# This is the target's last step. To build the target here could relink the library under the other tests.
quietly cmake "-DFOLDER=$scratch" -P "$build/sdk/python/pack_wheel.cmake"
platform=$("$python" -c 'import sysconfig; print(sysconfig.get_platform().replace("-", "_"))')
version=$("$xasmhost" --version | cut -d ' ' -f 2)
wheel=xasm-$version-py3-none-$platform.whl

quietly "$python" -m venv environment
quietly environment/bin/python -m pip install --no-index --no-compile --disable-pip-version-check "$wheel"
rm "$wheel"
same "$(grep -rlF -e "$build/" -e "$root/" environment/lib/*/site-packages/xasm* || true)" ''
same "$(find environment/lib/*/site-packages/xasm -type l)" ''
check_package "$scratch/environment/bin/python" "$scratch/environment"
same "$(environment/bin/python -c 'import xasm; print(xasm.__version__)')" "$version"
quietly ls environment/lib/*/site-packages/xasm/py.typed
