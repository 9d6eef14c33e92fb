# Bash completion for ladderworks. A board is recognised by its content, so any file will do.

_ladderworks() {
  COMPREPLY=()
  if [[ $2 == -* ]]; then
    mapfile -t COMPREPLY < <(compgen -W '--help --help-all --help-gapplication --version' -- "$2")
  fi
}

complete -o default -F _ladderworks ladderworks
