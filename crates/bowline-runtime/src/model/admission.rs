//! The admission policy that keeps an operator from doing for someone what they could not do themselves.

use std::sync::Arc;

use serde_json::{Value, json};

use super::custom_kind::CustomKind;

/// Annotations grant consent and hold the operator's records. These only steer the work.
const CHANGES: &str = "variables.specChanges || object.metadata.?annotations.orValue({}).exists(key, \
    key.startsWith('bowline.dev/') && !key.startsWith('bowline.dev/revoke.') && \
    !(key in ['bowline.dev/paused', 'bowline.dev/abandon', 'bowline.dev/rotate', 'bowline.dev/revoke']) && \
    oldObject.metadata.?annotations[?key] != object.metadata.?annotations[?key])";

/// The spec of the policy for these kinds.
pub(crate) fn no_escalation(kinds: &[Arc<CustomKind>]) -> Value {
    let may = |verb: &str, group: &str, plural: &str| {
        format!(
            "authorizer.group('{group}').resource('{plural}').namespace(request.namespace).check('{verb}').allowed()"
        )
    };
    let denial = |right: &str| {
        format!(
            "'Bowline acts on a ' + request.kind.kind + ' with its own rights, so only those who may {right} in namespace ' + request.namespace + ' can write one'"
        )
    };
    let (mut rules, mut creations) = (Vec::new(), Vec::new());
    let (mut harmless, mut otherwise) = (String::new(), String::new());
    for kind in kinds {
        let (spec, access) = (kind.crd().spec, kind.write_access());
        let (group, plural) = (spec.group, spec.names.plural);
        let is_kind = format!(
            "(request.resource.group == '{group}' && request.resource.resource == '{plural}')"
        );
        rules.push(json!({"apiGroups": [group], "apiVersions": ["*"], "operations": ["CREATE", "UPDATE"], "resources": [plural]}));
        if let Some(it) = &access.harmless {
            harmless += &format!("{is_kind} && ({}) || ", it.expression);
            otherwise += &format!("{is_kind} ? {} : ", json!(format!(" {}", it.otherwise)));
        }
        creations.extend(access.creates.iter().map(|it| {
            let expression = format!("!variables.specChanges || !{is_kind} || {}", may("create", &it.group, &it.plural));
            json!({"expression": expression, "messageExpression": denial(&format!("create {}s", it.kind)), "reason": "Forbidden"})
        }));
    }
    let secrets = json!({
        "expression": format!("!variables.changes || {harmless}{}", may("get", "", "secrets")),
        "messageExpression": format!("{} + ({otherwise}'')", denial("get Secrets")),
        "reason": "Forbidden",
    });
    json!({
        "failurePolicy": "Fail",
        "matchConstraints": {"resourceRules": rules},
        "variables": [
            {"name": "spec", "expression": "dyn(object).?spec.orValue({})"},
            {"name": "specChanges", "expression": "oldObject == null || variables.spec != dyn(oldObject).?spec.orValue({})"},
            {"name": "changes", "expression": CHANGES},
        ],
        "validations": Vec::from_iter([secrets].into_iter().chain(creations)),
    })
}
