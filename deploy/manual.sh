#!/bin/sh
# Usage: manual.sh PROGRAM PREFIX
# Prints the manual page. Its commands and flags come from the program's --help, so they stay up
# to date.
set -eu

program=$1
template=$(dirname "$0")/sealed.1.in
release=$("$program" --version | sed -n '1s/^sealed //p')
[ -n "$release" ]

# Reads a help text, and prints the name from each line of the form "  name  Summary".
listed() {
    sed -n '/^  sealed /d; s/^  \([a-z][a-z-]*\( [a-z][a-z-]*\)*\)  .*/\1/p'
}

# Prints the manual's entry for a command, and then those for its subcommands.
describe() {
    # shellcheck disable=SC2086 # A command may be two words.
    help=$("$program" $1 --help)
    printf '%s\n' "$help" | sed 's/\\/\\e/g; s/-/\\-/g; s/ \[OPTION[^]]*\]//' | awk '
        sub(/^(Usage:| ) sealed /, "") { print ".TP\n.B sealed " $0; next }
        /^  \\-\\-/ {
            if (!flags++) print ".RS"
            print ".TP\n.B " $1
            sub(/^ +[^ ]+ +/, "")
            print "\\&" $0
        }
        /^[A-Z].*\.$/ { print "\\&" $0 }
        END { if (flags) print ".RE" }'
    printf '%s\n' "$help" | listed | while read -r word; do
        describe "$1 $word"
    done
}

# Fills in the template's @RELEASE@ and @PREFIX@.
fill() {
    sed "s|@RELEASE@|$release|; s|@PREFIX@|$1|"
}

sed '/^@COMMANDS@$/,$d' "$template" | fill "$2"
"$program" --help | while IFS= read -r line; do
    case $line in
    [A-Z]*:) echo ".SH ${line%:}" | tr '[:lower:]' '[:upper:]' ;;
    '  '*) describe "$(printf '%s\n' "$line" | listed)" ;;
    esac
done
sed '1,/^@COMMANDS@$/d' "$template" | fill "$2"
