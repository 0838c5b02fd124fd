//! The check that a CRD cannot express: who may register a server.

use serde_json::{Value, json};

/// A server sends a Secret's values to the host that it names, and sharing it lends them out.
pub(crate) fn policy() -> Value {
    let share_with = |object: &str| {
        format!("{object}.metadata.?annotations[?'bowline.dev/share-with'].orValue('')")
    };
    let changes_access = format!(
        "oldObject == null || object.spec != oldObject.spec || {} != {}",
        share_with("object"),
        share_with("oldObject")
    );
    json!({
        "failurePolicy": "Fail",
        "matchConstraints": {"resourceRules": [{
            "apiGroups": ["bowline.dev"],
            "apiVersions": ["*"],
            "operations": ["CREATE", "UPDATE"],
            "resources": ["databaseservers"],
        }]},
        "matchConditions": [{"name": "changes-access", "expression": changes_access}],
        "validations": [{
            "expression": "authorizer.group('').resource('secrets').namespace(request.namespace).check('get').allowed()",
            "message": "a DatabaseServer uses the Secrets of its namespace, so only those who may get them can create, change or share one",
            "reason": "Forbidden",
        }],
    })
}
