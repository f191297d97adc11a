# shellcheck shell=bash
# Finds or makes a toolchain with Qt 6.8+ and KF6, and runs commands with it.
# The system's own is used where there is one; otherwise a Debian 13 root in the user's cache.

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/relscope
root=

say() { printf 'relscope: %s\n' "$*" >&2; }
die() { say "$*"; exit 1; }

# packages build|lint|tools: each flavour holds the ones before it.
packages() {
    grep -hv '^#' "$project/scripts/lib/packages.txt"
    [[ $1 == build ]] || grep -hv '^#' "$project/scripts/lib/lint-packages.txt"
    [[ $1 != tools ]] || grep -hv '^#' "$project/scripts/lib/tools-packages.txt"
}

apt_install() {
    command -v apt-get >/dev/null || die "install these with your package manager, then try again: $*"
    local as_root=()
    if ((EUID != 0)); then
        command -v sudo >/dev/null || die "ask an administrator to run: apt-get install $*"
        as_root=(sudo)
    fi
    say "installing $*"
    # One unreachable third-party source must not stop the installation.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >&2
}

system_has_libraries() {
    command -v cmake >/dev/null && command -v ninja >/dev/null || return 1
    local probe status=0
    probe=$(mktemp -d)
    cat >"$probe/CMakeLists.txt" <<'CMAKE'
cmake_minimum_required(VERSION 3.25)
project(probe CXX)
include("${DEPENDENCIES}")
CMAKE
    cmake -S "$probe" -B "$probe/build" -G Ninja -DDEPENDENCIES="$project/cmake/Dependencies.cmake" \
        >/dev/null 2>&1 || status=1
    rm -rf "$probe"
    return "$status"
}

system_is_ready() {
    local programs=() program
    [[ $1 == build ]] || programs+=(clazy-standalone clang-tidy clang-format mypy shellcheck)
    [[ $1 != tools ]] || programs+=(clang++ cmark-gfm appstreamcli desktop-file-validate lintian patchelf)
    for program in "${programs[@]}"; do
        command -v "$program" >/dev/null || return 1
    done
    [[ -f $project/build/release/system-toolchain ]] || system_has_libraries
}

system_offers_qt() {
    local version
    version=$(dpkg-query -W -f '${Version}' libqt6core6t64 2>/dev/null) && dpkg --compare-versions "$version" ge 6.8 \
        && return 0
    [[ -r /etc/debian_version && $(cut -d. -f1 /etc/debian_version) =~ ^(1[3-9]|[2-9][0-9])$ ]]
}

make_root() {
    local needed=()
    command -v mmdebstrap >/dev/null || needed+=(mmdebstrap debian-archive-keyring)
    ((EUID == 0)) || command -v newuidmap >/dev/null || needed+=(uidmap)
    ((${#needed[@]} == 0)) || apt_install "${needed[@]}"

    say "this system has no Qt 6.8 with KF6; making a Debian 13 toolchain in $root (once; a few minutes, and about 1.5 GB of disk)"
    rm -rf "$root.partial"
    mkdir -p "$root.partial"
    # Through tar, so that the files belong to the caller whether or not that is root.
    mmdebstrap --variant=apt --format=tar --include="$(packages "$1" | paste -sd,)" trixie - \
        | tar -x --no-same-owner --exclude='./dev/*' -C "$root.partial"
    # Qt looks beside the running program, which is the root's loader, for its own folders.
    local libraries
    libraries=$(dirname "$(loader_in "$root.partial")")
    printf '[Paths]\nPrefix=../..\nPlugins=lib/%s/qt6/plugins\nTranslations=share/qt6/translations\n' \
        "${libraries##*/}" >"$libraries/qt.conf"
    mv "$root.partial" "$root"
}

loader_in() {
    local loaders=("$1"/usr/lib/*-linux-gnu*/ld-linux*.so.*)
    printf '%s' "${loaders[0]}"
}

# Sets $root to the newest root that is there. The number in its name is Debian's version, or a checksum from version 0.1.
find_root() {
    local folder
    root=
    for folder in "$cache"/toolchain-*[0-9]; do
        [[ -d $folder && (-z $root || $folder -nt $root) ]] && root=$folder
    done
    [[ -n $root ]]
}

# Prints the packages of a flavour that the root lacks.
missing_in_root() {
    packages "$1" | grep -vxFf <(awk '$1 == "Package:" { name = $2 } /^Status: install ok installed/ { print name }' \
        "$root/var/lib/dpkg/status") || true
}

# The root's files belong to the caller, so fakeroot stands in for the owners that packages ask for.
extend_root() {
    say "adding to the toolchain in $root: $*"
    # shellcheck disable=SC2016 # The inner shell expands these.
    bwrap --unshare-user --uid 0 --gid 0 --bind "$root" / --dev /dev --proc /proc --tmpfs /tmp --chdir / \
        --ro-bind-try /etc/resolv.conf /etc/resolv.conf --ro-bind-try /etc/hosts /etc/hosts \
        --setenv PATH /usr/sbin:/usr/bin:/sbin:/bin --setenv LC_ALL C.UTF-8 --setenv TMPDIR /tmp \
        --setenv DEBIAN_FRONTEND noninteractive --setenv FAKEROOTDONTTRYCHOWN 1 -- sh -ec '
        apt="apt-get -y -qq --no-install-recommends -o APT::Sandbox::User=root -o Dpkg::Use-Pty=0 -o Dir::Log::Terminal="
        $apt update
        command -v fakeroot || $apt install fakeroot
        fakeroot dpkg --configure --pending
        fakeroot $apt install "$@"
        $apt clean' sh "$@" >/dev/null || die "could not add these packages; delete $root, and try again"
}

# prepare_toolchain build|lint|tools: installs what is missing. Leaves $root empty when the system serves.
prepare_toolchain() {
    local flavour=$1 wanted
    system_is_ready "$flavour" && return
    if system_offers_qt; then
        mapfile -t wanted < <(packages "$flavour")
        apt_install "${wanted[@]}"
        return
    fi
    command -v bwrap >/dev/null || apt_install bubblewrap
    mkdir -p "$cache"
    {
        flock 9
        if ! find_root; then
            root=$cache/toolchain-13
            make_root "$flavour"
        fi
        mapfile -t wanted < <(missing_in_root "$flavour")
        ((${#wanted[@]} == 0)) || extend_root "${wanted[@]}"
    } 9>"$cache/toolchain.lock"
}

use_corpus() {
    RELSCOPE_CORPUS=$(realpath -m "${RELSCOPE_CORPUS:-$project/../shared/corpus}")
    export RELSCOPE_CORPUS
}

# conda_programs PACKAGE…: installs programs that Debian lacks from conda-forge, once, and prints their folder.
conda_programs() {
    local folder
    folder=$cache/programs-$(cksum <<<"$*" | cut -d' ' -f1)
    if [[ ! -f $folder/installed ]]; then
        command -v micromamba >/dev/null || die "install micromamba, which fetches these from conda-forge: $*"
        say "installing $*"
        rm -rf "$folder"
        micromamba create -qy -p "$folder" --override-channels -c conda-forge "$@" >&2 || die "could not install $*"
        touch "$folder/installed"
    fi
    printf '%s/bin' "$folder"
}

use_kubernetes_programs() {
    RELSCOPE_K8S_PROGRAMS=$(conda_programs kubernetes-server=1.34.3 kubernetes-client=1.34.3 etcd kubernetes-helm=3)
    export RELSCOPE_K8S_PROGRAMS
}

# Runs a command from the project's folder, with the toolchain's programs.
with_toolchain() {
    if [[ -z $root ]]; then
        (cd "$project" && "$@")
        return
    fi
    local mounts=(--bind /tmp /tmp --bind "$project" "$project")
    [[ ! -d ${RELSCOPE_CORPUS:-} ]] || mounts+=(--ro-bind "$RELSCOPE_CORPUS" "$RELSCOPE_CORPUS")
    [[ ! -d ${RELSCOPE_K8S_PROGRAMS:-} ]] || mounts+=(--ro-bind "$RELSCOPE_K8S_PROGRAMS" "$RELSCOPE_K8S_PROGRAMS")
    bwrap --bind "$root" / --dev /dev --proc /proc "${mounts[@]}" --chdir "$project" \
        --setenv PATH /usr/bin:/bin --setenv LC_ALL C.UTF-8 --setenv TMPDIR /tmp \
        -- "$@"
}

# configure PRESET
configure() {
    [[ -f $project/build/$1/build.ninja ]] || with_toolchain cmake --preset "$1" >&2
    [[ -n $root ]] || touch "$project/build/$1/system-toolchain"
}

# build PRESET [TARGET…]
build() {
    local preset=$1
    shift
    configure "$preset"
    with_toolchain cmake --build --preset "$preset" --parallel "$(nproc)" ${1:+--target "$@"} >&2
}

# Starts a built program on the host, where it sees the user's files, display and browser.
exec_built() {
    [[ -n $root ]] || exec "$@"
    local loader
    loader=$(loader_in "$root")
    exec "$loader" --library-path "${loader%/*}:${loader%/*}/libproxy" "$@"
}
