#!/bin/sh
# Usage: embed-page.sh FILE...
# Prints assembly that defines PAGE_FILES, for building the web client into the program. Each file
# needs a gzipped copy, FILE.gz, beside it.
set -eu

echo '.section .note.GNU-stack,"",%progbits'
echo '.section .rodata'
number=0
for file in "$@"; do
    number=$((number + 1))
    echo "name$number: .asciz \"$(basename "$file")\""
    echo "plain$number: .incbin \"$file\""
    echo "packed$number: .incbin \"$file.gz\""
    echo "end$number:"
done
echo '.section .data.rel.ro,"aw"'
echo '.balign 8'
echo '.global PAGE_FILES'
echo 'PAGE_FILES:'
for each in $(seq "$number"); do
    echo ".dc.a name$each, plain$each, packed$each, end$each"
done
echo '.dc.a 0'
