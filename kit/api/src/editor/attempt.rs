//! Trying a level out, for a client that keeps its own route and count of hints. A game should use the play session.

use combinatory_core::{Cell, Direction, Game, Op, Route, Value};
use serde::{Deserialize, Serialize};

use super::{Finding, LevelForm};
use crate::play::{self, Exit, Goal, Trail};
use crate::questions::{Hint, Hinted};
use crate::{Code, Error, Options, Request};

/// Some moves in a level that is being edited.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    sheet: LevelForm,
    route: Route,
    hints: usize,
}

/// Where an attempt has got to.
#[derive(Clone, Debug, Serialize)]
pub struct Position {
    cell: Cell,
    value: Value,
    bag: Vec<Op>,
    exits: Vec<Exit>,
    trail: Trail,
    won: bool,
    may_finish: bool,
    stars: Vec<Goal>,
}

impl Attempt {
    /// Replays the moves.
    ///
    /// # Errors
    /// If the form is wrong, or a move is illegal.
    pub fn position(&self) -> Result<Position, Error> {
        let game = Game::from_route(&self.sheet.level()?, &self.route)?;
        let open = Direction::ALL.into_iter().filter(|&way| game.moves().any(|legal| legal.direction == way));
        Ok(Position {
            cell: game.cell(),
            value: game.value(),
            bag: game.bag().iter().collect(),
            exits: open.filter_map(|way| Exit::of(&game, way)).collect(),
            trail: Trail::from(&game),
            won: game.is_won(),
            may_finish: game.may_finish(),
            stars: play::unspoilt(game.level().stars()).iter().map(|star| Goal::of(star, &game, self.hints)).collect(),
        })
    }

    /// A hint towards the target, or else towards a score that earns every star.
    ///
    /// # Errors
    /// As [`Attempt::position`], or if there is nothing to aim at.
    pub fn hint(self, options: &Options) -> Result<Finding<Hinted>, Error> {
        let level = self.sheet.level()?;
        let aim = play::aim(&mut Game::from_route(&level, &self.route)?, level.stars(), options)?;
        let aim = aim.ok_or_else(|| Error::new(Code::NoTarget, "this level has no target to hint at"))?;
        let found = Hint::new(level.with_target(aim), self.route).answer(options)?;
        Ok(Finding::new(found.stopped, found))
    }
}
