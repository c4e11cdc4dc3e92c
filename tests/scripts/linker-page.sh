#!/usr/bin/env bash
# Follows the linker's page. It and the manual page name every option, and bash completes them.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"
# shellcheck source=tests/scripts/lib/pages.sh
source "$root/tests/scripts/lib/pages.sh"

export PATH=$build/bin:$PATH
follow_page linker.md

page=$(sed 's/\\-/-/g' "$root/packaging/xasmld.1.in")
reference=$(<"$root/docs/linker.md")
for word in $(xasmld --help | grep -oE '(^  |, )--?[A-Za-z][A-Za-z0-9-]*' | tr -d ', '); do
  contains "$page" "$word"
  contains "$reference" "\`$word"
done

# shellcheck source=packaging/xasmhost.bash
source "$root/packaging/xasmhost.bash"
completions() {
  COMP_LINE="xasmld $1"
  COMP_POINT=${#COMP_LINE}
  _xasmhost "$build/bin/xasmld"
  echo "${COMPREPLY[*]}"
}
contains "$(complete -p xasmld)" _xasmhost
contains "$(completions '--plugin ')" 'arm csky lanai'
same "$(completions '--print-mem')" --print-memory-usage
same "$(completions '--oformat i')" 'ihex ihex-words'
same "$(completions '--orphan-handling=e')" error
same "$(completions '--plugin arm --be')" --be8
same "$(completions '-T ')" ''
