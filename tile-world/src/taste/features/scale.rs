//! A gene as the model sees it: a whole number, whose range is cut into a few levels.

use crate::dice::Dice;

/// The most levels of a gene. Finer ones would each be met too seldom to tell anything.
const MAX_LEVELS: i64 = 10;
/// The chance in percent that a number mutates to anywhere in its range.
const LONG_SHOT: u64 = 15;
/// Failing that, the chance that it mutates to somewhere near its kind's own.
const MUTATION: u64 = 70;

/// The values of one gene, and how they vary.
#[derive(Clone, Copy, Debug)]
pub(in crate::taste) struct Scale<'a> {
    pub name: &'a str,
    pub least: i32,
    pub most: i32,
    pub variation: Variation,
    /// Whether it shows at a glance, so that things which differ in it do not look alike.
    pub is_prominent: bool,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::taste) enum Variation {
    /// A number, which a mutation moves by up to this much.
    Number { reach: i64 },
    /// One of a few options in no order, which is drawn afresh with this chance in percent.
    Choice { mutation: u64 },
}

impl Scale<'_> {
    fn values(&self) -> i64 {
        i64::from(self.most) - i64::from(self.least) + 1
    }

    pub(super) fn is_ordered(&self) -> bool {
        matches!(self.variation, Variation::Number { .. })
    }

    pub(super) fn levels(&self) -> usize {
        self.values().min(MAX_LEVELS) as usize
    }

    pub(super) fn level(&self, value: i32) -> usize {
        let above_least = i64::from(value.clamp(self.least, self.most)) - i64::from(self.least);
        (above_least * self.levels() as i64 / self.values()) as usize
    }

    /// A variant's value, given its kind's own.
    pub(super) fn mutate(&self, own: i32, dice: &mut Dice) -> i32 {
        match self.variation {
            Variation::Choice { mutation } if dice.chance(mutation) => self.any(dice),
            Variation::Number { .. } if dice.chance(LONG_SHOT) => self.any(dice),
            Variation::Number { reach } if dice.chance(MUTATION) => {
                let moved = i64::from(own) + dice.below(2 * reach as u64 + 1) as i64 - reach;
                moved.clamp(self.least.into(), self.most.into()) as i32
            }
            _ => own,
        }
    }

    pub(super) fn any(&self, dice: &mut Dice) -> i32 {
        (i64::from(self.least) + dice.below(self.values() as u64) as i64) as i32
    }

    pub(super) fn any_at(&self, level: usize, dice: &mut Dice) -> i32 {
        let start = |level: usize| (level as u64 * self.values() as u64).div_ceil(self.levels() as u64);
        let above_least = start(level) + dice.below(start(level + 1) - start(level));
        (i64::from(self.least) + above_least as i64) as i32
    }
}
