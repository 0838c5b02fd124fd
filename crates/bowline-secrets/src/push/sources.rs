//! The Secrets that a PushSecret pushes, with what its template adds.

use std::sync::Arc;

use bowline_runtime::{Cx, Halt, LookupExt, Result, Secret, Selector, text::given};
use kube::ResourceExt;

use crate::{
    Mode, Origin, Values,
    generate::{self, Generated, Loaded, Schedule, kept::Kept},
    reason,
    seam::references::User,
    spec::push_secret::{PushSecret, SecretChoice},
    sync::refresh::{Refresh, SinceLastSync},
    unsupported,
    values::template::{Memo, Shape},
};

pub(super) struct Source {
    /// For messages.
    pub(super) name: String,
    /// The Secret's name, unless the values are generated.
    pub(super) secret: Option<String>,
    pub(super) data: Values,
    /// The Secret's type, and the metadata that the template gives.
    pub(super) origin: Arc<Origin>,
}

pub(super) enum Sources {
    /// Nothing is to be pushed now.
    AtRest,
    Found(Vec<Arc<Source>>),
}

pub(super) async fn read(
    cx: &Cx,
    object: &PushSecret,
    schedule: &Schedule<'_>,
    since: Option<SinceLastSync>,
) -> Result<Sources> {
    let generators = Vec::from_iter(generator(cx, object).await?);
    let shape = Arc::new(Shape::of_push_secret(cx, object).await?);
    let was_pushed = !object.synced().is_empty();
    if schedule.refresh == Refresh::Once
        && since.is_some_and(|it| !it.edited)
        && generators.iter().all(|it| !it.is_perishable())
        && Kept::news(cx, &generators, schedule, was_pushed).await?.is_none()
    {
        return Ok(Sources::AtRest);
    }

    let mut kept =
        Kept::load(cx, shape.is_volatile() || generators.iter().any(Loaded::is_kept)).await?;
    if was_pushed && since.is_some_and(|it| !it.by_us) {
        kept.forget_values();
    }
    let mut generated = Generated::new();
    let unknown = kept
        .generate(
            &generators,
            schedule,
            was_pushed.then_some(!since.is_some_and(SinceLastSync::is_own_edit)),
            &mut generated,
        )
        .await?;
    if !unknown.is_empty() {
        kept.store(cx).await?;
        return kept.refuse_edit_since_found(&object.metadata).map(|()| Sources::AtRest);
    }
    let mut plain = secrets(cx, object).await?;
    for (generator, data) in generators.iter().zip(generated.into_values()) {
        plain.push(Source {
            name: generator.reference.to_string(),
            secret: None,
            data,
            origin: Arc::default(),
        });
    }

    let (earlier, mut memo, mut sources) =
        (Arc::new(kept.earlier(None)), Memo::default(), Vec::new());
    for Source { name, secret, data, origin } in plain {
        let (shape, earlier) = (shape.clone(), earlier.clone());
        let content = cx
            .compute(move || shape.render(&data.into(), &earlier))
            .await
            .map_err(|halt| halt.context(&name))?;
        memo.append(content.memo);
        let type_ = object
            .spec
            .template
            .as_ref()
            .and_then(|it| given(&it.type_))
            .unwrap_or(&origin.type_)
            .to_owned();
        let origin =
            Arc::new(Origin { type_, labels: content.labels, annotations: content.annotations });
        sources.push(Arc::new(Source { name, secret, data: content.data, origin }));
    }
    if !sources.is_empty() {
        kept.remember(memo);
    }
    kept.store(cx).await?;
    Ok(Sources::Found(sources))
}

/// Notes that the generated values have arrived.
pub(super) async fn pushed(cx: &Cx, object: &PushSecret) -> Result<()> {
    Kept::load(cx, object.spec.selector.generator_ref.is_some()).await?.published(cx).await
}

async fn generator<'a>(cx: &'a Cx, object: &'a PushSecret) -> Result<Option<Loaded<'a>>> {
    const FIELD: &str = "spec.selector.generatorRef";
    let Some(reference) = &object.spec.selector.generator_ref else { return Ok(None) };
    let user = User { protects: false, ..object.as_user() };
    let loaded = generate::load(cx, user, reference).await.map_err(|halt| halt.context(FIELD))?;
    if loaded.mode == Mode::Leased {
        let fix = "nobody could tell when it may be revoked. Publish it with an ExternalSecret";
        return Err(unsupported(format_args!("a lease under {FIELD}"), fix));
    }
    Ok(Some(loaded))
}

async fn secrets(cx: &Cx, object: &PushSecret) -> Result<Vec<Source>> {
    let found: Vec<Secret> = match &object.spec.selector.secret {
        None if object.spec.selector.generator_ref.is_some() => Vec::new(),
        Some(SecretChoice { name, .. }) if let Some(name) = given(name) => {
            Vec::from_iter(cx.get(object, name).await?)
        }
        Some(SecretChoice { selector: Some(selector), .. }) => {
            let selector = Selector::try_from(selector)
                .map_err(|halt| halt.context("spec.selector.secret.selector"))?;
            let mut all: Vec<Secret> = cx.list(object, &selector).await?;
            all.retain(|secret| secret.type_() != "bowline.dev/state");
            all
        }
        _ => {
            return Err(Halt::invalid(
                "spec.selector",
                "give secret.name, secret.selector or generatorRef",
            ));
        }
    };
    let source = |secret: Secret| Source {
        name: secret.to_string(),
        secret: Some(secret.name_any()),
        data: secret.data().iter().map(|(key, value)| (key.to_owned(), value.to_vec())).collect(),
        origin: Arc::new(Origin { type_: secret.type_().to_owned(), ..Origin::default() }),
    };
    Ok(found.into_iter().map(source).collect())
}

pub(super) fn missing(cx: &Cx, object: &PushSecret) -> Halt {
    match object.spec.selector.secret.as_ref().and_then(|secret| given(&secret.name)) {
        Some(name) => cx.missing::<Secret>(object, name),
        None => Halt::waiting(
            reason::SOURCE_MISSING,
            "spec.selector matches no Secret; label one, or correct it",
        ),
    }
}

impl Source {
    /// With the labels and annotations of the Secret itself, but for those that are about that one.
    pub(super) async fn whole_origin(&self, cx: &Cx, object: &PushSecret) -> Result<Arc<Origin>> {
        const OWN: [&str; 3] =
            ["bowline.dev/", "kubectl.kubernetes.io/", "reconcile.external-secrets.io/"];
        let Some(name) = &self.secret else { return Ok(self.origin.clone()) };
        let Some(secret) = cx.get_spec::<Secret>(object, name).await? else {
            return Ok(self.origin.clone());
        };
        let [labels, annotations] = [
            (secret.labels(), &self.origin.labels),
            (secret.annotations(), &self.origin.annotations),
        ]
        .map(|(own, added)| {
            let own =
                own.iter().filter(|(key, _)| !OWN.iter().any(|prefix| key.starts_with(prefix)));
            own.chain(added).map(|(key, value)| (key.clone(), value.clone())).collect()
        });
        Ok(Arc::new(Origin { type_: self.origin.type_.clone(), labels, annotations }))
    }
}
