#!/usr/bin/env bash
# Runs a debug build on the mounted sources, rebuilds it on each edit, and follows the logs.
set -euo pipefail
# shellcheck source=deploy/common.sh
source "$(dirname "$0")/common.sh"

# A project of its own keeps it away from a deployed stack's data.
exec docker compose --project-name "$PROJECT_NAME-local" --file docker-compose.yml --file deploy/local.compose.yml up --build
