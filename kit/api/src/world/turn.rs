//! What is played between two frames.

use std::collections::{HashSet, VecDeque};

use combinatory_vaults::Action;
use combinatory_words::Message;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tile_world::game::Game;
use tile_world::simulate::{Persona, Player};
use tile_world::{Direction, Grid, Rect};

use super::{Adventure, Line, MAX_FRAME_ACTIONS, MAX_WORLD_ACTIONS, WorldSession, tiers};
use crate::{Code, Error};

/// The events that a frame tells of. Nobody reads more between two frames.
const EVENTS_TOLD: usize = 4;
/// How far from the digger new grids are looked for: the widest sight, and a few moves.
const WATCHED_RADIUS: u64 = 36;

/// What is played between two frames.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Turn {
    /// The user's moves, a letter each: `N`, `E`, `S` or `W`. In a vault, `+ - * /` choose an operation and `C` the next one,
    /// `U` undoes, `H` buys a hint, and `L` leaves.
    pub moves: String,
    /// A simulated player, who moves next.
    pub player: Option<Simulation>,
}

/// What a simulated player is to do.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Simulation {
    /// Who plays, such as `avoid:desert`.
    pub persona: String,
    /// For how many actions.
    pub actions: usize,
}

#[derive(Default)]
pub struct News {
    pub events: VecDeque<Message>,
    pub created: Vec<Grid>,
}

impl Turn {
    pub(super) fn play(&self, WorldSession { adventure, player, walk, .. }: &mut WorldSession) -> Result<News, Error> {
        let moves = self.moves.chars().map(|letter| action(letter, adventure)).collect::<Result<Vec<_>, _>>()?;
        let game = adventure.world();
        let simulated = self.player.as_ref().map_or(0, |simulation| simulation.actions);
        check_length(game, moves.len().saturating_add(simulated))?;
        if let Some(simulation) = &self.player {
            if adventure.expedition().is_some() {
                return Err(Error::bad_request("a simulated player cannot solve vaults; use a world that has none"));
            }
            let persona: Persona = simulation.persona.parse().map_err(Error::bad_request)?;
            persona.check(game.themes()).map_err(Error::bad_request)?;
            // A player whose digger was moved by hand would be following a stale plan.
            if !moves.is_empty() || player.as_ref().is_none_or(|player| *player.persona() != persona) {
                // Circling keeps its old ground and its new side by side on the map.
                *player = Some(Player::new(persona, game.seed() ^ game.actions()).circling(game.position()));
            }
        } else if !moves.is_empty() {
            *player = None;
        }

        let watched = Rect::around(game.position(), WATCHED_RADIUS);
        let before: HashSet<Grid> = tiers::all_grids(game, watched).collect();
        let mut news = News::default();
        for action in moves {
            let action = walk.mark(action);
            // A blow that breaks nothing changes no pixel, so the user must be told of it.
            news.tell(adventure.act(action).into_iter().map(|line| line.says));
        }
        if let (Some(player), Adventure::Digging(game)) = (player, &mut *adventure) {
            for _ in 0..simulated {
                player.step(game);
                let lines = game.events().iter().filter_map(Line::of_ground);
                news.tell(lines.filter(|line| line.is_news).map(|line| line.says));
            }
        }
        news.created = tiers::all_grids(adventure.world(), watched).filter(|grid| !before.contains(grid)).collect();
        Ok(news)
    }
}

impl News {
    pub fn tell(&mut self, lines: impl IntoIterator<Item = Message>) {
        self.events.extend(lines);
        self.events.drain(..self.events.len().saturating_sub(EVENTS_TOLD));
    }
}

fn check_length(game: &Game, actions: usize) -> Result<(), Error> {
    if actions > MAX_FRAME_ACTIONS {
        Err(Error::new(Code::TooLarge, format!("the turn is past the limit of {MAX_FRAME_ACTIONS} actions")))
    } else if actions > 0 && game.actions() >= MAX_WORLD_ACTIONS {
        Err(Error::new(
            Code::TooLarge,
            format!("this world is at the limit of {MAX_WORLD_ACTIONS} actions; it can still be saved"),
        ))
    } else {
        Ok(())
    }
}

pub(super) fn letter(direction: Direction) -> char {
    match direction {
        Direction::North => 'N',
        Direction::East => 'E',
        Direction::South => 'S',
        Direction::West => 'W',
    }
}

fn action(letter: char, adventure: &Adventure) -> Result<Action, Error> {
    let has_vaults = adventure.expedition().is_some();
    Action::from_letter(letter).filter(|action| has_vaults || matches!(action, Action::Go(_))).ok_or_else(|| {
        let known = if has_vaults { "N, E, S, W, ., +, -, *, /, C, U, H and L" } else { "N, E, S and W" };
        Error::bad_request(format!("{letter:?} is not a move; the moves are {known}"))
    })
}
