//! The settings for logins through LDAP and Keycloak.

use std::collections::BTreeMap;

use bowline_runtime::{Result, Secret, text};
use serde_json::{Value, json};

use super::{
    connections::{invalid, optional, switch, word},
    setting_name,
};

/// A search holds the module `ldap`. If the settings loader cannot copy that, it evaluates all text a
/// second time, which undoes the guard against words such as `@int`.
pub(super) const LDAP_IMPORTS: &str = "\
import copyreg, importlib, ldap
from django_auth_ldap.config import *
copyreg.pickle(type(ldap), lambda module: (importlib.import_module, (module.__name__,)))
";

/// These take objects, so they are written as Python. Here and below, `AUTH_LDAP_` is left out.
const EXPRESSIONS: [&str; 5] =
    ["USER_SEARCH", "GROUP_SEARCH", "GROUP_TYPE", "GLOBAL_OPTIONS", "CONNECTION_OPTIONS"];
const SWITCHES: [&str; 9] = [
    "ALWAYS_UPDATE_USER",
    "AUTHORIZE_ALL_USERS",
    "BIND_AS_AUTHENTICATING_USER",
    "FIND_GROUP_PERMS",
    "MIRROR_GROUPS",
    "NO_NEW_USERS",
    "PERMIT_EMPTY_PASSWORD",
    "REFRESH_DN_ON_BIND",
    "START_TLS",
];

/// The settings that are data, and those that are expressions.
pub(super) fn ldap(secret: &Secret) -> Result<(Value, BTreeMap<String, String>)> {
    let mut values = json!({"AUTHENTICATION_BACKENDS": [
        "django_auth_ldap.backend.LDAPBackend",
        "django.contrib.auth.backends.ModelBackend",
        "pulpcore.backends.ObjectRolePermissionBackend",
    ]});
    let mut expressions = BTreeMap::new();
    for key in secret.data().keys() {
        let upper = key.to_ascii_uppercase();
        let Some(short) = upper.strip_prefix("AUTH_LDAP_") else { continue };
        let name = setting_name(key, &secret.to_string())?;
        if EXPRESSIONS.contains(&short) {
            expressions.insert(name, word(secret, key)?.to_owned());
            continue;
        }
        values[name] = match short {
            _ if SWITCHES.contains(&short) => switch(secret, key)?.into(),
            "CACHE_TIMEOUT" => {
                let seconds = word(secret, key)?.parse::<u32>();
                seconds.map_err(|_| invalid(secret, key, "a number of seconds"))?.into()
            }
            "BIND_PASSWORD" => secret.text(key)?.into(),
            _ => text::clean(secret.text(key)?).into(),
        };
    }
    Ok((values, expressions))
}

pub(super) fn sso(secret: &Secret) -> Result<Value> {
    let mut values = json!({});
    for key in [
        "social_auth_keycloak_key",
        "social_auth_keycloak_secret",
        "social_auth_keycloak_public_key",
        "keycloak_host",
        "keycloak_protocol",
        "keycloak_port",
        "keycloak_realm",
    ] {
        values[key.to_ascii_uppercase()] = word(secret, key)?.into();
    }
    for key in [
        "keycloak_admin_role",
        "keycloak_group_token_claim",
        "keycloak_role_token_claim",
        "keycloak_host_loopback",
    ] {
        if let Some(value) = optional(secret, key)? {
            values[key.to_ascii_uppercase()] = value.into();
        }
    }
    Ok(values)
}
