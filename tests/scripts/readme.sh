#!/usr/bin/env bash
# Follows the README's example, from rows to a linked program.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/pages.sh
source "$root/tests/scripts/lib/pages.sh"

export PATH=$build/bin:$PATH
follow_page ../README.md sh
