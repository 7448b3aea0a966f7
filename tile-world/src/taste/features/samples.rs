//! The latest things that the player was offered, as sets of bits, so that counting those with any features is quick.

use std::ops::{Add, BitAnd, BitOr, Sub};

use crate::taste::{Cue, OwnCue, Rate, Reception};

/// The receptions that are kept. Finding a taste for three things at once takes about half as many.
pub(super) const MAX_SAMPLES: usize = 256;

/// Some of the samples. Bit 0 is the latest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct SampleSet([u128; 2]);

impl SampleSet {
    pub fn latest(count: usize) -> Self {
        let low_bits = |count: usize| if count >= 128 { u128::MAX } else { (1 << count) - 1 };
        Self([low_bits(count), low_bits(count.saturating_sub(128))])
    }

    /// Adds a sample, which may be a member. The oldest drops out.
    pub fn push(&mut self, is_member: bool) {
        let [low, high] = self.0;
        self.0 = [low << 1 | u128::from(is_member), high << 1 | low >> 127];
    }

    pub fn contains(self, age: usize) -> bool {
        self.0[age / 128] >> (age % 128) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn len(self) -> u32 {
        self.0[0].count_ones() + self.0[1].count_ones()
    }
}

impl BitAnd for SampleSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl BitOr for SampleSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl Sub for SampleSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }
}

/// One way in which a taste may show.
#[derive(Clone, Copy, Debug)]
pub(super) struct Measure {
    pub cue: Cue,
    /// The level that the cue must pass.
    usual: u8,
}

impl Measure {
    const fn new(cue: Cue) -> Self {
        Self { cue, usual: 0 }
    }
}

/// Mining is not among them, since how much gets mined depends on the rock and the light as much as on the player.
pub(super) const MEASURES: [Measure; 12] = [
    Measure::new(Cue::Lingered),
    // For a player who lingers everywhere, and longer in what they like.
    Measure { usual: 5, ..Measure::new(Cue::Lingered) },
    Measure::new(Cue::TurnedAway),
    Measure::new(Cue::Sought),
    Measure::new(Cue::Own(OwnCue::ALL[0])),
    Measure::new(Cue::Own(OwnCue::ALL[1])),
    Measure::new(Cue::Own(OwnCue::ALL[2])),
    Measure::new(Cue::Own(OwnCue::ALL[3])),
    Measure::new(Cue::Own(OwnCue::ALL[4])),
    Measure::new(Cue::Own(OwnCue::ALL[5])),
    Measure::new(Cue::Own(OwnCue::ALL[6])),
    Measure::new(Cue::Own(OwnCue::ALL[7])),
];

/// The indices of two of them.
pub(super) const LINGERING: usize = 0;
pub(super) const TURNING_AWAY: usize = 2;

/// The samples that went well by one measure, and those that went badly. The rest gave no chance to show it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Outcomes {
    pub good: SampleSet,
    pub bad: SampleSet,
}

impl Outcomes {
    pub fn push(&mut self, measure: Measure, reception: Reception) {
        let Measure { cue, usual } = measure;
        let is_good = match cue.shown(reception, usual) {
            Some(is_shown) => Some(is_shown == cue.is_for()),
            // A refusal goes against a liking too, unless the player was roaming about another region. They turn back
            // at its borders, and so seem to refuse its neighbours, liked or not.
            None if cue.is_for() && reception.is_turned_away() && !reception.is_roaming => Some(false),
            None => None,
        };
        self.good.push(is_good == Some(true));
        self.bad.push(is_good == Some(false));
    }

    /// Whether some went well and some badly. If not, there is nothing to explain.
    pub fn is_mixed(&self) -> bool {
        !self.good.is_empty() && !self.bad.is_empty()
    }

    pub fn count(&self, among: SampleSet) -> Count {
        if among.is_empty() {
            return Count::default();
        }
        Count { good: (self.good & among).len(), bad: (self.bad & among).len() }
    }
}

/// How some samples went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Count {
    pub good: u32,
    pub bad: u32,
}

impl Count {
    pub fn all(self) -> u32 {
        self.good + self.bad
    }

    pub fn is_worse_than(self, other: Self) -> bool {
        self.good * other.all() < other.good * self.all()
    }

    /// How often the measure's cue was shown.
    pub fn rate(self, cue: Cue) -> Rate {
        Rate { times: if cue.is_for() { self.good } else { self.bad }, chances: self.all() }
    }
}

impl Add for Count {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { good: self.good + other.good, bad: self.bad + other.bad }
    }
}

impl Sub for Count {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { good: self.good - other.good, bad: self.bad - other.bad }
    }
}
