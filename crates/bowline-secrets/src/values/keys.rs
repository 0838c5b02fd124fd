//! Names the keys of a `dataFrom` entry: `rewrite`, or else `conversionStrategy`.

use std::collections::BTreeMap;

use bowline_runtime::{Data, Halt, Result, text::given};
use bowline_template::Template;

use super::{
    Deadline, Values,
    json::{Json, MAX_WEIGHT},
    regex,
};
use crate::{
    reason,
    spec::external_secret::{
        ConflictPolicy, Conversion, MergeStrategy, PriorityPolicy, Rewrite, RewriteMerge,
    },
};

/// Bounds a key between two rewrites, each of which could multiply its length.
const MAX_KEY_BYTES: usize = 1024;
const MAX_BYTES_OF_ALL_KEYS: usize = 4 << 20;

pub(crate) fn name(
    mut values: Values,
    rewrites: &[Rewrite],
    conversion: Option<Conversion>,
    deadline: Deadline,
) -> Result<Values> {
    values = rewritten(values, rewrites, deadline)?;
    let conversion = conversion.unwrap_or_default();
    if rewrites.is_empty() {
        values = rename(values, |key| Ok(convert(key, conversion, char::is_alphanumeric)))?;
    }
    values.remove("");
    // A template may use letters of any script.
    let check = |key: &String| match Data::check_key(&key.replace(char::is_alphanumeric, "a")) {
        Ok(()) => Ok(()),
        Err(_) => Data::check_key(key),
    };
    values.keys().try_for_each(check).map_err(|problem| {
        Halt::stalled(reason::BAD_VALUE, problem).hint("A rewrite can change it")
    })?;
    Ok(values)
}

pub(crate) fn rewritten(
    mut values: Values,
    rewrites: &[Rewrite],
    deadline: Deadline,
) -> Result<Values> {
    for (index, step) in rewrites.iter().enumerate() {
        deadline.check()?;
        values = rewrite(values, step, deadline)
            .map_err(|halt| halt.context(format!("rewrite[{index}]")))?;
    }
    Ok(values)
}

pub(crate) fn in_ascii(key: &str, conversion: Conversion) -> String {
    convert(key, conversion, |c| c.is_ascii_alphanumeric())
}

fn convert(key: &str, conversion: Conversion, stays: fn(char) -> bool) -> String {
    let replace = |c: char| match conversion {
        _ if stays(c) || "-._".contains(c) => c.to_string(),
        Conversion::Default => "_".to_owned(),
        Conversion::Unicode => format!("_U{:04x}_", u32::from(c)),
    };
    key.chars().map(replace).collect()
}

/// Undoes [`Conversion::Unicode`].
pub(crate) fn from_unicode(key: &str) -> String {
    let (mut rest, mut plain) = (key, String::new());
    while let Some((before, after)) = rest.split_once("_U") {
        let code = after.get(..4).filter(|code| {
            code.bytes().all(|it| it.is_ascii_hexdigit()) && after[4..].starts_with('_')
        });
        plain += before;
        match code.and_then(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?)) {
            Some(c) => {
                plain.push(c);
                rest = &after[5..];
            }
            None => {
                plain += "_U";
                rest = after;
            }
        }
    }
    plain + rest
}

fn rewrite(values: Values, step: &Rewrite, deadline: Deadline) -> Result<Values> {
    match step {
        Rewrite { merge: Some(how), .. } => merge(values, how),
        Rewrite { regexp: Some(how), .. } => {
            let pattern = regex("regexp.source", &how.source)?;
            check_length(&how.target)?;
            rename(values, |key| {
                deadline.check()?;
                pattern
                    .replace_all(key, &how.target)
                    .map_err(|error| Halt::stalled(reason::TOO_LARGE, error))
            })
        }
        Rewrite { transform: Some(how), .. } => {
            let invalid = |error| Halt::invalid("transform.template", error);
            let template = Template::parse(&how.template).map_err(invalid)?;
            rename(values, |key| {
                deadline.check()?;
                let renamed = template.render(&Values::from([("value".into(), key.into())]));
                Ok(String::from_utf8_lossy(&renamed.map_err(invalid)?).into_owned())
            })
        }
        _ => Err(Halt::stalled(reason::INVALID_SPEC, "give one of regexp, transform and merge")),
    }
}

/// Keys that become empty are dropped in the end, so they do not collide. Nor do equal values.
pub(super) fn rename(values: Values, new_name: impl Fn(&str) -> Result<String>) -> Result<Values> {
    let (mut renamed, mut origins) = (Values::new(), BTreeMap::new());
    let mut bytes = 0;
    for (key, value) in values {
        check_length(&key)?;
        let new = new_name(&key)?;
        check_length(&new)?;
        bytes += new.len();
        if bytes > MAX_BYTES_OF_ALL_KEYS {
            let message = "its keys are more than 4 MiB together; shorten them, or read fewer";
            return Err(Halt::stalled(reason::TOO_LARGE, message));
        }
        let collides = !new.is_empty() && renamed.get(&new) != Some(&value);
        if let Some(other) = origins.insert(new.clone(), key.clone()).filter(|_| collides) {
            return Err(Halt::stalled(
                reason::KEY_CONFLICT,
                format_args!("{other:?} and {key:?} both become {new:?}; rewrite them apart"),
            ));
        }
        renamed.insert(new, value);
    }
    Ok(renamed)
}

fn check_length(key: &str) -> Result<()> {
    if key.len() <= MAX_KEY_BYTES {
        return Ok(());
    }
    let message = format!("a key is longer than {MAX_KEY_BYTES} bytes; shorten it");
    Err(Halt::stalled(reason::TOO_LARGE, message))
}

fn merge(mut values: Values, how: &RewriteMerge) -> Result<Values> {
    let priority = how.priority.as_deref().unwrap_or_default();
    let (mut joined, mut weight) = (BTreeMap::new(), 0);
    for key in values.keys().filter(|key| !priority.contains(key)).chain(priority) {
        let Some(value) = values.get(key) else {
            if how.priority_policy == Some(PriorityPolicy::IgnoreNotFound) {
                continue;
            }
            return Err(Halt::waiting(
                reason::SOURCE_MISSING,
                format_args!(
                    "merge.priority names {key:?}, which was not found; remove it, or set priorityPolicy to IgnoreNotFound"
                ),
            ));
        };
        let members = Json::parse_members(value).map_err(|problem| {
            let message = format!("{key:?} {problem}, so it cannot be merged");
            Halt::stalled(reason::BAD_VALUE, message)
        })?;
        for (name, member) in members {
            if joined.contains_key(&name) && how.conflict_policy != Some(ConflictPolicy::Ignore) {
                return Err(Halt::stalled(
                    reason::KEY_CONFLICT,
                    format_args!(
                        "{name:?} is in {key:?} and in an earlier secret; rename one, or set conflictPolicy to Ignore"
                    ),
                ));
            }
            weight += name.len() + member.weight();
            if weight > MAX_WEIGHT {
                let message = "the merged values take more than 16 MiB of memory; merge fewer";
                return Err(Halt::stalled(reason::TOO_LARGE, message));
            }
            joined.insert(name, member);
        }
    }
    if how.strategy != Some(MergeStrategy::Json) {
        let flat = joined.into_iter().map(|(name, member)| (name, member.text_via_floats().into()));
        return Ok(flat.collect());
    }
    let into = given(&how.into)
        .ok_or_else(|| Halt::invalid("merge.into", "the strategy JSON needs a key to write"))?;
    values.insert(into.to_owned(), Json::Object(joined).with_floats().encode(false).into());
    Ok(values)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    const FOUND: [(&str, &str); 2] = [("app/db", r#"{"a":1,"b":"<"}"#), ("app/mq", r#"{"a":2}"#)];

    fn named(rewrites: Value, conversion: Option<Conversion>) -> Result<Vec<String>> {
        let values = FOUND.iter().map(|(key, value)| ((*key).into(), (*value).into())).collect();
        let rewrites: Vec<Rewrite> = serde_json::from_value(rewrites).unwrap();
        let pair = |(key, value)| format!("{key}={}", String::from_utf8(value).unwrap());
        Ok(name(values, &rewrites, conversion, Deadline::start())?.into_iter().map(pair).collect())
    }

    #[test]
    fn illegal_characters_are_converted_only_without_a_rewrite() {
        assert!(named(json!([]), None).unwrap()[0].starts_with("app_db="));
        assert!(
            named(json!([]), Some(Conversion::Unicode)).unwrap()[0].starts_with("app_U002f_db=")
        );
        let halt = named(json!([{"regexp": {"source": "db", "target": "x"}}]), None).unwrap_err();
        assert!(halt.message().contains(r#""app/mq" cannot be a Secret's key"#), "{halt}");
    }

    #[test]
    fn the_unicode_conversion_can_be_undone() {
        for key in ["a/b é", "_U12_U002f", "_Ué123_"] {
            assert_eq!(from_unicode(&in_ascii(key, Conversion::Unicode)), key);
        }
    }

    #[test]
    fn rewrites_apply_in_order_and_an_empty_key_is_dropped() {
        let rewrites = json!([
            {"regexp": {"source": "app/(.*)", "target": "${1}_x"}},
            {"transform": {"template": r#"{{ if ne .value "db_x" }}{{ .value | upper }}{{ end }}"#}},
        ]);
        assert_eq!(named(rewrites, None).unwrap(), [r#"MQ_X={"a":2}"#]);
    }

    #[test]
    fn merge_follows_its_priority_and_strategy() {
        let last_db = json!({"conflictPolicy": "Ignore", "priority": ["app/db"]});
        assert_eq!(named(json!([{"merge": last_db}]), None).unwrap(), ["a=1", "b=<"]);

        let as_json = json!([
            {"merge": {"conflictPolicy": "Ignore", "strategy": "JSON", "into": "all", "priority": ["no"], "priorityPolicy": "IgnoreNotFound"}},
            {"regexp": {"source": "app/.*", "target": ""}},
        ]);
        assert_eq!(named(as_json, None).unwrap(), [r#"all={"a":2,"b":"<"}"#]);
    }

    #[test]
    fn what_cannot_be_named_is_refused() {
        let double = json!({"regexp": {"source": ".", "target": "$0$0"}});
        for (rewrites, complaint) in [
            (json!([{"regexp": {"source": "/.*", "target": ""}}]), r#"both become "app""#),
            (json!([{"regexp": {"source": "(", "target": ""}}]), "not a regular expression"),
            (json!([{"merge": {}}]), r#""a" is in "app/mq" and in an earlier secret"#),
            (json!([{"merge": {"priority": ["no"], "conflictPolicy": "Ignore"}}]), "not found"),
            (json!([{"merge": {"strategy": "JSON", "conflictPolicy": "Ignore"}}]), "merge.into"),
            (json!(vec![double; 40]), "longer than 1024 bytes"),
        ] {
            let halt = named(rewrites, None).unwrap_err();
            assert!(halt.message().contains(complaint), "{halt}");
        }
    }

    #[test]
    fn rewriting_stops_when_its_time_is_up() {
        let rewrites = serde_json::from_value::<Vec<Rewrite>>(json!([{"merge": {}}])).unwrap();
        let spent = Deadline(std::time::Instant::now() - std::time::Duration::from_millis(1));
        let halt = name(Values::new(), &rewrites, None, spent).err().unwrap();
        assert!(halt.reason() == reason::TOO_LARGE && halt.message().contains("10s"), "{halt}");
    }
}
