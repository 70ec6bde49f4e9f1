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
from dataclasses import dataclass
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
    r"vtk": r"ui/maps/(.*\.cpp|VtkCanvas\.h)",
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


@dataclass(frozen=True)
class Unit:
    """A file, and the flags with which Clang reads it as the build's GCC does."""

    source: Path
    flags: tuple[str, ...]
    # What the build precompiles for it. Clang cannot read GCC's result.
    header: str | None

    @staticmethod
    def of(entry: dict[str, str]) -> "Unit":
        header = re.search(r" -include (\S*cmake_pch\.hxx)", entry["command"])
        others = r" -Winvalid-pch| -Werror| -include \S*cmake_pch\.hxx| -[oc] (\"[^\"]*\"|\S+)"
        compiler, *flags = shlex.split(re.sub(others, "", entry["command"]))
        programs, target = Path(compiler).parent, "x86_64-conda-linux-gnu"
        flags += [f"--target={target}", f"--sysroot={programs.parent / target}/sysroot"]
        flags += ["-ccc-install-dir", str(programs)]
        return Unit(Path(entry["file"]), tuple(flags), header[1] if header else None)

    def stamp(self, cache: Path) -> Path:
        digest = hashlib.sha256(" ".join(self.flags).replace(str(ROOT), "").encode())
        for path in [ROOT / ".clang-tidy", *with_project_headers(self.source)]:
            digest.update(path.read_bytes())
        return cache / digest.hexdigest()


def all_are_tidy(build: Path, cache: Path, chosen: list[Path]) -> bool:
    ours = {path.resolve() for path in chosen or sources()}
    units = [Unit.of(entry) for entry in json.loads((build / "compile_commands.json").read_text())]
    stamps = {unit: unit.stamp(cache) for unit in units if unit.source in ours}
    due = [unit for unit, stamp in stamps.items() if not stamp.exists()]
    cache.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        # Parsing LibTorch and Qt anew for each file would take most of the time.
        headers = {unit.header: f"{folder}/{i}.pch" for i, unit in enumerate(due) if unit.header}
        makers = [u for u in units if u.source.name == "cmake_pch.hxx.cxx" and u.header in headers]

        def precompile(unit: Unit) -> bool:
            output = ("-fpch-instantiate-templates", "-o", headers[unit.header])
            return passes("clang++-22", *unit.flags, *output, unit.header)

        def check(unit: Unit) -> bool:
            shared = ("-include-pch", headers[unit.header]) if unit.header else ()
            if passes("clang-tidy", "--quiet", unit.source, "--", *unit.flags, *shared):
                stamps[unit].touch()
            return stamps[unit].exists()

        return all(pool.map(precompile, makers)) and all(list(pool.map(check, due)))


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
