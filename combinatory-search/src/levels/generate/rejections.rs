//! Why candidates were turned down.

use std::fmt;

/// Something that a candidate level can fail to meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Constraint {
    /// The board has room for a route of the length needed.
    Room,
    /// The route ends on a fit target: not huge, not the start value, and whole unless a fraction is allowed.
    Target,
    /// The route ends on a fit target, with a whole number at every step.
    WholeSteps,
    /// No shorter route reaches the same target.
    Shortest,
    /// Only one route wins.
    Unique,
    /// The score is not under the band.
    HardEnough,
    /// The score is not over the band.
    EasyEnough,
    /// It is not an earlier level of the pack, turned or mirrored.
    Distinct,
}

impl Constraint {
    const ALL: [Self; 8] = [
        Self::Room,
        Self::Target,
        Self::WholeSteps,
        Self::Shortest,
        Self::Unique,
        Self::HardEnough,
        Self::EasyEnough,
        Self::Distinct,
    ];

    fn failure(self) -> &'static str {
        match self {
            Self::Room => "had no room for a route of enough moves",
            Self::Target => "had no route to a fit target",
            Self::WholeSteps => "had no route to a fit target in whole numbers at every step",
            Self::Shortest => "had a solution with too few moves",
            Self::Unique => "had no unique solution",
            Self::HardEnough => "scored under the difficulty band",
            Self::EasyEnough => "scored over the difficulty band",
            Self::Distinct => "repeated an earlier level",
        }
    }
}

/// How many candidates each constraint turned down. A candidate counts against the first one that it failed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rejections([u32; Constraint::ALL.len()]);

impl Rejections {
    /// How many candidates failed this constraint.
    pub fn count(&self, constraint: Constraint) -> u32 {
        self.0[constraint as usize]
    }

    /// How many candidates there were.
    pub fn total(&self) -> u32 {
        self.0.iter().sum()
    }

    pub(crate) fn add(&mut self, constraint: Constraint) {
        self.0[constraint as usize] += 1;
    }
}

/// Writes `of 20 candidates, 17 had no unique solution, 3 …`, the commonest failure first.
impl fmt::Display for Rejections {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut failed = Constraint::ALL;
        failed.sort_by_key(|&constraint| std::cmp::Reverse(self.count(constraint)));
        write!(f, "of {} candidates", self.total())?;
        let mut failed = failed.into_iter().filter(|&constraint| self.count(constraint) > 0);
        failed.try_for_each(|constraint| write!(f, ", {} {}", self.count(constraint), constraint.failure()))
    }
}
