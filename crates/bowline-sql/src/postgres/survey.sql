-- What adopting the present database takes. It follows this table, and changes nothing:
--   given(anchor, retiring), the claim's role and the logins that may be disabled
here AS (
    SELECT oid, datname, datdba, coalesce(datacl, acldefault('d', datdba)) AS acl,
        current_setting('server_version_num')::int >= 160000 AS has_grant_options
    FROM pg_database WHERE datname = current_database()
), roles AS (
    SELECT oid, rolname::text AS name, rolcanlogin, rolinherit, rolconnlimit, rolsuper, rolcreaterole,
        rolsuper OR rolname IN (current_user, session_user) AS is_admin,
        coalesce(shobj_description(oid, 'pg_authid') LIKE '{"bowline":%', false) AS is_marked,
        rolname = ANY (retiring) AS is_retiring
    FROM given, pg_roles
), tables AS (
    SELECT c.oid, relowner FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace
    WHERE relkind IN ('r', 'p', 'v', 'm') AND nspname !~ '^pg_' AND nspname <> 'information_schema'
        AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = c.tableoid AND objid = c.oid AND deptype = 'e')
), named_owners AS (
    SELECT roles.oid FROM here, roles WHERE roles.oid = datdba OR (is_retiring AND NOT is_admin AND NOT is_marked
        AND (pg_has_role(roles.oid, datdba, 'USAGE') OR roles.oid IN (SELECT relowner FROM tables)))
), owners AS (
    -- Often an admin has made the database, and the application's role the tables.
    SELECT * FROM roles WHERE NOT is_marked AND oid IN (
        SELECT oid FROM named_owners UNION (
            SELECT relowner FROM tables
            WHERE NOT EXISTS (SELECT FROM tables JOIN named_owners o ON o.oid = relowner)
            GROUP BY relowner ORDER BY count(*) DESC, relowner LIMIT 1))
), apps AS (
    -- The roles whose settings and rights the new logins get.
    SELECT * FROM roles WHERE NOT is_admin AND NOT is_marked AND (oid IN (SELECT oid FROM owners)
        OR (is_retiring AND EXISTS (SELECT FROM owners WHERE pg_has_role(roles.oid, owners.oid, 'MEMBER')))
        OR (is_retiring AND EXISTS (SELECT FROM tables WHERE has_table_privilege(roles.oid, tables.oid, 'INSERT'))))
), groups AS (
    -- A host's admin group, or its switch to IAM logins, is nothing that an application relies on.
    -- An old owner is a member of the claims that have adopted its other databases.
    SELECT * FROM roles g WHERE NOT is_admin AND NOT is_marked AND NOT rolcreaterole AND name <> 'rds_iam'
        AND oid IN (SELECT roleid FROM pg_auth_members JOIN apps ON apps.oid = member WHERE NOT apps.rolcreaterole)
        AND NOT EXISTS (SELECT FROM owners WHERE pg_has_role(g.oid, owners.oid, 'MEMBER'))
), settings AS (
    SELECT DISTINCT ON (1) split_part(setting, '=', 1) AS name, substr(setting, strpos(setting, '=') + 1) AS value
    FROM here, apps JOIN pg_db_role_setting ON setrole = apps.oid, unnest(setconfig) setting
    WHERE setdatabase IN (0, here.oid) AND split_part(setting, '=', 1) NOT IN ('role', 'default_transaction_read_only')
    ORDER BY 1, is_retiring DESC, setdatabase DESC, apps.oid
), keepers AS (
    -- Those who are to keep by name what they have as a part of PUBLIC.
    SELECT string_agg(quote_ident(name), ', ' ORDER BY name) AS list, array_agg(name ORDER BY name) AS names
    FROM here, roles WHERE NOT is_admin AND NOT is_marked AND name !~ '^pg_' AND roles.oid NOT IN (SELECT oid FROM owners)
        AND (rolcanlogin OR roles.oid IN (SELECT refobjid FROM pg_shdepend WHERE dbid = here.oid))
), open_to_all(privilege, object) AS (
    SELECT privilege_type, format('DATABASE %I', datname) FROM here, aclexplode(acl) WHERE grantee = 0
    UNION ALL
    SELECT 'CREATE', format('SCHEMA %I', nspname) FROM pg_namespace n
    WHERE nspname !~ '^pg_' AND has_schema_privilege('public', n.oid, 'CREATE')
        AND nspowner IN (SELECT oid FROM owners UNION SELECT 'pg_database_owner'::regrole)
), borrowed AS (
    -- What the application may do with others' objects.
    SELECT DISTINCT privilege_type AS privilege, object, pg_has_role(owner, 'USAGE') OR EXISTS (
        SELECT FROM aclexplode(acl) own WHERE own.privilege_type = held.privilege_type AND own.is_grantable
            AND own.grantee <> 0 AND pg_has_role(own.grantee, 'USAGE')) AS can_pass
    FROM (
        SELECT format('SCHEMA %I', nspname), nspowner, nspacl FROM pg_namespace
        UNION ALL
        SELECT format('%s %s', CASE relkind WHEN 'S' THEN 'SEQUENCE' ELSE 'TABLE' END, oid::regclass), relowner, relacl FROM pg_class
        UNION ALL
        SELECT format('ROUTINE %s', oid::regprocedure), proowner, proacl FROM pg_proc WHERE proacl IS NOT NULL
    ) objects(object, owner, acl), aclexplode(acl) held
    WHERE held.grantee IN (SELECT oid FROM apps)
        AND owner NOT IN (SELECT oid FROM owners UNION SELECT 'pg_database_owner'::regrole)
), policies AS (
    SELECT polname, polrelid::regclass AS relation, relowner,
        (SELECT string_agg(id::regrole::text, ', ') FROM unnest(polroles) id) AS list
    FROM pg_policy JOIN pg_class c ON c.oid = polrelid WHERE polroles && ARRAY(SELECT oid FROM apps)
), defaults AS (
    SELECT defaclrole, defaclacl, defaclnamespace, kind,
        CASE WHEN defaclnamespace <> 0 THEN format(' IN SCHEMA %s', defaclnamespace::regnamespace) END AS place
    FROM pg_default_acl JOIN (VALUES ('r'::"char", 'TABLES'), ('S', 'SEQUENCES'), ('f', 'FUNCTIONS'),
        ('T', 'TYPES'), ('n', 'SCHEMAS'), ('L', 'LARGE OBJECTS')) kinds(stored, kind) ON stored = defaclobjtype
    WHERE defaclrole IN (SELECT oid FROM owners)
), statements(rank, statement) AS (
    SELECT 1, format('GRANT %I TO %I%s', anchor, name, CASE WHEN has_grant_options THEN ' WITH INHERIT TRUE' END)
    FROM given, here, owners WHERE NOT is_admin
    UNION SELECT 1, format('GRANT %I TO %I', name, anchor) FROM given, groups
    UNION SELECT 2, format('GRANT %s ON %s TO %I', privilege, object, anchor) FROM given, borrowed
    UNION SELECT 2, format('ALTER POLICY %I ON %s TO %s, %I', polname, relation, list, anchor) FROM given, policies
    UNION SELECT 3, format('GRANT %s ON %s TO %s', privilege, object, list) FROM open_to_all, keepers WHERE list IS NOT NULL
    UNION SELECT 4, format('REVOKE %s ON %s FROM PUBLIC', privilege, object) FROM open_to_all
    UNION SELECT 5, format('ALTER DEFAULT PRIVILEGES FOR ROLE %I%s GRANT %s ON %s TO %s%s', anchor, place, privilege_type,
        kind, CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END, CASE WHEN is_grantable THEN ' WITH GRANT OPTION' END)
    FROM given, defaults, aclexplode(defaclacl) WHERE grantee <> defaclrole
    UNION SELECT 6, format('ALTER DEFAULT PRIVILEGES FOR ROLE %I REVOKE ALL ON %s FROM PUBLIC', anchor, kind)
    FROM given, defaults WHERE defaclnamespace = 0 AND kind IN ('FUNCTIONS', 'TYPES')
        AND NOT EXISTS (SELECT FROM aclexplode(defaclacl) WHERE grantee = 0)
), lacks(statement) AS (
    SELECT format('GRANT %I TO %I', name, current_user) FROM roles
    WHERE oid IN (SELECT oid FROM owners UNION SELECT relowner FROM policies)
        AND NOT pg_has_role(oid, 'USAGE') AND (NOT is_retiring OR is_admin)
    UNION SELECT format('GRANT %I TO %I WITH ADMIN OPTION', name, current_user) FROM here, roles
    WHERE (is_retiring AND NOT is_admin AND NOT is_marked AND NOT pg_has_role(roles.oid, 'USAGE'))
        OR (((is_retiring AND NOT is_admin AND NOT is_marked) OR roles.oid IN (SELECT oid FROM groups))
            AND has_grant_options AND NOT pg_has_role(roles.oid, 'MEMBER WITH ADMIN OPTION'))
    UNION SELECT format('ALTER ROLE %I INHERIT', name) FROM here, owners WHERE NOT (has_grant_options OR rolinherit OR is_admin)
    UNION SELECT format('GRANT %s ON %s TO %I WITH GRANT OPTION', privilege, object, current_user) FROM borrowed WHERE NOT can_pass
    UNION SELECT format('GRANT SET ON PARAMETER %s TO %I', name, current_user) FROM settings
    WHERE NOT has_parameter_privilege(name, 'SET')
        AND NOT EXISTS (SELECT FROM pg_settings known WHERE lower(known.name) = lower(settings.name) AND context = 'user')
)
SELECT json_build_object(
    'owners', ARRAY(SELECT name FROM owners WHERE NOT is_admin ORDER BY 1),
    'admins', ARRAY(SELECT name FROM owners WHERE is_admin ORDER BY 1),
    'logins', ARRAY(SELECT name FROM roles WHERE rolcanlogin AND NOT is_marked AND (is_retiring OR (NOT is_admin
        AND NOT rolcreaterole AND EXISTS (SELECT FROM owners WHERE pg_has_role(roles.oid, owners.oid, 'MEMBER')))
        OR oid IN (SELECT oid FROM apps)) ORDER BY 1),
    'groups', ARRAY(SELECT name FROM groups ORDER BY 1),
    'settings', (SELECT coalesce(json_object_agg(name, value), '{}') FROM settings),
    'own_schema', (SELECT min(name) FROM apps WHERE name IN (SELECT nspname FROM pg_namespace)),
    'search_path', (SELECT coalesce(min(substr(setting, 13)), '"$user", public')
        FROM here JOIN pg_db_role_setting ON setdatabase = here.oid AND setrole = 0, unnest(setconfig) setting
        WHERE setting LIKE 'search\_path=%'),
    'limit', (SELECT max(rolconnlimit) FROM apps WHERE rolcanlogin HAVING min(rolconnlimit) > 0),
    'keepers', (SELECT coalesce(names, '{}') FROM keepers),
    'future_grantees', ARRAY(SELECT DISTINCT pg_get_userbyid(grantee)::text FROM defaults, aclexplode(defaclacl)
        WHERE grantee NOT IN (0, defaclrole) ORDER BY 1),
    'statements', ARRAY(SELECT statement FROM statements ORDER BY rank, statement),
    'lacks', ARRAY(SELECT statement FROM lacks ORDER BY 1))
