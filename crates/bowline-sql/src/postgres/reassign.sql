-- Gives what the role in bowline.former has in the present database to the role in bowline.owner.
DO $$
DECLARE
    new_owner text := current_setting('bowline.owner');
    old_owner text := current_setting('bowline.former');
    old_id oid := (SELECT oid FROM pg_roles WHERE rolname = old_owner);
    others text[] := ARRAY(
        SELECT format('DATABASE %I', datname) FROM pg_database
        WHERE datdba = old_id AND datname <> current_database()
        UNION ALL
        SELECT format('TABLESPACE %I', spcname) FROM pg_tablespace WHERE spcowner = old_id);
    object text;
BEGIN
    -- An object can only go to a role that may create it in its schema.
    FOR object IN SELECT nspname FROM pg_namespace n
        WHERE nspowner = old_id AND nspname !~ '^pg_' AND nspname <> 'information_schema'
    LOOP
        EXECUTE format('ALTER SCHEMA %I OWNER TO %I', object, new_owner);
    END LOOP;

    IF (SELECT rolsuper FROM pg_roles WHERE oid = old_id) THEN
        -- A superuser also owns the system's objects and the extensions', which stay its own.
        FOR object IN
            SELECT format('%s %s', keyword, (pg_identify_object(catalog, id, 0)).identity) FROM (
                SELECT 'TABLE', tableoid, oid, relnamespace FROM pg_class
                WHERE relowner = old_id AND relkind IN ('r', 'p', 'v', 'm', 'f', 'S')
                UNION ALL
                SELECT 'TYPE', tableoid, oid, typnamespace FROM pg_type WHERE typowner = old_id
                UNION ALL
                SELECT 'ROUTINE', tableoid, oid, pronamespace FROM pg_proc WHERE proowner = old_id
            ) owned(keyword, catalog, id, schema) JOIN pg_namespace n ON n.oid = schema
            WHERE nspname !~ '^pg_' AND nspname <> 'information_schema' AND NOT EXISTS (
                SELECT FROM pg_depend WHERE classid = catalog AND objid = id AND objsubid = 0
                    AND (deptype = 'e' OR (deptype IN ('a', 'i') AND (keyword <> 'TABLE' OR refobjsubid > 0))))
        LOOP
            EXECUTE format('ALTER %s OWNER TO %I', object, new_owner);
        END LOOP;
        RETURN;
    END IF;

    -- This also moves the role's other databases and its tablespaces, so those are given back
    -- before anything commits.
    EXECUTE format('REASSIGN OWNED BY %I TO %I', old_owner, new_owner);
    FOREACH object IN ARRAY others LOOP
        EXECUTE format('ALTER %s OWNER TO %I', object, old_owner);
    END LOOP;
END
$$
