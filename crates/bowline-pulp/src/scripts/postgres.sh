# Starts PostgreSQL, after making its data directory if need be and setting the owner's password.
set -eu
[ "${1:-}" != postgres ] || shift
# A restore replaces all tables in one transaction, which takes many locks.
set -- --listen_addresses='*' --max_locks_per_transaction=256 "$@"

# The data directories of Red Hat's images need files that only their own script makes.
if command -v run-postgresql >/dev/null; then
  exec run-postgresql "$@"
fi

work=$(mktemp -d)
if [ ! -s "$PGDATA/PG_VERSION" ]; then
  # It is made beside its place, so that an interrupted start leaves no half of one.
  new=$PGDATA.unfinished
  rm -rf "$new"
  other=$(find "$VOLUME" -maxdepth 4 -name PG_VERSION 2>/dev/null | head -n 1)
  if [ -n "$other" ]; then
    echo "The volume has a database at ${other#"$VOLUME"}; set spec.database.postgres_data_path to end in its folders." >&2
    exit 1
  fi
  printenv POSTGRES_PASSWORD >"$work/password"
  (
    # initdb needs a name for its user, which the image may lack. The official ones have a library for that.
    if ! id -un >/dev/null 2>&1; then
      echo "pulp:x:$(id -u):$(id -g)::$work:" >"$work/passwd"
      LD_PRELOAD=$(find /usr/lib -maxdepth 2 -name libnss_wrapper.so | head -n 1)
      export LD_PRELOAD NSS_WRAPPER_PASSWD="$work/passwd" NSS_WRAPPER_GROUP=/etc/group
    fi
    # xargs splits quoted words, and runs nothing that is in them.
    printf '%s' "$POSTGRES_INITDB_ARGS" |
      xargs initdb --pgdata="$new" --username="$POSTGRES_USER" --pwfile="$work/password" --encoding=UTF8
  )
  echo "host all all all $POSTGRES_HOST_AUTH_METHOD" >>"$new/pg_hba.conf"
  [ ! -d "$PGDATA" ] || rmdir "$PGDATA"
  mv "$new" "$PGDATA"
fi
# Kubernetes opens a volume to its group, which PostgreSQL refuses.
chmod 0700 "$PGDATA" || true

# Until the password is set, only this script can reach the server, and no statement is logged.
echo 'local all all trust' >"$work/hba"
postgres "$@" --listen_addresses= --unix_socket_directories="$work" --hba_file="$work/hba" \
  --log_statement=none --log_min_duration_statement=-1 --log_min_error_statement=panic &
until pg_isready --quiet --host="$work" --username="$POSTGRES_USER" --dbname=postgres; do
  kill -0 "$!"
  sleep 0.2
done
psql --no-psqlrc --quiet --host="$work" --username="$POSTGRES_USER" --dbname=postgres \
  --set=ON_ERROR_STOP=1 --set=VERBOSITY=terse --set=name="$POSTGRES_DB" <<'SQL'
\set password `printenv POSTGRES_PASSWORD`
SET password_encryption = 'scram-sha-256';
ALTER ROLE CURRENT_USER PASSWORD :'password';
SELECT format('CREATE DATABASE %I', :'name') WHERE NOT EXISTS (SELECT FROM pg_database WHERE datname = :'name') \gexec
SQL
kill -INT "$!"
wait "$!"
rm -rf "$work"
exec postgres "$@"
