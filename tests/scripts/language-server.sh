#!/usr/bin/env bash
# Speaks the protocol with xasmls. The cases are in tests/language_server/; any arguments choose among them, as -k NAME.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
need python3 cc

XASM_BUILD=$build python3 -B -m unittest discover -s "$root/tests/language_server" "$@"
