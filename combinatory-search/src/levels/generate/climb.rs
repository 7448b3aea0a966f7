//! Improving one candidate: change a tile or the route, and keep the change unless the level is worse for it.

use combinatory_core::Value;

use super::layout::{LONG, Layout, Path};
use super::limits;
use super::numbers::Numbers;
use super::plant::{self, Planter};
use crate::dice::Dice;
use crate::levels::rating;
use crate::levels::reason::{Deductions, HERE, Line, Problem, Reasoner, Survey};
use crate::{Deduction, End};

/// What a level should be like. None of it is a demand: each miss adds to a candidate's cost.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    pub rating: u32,
    /// The most effort for someone who only works backwards, with the basic deductions. Holding a level to that, and
    /// not to the reasoner's own effort, keeps it fair to players who reason in other ways.
    pub effort: u32,
    pub insight: Option<Deduction>,
}

// The costs. A count costs a point for each percent that it is over its aim or its limit.
/// Being past a limit at all costs this too.
const PAST_LIMIT_COST: u32 = 20;
const RATING_COST: u32 = 5;
const RIVAL_WIN_COST: u32 = 25;
const REPEATED_TILE_COST: u32 = 8;
/// A level that turns on another deduction costs this, and up to twice that by how far off it is.
const INSIGHT_COST: u32 = 40;

/// A poor start is dear to measure and slow to mend, so a climb waits for one that costs about this at most.
const FIRST_COST: u32 = 300;

/// A climb that still costs this after a third of its work is given up.
const HOPELESS_COST: u32 = 120;
/// A long route is the one with the largest target among this many. Size rules out little below a middling target.
const LONG_PLANTINGS: u32 = 10;

/// What the steps of a climb count as, in positions of effort.
const TRIAL_WORK: u32 = 12;
const RATING_WORK: u32 = 10;

/// A level in the making.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub problem: Problem,
    pub solution: Line,
    pub rating: u32,
    pub has_insight: bool,
    pub is_within_limits: bool,
    pub cost: u32,
}

impl Candidate {
    /// How long a climb goes on that has got this far. One that is nearly within the limits is a better bet than a new one.
    fn deserved_work(&self, usual: u32) -> u32 {
        if self.cost == 0 {
            0
        } else if self.cost > HOPELESS_COST {
            usual / 3
        } else if self.is_within_limits {
            usual
        } else {
            2 * usual
        }
    }

    /// The lower, the better.
    pub fn rank(&self) -> (bool, u32) {
        (!self.is_within_limits, self.cost)
    }
}

pub(super) struct Climb<'a> {
    pub layout: &'a Layout,
    pub numbers: &'a Numbers,
    pub aim: Aim,
    pub dice: &'a mut Dice,
    /// The positions tried so far. It stands in for time, which must decide nothing.
    pub work: u32,
    /// Whether a route was ever planted.
    pub has_planted: bool,
}

impl Climb<'_> {
    /// Climbs until nothing is amiss, or for about `usual` work.
    pub fn run(&mut self, usual: u32) -> Option<Candidate> {
        let mut problem = self.layout.problem.clone();
        let mut best = None::<Candidate>;
        while self.work < best.as_ref().map_or(usual, |best| best.deserved_work(usual)) {
            self.work += TRIAL_WORK;
            let solution = match &best {
                None => self.begin(&mut problem),
                Some(best) => {
                    problem.map.tiles.copy_from_slice(&best.problem.map.tiles);
                    problem.target = best.problem.target;
                    self.change(&mut problem, &best.solution)
                }
            };
            let bar = match &best {
                Some(best) => best.cost,
                None if self.work < usual / 2 => FIRST_COST + self.work / 16,
                None => u32::MAX,
            };
            best = solution.and_then(|solution| self.judge(&problem, solution, bar)).or(best);
        }
        best
    }

    fn begin(&mut self, problem: &mut Problem) -> Option<Line> {
        for &spot in &self.layout.free {
            self.retile(problem, spot);
        }
        self.replant(problem)
    }

    fn change(&mut self, problem: &mut Problem, solution: &Line) -> Option<Line> {
        if self.layout.free.is_empty() || self.dice.below(6) == 0 {
            return self.replant(problem);
        }
        let (spot, path) =
            (self.dice.pick(&self.layout.free), solution.iter().map(|&(spot, _)| spot).collect::<Path>());
        self.retile(problem, spot);
        if spot == HERE || path.contains(&spot) { self.plant(problem, &path, solution) } else { Some(solution.clone()) }
    }

    fn retile(&mut self, problem: &mut Problem, spot: usize) {
        problem.map.tiles[spot] = self.dice.pick(&self.numbers.tiles);
        if let Some(again) = self.layout.start_again {
            problem.map.tiles[again] = problem.map.tiles[HERE];
        }
    }

    fn replant(&mut self, problem: &mut Problem) -> Option<Line> {
        if self.layout.moves < LONG {
            return self.plant_anywhere(problem);
        }
        let tiles = problem.map.tiles.clone();
        let mut largest: Option<(Value, Vec<Value>, Line)> = None;
        for _ in 0..LONG_PLANTINGS {
            problem.map.tiles.copy_from_slice(&tiles);
            let Some(line) = self.plant_anywhere(problem) else { continue };
            if largest.as_ref().is_none_or(|(target, ..)| problem.target > *target) {
                largest = Some((problem.target, problem.map.tiles.clone(), line));
            }
        }
        let (target, tiles, line) = largest?;
        problem.target = target;
        problem.map.tiles = tiles;
        Some(line)
    }

    fn plant_anywhere(&mut self, problem: &mut Problem) -> Option<Line> {
        let path = &self.layout.paths[self.dice.below(self.layout.paths.len() as u32) as usize];
        self.plant(problem, path, &Line::new())
    }

    fn plant(&mut self, problem: &mut Problem, path: &Path, like: &Line) -> Option<Line> {
        let (layout, numbers) = (self.layout, self.numbers);
        let mut planter = Planter { layout, numbers, problem, dice: self.dice, patience: plant::PATIENCE };
        let line = planter.plant(path, like);
        self.work += 1 + (plant::PATIENCE - planter.patience) / 4;
        self.has_planted |= line.is_some();
        line
    }

    /// The candidate, unless it is unfit or costs more than `bar`.
    fn judge(&mut self, problem: &Problem, solution: Line, bar: u32) -> Option<Candidate> {
        let mut reasoner = Reasoner::new(problem);
        let candidate = self.measure(&mut reasoner, solution, bar);
        self.work += reasoner.work;
        candidate
    }

    /// The cheap measures come first.
    fn measure(&mut self, reasoner: &mut Reasoner, solution: Line, bar: u32) -> Option<Candidate> {
        let (problem, aim) = (reasoner.problem, self.aim);
        let affordable = |cost: u32| Some(cost).filter(|&cost| cost <= bar);
        let mut cost = affordable(REPEATED_TILE_COST * self.repeats(problem))?;

        let most = aim.effort.saturating_mul((bar - cost).saturating_add(100)) / 100;
        let end = if problem.is_reversible() { End::Target } else { End::Start };
        self.work += TRIAL_WORK;
        let basic = reasoner.survey(end, Deductions::BASIC, most)?;
        if !basic.wins.iter().all(|win| win.len() == solution.len() && plant::is_busy(problem, win)) {
            return None;
        }
        if !basic.wins.iter().all(|win| self.numbers.allows_win(problem, win)) {
            return None;
        }
        cost += limits::percent_over(basic.effort, aim.effort);
        cost = affordable(cost + RIVAL_WIN_COST * (basic.wins.len() as u32).checked_sub(1)?)?;

        self.work += TRIAL_WORK;
        let survey = reasoner.best_survey(basic.effort)?;
        let too_wide = limits::excess_width(&survey);
        cost = affordable(cost + limit_cost(too_wide))?;

        self.work += RATING_WORK * solution.len() as u32;
        let insights = reasoner.insights(&survey);
        let rating = rating::rate(problem, &survey, insights);
        let excess = limits::excess(rating::band(rating), &survey, basic.effort, insights);
        cost = affordable(cost + limit_cost(excess) + RATING_COST * rating.abs_diff(aim.rating).saturating_sub(1))?;

        let off = aim.insight.map_or(0, |insight| insight_cost(reasoner, &survey, insight));
        cost = affordable(cost + off)?;
        let is_within_limits = too_wide + excess == 0;
        Some(Candidate { problem: problem.clone(), solution, rating, has_insight: off == 0, is_within_limits, cost })
    }

    /// How many tiles are one too many of their number. A board of all twos is easy to reason about, and dull.
    fn repeats(&self, problem: &Problem) -> u32 {
        let tiles: Vec<Value> = self.layout.free.iter().map(|&spot| problem.map.tiles[spot]).collect();
        let palette = &self.numbers.tiles;
        let copies = |tile: Value| {
            palette.partition_point(|&other| other <= tile) - palette.partition_point(|&other| other < tile)
        };
        let fair = |tile: Value| (tiles.len() * copies(tile)).div_ceil(palette.len()) + usize::from(tiles.len() > 6);
        let is_extra =
            |index: usize| tiles[..index].iter().filter(|&&tile| tile == tiles[index]).count() >= fair(tiles[index]);
        (0..tiles.len()).filter(|&index| is_extra(index)).count() as u32
    }
}

fn limit_cost(excess: u32) -> u32 {
    if excess == 0 { 0 } else { PAST_LIMIT_COST + excess }
}

/// Nothing if the level turns on `insight`.
fn insight_cost(reasoner: &mut Reasoner, survey: &Survey, insight: Deduction) -> u32 {
    let own = reasoner.weight(insight, survey);
    let others = Deduction::ALL.iter().filter(|&&other| other != insight);
    let rival = others.map(|&other| reasoner.weight(other, survey)).max().unwrap_or(0);
    if own > rival { 0 } else { INSIGHT_COST + INSIGHT_COST * (rival - own) / rival }
}
