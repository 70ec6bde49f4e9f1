"""Checks formatting, clang-tidy, the layers' third-party includes and the shell scripts.

Usage: lint.py BUILD_DIR CACHE_DIR [FILE...]. `./run lint` calls it after a build. clang-tidy reads
the given files, or else all, and skips one that has passed before with the same text, project
headers, flags and configuration.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE_FOLDERS = ("app", "core", "ui", "tests")
SHELL_SCRIPTS = ("run", ".ci/run", "packaging/setup.sh", "docs/pictures.sh", "tests/fuzz/run.sh")

# All libraries share one include folder, so CMake cannot keep their headers apart as it does ours.
ALLOWED_INCLUDERS = {
    r"Q[A-Zt]": r"ui/|app/studio/|tests/",
    r"torch/|ATen/|c10/": r"core/(networks|methods|inference|training)/|tests/",
    r"netcdf|hdf5|eccodes|archive|curl/|openssl/|png|turbojpeg": r"core/formats/.*\.cpp|tests/",
    r"hwy/": r"core/networks/cpu/",
    r"vtk": r"ui/maps/.*\.cpp",
    r"qcustomplot": r"ui/widgets/PlotCanvas\.h",
}


def sources() -> list[Path]:
    return sorted(
        path
        for folder in SOURCE_FOLDERS
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".cpp", ".h")
    )


def passes(*command: str | Path) -> bool:
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout + result.stderr, flush=True)
    return result.returncode == 0


def includes_keep_to_layers() -> bool:
    faults = [
        f"{name} may not include <{header}>"
        for name in (str(path.relative_to(ROOT)) for path in sources())
        for header in re.findall(r"^#include <(.*)>", (ROOT / name).read_text(), re.MULTILINE)
        for library, includers in ALLOWED_INCLUDERS.items()
        if re.match(library, header) and not re.match(includers, name)
    ]
    print(*faults, sep="\n", end="\n" if faults else "")
    return not faults


def with_project_headers(source: Path) -> list[Path]:
    found = [source]
    for path in found:
        for name in re.findall(r'^#include "(.*)"', path.read_text(), re.MULTILINE):
            places = (base / name for base in (path.parent, ROOT, ROOT / "core", ROOT / "tests"))
            header = next((place for place in places if place.is_file()), None)
            if header and header not in found:
                found.append(header)
    return found


def for_clang(entry: dict[str, str]) -> dict[str, str]:
    """The compile command without GCC's precompiled header, which Clang cannot read."""
    command = re.sub(r" -Winvalid-pch| -include \S*cmake_pch\.hxx| -Werror", "", entry["command"])
    compiler = Path(shlex.split(command)[0])
    sysroot = compiler.parent.parent / "x86_64-conda-linux-gnu/sysroot"
    return {**entry, "command": f"{command} {shlex.quote(f'--sysroot={sysroot}')}"}


def is_tidy(entry: dict[str, str], database: Path, cache: Path) -> bool:
    source = Path(entry["file"])
    digest = hashlib.sha256(entry["command"].replace(str(ROOT), "").encode())
    for path in [ROOT / ".clang-tidy", *with_project_headers(source)]:
        digest.update(path.read_bytes())
    stamp = cache / digest.hexdigest()
    if not stamp.exists() and passes("clang-tidy", "--quiet", "-p", database, source):
        stamp.touch()
    return stamp.exists()


def all_are_tidy(build: Path, cache: Path, chosen: list[Path]) -> bool:
    ours = {str(path.resolve()) for path in chosen or sources()}
    entries = json.loads((build / "compile_commands.json").read_text())
    entries = [for_clang(entry) for entry in entries if entry["file"] in ours]
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        (Path(folder) / "compile_commands.json").write_text(json.dumps(entries))
        return all(list(pool.map(lambda entry: is_tidy(entry, Path(folder), cache), entries)))


def main() -> int:
    build, cache, *chosen = map(Path, sys.argv[1:])
    results = {
        "clang-format": passes("clang-format", "--dry-run", "--Werror", *sources()),
        "layers": includes_keep_to_layers(),
        "shellcheck": passes("shellcheck", "--external-sources", *SHELL_SCRIPTS),
        "clang-tidy": all_are_tidy(build, cache, chosen),
    }
    for name, passed in results.items():
        print(f"{name}: {'clean' if passed else 'FAILED'}")
    return 0 if all(results.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
