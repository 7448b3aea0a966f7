//! What a game that is built on this one can do between actions. None of it takes a turn, and a save holds all of it.

use serde::{Deserialize, Serialize};

use super::{Game, Press};
use crate::Position;
use crate::terrain::Kind;
use crate::turn::Motion;

/// The digger's permanent equipment, unlike an [`Effect`](crate::theme::Effect). It starts with none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gear {
    /// The blows that it saves on rock and ore. Every tile takes at least one.
    pub pick: u8,
    /// The tiles that it adds to sight, which is never over 15.
    pub lamp: u8,
    /// Whether the digger neither slides on floors nor slows in pools.
    pub boots: bool,
}

impl Game {
    /// Puts a tile in place of what is at `at`, in the look of its region, and says whether it could. It cannot put
    /// [`Kind::Unknown`] anywhere, or anything solid on the digger. Placed floor is never slippery.
    ///
    /// ```
    /// use tile_world::Direction;
    /// use tile_world::game::{Action, Event, Setup};
    /// use tile_world::terrain::Kind;
    ///
    /// let mut game = Setup::new(7).begin();
    /// let ahead = game.position() + Direction::East;
    /// assert!(game.place(ahead, Kind::Wall));
    /// assert_eq!(game.act(Action::Go(Direction::East)), [Event::Blocked(ahead)]);
    /// ```
    pub fn place(&mut self, at: Position, kind: Kind) -> bool {
        if kind == Kind::Unknown || kind.is_solid() && at == self.position() {
            return false;
        }
        self.state.placed.insert(at, kind);
        self.state.dug.remove(at);
        self.state.blows.take_if(|&mut (struck, _)| struck == at);
        true
    }

    /// Moves the digger to a tile, which is cleared for it if need be. If that is a wall, the digger lands on the nearest
    /// open ground outside the structure.
    ///
    /// The regions that it sees there are decided, but they are not encounters: nobody dug to them.
    pub fn teleport(&mut self, to: Position) {
        let to = self.state.landing(to);
        self.state.blows = None;
        self.arrive(to, self.ledger().region(to));
        self.clear_underfoot();
        self.report(self.turn(Motion::Placed));
    }

    /// Notes that the game has given the player a new goal, so that turning towards it is not taken for their taste.
    pub fn redirect(&mut self, goal: Position) {
        let towards = Press { from: self.position(), goal }.towards();
        self.report(self.turn(Motion::Placed).with_redirection(towards));
    }

    /// The digger's permanent equipment.
    pub fn gear(&self) -> Gear {
        self.state.gear
    }

    /// Equips the digger. What a better lamp shows is decided at once, without encounters.
    pub fn set_gear(&mut self, gear: Gear) {
        self.state.gear = gear;
        self.report(self.turn(Motion::Placed));
    }

    /// Takes `count` of an ore or an item out of the bag, if there are that many, and says whether there were.
    pub fn spend(&mut self, name: &str, count: u64) -> bool {
        let held = self.state.bag.get(name).copied().unwrap_or(0);
        match held.checked_sub(count) {
            Some(0) => _ = self.state.bag.remove(name),
            Some(left) => _ = self.state.bag.insert(name.to_owned(), left),
            None => return false,
        }
        true
    }

    /// The bytes that were last [attached](Self::set_attachment).
    pub fn attachment(&self) -> &[u8] {
        &self.state.attachment
    }

    /// Keeps your own state with the game, so that one save holds both. The game never reads it.
    pub fn set_attachment(&mut self, bytes: Vec<u8>) {
        self.state.attachment = bytes;
    }
}
