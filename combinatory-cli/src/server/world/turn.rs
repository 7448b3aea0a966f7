//! What is played between two frames.

use std::collections::{HashSet, VecDeque};

use serde::Deserialize;
use serde_json::Value as Json;
use tile_world::game::{Action, Event, Game};
use tile_world::simulate::{Persona, Player};
use tile_world::{Direction, Grid, Rect};

use super::shelf::World;
use super::{report, tiers};
use crate::server::limits::{MAX_FRAME_ACTIONS, MAX_WORLD_ACTIONS};
use crate::server::refusal::Refusal;

/// The events that a frame tells of. Nobody reads more between two frames.
const EVENTS_TOLD: usize = 4;
/// How far from the digger new grids are looked for: the widest sight, and a few moves.
const WATCHED_RADIUS: u64 = 36;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    /// The user's moves, a letter each: `N`, `E`, `S` or `W`.
    moves: String,
    /// A simulated player, who moves next.
    player: Option<Errand>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Errand {
    persona: String,
    actions: usize,
}

#[derive(Default)]
pub struct News {
    pub events: VecDeque<String>,
    /// The odds of each theme, after every action that ended an encounter.
    pub trend: Vec<Json>,
    pub created: Vec<Grid>,
}

impl Turn {
    pub fn play(&self, World { game, player }: &mut World) -> Result<News, Refusal> {
        let moves = self.moves.chars().map(direction).collect::<Result<Vec<_>, _>>()?;
        let simulated = self.player.as_ref().map_or(0, |errand| errand.actions);
        check_length(game, moves.len().saturating_add(simulated))?;
        if let Some(errand) = &self.player {
            let persona: Persona = errand.persona.parse()?;
            persona.check(game.themes())?;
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
        for direction in moves {
            game.act(Action::Go(direction));
            // A blow that breaks nothing changes no pixel, so the user must be told of it.
            news.note(game, |_| true);
        }
        if let Some(player) = player {
            for _ in 0..simulated {
                player.step(game);
                news.note(game, |event| {
                    matches!(event, Event::Collected(_) | Event::Encounter { .. } | Event::Verdict { .. })
                });
            }
        }
        news.created = tiers::all_grids(game, watched).filter(|grid| !before.contains(grid)).collect();
        Ok(news)
    }
}

impl News {
    fn note(&mut self, game: &Game, is_told: fn(&&Event) -> bool) {
        self.events.extend(game.events().iter().filter(is_told).map(Event::to_string));
        self.events.drain(..self.events.len().saturating_sub(EVENTS_TOLD));
        if game.events().iter().any(|event| matches!(event, Event::Verdict { .. })) {
            self.trend.push(report::odds(game));
        }
    }
}

fn check_length(game: &Game, actions: usize) -> Result<(), Refusal> {
    if actions > MAX_FRAME_ACTIONS {
        Err(Refusal::bad(format!("the turn is past the limit of {MAX_FRAME_ACTIONS} actions")))
    } else if actions > 0 && game.actions() >= MAX_WORLD_ACTIONS {
        Err(Refusal::bad(format!(
            "this world is at the studio's limit of {MAX_WORLD_ACTIONS} actions; it can still be saved"
        )))
    } else {
        Ok(())
    }
}

fn direction(letter: char) -> Result<Direction, Refusal> {
    match letter {
        'N' => Ok(Direction::North),
        'E' => Ok(Direction::East),
        'S' => Ok(Direction::South),
        'W' => Ok(Direction::West),
        _ => Err(Refusal::bad(format!("{letter:?} is not a move; the moves are N, E, S and W"))),
    }
}
