//! What an editor should flag about a level.

use std::collections::BTreeSet;

use combinatory_core::{Cell, Game, Op, Route, Star, Value, replay};

use crate::budget::meter::Halt;
use crate::budget::pausable::{PausableMeter, run_to_end};
use crate::levels::stars;
use crate::questions::outcome::stop_of;
use crate::routes::{Demand, Order, Puzzle, find_win, list_wins};
use crate::{Error, IdleMove, Options, Stop};

/// The answer of [`analyze`]. A finding is absent if it does not apply, or if a budget ran out before it was settled.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(serde::Serialize, schemars::JsonSchema))]
pub struct Analysis {
    /// A second winning route.
    alternative: Option<Route>,
    /// Whether the search ran to its end.
    #[cfg_attr(feature = "schema", serde(rename = "finished", serialize_with = "crate::json::finished"))]
    #[cfg_attr(feature = "schema", schemars(with = "bool"))]
    stopped: Option<Stop>,
    /// The idle moves in the level's own solution, the shortest win and the alternative.
    idle_moves: Vec<IdleMove>,
    /// A win that is shorter than the level's own solution.
    shortcut: Option<Route>,
    /// A shortest win.
    shortest: Option<Route>,
    /// Whether the level's own solution wins.
    solution_wins: Option<bool>,
    /// Whether any route wins.
    solvable: Option<bool>,
    /// The stars proposed.
    stars: Vec<Star>,
    /// Whether only one route wins.
    unique: Option<bool>,
    /// The tiles that no route enters.
    unreachable_tiles: Vec<Cell>,
    /// The operations that no win spends.
    unused_ops: Option<Vec<Op>>,
    /// The tiles that no win enters.
    unused_tiles: Option<Vec<Cell>>,
}

impl Analysis {
    /// The open tiles that are walled off, or further away than the bag has moves, row by row.
    pub fn unreachable_tiles(&self) -> &[Cell] {
        &self.unreachable_tiles
    }

    /// Whether the level's own solution wins, or is legal if there is no target.
    pub fn solution_wins(&self) -> Option<bool> {
        self.solution_wins
    }

    /// Whether any route reaches the target.
    pub fn is_solvable(&self) -> Option<bool> {
        self.solvable
    }

    /// A win with the fewest moves.
    pub fn shortest(&self) -> Option<&Route> {
        self.shortest.as_ref()
    }

    /// The shortest win, if it has fewer moves than the level's own solution.
    pub fn shortcut(&self) -> Option<&Route> {
        self.shortcut.as_ref()
    }

    /// Whether exactly one route wins, for a level that can be won.
    pub fn is_unique(&self) -> Option<bool> {
        self.unique
    }

    /// A second win, which proves that the first is not unique.
    pub fn alternative(&self) -> Option<&Route> {
        self.alternative.as_ref()
    }

    /// The tiles that can be reached but that no win enters, row by row, for a level that can be won. The start, whose
    /// number every route uses, is never one.
    pub fn unused_tiles(&self) -> Option<&[Cell]> {
        self.unused_tiles.as_deref()
    }

    /// The kinds of operation left in the bag that no win goes on to spend, for a level that can be won.
    pub fn unused_ops(&self) -> Option<&[Op]> {
        self.unused_ops.as_deref()
    }

    /// The moves that do nothing worth doing, such as ÷ 1: in the level's own solution, the shortest win and the
    /// alternative.
    pub fn idle_moves(&self) -> &[IdleMove] {
        &self.idle_moves
    }

    /// Proposed stars, easiest first, each with a route that earns it.
    ///
    /// With a target they are for a win, a win in the fewest moves, and that without hints. Where every win spends the
    /// whole bag, the second is for taking at most one hint. Without a target they are scores: the lower quartile, the
    /// median and the maximum of the reachable positive whole values.
    pub fn stars(&self) -> &[Star] {
        &self.stars
    }

    /// Why the analysis ended early, if it did.
    pub fn stopped(&self) -> Option<Stop> {
        self.stopped
    }

    async fn study_wins(&mut self, puzzle: &Puzzle, target: Value, pace: &PausableMeter) -> Result<(), Halt> {
        let level = puzzle.game.level();
        let mut wins = Vec::new();
        let listed = list_wins(puzzle, target, 2, &mut wins, pace).await;
        self.shortest = wins.first().cloned();
        self.alternative = wins.get(1).cloned();
        if let Some(shortest) = wins.first() {
            self.solvable = Some(true);
            if level.solution().is_some_and(|solution| shortest.len() < solution.len()) {
                self.shortcut = Some(shortest.clone());
            }
            self.stars = stars::for_target(level, shortest);
        }
        listed?;
        if wins.is_empty() {
            self.solvable = Some(false);
            return Ok(());
        }
        self.unique = Some(wins.len() == 1);

        // Each search asks for a win that uses something new, so the last one proves all the rest unused at once.
        let has_more = wins.len() > 1;
        let mut unused = Unused::new(puzzle);
        for win in &wins {
            unused.mark_used(&puzzle.game, win)?;
        }
        while has_more && !unused.tiles.is_empty() {
            let mut spots = puzzle.reach.unvisited();
            for spot in puzzle.reach.spots() {
                if unused.tiles.contains(&puzzle.reach.cell(spot)) {
                    spots.insert(spot.into());
                }
            }
            let demand = Demand { through: Some(&spots), ..target.into() };
            let Some(win) = find_win(puzzle, demand, Order::Any, pace).await? else { break };
            unused.mark_used(&puzzle.game, &win)?;
        }
        self.unused_tiles = Some(unused.tiles.iter().copied().collect());
        for op in Op::ALL {
            let demand = Demand { spending: Some(op), ..target.into() };
            if has_more
                && unused.ops.contains(&op)
                && let Some(win) = find_win(puzzle, demand, Order::Any, pace).await?
            {
                unused.mark_used(&puzzle.game, &win)?;
            }
        }
        self.unused_ops = Some(unused.ops);
        Ok(())
    }
}

/// Reports what an editor should flag about a level, or about the rest of a game, and proposes stars.
///
/// ```
/// use combinatory_core::{Board, Cell, Level, Op};
/// use combinatory_search::{Options, analyze};
///
/// let board = Board::from_rows([[2, 3, 4, 9]])?;
/// let level = Level::new(board, Cell::new(0, 0), [Op::Add, Op::Multiply])?.with_target(6);
/// let analysis = analyze(&level, &Options::new())?;
/// assert_eq!(analysis.is_unique(), Some(true));
/// assert_eq!(analysis.unreachable_tiles(), [Cell::new(0, 3)]);
/// assert_eq!(analysis.unused_ops(), Some(&[Op::Add][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If a value that matters to the answer overflows.
pub fn analyze(position: impl Into<Game>, options: &Options) -> Result<Analysis, Error> {
    let puzzle = Puzzle::new(position.into());
    let pace = PausableMeter::new(options);
    let level = puzzle.game.level();
    let replayed = level.solution().map(|solution| replay(level, solution)).transpose()?;
    let mut analysis = Analysis {
        unreachable_tiles: unreachable_tiles(&puzzle),
        solution_wins: replayed.map(|end| if level.target().is_some() { end.is_won() } else { end.is_legal() }),
        ..Analysis::default()
    };
    let studied = match level.target() {
        Some(target) => run_to_end(analysis.study_wins(&puzzle, target, &pace)),
        None => stars::for_scores(&puzzle, &pace).map(|stars| analysis.stars = stars),
    };
    let solution = level.solution().filter(|_| analysis.solution_wins == Some(true));
    let idle_moves = IdleMove::find(level, solution.into_iter().chain(&analysis.shortest).chain(&analysis.alternative));
    Ok(Analysis { idle_moves, stopped: stop_of(studied)?, ..analysis })
}

fn unreachable_tiles(puzzle: &Puzzle) -> Vec<Cell> {
    let game = &puzzle.game;
    let start = puzzle.game.level().start();
    let near: BTreeSet<Cell> = puzzle.reach.spots().map(|spot| puzzle.reach.cell(spot)).collect();
    let cells = game.level().board().iter().map(|(cell, _)| cell);
    cells.filter(|&cell| cell != start && game.is_open(cell) && !near.contains(&cell)).collect()
}

/// What no win seen so far has used.
struct Unused {
    tiles: BTreeSet<Cell>,
    ops: Vec<Op>,
}

impl Unused {
    fn new(Puzzle { game, reach, .. }: &Puzzle) -> Self {
        let cells = reach.spots().map(|spot| reach.cell(spot));
        let tiles = cells.filter(|&cell| cell != game.level().start() && game.is_open(cell)).collect();
        Self { tiles, ops: game.bag().kinds().collect() }
    }

    fn mark_used(&mut self, position: &Game, win: &Route) -> Result<(), Halt> {
        let mut game = position.clone();
        for &next in &win[position.steps().len()..] {
            game.play(next)?;
            self.tiles.remove(&game.cell());
            self.ops.retain(|&op| op != next.op);
        }
        Ok(())
    }
}
