# What the scripts share. Everything here writes to standard error and leaves standard input alone, since both of the
# other streams belong to the Java program.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
build=$root/build

# packages_for PURPOSE...
packages_for() {
    local purpose
    for purpose in "$@"; do
        awk -v purpose="$purpose" '$1 == purpose { print $2 }' "$root/scripts/packages"
    done
}

is_debian() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# install_missing PURPOSE...
install_missing() {
    local -a wanted missing as_root=()
    [[ -n ${JAVA_HOME:-} ]] || command -v javac >/dev/null || set -- "$@" jdk
    mapfile -t wanted < <(packages_for "$@")
    if ! is_debian; then
        [[ -f $build/build.ninja ]] ||
            echo "This is not Debian, so nothing is installed. GlassVM needs the equivalents of: ${wanted[*]}" >&2
        return
    fi

    mapfile -t missing < <(comm -23 <(printf '%s\n' "${wanted[@]}" | sort) \
        <(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${wanted[@]}" 2>/dev/null |
            awk '$1 == "installed" { print $2 }' | sort))
    ((${#missing[@]} > 0)) || return 0

    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "GlassVM needs some packages, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    echo "Installing Debian packages: ${missing[*]}" >&2
    # One unreachable source of the user's is no reason to give up on the others.
    "${as_root[@]}" apt-get update -qq >&2 </dev/null || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# configure [CMAKE_OPTION...]
configure() {
    cmake -S "$root" -B "$build" -G Ninja --log-level=WARNING "$@" >&2 </dev/null
}

# build [TARGET...]   says nothing when there is nothing to do
build() {
    [[ -f $build/build.ninja ]] || configure
    flock "$build" ninja -C "$build" -j "$(nproc)" "$@" </dev/null |
        sed -u -E '/^ninja: (Entering directory|no work to do)|Re-checking globbed directories/d' >&2
}
