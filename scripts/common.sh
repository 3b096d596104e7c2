# What the scripts share: Debian's names for what they need, installing it, and building.
# shellcheck shell=bash disable=SC2034  # the lists are used by the scripts that source this

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
bin=$root/build/release/bin
flare_tree=$root/build/flare-tree

# PROGRAM:PACKAGE is needed only where the program is not on the PATH.
build_packages=(
    cc:gcc libc6-dev cmake:cmake ninja:ninja-build pkg-config:pkg-config
    libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libsdl2-mixer-dev libcurl4-openssl-dev libzip-dev
    libexpat1-dev libjansson-dev libevent-dev libssl-dev libsqlite3-dev libpng-dev libjpeg-dev zlib1g-dev
    libdeflate-dev uthash-dev ca-certificates fonts-dejavu-core fonts-wqy-microhei
)
test_packages=(
    libcmocka-dev flare-game nginx:nginx-light python3:python3 curl:curl openssl:openssl
    Xvfb:xvfb xdotool:xdotool openbox:openbox libgl1 libgl1-mesa-dri tmxrasterizer:tiled
    javac:default-jdk-headless mcs:mono-mcs mono:mono-runtime
    zip:zip unzip:unzip 7z:p7zip-full groff:groff-base dpkg-shlibdeps:dpkg-dev file:file
)
bench_packages=(libpixman-1-dev libprotobuf-c-dev protoc-c:protobuf-c-compiler)
lint_packages=(git:git clang-format:clang-format clang-tidy:clang-tidy shellcheck:shellcheck)

PATH=$PATH:/usr/sbin # nginx

say() {
    printf '%s\n' "$*" >&2
}

die() {
    say "$*"
    exit 1
}

is_installed() {
    case $1 in
    *:*) command -v "${1%%:*}" >/dev/null ;;
    *) [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]] ;;
    esac
}

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs those of its arguments that are missing. Fails, naming them, where it cannot.
install_missing() {
    local each missing=()
    for each; do
        is_installed "$each" || missing+=("${each#*:}")
    done
    ((${#missing[@]})) || return 0
    if command -v apt-get >/dev/null; then
        say "Installing ${missing[*]}"
        as_root apt-get update -qq || true # one unreachable source fails it, and the others may do
        as_root env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null && return 0
    fi
    say "Please install these, or what your system calls them, unless you have them: ${missing[*]}"
    return 1
}

# Without apt it cannot tell what is there, so it goes on, and CMake names any library that is missing.
need() {
    install_missing "$@" || ! command -v apt-get >/dev/null
}

# build NAME TARGETS [CMAKE OPTION...] builds a list of targets in build/NAME.
build() {
    local folder=$root/build/$1 targets
    read -ra targets <<<"$2"
    shift 2
    cmake -S "$root" -B "$folder" -G Ninja --log-level=WARNING "$@" >/dev/null
    if [[ -t 2 ]]; then
        cmake --build "$folder" --target "${targets[@]}" >&2
    else
        NINJA_STATUS='[step] ' cmake --build "$folder" --target "${targets[@]}" | sed '/^\[step\] /d' >&2
    fi
}

# Under another name until it is whole, so that an interrupted import is not taken for a tree.
import_flare() {
    [[ -d $flare_tree ]] && return 0
    install_missing flare-game || [[ -d /usr/share/games/flare/mods ]] || return 1
    say "Importing Flare's art into $flare_tree"
    rm -rf "$flare_tree.part"
    "$bin/throng-res" import flare "$flare_tree.part" >/dev/null && mv "$flare_tree.part" "$flare_tree"
}
