# Bash completion for sealed and sealed-host. It reads the program's --help, so it stays up to date.
# shellcheck shell=bash

# Reads a help text, and prints the first word of each line of the form "  name  Summary".
_sealed_listed() {
    sed -n '/^  sealed /d; s/^  \([a-z][a-z0-9-]*\) .*/\1/p' | uniq
}

# Prints what may come next, given the program and the words between it and the cursor.
_sealed_choices() {
    local program=$1 command=${2:-} second=${3:-} last=${*: -1} help usage
    help=$("$program" --help)
    if (($# == 1)); then
        _sealed_listed <<<"$help"
        echo --help --version
        return
    fi
    _sealed_listed <<<"$help" | grep -qxF -- "$command" || return

    local -a words=("$command")
    if [[ $help == *$'\n'"  $command $second  "* && $second ]]; then
        words+=("$second")
    fi
    help=$("$program" "${words[@]}" --help)
    if _sealed_listed <<<"$help" | grep -qxF -- "$second"; then
        help=$("$program" "$command" "$second" --help)
    fi

    # In --flag=value, bash splits the "=" off as a word of its own.
    [[ $last != = ]] || last=${*: -2:1}
    if [[ $last == --* && $help =~ "  $last="([^ ]+) ]]; then
        tr '|' '\n' <<<"${BASH_REMATCH[1]}" | grep -x '[a-z-]*'
        # Then any settings that the flag's own line gives as examples, such as "host-seat=".
        grep -F -- "  $last=" <<<"$help" | grep -oE ' [a-z][a-z-]*='
        return
    fi
    usage=$(grep -m 1 '^  sealed ' <<<"$help" | sed 's/.*\[OPTION[^]]*\]//')
    grep -oE '^  (-h, )?--[a-z0-9-]+' <<<"$help" | grep -oE -- '--[a-z0-9-]+'
    grep -owE '[a-z]+' <<<"$usage"
    _sealed_listed <<<"$help"
    [[ $usage != *SCENARIO* ]] || "$program" scenarios | grep -oE '^[a-z0-9-]+'
}

_sealed() {
    local program=${COMP_WORDS[0]%-host} current=${COMP_WORDS[COMP_CWORD]} count=$((COMP_CWORD - 1))
    local choice
    if [[ $current == = ]]; then
        current=
        count=$COMP_CWORD
    fi
    COMPREPLY=()
    for choice in $(_sealed_choices "${program/#\~/$HOME}" "${COMP_WORDS[@]:1:count}" 2>/dev/null); do
        # Flags are offered only once a dash is typed, so that a bare Tab still offers files.
        if [[ $choice == "$current"* && ($current || $choice != -*) ]]; then
            COMPREPLY+=("$choice")
        fi
    done
    [[ ${COMPREPLY[*]} != *= ]] || compopt -o nospace 2>/dev/null
}

complete -o default -F _sealed sealed sealed-host
