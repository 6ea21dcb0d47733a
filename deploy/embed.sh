#!/bin/sh
# Usage: embed.sh SYMBOL FILE...
# Prints C that defines SYMBOL as a list of EmbeddedFile, for building text files into the program.
set -eu

symbol=$1
shift

echo '#include "base/embedded.h"'
echo "const EmbeddedFile ${symbol}[] = {"
for file in "$@"; do
    name=$(basename "$file")
    echo "{\"${name%.*}\", (const char *)(const unsigned char[]){"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0}},'
done
echo '{0}};'
