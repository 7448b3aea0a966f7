//! The deductions at work: what each can hold against a position.

use combinatory_core::{Op, Value};
use num_integer::Integer;

use super::approach::{Approach, Position};
use super::deduction::Deductions;
use super::digits::{Digits, FRACTION, Parities, WHOLE, parity};
use super::map::{HERE, each};
use super::{End, Objection};

/// Past this, the slack in a bound is more than a unit.
const LARGEST_EXACT_BOUND: f64 = 1e9;

impl Approach<'_> {
    /// The plainest thing that speaks against a position, among the deductions that are known.
    pub fn objection(&self, position: &Position, known: Deductions) -> Option<Objection> {
        if position.left == 0 {
            return (position.value != self.far_value()).then_some(Objection::Misses);
        }
        let basic = [Self::rules, Self::factors, Self::meeting, Self::size, Self::parity, Self::legal_way];
        let mut is_missed = false;
        for deduce in basic {
            match deduce(self, position) {
                Some(objection) if known.has(objection.deduction()) => return Some(objection),
                Some(_) => is_missed = true,
                None => {}
            }
        }
        // The advanced deductions build on the basic ones, so they never make up for one that is not known.
        if is_missed || position.left == 1 || known == Deductions::BASIC {
            return None;
        }
        let advanced = [Self::primes, Self::multiples, Self::opening, Self::last_digit];
        let mut found = advanced.into_iter().filter_map(|deduce| deduce(self, position));
        found.find(|objection| known.has(objection.deduction()))
    }

    fn rules(&self, position: &Position) -> Option<Objection> {
        let rules = &self.problem.rules;
        let value = position.value;
        // The start need not keep to the rules.
        if position.at == Some(HERE) {
            return None;
        }
        if rules.whole && !value.is_integer() {
            // Working backwards, a person sees this as a number that is no multiple of the tile.
            return (self.end == End::Start).then_some(Objection::NotWhole);
        }
        let below = rules.floor.filter(|&floor| value < floor).map(Objection::BelowFloor);
        below.or_else(|| rules.ceiling.filter(|&ceiling| value > ceiling).map(Objection::AboveCeiling))
    }

    fn factors(&self, position: &Position) -> Option<Objection> {
        let (before, after) = self.ends(position);
        if !position.value.is_integer() {
            let is_stuck = match self.end {
                End::Start => after.is_integer() && self.parities_made(position) & WHOLE == 0,
                End::Target => self.parities_made(position) & FRACTION == 0,
            };
            if is_stuck {
                return Some(Objection::Fraction);
            }
        }
        if !self.has_only_whole_tiles || !matches!(self.ops(position), [(Op::Multiply, _)]) {
            return None;
        }
        (!after.checked_div(before)?.is_integer()).then_some(Objection::OnlyProducts)
    }

    /// With one move left: whether some move at the far end joins this value to it, wherever its tile lies.
    fn meeting(&self, position: &Position) -> Option<Objection> {
        if position.left > 1 {
            return None;
        }
        // Most values are too far off for any tile, which is quicker to see.
        if !self.outlooks[position.bag].size.contains(position.value.to_f64()) {
            return Some(Objection::NoMeeting);
        }
        let map = &self.problem.map;
        let (before, after) = self.ends(position);
        let spots = map.ring(if self.end == End::Start { self.moves } else { 1 });
        let tiles = || each(spots).map(|spot| &map.tiles[spot]);
        let meets = self.ops(position).iter().any(|&(op, _)| {
            // An arithmetic move joins two values through one tile at most, unless both are zero.
            let needed = match op {
                Op::Add => after.checked_sub(before),
                Op::Subtract => before.checked_sub(after),
                Op::Multiply if !before.is_zero() => after.checked_div(before),
                Op::Divide if !after.is_zero() => before.checked_div(after),
                _ => return tiles().any(|&tile| op.apply(before, tile).is_ok_and(|result| result == after)),
            };
            needed.is_some_and(|needed| tiles().any(|tile| *tile == needed))
        });
        (!meets).then_some(Objection::NoMeeting)
    }

    fn size(&self, position: &Position) -> Option<Objection> {
        let range = self.outlooks[position.bag].size;
        let number = position.value.to_f64();
        if range.contains(number) {
            return None;
        }
        // A negative factor turns the order of values round. A value that is too high may then end under the target.
        if self.end == End::Start && self.has_negative_tile && self.ops(position).iter().any(|&(op, _)| scales(op)) {
            return Some(Objection::OutOfReach);
        }
        let is_across_zero = (number < 0.0 && range.low > 0.0) || (number > 0.0 && range.high < 0.0);
        if is_across_zero && (self.end == End::Target || self.only_scales(position)) {
            Some(Objection::Sign)
        } else if number > range.high {
            Some(Objection::TooHigh(self.whole_bound(position, range.high.floor())))
        } else {
            Some(Objection::TooLow(self.whole_bound(position, range.low.ceil())))
        }
    }

    fn parity(&self, position: &Position) -> Option<Objection> {
        let (_, after) = self.ends(position);
        let made = self.parities_made(position);
        if made & parity(after) != 0 {
            None
        } else if made == 0 {
            Some(Objection::NoLegalWay)
        } else if after.is_integer() {
            Some(Objection::Parity)
        } else {
            (self.end == End::Start).then_some(Objection::OutOfReach)
        }
    }

    fn legal_way(&self, position: &Position) -> Option<Objection> {
        let outlook = &self.outlooks[position.bag];
        let number = position.value.to_f64();
        let is_barred = position.at != Some(HERE) && outlook.size.contains(number) && !outlook.legal.contains(number);
        is_barred.then_some(Objection::NoLegalWay)
    }

    /// With only × and ÷ left, every prime that comes or goes is a factor of some tile.
    fn primes(&self, position: &Position) -> Option<Objection> {
        if !self.has_only_whole_tiles || !self.only_scales(position) {
            return None;
        }
        let (before, after) = self.ends(position);
        let ratio = after.checked_div(before).filter(|ratio| !ratio.is_zero())?;
        let comes = self.factor_of_no_tile(ratio.numerator()).map(Objection::MissingFactor);
        comes.or_else(|| self.factor_of_no_tile(ratio.denominator()).map(Objection::UncancelledFactor))
    }

    /// The part of a number that shares no prime with any tile in reach, if there is such a part.
    fn factor_of_no_tile(&self, number: i128) -> Option<Value> {
        let map = &self.problem.map;
        // Nobody looks for the factors of a longer number.
        let mut rest = u32::try_from(number.unsigned_abs()).ok()?;
        for spot in each(map.within(self.moves)) {
            let mut shared = u32::try_from(map.tiles[spot].numerator().unsigned_abs()).ok()?.gcd(&rest);
            while shared > 1 {
                rest /= shared;
                shared = shared.gcd(&rest);
            }
        }
        (rest > 1).then(|| Value::from(i64::from(rest)))
    }

    /// A value that only × can make is a multiple of a tile that leads to it.
    fn multiples(&self, position: &Position) -> Option<Objection> {
        let Position { at, used, value, bag, left } = *position;
        if self.end == End::Start || !value.is_integer() || value.to_f64() <= self.outlooks[bag].most_without_product {
            return None;
        }
        let &(_, rest) = self.ops(position).iter().find(|&&(op, _)| op == Op::Multiply)?;
        if self.outlooks[rest].parities_from(parity(self.far_value())) & FRACTION != 0 {
            return None;
        }
        let map = &self.problem.map;
        let divides = |spot| value.checked_div(map.tiles[spot]).is_none_or(Value::is_integer);
        let has_divisor = each(map.exits(at?) & map.ring(left) & !used).any(divides);
        (!has_divisor).then_some(Objection::NoDivisor)
    }

    fn opening(&self, position: &Position) -> Option<Objection> {
        let most = self.outlooks[position.bag].opened.high;
        if self.end == End::Start || position.value.to_f64() <= most {
            return None;
        }
        Some(Objection::WeakOpening(self.whole_bound(position, most.floor())))
    }

    fn last_digit(&self, position: &Position) -> Option<Objection> {
        let outlook = &self.outlooks[position.bag];
        // The remainder of a negative number is not its last digit.
        let is_clear = self.end == End::Target && outlook.legal.low > -1.0;
        (is_clear && !outlook.digits.overlaps(Digits::of(position.value))).then_some(Objection::LastDigit)
    }

    /// The kinds of operation that are left.
    fn ops(&self, position: &Position) -> &[(Op, usize)] {
        self.problem.bags.spendable(position.bag)
    }

    fn only_scales(&self, position: &Position) -> bool {
        self.ops(position).iter().all(|&(op, _)| scales(op))
    }

    /// The values before and after the moves that are still to choose.
    fn ends(&self, position: &Position) -> (Value, Value) {
        match self.end {
            End::Start => (position.value, self.far_value()),
            End::Target => (self.far_value(), position.value),
        }
    }

    /// What the moves that are still to choose can make.
    fn parities_made(&self, position: &Position) -> Parities {
        let (before, _) = self.ends(position);
        self.outlooks[position.bag].parities_from(parity(before))
    }

    /// A rounded bound on what the earlier moves make. It holds only if they make whole numbers.
    fn whole_bound(&self, position: &Position, bound: f64) -> Option<Value> {
        let are_whole = self.end == End::Target && self.parities_made(position) & FRACTION == 0;
        (are_whole && bound.abs() < LARGEST_EXACT_BOUND).then(|| Value::from(bound as i64))
    }
}

fn scales(op: Op) -> bool {
    matches!(op, Op::Multiply | Op::Divide)
}
