#!/usr/bin/env bash
# Fuzzes one parser under the address and undefined-behaviour sanitizers, on a corpus that is kept
# in build/fuzz. CXX names a Clang with libFuzzer. TARGET is a folder of seeds/.
# Usage: tests/fuzz/run.sh TARGET [SECONDS]
set -euo pipefail

root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/../..
# shellcheck source=packaging/setup.sh
source "$root/packaging/setup.sh"
compiler=$(command -v "${CXX:-clang++}")
prepare_environment

target=${1:?name a target}
work=$root/build/fuzz
mkdir -p "$work/corpus/$target"
flags=(-std=c++23 -O1 -gline-tables-only "-fsanitize=fuzzer,address,undefined"
    -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -I"$root/core"
    -idirafter "$SOLARFLOW_ENVIRONMENT/include")
objects=()
for source in "$root"/tests/fuzz/Fuzzer.cpp \
    "$root"/core/field/{Field,Filters,Interval,Random,Sample,Strings,Text}.cpp \
    "$root"/core/formats/{ClassicNetcdf,Csv,FileDescriptor,Files,MappedFile,Npy,Pickle,Safetensors,TimeText}.cpp \
    "$root"/core/dataset/{SolarBenchmark,simulation/Sun}.cpp \
    "$root"/core/dataset/import/{Meaning,SiteList,StationFiles,Timeline}.cpp; do
    objects+=("$work/$(basename "$source").o")
    ccache "$compiler" "${flags[@]}" -c "$source" -o "${objects[-1]}"
done
"$compiler" "${flags[@]}" "${objects[@]}" -o "$work/fuzzer"

SOLARFLOW_FUZZ_TARGET=$target exec "$work/fuzzer" -max_total_time="${2:-600}" -timeout=10 \
    -print_final_stats=1 -artifact_prefix="$work/$target-" "$work/corpus/$target" \
    "$root/tests/fuzz/seeds/$target"
