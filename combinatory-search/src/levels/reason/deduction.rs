//! The kinds of reasoning, and what each can hold against a move.

use std::fmt;
use std::str::FromStr;

use combinatory_core::Value;

use crate::Error;
use crate::levels::names;

/// A way of ruling out moves that a person can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "schema", derive(serde::Serialize, schemars::JsonSchema), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Deduction {
    /// 315 is not a multiple of 8, so the last move is not × 8.
    Factors,
    /// The other moves cannot get that high, or that low.
    Size,
    /// The other moves give only even numbers, or only odd ones.
    Parity,
    /// The other moves cannot cross zero.
    Sign,
    /// No path of the right length goes that way.
    Shape,
    /// The move gives a fraction, or passes the floor or the ceiling.
    Rules,
    /// One move from the other end gives only a few values, and this is not among them.
    Meeting,
}

impl Deduction {
    /// Every deduction.
    pub const ALL: &[Self] =
        &[Self::Factors, Self::Size, Self::Parity, Self::Sign, Self::Shape, Self::Rules, Self::Meeting];
}

/// Writes its name in lower case.
impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["factors", "size", "parity", "sign", "shape", "rules", "meeting"][*self as usize])
    }
}

impl FromStr for Deduction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        names::find("a deduction", Self::ALL, text)
    }
}

/// The deductions that a reasoner knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Known(u8);

impl Known {
    pub const ALL: Self = Self(u8::MAX);

    pub const fn without(self, deduction: Deduction) -> Self {
        Self(self.0 & !(1 << deduction as u8))
    }

    pub const fn has(self, deduction: Deduction) -> bool {
        self.0 >> deduction as u8 & 1 == 1
    }
}

/// The end of a route that reasoning starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "schema", derive(serde::Serialize, schemars::JsonSchema), serde(rename_all = "kebab-case"))]
pub enum End {
    /// Forwards, from where the player stands.
    Start,
    /// Backwards, from the target.
    Target,
}

/// Writes `start` or `target`.
impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Self::Start { "start" } else { "target" })
    }
}

/// Why a move is part of no win.
///
/// It is about the value on the move's far side: what the move gives when working forwards, and what it needs when
/// working backwards. "The other moves" are those that must join that value to the other end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Objection {
    /// It is a fraction, and the other moves can join only a whole number.
    Fraction,
    /// The other moves are all products, and it is no multiple of the start, or no factor of the target.
    OnlyProducts,
    /// It is more than the other moves can join. The limit is given where it is a whole number.
    TooHigh(Option<Value>),
    /// It is less than the other moves can join.
    TooLow(Option<Value>),
    /// It is odd where the other moves can join only an even number, or the other way about.
    Parity,
    /// It is on the wrong side of zero for the other moves.
    Sign,
    /// It is a fraction, which the rules forbid.
    NotWhole,
    /// It is under this floor.
    BelowFloor(Value),
    /// It is over this ceiling.
    AboveCeiling(Value),
    /// Whatever the other moves are, they break a rule.
    NoLegalWay,
    /// One move is left, and none joins it to the other end.
    NoMeeting,
    /// No move is left, and it is not the value at the other end.
    Misses,
}

impl Objection {
    /// The deduction that finds it.
    pub const fn deduction(self) -> Deduction {
        match self {
            Self::Fraction | Self::OnlyProducts => Deduction::Factors,
            Self::TooHigh(_) | Self::TooLow(_) => Deduction::Size,
            Self::Parity => Deduction::Parity,
            Self::Sign => Deduction::Sign,
            Self::NotWhole | Self::BelowFloor(_) | Self::AboveCeiling(_) | Self::NoLegalWay => Deduction::Rules,
            Self::NoMeeting | Self::Misses => Deduction::Meeting,
        }
    }

    /// Its name in kebab case, such as `too-high`, for a game that has its own words.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Fraction => "fraction",
            Self::OnlyProducts => "only-products",
            Self::TooHigh(_) => "too-high",
            Self::TooLow(_) => "too-low",
            Self::Parity => "parity",
            Self::Sign => "sign",
            Self::NotWhole => "not-whole",
            Self::BelowFloor(_) => "below-floor",
            Self::AboveCeiling(_) => "above-ceiling",
            Self::NoLegalWay => "no-legal-way",
            Self::NoMeeting => "no-meeting",
            Self::Misses => "misses",
        }
    }

    /// The bound that the value passes, if the objection is about one.
    pub const fn limit(self) -> Option<Value> {
        match self {
            Self::TooHigh(limit) | Self::TooLow(limit) => limit,
            Self::BelowFloor(limit) | Self::AboveCeiling(limit) => Some(limit),
            _ => None,
        }
    }
}
