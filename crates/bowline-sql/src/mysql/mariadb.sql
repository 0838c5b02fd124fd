-- The rows of the catalog that MariaDB has in its own way.
SELECT JSON_OBJECT('kind', 'settings', 'read_only', IF(CONCAT(@@read_only) IN ('0', 'OFF'), 0, 1),
    'partial_revokes', 0, 'folds_names', @@lower_case_table_names + 0)
UNION ALL
SELECT JSON_OBJECT('kind', 'user', 'name', user, 'locked', IF(priv RLIKE '"account_locked": ?true', 'Y', 'N'),
    'expired', password_expired, 'tls', ssl_type, 'connection_limit', GREATEST(max_user_connections, 0),
    'passwords', COALESCE(JSON_LENGTH(priv, '$.auth_or'), 1))
FROM mysql.user JOIN mysql.global_priv USING (user, host) WHERE host = '%'
UNION ALL
SELECT JSON_OBJECT('kind', 'role', 'grantee', user, 'name', role, 'host', '') FROM mysql.roles_mapping WHERE host = '%'
UNION ALL
SELECT JSON_OBJECT('kind', 'open', 'name', user, 'host', host) FROM mysql.global_priv
WHERE priv NOT RLIKE '"(account_locked|is_role)": ?true'
UNION ALL
SELECT JSON_OBJECT('kind', 'passwordrule', 'name', variable_name, 'value', variable_value)
FROM information_schema.global_variables WHERE variable_name LIKE 'simple_password_check%'
