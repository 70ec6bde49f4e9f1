#!/usr/bin/env bash
# Redraws the manual's pictures.
set -euo pipefail
cd "$(dirname "$0")/.."
export QT_QPA_PLATFORM=offscreen

./run studio --theme light --screenshot docs/images/explore-light.png --overwrite
./run studio --theme dark --screenshot docs/images/explore-dark.png --overwrite
