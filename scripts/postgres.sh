# shellcheck shell=bash
# Sourced by the other scripts: `start_postgres [OPTION...]` runs a throwaway PostgreSQL on loopback until
# the script exits, and names it in CARDCADDY_TEST_POSTGRES.

# Debian keeps the server's programs off PATH.
find_postgres() {
  local newest
  newest=$(find /usr/lib/postgresql -path '*/bin/initdb' 2>/dev/null | sort -V | tail -n 1 || true)
  [ -z "$newest" ] || PATH="$(dirname "$newest"):$PATH"
  have initdb
}

# PostgreSQL refuses to run as root.
as_postgres() {
  if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi
}

stop_postgres() {
  as_postgres "$(command -v pg_ctl)" --pgdata "$postgres_folder/data" --mode immediate stop >/dev/null || true
  rm -rf "$postgres_folder"
}

start_postgres() {
  find_postgres || fail "The store's tests need PostgreSQL's server programs (Debian's package is postgresql)."
  postgres_folder=$(mktemp -d)
  on_exit stop_postgres
  [ "$(id -u)" != 0 ] || chown postgres "$postgres_folder"
  local port
  port=$(python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
  as_postgres "$(command -v initdb)" --pgdata "$postgres_folder/data" --username test --auth trust \
    --encoding UTF8 --no-locale --no-sync >/dev/null
  # For the connections that ask for TLS. The certificate is its own authority's only one.
  as_postgres openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=localhost \
    -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE \
    -keyout "$postgres_folder/data/server.key" -out "$postgres_folder/data/server.crt" 2>/dev/null
  export CARDCADDY_TEST_POSTGRES_CERTIFICATE="$postgres_folder/data/server.crt"
  as_postgres "$(command -v pg_ctl)" --pgdata "$postgres_folder/data" --log "$postgres_folder/log" --wait \
    --options "-h 127.0.0.1 -p $port -k $postgres_folder -c ssl=on $*" start >/dev/null 9>&-
  export CARDCADDY_TEST_POSTGRES="postgres://test@127.0.0.1:$port"
}
