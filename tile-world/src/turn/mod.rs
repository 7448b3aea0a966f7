//! One call a turn, for a game with its own tiles and rules on adaptive terrain.
//!
//! Keep an [`Explorer`] for each player. After each action, say where they are and what they see. The call decides the
//! regions that come into view by that player's taste, learns from what they did, and says what to redraw.
//!
//! ```
//! use tile_world::taste::Taste;
//! use tile_world::terrain::{Kind, Ledger, Terrain};
//! use tile_world::theme::Themes;
//! use tile_world::turn::{Explorer, Turn, View};
//! use tile_world::{Position, World};
//!
//! let mut world: World<Kind, _> = World::new(Ledger::new(Terrain::new(7, Themes::built_in())));
//! let mut explorer = Explorer::new(Taste::new());
//! let built = explorer.taste_mut().own_cue("built", true)?;
//!
//! for x in 0..100 {
//!     let at = Position::new(x, 0);
//!     let outcome = world.turn(&mut explorer, Turn::new(at, View::Disc(8)).with_cue(built))?;
//!     for chunk in outcome.redraw {
//!         assert_eq!(world.tiles(chunk.area()).count(), 27 * 27);
//!     }
//!     assert_ne!(world.get(at + (8, 0)), Some(&Kind::Unknown));
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Any number of explorers can share a world. The first to see a region decides it permanently.

mod explorer;
mod play;
mod sight;
mod view;

use smallvec::SmallVec;

pub use explorer::Explorer;
pub use view::{MAX_VIEW_SIDE, View};

use crate::taste::{OwnCue, Reception};
use crate::terrain::{Ledger, Region};
use crate::{AreaTooLarge, ChunkId, Position, Rect, Source, World};

/// Where a player is after one action or frame, what they see, and what they did.
#[derive(Clone, Debug)]
#[must_use]
pub struct Turn<'a> {
    position: Position,
    view: View,
    margin: u8,
    motion: Motion,
    taken: SmallVec<[&'a str; 1]>,
    cues: SmallVec<[OwnCue; 8]>,
    redirection: Option<(i64, i64)>,
    is_finished: bool,
}

/// How a player came to be where they are. Only what they chose is evidence of their taste.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Motion {
    /// They chose to go there. If they are where they were, something held them up, such as rock or a fight.
    #[default]
    Walked,
    /// They chose to let the turn pass.
    Waited,
    /// They took a step of a route that the game planned. Only the way that they pointed counts, and not the route's bends.
    Guided {
        /// The tile that they pressed, less where they stood at the time.
        towards: (i64, i64),
    },
    /// The game moved them, as by a slide or a knock.
    Carried,
    /// The game put them there, as by a teleport. No time passes, and what they see is no encounter. An explorer's first
    /// turn is always this.
    Placed,
}

impl<'a> Turn<'a> {
    /// The player has [walked](Motion::Walked) to `position`, and sees `view`.
    pub fn new(position: Position, view: View) -> Self {
        Self {
            position,
            view,
            margin: 0,
            motion: Motion::Walked,
            taken: SmallVec::new(),
            cues: SmallVec::new(),
            redirection: None,
            is_finished: true,
        }
    }

    /// Sets how they came to be there.
    pub fn with_motion(mut self, motion: Motion) -> Self {
        self.motion = motion;
        self
    }

    /// Also decides the regions within this many tiles of the view's bounds, for a screen that shows more than the
    /// player sees, or monsters that roam out of sight.
    pub fn with_margin(mut self, tiles: u8) -> Self {
        self.margin = tiles;
        self
    }

    /// Adds that they chose to take an ore or an item, by its name in the theme. Leave out what a slide or a route picks up.
    pub fn with_taken(mut self, deposit: &'a str) -> Self {
        self.taken.push(deposit);
        self
    }

    /// Adds that they showed one of the game's own cues, which comes from [`Taste::own_cue`](crate::taste::Taste::own_cue).
    pub fn with_cue(mut self, cue: OwnCue) -> Self {
        self.cues.push(cue);
        self
    }

    /// Adds that the game has sent them another way, as a compass or a quest does. So to leave what is in view is no choice.
    pub fn with_redirection(mut self, towards: (i64, i64)) -> Self {
        self.redirection = Some(towards);
        self
    }

    /// Makes it a part of a turn that goes on, such as a step before a slide. Time passes only with the last part.
    pub fn unfinished(mut self) -> Self {
        self.is_finished = false;
        self
    }
}

/// What came of a turn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The region that the player is in.
    pub region: Region,
    /// The regions that the turn decided, in order.
    pub decided: Vec<Decision>,
    /// The chunks under the view and its margin that are new to it, or in which a region may have been decided, by any
    /// player. Draw these again, and all that the player sees is up to date but for the game's own edits.
    pub redraw: Vec<ChunkId>,
    /// The regions about which the taste has just learnt what the player did.
    pub received: Vec<(Region, Reception)>,
    /// The bounds of the view and its margin.
    area: Rect,
}

/// A region that a turn decided. [`Ledger::biome`] has what it is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Decision {
    /// The region.
    pub region: Region,
    /// The first of its tiles to come into view.
    pub at: Position,
    /// Whether play led to it, and its theme is not the one underfoot.
    pub is_encounter: bool,
}

impl Outcome {
    /// The whole chunks under the view and its margin.
    pub(crate) fn chunks_area(&self) -> Rect {
        ChunkId::containing(self.area.min()).area().union(ChunkId::containing(self.area.max()).area())
    }
}

impl Ledger {
    /// Takes one player's turn, for a game that keeps no [`World`] of this ledger. With one, use [`World::turn`].
    ///
    /// # Errors
    /// If the view, its margin and the player together span more than [`MAX_VIEW_SIDE`]. Nothing has then changed.
    pub fn turn(&mut self, explorer: &mut Explorer, turn: Turn<'_>) -> Result<Outcome, AreaTooLarge> {
        explorer.play(self, turn)
    }
}

impl<T: Default, S: Source<T> + AsMut<Ledger>> World<T, S> {
    /// Takes one player's [turn](crate::turn), and creates the chunks under the view and its margin. Tiles of newly decided
    /// regions are generated again, but for those that were changed. It drops no chunk: for that, use [`World::evict_outside`].
    ///
    /// # Errors
    /// As [`Ledger::turn`].
    pub fn turn(&mut self, explorer: &mut Explorer, turn: Turn<'_>) -> Result<Outcome, AreaTooLarge> {
        let outcome = self.turn_without_creating(explorer, turn)?;
        self.munger().cover(outcome.chunks_area())?;
        Ok(outcome)
    }

    pub(crate) fn turn_without_creating(
        &mut self,
        explorer: &mut Explorer,
        turn: Turn<'_>,
    ) -> Result<Outcome, AreaTooLarge> {
        let outcome = self.source_mut().as_mut().turn(explorer, turn)?;
        self.refill_regions(outcome.decided.iter().map(|decision| decision.region));
        Ok(outcome)
    }
}
