//! Working at a route of one length from one end: which moves can come next, and what speaks against each.

use combinatory_core::{Op, Value};

use super::bags::BagId;
use super::deduction::Known;
use super::estimate::{self, EVEN, Estimate, FRACTION, ODD, Tiles};
use super::map::{HERE, Spot, Spots, each};
use super::{Deduction, End, Objection, Problem};

/// How far the work from one end has come.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    /// The tile of the move chosen last. Working backwards, there is none at first.
    pub at: Option<Spot>,
    pub used: Spots,
    /// Working forwards, the value in hand. Working backwards, the value that the other moves must make.
    pub value: Value,
    pub bag: BagId,
    /// The moves still to choose.
    pub left: usize,
}

#[derive(Debug)]
pub(super) struct Approach<'a> {
    pub problem: &'a Problem,
    pub end: End,
    pub moves: usize,
    known: Known,
    /// By what is left of the bag: the values that it can join to the far end.
    estimates: Vec<Estimate>,
    whole_tiles: bool,
}

/// The operation that takes `op` back. A bitwise one has none, and [`Estimate::after`] then claims nothing.
fn inverse(op: Op) -> Op {
    match op {
        Op::Add => Op::Subtract,
        Op::Subtract => Op::Add,
        Op::Multiply => Op::Divide,
        Op::Divide => Op::Multiply,
        bitwise => bitwise,
    }
}

impl<'a> Approach<'a> {
    pub fn new(problem: &'a Problem, end: End, moves: usize, known: Known) -> Self {
        let Problem { map, bags, .. } = problem;
        let numbers = |spots| each(spots).map(|spot| map.tiles[spot]);
        // Size goes by the largest and smallest tiles in sight, as a person's does. Parity follows the board's colours.
        let tiles = Tiles::new(numbers(map.within(moves)));
        let kinds = |step| numbers(map.ring(step)).fold(0, |kinds, tile| kinds | estimate::kind(tile));
        let ring_kinds: Vec<u8> = (1..=moves).map(kinds).collect();

        let mut approach =
            Self { problem, end, moves, known, estimates: Vec::new(), whole_tiles: tiles.kinds < FRACTION };
        let (spare, legal, far) = (bags.len(bags.full()) - moves, approach.legal(), Estimate::of(approach.far_value()));
        for bag in 0..=bags.full() {
            let left = bags.len(bag).saturating_sub(spare);
            let after = |&(op, rest): &(Op, BagId)| match end {
                End::Target => approach.estimates[rest].after(op, &tiles, ring_kinds[left - 1]),
                End::Start => approach.estimates[rest].after(inverse(op), &tiles, ring_kinds[moves - left]),
            };
            let joined =
                || bags.spendable(bag).iter().map(after).fold(Estimate::EMPTY, Estimate::union).intersection(legal);
            let range = if left == 0 { far } else { joined() };
            approach.estimates.push(range);
        }
        approach
    }

    /// What the rules allow a move to give, as far as they are known.
    fn legal(&self) -> Estimate {
        let rules = &self.problem.rules;
        let bound = |bound: Option<Value>| {
            bound.filter(|_| self.known.has(Deduction::Rules)).map_or(Estimate::ALL, Estimate::of)
        };
        let kinds = if rules.whole { EVEN | ODD } else { Estimate::ALL.kinds };
        Estimate { low: bound(rules.floor).low, high: bound(rules.ceiling).high, kinds }
    }

    /// The value at the end that is worked towards.
    pub fn far_value(&self) -> Value {
        if self.end == End::Start { self.problem.target } else { self.problem.map.tiles[HERE] }
    }

    pub fn root(&self) -> Position {
        let (at, value) = match self.end {
            End::Start => (Some(HERE), self.problem.map.tiles[HERE]),
            End::Target => (None, self.problem.target),
        };
        Position { at, used: 0, value, bag: self.problem.bags.full(), left: self.moves }
    }

    /// The tiles that the next move to choose might enter, going by distance alone.
    pub fn neighbours(&self, position: &Position) -> Spots {
        let map = &self.problem.map;
        let near = if self.end == End::Target { map.within(position.left) } else { Spots::MAX };
        position.at.map_or(near, |at| map.exits(at) & near) & !position.used
    }

    /// Whether a path of the right length goes through `spot`.
    pub fn has_path(&self, position: &Position, spot: Spot) -> bool {
        let map = &self.problem.map;
        !self.known.has(Deduction::Shape)
            || match self.end {
                End::Start => map.leads_on(spot, position.left - 1, position.used),
                End::Target => map.leads_to(spot, position.left, position.used),
            }
    }

    /// The position on the far side of a move. There is none if its value does not fit, so that no route has it.
    pub fn advance(&self, position: &Position, spot: Spot, (op, bag): (Op, BagId)) -> Option<Position> {
        let op = if self.end == End::Start { op } else { inverse(op) };
        let value = op.apply(position.value, self.problem.map.tiles[spot]).ok()?;
        Some(Position { at: Some(spot), used: position.used | 1 << spot, value, bag, left: position.left - 1 })
    }

    /// The plainest thing that speaks against a position, among the deductions that are known.
    pub fn objection(&self, position: &Position) -> Option<Objection> {
        if position.left == 0 {
            return (position.value != self.far_value()).then_some(Objection::Misses);
        }
        let known = |objection: Option<Objection>| objection.filter(|found| self.known.has(found.deduction()));
        let (range, value) = (self.estimates[position.bag], position.value);
        known(self.broken_rule(value))
            .or_else(|| known(self.against_factors(position, range)))
            .or_else(|| known(against_size(value, range)))
            .or_else(|| known(against_parity(value, range)))
            .or_else(|| known((position.left == 1 && !self.meets(position)).then_some(Objection::NoMeeting)))
    }

    fn broken_rule(&self, value: Value) -> Option<Objection> {
        let rules = &self.problem.rules;
        if rules.whole && !value.is_integer() {
            // Working backwards, a person sees this as a number that is no multiple of the tile.
            return (self.end == End::Start).then_some(Objection::NotWhole);
        }
        let below = rules.floor.filter(|&floor| value < floor).map(Objection::BelowFloor);
        below.or_else(|| rules.ceiling.filter(|&ceiling| value > ceiling).map(Objection::AboveCeiling))
    }

    fn against_factors(&self, position: &Position, range: Estimate) -> Option<Objection> {
        if !position.value.is_integer() && range.kinds & FRACTION == 0 {
            return Some(Objection::Fraction);
        }
        let only_products =
            self.whole_tiles && matches!(self.problem.bags.spendable(position.bag), [(Op::Multiply, _)]);
        let (factor, product) = match self.end {
            End::Start => (position.value, self.far_value()),
            End::Target => (self.far_value(), position.value),
        };
        let is_no_factor = || product.checked_div(factor).is_some_and(|quotient| !quotient.is_integer());
        (only_products && is_no_factor()).then_some(Objection::OnlyProducts)
    }

    /// Whether some move at the far end joins this value to it, wherever its tile lies.
    fn meets(&self, position: &Position) -> bool {
        let Problem { map, bags, target, .. } = self.problem;
        let (spots, before, after) = match self.end {
            End::Start => (map.ring(self.moves), position.value, *target),
            End::Target => (map.ring(1), map.tiles[HERE], position.value),
        };
        let tiles = || each(spots & !position.used).map(|spot| &map.tiles[spot]);
        bags.spendable(position.bag).iter().any(|&(op, _)| {
            // An arithmetic move joins two values through one tile at most, unless both are zero.
            let needed = match op {
                Op::Add => after.checked_sub(before),
                Op::Subtract => before.checked_sub(after),
                Op::Multiply if !before.is_zero() => after.checked_div(before),
                Op::Divide if !after.is_zero() => before.checked_div(after),
                _ => return tiles().any(|&tile| op.apply(before, tile).is_ok_and(|result| result == after)),
            };
            needed.is_some_and(|needed| tiles().any(|tile| *tile == needed))
        })
    }
}

fn against_size(value: Value, range: Estimate) -> Option<Objection> {
    /// Past this, the slack in a bound is more than a unit.
    const EXACT: f64 = 1e9;
    let number = value.to_f64();
    let limit = |bound: f64| (range.kinds & FRACTION == 0 && bound.abs() < EXACT).then(|| Value::from(bound as i64));
    if range.is_empty() {
        Some(Objection::NoLegalWay)
    } else if (number < 0.0 && range.low > 0.0) || (number > 0.0 && range.high < 0.0) {
        Some(Objection::Sign)
    } else if number > range.high {
        Some(Objection::TooHigh(limit(range.high.floor())))
    } else {
        (number < range.low).then(|| Objection::TooLow(limit(range.low.ceil())))
    }
}

fn against_parity(value: Value, range: Estimate) -> Option<Objection> {
    (value.is_integer() && !range.is_empty() && range.kinds & estimate::kind(value) == 0).then_some(Objection::Parity)
}
