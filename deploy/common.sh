# shellcheck shell=bash
# Sourced by the scripts beside it.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# setting NAME DEFAULT exports NAME from the environment, or else from .env, or else as the default.
setting() {
  local kept
  kept=$(sed -n "s/^$1=//p" .env 2>/dev/null | tail -n 1 | tr -d '\r') || true
  kept=${kept#[\"\']}
  kept=${kept%[\"\']}
  export "$1=${!1:-${kept:-$2}}"
}

# Compose takes only lower-case letters, digits, dashes and underscores in a project's name.
setting PROJECT_NAME "$(basename "$PWD" | tr '[:upper:]' '[:lower:]' | tr -cd 'a-z0-9_-')"
