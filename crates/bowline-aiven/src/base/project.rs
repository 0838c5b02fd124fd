//! Project.

use std::collections::BTreeMap;

use bowline_runtime::{Halt, Result, text::given};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    api::{Api, Path},
    config,
    connection::Details,
    crd,
    drift::Drift,
    feed::{Get, Pace, lacks, list, text},
    kind::Kind,
    life::{Edits, Run},
    reason,
    resource::{Found, Resource},
    service::ServiceRef,
};

const OPEN_BALANCE: &str =
    "the project has an open balance and no spec.accountId; settle the balance first";

/// An Aiven project, named as the object is, and a Secret with its CA certificate.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Project {
    /// The account that the project belongs to.
    #[schemars(length(max = 32))]
    account_id: Option<String>,
    /// The name and address on invoices.
    #[schemars(length(max = 1000))]
    billing_address: Option<String>,
    /// The currency of invoices.
    #[schemars(extend("enum" = ["AUD", "CAD", "CHF", "DKK", "EUR", "GBP", "NOK", "SEK", "USD"]))]
    billing_currency: Option<String>,
    /// Who gets invoices.
    #[schemars(length(max = 10))]
    billing_emails: Option<Vec<String>>,
    /// More text for invoices, such as a cost centre.
    #[schemars(length(max = 1000))]
    billing_extra_text: Option<String>,
    /// The billing group that a new project joins. Immutable.
    #[schemars(length(equal = 36), transform = crd::immutable)]
    billing_group_id: Option<String>,
    /// The credit card: its id, or its last four digits.
    #[schemars(length(max = 64))]
    card_id: Option<String>,
    /// The default cloud of new services.
    #[schemars(length(max = 256))]
    cloud: Option<String>,
    /// The project whose settings a new project copies. Immutable.
    #[schemars(length(max = 63), transform = crd::immutable)]
    copy_from_project: Option<String>,
    /// The two-letter code of the billing country.
    #[schemars(length(equal = 2))]
    country_code: Option<String>,
    /// All of the project's tags.
    tags: Option<BTreeMap<String, String>>,
    /// Who gets technical notices.
    #[schemars(length(max = 10))]
    technical_emails: Option<Vec<String>>,
}

#[derive(Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct Status {
    /// The credits that are left.
    available_credits: Option<String>,
    /// The billing country.
    country: Option<String>,
    /// The cost that has not been invoiced.
    estimated_balance: Option<String>,
    /// How invoices are paid.
    payment_method: Option<String>,
    /// The VAT number.
    vat_id: Option<String>,
}

/// The fields of the status, each with Aiven's name for it.
const STATUS: [(&str, &str); 5] = [
    ("availableCredits", "available_credits"),
    ("country", "country"),
    ("estimatedBalance", "estimated_balance"),
    ("paymentMethod", "payment_method"),
    ("vatId", "vat_id"),
];

impl Kind for Project {
    type Status = Status;

    const NAME: &str = "Project";
    const PLURAL: &str = "projects";
    const COLUMNS: &[(&str, &str)] = &[];
    const PUBLISHES: bool = true;

    fn identity(&self, name: &str) -> String {
        name.to_owned()
    }

    fn deletion_rule() -> Option<(String, String)> {
        let rule = "oldObject.?spec.?accountId.orValue('') != '' || oldObject.?status.?estimatedBalance.orValue('0.00') == '0.00'";
        Some((rule.to_owned(), OPEN_BALANCE.to_owned()))
    }

    async fn apply(&self, run: &Run<'_>) -> Result<()> {
        let wanted = Wanted { name: run.name().to_owned(), spec: self.in_force(run.edits) };
        for ((field, _), value) in STATUS.into_iter().zip(run.ensure(&wanted).await?) {
            run.report(field, Some(value).filter(|value| !value.is_empty()));
        }
        let Some(target) = run.target()? else { return Ok(()) };
        let details =
            Details::default().set("CA_CERT", &run.ca(run.name()).await?).bare(&["CA_CERT"]);
        run.publish(&target, details, &wanted.feed()).await
    }

    async fn delete(&self, run: &Run<'_>) -> Result<()> {
        let wanted = Wanted { name: run.name().to_owned(), spec: self.clone() };
        let owes = |reply: &Option<Value>| {
            reply.as_ref().is_some_and(|reply| {
                !matches!(text(&reply["project"]["estimated_balance"]), "" | "0.00")
            })
        };
        if given(&self.account_id).is_none() && run.observe(&wanted.feed(), owes).await? {
            return Err(Halt::stalled(reason::PROTECTED, OPEN_BALANCE));
        }
        run.remove(&wanted).await
    }
}

impl Project {
    /// Empty where an edit has cleared a field, and `None` where it is left alone.
    fn in_force(&self, edits: &Edits) -> Self {
        let mut spec = self.clone();
        spec.account_id.take_if(|id| id.is_empty());
        spec.country_code.take_if(|code| code.is_empty());
        let cleared = edits.cleared();
        for (field, text) in [
            ("billingAddress", &mut spec.billing_address),
            ("billingExtraText", &mut spec.billing_extra_text),
        ] {
            text.take_if(|text| text.is_empty() && !cleared.contains(field));
        }
        Self {
            tags: edits.or_emptied("tags", spec.tags),
            billing_emails: edits.or_emptied("billingEmails", spec.billing_emails),
            technical_emails: edits.or_emptied("technicalEmails", spec.technical_emails),
            ..spec
        }
    }
}

#[derive(Clone)]
struct Wanted {
    name: String,
    spec: Project,
}

impl Wanted {
    fn drift(&self, project: &Value) -> Drift {
        let (spec, mut drift) = (&self.spec, Drift::none());
        for (field, key, wanted) in [
            ("accountId", "account_id", &spec.account_id),
            ("billingAddress", "billing_address", &spec.billing_address),
            ("billingCurrency", "billing_currency", &spec.billing_currency),
            ("billingExtraText", "billing_extra_text", &spec.billing_extra_text),
            ("countryCode", "country_code", &spec.country_code),
        ] {
            drift.compare(field, key, wanted, &project[key]);
        }
        drift.compare("cloud", "cloud", given(&spec.cloud), &project["default_cloud"]);
        drift.compare("tags", "tags", &spec.tags, &project["tags"]);
        drift.compare_emails(
            "billingEmails",
            "billing_emails",
            spec.billing_emails.as_deref(),
            &project["billing_emails"],
        );
        drift.compare_emails(
            "technicalEmails",
            "tech_emails",
            spec.technical_emails.as_deref(),
            &project["tech_emails"],
        );
        if let Some(card) = given(&spec.card_id) {
            let shown = &project["card_info"];
            drift.check(
                "cardId",
                &["card_id"],
                is_card(shown, card),
                &card.into(),
                &shown["last4"],
            );
        }
        drift
    }
}

fn is_card(card: &Value, id_or_digits: &str) -> bool {
    card["card_id"] == id_or_digits || card["last4"] == id_or_digits
}

/// `body`, with the id of a card in place of its last digits.
async fn with_card_id(api: &Api, mut body: Value) -> Result<Value> {
    let Some(digits) = body["card_id"].as_str().filter(|card| card.len() == 4) else {
        return Ok(body);
    };
    let cards = api.get(&Path::new("/v1/card")).await?.unwrap_or_default();
    let matching: Vec<&Value> =
        list(&cards, "cards")?.iter().filter(|card| is_card(card, digits)).collect();
    let [card] = matching[..] else {
        let problem = format_args!(
            "{} of the token's cards end in these digits; give the card's id",
            matching.len()
        );
        return Err(Halt::invalid("spec.cardId", problem));
    };
    body["card_id"] = card["card_id"].clone();
    Ok(body)
}

impl Resource for Wanted {
    type Feed = Get;
    /// The values of [`STATUS`].
    type Output = [String; 5];

    fn describe(&self) -> String {
        format!("project {}", self.name)
    }

    fn service(&self) -> Option<&ServiceRef> {
        None
    }

    fn feed(&self) -> Get {
        Get(Path::project(&self.name), Pace::Account)
    }

    fn find(&self, reply: &Option<Value>) -> Result<Found<Self::Output>> {
        let Some(reply) = reply else { return Ok(Found::Absent) };
        let project = reply.get("project").ok_or_else(|| lacks("project"))?;
        Ok(Found::Present(
            STATUS.map(|(_, key)| text(&project[key]).to_owned()),
            self.drift(project),
        ))
    }

    async fn create(&self, api: &Api) -> Result<()> {
        let mut body = self.drift(&Value::Null).body();
        body["project"] = json!(self.name);
        body["billing_group_id"] = json!(given(&self.spec.billing_group_id));
        body["copy_from_project"] = json!(given(&self.spec.copy_from_project));
        api.create(
            &Path::new("/v1/project"),
            &with_card_id(api, config::without_nulls(body)).await?,
        )
        .await
    }

    async fn update(&self, api: &Api, drift: &Drift) -> Result<()> {
        api.put(&Path::project(&self.name), &with_card_id(api, drift.body()).await?).await
    }

    async fn delete(&self, api: &Api) -> Result<()> {
        api.delete(&Path::project(&self.name)).await
    }
}
