//! What holds after any order of changes, runs, failures, relists and deletions.

use std::{collections::BTreeSet, sync::Arc, time::Duration};

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::model::{Model, Program, SECRETS, secret};
use crate::tracker::{TrackerStats, queue::Ending};

const READERS: u8 = 4;

#[derive(Clone, Debug)]
enum Step {
    PutSecret(u8, bool, u8),
    DeleteSecret(u8),
    PutReader(u8, Program),
    DeleteReader(u8),
    Relist,
    Deliver,
    Refresh(bool),
    Start,
    Run(usize),
    Fail(usize),
    Pass,
    DropBody(u8),
}

fn change() -> impl Strategy<Value = Step> {
    prop_oneof![
        4 => (0..SECRETS, any::<bool>(), 0..SECRETS).prop_map(|(number, label, value)| Step::PutSecret(number, label, value)),
        1 => (0..SECRETS).prop_map(Step::DeleteSecret),
    ]
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let program = prop_oneof![
        (0..SECRETS).prop_map(Program::Follow),
        any::<bool>().prop_map(Program::Select),
        (0..SECRETS).prop_map(Program::Reset),
    ];
    let step = prop_oneof![
        8 => change(),
        3 => (0..READERS, program).prop_map(|(number, program)| Step::PutReader(number, program)),
        1 => (0..READERS).prop_map(Step::DeleteReader),
        1 => Just(Step::Relist),
        12 => Just(Step::Deliver),
        6 => proptest::bool::weighted(0.8).prop_map(Step::Refresh),
        6 => Just(Step::Start),
        24 => any::<usize>().prop_map(Step::Run),
        1 => any::<usize>().prop_map(Step::Fail),
        1 => Just(Step::Pass),
        2 => (0..SECRETS).prop_map(Step::DropBody),
    ];
    proptest::collection::vec(step, 0..200)
}

fn take(model: &mut Model, step: &Step) {
    let running = model.runs.len();
    match *step {
        Step::PutSecret(number, label, value) => _ = model.put_secret(number, label, value),
        Step::DeleteSecret(number) => model.delete_secret(number),
        Step::PutReader(number, program) => model.put_reader(number, program),
        Step::DeleteReader(number) => model.delete_reader(number),
        Step::Relist => model.relist(),
        Step::Deliver => _ = model.deliver(),
        Step::Refresh(succeeds) => _ = model.refresh(succeeds),
        Step::Start => _ = model.start(),
        Step::Run(index) if running > 0 => model.step(index % running),
        Step::Fail(index) if running > 0 => model.end(index % running, Ending::Failed(None)),
        Step::Run(_) | Step::Fail(_) => {}
        Step::Pass => model.pass(Duration::from_secs(1)),
        Step::DropBody(number) => model.tracker.drop_body(&secret(number)),
    }
}

fn settled_after(steps: &[Step]) -> Model {
    let mut model = Model::new();
    steps.iter().for_each(|step| take(&mut model, step));
    model.settle();
    model
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_reader_has_last_seen_the_current_state(steps in steps()) {
        let model = settled_after(&steps);

        for (number, (_, program)) in &model.programs {
            prop_assert_eq!(model.views.get(number), Some(&model.truth(*program)), "reader {} with {:?}", number, program);
        }
        prop_assert_eq!(model.tracker.stats().busy, 0);
    }

    #[test]
    fn a_change_runs_those_whom_it_concerns_and_nobody_else(steps in steps(), change in change(), missed in any::<bool>()) {
        let mut model = settled_after(&steps);
        for (number, (_, program)) in model.programs.clone() {
            // A writer would make a second change.
            if matches!(program, Program::Reset(_)) {
                model.delete_reader(number);
            }
        }
        model.started.clear();

        take(&mut model, &change);
        if missed {
            model.relist();
        }
        let concerned = model.programs.iter().filter(|(number, (_, program))| model.views[number] != model.truth(*program));
        let concerned: Vec<u8> = concerned.map(|(number, _)| *number).collect();
        while model.deliver() {}
        model.settle();

        prop_assert_eq!(BTreeSet::from_iter(&model.started), BTreeSet::from_iter(&concerned));
    }

    #[test]
    fn only_what_is_read_is_kept_and_nothing_outlives_its_readers(mut steps in steps()) {
        steps.retain(|step| !matches!(step, Step::DropBody(_)));
        let mut model = settled_after(&steps);
        let read: BTreeSet<_> = model.views.values().flatten().filter(|(_, value)| value.is_some()).collect();
        prop_assert_eq!(model.tracker.stats().bodies, read.len());

        (0..READERS).for_each(|number| model.delete_reader(number));
        model.settle();

        prop_assert_eq!(model.tracker.stats(), TrackerStats { objects: model.secrets.len(), ..TrackerStats::default() });
        prop_assert_eq!(Arc::strong_count(&model.poller), 1);
        prop_assert!(model.tracker.writing.is_empty() && model.tracker.cold == [0]);
    }
}
