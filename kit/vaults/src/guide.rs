//! What tells a player what to do next, and where.

use combinatory_search::play::Round;
use combinatory_words::Message;
use tile_world::Compass;

use crate::{Expedition, Gain, vault};

/// A digger nearer than this to a vault's centre can see it.
const AT_HAND: u64 = 8;

impl Expedition {
    /// What to do now, in a sentence or two. It says most in the first vault, and names no keys.
    pub fn prompt(&self) -> Vec<Message> {
        if let Some(round) = self.round() {
            return match round.advice() {
                Some(advice) => advice.says,
                None => vec![prompt_inside(&round, self.opened() == 0)],
            };
        }
        let (way, tiles) = self.bearing();
        let way = Message::new("vault-way").with("way", way.to_string());
        let bearing = |id: &str| Message::new(id).with("tiles", tiles).with("way", way.clone());
        let is_at_first = self.goal() == vault::FIRST && tiles < AT_HAND;
        match self.opened() {
            0 if is_at_first && self.ore() == 0 => vec![bearing("vault-dig-first")],
            0 if is_at_first => vec![Message::new("vault-ore-buys")],
            _ if tiles < AT_HAND => vec![Message::new("vault-go-in")],
            1 => vec![bearing("vault-next"), Message::new("vault-on-the-way")],
            opened if opened + 1 == Gain::RUN.len() => vec![bearing("vault-last")],
            opened if opened == Gain::RUN.len() => vec![bearing("vault-beyond")],
            _ => vec![bearing("vault-next")],
        }
    }

    /// How many vaults are open, for a status line.
    pub fn progress(&self) -> Message {
        let id = if self.opened() < Gain::RUN.len() { "vault-progress" } else { "vault-progress-after" };
        Message::new(id).with("opened", self.opened()).with("all", Gain::RUN.len())
    }

    /// Which way the [goal](Self::goal) lies, and how many tiles off in a straight line.
    pub fn bearing(&self) -> (Compass, u64) {
        let from = self.world.position();
        let to = self.goal();
        let across = from.x.abs_diff(to.x);
        let down = from.y.abs_diff(to.y);
        // A slope of 2 in 5 is halfway between an axis and a diagonal.
        let is_negligible = |part: u64, other: u64| part.saturating_mul(5) < other.saturating_mul(2);
        let dx = if is_negligible(across, down) { 0 } else { to.x.cmp(&from.x) as i64 };
        let dy = if is_negligible(down, across) { 0 } else { to.y.cmp(&from.y) as i64 };
        let way = Compass::ALL.into_iter().find(|way| way.delta() == (dx, dy)).unwrap_or(Compass::North);
        (way, from.distance_squared(to).isqrt())
    }
}

fn prompt_inside(round: &Round, is_first_vault: bool) -> Message {
    let game = round.game();
    let id = if game.bag().is_empty() {
        "vault-missed"
    } else if game.moves().next().is_none() {
        "vault-dead-end"
    } else if !is_first_vault {
        "vault-task"
    } else if game.steps().is_empty() {
        "vault-first-move"
    } else {
        "vault-first-onward"
    };
    Message::new(id).with("value", game.value()).with("target", game.level().target().unwrap_or_default())
}
