//! The entries of a lane's stack.

use std::ops::Range;

use combinatory_core::Op;

use crate::reach::Spot;
use crate::routes::bags::BagId;
use crate::routes::endings::{Batch, NodeId};
use crate::routes::number::Number;
use crate::routes::pruning::Source;
use crate::routes::puzzle::TileId;
use crate::routes::span::{Side, Span};

/// What the player must hold at a junction.
#[derive(Clone, Debug)]
pub(super) enum Need {
    /// This value, which is known to finish as wanted. So any beginning that gives it is a win.
    Exactly(Number),
    /// Some value in this *window*. Not every one will do, so each that is met is played forwards to check it.
    Within(Span),
    /// Likewise, one of these places of the junction's table.
    Listed(Range<u32>),
    /// Nothing will do: a better value has been found, or another lane has taken this state.
    Nothing,
}

/// A junction, and the move that was undone to come to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub node: NodeId,
    pub bag: BagId,
    pub op: Op,
    pub tile: TileId,
    /// The end of a window where the better values are likely to be.
    pub side: Side,
}

impl Link {
    #[inline]
    pub fn source<'b>(self, batch: &Batch<'b>) -> Source<'b> {
        Source { node: self.node, bag: self.bag, op: self.op, tile: batch.puzzle.tile(self.tile) }
    }
}

#[derive(Clone, Debug)]
pub(super) struct State {
    pub need: Need,
    pub link: Link,
}

/// A state that has been entered. The frames, last to first, are the ending that is being tried.
#[derive(Clone, Debug)]
pub(super) struct Frame {
    /// Where its state is on the stack. All that lies above is still to be searched beyond it.
    pub index: usize,
    /// Where its move ends, on a graph of walks.
    pub spot: Option<Spot>,
    /// The lane's count of wins, and its work, when it was entered.
    pub wins_before: u128,
    pub work_before: u64,
    /// The first frame that anything found beyond this one has depended on. If that is an earlier one, the finding may not
    /// hold for another ending that comes to the same state, and must not be remembered.
    pub depends_on: Depth,
}

/// A frame's place among the frames.
pub(super) type Depth = i8;

/// What depends on this depends on more than any frame: on the aim, say, or on another lane.
pub(super) const OUTSIDE: Depth = -1;
