//! The kinds of reasoning, and what each can hold against a move.

use std::fmt;
use std::str::FromStr;

use combinatory_core::Value;

use crate::Error;
use crate::levels::names;

/// A way of ruling out moves that a person can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "files", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// Only × gets as high as 311, and no tile that leads there divides it.
    Multiples,
    /// Only × and ÷ are left, and no tile has the factor 43 that they must supply or cancel.
    Primes,
    /// No neighbour divides the start, so ÷ is not the first move, and the other moves cannot get that high.
    Opening,
    /// The other moves make only numbers that end in 0 or 5.
    Digits,
}

impl Deduction {
    /// Every deduction, with the basic ones first.
    pub const ALL: &[Self] = &[
        Self::Factors,
        Self::Size,
        Self::Parity,
        Self::Sign,
        Self::Shape,
        Self::Rules,
        Self::Meeting,
        Self::Multiples,
        Self::Primes,
        Self::Opening,
        Self::Digits,
    ];

    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::Factors => "factors",
            Self::Size => "size",
            Self::Parity => "parity",
            Self::Sign => "sign",
            Self::Shape => "shape",
            Self::Rules => "rules",
            Self::Meeting => "meeting",
            Self::Multiples => "multiples",
            Self::Primes => "primes",
            Self::Opening => "opening",
            Self::Digits => "digits",
        }
    }
}

/// Writes its name in lower case.
impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Deduction {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        names::find("a deduction", Self::ALL, text)
    }
}

/// A set of deductions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Deductions(u16);

impl Deductions {
    pub const NONE: Self = Self(0);
    /// Those that take one look. Each of the others, which are advanced, joins two thoughts.
    pub const BASIC: Self = Self((1 << Deduction::Multiples as u16) - 1);
    pub const ALL: Self = Self((1 << Deduction::ALL.len()) - 1);

    pub const fn with(self, deduction: Deduction) -> Self {
        Self(self.0 | 1 << deduction as u16)
    }

    pub const fn without(self, deduction: Deduction) -> Self {
        Self(self.0 & !(1 << deduction as u16))
    }

    pub const fn has(self, deduction: Deduction) -> bool {
        self.0 >> deduction as u16 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Deduction> {
        Deduction::ALL.iter().copied().filter(move |&deduction| self.has(deduction))
    }
}

/// The end of a route that reasoning starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "files", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// It is a fraction, which the other moves cannot make, or cannot make whole.
    Fraction,
    /// The other moves are all products, and it is no multiple of the start, or no factor of the target.
    OnlyProducts,
    /// Backwards, it is more than the other moves make, with their limit if that is whole. Forwards, they all end above
    /// the target.
    TooHigh(Option<Value>),
    /// Backwards, it is less than the other moves make. Forwards, they all end below the target.
    TooLow(Option<Value>),
    /// The other moves cannot get from it to the target, though they may end on either side of the target.
    OutOfReach,
    /// The other moves end on an odd number where an even one is needed, or the other way about.
    Parity,
    /// The other moves end on the wrong side of zero.
    Sign,
    /// It is a fraction, which the rules forbid.
    NotWhole,
    /// It is under this floor.
    BelowFloor(Value),
    /// It is over this ceiling.
    AboveCeiling(Value),
    /// The other moves cannot join it to the other end within the rules.
    NoLegalWay,
    /// One move is left, and none joins it to the other end.
    NoMeeting,
    /// No move is left, and it is not the value at the other end.
    Misses,
    /// Only a product can make it, and no tile that leads there divides it.
    NoDivisor,
    /// Only × and ÷ are left, and they must supply this factor, which no tile has.
    MissingFactor(Value),
    /// Only × and ÷ are left, and they must cancel this factor, which no tile has.
    UncancelledFactor(Value),
    /// It is more than the other moves make after any legal first move, with their limit if that is whole.
    WeakOpening(Option<Value>),
    /// The other moves make no number with its last digit.
    LastDigit,
}

impl Objection {
    /// The deduction that finds it.
    pub const fn deduction(self) -> Deduction {
        match self {
            Self::Fraction | Self::OnlyProducts => Deduction::Factors,
            Self::TooHigh(_) | Self::TooLow(_) | Self::OutOfReach => Deduction::Size,
            Self::Parity => Deduction::Parity,
            Self::Sign => Deduction::Sign,
            Self::NotWhole | Self::BelowFloor(_) | Self::AboveCeiling(_) | Self::NoLegalWay => Deduction::Rules,
            Self::NoMeeting | Self::Misses => Deduction::Meeting,
            Self::NoDivisor => Deduction::Multiples,
            Self::MissingFactor(_) | Self::UncancelledFactor(_) => Deduction::Primes,
            Self::WeakOpening(_) => Deduction::Opening,
            Self::LastDigit => Deduction::Digits,
        }
    }

    /// Its name in kebab case, such as `too-high`, for a game that has its own words.
    pub const fn code(self) -> &'static str {
        match self {
            Self::Fraction => "fraction",
            Self::OnlyProducts => "only-products",
            Self::TooHigh(_) => "too-high",
            Self::TooLow(_) => "too-low",
            Self::OutOfReach => "out-of-reach",
            Self::Parity => "parity",
            Self::Sign => "sign",
            Self::NotWhole => "not-whole",
            Self::BelowFloor(_) => "below-floor",
            Self::AboveCeiling(_) => "above-ceiling",
            Self::NoLegalWay => "no-legal-way",
            Self::NoMeeting => "no-meeting",
            Self::Misses => "misses",
            Self::NoDivisor => "no-divisor",
            Self::MissingFactor(_) => "missing-factor",
            Self::UncancelledFactor(_) => "uncancelled-factor",
            Self::WeakOpening(_) => "weak-opening",
            Self::LastDigit => "last-digit",
        }
    }

    /// The bound that the value passes, if the objection is about one.
    pub const fn limit(self) -> Option<Value> {
        match self {
            Self::TooHigh(limit) | Self::TooLow(limit) | Self::WeakOpening(limit) => limit,
            Self::BelowFloor(limit) | Self::AboveCeiling(limit) => Some(limit),
            _ => None,
        }
    }
}
