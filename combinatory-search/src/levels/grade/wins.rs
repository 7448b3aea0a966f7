//! What the solver is asked. Each answer is a fact about the level, whatever order the solver finds things in.

use combinatory_core::{Game, Level, Route};

use crate::Error;
use crate::budget::meter::Halt;
use crate::budget::pausable::{PausableMeter, run_to_end};
use crate::routes::{Goal, Puzzle, Side, improve, list_wins};

/// The most solutions that are listed. Weighing this many takes about as long as playing a sample of games.
pub(super) const MAX_LISTED: usize = 500;

/// The solutions of a level.
#[derive(Debug)]
pub(crate) enum Wins {
    /// Every one, in order.
    All(Vec<Route>),
    /// More than were to be listed.
    Many { shortest: usize },
}

impl Wins {
    pub fn find(level: &Level, pace: &PausableMeter) -> Result<Self, Halt> {
        Self::find_up_to(MAX_LISTED, level, pace)
    }

    /// Ends at the first solution past `most`. Unless that is [`MAX_LISTED`], `Many` is then not enough for a grade.
    pub fn find_up_to(most: usize, level: &Level, pace: &PausableMeter) -> Result<Self, Halt> {
        let (target, puzzle, mut routes) =
            (level.target().ok_or(Error::NoTarget)?, Puzzle::new(level.into()), Vec::new());
        run_to_end(list_wins(&puzzle, target, most + 1, &mut routes, pace))?;
        if routes.len() > most {
            return Ok(Self::Many { shortest: routes[0].len() });
        }
        routes.sort_unstable();
        Ok(Self::All(routes))
    }

    pub fn shortest(&self) -> Option<usize> {
        match self {
            Self::All(routes) => routes.iter().map(|route| route.len()).min(),
            Self::Many { shortest } => Some(*shortest),
        }
    }
}

/// The level with a target: its own, or else its largest value. There is none if no route may finish.
pub(crate) fn with_goal(level: &Level, pace: &PausableMeter) -> Result<Option<Level>, Halt> {
    if level.target().is_some() {
        return Ok(Some(level.clone()));
    }
    let mut goals = [Goal::new(Side::High, None)];
    run_to_end(improve(&Puzzle::new(Game::new(level)), &mut goals, pace))?;
    Ok(goals[0].found.as_ref().map(|largest| level.clone().with_target(largest.value())))
}
