//! The graph of a board's *walks*: its paths, and also those that cross themselves but never step straight back.
//!
//! A node is a tile that an ending begins on, with the way that it leaves and how many moves it has. So the graph's size
//! follows the board's area and not its paths. Its bounds hold for the paths, which are among the walks, and a descent
//! drops an ending as soon as it would enter a spot twice.

use std::ops::RangeInclusive;

use combinatory_core::Direction;
use smallvec::SmallVec;

use super::graph::{Edge, Graph, NodeId};
use crate::Stop;
use crate::budget::pausable::PausableMeter;
use crate::reach::{Reach, Spot};
use crate::routes::puzzle::Puzzle;

/// The work of making the nodes of one spot at one depth.
const SPOT_WORK: u64 = 150;

/// The nodes of one depth: by spot, and by the direction in which the ending leaves it.
type Layer = Vec<[Option<NodeId>; Direction::ALL.len()]>;

/// The graph of the walks with any of these numbers of moves.
pub(super) async fn graph<'a>(
    puzzle: &Puzzle,
    lengths: RangeInclusive<usize>,
    pace: &'a PausableMeter,
) -> Result<Graph<'a>, Stop> {
    let reach = &puzzle.reach;
    let mut graph = Graph::empty(&pace.meter);
    let mut entrances = vec![SmallVec::<[(Spot, Direction); 4]>::new(); reach.spots().len()];
    for from in reach.spots() {
        for &(direction, to) in reach.exits(from) {
            entrances[usize::from(to)].push((from, direction));
        }
    }
    let (mut deeper, mut last_moves): (Layer, _) = (vec![[None; 4]; entrances.len()], Vec::new());
    for depth in (1..=*lengths.end()).rev() {
        let (mut layer, mut spots): (Layer, _) = (vec![[None; 4]; entrances.len()], reach.spots());
        pace.repeat(|| {
            let Some(spot) = spots.next() else { return Ok(None) };
            let entrances = &entrances[usize::from(spot)];
            let is_first_move = lengths.contains(&depth) && entrances.iter().any(|&(from, _)| from == Reach::START);
            let mut add_node = |next: Option<Spot>| {
                let edge = |&(from, direction): &(Spot, Direction)| {
                    let to = deeper[usize::from(from)][direction as usize].filter(|_| Some(from) != next)?;
                    Some(Edge { tile: puzzle.tile_id(from), to })
                };
                let edges: SmallVec<[Edge; 4]> = entrances.iter().filter_map(edge).collect();
                let is_on_a_walk = is_first_move || !edges.is_empty();
                is_on_a_walk.then(|| graph.push(depth as u8, is_first_move.into(), Some(spot), &edges)).transpose()
            };
            if depth == 1 {
                last_moves.extend(add_node(None)?.map(|to| Edge { tile: puzzle.tile_id(spot), to }));
            } else {
                for &(direction, next) in reach.exits(spot) {
                    layer[usize::from(spot)][direction as usize] = add_node(Some(next))?;
                }
            }
            Ok(Some(SPOT_WORK))
        })
        .await?;
        deeper = layer;
    }
    graph.push(0, lengths.contains(&0).into(), None, &last_moves)?;
    Ok(graph)
}
