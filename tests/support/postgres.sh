#!/usr/bin/env bash
# Runs a private PostgreSQL for a test, on loopback.
#
#   postgres.sh make PID    makes one, which lasts until that process ends, and prints its folder
#   postgres.sh start DIR   starts it, on the same port each time, and prints its address
#   postgres.sh crash DIR   stops it with no warning and no checkpoint
#   postgres.sh sql DIR SQL [DATABASE]
set -euo pipefail
cd /

# Debian keeps the server's programs off the path.
for folder in /usr/lib/postgresql/*/bin; do PATH=$folder:$PATH; done

# PostgreSQL refuses to run as root.
as_owner() {
  if ((EUID == 0)); then setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups "$@"; else "$@"; fi
}

crash() { as_owner pg_ctl stop --silent --mode=immediate -D "$1"; }

make_for() {
  local owner=$1 folder
  folder=$(as_owner mktemp -d /tmp/plyboard-postgres-XXXXXX)
  as_owner initdb --no-sync --auth=trust --username=plyboard --encoding=UTF8 --no-locale "$folder" >/dev/null
  (
    while kill -0 "$owner"; do sleep 0.5; done
    crash "$folder" || true
    rm -rf "$folder"
  ) </dev/null >/dev/null 2>&1 &
  echo "$folder"
}

start() {
  local folder=$1 port
  for _ in {1..20}; do
    # The port is below those that the system hands out, so that no client takes it during a restart.
    port=$(cat "$folder/port" 2>/dev/null || echo $((20000 + RANDOM % 10000)))
    as_owner pg_ctl start --silent --wait -D "$folder" -l "$folder/log" \
      -o "-h 127.0.0.1 -p $port -k ''" 2>/dev/null || continue
    echo "$port" >"$folder/port"
    echo "postgresql://plyboard@127.0.0.1:$port"
    return
  done
  cat "$folder/log" >&2
  exit 1
}

case $1 in
  make) make_for "$2" ;;
  start) start "$2" ;;
  crash) crash "$2" ;;
  sql) psql -XAtq -v ON_ERROR_STOP=1 -h 127.0.0.1 -p "$(<"$2/port")" -U plyboard -c "$3" "${4:-postgres}" ;;
esac
