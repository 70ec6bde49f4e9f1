# shellcheck shell=bash disable=SC2154
# The steps behind ./run, which sets $root. Downloads go to one cache that all checkouts share.
# Every message goes to standard error.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/solarflow
user_path=$PATH

say() { printf 'run: %s\n' "$*" >&2; }

fail() {
    say "$@"
    exit 1
}

# locked FILE COMMAND...: one set-up or build at a time.
locked() {
    mkdir -p "$(dirname "$1")"
    (
        flock 9
        "${@:2}" 9>&-
    ) 9>"$1" >&2
}

# download URL SHA256 FILE
download() {
    if command -v curl >/dev/null; then
        curl --fail --location --silent --show-error --output "$3.part" "$1"
    else
        wget --quiet --output-document "$3.part" "$1"
    fi || fail "cannot download $1. Check the connection and try again."
    sha256sum --check --status <<<"$2  $3.part" || fail "$1 does not match its checksum."
    mv "$3.part" "$3"
}

# Prints why the CUDA environment cannot run here, or nothing if it can.
cuda_obstacle() {
    local driver capability
    if ! IFS=', ' read -r driver capability < <(nvidia-smi --format=csv,noheader \
        --query-gpu=driver_version,compute_cap 2>/dev/null) || [[ $driver != [0-9]* ]]; then
        echo "no NVIDIA driver answers"
    elif ((${driver%%.*} < 580)); then
        echo "NVIDIA driver $driver is older than 580, which CUDA 13 needs"
    elif [[ $capability != [0-9]*.[0-9] ]] || ((${capability/./} < 75)); then
        echo "the card's compute capability is $capability, and CUDA 13 needs 7.5"
    fi
}

# nvidia-smi can take a second to wake a card, so its answer is kept until the next boot.
choose_variant() {
    variant=${SOLARFLOW_VARIANT:-}
    if [[ -z $variant ]]; then
        local note=$root/build/cuda-obstacle.$HOSTNAME boot seen="" obstacle=""
        boot=$(</proc/sys/kernel/random/boot_id)
        [[ ! -f $note ]] || read -r seen obstacle <"$note"
        if [[ $seen != "$boot" ]]; then
            obstacle=$(cuda_obstacle)
            mkdir -p "$root/build"
            echo "$boot $obstacle" >"$note"
            [[ -z $obstacle ]] || say "using the CPU, because $obstacle."
        fi
        if [[ -z $obstacle ]]; then variant=cuda; else variant=cpu; fi
    fi
    [[ $variant == cpu || $variant == cuda ]] || fail "SOLARFLOW_VARIANT must be cpu or cuda."
}

find_package_manager() {
    local name
    for name in micromamba mamba conda "$cache/micromamba"; do
        manager=$(type -P "$name") && return
    done
    say "fetching micromamba"
    manager=$cache/micromamba
    download https://github.com/mamba-org/micromamba-releases/releases/download/2.9.0-0/micromamba-linux-64 \
        366cd9cd8be14df1ab8ed50352a82111082a36686b2d389fdb79a92c3fafb3e3 "$manager"
    chmod +x "$manager"
}

# create_environment PREFIX WHAT FILE...
create_environment() {
    local prefix=$1
    [[ ! -f $prefix/.complete ]] || return 0
    [[ $(uname -sm) == "Linux x86_64" ]] || fail "set-up needs Linux on x86-64, not $(uname -sm)."
    find_package_manager
    say "installing $2 into $prefix"
    local packages
    mapfile -t packages < <(sed -n '/^dependencies:/,/^$/s/^  - //p' -s "${@:3}")
    rm -rf "$prefix"
    # The override lets a machine with no card, such as a cluster's login node, build for CUDA.
    CONDA_OVERRIDE_CUDA=13.0 "$manager" create --yes --prefix "$prefix" \
        --override-channels --channel conda-forge "${packages[@]}" >"$prefix.log" 2>&1 ||
        fail "$(tail -n 20 "$prefix.log")"$'\n'"The installation failed; $prefix.log has all of it."
    touch "$prefix/.complete"
}

# Asks the system's own mirrors for source packages, with private lists so that it needs no root.
qcustomplot_from_apt() {
    command -v apt-get >/dev/null || return 1
    mkdir -p sources lists/partial
    cat /etc/apt/sources.list /etc/apt/sources.list.d/*.list 2>/dev/null |
        sed -n 's/^deb /deb-src /p' >sources/system.list
    sed -s -e 's/^Types:.*/Types: deb-src/' -e "\$G" /etc/apt/sources.list.d/*.sources \
        >sources/system.sources 2>/dev/null
    local apt=(apt-get -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$PWD/sources"
        -o "Dir::State::lists=$PWD/lists" -o "Dir::Cache=$PWD" -o Acquire::Retries=0)
    # A mirror without sources fails the update; whether one of them has ours shows next.
    "${apt[@]}" update >apt.log 2>&1
    "${apt[@]}" source --download-only qcustomplot >>apt.log 2>&1 || return 1
    # Versions before 2.1 do not support Qt 6.
    compgen -G 'qcustomplot_2.[1-9]*.orig.tar.*' >/dev/null || return 1
    tar -xf qcustomplot_*.orig.tar.* -C source --strip-components=1 &&
        tar -xf qcustomplot_*.debian.tar.* -C source || return 1
    local name
    while read -r name; do
        [[ $name != [^#]* ]] || patch --quiet -d source -p1 -i "debian/patches/$name" || return 1
    done <source/debian/patches/series
}

fetch_qcustomplot() {
    [[ ! -d $SOLARFLOW_QCUSTOMPLOT ]] || return 0
    say "fetching QCustomPlot's source"
    local work=$SOLARFLOW_QCUSTOMPLOT.part
    rm -rf "$work"
    mkdir -p "$work/source" "$work/result"
    cd "$work" || exit
    if ! qcustomplot_from_apt; then
        download https://www.qcustomplot.com/release/2.1.1/QCustomPlot-source.tar.gz \
            5e2d22dec779db8f01f357cbdb25e54fbcf971adaee75eae8d7ad2444487182f makers.tar.gz
        tar -xf makers.tar.gz -C source --strip-components=1
    fi
    cp source/qcustomplot.{h,cpp} result
    mv result "$SOLARFLOW_QCUSTOMPLOT"
    rm -rf "$work"
}

digest() { cat "$@" | sha256sum | cut -c1-10; }

prepare_environment() {
    choose_variant
    environment_files=("$root"/packaging/environment-{common,"$variant"}.yml)
    prefix=$cache/$variant-$(digest "${environment_files[@]}")
    build_dir=$root/build/$variant
    export PATH=$prefix/bin:$PATH SOLARFLOW_ENVIRONMENT=$prefix
    export SOLARFLOW_QCUSTOMPLOT=$cache/qcustomplot
    export CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$root CCACHE_SLOPPINESS=pch_defines,time_macros
    [[ -f $prefix/.complete ]] || locked "$cache/lock" create_environment "$prefix" \
        "the compiler and libraries (several GB, once)" "${environment_files[@]}"
    [[ -d $SOLARFLOW_QCUSTOMPLOT ]] || locked "$cache/lock" fetch_qcustomplot
}

# prepare_tools NAME WHAT: puts those of packaging/environment-NAME.yml on the path.
prepare_tools() {
    local file=$root/packaging/environment-$1.yml tools
    tools=$cache/$1-$(digest "$file")
    locked "$cache/lock" create_environment "$tools" "$2" "$file"
    PATH=$tools/bin:$PATH
}

# install_libraries FOLDER: the very packages that the programs were built with, less the tools and
# headers, so that an installation outlives the cache.
install_libraries() {
    find_package_manager
    say "installing the libraries into $1"
    local tools='/((gcc|gxx|binutils|sysroot|kernel-headers)[_-]|(cmake|ninja|ccache|mold|eigen)-|[^/]*-(devel|headers)[_-])[^/]*$'
    { echo @EXPLICIT && "$manager" list --prefix "$prefix" --explicit | grep :// | grep -Ev "$tools"; } \
        >"$build_dir/libraries.txt"
    [[ ! -e $1 || -d $1/conda-meta ]] || fail "$1 is in the way. Move it, or choose another prefix."
    rm -rf "$1"
    "$manager" create --yes --prefix "$1" --file "$build_dir/libraries.txt" >"$build_dir/libraries.log" 2>&1 ||
        fail "$(tail -n 20 "$build_dir/libraries.log")"
}

configure_and_build() {
    local wanted="$root $prefix ${SOLARFLOW_STRICT:-}" stamp=$build_dir/configured-for
    if [[ ! -f $stamp || $(<"$stamp") != "$wanted" ]]; then
        cmake -S "$root" --preset "$(basename "$build_dir")" --fresh --log-level=WARNING >/dev/null
        echo "$wanted" >"$stamp"
    fi
    # A compiler that reads LibTorch's headers takes about 2 GB.
    local jobs=$(($(awk '/MemTotal/ { print $2 }' /proc/meminfo) / 2000000 + 1))
    ((jobs < $(nproc))) || jobs=$(nproc)
    ninja -C "$build_dir" -j "$jobs" "$@" |
        sed --unbuffered -e '/^ninja: \(Entering\|no work\)/d' -e '/Re-checking globbed/d'
}

# build [TARGET...]
build() { locked "$build_dir/lock" configure_and_build "$@"; }

# launch PROGRAM [ARG...]: the programs need nothing from the build environment's PATH.
launch() { PATH=$user_path exec "$build_dir/bin/$1" "${@:2}"; }
