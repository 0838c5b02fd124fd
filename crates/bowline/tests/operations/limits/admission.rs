//! The limits that the API server enforces from the CRDs.

use super::*;

#[tokio::test]
async fn a_list_is_admitted_up_to_its_limit() {
    let world = world().await;
    let check = async |base: &Value, field: &str, limit: usize, fill: &dyn Fn(usize) -> Value| {
        let holding = |count| {
            let mut object = base.clone();
            *field.split('.').fold(&mut object, |object, step| match step.strip_suffix("[0]") {
                Some(list) => &mut object[list][0],
                None => &mut object[step],
            }) = fill(count);
            object
        };
        world.apply(holding(limit)).await;
        let refusal = world.try_apply(holding(limit + 1)).await.unwrap_err();
        let expected = format!("{field}: Too many: {}: must have at most {limit} items", limit + 1);
        assert!(refusal.contains(&expected), "{refusal}");
    };
    let each = |item: fn(String) -> Value| {
        move |count| json!(numbered(count, |number| item(format!("n{number}"))))
    };
    let (names, references) = (each(|name| json!(name)), each(|name| json!({"name": name})));

    let merge = own_kind("SecretMerge", "a", json!({"sources": [{"selector": {}}]}));
    let expressions = each(|key| json!({"key": key, "operator": "Exists"}));
    check(&merge, "spec.target.template", 100, &|count| map(count, "a")).await;
    check(&merge, "spec.sources", 2000, &references).await;
    check(&merge, "spec.sources[0].selector.matchExpressions", 32, &expressions).await;

    let merge = manifest("certmerge.lecentre.net/v1alpha1", "CertMerge", "a", json!({"name": "a"}));
    let selectors = each(|name| json!({"labelselector": {"matchLabels": {"a": name}}}));
    check(&merge, "spec.secretlist", 2000, &references).await;
    check(&merge, "spec.selector", 100, &selectors).await;

    let claim = own_kind("DatabaseClaim", "a", json!({"serverRef": {"name": "none"}}));
    let users = each(|name| json!({"name": name, "access": "ReadOnly"}));
    check(&claim, "spec.users", 16, &users).await;
    check(&claim, "spec.extensions", 50, &names).await;
    check(&claim, "spec.schemas", 100, &names).await;

    let server = json!({"engine": "PostgreSQL", "host": "localhost", "credentialsSecretRef": {"name": "none"}});
    let server = own_kind("DatabaseServer", "a", server);
    let adoptions = each(|name| json!({"database": name, "namespace": "shop"}));
    check(&server, "spec.allowedExtensions", 200, &names).await;
    check(&server, "spec.allowAdoption", 1000, &adoptions).await;
}
