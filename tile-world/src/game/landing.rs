//! Where the digger lands when it starts or is teleported.

use super::State;
use crate::terrain::{Kind, MAX_STRUCTURE_SIDE};
use crate::{Position, query};

/// Far enough to get out of the largest structure from any of its tiles.
const ESCAPE_RADIUS: u16 = MAX_STRUCTURE_SIDE as u16;
/// How far from there to look for open ground. The search decides regions, so it stays near what will be in sight.
const OPEN_GROUND_RADIUS: u16 = 12;

impl State {
    /// `wanted`, unless it is a wall, where the digger might be unable to move. Then it is the nearest open ground outside
    /// every structure, since a room may have no door. With none nearby, it is rock, which the caller clears.
    pub(super) fn landing(&mut self, wanted: Position) -> Position {
        if self.decide_kind(wanted) != Kind::Wall {
            return wanted;
        }
        let outside =
            query::nearest(wanted, ESCAPE_RADIUS, |at| !self.is_in_site(at) && self.decide_kind(at) != Kind::Wall);
        let Some(outside) = outside else { return wanted };
        let open = query::nearest(outside, OPEN_GROUND_RADIUS, |at| {
            !self.is_in_site(at) && matches!(self.decide_kind(at), Kind::Floor | Kind::Flora)
        });
        open.unwrap_or(outside)
    }

    /// The kind of a tile. Its region is decided if it is new.
    fn decide_kind(&mut self, at: Position) -> Kind {
        let sample = self.ledger.terrain().sample(at);
        let biome = self.explorer.decide(&mut self.ledger, sample.region(at)).clone();
        self.tile(at, sample, Some(&biome)).kind()
    }

    fn is_in_site(&self, at: Position) -> bool {
        self.ledger.sites(at.into()).is_ok_and(|mut sites| sites.next().is_some())
    }
}
