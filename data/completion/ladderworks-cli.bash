# Bash completion for ladderworks-cli. Commands, options and their values are read from the
# program's own --help, so they are always those of the version that is installed.

# Takes the program and a command, and prints "--option PLACEHOLDER" for each option.
_ladderworks_cli_options() {
  LC_ALL=C "$1" "$2" --help 2>/dev/null |
    sed -nE 's/^  (-[a-z], )?(--[a-z-]+( [^ ]+)?).*/\2/p'
}

_ladderworks_cli() {
  local program=${1/#\~/$HOME} typed=$2 previous=$3 options placeholder words

  COMPREPLY=()
  # Bash splits --finish=bounce into three words.
  if [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  typed=${typed#=}

  if ((COMP_CWORD == 1)) || [[ ${COMP_WORDS[1]} == help ]]; then
    words=$(LC_ALL=C "$program" --help 2>/dev/null | sed -nE 's/^  ([a-z]+)  .*/\1/p')
    words+=' --help --version'
  else
    options=$(_ladderworks_cli_options "$program" "${COMP_WORDS[1]}")
    placeholder=$(awk -v option="$previous" '$1 == option { print $2 }' <<<"$options")
    case $placeholder in
      FILE | OUT | IMAGE | BOARD | TABLE) return ;;
      # Capitals stand for a number or a list that only the user knows.
      ?*) words=$(tr '|' '\n' <<<"$placeholder" | grep -v '^[[:upper:]]') ;;
      *)
        [[ $typed == -* ]] || return 0
        words=$(cut -d ' ' -f 1 <<<"$options")
        ;;
    esac
  fi

  # From here on, no match must not fall back on the names of files.
  compopt +o default 2>/dev/null
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}

complete -o default -F _ladderworks_cli ladderworks-cli
