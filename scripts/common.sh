# shellcheck shell=bash
# What the scripts share. Sourcing this moves to the root of the checkout.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
export PATH="$PWD/.venv/bin:$PWD/.tools/bin:$PATH"

fail() {
    echo "$*" >&2
    exit 1
}

have() {
    command -v "$1" >/dev/null
}

# Installs Debian packages, or returns 1 where that is not ours to do.
apt_install() {
    have apt-get && [ "$(id -u)" = 0 ] || return 1
    echo "Installing $*..." >&2
    apt-get update -qq >&2
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "$@" >/dev/null
}

find_python() {
    local python
    for python in python3 python3.14 python3.13 python3.12 python3.11 python; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$python"
            return
        fi
    done
    fail "Puzzle Atlas needs Python 3.11 or newer. Install it, then run this again."
}

need_uv() {
    uv --version >/dev/null 2>&1 && return
    local python
    python=$(find_python)
    echo "Installing uv into .tools/..." >&2
    # Debian's Python may come with either of pip and venv, and not the other.
    if "$python" -m venv --clear .tools/uv >/dev/null 2>&1; then
        .tools/uv/bin/python -m pip install --quiet uv
    else
        "$python" -m pip install --quiet --upgrade --target .tools/uv uv
    fi || fail "Could not install uv. Install uv, or Python's venv module (python3-venv), then run this again."
    mkdir -p .tools/bin
    ln -sf ../uv/bin/uv .tools/bin/uv
    hash -r
}

# Adds the locked packages to .venv, and leaves alone whatever another script put there.
install_packages() {
    need_uv
    [ -d .venv ] || echo "Installing into .venv/..." >&2
    UV_PROJECT_ENVIRONMENT=.venv uv sync --quiet --frozen --inexact --no-default-groups "$@"
}
