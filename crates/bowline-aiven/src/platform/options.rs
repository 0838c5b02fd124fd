//! The options of integrations and endpoints, which have a block in the spec for each type.

use bowline_runtime::{Halt, Result};
use serde_json::{Value, json};

use crate::{
    api::{Api, Method, Path},
    config, crd,
    drift::{Drift, Fields},
    feed::text,
    life::Run,
};

const KEY: &str = "user_config";

/// Declares the struct `Blocks`, to be flattened into a spec, from each type and its field.
macro_rules! blocks {
    ($($type_:ident: $field:literal,)*) => {
        #[derive(Clone, serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        struct Blocks {$(
            #[doc = concat!("The options for the type ", stringify!($type_), ". They pass through to Aiven.")]
            #[serde(default, rename = $field)]
            #[schemars(schema_with = "crate::crd::free_form")]
            $type_: serde_json::Value,
        )*}

        const BLOCKS: &[(&str, &str)] = &[$((stringify!($type_), $field)),*];
    };
}

pub(super) use blocks;

/// Lets a spec hold only the block for the type in `type_field`.
pub(super) fn add_rules(spec: &mut Value, type_field: &str, blocks: &[(&str, &str)]) {
    for (type_, field) in blocks {
        let rule = format!("!has(self.{field}) || self.{type_field} == '{type_}'");
        crd::add_rule(spec, &rule, &format!("{field} is for the type {type_}; remove it"));
    }
}

/// The block for one type.
#[derive(Clone)]
pub(super) struct Options {
    field: &'static str,
    pub(super) values: Value,
    asked: Fields,
}

impl Default for Options {
    fn default() -> Self {
        Self { field: "", values: json!({}), asked: Fields::new() }
    }
}

impl Options {
    pub(super) fn choose(
        run: &Run<'_>,
        chosen: &str,
        blocks: &[(&str, &'static str)],
    ) -> Result<Self> {
        let (spec, mut options) = (&run.object.spec, Self::default());
        for (type_, field) in blocks.iter().filter(|(_, field)| spec[field].is_object()) {
            if *type_ != chosen {
                let problem = format_args!("it is for the type {type_}, not {chosen}; remove it");
                return Err(Halt::invalid(format_args!("spec.{field}"), problem));
            }
            let asked = run.edits.asked();
            options =
                Self { field, values: config::with_cleared(field, &spec[field], &asked), asked };
        }
        Ok(options)
    }

    /// How the entry with this `id` differs, and the block to send for options that it redacts.
    pub(super) fn compare(&self, id: &str, shown: &Value) -> (Drift, Option<Value>) {
        let Self { field, values, asked } = self;
        let (mut drift, shown) = (Drift::none(), &shown["user_config"]);
        drift.compare_options(field, &[KEY], values, shown, asked);
        // Most types have required options, so the whole block is sent.
        drift.accompany(&[], &[KEY], config::whole(field, values, shown, asked));
        drift.identify(id);
        (drift, config::unverifiable(field, values, shown, asked))
    }
}

/// Sends a whole block to the integration or endpoint at `path`.
pub(super) async fn send(api: &Api, path: &Path, block: &Value) -> Result<()> {
    match api.call(Method::PUT, path, Some(&json!({KEY: block}))).await {
        Err(error) if !error.says("user config not changed") => Err(error.into()),
        _ => Ok(()),
    }
}

/// Sends what [`Options::compare`] found to its entry in `collection`.
pub(super) async fn repair(api: &Api, collection: Path, drift: &Drift) -> Result<()> {
    let body = drift.body();
    send(api, &collection.join(text(&body["id"])), &body[KEY]).await
}
