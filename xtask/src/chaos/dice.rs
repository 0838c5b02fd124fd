//! Seeded choices.

use std::{ops::Range, time::Duration};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};

pub(crate) struct Dice(StdRng);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        Self(StdRng::seed_from_u64(seed))
    }

    /// Dice for another activity, whose choices then do not depend on this one's pace.
    pub(crate) fn fork(&mut self) -> Self {
        Self::new(self.0.random())
    }

    pub(crate) fn below(&mut self, limit: usize) -> usize {
        self.0.random_range(0..limit)
    }

    pub(crate) fn flip(&mut self) -> bool {
        self.0.random()
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub(crate) fn millis(&mut self, range: Range<u64>) -> Duration {
        Duration::from_millis(self.0.random_range(range))
    }

    /// Endless shuffles of `cards`, so that none comes twice before all have come once.
    pub(crate) fn deal<T: Copy>(&mut self, cards: &[T]) -> impl Iterator<Item = T> + use<T> {
        let mut dice = self.fork();
        std::iter::repeat(cards.to_vec()).flat_map(move |mut deck| {
            deck.shuffle(&mut dice.0);
            deck
        })
    }
}
