# shellcheck shell=bash
# Installing what the scripts need, on Debian or Ubuntu. To be sourced.
tools=${XDG_CACHE_HOME:-$HOME/.cache}/guohezu-ci
# shellcheck disable=SC2034 # It is for the scripts that source this one.
rust=$(rustc --version | cut -d' ' -f2)

# need COMMAND:PACKAGE... where COMMAND may also be the path of a file.
need() {
    local pair missing=() sudo=()
    for pair; do
        command -v "${pair%:*}" >/dev/null || [[ -e ${pair%:*} ]] || missing+=("${pair#*:}")
    done
    if ((${#missing[@]})); then
        ((EUID == 0)) || sudo=(sudo)
        "${sudo[@]}" apt-get update -qq
        "${sudo[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
    fi
}

# from_conda FOLDER ARGUMENT... installs packages of conda-forge in $tools/FOLDER.
from_conda() {
    [[ -e $tools/$1/installed ]] || {
        micromamba create -q -y -p "$tools/$1" -c conda-forge "${@:2}"
        touch "$tools/$1/installed"
    }
}
