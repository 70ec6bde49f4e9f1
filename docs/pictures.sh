#!/usr/bin/env bash
# Redraws the manual's pictures and the README's film.
set -euo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export QT_QPA_PLATFORM=offscreen XDG_DATA_HOME=$scratch

# picture NAME THEME ARG...
picture() { ./run studio --theme "$2" --screenshot "docs/images/$1-$2.png" --overwrite "${@:3}"; }

picture explore light
picture explore dark
picture compare dark --page compare
picture analyse light --page analyse --tab 3
picture data light --page data --tab 1
./run render simulated:72:2018 --out docs/images/trajectory.gif --overwrite --scene 6
./run render simulated:72:2018 --out docs/images/present-dark.png --overwrite --scene 6 \
    --slide relief --step 5 --theme dark --width 1280px

for method in solarflowrefiner flowmatch; do
    ./run train simulated:72:2018 --out "$scratch/$method" --method "$method" --steps 200 \
        --validate-every 25 >/dev/null
done
mkdir "$scratch/solarflow"
printf '{"format_version": 1, "runs": ["%s", "%s"]}' "$scratch"/{solarflowrefiner,flowmatch} \
    >"$scratch/solarflow/runs.json"
picture train light --page train
