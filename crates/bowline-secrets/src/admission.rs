//! A store or a generator sends Secrets and ServiceAccount tokens to the server that it names, so
//! only those who could get them themselves may write one. And no deletion may take what it was to keep.

use std::sync::Arc;

use bowline_runtime::{Module, marks};
use serde_json::{Value, json};

use crate::{
    Description, Kit,
    class::{CLASS, UPSTREAM_CLASS},
    spec::raw::GENERATORS,
};

const GROUP: &str = "external-secrets.io";
const STORE_CLASS: &str = "dyn(object).?spec.?controller";

pub(crate) fn add_policies(module: Module, kit: &Arc<Kit>) -> Module {
    let add = |module: Module, name: &str, policy: fn(&Kit) -> Value| {
        let kit = kit.clone();
        module.admission(format!("bowline-{}-{name}", kit.name), move || policy(&kit))
    };
    let mut module = add(module, "stores", |kit| stores(kit, &is_ours(STORE_CLASS)));
    module = add(module, "generators", |kit| generators(kit, is_ours));
    module = add(module, "cascade-orphan", |_| cascade_orphan());
    if kit.classless.is_some() {
        module = add(module, "classless-stores", |kit| {
            let key = kit.classless.unwrap_or_default();
            stores(
                kit,
                &format!("{STORE_CLASS}.orValue('') == '' && has(object.spec.provider.{key})"),
            )
        });
    }
    if kit.replaces {
        module = add(module, "replaced-stores", |kit| stores(kit, &is_upstreams(STORE_CLASS)));
        module = add(module, "replaced-generators", |kit| generators(kit, is_upstreams));
        module = add(module, "fan-out", |_| {
            let message =
                "it acts in every namespace, so you need the right to get the Secrets of all";
            policy(
                GROUP,
                &["clusterexternalsecrets", "clusterpushsecrets"],
                "true",
                vec![may_get_secrets(message)],
            )
        });
    }
    module
}

/// A PushSecret has no child that would show the request to a Bowline that was down meanwhile.
fn cascade_orphan() -> Value {
    let rule = json!({"apiGroups": [GROUP], "apiVersions": ["*"], "operations": ["DELETE"], "resources": ["pushsecrets"]});
    let served =
        format!("'{}' in oldObject.metadata.?finalizers.orValue([])", marks::CLEANUP_FINALIZER);
    json!({
        "failurePolicy": "Fail",
        "matchConstraints": {"resourceRules": [rule]},
        "matchConditions": [{"name": "served-by-bowline", "expression": served}],
        "validations": [{
            "expression": "request.?options.?propagationPolicy.orValue('') != 'Orphan' || dyn(oldObject).?spec.?deletionPolicy.orValue('') != 'Delete'",
            "message": "--cascade=orphan cannot be relied on for a PushSecret; to keep what it has pushed, set spec.deletionPolicy to None first",
            "reason": "Forbidden",
        }],
    })
}

fn is_ours(class: &str) -> String {
    format!("{class}.orValue('') == '{CLASS}'")
}

fn is_upstreams(class: &str) -> String {
    format!("{class}.orValue('') in ['', '{UPSTREAM_CLASS}']")
}

fn stores(kit: &Kit, served: &str) -> Value {
    let mut checks = vec![may_get_secrets(
        "a store sends Secrets to its server, so you need the right to get the Secrets of its namespace, or of all for a ClusterSecretStore",
    )];
    for provider in kit.providers.iter().map(|it| it.describe()) {
        checks.extend(may_request_tokens(
            &provider,
            &format!("dyn(object).?spec.?provider.?{}", provider.key),
            "true",
        ));
    }
    policy(GROUP, &["secretstores", "clustersecretstores"], served, checks)
}

fn generators(kit: &Kit, is_served: fn(&str) -> String) -> Value {
    let mut checks = vec![may_get_secrets(
        "this generator sends Secrets to its server, so you need the right to get the Secrets of its namespace, or of all for a ClusterGenerator",
    )];
    let (mut plurals, mut served) = (vec!["clustergenerators"], Vec::new());
    for kind in kit.generators.iter().filter(|kind| kind.logs_in()) {
        let about = kind.generator.describe();
        let embedded = format!("dyn(object).?spec.?generator.?{}", about.key);
        for (name, spec) in [(kind.name, "dyn(object).?spec"), ("ClusterGenerator", &embedded)] {
            let applies = format!("request.kind.kind == '{name}'");
            let class = is_served(&format!("{spec}.?controller"));
            served.push(format!("({applies} && {spec}.hasValue() && {class})"));
            checks.extend(may_request_tokens(&about, spec, &applies));
        }
        plurals.push(kind.plural);
    }
    served.push("false".to_owned());
    policy(GENERATORS, &plurals, &served.join(" || "), checks)
}

/// A cluster-scoped object has no namespace, which asks for the right in all of them.
fn may(resource: &str, verb: &str) -> String {
    format!(
        "authorizer.group('').{resource}.namespace(request.?namespace.orValue('')).check('{verb}').allowed()"
    )
}

fn may_get_secrets(message: &str) -> Value {
    json!({"expression": may("resource('secrets')", "get"), "message": message, "reason": "Forbidden"})
}

/// `spec` is an optional in CEL.
fn may_request_tokens(about: &Description, spec: &str, applies: &str) -> Vec<Value> {
    let check = |sends: String, account: String| {
        let tokens = may(
            &format!("resource('serviceaccounts').subresource('token').name({account})"),
            "create",
        );
        json!({
            "expression": format!("!({applies} && {sends}) || {tokens}"),
            "message": "this sends a ServiceAccount's token to its server, so you need the right to create serviceaccounts/token for that account",
            "reason": "Forbidden",
        })
    };
    let named = about.accounts.iter().map(|path| {
        let account = format!("{spec}.?{}", path.replace('.', ".?"));
        check(format!("{account}.hasValue()"), format!("{account}.?name.orValue('')"))
    });
    let own = about
        .own_identity
        .map(|test| check(format!("({})", test.replace('$', spec)), "''".to_owned()));
    named.chain(own).collect()
}

fn policy(group: &str, plurals: &[&str], served: &str, checks: Vec<Value>) -> Value {
    json!({
        "failurePolicy": "Fail",
        "matchConstraints": {"resourceRules": [{
            "apiGroups": [group],
            "apiVersions": ["*"],
            "operations": ["CREATE", "UPDATE"],
            "resources": plurals,
        }]},
        "matchConditions": [
            {"name": "served-by-bowline", "expression": served},
            {"name": "spec-changes", "expression": "oldObject == null || dyn(oldObject).?spec != dyn(object).?spec"},
        ],
        "validations": checks,
    })
}
