//! Trying every position that no deduction rules out, and counting them.

use std::cell::OnceCell;

use combinatory_core::Op;
use smallvec::SmallVec;

use super::approach::{Approach, Position};
use super::deduction::Deductions;
use super::map::{HERE, Spot, each};
use super::{Deduction, End, Problem, Reasoning};

/// In looking for the key idea, an effort that grows this many times is as bad as any.
const HOPELESS_GROWTH: u32 = 16;

/// A position counts this many times when working forwards. Each move there needs its own estimate of what can follow,
/// where working backwards takes one for each operation. A floor or a ceiling makes up for that.
const FORWARD_WEIGHT: u32 = 2;

/// The moves of a route, each as the spot that it enters and the operation that it spends.
pub(crate) type Line = SmallVec<[(Spot, Op); 8]>;

/// What came of reasoning from one end.
#[derive(Clone, Debug)]
pub(crate) struct Survey {
    pub end: End,
    /// The positions that had to be tried.
    pub effort: u32,
    /// For each step of a win: how many moves were open there.
    pub widths: SmallVec<[u32; 8]>,
    /// The most moves that were chosen in a row.
    pub deepest: usize,
    /// By deduction: the moves that it ruled out.
    pub ruled_out: [u32; Deduction::ALL.len()],
    /// Every win with the fewest moves.
    pub wins: Vec<Line>,
    known: Deductions,
    most_effort: u32,
}

/// Reasons about one problem, as often as asked.
pub(crate) struct Reasoner<'a> {
    pub problem: &'a Problem,
    /// By the length of the win, and then by end. Each is made when it is first needed.
    approaches: Vec<[OnceCell<Approach<'a>>; 2]>,
    /// The positions tried in all surveys.
    pub work: u32,
}

impl<'a> Reasoner<'a> {
    pub fn new(problem: &'a Problem) -> Self {
        Self { problem, approaches: problem.lengths.clone().map(|_| Default::default()).collect(), work: 0 }
    }

    /// Reasons from one end, shortest routes first. It gives up once the effort passes `most`, and at once if it is to
    /// work backwards through a bitwise operation.
    pub fn survey(&mut self, end: End, known: Deductions, most: u32) -> Option<Survey> {
        let problem = self.problem;
        if end == End::Target && !problem.is_reversible() {
            return None;
        }
        let mut survey = Survey::new(end, known, most.min(Reasoning::MAX_EFFORT));
        for (moves, approaches) in problem.lengths.clone().zip(&self.approaches) {
            if !problem.rules.allows(problem.target) || (moves == 0 && problem.map.tiles[HERE] != problem.target) {
                continue;
            }
            let approach = approaches[end as usize].get_or_init(|| Approach::new(problem, end, moves));
            if survey.explore(approach, &approach.root(), &mut Line::new()).is_none() {
                self.work += survey.effort;
                return None;
            }
            if !survey.wins.is_empty() {
                break;
            }
        }
        self.work += survey.effort;
        Some(survey)
    }

    /// Reasons with every deduction from the easier end, unless its effort passes `most`.
    pub fn best_survey(&mut self, most: u32) -> Option<Survey> {
        let rules = self.problem.rules;
        let weight = if rules.floor.or(rules.ceiling).is_some() { 1 } else { FORWARD_WEIGHT };
        if let Some(backwards) = self.survey(End::Target, Deductions::ALL, most) {
            let Some(less) = backwards.effort.checked_sub(1) else { return Some(backwards) };
            return self.survey(End::Start, Deductions::ALL, less / weight).or(Some(backwards));
        }
        let forwards = self.survey(End::Start, Deductions::ALL, most)?;
        let even = (weight * forwards.effort).min(Reasoning::MAX_EFFORT);
        let is_easier = even <= most || self.survey(End::Target, Deductions::ALL, even).is_none();
        is_easier.then_some(forwards)
    }

    /// The deductions that are needed: without any one of them, the effort grows by a quarter.
    pub fn insights(&mut self, survey: &Survey) -> Deductions {
        let grown = survey.effort + survey.effort.div_ceil(4).max(1);
        let mut insights = Deductions::NONE;
        for &deduction in Deduction::ALL {
            if self.effort_without(deduction, survey, grown) == grown {
                insights = insights.with(deduction);
            }
        }
        insights
    }

    /// The deduction that the level turns on, if any saves effort.
    pub fn key(&mut self, survey: &Survey) -> Option<Deduction> {
        let (weight, key) =
            Deduction::ALL.iter().map(|&deduction| (self.weight(deduction, survey), deduction)).max()?;
        (weight > survey.effort).then_some(key)
    }

    /// How much a deduction matters, as the effort without it. An advanced one that halves the effort outweighs all the
    /// basic ones, since it builds on them.
    pub fn weight(&mut self, deduction: Deduction, survey: &Survey) -> u32 {
        let hopeless = HOPELESS_GROWTH * (survey.effort + 1);
        let effort = self.effort_without(deduction, survey, hopeless);
        let is_decisive = !Deductions::BASIC.has(deduction) && effort > 2 * survey.effort;
        if is_decisive { hopeless + effort } else { effort }
    }

    /// The effort of a survey for someone who lacks one deduction, up to `most`.
    fn effort_without(&mut self, deduction: Deduction, survey: &Survey, most: u32) -> u32 {
        if survey.ruled_out[deduction as usize] == 0 {
            return survey.effort;
        }
        self.survey(survey.end, Deductions::ALL.without(deduction), most).map_or(most, |lesser| lesser.effort)
    }
}

impl Survey {
    pub(super) fn new(end: End, known: Deductions, most_effort: u32) -> Self {
        let ruled_out = Default::default();
        Self { end, effort: 0, widths: SmallVec::new(), deepest: 0, ruled_out, wins: Vec::new(), known, most_effort }
    }

    /// Tries everything beyond `position`, which `line` led to, unless that takes too much effort.
    pub(super) fn explore(&mut self, approach: &Approach, position: &Position, line: &mut Line) -> Option<()> {
        self.deepest = self.deepest.max(line.len());
        if position.left == 0 {
            let mut win = line.clone();
            if self.end == End::Target {
                win.reverse();
            }
            self.wins.push(win);
            return Some(());
        }
        let earlier_wins = self.wins.len();
        let mut open = 0;
        for spot in each(approach.neighbours(position)) {
            if self.known.has(Deduction::Shape) && !approach.has_path(position, spot) {
                self.ruled_out[Deduction::Shape as usize] += 1;
                continue;
            }
            for &spent in approach.problem.bags.spendable(position.bag) {
                let Some(next) = approach.advance(position, spot, spent) else { continue };
                if let Some(objection) = approach.objection(&next, self.known) {
                    self.ruled_out[objection.deduction() as usize] += 1;
                    continue;
                }
                if self.effort == self.most_effort {
                    return None;
                }
                self.effort += 1;
                open += 1;
                line.push((spot, spent.0));
                self.explore(approach, &next, line)?;
                line.pop();
            }
        }
        if self.wins.len() > earlier_wins {
            self.widths.push(open);
        }
        Some(())
    }
}
