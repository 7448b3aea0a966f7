//! What a player did about one thing that came up. It says nothing of liking until it is set beside their habits.

use serde::{Deserialize, Serialize};

use super::OwnCue;

/// The longest stay that is told from longer ones, in quarter doublings: about 13 times what was needed.
pub(super) const LONGEST_STAY: u8 = 15;
/// The share of what was there, in percent, that counts as going after it. A walker who ignores ore breaks about 10%.
const FAIR_SHARE: u64 = 33;

/// How a player received a region, or anything else that a game offered.
///
/// A [`Watcher`](super::Watcher) works these out from positions. A game with no map starts from one of the constants.
///
/// ```
/// use tile_world::taste::Reception;
///
/// // A song began unasked, and they let it repeat twice.
/// let reception = Reception::ACCEPTED.with_stay(540, 180);
/// assert!(!reception.is_turned_away());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u64", into = "u64")]
#[must_use]
pub struct Reception {
    pub(super) approach: Option<Approach>,
    /// The time spent over the time needed, in quarter doublings.
    pub(super) stay: Option<u8>,
    pub(super) mined: Option<bool>,
    pub(super) is_return: bool,
    /// [`Evidence::is_roaming`](super::Evidence::is_roaming), which only the samples of features keep.
    pub(super) is_roaming: bool,
    /// The level of each own cue, in two bits.
    own: u16,
}

/// Whether a thing lay in the player's way, and whether they went to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Approach {
    Accepted,
    TurnedAway,
    Sought,
    Passed,
}

impl Approach {
    pub const ALL: [Self; 4] = [Self::Accepted, Self::TurnedAway, Self::Sought, Self::Passed];
}

impl Reception {
    /// It lay in their way, and they went on with it.
    pub const ACCEPTED: Self = Self::new(Some(Approach::Accepted));
    /// It lay in their way, and they turned away from it.
    pub const TURNED_AWAY: Self = Self::new(Some(Approach::TurnedAway));
    /// It lay to one side, and they went out of their way for it.
    pub const SOUGHT: Self = Self::new(Some(Approach::Sought));
    /// It lay to one side, and they passed it by.
    pub const PASSED: Self = Self::new(Some(Approach::Passed));
    /// They found themselves in it, with no choice in the matter.
    pub const UNASKED: Self = Self::new(None);

    const fn new(approach: Option<Approach>) -> Self {
        Self { approach, stay: None, mined: None, is_return: false, is_roaming: false, own: 0 }
    }

    /// Adds the time that they spent on it, beside the least that getting through it takes, in any one unit.
    pub fn with_stay(self, spent: u32, needed: u32) -> Self {
        // The fourth power turns quarter doublings into whole ones.
        let sixteenths = (16 * u64::from(spent) / u64::from(needed.max(1))).clamp(16, 256);
        Self { stay: Some((sixteenths.pow(4).ilog2() as u8 - 16).min(LONGEST_STAY)), ..self }
    }

    /// Adds how many of the things that they saw in it they took.
    pub fn with_haul(self, taken: u32, seen: u32) -> Self {
        Self { mined: (seen > 0).then(|| is_fair_share(taken, seen)), ..self }
    }

    /// Adds that they had left it, and came back by choice.
    pub fn returning(self) -> Self {
        Self { is_return: true, ..self }
    }

    /// Adds how many times they showed one of the game's own cues. It counts unless they turned away or passed by.
    pub fn with_cue(self, cue: OwnCue, times: u32) -> Self {
        let level = match times {
            0 => 0,
            1..4 => 1,
            4..16 => 2,
            _ => 3,
        };
        let shift = 2 * cue.index();
        Self { own: self.own & !(3 << shift) | level << shift, ..self }
    }

    pub(super) fn while_roaming(self, is_roaming: bool) -> Self {
        Self { is_roaming, ..self }
    }

    pub(super) fn level(self, cue: OwnCue) -> u8 {
        (self.own >> (2 * cue.index()) & 3) as u8
    }

    pub(super) fn has_own_cues(self) -> bool {
        self.own != 0
    }

    /// Whether they went on with it, and so had a chance to show the game's own cues.
    pub(super) fn is_taken_up(self) -> bool {
        !self.is_turned_away() && !self.is_passed()
    }

    /// Whether they turned away from it.
    pub fn is_turned_away(self) -> bool {
        self.approach == Some(Approach::TurnedAway)
    }

    /// Whether they passed it by.
    pub fn is_passed(self) -> bool {
        self.approach == Some(Approach::Passed)
    }

    /// What they did, to go between "you" and the thing's name: `turned away from`, `lingered in` and the like.
    pub fn verb(self) -> &'static str {
        match self.approach {
            Some(Approach::TurnedAway) => "turned away from",
            Some(Approach::Passed) => "passed by",
            _ if self.is_return => "came back to",
            _ if self.mined == Some(true) => "mined",
            _ if self.stay >= Some(super::cue::MARKED) => "lingered in",
            Some(Approach::Sought) => "went out of your way for",
            _ => "crossed",
        }
    }
}

pub(super) fn is_fair_share(taken: u32, seen: u32) -> bool {
    100 * u64::from(taken) >= FAIR_SHARE * u64::from(seen.max(1))
}

/// As decimal digits, so that a profile can be read: the flags, the haul, two of the stay, and the approach. In each
/// but the first, 0 is for none. Any digits before those are the levels of the own cues.
impl From<Reception> for u64 {
    fn from(Reception { approach, stay, mined, is_return, is_roaming, own }: Reception) -> Self {
        let digit = |value: Option<u16>| value.map_or(0, |value| value + 1);
        let approach = approach.map(|a| a as u16);
        let stay = stay.map(u16::from);
        let mined = mined.map(u16::from);
        let flags = u16::from(is_return) + 2 * u16::from(is_roaming);
        let built_in = 10_000 * flags + 1000 * digit(mined) + 10 * digit(stay) + digit(approach);
        100_000 * u64::from(own) + u64::from(built_in)
    }
}

impl TryFrom<u64> for Reception {
    type Error = String;

    fn try_from(code: u64) -> Result<Self, String> {
        let value = |digit: u64| (digit as u8).checked_sub(1);
        let flags = code / 10_000 % 10;
        let reception = Self {
            approach: value(code % 10).and_then(|index| Approach::ALL.get(usize::from(index)).copied()),
            stay: value(code / 10 % 100).map(|stay| stay.min(LONGEST_STAY)),
            mined: value(code / 1000 % 10).map(|mined| mined > 0),
            is_return: flags & 1 != 0,
            is_roaming: flags & 2 != 0,
            own: (code / 100_000) as u16,
        };
        if u64::from(reception) == code { Ok(reception) } else { Err(format!("{code} is not the code of a reception")) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stay_is_counted_in_quarter_doublings() {
        let level = |(spent, needed)| Reception::UNASKED.with_stay(spent, needed).stay.unwrap();
        assert_eq!(
            [(0, 0), (5, 10), (11, 10), (15, 10), (20, 10), (40, 10), (u32::MAX, 1)].map(level),
            [0, 0, 0, 2, 4, 8, 15]
        );
    }

    #[test]
    fn each_reception_has_one_code() {
        assert_eq!((0..100_000).filter(|&code| Reception::try_from(code).is_ok()).count(), 5 * 17 * 3 * 4);
    }
}
