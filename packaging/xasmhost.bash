# shellcheck shell=bash
# Completion for xasmhost, xasmdis and xasmld. It asks the program, so it knows third parties' targets and their
# options too.

_xasmhost() {
  local program=$1 line=${COMP_LINE:0:COMP_POINT} words word previous plugin=() choices index
  # Bash splits words at "=", so the line is split again.
  read -ra words <<<"$line"
  [[ $line != *' ' ]] || words+=('')
  word=${words[-1]}
  previous=${words[-2]}
  for ((index = 1; index < ${#words[@]} - 1; ++index)); do
    case ${words[index]} in
    --plugin | --plugin-dir) ((index + 2 == ${#words[@]})) || plugin+=("${words[@]:index:2}") ;;
    --plugin=* | --plugin-dir=*) plugin+=("${words[index]}") ;;
    esac
  done

  [[ $word != -*=* ]] || previous=${word%%=*} word=${word#*=}
  case $previous in
  --plugin) choices=$("${program%xasm*}xasmhost" "${plugin[@]}" --list-targets 2>/dev/null | grep -oE '^[^ :]+') ;;
  --color) choices='auto always never' ;;
  --diagnostics-format) choices='text json' ;;
  --compress-debug-sections) choices='none zlib' ;;
  *)
    if [[ ${words[-1]} == -*=* || $previous == --[io]format ]]; then
      choices=$("$program" "${plugin[@]}" --help 2>/dev/null |
        awk -v option="$previous=" '/^ ? ?[^ ]/ { ours = index($1, option) == 1; listed = 0 }
                                    ours && sub(/^ *values: /, "") { listed = 1 } listed')
    elif [[ $word == -* ]]; then
      choices=$("$program" "${plugin[@]}" --help 2>/dev/null | grep -oE '(^  |, )--?[A-Za-z][A-Za-z0-9-]*=?' | tr -d ', ')
    fi
    ;;
  esac

  mapfile -t COMPREPLY < <(compgen -W "${choices-}" -- "$word" || true)
  [[ ${COMPREPLY[*]} != *= ]] || compopt -o nospace 2>/dev/null || true
}

complete -o default -F _xasmhost xasmhost xasmdis xasmld
