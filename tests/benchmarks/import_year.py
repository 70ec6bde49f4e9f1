"""Times the import of a generated SolarCube tile-year against merely unpacking and reading it.

Usage: import_year.py make FOLDER, then import_year.py time FOLDER SOLARFLOW. It needs numpy, h5py
and eccodes, and 10 GB in FOLDER. `make` goes on where it stopped.
"""

import json
import resource
import shutil
import subprocess
import sys
import time
import zipfile
from pathlib import Path

import eccodes
import h5py
import numpy as np

FRAMES, SIDE, BLOCK = 35_040, 120, 480
# The scale, and the range of stored values.
VARIABLES = {
    "ssr": (0.1, 2_000, 9_000),
    "vis047": (1e-4, 500, 9_000),
    "vis086": (1e-4, 500, 9_000),
    "ir133": (0.01, 22_000, 28_000),
    "sza": (0.01, 4_000, 4_600),
    "cm": (1, 0, 2),
}
ARCHIVE = "SolarCube_2018_2.zip"


def sun(hours: np.ndarray) -> np.ndarray:
    """Twelve hours of daylight, at their height at 19:00 UTC."""
    return np.maximum(np.cos((hours - 19) * np.pi / 12), 0)


def write_variable(path: Path, name: str) -> None:
    scale, low, high = VARIABLES[name]
    walk = np.random.default_rng(0).normal(size=(BLOCK, SIDE, SIDE)).cumsum(1).cumsum(2)
    block = low + (high - low) * (0.5 + 0.499 * np.sin(walk / 40))
    light = sun((np.arange(BLOCK) + 0.5) / 4)[:, None, None]
    if name == "ssr":
        block *= light
    elif name in ("vis047", "vis086", "sza"):
        block = np.where(light > 0, block, -9999)
    with h5py.File(path, "w") as file:
        array = file.create_dataset(name, (FRAMES, SIDE, SIDE), "i2")
        array.attrs.update(scale_factor=scale, fillvalue=-9999)
        stored = block.astype("i2")
        for first in range(0, FRAMES, BLOCK):
            array[first : first + BLOCK] = stored


def write_era5(folder: Path) -> None:
    message = eccodes.codes_grib_new_from_samples("regular_ll_sfc_grib1")
    eccodes.codes_set_key_vals(
        message,
        "marsClass=ea,dataTime=0,timeRangeIndicator=4,Ni=27,Nj=27,bitsPerValue=16,"
        "latitudeOfFirstGridPoint=51500,latitudeOfLastGridPoint=45000,"
        "longitudeOfFirstGridPoint=-108250,longitudeOfLastGridPoint=-101750,"
        "iDirectionIncrement=250,jDirectionIncrement=250",
    )
    pattern = np.random.default_rng(1).uniform(400, 700, 27 * 27)
    day = []
    for hour in range(24):
        for parameter in (169, 176, 228129, 228021, 228022):
            eccodes.codes_set_key_vals(message, f"paramId={parameter},P1={hour},P2={hour + 1}")
            eccodes.codes_set_values(message, 3600 * pattern * sun(np.array(hour + 0.5)))
            day.append(bytearray(eccodes.codes_get_message(message)))
    for date in np.arange("2018", "2019", dtype="datetime64[D]").tolist():
        with (folder / f"ERA5_2018_tile_02_{date.month:02}.grib").open("ab") as file:
            for encoded in day:
                encoded[20:23] = bytes((18, date.month, date.day))
                file.write(encoded)


def make(folder: Path) -> None:
    raw = folder / "raw"
    if not raw.exists():
        raw.mkdir(parents=True)
        write_era5(raw)
        (raw / "SolarCube_sitelist.csv").write_text(
            "name,lats,lons,tile_id,lat_ulcnr,lon_ulcnr,lat_lrcnr,lon_lrcnr\n"
            "generated,48.31,-105.1,2,51.31,-108.1,45.31,-102.1\n"
        )
    for name in VARIABLES:
        path = folder / f"SolarCube_2018_2_{name}.hdf"
        with zipfile.ZipFile(raw / ARCHIVE, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            if path.name not in archive.namelist():
                write_variable(path, name)
                archive.write(path, path.name)
                path.unlink()


def unpack_and_read(folder: Path) -> None:
    """SolarCube alone: the GRIB files are not read."""
    with zipfile.ZipFile(folder / "raw" / ARCHIVE) as archive:
        for name in VARIABLES:
            path = Path(archive.extract(f"SolarCube_2018_2_{name}.hdf", folder))
            with h5py.File(path) as file:
                for first in range(0, FRAMES, BLOCK):
                    file[name][first : first + BLOCK]
            path.unlink()


def measure(folder: Path, program: str) -> None:
    start = time.perf_counter()
    unpack_and_read(folder)
    middle = time.perf_counter()
    command = [program, "import", folder / "raw", "--out", folder / "data"]
    subprocess.run(command, check=True, stdout=sys.stderr)
    figures = {
        "unpack_and_read_seconds": middle - start,
        "import_seconds": time.perf_counter() - middle,
        "import_peak_bytes": 1024 * resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss,
    }
    shutil.rmtree(folder / "data")
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    if sys.argv[1] == "make":
        make(Path(sys.argv[2]))
    else:
        measure(Path(sys.argv[2]), sys.argv[3])
