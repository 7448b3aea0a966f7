//! Paths and field of view beside bracket-lib's, on the same caves. Ours read a `World`, and theirs a plain array.

#![allow(missing_docs, clippy::print_stdout)]

use bracket_pathfinding::prelude::{Algorithm2D, BaseMap, FieldOfViewAlg, Point, SmallVec, a_star_search};
use combinatory_benches::turns::median_ratio;
use tile_world::query::{self, FieldOfView, Pathfinder};
use tile_world::terrain::{Kind, Terrain};
use tile_world::theme::Themes;
use tile_world::{Compass, Position, Rect, World};

const SIDE: i64 = 256;
/// The pairs of tiles in each row of the table.
const PAIRS: usize = 25;

struct Caves {
    world: World<bool>,
    is_open: Vec<bool>,
    has_diagonals: bool,
}

impl Caves {
    /// They are walled in, so that a step from an open tile stays in the array.
    fn new(has_diagonals: bool) -> Self {
        let area = Rect::with_size(Position::ORIGIN, SIDE as u32, SIDE as u32).unwrap();
        let scene = Terrain::new(7, Themes::built_in()).look(area).unwrap();
        let is_inside = |at: Position| [at.x, at.y].iter().all(|along| (1..SIDE - 1).contains(along));
        let is_open: Vec<_> =
            scene.tiles().map(|tile| is_inside(tile.position()) && !Kind::is_solid(tile.kind())).collect();
        let mut world = World::default();
        world.extend(area.positions().zip(is_open.iter().copied()));
        Self { world, is_open, has_diagonals }
    }

    fn is_open(&self, at: Position) -> bool {
        self.world.get(at) == Some(&true)
    }

    fn our_cost(&self, finder: &mut Pathfinder, (from, to): (Position, Position)) -> Option<u64> {
        let cost = |a: Position, b: Position| self.is_open(b).then_some(if a.x == b.x || a.y == b.y { 10 } else { 14 });
        finder.find(from, to, cost).ok().map(|path| path.cost())
    }

    fn their_cost(&self, (from, to): (Position, Position)) -> Option<u64> {
        let path = a_star_search(from.y * SIDE + from.x, to.y * SIDE + to.x, self);
        let step = |pair: &[usize]| if [1, SIDE as usize].contains(&pair[0].abs_diff(pair[1])) { 10 } else { 14 };
        path.success.then(|| path.steps.windows(2).map(step).sum())
    }

    /// Open tiles all over the map.
    fn places(&self) -> impl Iterator<Item = Position> {
        let spread = (0..).map(|index| Position::new(index * 97 % SIDE, (index * 59 + index / 7) % SIDE));
        spread.filter_map(|near| query::nearest(near, 10, |at| self.is_open(at)))
    }
}

impl BaseMap for Caves {
    fn is_opaque(&self, index: usize) -> bool {
        !self.is_open[index]
    }

    fn get_available_exits(&self, index: usize) -> SmallVec<[(usize, f32); 10]> {
        let exits = Compass::ALL.into_iter().step_by(if self.has_diagonals { 1 } else { 2 }).map(|way| {
            let next = index.wrapping_add_signed((way.delta().1 * SIDE + way.delta().0) as isize);
            (next, if way.direction().is_some() { 1.0 } else { 1.4 })
        });
        exits.filter(|&(next, _)| self.is_open[next]).collect()
    }

    fn get_pathing_distance(&self, a: usize, b: usize) -> f32 {
        let side = SIDE as usize;
        let (dx, dy) = ((a % side).abs_diff(b % side) as f32, (a / side).abs_diff(b / side) as f32);
        dx + dy - if self.has_diagonals { 0.6 * dx.min(dy) } else { 0.0 }
    }
}

impl Algorithm2D for Caves {
    fn dimensions(&self) -> Point {
        Point::new(SIDE, SIDE)
    }
}

fn paths(has_diagonals: bool) {
    let caves = Caves::new(has_diagonals);
    let finder = Pathfinder::new((SIDE * SIDE) as usize).with_least_cost(10);
    let finder = if has_diagonals { finder.with_diagonals(14) } else { finder };
    for (dx, dy) in [(8, 6), (30, -20), (90, 70)] {
        let pairs = caves.places().map(|from| (from, from + (dx, dy))).filter(|&(_, to)| caves.is_open(to));
        let pairs = pairs.filter_map(|pair| Some((pair, caves.our_cost(&mut finder.clone(), pair)?))).take(PAIRS);
        // Their search gives up on some, after a long time. Only the rest are timed.
        let both: Vec<_> = pairs.filter_map(|(pair, ours)| Some((pair, ours, caves.their_cost(pair)?))).collect();
        assert!(both.iter().all(|(_, ours, theirs)| ours <= theirs));
        let longer =
            both.iter().map(|&(_, ours, theirs)| theirs as f64 / ours as f64 - 1.0).sum::<f64>() / both.len() as f64;

        let ratio = |pair| median_ratio(|| caves.our_cost(&mut finder.clone(), pair), || caves.their_cost(pair));
        let mut ratios: Vec<_> = both.iter().map(|&(pair, ..)| ratio(pair)).collect();
        ratios.sort_by(f64::total_cmp);
        let ways = if has_diagonals { 8 } else { 4 };
        let found = ratios.len();
        println!(
            "paths, {ways} ways, to {dx:>2},{dy:>3}: median {:.2} of their time, worst {:.2}; they found {found} of {PAIRS}, {:.0}% longer",
            ratios[found / 2],
            ratios[found - 1],
            100.0 * longer
        );
    }
}

fn views() {
    let caves = Caves::new(false);
    let centres: Vec<_> = caves.places().take(200).collect();
    for radius in [8, 30] {
        let ours = || {
            centres
                .iter()
                .map(|&at| FieldOfView::new(at, radius, |at| !caves.is_open(at)).positions().count())
                .sum::<usize>()
        };
        for (name, method) in [
            ("recursive", FieldOfViewAlg::RecursiveShadowcasting),
            ("symmetric", FieldOfViewAlg::SymmetricShadowcasting),
        ] {
            let theirs = || {
                centres
                    .iter()
                    .map(|at| method.field_of_view_set(Point::new(at.x, at.y), radius.into(), &caves).len())
                    .sum::<usize>()
            };
            let ratio = median_ratio(ours, theirs);
            let seen = ours() as f64 / theirs() as f64;
            println!(
                "view, radius {radius:>2}, beside their {name}: {ratio:.2} of their time, for {seen:.2} of their tiles"
            );
            assert!((0.7..1.4).contains(&seen));
        }
    }
}

fn main() {
    paths(false);
    paths(true);
    views();
}
