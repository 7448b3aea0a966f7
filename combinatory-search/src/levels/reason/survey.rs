//! Trying every position that no deduction rules out, and counting them.

use combinatory_core::Op;
use smallvec::SmallVec;

use super::approach::{Approach, Position};
use super::deduction::Known;
use super::map::{HERE, Spot, each};
use super::{Deduction, End, Problem, Reasoning};

/// The moves of a route, each as the spot that it enters and the operation that it spends.
pub(crate) type Line = SmallVec<[(Spot, Op); 8]>;

/// What came of reasoning from one end.
#[derive(Clone, Debug)]
pub(crate) struct Survey {
    pub end: End,
    /// The positions that had to be tried.
    pub effort: u32,
    /// By deduction: the moves that it ruled out.
    pub ruled_out: [u32; Deduction::ALL.len()],
    /// Every win with the fewest moves.
    pub wins: Vec<Line>,
}

impl Problem {
    /// Reasons from one end, shortest routes first. It gives up once the effort passes `most`, and at once if it is to
    /// work backwards through a bitwise operation.
    pub fn survey(&self, end: End, known: Known, most: u32) -> Option<Survey> {
        if end == End::Target && !self.is_reversible() {
            return None;
        }
        let mut survey = Survey::new(end);
        let may_win =
            |&moves: &usize| self.rules.allows(self.target) && (moves > 0 || self.map.tiles[HERE] == self.target);
        for moves in self.lengths.clone().filter(may_win) {
            let approach = Approach::new(self, end, moves, known);
            survey.explore(&approach, &approach.root(), &mut Line::new(), most)?;
            if !survey.wins.is_empty() {
                break;
            }
        }
        Some(survey)
    }

    /// Reasons from whichever end takes less effort, and from the target if they take the same.
    pub fn survey_best(&self, known: Known, most: u32) -> Option<Survey> {
        let backwards = self.survey(End::Target, known, most);
        let Some(most) = backwards.as_ref().map_or(Some(most), |survey| survey.effort.checked_sub(1)) else {
            return backwards;
        };
        self.survey(End::Start, known, most).or(backwards)
    }

    /// The deduction without which the effort grows the most, if it grows at all.
    pub fn key(&self, survey: &Survey) -> Option<Deduction> {
        let used = Deduction::ALL.iter().copied().filter(|&deduction| survey.ruled_out[deduction as usize] > 0);
        let without = |deduction| {
            let lesser = self.survey(survey.end, Known::ALL.without(deduction), Reasoning::MAX_EFFORT);
            (lesser.map_or(u32::MAX, |lesser| lesser.effort), deduction)
        };
        used.map(without).filter(|&(effort, _)| effort > survey.effort).max().map(|(_, deduction)| deduction)
    }
}

impl Survey {
    pub(super) fn new(end: End) -> Self {
        Self { end, effort: 0, ruled_out: Default::default(), wins: Vec::new() }
    }

    /// Tries everything beyond `position`, which `line` led to, unless the effort passes `most`.
    pub(super) fn explore(
        &mut self,
        approach: &Approach,
        position: &Position,
        line: &mut Line,
        most: u32,
    ) -> Option<()> {
        if position.left == 0 {
            let mut win = line.clone();
            if self.end == End::Target {
                win.reverse();
            }
            self.wins.push(win);
            return Some(());
        }
        for spot in each(approach.neighbours(position)) {
            if !approach.has_path(position, spot) {
                self.ruled_out[Deduction::Shape as usize] += 1;
                continue;
            }
            for &spent in approach.problem.bags.spendable(position.bag) {
                let Some(next) = approach.advance(position, spot, spent) else { continue };
                if let Some(objection) = approach.objection(&next) {
                    self.ruled_out[objection.deduction() as usize] += 1;
                    continue;
                }
                self.effort = Some(self.effort + 1).filter(|&effort| effort <= most)?;
                line.push((spot, spent.0));
                self.explore(approach, &next, line, most)?;
                line.pop();
            }
        }
        Some(())
    }
}
