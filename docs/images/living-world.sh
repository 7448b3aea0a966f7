#!/bin/sh
# Makes the pictures of the tile world, beside this script.
# Needs cargo, combinatory, rsvg-convert, ImageMagick's montage and optipng on the path.
set -eu
images=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"

combinatory world render 5s 9e 4n 12e 10n 7w 3n 14w 6s 12w 12s 9w by:-14,-15 6n 3e to:30,8 4e 3s \
    --region=-42,-26,85,42 --scale 11 -o "$images/tiers.png"
combinatory world render --seed 116 --region -48,-27,96,54 --scale 16 --no-legend -o "$images/world.png"
combinatory world simulate --player prefer:ice,desert --then prefer:desert,ice --encounters 300 --runs 20 \
    --plot "$images/changed-mind.svg"

play="combinatory world simulate --player avoid:desert --seed 35 --runs 1 --encounters 60 --spiral"
$play --no-learning --save before.sav
$play --save first-game.sav
$play --profile first-game.sav --save after.sav
for game in before after; do
    combinatory world render --save $game.sav --region -56,-48,112,96 --scale 8 -o $game.png
done
cat > both.svg <<'SVG'
<svg xmlns="http://www.w3.org/2000/svg" width="1864" height="930" font-family="DejaVu Sans, sans-serif">
  <rect width="100%" height="100%" fill="#090b12"/>
  <g font-size="36" font-weight="bold" fill="#f1f3f9"><text x="24" y="56">Before</text><text x="944" y="56">After</text></g>
  <g font-size="24" fill="#a9b1c6">
    <text x="24" y="94">A player keeps turning back from deserts. Learning is off.</text>
    <text x="944" y="94">The same seed and player, once the world has taken note.</text>
  </g>
  <image href="before.png" x="24" y="116" width="896" height="802"/>
  <image href="after.png" x="944" y="116" width="896" height="802"/>
</svg>
SVG
rsvg-convert both.svg -o "$images/before-and-after.png"

cargo run --quiet --manifest-path "$images/../../Cargo.toml" -p tile-world --example variants -- . > names
set --
for patch in *.ppm; do
    read -r name
    set -- "$@" -label "$name" "$patch"
done < names
montage -font DejaVu-Sans -pointsize 16 -fill '#f1f3f9' -background '#090b12' "$@" -tile 6x -geometry +5+5 \
    "$images/variants.png"

cargo run --quiet --manifest-path "$images/../../Cargo.toml" -p tile-world --example crowd -- . > /dev/null
set --
for generation in 0 2 4 6 8 10; do
    combinatory world simulate --player spiral --profile $generation.json --seed 7 --runs 1 --encounters 60 \
        --save crowd-$generation.sav > /dev/null
    combinatory world render --save crowd-$generation.sav --region -64,-48,128,96 --scale 4 --no-legend \
        -o crowd-$generation.png
    set -- "$@" -label "Generation $generation" crowd-$generation.png
done
montage -font DejaVu-Sans -pointsize 20 -fill '#f1f3f9' -background '#090b12' "$@" -tile 3x -geometry +8+8 \
    "$images/crowd.png"
optipng -quiet "$images/crowd.png" "$images/variants.png" "$images/world.png" "$images/before-and-after.png"
