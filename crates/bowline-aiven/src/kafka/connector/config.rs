//! A connector's config, with the values that its templates take from Secrets.

use std::{
    collections::BTreeMap,
    sync::Arc,
    time::{Duration, Instant},
};

use bowline_runtime::{Halt, Result, Secret};
use bowline_template::Template;

use crate::{life::Run, reason};

const MAX_SECRETS: usize = 50;
/// Each template is bounded by itself; these two bound thousands of them.
const MAX_BYTES: usize = 4 << 20;
const MAX_RENDER_TIME: Duration = Duration::from_secs(10);

type Options = BTreeMap<String, String>;

/// It holds secret values, and so has no `Debug`.
#[derive(Clone, Default)]
pub(super) struct Config {
    pub(super) options: Options,
    /// What came from Secrets, as it was read and as it was rendered.
    pub(super) hidden: Vec<String>,
    /// The options that take something from a Secret.
    pub(super) secret_keys: Vec<String>,
}

pub(super) enum Rendered {
    Done(Config),
    /// A template asked for the Secret of this name.
    Needs(String),
}

/// Renders each value. Only the Secrets that a template reaches are read, and so watched.
pub(super) async fn render(run: &Run<'_>, options: &Options) -> Result<Config> {
    if !options.values().any(|value| value.contains("{{")) {
        return Ok(Config { options: options.clone(), ..Config::default() });
    }
    let (mut secrets, mut time_left) = (BTreeMap::new(), MAX_RENDER_TIME);
    while secrets.len() <= MAX_SECRETS {
        let (options, known) = (options.clone(), secrets.clone());
        let timed = move || {
            let deadline = Instant::now() + time_left;
            let rendered = render_with(options, &known, deadline)?;
            Ok((rendered, deadline.saturating_duration_since(Instant::now())))
        };
        let rendered;
        (rendered, time_left) = run.cx.compute(timed).await?;
        match rendered {
            Rendered::Done(config) => return Ok(config),
            Rendered::Needs(name) => {
                let secret = run.secret(&name).await?;
                secrets.insert(name, Arc::new(secret));
            }
        }
    }
    let message = format_args!("spec.userConfig reads more than {MAX_SECRETS} Secrets; use fewer");
    Err(Halt::stalled(reason::TOO_LARGE, message))
}

pub(super) fn render_with(
    options: Options,
    secrets: &BTreeMap<String, Arc<Secret>>,
    deadline: Instant,
) -> Result<Rendered> {
    let (mut config, mut bytes) = (Config::default(), 0);
    for (key, text) in options {
        let field = format!("spec.userConfig[{key:?}]");
        let template = Template::parse_with(&text, "fromSecret", 2)
            .map_err(|error| Halt::invalid(&field, error))?;
        let (mut stop, mut read) = (None, Vec::new());
        let output = template.render_with(&BTreeMap::new(), |args| {
            let [name, key] = args else { return Err("it takes a name and a key".to_owned()) };
            stop = Some(match secrets.get(*name).map(|secret| secret.text(key)) {
                Some(Ok(value)) => {
                    read.push(value.to_owned());
                    return Ok(value.into());
                }
                Some(Err(halt)) => Err(halt.context(&field)),
                None => Ok(Rendered::Needs((*name).to_owned())),
            });
            Err(String::new())
        });
        if let Some(stop) = stop {
            return stop;
        }
        let value = String::from_utf8(output.map_err(|error| Halt::invalid(&field, error))?)
            .map_err(|_| Halt::invalid(&field, "the result is not UTF-8 text"))?;
        bytes += value.len() + read.iter().map(String::len).sum::<usize>();
        if bytes > MAX_BYTES || Instant::now() > deadline {
            let message = format_args!(
                "spec.userConfig takes more than {} MiB or {MAX_RENDER_TIME:?} to render; simplify it",
                MAX_BYTES >> 20
            );
            return Err(Halt::stalled(reason::TOO_LARGE, message));
        }
        if !read.is_empty() {
            config.secret_keys.push(key.clone());
            config.hidden.extend(read.into_iter().chain([value.clone()]));
        }
        config.options.insert(key, value);
    }
    Ok(Rendered::Done(config))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rendering_stops_when_its_time_is_up() {
        let options = Options::from([("a".into(), "{{ 1 }}".into())]);
        let past = Instant::now() - Duration::from_millis(1);
        let halt = render_with(options, &BTreeMap::new(), past).err().unwrap();
        assert!(halt.reason() == reason::TOO_LARGE && halt.message().contains("10s"), "{halt}");
    }
}
