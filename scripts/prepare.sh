# Sourced by the other scripts: installs what is missing, saying so first.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=${GLSNAKE_VENV:-$root/.venv}
# "a|b" is one package that releases name differently.
gl_packages=('libglut3.12|freeglut3' libgl1 libgl1-mesa-dri)

say() { echo "glsnake: $*" >&2; }

is_installed() {
    local name
    for name in ${1//|/ }; do
        [[ $(dpkg-query -W -f='${Status}' "$name" 2>/dev/null) == *" installed"* ]] && return
    done
    return 1
}

need_packages() {
    local package name missing=() chosen=() sudo=()
    # Elsewhere, `glsnake doctor` names what to install.
    command -v apt-get >/dev/null || return 0
    for package; do is_installed "$package" || missing+=("$package"); done
    ((${#missing[@]})) || return 0
    say "installing with apt-get: ${missing[*]//|//}"
    if ((EUID != 0)); then
        command -v sudo >/dev/null || { say "no sudo here: install those as root"; exit 1; }
        sudo=(sudo)
    fi
    "${sudo[@]}" apt-get update -qq || say "some package lists could not be updated"
    for package in "${missing[@]}"; do
        for name in ${package//|/ }; do
            [[ $(LC_ALL=C apt-cache policy "$name") =~ Candidate:\ [0-9] ]] && break
        done
        chosen+=("$name")
    done
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${chosen[@]}" >/dev/null
}

find_python() {
    local name
    for name in ${PYTHON:-python3 python3.14 python3.13 python3.12 python3.11}; do
        if "$name" -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))' 2>/dev/null
        then echo "$name"; return; fi
    done
    return 1
}

# need_venv [EXTRA]
need_venv() {
    local python stamp=$venv/installed-${1:-play}
    if ! "$venv/bin/python" -c 'import pip' 2>/dev/null; then
        find_python >/dev/null || need_packages python3 python3-venv
        python=$(find_python) || {
            say "it needs Python 3.11 or newer with venv: install that, or name it in PYTHON"
            exit 1
        }
        say "making a virtual environment in $venv"
        rm -f "$venv"/installed-*
        "$python" -m venv "$venv"
    fi
    local wanted="$root $(cksum <"$root/setup.cfg")"
    [[ $(cat "$stamp" 2>/dev/null) == "$wanted" ]] && return
    say "installing Python packages into $venv"
    "$venv/bin/python" -m pip install -q --disable-pip-version-check -e "$root${1:+[$1]}" >&2
    echo "$wanted" >"$stamp"
}

# need_node_modules [dev]: Pyodide, and with "dev" the JavaScript's checkers too.
need_node_modules() {
    local web=$root/glsnake/web only=(--omit=dev)
    local stamp=$web/node_modules/installed wanted="$(cksum <"$web/package-lock.json") ${1:-}"
    command -v npm >/dev/null || need_packages nodejs npm
    command -v npm >/dev/null || { say "it needs Node.js 18 or newer, with npm: install that"; exit 1; }
    [[ $(cat "$stamp" 2>/dev/null) == "$wanted"* ]] && return
    [[ ${1:-} == dev ]] && only=(--include=dev)
    say "installing npm packages into $web/node_modules"
    npm ci --prefix "$web" --no-audit --no-fund --ignore-scripts --loglevel=error "${only[@]}" >&2
    echo "$wanted" >"$stamp"
}
