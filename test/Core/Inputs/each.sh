#!/bin/sh
# each.sh DIR SUFFIX COMMAND...: runs the command on each such file, and counts them.
folder=$1 suffix=$2 count=0
shift 2
for file in "$folder"/*"$suffix"; do
  "$@" "$file" >&2 </dev/null || { echo "$file failed" >&2 && exit 1; }
  count=$((count + 1))
done
echo "$count passed"
