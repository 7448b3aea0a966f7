//! How much trial a level of each band may take. Within these limits, a level is reasoned out and not searched.

use combinatory_core::Band;

use super::LevelSpec;
use crate::levels::reason::{Deductions, Survey};

/// The most moves that may be open at one step of a win.
const MOST_OPEN: u32 = 5;
/// An expert level chains at least this many deductions.
const EXPERT_INSIGHTS: usize = 3;
/// The most effort of an expert level for someone who only works backwards, with the basic deductions.
const EXPERT_BASIC_EFFORT: u32 = 80;
/// Longer levels are seldom within the limits.
const MOST_MOVES: usize = 7;

fn most_effort(band: Band) -> u32 {
    match band {
        Band::Easy | Band::Medium => 20,
        Band::Hard => 25,
        Band::Expert => 60,
    }
}

/// How far a level is past the limit on open moves, which every band has, in percent.
pub(super) fn excess_width(survey: &Survey) -> u32 {
    survey.widths.iter().map(|&open| percent_over(open, MOST_OPEN)).sum()
}

/// How far a level is past the other limits of its band, in percent.
pub(super) fn excess(band: Band, survey: &Survey, basic_effort: u32, insights: Deductions) -> u32 {
    let mut excess = percent_over(survey.effort, most_effort(band));
    if band == Band::Expert {
        let missing = EXPERT_INSIGHTS.saturating_sub(insights.iter().count());
        excess += percent_over(basic_effort, EXPERT_BASIC_EFFORT) + (100 * missing / EXPERT_INSIGHTS) as u32;
    }
    excess
}

pub(super) fn percent_over(count: u32, most: u32) -> u32 {
    (100 * count.saturating_sub(most)).div_ceil(most)
}

impl LevelSpec {
    /// Whether a level past the limits is refused. It is if a difficulty is asked for, and the generator is free to meet
    /// it. Otherwise such a level is a last resort.
    pub(super) fn enforces_limits(&self) -> bool {
        let is_free = self.sketch.is_none() && !self.is_square() && self.bag.is_none() && self.target.is_none();
        let has_bitwise = self.ops.iter().copied().chain(self.needs.kinds()).any(|op| op.is_bitwise());
        self.asks_for_a_rating() && is_free && !has_bitwise && *self.move_range().start() <= MOST_MOVES
    }
}
