-- Prepares for the CREATE EXTENSION in bowline.statement. Its script runs as a superuser, and would
-- call whatever the tenant in bowline.owner had put into the schemas on its search path.
DO $$
DECLARE
    tenant text := current_setting('bowline.owner');
    extension record;
    open_schema text;
BEGIN
    SELECT v.* INTO STRICT extension FROM pg_available_extensions e
    JOIN pg_available_extension_versions v ON v.name = e.name AND v.version = e.default_version
    WHERE starts_with(current_setting('bowline.statement') || ' ', format('CREATE EXTENSION %I ', e.name));

    IF extension.schema IS NULL AND to_regnamespace('bowline_extensions') IS NULL THEN
        CREATE SCHEMA bowline_extensions;
        GRANT USAGE ON SCHEMA bowline_extensions TO PUBLIC;
        IF NOT EXISTS (
            SELECT FROM pg_db_role_setting JOIN pg_database d ON d.oid = setdatabase, unnest(setconfig) setting
            WHERE datname = current_database() AND setrole = 0 AND setting LIKE 'search\_path=%')
        THEN
            EXECUTE format('ALTER DATABASE %I SET search_path = "$user", public, bowline_extensions', current_database());
        END IF;
    END IF;

    SELECT nspname INTO open_schema FROM pg_namespace n
    WHERE (nspname = coalesce(extension.schema, 'bowline_extensions')
            OR n.oid IN (SELECT extnamespace FROM pg_extension WHERE extname = ANY (extension.requires)))
        AND (pg_has_role(tenant, nspowner, 'MEMBER') OR has_schema_privilege(tenant, n.oid, 'CREATE'));
    IF FOUND THEN
        RAISE insufficient_privilege USING MESSAGE = format(
            'the claim can create objects in schema %I, so it is not safe to install %I', open_schema, extension.name);
    END IF;
END
$$
