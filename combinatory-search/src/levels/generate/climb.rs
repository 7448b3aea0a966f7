//! Improving one candidate: change a tile or the route, and keep the change unless the level is worse for it.

use combinatory_core::Value;

use super::layout::{Layout, Path};
use super::numbers::Numbers;
use super::plant::{self, Planter};
use crate::dice::Dice;
use crate::levels::rating;
use crate::levels::reason::{HERE, Known, Line, Problem, Survey};
use crate::{Deduction, End, Reasoning};

/// What a level should be like. None of it is a demand: each miss adds to a candidate's cost.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    pub rating: u32,
    /// The most effort for someone who only works backwards. Holding a level to that, rather than to the better of
    /// both ends, keeps it fair to players who know one way of reasoning.
    pub effort: u32,
    pub insight: Option<Deduction>,
}

// The costs. An effort costs a point for each percent that it is over the aim.
const RATING_COST: u32 = 5;
const RIVAL_WIN_COST: u32 = 25;
const REPEATED_TILE_COST: u32 = 8;
/// A level that turns on another deduction costs this, and up to twice that by how far off it is.
const INSIGHT_COST: u32 = 40;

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
    pub cost: u32,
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
    /// Climbs until nothing is amiss or the work passes `most`.
    pub fn run(&mut self, most: u32) -> Option<Candidate> {
        let (mut problem, mut best) = (self.layout.problem.clone(), None::<Candidate>);
        while self.work < most && best.as_ref().is_none_or(|best| best.cost > 0) {
            self.work += TRIAL_WORK;
            let solution = match &best {
                None => self.begin(&mut problem),
                Some(best) => {
                    problem.map.tiles.copy_from_slice(&best.problem.map.tiles);
                    problem.target = best.problem.target;
                    self.change(&mut problem, &best.solution)
                }
            };
            let bar = best.as_ref().map_or(u32::MAX, |best| best.cost);
            best = solution.and_then(|solution| self.judge(&problem, solution, bar)).or(best);
        }
        best
    }

    fn begin(&mut self, problem: &mut Problem) -> Option<Line> {
        self.layout.free.iter().for_each(|&spot| self.retile(problem, spot));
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
        let path = &self.layout.paths[self.dice.below(self.layout.paths.len() as u32) as usize];
        self.plant(problem, path, &Line::new())
    }

    fn plant(&mut self, problem: &mut Problem, path: &Path, like: &Line) -> Option<Line> {
        let (layout, numbers) = (self.layout, self.numbers);
        let mut planter = Planter { layout, numbers, problem, dice: self.dice, patience: plant::PATIENCE };
        let line = planter.plant(path, like);
        self.work += (plant::PATIENCE - planter.patience) / 8;
        self.has_planted |= line.is_some();
        line
    }

    fn survey(&mut self, problem: &Problem, end: End, known: Known, most: u32) -> Option<Survey> {
        let survey = problem.survey(end, known, most);
        self.work += TRIAL_WORK + survey.as_ref().map_or(most, |survey| survey.effort);
        survey
    }

    /// The candidate, unless it is unfit or costs more than `bar`. The cheap measures come first.
    fn judge(&mut self, problem: &Problem, solution: Line, bar: u32) -> Option<Candidate> {
        let affordable = |cost: u32| Some(cost).filter(|&cost| cost <= bar);
        let mut cost = affordable(REPEATED_TILE_COST * self.repeats(problem))?;

        let (aim, end) = (self.aim, if problem.is_reversible() { End::Target } else { End::Start });
        let most = u64::from(aim.effort) * (100 + u64::from(bar - cost)) / 100;
        let plain = self.survey(problem, end, Known::ALL, most.min(Reasoning::MAX_EFFORT.into()) as u32)?;
        if !plain.wins.iter().all(|win| win.len() == solution.len() && plant::is_busy(problem, win)) {
            return None;
        }
        if !plain.wins.iter().all(|win| self.numbers.allows_win(problem, win)) {
            return None;
        }
        cost += (100 * plain.effort.saturating_sub(aim.effort)).div_ceil(aim.effort);
        cost = affordable(cost + RIVAL_WIN_COST * (plain.wins.len() as u32).checked_sub(1)?)?;

        let forwards = (end == End::Target).then(|| self.survey(problem, End::Start, Known::ALL, plain.effort - 1));
        let survey = forwards.flatten().unwrap_or(plain);
        self.work += RATING_WORK * solution.len() as u32;
        let rating = rating::rate(problem, &survey);
        cost = affordable(cost + RATING_COST * rating.abs_diff(aim.rating).saturating_sub(1))?;

        let off = aim.insight.map_or(0, |insight| self.insight_cost(problem, &survey, insight));
        cost = affordable(cost + off)?;
        Some(Candidate { problem: problem.clone(), solution, rating, has_insight: off == 0, cost })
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

    /// Nothing if the effort grows more without `insight` than without any other deduction.
    fn insight_cost(&mut self, problem: &Problem, survey: &Survey, insight: Deduction) -> u32 {
        let mut without = |deduction: Deduction, most: u32| match survey.ruled_out[deduction as usize] {
            0 => survey.effort,
            _ => self
                .survey(problem, survey.end, Known::ALL.without(deduction), most)
                .map_or(most, |lesser| lesser.effort),
        };
        let own = without(insight, Reasoning::MAX_EFFORT);
        let others = Deduction::ALL.iter().filter(|&&other| other != insight);
        let rival = others.map(|&other| without(other, 3 * own)).max().unwrap_or(0);
        if own > rival { 0 } else { INSIGHT_COST + INSIGHT_COST * (rival - own) / (2 * own) }
    }
}
