//! The template engine, through its public interface.

mod cases;
mod crypto;
mod errors;
mod extra;
mod fuzz;
mod helm;
mod limits;
mod pem;
mod sprig;

use std::collections::BTreeMap;

use bowline_template::{Error, Template};

type Values = BTreeMap<String, Vec<u8>>;

fn values<V: AsRef<[u8]>>(pairs: &[(&str, V)]) -> Values {
    pairs.iter().map(|(key, value)| ((*key).to_owned(), value.as_ref().to_vec())).collect()
}

fn render(text: &str, values: &Values) -> Result<Vec<u8>, Error> {
    Template::parse(text)?.render(values)
}

#[track_caller]
fn render_volatile(text: &str, values: &Values) -> String {
    let output = Template::parse_volatile(text).and_then(|template| template.render(values));
    String::from_utf8(output.unwrap_or_else(|error| panic!("{text}: {error}"))).unwrap()
}

#[track_caller]
fn assert_fails(text: &str, values: &Values, expected: &str) {
    let start: String = text.chars().take(200).collect();
    match render(text, values) {
        Ok(output) => panic!("{start} gave {} bytes, not {expected:?}", output.len()),
        Err(error) => {
            assert!(error.to_string().contains(expected), "{start} gave {error}, not {expected:?}")
        }
    }
}
