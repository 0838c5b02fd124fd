# Copies the database, the files and the bundle into $FOLDER, which gets its name only once it is whole.
set -eu
export LC_ALL=C
umask 027
NO_PULP=10 LACKS_FILES=13

sql() { psql --no-psqlrc --no-align --tuples-only --command="$1"; }
artifacts() { grep -o 'artifact/[0-9a-f/-]*' | sort -u; }

copy_database() {
  sql "SELECT format('\"%s\"', replace(nspname, '\"', '\"\"')) FROM pg_namespace
    WHERE oid <> (SELECT relnamespace FROM pg_class WHERE oid = 'core_artifact'::regclass)
    AND nspname !~ '^pg_'" >"$notes/others"
  while IFS= read -r schema; do
    set -- "$@" --exclude-schema="$schema"
  done <"$notes/others"
  # As plain SQL, which a server of another version can load too.
  pg_dump "$@" --no-owner --no-privileges --no-comments --no-tablespaces --no-publications \
    --no-subscriptions --exclude-table=bowline_restore --compress=6 --file=database.sql.gz
}

# Pulp goes on running, so a file may go while it is copied. Any other trouble is a failure.
allow_vanished() {
  if [ ! -s "$notes/errors" ] ||
    grep -v -e 'No such file' -e 'File removed' -e 'file changed as' -e 'previous errors' "$notes/errors" >&2; then
    exit 1
  fi
}

copy_files() {
  cd "$FILES"
  find . \( -path ./tmp -o -path ./lost+found -o -path ./.bowline-restore \) -prune -o \
    \( -type f -o -type l \) ! \( -path './scripts/*' -size 0 \) -print \
    >"$notes/files" 2>"$notes/errors" || allow_vanished
  tar -cf "$work/files.tar" -T "$notes/files" 2>"$notes/errors" || allow_vanished
  cd "$work"
}

# The files were copied after the database, so only one that was deleted in between can be lacking.
compare() {
  tar -tf files.tar >"$notes/listing"
  artifacts <"$notes/listing" >"$notes/copied"
  gzip -dc database.sql.gz | sed -n '/^COPY [^ ]*\.core_artifact /,/^\\\.$/p' | artifacts >"$notes/named"
  comm -23 "$notes/named" "$notes/copied" >"$notes/lacking"
  [ -s "$notes/lacking" ] || return 0
  sql 'SELECT file FROM core_artifact' >"$notes/rows"
  if artifacts <"$notes/rows" | comm -13 - "$notes/lacking" | grep .; then
    echo 'Pulp deleted these artifacts while it was backed up.' >&2
    exit 1
  fi
  cp "$notes/lacking" missing-files.txt
}

if [ ! -e "$FOLDER" ]; then
  has_tables=$(sql "SELECT to_regclass('core_artifact') IS NOT NULL")
  [ "$has_tables" = t ] || exit "$NO_PULP"
  rm -rf "$FOLDER".unfinished-*
  work=$(mktemp -d "$FOLDER.unfinished-XXXXXX")
  notes=$work/.notes
  trap 'rm -rf "$work"' EXIT
  chmod 0750 "$work"
  mkdir "$notes"
  cd "$work"
  cat "$BUNDLE" >bundle.json
  printf '%s\n' "$CONTENTS" >README.txt
  copy_database
  if [ -n "$FILES" ]; then
    copy_files
    compare
  fi
  sha256sum -- * >"$notes/sums"
  mv "$notes/sums" SHA256SUMS
  rm -r "$notes"
  sync -- *
  mv -T "$work" "$FOLDER"
  sync "$FOLDER/.."
fi
[ ! -e "$FOLDER/missing-files.txt" ] || exit "$LACKS_FILES"
