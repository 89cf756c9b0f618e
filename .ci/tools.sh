# shellcheck shell=bash
# Installs and starts what the checks need. Sourced by the scripts beside it.

TOOLS=${LIFEBOARD_TOOLS:-/opt/lifeboard-ci}
SCRATCH=$(mktemp -d)
MYSQL_PASSWORD=$(od -An -N12 -tx1 /dev/urandom | tr -d ' \n')

clean_up() {
  for pid_file in "$SCRATCH"/*.pid; do
    if [ -f "$pid_file" ]; then kill "$(cat "$pid_file")" 2>/dev/null || true; fi
  done
  wait
  rm -rf "$SCRATCH"
}
trap clean_up EXIT

step() { printf '\n== %s\n' "$*"; }

debian() {
  if ! dpkg -s "$@" >/dev/null 2>&1; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
  fi
}

# conda FOLDER PACKAGE...
conda() {
  [ -d "$TOOLS/$1/bin" ] || micromamba create -q -y -p "$TOOLS/$1" -c conda-forge "${@:2}"
}

free_port() {
  python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])'
}

# wait_for COMMAND...
wait_for() {
  for _ in $(seq 120); do
    if "$@" >/dev/null 2>&1; then return; fi
    sleep 0.5
  done
  echo "gave up waiting for: $*" >&2
  return 1
}

# start_mysql 5.7|8.4 makes a server with a user that has a password, and sets MYSQL_PORT and MYSQL_URL.
start_mysql() {
  case $1 in
    5.7) conda mysql-5.7 mysql=5.7.20 ;;
    *) conda "mysql-$1" "mysql-server=$1" "mysql-client=$1" ;;
  esac
  local bin=$TOOLS/mysql-$1/bin data=$SCRATCH/mysql-$1
  local options=(--no-defaults --user="$(id -un)" --datadir="$data" --log-error="$data.log")
  MYSQL_PORT=$(free_port)
  "$bin/mysqld" "${options[@]}" --initialize-insecure
  "$bin/mysqld" "${options[@]}" --bind-address=127.0.0.1 --port="$MYSQL_PORT" --socket="$data.sock" \
    --pid-file="$data.pid" --loose-mysqlx=OFF &
  local root=("$bin/mysql" --no-defaults --user=root --socket="$data.sock" --execute)
  wait_for "${root[@]}" 'SELECT 1'
  "${root[@]}" "CREATE USER tester IDENTIFIED BY '$MYSQL_PASSWORD'; GRANT ALL ON *.* TO tester"
  # shellcheck disable=SC2034
  MYSQL_URL=mysql://tester:$MYSQL_PASSWORD@127.0.0.1:$MYSQL_PORT
}
