-- The rows of the catalog that MySQL and MariaDB have alike.
SELECT JSON_OBJECT('kind', 'database', 'name', schema_name) FROM information_schema.schemata
UNION ALL
SELECT JSON_OBJECT('kind', 'grant', 'grantee', grantee, 'privileges',
    CONCAT(GROUP_CONCAT(privilege_type), IF(MAX(is_grantable) = 'YES', ',GRANT', '')))
FROM information_schema.user_privileges
WHERE privilege_type <> 'USAGE' OR is_grantable = 'YES' GROUP BY grantee
UNION ALL
SELECT JSON_OBJECT('kind', 'grant', 'grantee', grantee, 'database', MIN(table_schema), 'privileges',
    CONCAT(GROUP_CONCAT(privilege_type), IF(MAX(is_grantable) = 'YES', ',GRANT', '')))
FROM information_schema.schema_privileges GROUP BY grantee, CAST(table_schema AS BINARY)
UNION ALL
SELECT JSON_OBJECT('kind', 'grant', 'grantee', CONCAT('''', user, '''@''%'''), 'database', db,
    'object', JSON_ARRAY('TABLE', table_name), 'privileges', CONCAT_WS(',', table_priv, column_priv))
FROM mysql.tables_priv WHERE host = '%'
UNION ALL
SELECT JSON_OBJECT('kind', 'grant', 'grantee', CONCAT('''', user, '''@''%'''), 'database', db,
    'object', JSON_ARRAY(routine_type, routine_name), 'privileges', proc_priv)
FROM mysql.procs_priv WHERE host = '%'
UNION ALL
SELECT JSON_OBJECT('kind', 'connected', 'name', user) FROM information_schema.processlist GROUP BY user
