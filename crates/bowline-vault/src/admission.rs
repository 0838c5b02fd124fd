//! A store sends Secrets and ServiceAccount tokens to the server that it names, so only those who
//! could get them themselves may write one.

use serde_json::{Value, json};

use crate::class::CLASS;

pub(crate) fn own() -> Value {
    policy(&format!("object.spec.?controller.orValue('') == '{CLASS}'"))
}

pub(crate) fn classless() -> Value {
    policy("object.spec.?controller.orValue('') == '' && has(object.spec.provider.vault)")
}

fn policy(served: &str) -> Value {
    // A cluster store has no namespace, which asks for the right in all of them.
    let may = |resource: &str, verb: &str| {
        format!(
            "authorizer.group('').{resource}.namespace(variables.scope).check('{verb}').allowed()"
        )
    };
    let tokens =
        may("resource('serviceaccounts').subresource('token').name(variables.account)", "create");
    let kubernetes = "object.spec.provider.?vault.?auth.?kubernetes";
    json!({
        "failurePolicy": "Fail",
        "matchConstraints": {"resourceRules": [{
            "apiGroups": ["external-secrets.io"],
            "apiVersions": ["*"],
            "operations": ["CREATE", "UPDATE"],
            "resources": ["secretstores", "clustersecretstores"],
        }]},
        "matchConditions": [
            {"name": "served-by-bowline", "expression": served},
            {"name": "spec-changes", "expression": "oldObject == null || oldObject.spec != object.spec"},
        ],
        "variables": [
            {"name": "scope", "expression": "request.?namespace.orValue('')"},
            {"name": "account", "expression": format!("{kubernetes}.?serviceAccountRef.?name.orValue('')")},
        ],
        "validations": [
            {
                "expression": may("resource('secrets')", "get"),
                "message": "a store sends Secrets to its server, so you need the right to get the Secrets of its namespace, or of all for a ClusterSecretStore",
                "reason": "Forbidden",
            },
            {
                "expression": format!(
                    "!{kubernetes}.hasValue() || (variables.account == '' && {kubernetes}.?secretRef.hasValue()) || {tokens}"
                ),
                "message": "this store sends a ServiceAccount's token to its server, so you need the right to create serviceaccounts/token for that account",
                "reason": "Forbidden",
            },
        ],
    })
}
