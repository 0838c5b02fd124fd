//! The optional fields, as they are rendered.

use serde_json::{Value, json};

use crate::fixture::{self, PARTS, Site, condition, container, manifest, put_secret, without_pods};

const ODD: &str = "MARKED-a\"b\\c\nX = 1";
const ODD_IN_PYTHON: &str = r#""MARKED-a\"b\\c\nX = 1""#;

async fn assert_settings_have(site: &Site, texts: &[&str]) {
    let settings = site.settings().await;
    for text in texts {
        assert!(settings.contains(text), "{text} is not in {settings}");
    }
}

#[tokio::test]
async fn each_bucket_is_written_as_the_release_takes_it_and_the_api_is_probed_by_its_port() {
    let site = Site::installed("pulp", without_pods(&PARTS, json!({}))).await;
    let world = &site.world;
    assert_settings_have(&site, &[r#""BACKEND": "storages.backends.s3boto3.S3Boto3Storage""#])
        .await;
    let probe = container(&site.object("Deployment", "pulp-api").await)["livenessProbe"].clone();
    assert_eq!((&probe["tcpSocket"]["port"], &probe["httpGet"]), (&json!(24817), &Value::Null));

    site.edit(json!({"image_version": "3.49"})).await;
    let pulp = site.until_revisions([2, 2, 2]).await;
    assert_settings_have(
        &site,
        &["DEFAULT_FILE_STORAGE = ", r#"AWS_STORAGE_BUCKET_NAME = "files""#],
    )
    .await;
    assert!(!site.settings().await.contains("STORAGES") && condition(&pulp, "DataMoved").is_null());

    let azure = json!({"azure-account-name": "shop", "azure-account-key": ODD, "azure-container": "files", "azure-container-path": "", "azure-connection-string": ""});
    put_secret(world, "azure", azure).await;
    site.edit(json!({"image_version": null, "object_storage_s3_secret": null, "object_storage_azure_secret": "azure"})).await;
    site.until_revisions([3, 3, 3]).await;
    assert_settings_have(
        &site,
        &["azure_storage.AzureStorage", &format!(r#""account_key": {ODD_IN_PYTHON}"#)],
    )
    .await;
    world.annotate("Pulp", "pulp", "bowline.dev/accept-move", "1").await;
    world.until_object("Pulp", "pulp", |pulp| condition(pulp, "DataMoved").is_null()).await;
    world.secret("azure").key("azure-account-key", "second").update().await;
    assert!(condition(&site.until_revisions([4, 4, 4]).await, "DataMoved").is_null());
    world.secret("azure").key("azure-container", "other").update().await;
    assert_eq!(condition(&site.until_revisions([5, 5, 5]).await, "DataMoved")["status"], "True");

    put_secret(world, "gcs", json!({"gcs-bucket-name": "files", "gcs-iam-sign-blob": "exit()"}))
        .await;
    site.edit(json!({"object_storage_azure_secret": null, "object_storage_gcs_secret": "gcs"}))
        .await;
    assert_eq!(site.until_message("gcs-iam-sign-blob").await, "InvalidSpec");
    world.secret("gcs").key("gcs-iam-sign-blob", "True\n").update().await;
    site.until_revisions([6, 6, 6]).await;
    assert_settings_have(&site, &["gcloud.GoogleCloudStorage", r#""iam_sign_blob": True"#]).await;
}

#[tokio::test]
async fn each_input_of_an_optional_field_rolls_exactly_its_readers_once() {
    let site = Site::start("pulp,rollout").await;
    let world = &site.world;
    let ldap = json!({"auth_ldap_bind_password": ODD, "auth_ldap_permit_empty_password": "False", "auth_ldap_cache_timeout": "60", "auth_ldap_group_type": "PosixGroupType()", "other": "1"});
    put_secret(world, "ldap", ldap).await;
    let sso = [
        "social_auth_keycloak_key",
        "social_auth_keycloak_secret",
        "social_auth_keycloak_public_key",
        "keycloak_host",
        "keycloak_protocol",
        "keycloak_port",
        "keycloak_realm",
    ];
    put_secret(world, "sso", sso.into_iter().map(|key| (key, ODD)).collect()).await;
    put_secret(world, "tls", json!({"tls.crt": "1", "tls.key": "MARKED-tls-key"})).await;
    put_secret(world, "tokens", json!({"private": "1", "public": "1"})).await;
    for (name, key) in
        [("ldap-ca", "ca.crt"), ("key", "signing_service.gpg"), ("scripts", "apt_script.sh")]
    {
        world.secret(name).key(key, "MARKED-signing").create().await;
    }
    world
        .secret("database")
        .key("POSTGRES_SSLMODE", "verify-full")
        .key("POSTGRES_SSLROOTCERT", "1")
        .update()
        .await;
    world.config_map("cas").key("all.pem", "1").create().await;
    world
        .apply(manifest(json!({
            "ldap": {"config": "ldap", "ca": "ldap-ca"},
            "sso_secret": "sso",
            "signing_secret": "key",
            "signing_scripts": "scripts",
            "mount_trusted_ca": true,
            "mount_trusted_ca_configmap_key": "cas",
            "container_token_secret": "tokens",
            "container_auth_private_key_name": "private",
            "container_auth_public_key_name": "public",
            "enable_debugging": true,
            "ingress_type": "loadbalancer",
            "ingress_tls_secret": "tls",
            "web": {"tls_termination_mechanism": "Passthrough"},
        })))
        .await;
    site.until_revisions([1, 1, 1]).await;
    assert_settings_have(
        &site,
        &[
            &format!("AUTH_LDAP_BIND_PASSWORD = {ODD_IN_PYTHON}\n"),
            &format!("SOCIAL_AUTH_KEYCLOAK_SECRET = {ODD_IN_PYTHON}\n"),
            "AUTH_LDAP_PERMIT_EMPTY_PASSWORD = False\n",
            "AUTH_LDAP_CACHE_TIMEOUT = 60\n",
            "AUTH_LDAP_GROUP_TYPE = PosixGroupType()\n",
            r#""sslrootcert": "/etc/pulp/keys/database-ca.crt""#,
            r#""level": "DEBUG""#,
        ],
    )
    .await;
    let port = &site.object("Service", "pulp-web-svc").await["spec"]["ports"][0];
    assert_eq!([&port["port"], &port["targetPort"]], [443, 8443]);

    site.edit(without_pods(&PARTS, json!({}))).await;
    let signing_jobs = || {
        let writes = site.bowline.api().requests().into_iter().filter(|it| it.is("patch", "jobs"));
        writes.filter(|write| write.name.contains("-signing-")).count()
    };
    let mut expected = [1, 1, 1];
    for (name, key, readers) in [
        ("ldap", "auth_ldap_bind_password", [1, 1, 1]),
        ("ldap", "other", [0, 0, 0]),
        ("ldap-ca", "ca.crt", [1, 1, 0]),
        ("sso", "keycloak_realm", [1, 1, 1]),
        ("key", "signing_service.gpg", [0, 0, 1]),
        ("scripts", "apt_script.sh", [0, 0, 1]),
        ("tls", "tls.crt", [0, 0, 0]),
        ("tokens", "private", [1, 0, 0]),
        ("database", "POSTGRES_SSLROOTCERT", [1, 1, 1]),
    ] {
        world.secret(name).key(key, "second").update().await;
        expected = [0, 1, 2].map(|part| expected[part] + readers[part]);
        site.until_revisions(expected).await;
    }
    world.config_map("cas").key("all.pem", "2").update().await;
    site.until_revisions(expected.map(|revision| revision + 1)).await;

    let web = site.object("Deployment", "pulp-web").await;
    assert_eq!(web["metadata"]["annotations"]["deployment.kubernetes.io/revision"], "2");
    assert_eq!((site.jobs(), signing_jobs()), ([1, 1], 3));
    site.bowline.assert_no_leak(&["MARKED-a\\\"b", "MARKED-tls-key", "MARKED-signing"], &[]).await;
}

#[tokio::test]
async fn telemetry_and_checksums_come_and_go() {
    let site = Site::installed("pulp", without_pods(&PARTS, json!({}))).await;
    let world = &site.world;
    let checksum_job = async || {
        let jobs = world
            .list_labelled("Job", "app.kubernetes.io/component=allowed-content-checksums")
            .await;
        jobs.iter().map(|job| job["metadata"]["name"].clone()).collect::<Vec<_>>()
    };

    site.edit(json!({"telemetry": {"enabled": true}})).await;
    site.until_revisions([2, 1, 1]).await;
    let api = site.object("Deployment", "pulp-api").await;
    let collector = &api["spec"]["template"]["spec"]["containers"][1];
    assert_eq!(collector["volumeMounts"].as_array().unwrap().len(), 1);
    assert!(container(&api)["env"].to_string().contains("PULP_OTEL_ENABLED"));
    assert_eq!(
        site.object("Service", "pulp-otel-collector-svc").await["spec"]["ports"][0]["port"],
        8889
    );

    site.edit(json!({"telemetry": null, "allowed_content_checksums": ["sha256", "md5"]})).await;
    site.until_revisions([3, 2, 2]).await;
    assert_eq!(world.get("Service", "pulp-otel-collector-svc").await, None);
    assert_settings_have(&site, &[r#"ALLOWED_CONTENT_CHECKSUMS = ["sha256", "md5"]"#]).await;
    let first = checksum_job().await;

    site.edit(json!({"allowed_content_checksums": null})).await;
    site.until_revisions([4, 3, 3]).await;
    let second = checksum_job().await;
    assert!(first.len() == 1 && second.len() == 1 && first != second, "{first:?}, {second:?}");
    assert_eq!(site.jobs(), [1, 1]);
}

#[tokio::test]
async fn the_flag_leaves_users_to_any_cluster() {
    let world = crate::support::world("pulp").await;
    fixture::create_secrets(&world).await;
    world.apply(manifest(json!({}))).await;
    let launch = crate::support::Bowline::launch(&world, "pulp").args(["--pulp-user-ids=cluster"]);
    let site =
        Site::with(&world, bowline_testkit::Kubelet::start(&world).await, launch.start().await);

    site.until_revisions([1, 1, 1]).await;
    assert!(!json!(world.list("Pod").await).to_string().contains("runAsUser"));
}
