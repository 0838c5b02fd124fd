//! Who runs when, on a clock that the test moves.

use std::time::Duration;

use super::model::{Model, Program};
use crate::tracker::{
    RunResult,
    queue::{Cause, Ending},
};

/// Reader 0 has read Secret 0, which names Secret 1.
fn one_reader() -> Model {
    let mut model = Model::new();
    model.put_secret(0, false, 1);
    model.put_secret(1, false, 1);
    model.put_reader(0, Program::Follow(0));
    model.settle();
    model.started.clear();
    model
}

fn change(model: &mut Model, number: u8, value: u8) {
    model.put_secret(number, false, value);
    while model.deliver() | model.refresh(true) {}
}

fn until_next_run(model: &mut Model) -> Duration {
    let wait = model.tracker.next_timer().map_or(Duration::ZERO, |at| at - model.tracker.now);
    model.pass(wait);
    wait
}

#[test]
fn a_wake_up_during_a_run_causes_one_more_run() {
    let mut model = one_reader();
    change(&mut model, 1, 2);
    model.start();
    (0..3).for_each(|_| model.step(0));

    change(&mut model, 1, 3);
    change(&mut model, 1, 0);
    model.settle();

    assert_eq!(model.started, [0, 0]);
}

#[test]
fn the_echo_of_a_write_runs_nobody_even_if_it_overtakes_the_reply() {
    let mut model = one_reader();
    model.put_reader(0, Program::Reset(1));
    model.start();
    (0..2).for_each(|_| model.step(0));
    assert_eq!(model.secrets[&1].value, 0, "the write has been carried out");

    assert!(model.deliver());
    assert!(!model.refresh(true), "the reply brings the body, so it is not fetched");
    model.settle();

    assert_eq!(model.started, [0]);
}

#[test]
fn backoff_grows_and_a_change_to_what_an_earlier_run_read_ends_it() {
    let mut model = one_reader();
    change(&mut model, 1, 2);
    let waits: Vec<Duration> = (0..12)
        .map(|_| {
            let wait = until_next_run(&mut model);
            assert!(model.start());
            model.end(0, Ending::Failed(None));
            wait
        })
        .collect();
    assert!(waits[1..10].windows(2).all(|pair| pair[1] > pair[0]), "{waits:?}");
    assert!(waits[11] <= Duration::from_mins(2));
    assert!(!model.start());

    change(&mut model, 0, 3);

    assert!(model.start(), "the failed runs read nothing, so this edge is from before them");
    model.end(0, Ending::Failed(None));
    assert_eq!(until_next_run(&mut model), waits[1]);
}

#[test]
fn a_settled_run_drops_the_edges_that_it_did_not_use() {
    let mut model = one_reader();
    change(&mut model, 0, 2);
    model.settle();
    model.started.clear();

    change(&mut model, 1, 3);

    assert!(!model.start());
}

#[test]
fn an_edit_goes_ahead_of_changes_and_those_ahead_of_polls() {
    let mut model = one_reader();
    for number in 1..=2 {
        model.put_reader(number, Program::Follow(3));
    }
    let jobs = [model.tracker.start(|_| true).unwrap(), model.tracker.start(|_| true).unwrap()];
    for job in &jobs {
        model
            .tracker
            .finish(job, &RunResult { ending: Ending::Settled, wake_at: None, wrote: false });
    }

    jobs.iter().for_each(|job| model.tracker.wake(job.reader, Cause::Poll));
    change(&mut model, 1, 2);
    model.put_reader(3, Program::Follow(3));
    while model.start() {}

    assert_eq!(model.started, [3, 0, 1, 2]);
}

#[test]
fn a_burst_is_served_at_once_and_then_in_ever_larger_batches() {
    let mut model = one_reader();
    let mut write_and_wait = |pause: Duration| {
        model.pass(pause);
        let value = model.secrets[&1].value + 1;
        change(&mut model, 1, value);
        let wait = until_next_run(&mut model);
        let job = model.tracker.start(|_| true).unwrap();
        model
            .tracker
            .finish(&job, &RunResult { ending: Ending::Deferred, wake_at: None, wrote: true });
        wait.as_millis()
    };

    let waits: Vec<u128> = (0..9).map(|_| write_and_wait(Duration::from_millis(5))).collect();

    assert_eq!(waits, [0, 0, 25, 50, 100, 200, 400, 500, 500]);
    assert_eq!(write_and_wait(Duration::from_secs(1)), 0);
}
