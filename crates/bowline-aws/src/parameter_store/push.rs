//! Pushes to Parameter Store.

use std::collections::BTreeMap;

use base64::{Engine, prelude::BASE64_STANDARD};
use bowline_runtime::{Halt, Result, text::given};
use bowline_secrets::{
    Item, Json, Key, MARK, Part, Place, Pushed, Pusher, Store, Stored, Writer, parse,
};
use futures::future::BoxFuture;
use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::{Value, json};

use super::ParameterStore;
use crate::secrets_manager::tag_list;

const FIELD: &str = "metadata.spec";

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Settings {
    secret_type: Option<String>,
    #[serde(rename = "kmsKeyID")]
    kms_key_id: Option<String>,
    tier: Tier,
    encode_as_decoded: bool,
    tags: BTreeMap<String, String>,
    description: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Tier {
    #[serde(rename = "type")]
    name: Option<String>,
    policies: Option<Value>,
}

#[derive(Default, Serialize, Deserialize)]
struct ParameterState {
    value: String,
    /// Without the mark.
    tags: BTreeMap<String, String>,
}

impl ParameterStore {
    async fn tell(&self, action: &str, name: &str, mut body: Value) -> Result<()> {
        body.as_object_mut()
            .into_iter()
            .for_each(|fields| fields.retain(|_, value| !value.is_null()));
        self.ask::<IgnoredAny>(action, name, body).await.map(drop)
    }

    async fn put_value(
        &self,
        name: &str,
        is_new: bool,
        new: &ParameterState,
        settings: &Settings,
    ) -> Result<()> {
        let mut tags = new.tags.clone();
        tags.insert(MARK.0.to_owned(), MARK.1.to_owned());
        // An update that names no type keeps it, so that what is encrypted stays so.
        let type_ = given(&settings.secret_type).or(is_new.then_some("String"));
        let tier = given(&settings.tier.name).filter(|tier| *tier == "Advanced");
        let body = json!({
            "Name": name,
            "Value": new.value,
            "Type": type_,
            "KeyId": given(&settings.kms_key_id).filter(|_| type_ == Some("SecureString")),
            "Description": given(&settings.description),
            "Tier": tier,
            "Policies": tier.and(settings.tier.policies.as_ref()).map(Value::to_string),
            "Overwrite": !is_new,
            "Tags": is_new.then(|| tag_list(&tags)),
        });
        self.tell("PutParameter", name, body).await
    }
}

impl Writer for ParameterStore {
    fn place(&self, key: &str, settings: &Value, _: &Pusher<'_>) -> Result<Place> {
        if parse::<Settings>(settings, FIELD)?.tags.contains_key(MARK.0) {
            return Err(Halt::invalid(
                format_args!("{FIELD}.tags"),
                format_args!("remove {}, which Bowline sets", MARK.0),
            ));
        }
        match self.locate(Key::latest(key))? {
            Key { name, part: Part::Latest } => Ok(Place::new(name)),
            _ => Err(Halt::invalid("remoteKey", "write a parameter's name, without a version")),
        }
    }

    fn inspect<'a>(&'a self, place: &'a Place) -> BoxFuture<'a, Result<Option<Stored>>> {
        Box::pin(async {
            let Some(parameter) = self.parameter(&place.name).await? else { return Ok(None) };
            let Some(mut tags) = self.tags(&place.name).await? else { return Ok(None) };
            let is_marked = tags.remove(MARK.0).as_deref() == Some(MARK.1);
            Ok(Some(Stored {
                is_marked,
                state: Some(Json::of(&ParameterState { value: parameter.value, tags })),
                revision: String::new(),
                identity: parameter.arn,
                doom: None,
            }))
        })
    }

    /// As in External Secrets, a parameter has no properties.
    fn with(&self, state: Option<&Json>, item: &Item) -> Result<Json> {
        let (settings, mut state): (Settings, ParameterState) =
            (parse(&item.settings, FIELD)?, state.map(Json::decode).unwrap_or_default());
        state.value = match &item.value {
            Pushed::Whole(values) if !settings.encode_as_decoded => Json::of(&BTreeMap::from_iter(
                values.iter().map(|(key, value)| (key, BASE64_STANDARD.encode(value))),
            ))
            .encode(false),
            value => value.text()?,
        };
        if !settings.tags.is_empty() {
            state.tags.retain(|key, _| key.starts_with("aws:"));
            state.tags.extend(settings.tags);
        }
        Ok(Json::of(&state))
    }

    fn without(&self, _: &Json, _: &str) -> Result<Option<Json>> {
        Ok(None)
    }

    fn write<'a>(
        &'a self,
        place: &'a Place,
        before: Option<&'a Stored>,
        wanted: &'a Json,
        settings: &'a Value,
    ) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            let (name, settings, new): (_, Settings, ParameterState) =
                (&place.name, parse(settings, FIELD)?, wanted.decode());
            let Some(old) =
                before.and_then(|it| it.state.as_ref()).map(Json::decode::<ParameterState>)
            else {
                return self.put_value(name, true, &new, &settings).await;
            };
            if old.value != new.value {
                self.put_value(name, false, &new, &settings).await?;
            }
            let gone = Vec::from_iter(old.tags.keys().filter(|key| !new.tags.contains_key(*key)));
            if !gone.is_empty() {
                self.tell(
                    "RemoveTagsFromResource",
                    name,
                    json!({"ResourceType": "Parameter", "ResourceId": name, "TagKeys": gone}),
                )
                .await?;
            }
            let mut added = new.tags.clone();
            added.retain(|key, value| old.tags.get(key) != Some(value));
            if added.is_empty() {
                return Ok(());
            }
            self.tell(
                "AddTagsToResource",
                name,
                json!({"ResourceType": "Parameter", "ResourceId": name, "Tags": tag_list(&added)}),
            )
            .await
        })
    }

    fn delete<'a>(
        &'a self,
        place: &'a Place,
        _: &'a Stored,
        _: &'a str,
    ) -> BoxFuture<'a, Result<()>> {
        Box::pin(self.tell("DeleteParameter", &place.name, json!({"Name": place.name})))
    }
}
