//! The ways in which a feeling shows, and the counting of them.

use std::ops::{Add, Sub};

use serde::Serialize;

use super::own_cue::{LEVELS, OWN_CUES};
use super::reception::{Approach, LONGEST_STAY};
use super::{OwnCue, Reception};

/// The quarter doublings by which a stay must differ from the usual to be remarked on: about 40%.
pub(super) const MARKED: u8 = 2;

/// One way in which a player shows a feeling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cue {
    /// Against: turning away from what lay ahead.
    TurnedAway,
    /// Against, but only from a player who goes out of their way for most things: passing by.
    Passed,
    /// Against: spending much less time than usual.
    Hurried,
    /// For: going out of one's way.
    Sought,
    /// For: spending much more time than usual.
    Lingered,
    /// For: taking a good share of what was there.
    Mined,
    /// For: coming back.
    Returned,
    /// For or against: something that the game reports, done more often than usual.
    Own(OwnCue),
}

impl Cue {
    pub(super) const BUILT_IN: [Self; 7] =
        [Self::TurnedAway, Self::Passed, Self::Hurried, Self::Sought, Self::Lingered, Self::Mined, Self::Returned];

    /// The built-in cues, and then a game's own.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        Self::BUILT_IN.into_iter().chain(OwnCue::ALL.map(Self::Own))
    }

    /// Its place in [`Self::all`].
    pub(super) fn index(self) -> usize {
        Self::all().position(|cue| cue == self).expect("every cue is listed")
    }

    /// Whether it counts for a thing, and not against it.
    pub fn is_for(self) -> bool {
        match self {
            Self::Own(cue) => cue.is_for(),
            _ => self >= Self::Sought,
        }
    }

    /// Whether a reception showed this cue, or `None` if it gave no chance to. `usual` is [`Counts::usual`].
    #[inline]
    pub(super) fn shown(self, reception: Reception, usual: u8) -> Option<bool> {
        let either = |yes, no| reception.approach.filter(|&a| a == yes || a == no).map(|a| a == yes);
        match self {
            Self::TurnedAway => {
                reception.approach.filter(|&a| a != Approach::Passed).map(|a| a == Approach::TurnedAway)
            }
            Self::Passed => either(Approach::Passed, Approach::Sought),
            Self::Sought => either(Approach::Sought, Approach::Passed),
            Self::Hurried => Some(reception.stay? <= haste(usual)?),
            Self::Lingered => Some(reception.stay? >= usual + MARKED),
            Self::Mined => reception.mined,
            Self::Returned => (reception.is_return || reception.stay.is_some()).then_some(reception.is_return),
            Self::Own(cue) => reception.is_taken_up().then(|| reception.level(cue) > usual),
        }
    }
}

/// The longest stay that is a hurried one. A player who never lingers cannot be seen to hurry.
fn haste(usual: u8) -> Option<u8> {
    (usual >= MARKED).then_some(usual.saturating_sub(MARKED).min(usual / 2))
}

/// How often a cue was shown, of the chances to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Rate {
    /// The times that it was shown.
    pub times: u32,
    /// The chances that there were.
    pub chances: u32,
}

/// Receptions, counted so that any cue's rate follows without going through them again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Counts {
    approaches: [u16; 4],
    stays: [u16; LONGEST_STAY as usize + 1],
    /// No, and yes.
    mined: [u16; 2],
    returned: [u16; 2],
    /// The receptions that were neither turned away from nor passed.
    taken_up: u16,
    /// For each own cue, those of them that showed it above each level.
    above: [[u16; LEVELS - 1]; OWN_CUES],
}

impl Counts {
    pub fn of(receptions: impl Iterator<Item = Reception>) -> Self {
        let mut counts = Self::default();
        for reception in receptions {
            if let Some(approach) = reception.approach {
                counts.approaches[approach as usize] += 1;
            }
            if let Some(stay) = reception.stay {
                counts.stays[usize::from(stay)] += 1;
            }
            if let Some(mined) = reception.mined {
                counts.mined[usize::from(mined)] += 1;
            }
            if let Some(returned) = Cue::Returned.shown(reception, 0) {
                counts.returned[usize::from(returned)] += 1;
            }
            counts.taken_up += u16::from(reception.is_taken_up());
            if reception.is_taken_up() && reception.has_own_cues() {
                for cue in OwnCue::ALL {
                    for count in &mut counts.above[cue.index()][..reception.level(cue).into()] {
                        *count += 1;
                    }
                }
            }
        }
        counts
    }

    fn zip(self, other: Self, join: impl Fn(u16, u16) -> u16 + Copy) -> Self {
        fn each<const N: usize>(a: [u16; N], b: [u16; N], join: impl Fn(u16, u16) -> u16) -> [u16; N] {
            std::array::from_fn(|index| join(a[index], b[index]))
        }
        Self {
            approaches: each(self.approaches, other.approaches, join),
            stays: each(self.stays, other.stays, join),
            mined: each(self.mined, other.mined, join),
            returned: each(self.returned, other.returned, join),
            taken_up: join(self.taken_up, other.taken_up),
            above: std::array::from_fn(|index| each(self.above[index], other.above[index], join)),
        }
    }

    /// The own cues that were shown at all.
    pub fn own_cues(&self) -> impl Iterator<Item = Cue> {
        OwnCue::ALL.into_iter().filter(|cue| self.above[cue.index()][0] > 0).map(Cue::Own)
    }

    /// What a cue is measured against: the level of an own cue that a third of the receptions reach, or the median stay.
    ///
    /// Building spills over a favourite's borders, and that little should not count as building in its neighbours.
    pub fn usual(&self, cue: Cue) -> u8 {
        match cue {
            Cue::Own(cue) => self.above[cue.index()].iter().filter(|&&count| 3 * count > self.taken_up).count() as u8,
            Cue::Hurried | Cue::Lingered => self.usual_stay(),
            _ => 0,
        }
    }

    /// The median stay.
    pub fn usual_stay(&self) -> u8 {
        let all = self.stays.iter().sum();
        let mut passed = 0;
        let median = self.stays.iter().position(|count| {
            passed += count;
            2 * passed >= all
        });
        median.unwrap_or(0) as u8
    }

    /// The same as counting [`Cue::shown`] over the receptions.
    #[inline]
    pub fn rate(&self, cue: Cue, usual: u8) -> Rate {
        let [accepted, turned_away, sought, passed] = self.approaches;
        let split = |level: u8| {
            let (below, from) = self.stays.split_at(usize::from(level).min(self.stays.len()));
            [below.iter().sum(), from.iter().sum()]
        };
        let [no, yes]: [u16; 2] = match cue {
            Cue::TurnedAway => [accepted + sought, turned_away],
            Cue::Passed => [sought, passed],
            Cue::Sought => [passed, sought],
            Cue::Hurried => haste(usual).map(|level| split(level + 1)).map_or([0, 0], |[yes, no]| [no, yes]),
            Cue::Lingered => split(usual + MARKED),
            Cue::Mined => self.mined,
            Cue::Returned => self.returned,
            Cue::Own(cue) => {
                let yes = self.above[cue.index()].get(usize::from(usual)).copied().unwrap_or(0);
                [self.taken_up.saturating_sub(yes), yes]
            }
        };
        Rate { times: yes.into(), chances: (no + yes).into() }
    }
}

impl Add for Counts {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.zip(other, u16::saturating_add)
    }
}

impl Sub for Counts {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, u16::saturating_sub)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn counts_agree_with_going_through_the_receptions(codes in prop::collection::vec((0..13_000u64, 0..1u64 << 16), 0..900), usual in 0..=LONGEST_STAY) {
            let receptions: Vec<Reception> = codes.into_iter().filter_map(|(code, own)| (100_000 * own + code).try_into().ok()).collect();
            for cue in Cue::all() {
                let shown: Vec<bool> = receptions.iter().filter_map(|&reception| cue.shown(reception, usual)).collect();
                let plain = Rate { times: shown.iter().filter(|&&yes| yes).count() as u32, chances: shown.len() as u32 };
                prop_assert_eq!(Counts::of(receptions.iter().copied()).rate(cue, usual), plain);
            }
        }
    }
}
