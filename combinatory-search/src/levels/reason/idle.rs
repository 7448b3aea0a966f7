//! Moves that do nothing worth doing.

use std::fmt;

use combinatory_core::{Game, Level, Op, Route, Step, Value};

use crate::Choice;

/// How a move wastes its operation or its tile. A win with such a move feels like a trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "schema", derive(serde::Serialize, schemars::JsonSchema), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Idle {
    /// It leaves the value as it was, as × 1 and ÷ 1 do.
    Unchanged,
    /// It only copies the tile, as 1 × 7 and 0 + 7 do.
    CopiesTile,
    /// The tile cancels the value, as in 7 ÷ 7 and 7 − 7.
    Cancels,
    /// It comes back to an earlier value, as − 3 does after + 3.
    Undoes,
}

/// A move of a win that wastes its operation or its tile, such as ÷ 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(serde::Serialize, schemars::JsonSchema))]
#[non_exhaustive]
pub struct IdleMove {
    /// The move, with its arithmetic. JSON has only the cell that it enters.
    #[cfg_attr(feature = "schema", serde(rename = "cell", serialize_with = "crate::json::cell"))]
    #[cfg_attr(feature = "schema", schemars(with = "combinatory_core::Cell"))]
    pub step: Step,
    /// How it is idle.
    pub kind: Idle,
    /// Which move of the route it is, from 1.
    pub number: usize,
    /// The win that it is in.
    pub route: Route,
    /// All of that in English.
    text: String,
}

impl IdleMove {
    /// The idle moves in each different one of some routes. An illegal route has none.
    pub(crate) fn find<'a>(level: &Level, routes: impl Iterator<Item = &'a Route>) -> Vec<Self> {
        let mut found: Vec<Self> = Vec::new();
        for route in routes {
            let is_new = found.iter().all(|known| known.route != *route);
            let Some(game) = Game::from_route(level, route).ok().filter(|_| is_new) else { continue };
            for (index, kind) in Idle::find(game.steps()) {
                let step = game.steps()[index];
                let number = index + 1;
                let text = format!("move {number} of {route} {kind}: {}", Choice::from(step));
                found.push(Self { step, kind, number, route: route.clone(), text });
            }
        }
        found
    }
}

/// Writes `move 2 of R+ R/ changes nothing: 5 ÷ 1 = 5`.
impl fmt::Display for IdleMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Idle {
    /// The idle moves among the steps of a game, each with its index.
    ///
    /// ```
    /// use combinatory_core::{Board, Cell, Game, Level, Op, Route};
    /// use combinatory_search::Idle;
    ///
    /// let level = Level::new(Board::from_rows([[2, 3, 1]])?, Cell::new(0, 0), [Op::Add, Op::Divide])?;
    /// let game = Game::from_route(&level, &"R+ R/".parse::<Route>()?)?;
    /// assert_eq!(Idle::find(game.steps()), [(1, Idle::Unchanged)]);
    /// # Ok::<(), combinatory_core::Error>(())
    /// ```
    pub fn find(steps: &[Step]) -> Vec<(usize, Self)> {
        let values: Vec<_> = steps.iter().map(|step| step.before).collect();
        let judge = |(index, step): (usize, &Step)| {
            Self::of(&values[..=index], step.played.op, step.tile, step.after).map(|idle| (index, idle))
        };
        steps.iter().enumerate().filter_map(judge).collect()
    }

    /// How a move is idle, if it is. `values` are those of the route so far, ending with the one before the move.
    pub(crate) fn of(values: &[Value], op: Op, tile: Value, after: Value) -> Option<Self> {
        let (&before, earlier) = values.split_last()?;
        if after == before {
            Some(Self::Unchanged)
        } else if before == tile && matches!(op, Op::Subtract | Op::Divide | Op::Xor) {
            Some(Self::Cancels)
        } else if after == tile && matches!(op, Op::Add | Op::Multiply | Op::Or | Op::Xor) {
            Some(Self::CopiesTile)
        } else {
            earlier.contains(&after).then_some(Self::Undoes)
        }
    }
}

/// Writes what the move does, such as `changes nothing`.
impl fmt::Display for Idle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Unchanged => "changes nothing",
            Self::CopiesTile => "only copies the tile",
            Self::Cancels => "cancels the value",
            Self::Undoes => "comes back to an earlier value",
        })
    }
}
