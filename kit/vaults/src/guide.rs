//! What tells a player what to do next, and where.

use combinatory_core::Value;
use combinatory_search::play::Round;
use tile_world::Compass;
use tile_world::taste::Feeling;

use crate::{Expedition, Gain, vault};

/// A digger nearer than this to a vault's centre can see it.
const AT_HAND: u64 = 8;

impl Expedition {
    /// What to do now, in a sentence or two of English. It says most in the first vault, and names no keys.
    pub fn prompt(&self) -> String {
        if let Some(round) = self.round() {
            return prompt_inside(&round, self.opened() == 0);
        }
        let (way, tiles) = self.bearing();
        let is_at_first = self.goal() == vault::FIRST && tiles < AT_HAND;
        match self.opened() {
            0 if is_at_first && self.ore() == 0 => format!("Dig {way}, through the ore, to the vault's door."),
            0 if is_at_first => "Ore buys hints. Mine more if you like, and then go in by a door.".to_owned(),
            _ if tiles < AT_HAND => "Go in by any door.".to_owned(),
            1 => {
                format!("The next vault is {tiles} tiles {way}. Mine on the way, and keep off ground marked red.")
            }
            opened if opened + 1 == Gain::RUN.len() => format!("The last vault is {tiles} tiles {way}."),
            opened if opened == Gain::RUN.len() => {
                format!("The run is won, and the world goes on: there is a vault {tiles} tiles {way}.")
            }
            _ => format!("The next vault is {tiles} tiles {way}."),
        }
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

    /// What is believed about the player as a solver, a sentence at a time.
    pub fn beliefs(&self) -> Vec<String> {
        let results: Vec<bool> = self.state.vaults.iter().filter_map(|vault| vault.unaided).collect();
        let record = match results.len() {
            0 => String::new(),
            all => format!(": won {} of {all} unaided", results.iter().filter(|&&unaided| unaided).count()),
        };
        let mut sentences = vec![format!("New vaults are rated about {} of 100{record}.", self.difficulty())];
        for opinions in self.opinions() {
            if opinions.kinds.iter().any(|kind| kind.feeling != Feeling::Neutral) {
                sentences.extend(opinions.explain());
            }
        }
        if sentences.len() == 1 {
            sentences.push("No operation or shape stands out.".to_owned());
        }
        sentences
    }
}

fn prompt_inside(round: &Round, is_first_vault: bool) -> String {
    if let Some(advice) = round.advice() {
        return combinatory_words::Catalogue::english().say_all(&advice.says);
    }
    let game = round.game();
    let written = |value: Value| value.to_string().replace('-', "−");
    let value = written(game.value());
    let target = written(game.level().target().unwrap_or_default());
    if game.bag().is_empty() {
        format!("That makes {value}, not {target}. Walk back the way you came.")
    } else if game.moves().next().is_none() {
        "There is no way on. Walk back the way you came.".to_owned()
    } else if !is_first_vault {
        format!("Spend every operation, and end on {target}.")
    } else if game.steps().is_empty() {
        format!("You hold {value}. Choose an operation, and step on a number. Spend them all to make {target}.")
    } else {
        format!("Now you hold {value}. Go on to make {target}, or walk back to undo.")
    }
}
