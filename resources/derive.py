#!/usr/bin/env python3
"""Derives geography.bin and colour-maps.txt from their public sources (see README.md).

Usage: derive.py NATURAL_EARTH_FOLDER. Needs numpy, pyshp, shapely and cmcrameri.
"""

import struct
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import shapefile
from cmcrameri import cm
from shapely import LineString

# In the order of Outline::Kind.
LAYERS = (
    "physical/ne_10m_land",
    "physical/ne_50m_lakes",
    "cultural/ne_50m_admin_0_boundary_lines_land",
    "cultural/ne_50m_admin_1_states_provinces_lakes",
)
TOLERANCE_DEGREES = 0.02
UNITS_PER_DEGREE = 180
COLOUR_MAPS = ("lajolla", "vik", "grayC", "lipari", "batlow")
COLOUR_STOPS = 33


def outlines(path: Path) -> Iterator[np.ndarray]:
    for shape in shapefile.Reader(path).iterShapes():
        ends = [*shape.parts, len(shape.points)]
        for start, end in zip(ends, ends[1:]):
            line = LineString(shape.points[start:end]).simplify(TOLERANCE_DEGREES)
            if len(line.coords) >= (4 if line.is_closed else 2):
                yield np.round(np.array(line.coords) * UNITS_PER_DEGREE).astype("<i2")


def write_geography(source: Path, target: Path) -> None:
    """Each outline: int32 kind, int32 count, then int16 longitude and latitude pairs."""
    with target.open("wb") as file:
        for kind, layer in enumerate(LAYERS):
            for points in outlines(source / layer):
                file.write(struct.pack("<ii", kind, len(points)) + points.tobytes())


def write_colour_maps(target: Path) -> None:
    with target.open("w") as file:
        for name in COLOUR_MAPS:
            stops = getattr(cm, name)(np.linspace(0, 1, COLOUR_STOPS), bytes=True)
            print(name, *(f"#{bytes(stop[:3]).hex()}" for stop in stops), file=file)


if __name__ == "__main__":
    here = Path(__file__).parent
    write_geography(Path(sys.argv[1]), here / "geography.bin")
    write_colour_maps(here / "colour-maps.txt")
