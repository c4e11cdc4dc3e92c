#!/usr/bin/env bash
# Follows the page on linking a target, which goes on from the tutorial's CPU and its simulator.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/pages.sh
source "$root/tests/scripts/lib/pages.sh"
need cc ar

# listings_of FILE: those of the tutorial, up to where it needs C++.
listings_of() {
  awk -v opener="file=$1" '/^## An operand class/ { exit } /^```/ { is_in = $2 == opener; next } is_in' \
    "$root/docs/writing-a-target.md" >"$1"
}
listings_of tiny.isa
listings_of simulate.c
cc simulate.c -o simulate

export PATH=$build/bin:$PATH
follow_page linking-a-target.md isa
