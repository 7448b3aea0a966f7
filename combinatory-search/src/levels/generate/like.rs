//! Working out a spec from finished levels. A pack that has been edited or published has no recipe to ask.

use std::collections::BTreeSet;

use combinatory_core::{Game, Level, Op};

use super::LevelSpec;
use super::tiles::{Tiles, is_in_tables};
use crate::{Options, solve_shortest};

/// The most levels that are compared or solved, which keeps a pack of any size quick.
const SAMPLE_FOR_RULES: usize = 256;
const SAMPLE_FOR_TABLES: usize = 48;
/// With this many tiles for each different number, a number that is missing is taken to be left out on purpose.
const TILES_PER_NUMBER: usize = 6;
/// With fewer products and quotients than this, small factors may well be chance.
const LEAST_FACTS: usize = 6;
/// The largest times table that anyone learns.
const LARGEST_TABLE: u32 = 20;

impl LevelSpec {
    /// A spec for more levels like these: with the operations that they use, no more moves than the longest has, and
    /// the rules that most of them have.
    ///
    /// The tiles are the numbers that they use, or the range of those if there are too few tiles to tell. If their
    /// shortest wins keep to the times tables up to 20 or less, it has that [`max_factor`](Self::max_factor).
    pub fn like(levels: &[Level]) -> Self {
        let Some(longest) = levels.iter().map(|level| level.ops().len()).max() else { return Self::new() };
        let all_rules = || sample(levels, SAMPLE_FOR_RULES).map(Level::rules);
        let rules = all_rules().max_by_key(|&rules| all_rules().filter(|&other| other == rules).count());
        let mut spec = Self::new().rules(rules.unwrap_or_default()).moves(2..=longest.clamp(3, 7));
        spec.tiles = Some(tiles_of(levels));
        spec.max_factor = max_factor_of(levels);
        if longest == 0 {
            return spec;
        }
        spec.ops(Op::ALL.into_iter().filter(|op| levels.iter().any(|level| level.ops().contains(op))))
    }
}

fn sample(levels: &[Level], most: usize) -> impl Iterator<Item = &Level> {
    levels.iter().step_by(levels.len().div_ceil(most))
}

fn tiles_of(levels: &[Level]) -> Tiles {
    let limit = i128::from(LevelSpec::MAX_TILE);
    let mut numbers = BTreeSet::new();
    let mut count = 0;
    let mut are_exact = true;
    for (_, tile) in levels.iter().flat_map(|level| level.board().iter()).filter(|(_, tile)| !tile.is_zero()) {
        let number = tile.floor().clamp(-limit, limit) as i32;
        are_exact &= tile == number.into();
        numbers.insert(number);
        count += 1;
    }
    if are_exact && numbers.len() > 1 && count >= TILES_PER_NUMBER * numbers.len() {
        return Tiles::Set(numbers.into_iter().collect());
    }
    // A range with under three numbers would leave the generator nothing to choose.
    let low = numbers.first().map_or(2, |&low| low.min(2));
    let high = numbers.last().map_or(4, |&high| high.max(4));
    Tiles::Range(low..=high)
}

/// The smallest limit that the levels' wins keep to, if they are times-table levels.
fn max_factor_of(levels: &[Level]) -> Option<u32> {
    let is_fact = |op: &Op| matches!(op, Op::Multiply | Op::Divide);
    let mut max_factor = 2;
    let mut facts = 0;
    for level in sample(levels, SAMPLE_FOR_TABLES) {
        if !level.ops().iter().any(is_fact) {
            continue;
        }
        let Some(win) = shortest_win(level) else { continue };
        for step in win.steps().iter().filter(|step| is_fact(&step.played.op)) {
            let fits = |&limit: &u32| is_in_tables(Some(limit), step.before, step.played.op, step.tile, step.after);
            max_factor = (max_factor..=LARGEST_TABLE).find(fits)?;
            facts += 1;
        }
    }
    (facts >= LEAST_FACTS).then_some(max_factor)
}

/// The end of a shortest win, if the level has one and is small enough to solve with no budget.
fn shortest_win(level: &Level) -> Option<Game> {
    if level.ops().len() > LevelSpec::MAX_MOVES {
        return None;
    }
    let route = solve_shortest(level, &Options::new()).ok()?.solved()?;
    Game::from_route(level, &route).ok()
}
