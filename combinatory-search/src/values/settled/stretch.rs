//! Stretches of the number line, and taking them backwards through moves.

use combinatory_core::{Op, Value};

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
}

/// Some moves: `value * top / bottom + addend`, for any addend from `least` to `most` that is a multiple of `1 / unit`.
#[derive(Clone, Copy, Debug)]
pub(in crate::values) struct Moves {
    top: i64,
    bottom: i64,
    least: i64,
    most: i64,
    unit: u64,
}

impl Moves {
    const STAY: Self = Self { top: 1, bottom: 1, least: 0, most: 0, unit: 1 };

    /// `None` for a bitwise move. The tile's two parts must fit 32 bits.
    pub fn of(op: Op, tile: Value) -> Option<Self> {
        let (top, bottom) = (tile.numerator() as i64, tile.denominator() as i64);
        match op {
            Op::Add => Some(Self::STAY.adding(top, top, bottom)),
            Op::Subtract => Some(Self::STAY.adding(-top, -top, bottom)),
            Op::Multiply => Some(Self::times(tile)),
            Op::Divide => Some(Self::over(tile)),
            _ => None,
        }
    }

    pub fn add_or_subtract(tile: Value) -> Self {
        let size = tile.numerator().abs() as i64;
        Self::STAY.adding(-size, size, tile.denominator() as i64)
    }

    pub fn times(tile: Value) -> Self {
        Self { top: tile.numerator() as i64, bottom: tile.denominator() as i64, ..Self::STAY }
    }

    pub fn over(tile: Value) -> Self {
        let Self { top, bottom, .. } = Self::times(tile);
        Self { top: bottom * top.signum(), bottom: top.abs(), ..Self::STAY }
    }

    pub fn of_exit(Exit { op, tile, offsets, scale }: Exit) -> Option<Self> {
        let common = offsets.iter().fold(scale.into(), |common, offset| gcd(offset.unsigned_abs(), common)) as i64;
        let [least, most] = [offsets.first()?, offsets.last()?].map(|offset| offset / common);
        Some(Self::of(op, tile)?.adding(least, most, i64::from(scale) / common))
    }

    /// These moves, and then the adding of a multiple of `1 / unit` from `least / unit` to `most / unit`.
    fn adding(self, least: i64, most: i64, unit: i64) -> Self {
        Self {
            least: self.least + least.div_euclid(unit),
            most: self.most - (-most).div_euclid(unit),
            unit: lcm(self.unit, unit as u64),
            ..self
        }
    }

    /// What they make of a multiple of `1 / denominator` is a multiple of one over this.
    #[inline]
    pub fn denominator_after(self, denominator: u32) -> Option<u32> {
        let scaled = u64::from(denominator) * self.bottom as u64;
        let reduced = if self.top == 1 { scaled } else { scaled / gcd(scaled, self.top.unsigned_abs()) };
        if self.unit == 1 { reduced } else { lcm(reduced, self.unit) }.try_into().ok()
    }

    /// Values that they take into a stretch.
    #[inline]
    pub fn before(self, stretch: Stretch) -> Stretch {
        let after = Stretch::new(i64::from(stretch.least) - self.least, i64::from(stretch.most) - self.most);
        if after.is_empty() {
            return Stretch::NONE;
        }
        let (least, most) = (i64::from(after.least) * self.bottom, i64::from(after.most) * self.bottom);
        let (least, most) = if self.top < 0 { (-most, -least) } else { (least, most) };
        match self.top.abs() {
            1 => Stretch::new(least, most),
            top => Stretch::new(-(-least).div_euclid(top), most.div_euclid(top)),
        }
    }
}

pub(in crate::values) fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn lcm(a: u64, b: u64) -> u64 {
    (a / gcd(a, b)).saturating_mul(b)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Checks what `moves` promise against `results`, which gives all that they make of a value.
    fn check(moves: Moves, results: impl Fn(Value) -> Vec<Value>) {
        let (mut checked, stretches) = (0, [(-31, 47), (5, 90), (-60, -3), (0, 0)]);
        for (denominator, (least, most)) in
            [1, 2, 6, 35].into_iter().flat_map(|it| stretches.map(|stretch| (it, stretch)))
        {
            let before = moves.before(Stretch::new(least, most));
            let unit = i128::from(moves.denominator_after(denominator).unwrap());
            let denominator = i128::from(denominator);
            for top in i128::from(before.least) * denominator..=i128::from(before.most) * denominator {
                for result in results(Value::new(top, denominator).unwrap()) {
                    assert!((Value::from(least)..=Value::from(most)).contains(&result), "{moves:?} give {result}");
                    assert_eq!(unit % result.denominator(), 0, "{moves:?} give {result}");
                    checked += 1;
                }
            }
        }
        assert!(checked > 100, "{moves:?}");
    }

    #[test]
    fn moves_take_all_that_is_before_a_stretch_into_it() {
        for tile in ["1", "7", "-6", "2.5", "-0.3"].map(|tile| tile.parse::<Value>().unwrap()) {
            let apply = |op: Op, value| op.apply(value, tile).unwrap();
            check(Moves::add_or_subtract(tile), |value| vec![apply(Op::Add, value), apply(Op::Subtract, value)]);
            for op in [Op::Add, Op::Subtract, Op::Multiply, Op::Divide] {
                check(Moves::of(op, tile).unwrap(), |value| vec![apply(op, value)]);
                for (offsets, scale) in [(&[-5, 3][..], 1), (&[-8, 4, 12], 4), (&[2, 15], 10)] {
                    let finish = |value, &offset: &i64| {
                        Op::Add.apply(apply(op, value), Value::new(offset.into(), scale.into()).unwrap()).unwrap()
                    };
                    let moves = Moves::of_exit(Exit { op, tile, offsets, scale }).unwrap();
                    check(moves, |value| offsets.iter().map(|offset| finish(value, offset)).collect());
                }
            }
        }
    }
}
