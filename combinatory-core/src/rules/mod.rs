//! The choices that a level makes about the rules.

mod form;
mod oversized;

use std::fmt;

pub use form::RulesForm;

use crate::{Error, Illegal, Op, Value};

/// Whether a route may come back to the cell that it started on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum StartTile {
    /// It may be entered once, like any other tile. This is what the original search does.
    #[default]
    Reusable,
    /// It may not be entered.
    Consumed,
}

/// When a route may stop.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Finish {
    /// After any move.
    #[default]
    AnyMove,
    /// Only once the whole bag is spent.
    AllOps,
}

/// The rules that differ between levels.
///
/// `whole`, `floor` and `ceiling` apply to the result of each move, and not to the start value.
///
/// ```
/// use combinatory_core::{Op, Rules, Value};
///
/// let rules = Rules::default().with_whole(true).with_floor(0).with_ceiling(20);
/// assert!(rules.allows(Value::from(20)) && !rules.allows(Value::from(-1)));
/// assert_eq!(rules.apply(Op::Divide, Value::from(7), Value::from(2))?, None);
/// # Ok::<(), combinatory_core::Error>(())
/// ```
// Whatever writes the rules names every field in a pattern or a literal, with no `..`, so that it stops compiling when
// one is added. Other crates cannot do that, and embed this type or `RulesForm` whole instead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Rules {
    /// Whether a route may come back to its start.
    pub start_tile: StartTile,
    /// When a route may stop.
    pub finish: Finish,
    /// Whether a move that gives a fraction is illegal.
    pub whole: bool,
    /// A move that gives less than this is illegal.
    pub floor: Option<Value>,
    /// A move that gives more than this is illegal.
    pub ceiling: Option<Value>,
}

impl Rules {
    /// Rules with these choices, which allow every value.
    pub const fn new(start_tile: StartTile, finish: Finish) -> Self {
        Self { start_tile, finish, whole: false, floor: None, ceiling: None }
    }

    /// Sets whether every move must give a whole number.
    #[must_use]
    pub const fn with_whole(self, whole: bool) -> Self {
        Self { whole, ..self }
    }

    /// Sets the least that a move may give.
    #[must_use]
    pub fn with_floor(self, floor: impl Into<Value>) -> Self {
        Self { floor: Some(floor.into()), ..self }
    }

    /// Sets the most that a move may give.
    #[must_use]
    pub fn with_ceiling(self, ceiling: impl Into<Value>) -> Self {
        Self { ceiling: Some(ceiling.into()), ..self }
    }

    /// The fewest moves in a route that may finish, on a level with `ops` operations.
    #[inline]
    pub const fn fewest_moves(&self, ops: usize) -> usize {
        if matches!(self.finish, Finish::AllOps) && ops > 1 { ops } else { 1 }
    }

    /// Whether a route may stop after `moves` moves, with `ops_left` operations unspent.
    #[inline]
    pub const fn may_finish(&self, moves: usize, ops_left: usize) -> bool {
        moves >= self.fewest_moves(moves.saturating_add(ops_left))
    }

    /// Whether some values are forbidden. If not, a search need never ask [`Rules::allows`].
    #[inline]
    pub const fn limits_values(&self) -> bool {
        let Self { start_tile: _, finish: _, whole, floor, ceiling } = self;
        *whole || floor.is_some() || ceiling.is_some()
    }

    /// Whether a move may give this value.
    #[inline]
    pub fn allows(&self, value: Value) -> bool {
        self.broken_by(value).is_none()
    }

    /// What a move gives, or `None` if the rules forbid that.
    ///
    /// # Errors
    /// [`Error::Overflow`], but only for a legal move. A result that does not fit a [`Value`] is still judged exactly,
    /// so 10³⁰ × 10³⁰ is merely illegal under a ceiling.
    #[inline]
    pub fn apply(&self, op: Op, value: Value, tile: Value) -> Result<Option<Value>, Error> {
        self.judge(op, value, tile).map(Result::ok)
    }

    /// Refuses rules under which no move could be legal. Every reader of levels does this.
    ///
    /// # Errors
    /// [`Error::Rule`] if the floor is above the ceiling, or `whole` is set and no whole number lies between them.
    pub fn check(&self) -> Result<(), Error> {
        let (Some(floor), Some(ceiling)) = (self.floor, self.ceiling) else { return Ok(()) };
        let cause = if floor > ceiling {
            format!("the floor {floor} is above the ceiling {ceiling}, so no move is legal")
        } else if self.whole && ceiling.floor() < -(-floor).floor() {
            format!("no whole number lies between the floor {floor} and the ceiling {ceiling}, so no move is legal")
        } else {
            return Ok(());
        };
        Err(Error::Rule { key: "ceiling", cause })
    }

    /// The oldest format of share code that can hold these rules.
    pub(crate) const fn format(&self) -> u8 {
        if self.limits_values() { 2 } else { 1 }
    }

    /// As [`Rules::apply`], with the rule that an illegal move breaks.
    #[inline]
    pub(crate) fn judge(&self, op: Op, value: Value, tile: Value) -> Result<Result<Value, Illegal>, Error> {
        match op.apply(value, tile) {
            Ok(result) => match self.broken_by(result) {
                Some(reason) => Ok(Err(reason)),
                None => Ok(Ok(result)),
            },
            Err(_) if oversized::is_forbidden(self, op, value, tile) => Ok(Err(Illegal::Oversized)),
            Err(overflow) => Err(overflow),
        }
    }

    #[inline]
    fn broken_by(&self, value: Value) -> Option<Illegal> {
        match *self {
            Self { whole: true, .. } if !value.is_integer() => Some(Illegal::NotWhole(value)),
            Self { floor: Some(floor), .. } if value < floor => Some(Illegal::BelowFloor { value, floor }),
            Self { ceiling: Some(ceiling), .. } if value > ceiling => Some(Illegal::AboveCeiling { value, ceiling }),
            _ => None,
        }
    }
}

impl fmt::Display for StartTile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Reusable => "reusable",
            Self::Consumed => "consumed",
        })
    }
}

impl fmt::Display for Finish {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::AnyMove => "any-move",
            Self::AllOps => "all-ops",
        })
    }
}
