# Loads the backup in $FOLDER into the database and onto $FILES. With $ONLY_CHECK, only says whether it would.
set -eu
INCOMPLETE=11 HAS_DATA=14 ALREADY_RESTORED=15 earlier=

# A longer message could quote a row.
sql() {
  psql --no-psqlrc --quiet --no-align --tuples-only --set=ON_ERROR_STOP=1 --set=VERBOSITY=terse \
    --set=SHOW_CONTEXT=never --set=bowline_mark="$MARK" --set=bowline_earlier="$earlier"
}

# One line for each restore that the database has had, the latest last.
database_marks() {
  echo "SELECT 'SELECT mark FROM bowline_restore' WHERE to_regclass('bowline_restore') IS NOT NULL \gexec" | sql
}

files_are_marked() {
  [ -z "$FILES" ] || [ "$(cat "$FILES/.bowline-restore" 2>/dev/null)" = "$MARK" ]
}

# Every row counts, but for those that a new Pulp makes by itself.
tables_with_data() {
  sql <<'SQL'
SELECT format('SELECT %L FROM %s WHERE %s LIMIT 1', relname, oid::regclass, CASE relname
    WHEN 'auth_user' THEN 'username <> ''admin'''
    WHEN 'core_accesspolicy' THEN 'customized'
    WHEN 'core_contentguard' THEN 'pulp_type <> ''core.content_redirect'''
    WHEN 'core_distribution' THEN 'pulp_type <> ''core.artifact'''
    WHEN 'core_domain' THEN 'name <> ''default'''
    WHEN 'core_role' THEN 'NOT locked'
    ELSE 'true' END)
FROM pg_class
WHERE relkind IN ('r', 'p') AND pg_table_is_visible(oid) AND relnamespace <> 'pg_catalog'::regnamespace
  AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = pg_class.oid AND deptype = 'e')
  AND relname !~ '^(bowline_restore|auth_permission|django_(migrations|content_type|session))$'
  AND relname !~ '^core_(role_permissions|systemid|artifactdistribution|contentredirectcontentguard)$'
  AND relname !~ '^core_(worker|task|taskschedule|progressreport|.*appstatus|.*signingservice)$'
\gexec
SQL
}

empty_schema() {
  cat <<'SQL'
SET client_min_messages = warning;
SELECT format('DROP %s IF EXISTS %s CASCADE', kind, name) FROM (
    SELECT CASE relkind WHEN 'v' THEN 'VIEW' WHEN 'm' THEN 'MATERIALIZED VIEW' WHEN 'S' THEN 'SEQUENCE'
      ELSE 'TABLE' END, oid::regclass::text, oid, relnamespace
    FROM pg_class WHERE relkind IN ('r', 'p', 'v', 'm', 'S')
    UNION ALL SELECT 'ROUTINE', oid::regprocedure::text, oid, pronamespace FROM pg_proc
    UNION ALL SELECT 'TYPE', oid::regtype::text, oid, typnamespace FROM pg_type WHERE typtype IN ('c', 'd', 'e')
    UNION ALL SELECT 'COLLATION', quote_ident(collname), oid, collnamespace FROM pg_collation
  ) AS objects (kind, name, id, schema)
WHERE schema = quote_ident(current_schema())::regnamespace
  AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = id AND objsubid = 0 AND deptype IN ('e', 'i'))
\gexec
SQL
}

# One transaction: unless all of it is read and loaded, the database stays as it was.
statements() {
  echo 'BEGIN;'
  empty_schema
  # Servers before 17 lack a setting that a newer pg_dump writes.
  { gzip -dc database.sql.gz || touch "$scratch/failed"; } |
    sed -e '1,/^COPY /{' -e '/^SET transaction_timeout /d' -e 's/^CREATE SCHEMA /&IF NOT EXISTS /' -e '}' ||
    touch "$scratch/failed"
  [ -e "$scratch/failed" ] || cat <<'SQL'
RESET search_path;
SELECT 'core_artifact'::regclass;
CREATE TABLE bowline_restore AS SELECT :'bowline_earlier' || E'\n' || :'bowline_mark' AS mark;
COMMIT;
SET client_min_messages = error;
ANALYZE;
SQL
}

marks=$(database_marks)
found=$(printf '%s\n' "$marks" | tail -n 1)
earlier=$(printf '%s\n' "$marks" | grep -Fxv -e "$MARK" -e '' || true)
# A volume with no mark at all has been replaced since, and needs the files again.
if printf '%s\n' "$marks" | grep -Fxq -e "$MARK" && { [ "$found" != "$MARK" ] || [ -z "$FILES" ] || [ -s "$FILES/.bowline-restore" ]; }; then
  exit "$ALREADY_RESTORED"
fi
if [ -z "$OVERWRITE" ]; then
  data=$(tables_with_data)
  # Files that an earlier try of this restore has left are no reason to stop.
  if ! files_are_marked; then
    data=$data$(cd "$FILES" && find . \( -path './.*' -o -path ./tmp -o -path ./lost+found \) -prune -o -type f -size +0 -print | head -n 1)
  fi
  if [ -n "$data" ]; then
    printf 'There is data in:\n%s\n' "$data"
    exit "$HAS_DATA"
  fi
fi
[ -z "$ONLY_CHECK" ] || exit 0

cd "$FOLDER"
sha256sum -c SHA256SUMS || exit "$INCOMPLETE"
# The files come first. They only add to what is there, so the old database still has its own.
if [ -n "$FILES" ]; then
  if [ "$found" = "$MARK" ]; then
    printf '%s\n' "UPDATE bowline_restore SET mark = :'bowline_earlier' || E'\\n-'" | sql
  fi
  printf '%s' "$MARK" >"$FILES/.bowline-restore"
  # tar writes in place, so one that is stopped would leave a live file cut short.
  stage=$FILES/tmp/bowline-restore
  rm -rf "$stage"
  mkdir -p "$stage"
  tar -xof files.tar -C "$stage" || { rm -rf "$stage"; exit 1; }
  # shellcheck disable=SC2016
  (cd "$stage" && find . ! -type d -exec sh -ec 'for file; do mkdir -p "$0/${file%/*}"; mv -f "$file" "$0/$file"; done' "$FILES" {} +)
  rm -rf "$stage"
  sync -f "$FILES"
fi
scratch=$(mktemp -d)
statements | sql >/dev/null
[ ! -e "$scratch/failed" ] && [ "$(database_marks | tail -n 1)" = "$MARK" ]
