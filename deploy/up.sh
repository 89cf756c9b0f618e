#!/usr/bin/env bash
# Builds and starts the site and its database, behind Basic authentication unless that is turned off.
set -euo pipefail
# shellcheck source=deploy/common.sh
source "$(dirname "$0")/common.sh"

setting HOST_PORT 80
setting BASIC_AUTH_ENABLED true
setting BASIC_AUTH_USER admin
setting BASIC_AUTH_PASSWORD ""

case $(tr '[:upper:]' '[:lower:]' <<<"$BASIC_AUTH_ENABLED") in
  0 | f | false | n | no | off) ;;
  *)
    if [ -z "$BASIC_AUTH_PASSWORD" ]; then
      BASIC_AUTH_PASSWORD=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
      touch .env
      chmod 600 .env
      printf '\nBASIC_AUTH_PASSWORD=%s\n' "$BASIC_AUTH_PASSWORD" >>.env
      echo "The user is $BASIC_AUTH_USER and the password $BASIC_AUTH_PASSWORD. It is kept in .env, and not shown again."
    fi
    echo "Basic authentication is on. It also shuts out embedded boards and link previews."
    echo "To turn it off, put BASIC_AUTH_ENABLED=false in .env and run this again."
    ;;
esac

docker compose --project-name "$PROJECT_NAME" up --build --detach --wait
echo "Lifeboard is at http://localhost:$HOST_PORT"
