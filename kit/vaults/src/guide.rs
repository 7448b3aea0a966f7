//! What tells a player what to do next, and where.

use combinatory_core::Value;
use tile_world::taste::{Feeling, Opinions};
use tile_world::terrain::Kind;
use tile_world::{Compass, Direction, Position, Rect};

use crate::{Attempt, Expedition, Gain, vault};

/// A digger nearer than this to a vault's centre can see it.
const AT_HAND: u64 = 8;

impl Expedition {
    /// What to do now, in a sentence or two of English. It says most in the first vault, and names no keys.
    pub fn prompt(&self) -> String {
        let (way, tiles) = self.bearing();
        let is_at_first = self.goal() == vault::FIRST && tiles < AT_HAND;
        match (self.attempt(), self.opened()) {
            (Some(attempt), opened) => inside(&attempt, opened == 0),
            (None, 0) if is_at_first && self.ore() == 0 => format!("Dig {way}, through the ore, to the vault's door."),
            (None, 0) if is_at_first => "Ore buys hints. Mine more if you like, and then go in by a door.".to_owned(),
            (None, _) if tiles < AT_HAND => "Go in by any door.".to_owned(),
            (None, 1) => {
                format!("The next vault is {tiles} tiles {way}. Mine on the way, and keep off ground marked red.")
            }
            (None, opened) if opened + 1 == Gain::RUN.len() => format!("The last vault is {tiles} tiles {way}."),
            (None, opened) if opened == Gain::RUN.len() => {
                format!("The run is won, and the world goes on: there is a vault {tiles} tiles {way}.")
            }
            (None, _) => format!("The next vault is {tiles} tiles {way}."),
        }
    }

    /// Which way the [goal](Self::goal) lies, and how many tiles off in a straight line.
    pub fn bearing(&self) -> (Compass, u64) {
        let (from, to) = (self.world.position(), self.goal());
        let (across, down) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        // 2 in 5 is the slope halfway between an axis and a diagonal.
        let along =
            |own: u64, other: u64, sign: i64| if own.saturating_mul(5) < other.saturating_mul(2) { 0 } else { sign };
        let step = (along(across, down, to.x.cmp(&from.x) as i64), along(down, across, to.y.cmp(&from.y) as i64));
        let way = Compass::ALL.into_iter().find(|way| way.delta() == step).unwrap_or(Compass::North);
        (way, from.distance_squared(to).isqrt())
    }

    /// What is believed about the player as a solver, a sentence at a time.
    pub fn beliefs(&self) -> Vec<String> {
        let settled = || self.state.vaults.iter().filter_map(|vault| vault.unaided);
        let record = match settled().count() {
            0 => String::new(),
            all => format!(": won {} of {all} unaided", settled().filter(|&unaided| unaided).count()),
        };
        let difficulty = format!("New vaults are rated about {} of 100{record}.", self.difficulty());
        let is_telling = |opinions: &Opinions| opinions.kinds.iter().any(|kind| kind.feeling != Feeling::Neutral);
        let mut likings: Vec<_> = self.opinions().into_iter().filter(is_telling).flat_map(|it| it.explain()).collect();
        if likings.is_empty() {
            likings.push("No operation or shape stands out.".to_owned());
        }
        [vec![difficulty], likings].concat()
    }

    /// As [`Game::way_to`](tile_world::game::Game::way_to), but round hazards, and through no door of a shut vault. If
    /// `goal` is in such a vault, the way ends at its nearest door. There is none from the inside of one.
    pub fn way_to(&self, goal: Position) -> Vec<Direction> {
        if self.state.visit.is_some() {
            return Vec::new();
        }
        let at = self.world.position();
        let door = self.vaults(goal.into()).filter(|vault| !vault.is_open()).flat_map(|vault| vault.doors());
        let goal = door.min_by_key(|door| door.distance_squared(at)).unwrap_or(goal);

        let near = Rect::around(at, self.world.sight().into());
        let doors = self.vaults(near).filter(|vault| !vault.is_open()).flat_map(|vault| vault.doors());
        let hazards = near.positions().filter(|&tile| self.hazard(self.world.tile(tile)).is_some());
        // A goal may turn out to be a hazard as it comes into sight, and is then not walked into either.
        let mut fenced = self.world.clone();
        for tile in doors.filter(|&door| door != goal).chain(hazards) {
            fenced.place(tile, Kind::Wall);
        }
        fenced.way_to(goal)
    }
}

fn inside(attempt: &Attempt<'_>, is_first: bool) -> String {
    let game = attempt.game();
    let written = |value: Value| value.to_string().replace('-', "−");
    let (value, target) = (written(game.value()), written(game.level().target().unwrap_or_default()));
    match (attempt.hint(), game.steps().len()) {
        (Some(hint), _) => hint.text.to_owned(),
        _ if game.bag().is_empty() => format!("That makes {value}, not {target}. Walk back the way you came."),
        _ if game.moves().next().is_none() => "There is no way on. Walk back the way you came.".to_owned(),
        (None, 0) if is_first => {
            format!("You hold {value}. Choose an operation, and step on a number. Spend them all to make {target}.")
        }
        (None, _) if is_first => format!("Now you hold {value}. Go on to make {target}, or walk back to undo."),
        (None, _) => format!("Spend every operation, and end on {target}."),
    }
}
