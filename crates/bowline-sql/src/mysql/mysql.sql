-- The rows of the catalog that MySQL has in its own way.
SELECT JSON_OBJECT('kind', 'settings', 'read_only', @@read_only + @@super_read_only,
    'partial_revokes', @@partial_revokes + 0, 'folds_names', @@lower_case_table_names + 0)
UNION ALL
SELECT JSON_OBJECT('kind', 'user', 'name', user, 'metadata', user_attributes->>'$.metadata',
    'locked', account_locked, 'expired', password_expired, 'tls', ssl_type,
    'connection_limit', max_user_connections,
    'passwords', 1 + COALESCE(JSON_CONTAINS_PATH(user_attributes, 'one', '$.additional_password'), 0))
FROM mysql.user WHERE host = '%'
UNION ALL
SELECT JSON_OBJECT('kind', 'role', 'grantee', to_user, 'name', from_user, 'host', from_host)
FROM mysql.role_edges WHERE to_host = '%'
UNION ALL
SELECT JSON_OBJECT('kind', 'open', 'name', user, 'host', host) FROM mysql.user WHERE account_locked = 'N'
UNION ALL
SELECT JSON_OBJECT('kind', 'passwordrule', 'name', variable_name, 'value', variable_value)
FROM performance_schema.global_variables WHERE variable_name LIKE 'validate_password%'
