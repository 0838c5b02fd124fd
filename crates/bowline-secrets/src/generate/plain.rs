//! The generators `UUID` and `Fake`.

use std::collections::BTreeMap;

use bowline_runtime::Result;
use futures::future::BoxFuture;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use crate::{Description, Generator, Made, Mode, Named, Request, Values, parse, schema};

pub(crate) struct Uuid;

/// Makes a random UUID, under the key uuid.
#[derive(Deserialize, JsonSchema)]
struct UuidSettings {}

impl Named for Uuid {
    const KIND: &str = "UUID";
    const PLURAL: &str = "uuids";
}

impl Generator for Uuid {
    fn describe(&self) -> Description {
        Description::new("uuidSpec", schema::<UuidSettings>)
    }

    fn mode(&self, settings: &Value, field: &str) -> Result<Mode> {
        parse(settings, field).map(|UuidSettings {}| Mode::Random)
    }

    fn make<'a>(&'a self, _: &'a Request<'a>) -> BoxFuture<'a, Result<Made>> {
        let uuid = uuid::Builder::from_random_bytes(rand::random()).into_uuid();
        Box::pin(
            async move { Ok(Values::from([("uuid".to_owned(), uuid.to_string().into())]).into()) },
        )
    }
}

pub(crate) struct Fake;

/// Gives the values that are written in it, for tests.
#[derive(Deserialize, JsonSchema)]
struct FakeSettings {
    /// The class.
    #[serde(rename = "controller")]
    _class: Option<String>,
    /// The keys and their values.
    data: Option<BTreeMap<String, String>>,
}

impl Named for Fake {
    const KIND: &str = "Fake";
    const PLURAL: &str = "fakes";
}

impl Generator for Fake {
    fn describe(&self) -> Description {
        Description::new("fakeSpec", schema::<FakeSettings>)
    }

    fn has_class(&self) -> bool {
        true
    }

    fn mode(&self, settings: &Value, field: &str) -> Result<Mode> {
        parse::<FakeSettings>(settings, field).map(|_| Mode::Fixed)
    }

    fn make<'a>(&'a self, request: &'a Request<'a>) -> BoxFuture<'a, Result<Made>> {
        Box::pin(async {
            let FakeSettings { data, .. } = parse(request.settings, request.refs.field())?;
            Ok(Values::from_iter(
                data.into_iter().flatten().map(|(key, value)| (key, value.into())),
            )
            .into())
        })
    }
}
