//! Stretches of the number line, and taking them backwards through moves.

use combinatory_core::{Op, Rules, Value};
use num_integer::Integer;

use crate::values::tails::Exit;

/// The numbers from one whole number to another, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::values) struct Stretch {
    pub least: i32,
    pub most: i32,
}

impl Stretch {
    pub const NONE: Self = Self { least: i32::MAX, most: i32::MIN };
    pub const ALL: Self = Self { least: i32::MIN, most: i32::MAX };

    /// As much of it as a stretch can hold.
    pub fn new(least: i64, most: i64) -> Self {
        let (least, most) = (least.max(i32::MIN.into()), most.min(i32::MAX.into()));
        if least <= most { Self { least: least as i32, most: most as i32 } } else { Self::NONE }
    }

    pub fn is_empty(self) -> bool {
        self.least > self.most
    }

    pub fn width(self) -> i64 {
        (i64::from(self.most) - i64::from(self.least)).max(0)
    }

    pub fn and(self, other: Self) -> Self {
        Self { least: self.least.max(other.least), most: self.most.min(other.most) }
    }

    /// Both if they meet, and otherwise the wider.
    #[inline]
    pub fn or(self, other: Self) -> Self {
        if !self.and(other).is_empty() {
            Self { least: self.least.min(other.least), most: self.most.max(other.most) }
        } else if other.width() > self.width() {
            other
        } else {
            self
        }
    }

    /// Goes on without end past a floor or a ceiling that it reaches.
    pub fn with_illegal(mut self, rules: &Rules) -> Self {
        if rules.floor.is_some_and(|floor| Value::from(self.least) <= floor) {
            self.least = i32::MIN;
        }
        if rules.ceiling.is_some_and(|ceiling| Value::from(self.most) >= ceiling) {
            self.most = i32::MAX;
        }
        self
    }
}

/// Some moves: `value * top / bottom + addend`, for any addend from `least` to `most` that is a multiple of `1 / unit`.
#[derive(Clone, Copy, Debug)]
pub(in crate::values) struct Moves {
    top: i64,
    bottom: i64,
    least: i64,
    most: i64,
    unit: u64,
    /// Whether the value is cut to a whole number first, and stays one until the addend.
    truncates: bool,
}

impl Moves {
    const STAY: Self = Self { top: 1, bottom: 1, least: 0, most: 0, unit: 1, truncates: false };

    /// The tile's two parts must fit 32 bits.
    pub fn of(op: Op, tile: Value) -> Self {
        let (top, bottom) = (tile.numerator() as i64, tile.denominator() as i64);
        match op {
            Op::Add => Self::STAY.adding(top, top, bottom),
            Op::Subtract => Self::STAY.adding(-top, -top, bottom),
            Op::Multiply => Self { top, bottom, ..Self::STAY },
            Op::Divide => Self { top: bottom * top.signum(), bottom: top.abs(), ..Self::STAY },
            _ => Self::bitwise(op, top / bottom),
        }
    }

    /// A line that a bitwise move keeps close to. It changes only the bits in which the operand differs from 0 or -1.
    fn bitwise(op: Op, operand: i64) -> Self {
        let shifted = 1 << (operand & 31);
        let (top, bottom, least, most) = match op {
            Op::And if operand >= 0 => (0, 1, 0, operand),
            Op::And => (1, 1, -!operand, 0),
            Op::Or if operand >= 0 => (1, 1, 0, operand),
            Op::Or => (0, 1, operand, -1),
            Op::Xor if operand >= 0 => (1, 1, -operand, operand),
            Op::Xor => (-1, 1, operand, !operand - 1),
            Op::ShiftLeft => (shifted, 1, 0, 0),
            _ => (1, shifted, -1, 0),
        };
        Self { top, bottom, least, most, unit: 1, truncates: true }
    }

    pub fn add_or_subtract(tile: Value) -> Self {
        let size = tile.numerator().abs() as i64;
        Self::STAY.adding(-size, size, tile.denominator() as i64)
    }

    pub fn of_exit(Exit { op, tile, offsets, scale }: Exit) -> Self {
        let common = offsets.iter().fold(u64::from(scale), |common, offset| offset.unsigned_abs().gcd(&common)) as i64;
        let [least, most] = [offsets[0], offsets[offsets.len() - 1]].map(|offset| offset / common);
        Self::of(op, tile).adding(least, most, i64::from(scale) / common)
    }

    /// These moves, and then the adding of a multiple of `1 / unit` from `least / unit` to `most / unit`.
    fn adding(self, least: i64, most: i64, unit: i64) -> Self {
        Self {
            least: self.least + least.div_euclid(unit),
            most: self.most - (-most).div_euclid(unit),
            unit: self.unit.lcm(&(unit as u64)),
            ..self
        }
    }

    /// What they make of a multiple of `1 / denominator` is a multiple of one over this.
    #[inline]
    pub fn denominator_after(self, denominator: u32) -> Option<u32> {
        let mut after = if self.truncates { 1 } else { u64::from(denominator) * self.bottom as u64 };
        if self.top.abs() > 1 {
            after /= after.gcd(&self.top.unsigned_abs());
        }
        if self.unit > 1 {
            after = (after / after.gcd(&self.unit)).saturating_mul(self.unit);
        }
        after.try_into().ok()
    }

    /// Values that they take into a stretch.
    #[inline]
    pub fn before(self, stretch: Stretch) -> Stretch {
        let after = Stretch::new(i64::from(stretch.least) - self.least, i64::from(stretch.most) - self.most);
        if after.is_empty() {
            return Stretch::NONE;
        }
        if self.top == 0 {
            return if after.least <= 0 && 0 <= after.most { Stretch::ALL } else { Stretch::NONE };
        }
        let (least, most) = (i64::from(after.least) * self.bottom, i64::from(after.most) * self.bottom);
        let (least, most) = if self.top < 0 { (-most, -least) } else { (least, most) };
        match self.top.abs() {
            1 => Stretch::new(least, most),
            top => Stretch::new(-(-least).div_euclid(top), most.div_euclid(top)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks what `moves` promise against `results`, which gives all that they make of a value.
    fn check(moves: Moves, results: impl Fn(Value) -> Vec<Value>) {
        let mut checked = 0;
        let stretches = [(-31, 47), (5, 90), (-60, -3), (0, 0), (-300, 300)];
        for (denominator, (least, most)) in
            [1, 2, 6, 35].into_iter().flat_map(|it| stretches.map(|stretch| (it, stretch)))
        {
            let before = moves.before(Stretch::new(least, most));
            let unit = i128::from(moves.denominator_after(denominator).unwrap());
            let denominator = i128::from(denominator);
            // `&` and `>>` can take billions of values into a stretch. Any that strays is near an end, or near zero.
            let (first, last) = (i128::from(before.least) * denominator, i128::from(before.most) * denominator);
            let tops = [first..=first + 400, -400..=400, last - 400..=last].into_iter().flatten();
            for top in tops.filter(|top| (first..=last).contains(top)) {
                for result in results(Value::new(top, denominator).unwrap()) {
                    assert!((Value::from(least)..=Value::from(most)).contains(&result), "{moves:?} give {result}");
                    assert_eq!(unit % result.denominator(), 0, "{moves:?} give {result}");
                    checked += 1;
                }
            }
        }
        assert!(checked > 0, "{moves:?}");
    }

    #[test]
    fn moves_take_all_that_is_before_a_stretch_into_it() {
        for tile in ["1", "7", "-6", "2.5", "-0.3"].map(|tile| tile.parse::<Value>().unwrap()) {
            let apply = |op: Op, value| op.apply(value, tile).unwrap();
            check(Moves::add_or_subtract(tile), |value| vec![apply(Op::Add, value), apply(Op::Subtract, value)]);
            for op in Op::ALL {
                check(Moves::of(op, tile), |value| vec![apply(op, value)]);
                for (offsets, scale) in [(&[-5, 3][..], 1), (&[-8, 4, 12], 4), (&[2, 15], 10)] {
                    let finish = |value, &offset: &i64| {
                        Op::Add.apply(apply(op, value), Value::new(offset.into(), scale.into()).unwrap()).unwrap()
                    };
                    let moves = Moves::of_exit(Exit { op, tile, offsets, scale });
                    check(moves, |value| offsets.iter().map(|offset| finish(value, offset)).collect());
                }
            }
        }
    }
}
