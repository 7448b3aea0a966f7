#!/usr/bin/env bash
# Draws worksheets.png: `docs/images/worksheets.sh BINARY`. It needs Poppler and ImageMagick.
set -euo pipefail
images=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$1" campaign "$images/../../examples/recipes/times-tables.toml" --seed 1 --out "$work/pack.json"
"$1" print "$work/pack.json" --out "$work/sheets.pdf"
pdftoppm -r 225 -gray "$work/sheets.pdf" "$work/page"
convert "$work"/page-{2,5}.pgm -resize 33.34% -bordercolor gray60 -border 1 +append +dither -colors 32 -strip "$images/worksheets.png"
