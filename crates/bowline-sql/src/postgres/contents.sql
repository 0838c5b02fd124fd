-- The statements that a database lacks, in order. It follows these tables:
--   claim(owner, schemas, extensions, allowed, is_new)
--   wanted(grantee, kind, privileges), where grantee 0 is PUBLIC
-- The kinds are n (schema), r (table), S (sequence), f (routine) and d (routine that runs as its owner).
objects(kind, prefix, name, acl, complete) AS (
    -- Defaults come first, so that nothing that is created meanwhile slips through.
    SELECT kind, 'ALTER DEFAULT PRIVILEGES ', name, coalesce(defaclacl, acldefault(initial, owner)), true
    FROM claim CROSS JOIN (VALUES
        ('n', 'n'::"char", 'n'::"char", 'SCHEMAS'), ('r', 'r', 'r', 'TABLES'),
        ('S', 'S', 's', 'SEQUENCES'), ('d', 'f', 'f', 'FUNCTIONS')) kinds(kind, stored, initial, name)
    LEFT JOIN pg_default_acl ON defaclrole = owner AND defaclnamespace = 0 AND defaclobjtype = stored
    UNION ALL
    SELECT kind, format('ALTER DEFAULT PRIVILEGES IN SCHEMA %s ', defaclnamespace::regnamespace), name, defaclacl, false
    FROM claim, pg_default_acl JOIN (VALUES
        ('r', 'r'::"char", 'TABLES'), ('S', 'S', 'SEQUENCES'), ('d', 'f', 'FUNCTIONS')) kinds(kind, stored, name)
        ON defaclobjtype = stored
    WHERE defaclrole = owner AND defaclnamespace <> 0
    UNION ALL
    SELECT 'n', '', format('SCHEMA %I', nspname), nspacl, true
    FROM claim, pg_namespace WHERE nspowner IN (owner, 'pg_database_owner'::regrole) AND nspname !~ '^pg_'
    UNION ALL
    SELECT CASE relkind WHEN 'S' THEN 'S' ELSE 'r' END, '',
        format('%s %s', CASE relkind WHEN 'S' THEN 'SEQUENCE' ELSE 'TABLE' END, oid::regclass), relacl, true
    FROM claim, pg_class
    WHERE relowner = owner AND relkind IN ('r', 'p', 'v', 'm', 'f', 'S') AND relpersistence <> 't'
    UNION ALL
    -- Revoking on a table also revokes on its columns.
    SELECT 'r', '', format('TABLE %s', attrelid::regclass), attacl, false
    FROM claim, pg_attribute JOIN pg_class ON oid = attrelid
    WHERE relowner = owner AND attacl IS NOT NULL AND NOT attisdropped AND relpersistence <> 't'
    UNION ALL
    SELECT CASE WHEN prosecdef THEN 'd' ELSE 'f' END, '', format('ROUTINE %s', pg_proc.oid::regprocedure),
        coalesce(proacl, acldefault('f', owner)), true
    FROM claim, pg_proc JOIN pg_namespace n ON n.oid = pronamespace WHERE proowner = owner AND nspname !~ '^pg_'
), compared AS (
    SELECT prefix, name, complete, privileges,
        CASE wanted.grantee WHEN 0 THEN 'PUBLIC' ELSE wanted.grantee::regrole::text END AS role,
        ARRAY(SELECT privilege_type FROM aclexplode(acl) held WHERE held.grantee = wanted.grantee) AS held
    FROM objects JOIN wanted USING (kind)
), untrusted AS (
    SELECT v.name::text, v.requires::text[] FROM claim, pg_available_extensions e
    JOIN pg_available_extension_versions v ON v.name = e.name AND v.version = e.default_version
    WHERE v.name = ANY (extensions) AND v.name = ANY (allowed) AND v.superuser AND NOT v.trusted
), missing_extensions AS (
    -- What an untrusted extension needs is on its search path, so the tenant must not reach that either.
    SELECT extension, place, EXISTS (SELECT FROM untrusted WHERE extension = ANY (name || requires)) AS needs_admin,
        EXISTS (SELECT FROM pg_available_extension_versions v WHERE v.name = extension AND v.schema IS NOT NULL) AS has_schema
    FROM claim, unnest(extensions) WITH ORDINALITY listed(extension, place)
    WHERE extension NOT IN (SELECT extname FROM pg_extension)
), by_admin(rank, statement) AS (
    -- Some hosts keep this schema for a role of theirs, or leave it open to all.
    SELECT -2, format('ALTER SCHEMA public OWNER TO %s', owner::regrole)
    FROM claim, pg_namespace n WHERE is_new AND nspname = 'public' AND nspowner NOT IN (owner, 'pg_database_owner'::regrole)
        AND (pg_has_role(nspowner, 'USAGE') OR NOT has_schema_privilege(owner, n.oid, 'CREATE'))
    UNION ALL
    SELECT -1, 'REVOKE CREATE ON SCHEMA public FROM PUBLIC'
    FROM claim, pg_namespace n WHERE is_new AND nspname = 'public' AND has_schema_privilege('public', n.oid, 'CREATE')
        AND (pg_has_role(nspowner, 'USAGE') OR EXISTS (SELECT FROM wanted))
    UNION ALL
    SELECT 3 + place, format('CREATE EXTENSION %I%s', extension, CASE WHEN NOT has_schema THEN ' SCHEMA bowline_extensions' END)
    FROM missing_extensions WHERE needs_admin
), by_owner(rank, statement) AS (
    SELECT 0, format('CREATE SCHEMA IF NOT EXISTS %I', name)
    FROM claim, unnest(schemas) name WHERE name NOT IN (SELECT nspname FROM pg_namespace)
    UNION ALL
    SELECT CASE prefix WHEN '' THEN 2 ELSE 1 END,
        format('%sREVOKE %s ON %s FROM %s CASCADE', prefix, string_agg(DISTINCT privilege, ', '), name, role)
    FROM compared, unnest(held) privilege WHERE privilege <> ALL (privileges) GROUP BY prefix, name, role
    UNION ALL
    SELECT CASE prefix WHEN '' THEN 3 ELSE 1 END,
        format('%sGRANT %s ON %s TO %s', prefix, string_agg(privilege, ', ' ORDER BY privilege), name, role)
    FROM compared, unnest(privileges) privilege WHERE complete AND privilege <> ALL (held) GROUP BY prefix, name, role
    UNION ALL
    -- With the pinned search path, an extension that names no schema would go into pg_catalog.
    SELECT 3 + place, format('CREATE EXTENSION IF NOT EXISTS %I%s', extension, CASE WHEN NOT has_schema THEN ' SCHEMA public' END)
    FROM missing_extensions WHERE NOT needs_admin
)
SELECT to_json(ARRAY(
    SELECT json_build_object('text', statement, 'needs_admin', needs_admin)
    FROM (SELECT *, true AS needs_admin FROM by_admin UNION ALL SELECT *, false FROM by_owner) statements
    ORDER BY rank, statement LIMIT 500))
