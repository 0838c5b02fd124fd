//! Aiven's side of a fixture: the calls that made it what it was.
//!
//! The simulator makes new ids, passwords and certificates when the calls are repeated. A fixture has
//! `${aiven PATH POINTER}` in the place of each, which says where the API shows it.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use aiven_simulator::{Logged, Simulator};
use serde_json::{Value, json};

use crate::support::fixture::rewrite;
use crate::text;

const OPENING: &str = "${aiven ";
/// A shorter value could stand in a fixture by chance.
const MIN_LENGTH: usize = 12;

/// Returns the calls, and puts placeholders into them and into `objects`.
pub(super) fn capture(aiven: &Simulator, objects: &mut [Value]) -> Vec<Value> {
    let mut requests = aiven.requests();
    requests.retain(|request| request.status.is_some_and(|status| status < 300));
    let call = |it: &Logged| json!({"method": it.method, "path": address(it), "body": it.body});
    let mut calls: Vec<Value> = requests.iter().filter(|it| it.is_write).map(call).collect();

    let reads = requests.iter().filter(|request| request.method == "GET");
    let mut shown = Vec::new();
    for path in reads.map(address).collect::<BTreeSet<_>>() {
        collect(&aiven.get(&path).unwrap_or_default(), format!("{path} "), &mut shown);
    }
    let specs: String = objects.iter().map(|object| object["spec"].to_string()).collect();
    let sent = json!(calls).to_string();
    shown.retain(|(value, place)| {
        let key = place.rsplit(['/', '_']).next().unwrap();
        let is_secret = ["password", "certificate", "cert", "key"].contains(&key);
        let is_generated = key.ends_with("id") || (is_secret && !sent.contains(value));
        // A fixture's own times are moved when it is restored, and Aiven's are not.
        let is_mapped = is_generated || place.ends_with("/validated_at");
        is_mapped && value.len() >= MIN_LENGTH && !specs.contains(value)
    });
    // A path with an id in it leads nowhere once the id is another.
    let values: Vec<String> = shown.iter().map(|(value, _)| value.clone()).collect();
    shown.retain(|(_, place)| !values.iter().any(|value| place.contains(value)));
    // Of the rest the last wins. A key that a call has set, such as `parent_id`, shows a value too late.
    let was_set =
        |place: &str| sent.contains(&format!("\"{}\"", place.rsplit('/').next().unwrap()));
    shown.sort_by_key(|(_, place)| Reverse((was_set(place), place.len())));
    let places: BTreeMap<_, _> = shown.into_iter().collect();

    for document in calls.iter_mut().chain(objects) {
        rewrite(document, &|text| {
            places.iter().fold(text.to_owned(), |text, (value, place)| {
                text.replace(value, &format!("{OPENING}{place}}}"))
            })
        });
    }
    calls
}

fn address(request: &Logged) -> String {
    let query: Vec<_> = request.query.iter().map(|(key, value)| format!("{key}={value}")).collect();
    format!("{}?{}", request.path, query.join("&")).trim_end_matches('?').to_owned()
}

/// Adds each text in a reply, with its JSON pointer after `place`.
fn collect(reply: &Value, place: String, found: &mut Vec<(String, String)>) {
    match reply {
        Value::String(text) => found.push((text.clone(), place)),
        Value::Array(items) => {
            for (index, item) in items.iter().enumerate() {
                collect(item, format!("{place}/{index}"), found);
            }
        }
        Value::Object(fields) => {
            for (key, value) in fields {
                collect(value, format!("{place}/{key}"), found);
            }
        }
        _ => {}
    }
}

/// Repeats the calls, and fills the placeholders in `objects`.
pub(super) fn restore(aiven: &Simulator, calls: Vec<Value>, objects: &mut [Value]) {
    // As the simulator answered when the first format was captured.
    aiven.configure(|settings| settings.null_uris_when_off = true);
    let fill = |template: &str| {
        let mut parts = template.split(OPENING);
        let mut filled = parts.next().unwrap().to_owned();
        for (place, rest) in parts.map(|part| part.split_once('}').unwrap()) {
            let (path, pointer) = place.split_once(' ').unwrap();
            let reply = aiven.must("GET", path, Value::Null);
            filled += text(reply.pointer(pointer).unwrap_or_else(|| panic!("no {place}")));
            filled += rest;
        }
        filled
    };
    for mut call in calls {
        rewrite(&mut call, &fill);
        aiven.must(text(&call["method"]), text(&call["path"]), call["body"].clone());
    }
    objects.iter_mut().for_each(|object| rewrite(object, &fill));
}
