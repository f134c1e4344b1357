# shellcheck shell=bash
# Completes queenstone and queenstone-cli. Commands and options come from their own --help.

_queenstone_offer() {
  mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@")
}

_queenstone_offer_options() {
  _queenstone_offer -W "$("${@:2}" --help 2>/dev/null | grep -o -- '--[a-z][a-z-]*' | sort -u)" -- "$1"
}

_queenstone() {
  COMPREPLY=()
  [[ $2 != -* ]] || _queenstone_offer -W '--help --version' -- "$2"
}

_queenstone_cli() {
  local program=${1/#\~/$HOME} word=$2 option=$3
  local command=("${COMP_WORDS[1]}")
  COMPREPLY=()

  [[ ${command[0]} == gtp ]] || command+=("${COMP_WORDS[2]:-}")
  if ((COMP_CWORD <= ${#command[@]})); then
    local before=
    ((COMP_CWORD == 1)) || before="${command[0]//[^a-z]/} "
    _queenstone_offer -W "$(LC_ALL=C "$program" --help |
      sed -n "/^Commands:/,\$s/^  $before\([a-z]*\).*/\1/p" | uniq)" -- "$word"
    return
  fi

  if [[ ${command[*]} == 'queens render' && $option == "${COMP_WORDS[3]}" && $option != -* ]]; then
    _queenstone_offer -W 'all' -- "$word"
  fi

  [[ $option != code ]] || _queenstone_offer -W 'c python' -- "$word"

  # Bash makes a word of the sign in --rules=japanese.
  [[ $option != = ]] || option=${COMP_WORDS[COMP_CWORD - 2]}
  case $option in
    --rules) _queenstone_offer -W 'japanese korean chinese aga new-zealand tromp-taylor' -- "${word#=}" ;;
    --rank) _queenstone_offer -W "$(echo {20..1}k {1..9}d)" -- "${word#=}" ;;
    --gtp-name) _queenstone_offer -W 'KataGo' -- "${word#=}" ;;
    --format) _queenstone_offer -W 'png svg pdf' -- "${word#=}" ;;
    --difficulty) _queenstone_offer -W 'easy medium hard' -- "${word#=}" ;;
    *) [[ $word != -* ]] || _queenstone_offer_options "$word" "$program" "${command[@]}" ;;
  esac
}

complete -o default -F _queenstone queenstone
complete -o default -F _queenstone_cli queenstone-cli
