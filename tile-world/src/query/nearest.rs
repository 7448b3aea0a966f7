//! Searching outwards from a tile.

use rustc_hash::FxHashSet;

use crate::{Direction, Position};

/// The tile nearest to `from` in a straight line that `is_wanted`, within `radius` tiles. Of two as near, it is the
/// lesser [`Position`].
///
/// The time follows the square of the distance searched.
pub fn nearest(from: Position, radius: u16, mut is_wanted: impl FnMut(Position) -> bool) -> Option<Position> {
    let limit = u64::from(radius).pow(2);
    let mut best: Option<(u64, Position)> = None;
    for reach in 0..=radius {
        // A ring's corners are further off than the middles of the next, so a find does not end the search at once.
        if best.is_some_and(|(distance, _)| distance < u64::from(reach).pow(2)) {
            break;
        }
        for at in ring(from, reach.into()) {
            let candidate = (from.distance_squared(at), at);
            if candidate.0 <= limit && best.is_none_or(|best| candidate < best) && is_wanted(at) {
                best = Some(candidate);
            }
        }
    }
    best.map(|(_, at)| at)
}

/// The open tile [`nearest`] to `near` from which at least `room` open tiles can be walked to, itself included, without
/// diagonal steps. So nobody starts sealed in a pocket.
pub fn spawn(near: Position, radius: u16, room: u16, mut is_open: impl FnMut(Position) -> bool) -> Option<Position> {
    let mut pockets = FxHashSet::default();
    nearest(near, radius, |start| {
        if pockets.contains(&start) || !is_open(start) {
            return false;
        }
        let mut reached = FxHashSet::from_iter([start]);
        let mut edge = vec![start];
        while reached.len() < room.into() {
            let Some(at) = edge.pop() else {
                pockets.extend(reached);
                return false;
            };
            let around = Direction::ALL.into_iter().filter_map(|way| at.step(way).ok());
            edge.extend(around.filter(|&next| is_open(next) && reached.insert(next)));
        }
        true
    })
}

/// The positions exactly `reach` from `centre` along one axis and no further along the other, as far as the plane goes.
pub(crate) fn ring(centre: Position, reach: i64) -> impl Iterator<Item = Position> {
    let sides = (-reach..reach).flat_map(move |t| [(t, -reach), (reach, t), (-t, reach), (-reach, -t)]);
    sides.chain((reach == 0).then_some((0, 0))).filter_map(move |(dx, dy)| centre.offset(dx, dy).ok())
}
