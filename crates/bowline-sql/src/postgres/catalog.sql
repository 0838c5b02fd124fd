WITH memberships AS (
    SELECT member, array_agg(DISTINCT pg_get_userbyid(roleid)) AS groups
    FROM pg_auth_members GROUP BY member
), entered AS (
    -- A tenant can put any bytes into a setting, on which a function such as substr would fail.
    -- It can also make one as long as it likes, though no role's name has more than 63 bytes.
    SELECT setrole, json_object_agg(coalesce(datname, ''),
        CASE WHEN octet_length(setting) <= length('role=') + 63 THEN setting ELSE '' END) AS roles
    FROM pg_db_role_setting LEFT JOIN pg_database d ON d.oid = setdatabase, unnest(setconfig) setting
    WHERE setting LIKE 'role=%' GROUP BY setrole
), connected AS (
    SELECT DISTINCT usesysid FROM pg_stat_activity WHERE application_name <> 'bowline'
)
SELECT json_build_object(
    'version', split_part(current_setting('server_version'), ' ', 1),
    'major', current_setting('server_version_num')::int / 10000,
    'replica', pg_is_in_recovery(),
    'lacks', (
        SELECT array_remove(ARRAY[
            CASE WHEN NOT (rolsuper OR rolcreatedb) THEN 'CREATEDB' END,
            CASE WHEN NOT (rolsuper OR rolcreaterole) THEN 'CREATEROLE' END,
            CASE WHEN NOT (rolsuper OR rolinherit) THEN 'INHERIT' END], NULL)
        FROM pg_roles WHERE rolname = current_user),
    'roles', (
        SELECT json_object_agg(rolname, json_build_array(description, CASE WHEN description IS NOT NULL
            THEN json_build_object(
                'can_login', rolcanlogin,
                'inherits', rolinherit,
                'connection_limit', rolconnlimit,
                'expires', coalesce(rolvaliduntil < 'infinity', false),
                'powers', array_remove(ARRAY[
                    CASE WHEN rolsuper THEN 'SUPERUSER' END,
                    CASE WHEN rolcreatedb THEN 'CREATEDB' END,
                    CASE WHEN rolcreaterole THEN 'CREATEROLE' END,
                    CASE WHEN rolreplication THEN 'REPLICATION' END,
                    CASE WHEN rolbypassrls THEN 'BYPASSRLS' END], NULL),
                'groups', coalesce(groups, '{}'),
                'enters', coalesce(entered.roles, '{}'),
                'has_admin', pg_has_role(r.oid, 'USAGE'),
                'connected', usesysid IS NOT NULL) END))
        FROM pg_roles r
        LEFT JOIN pg_shdescription ON objoid = r.oid AND classoid = 'pg_authid'::regclass
            AND description LIKE '{"bowline":%'
        LEFT JOIN memberships ON member = r.oid
        LEFT JOIN entered ON setrole = r.oid
        LEFT JOIN connected ON usesysid = r.oid),
    'databases', (
        SELECT json_object_agg(datname, json_build_object(
            'owner', pg_get_userbyid(datdba),
            'is_open', datallowconn,
            'is_template', datistemplate,
            'connection_limit', datconnlimit,
            'grants', (
                SELECT coalesce(json_agg(json_build_array(
                    CASE grantee WHEN 0 THEN '' ELSE pg_get_userbyid(grantee) END, privilege_type)), '[]')
                FROM aclexplode(coalesce(datacl, acldefault('d', datdba))))))
        FROM pg_database))
