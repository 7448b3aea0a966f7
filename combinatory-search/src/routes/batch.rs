//! As many paths as are searched at once.

use combinatory_core::{Move, Op, Route};
use smallvec::SmallVec;

use super::bounds::Bounds;
use super::graph::{Graph, Weights};
use super::paths::Paths;
use super::puzzle::{Letter, Puzzle};
use super::words::Words;
use crate::Stop;
use crate::budget::pausable::PausableMeter;

/// The bytes that a batch would take if none of its nodes merged; most do. A larger batch shares more work, and this
/// one holds every path of an 11×11 board with 15 operations.
pub(super) const FULL_SIZE: u64 = 128 << 20;
/// What a branch or a path counts towards the size, on every platform. It overstates them, since they never merge.
const ITEM_SIZE: u64 = 128;
/// Likewise one entry of the bounds.
const SPAN_SIZE: u64 = 16;
/// The work of one step of the walk, and of looking at one branch of the trie.
const STEP_WORK: u64 = 20;
const LOOK_WORK: u64 = 4;

/// The moves of a route without their directions, in the order in which the graph holds them.
pub(super) type Trail = SmallVec<[(Letter, Op); 20]>;

#[derive(Debug)]
pub(super) struct Batch<'a> {
    pub puzzle: &'a Puzzle,
    pub graph: Graph<'a>,
    /// Present when the words run backwards.
    pub bounds: Option<Bounds<'a>>,
    words: Words<'a>,
}

impl<'a> Batch<'a> {
    /// Takes the next paths from a walk, up to about `max_size`. `None` means that there are no more.
    pub async fn gather(
        puzzle: &'a Puzzle,
        paths: &mut Paths<'_>,
        weights: Weights,
        max_size: u64,
        pace: &'a PausableMeter,
    ) -> Result<Option<Self>, Stop> {
        if paths.is_done() {
            return Ok(None);
        }
        let (mut words, mut size) = (Words::new(&pace.meter)?, 0);
        let row_width = |depth: u8| puzzle.layers.as_ref().map_or(0, |layers| layers.layer(depth.into()).len() as u64);
        pace.repeat(|| {
            if paths.is_done() || size >= max_size {
                return Ok(None);
            }
            let mut looks = 0;
            if let Some((word, turns)) = paths.current() {
                let (letters, known) = (word.iter().copied(), words.branches().len());
                looks = if puzzle.is_backward() {
                    words.insert(letters.rev(), turns)
                } else {
                    words.insert(letters, turns)
                }?;
                let sizes = words.branches()[known..].iter().map(|new| ITEM_SIZE + SPAN_SIZE * row_width(new.depth));
                size += ITEM_SIZE + sizes.sum::<u64>();
            }
            paths.advance();
            Ok(Some(STEP_WORK + LOOK_WORK * looks))
        })
        .await?;
        if words.path_count() == 0 {
            return Ok(None);
        }
        let graph = Graph::new(&words, weights, pace).await?;
        let bounds = match &puzzle.layers {
            Some(layers) => Some(Bounds::new(puzzle, layers, &graph, pace).await?),
            None => None,
        };
        Ok(Some(Self { puzzle, graph, bounds, words }))
    }

    /// The routes of this batch that follow a trail, each from the start of the level.
    pub fn routes(&self, trail: &Trail) -> impl Iterator<Item = Route> {
        let mut ops: SmallVec<[Op; 20]> = trail.iter().map(|&(_, op)| op).collect();
        if self.puzzle.is_backward() {
            ops.reverse();
        }
        self.words.spelling(trail.iter().map(|&(letter, _)| letter)).map(move |turns| {
            let mut route = self.puzzle.game.route();
            route.extend(turns.directions(ops.len()).zip(&ops).map(|(direction, &op)| Move::new(direction, op)));
            route
        })
    }
}
