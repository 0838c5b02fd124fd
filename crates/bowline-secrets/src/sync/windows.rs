//! `syncWindows`: the times at which a periodic refresh may happen.

use std::time::Duration;

use bowline_runtime::{Halt, Result, text};
use chrono::DateTime;
use croner::{
    Cron,
    parser::{CronParser, Seconds, Year},
};
use jiff::Timestamp;

use crate::spec::external_secret::{SyncWindows, WindowKind};

const MAX_WINDOWS: usize = 100;

/// If a refresh may not happen at `now`, when to ask again.
pub(super) fn closed_until(
    windows: Option<&SyncWindows>,
    now: Timestamp,
) -> Result<Option<Timestamp>> {
    let Some(SyncWindows { kind, windows }) = windows.filter(|all| !all.windows.is_empty()) else {
        return Ok(None);
    };
    if windows.len() > MAX_WINDOWS {
        return Err(Halt::invalid(
            "spec.syncWindows.windows",
            format_args!("give at most {MAX_WINDOWS}"),
        ));
    }
    let (mut next_start, mut next_end) = (Timestamp::MAX, None);
    for (index, window) in windows.iter().enumerate() {
        let field = format!("spec.syncWindows.windows[{index}]");
        let length = text::go_duration(&window.duration)
            .map_err(|problem| Halt::invalid(format_args!("{field}.duration"), problem))?;
        let start = parse(&window.schedule)
            .and_then(|cron| first_start(&cron, now.checked_sub(length).ok()?));
        let start = start.ok_or_else(|| {
            Halt::invalid(format_args!("{field}.schedule"), "write five cron fields in UTC that name a time that comes, such as \"0 22 * * 1-5\", or such as @daily")
        })?;
        if start <= now {
            next_end = next_end.max(start.checked_add(length + Duration::from_secs(1)).ok());
        } else {
            next_start = next_start.min(start);
        }
    }
    Ok(match kind {
        WindowKind::Allow => next_end.is_none().then_some(next_start),
        WindowKind::Deny => next_end,
    })
}

fn parse(schedule: &str) -> Option<Cron> {
    let parser = CronParser::builder()
        .seconds(Seconds::Disallowed)
        .year(Year::Disallowed)
        .sloppy_ranges(true)
        .build();
    parser.parse(&text::clean(schedule).replace("@midnight", "@daily")).ok()
}

fn first_start(cron: &Cron, from: Timestamp) -> Option<Timestamp> {
    let from = DateTime::from_timestamp(from.as_second(), 0)?.naive_utc();
    Timestamp::from_second(cron.find_next_occurrence(&from, true).ok()?.and_utc().timestamp()).ok()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn until(kind: &str, schedule: &str, now: &str) -> Result<Option<String>> {
        let windows = serde_json::from_value(
            json!({"kind": kind, "windows": [{"schedule": schedule, "duration": "2h"}]}),
        );
        let until =
            closed_until(Some(&windows.unwrap()), format!("2031-01-{now}:00Z").parse().unwrap())?;
        Ok(until.map(|time| time.to_string()[8..16].to_owned()))
    }

    #[test]
    fn a_window_opens_or_closes_for_its_duration() {
        // The third is a Friday.
        for (kind, now, expected) in [
            ("allow", "03T22:59", Some("03T23:00")),
            ("allow", "04T00:59", None),
            ("allow", "04T01:01", Some("06T23:00")),
            ("deny", "03T22:59", None),
            ("deny", "03T23:00", Some("04T01:00")),
        ] {
            assert_eq!(
                until(kind, "0 23 * * 1-5", now).unwrap().as_deref(),
                expected,
                "{kind} {now}"
            );
        }
    }

    #[test]
    fn a_schedule_that_names_no_time_is_refused() {
        for schedule in ["", "nightly", "0 0 31 2 *", "* * * * * *"] {
            assert!(
                until("deny", schedule, "03T00:00").unwrap_err().message().contains("[0].schedule"),
                "{schedule}"
            );
        }
    }
}
