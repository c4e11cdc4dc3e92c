#!/usr/bin/env bash
# Messages in colour, and as JSON.
# shellcheck source=tests/scripts/lib/common.sh
source "$(dirname "$0")/lib/common.sh"

need python3
printf 'nop\n\t.error "größe \\"x\\""\n' >bad.s
lanai=("$xasmhost" --plugin lanai)
escape=$'\e['

refuses 'bad.s:2:2: error: größe' "${lanai[@]}" bad.s
lacks "$errors" "$escape"
refuses "$escape" "${lanai[@]}" --color=always bad.s

# A long word is cut between two characters.
refuses "é...'" "${lanai[@]}" -o long.o <<<"a$(printf 'é%.0s' {1..40})"

on_terminal() {
  python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' env TERM=xterm "$@" </dev/null
}
contains "$(on_terminal "${lanai[@]}" bad.s)" "$escape"
lacks "$(on_terminal NO_COLOR=1 "${lanai[@]}" bad.s)" "$escape"
lacks "$(on_terminal "${lanai[@]}" --color=never bad.s)" "$escape"
contains "$(on_terminal "${lanai[@]}")" 'no input file'

# Every line is an object, for a mistake on the command line too.
severities() {
  python3 -c 'import json, sys; print(*(json.loads(line)["severity"] for line in sys.stdin.buffer))' <<<"$errors"
}
refuses größe "${lanai[@]}" --diagnostics-format=json bad.s
same "$(severities)" error
refuses --bogus "${lanai[@]}" --bogus -mbogus --diagnostics-format=json bad.s
same "$(severities)" 'error error'
