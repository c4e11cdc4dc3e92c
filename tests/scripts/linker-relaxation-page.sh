#!/usr/bin/env bash
# Follows the page on linker relaxation: saves each listing, and runs each command, which must print what is shown.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/pages.sh
source "$root/tests/scripts/lib/pages.sh"

PATH=$(dirname "$xasmhost"):$PATH
follow_page linker-relaxation.md

# mistake LINE PIECE: the line is refused when it is added to the page's target.
mistake() {
  cat short.isa - <<<"$1" >faulty.isa
  refuses "$2" xasmld --plugin faulty.isa loop.o -o faulty
  contains "$errors" "faulty.isa:$(wc -l <faulty.isa)"
  absent faulty
}
mistake 'shrinking align R_ALING' "unknown relocation 'R_ALING'"
mistake 'difference 12 R_ADD8 R_SUB8' '6 bits or whole bytes'
mistake 'difference uleb128 R_ADD8' 'needs two relocations'
mistake 'relaxation R_NEAR 2 at 1 to nothing' "does not say 'shrinks'"
mistake 'relaxation R_CALL 4 at 1 to R_NEAR 2 = 0x21' 'another size or place'
mistake 'relaxation R_CALL 3 at 1 to R_NEAR 2 = value' 'cannot depend on an address'
mistake 'relaxation R_CALL 3 at 1 to R_NEAR 2 = 0x21 fallback' 'must keep the size'
mistake 'modifier low low({}) = value - address of high' "another modifier 'high'"

# With one relocation for a difference, the data holds the distance and the linker corrects it.
sed 's/^difference .*/relocation R_DIFF 7 link nothing\ndifference 8 R_DIFF/' short.isa >stored.isa
xasmhost --plugin stored.isa loop.s -o stored.o
same "$(section_hex stored.o .text)" 2000002200eaeaea6008
xasmld --plugin stored.isa -Ttext=0x1000 --oformat=binary stored.o -o stored.bin
same "$(hex_of stored.bin)" 210222fc6004
