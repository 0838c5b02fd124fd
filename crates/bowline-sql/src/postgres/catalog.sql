WITH marks AS (
    SELECT objoid, description FROM pg_shdescription
    WHERE classoid = 'pg_authid'::regclass AND description LIKE '{"bowline":%'
), belongings AS (
    -- The admin is a member of every role, and what it owns is its own.
    SELECT member, array_agg(datname) FILTER (WHERE NOT is_default) AS owns_in,
        array_agg(datname) FILTER (WHERE is_default) AS has_defaults_in
    FROM (SELECT DISTINCT member FROM pg_auth_members JOIN marks ON objoid = roleid
        WHERE pg_get_userbyid(member) NOT IN (current_user, session_user)) members,
    LATERAL (SELECT DISTINCT dbid, classid = 'pg_default_acl'::regclass AS is_default FROM pg_shdepend
        WHERE refclassid = 'pg_authid'::regclass AND refobjid = member AND deptype = 'o'
            AND classid <> 'pg_user_mapping'::regclass) owned
    JOIN pg_database d ON d.oid = dbid GROUP BY member
), memberships AS (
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
    'settings', json_build_object(
        'admin', session_user,
        'loses_role', current_setting('server_version_num')::int
            <@ ANY (ARRAY['[150000,150009]', '[160000,160005]', '[170000,170001]']::int4range[])),
    'lacks', (
        SELECT array_remove(ARRAY[
            CASE WHEN NOT (rolsuper OR rolcreatedb) THEN 'CREATEDB' END,
            CASE WHEN NOT (rolsuper OR rolcreaterole) THEN 'CREATEROLE' END,
            CASE WHEN NOT (rolsuper OR rolinherit) THEN 'INHERIT' END], NULL)
        FROM pg_roles WHERE rolname = current_user),
    'roles', (
        SELECT json_object_agg(rolname, json_build_array(description, json_build_object(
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
                'owns_in', coalesce(owns_in, '{}'),
                'has_defaults_in', coalesce(has_defaults_in, '{}'),
                'connected', usesysid IS NOT NULL)))
        FROM pg_roles r
        LEFT JOIN marks ON objoid = r.oid
        LEFT JOIN memberships ON memberships.member = r.oid AND description IS NOT NULL
        LEFT JOIN belongings ON belongings.member = r.oid
        LEFT JOIN entered ON setrole = r.oid AND description IS NOT NULL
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
