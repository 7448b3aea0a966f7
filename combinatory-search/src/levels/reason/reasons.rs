//! The clues that each give one reason against some moves.

use std::cmp::Reverse;

use combinatory_core::{Op, Value};
use combinatory_words::{Arg, Message, sign};

use super::clue::{Clue, ClueKind};
use super::inference::Inference;
use super::notation::{number, operand, operation};
use super::{Choice, End, Objection, RuledOut};

/// The most tiles that follow one sign, as in `× 2, 4 or 8`. With the longest reason, that makes 25 words.
const MOST_TILES: usize = 6;
/// The most items in a list of several operations, as in `+ 2, − 3 or ÷ 2`.
const MOST_ITEMS: usize = 3;

/// Moves that one sentence rules out.
struct Group {
    /// The sentence's id in the catalogue.
    id: &'static str,
    /// In order of operation and tile.
    members: Vec<RuledOut>,
}

impl Inference {
    /// A clue for each reason, with those that rule out the most first.
    pub fn reasons(&self) -> Vec<Clue> {
        let mut groups: Vec<Group> = Vec::new();
        for group in self.groups_by_op() {
            match groups.iter_mut().find(|earlier| self.can_merge(earlier, &group)) {
                Some(earlier) => earlier.members.extend(group.members),
                None => groups.push(group),
            }
        }
        groups.sort_by_key(|group| Reverse(group.members.len()));

        let mut standing: Vec<Choice> = self.choices().collect();
        let mut clues = Vec::new();
        for group in groups {
            standing.retain(|&choice| group.members.iter().all(|out| out.choice != choice));
            let cells = self.on_path.iter().chain(&self.off_path);
            let (mark, cross) = cells.partition(|&&cell| standing.iter().any(|choice| choice.cell == cell));
            let clue = Clue::new(ClueKind::Narrow, self.sentence(&group));
            clues.push(Clue {
                choices: self.open.clone(),
                cross,
                deduction: Some(group.members[0].objection.deduction()),
                end: Some(self.end),
                mark,
                ruled_out: group.members,
                ..clue
            });
        }
        clues
    }

    /// Every move that was considered.
    pub fn choices(&self) -> impl Iterator<Item = Choice> {
        self.ruled_out.iter().map(|out| out.choice).chain(self.open.iter().copied())
    }

    fn groups_by_op(&self) -> Vec<Group> {
        let mut groups: Vec<Group> = Vec::new();
        for &out in &self.ruled_out {
            let Some(id) = self.shared_id(&out) else { continue };
            match groups.iter_mut().find(|group| group.id == id && group.members[0].choice.op == out.choice.op) {
                Some(group) => group.members.push(out),
                None => groups.push(Group { id, members: vec![out] }),
            }
        }
        let mut short_groups = Vec::new();
        for Group { id, members } in groups {
            if self.is_whole_op(&members) {
                let id = if id == "clue-not-multiple" { "clue-no-tile-divides" } else { id };
                short_groups.push(Group { id, members });
                continue;
            }
            let by_tile: Vec<&[RuledOut]> = members.chunk_by(|one, other| one.choice.is_like(&other.choice)).collect();
            short_groups.extend(by_tile.chunks(MOST_TILES).map(|chunk| Group { id, members: chunk.concat() }));
        }
        short_groups
    }

    /// The sentence against a move. A sentence names no cell, so it must hold for the same tile on every cell.
    fn shared_id(&self, out: &RuledOut) -> Option<&'static str> {
        let id = self.id(out)?;
        let mut twins = self.ruled_out.iter().filter(|other| other.choice.is_like(&out.choice));
        let has_open_twin = self.open.iter().any(|open| open.is_like(&out.choice));
        (!has_open_twin && twins.all(|twin| self.id(twin) == Some(id))).then_some(id)
    }

    fn id(&self, out: &RuledOut) -> Option<&'static str> {
        let Choice { op, tile, after, .. } = out.choice;
        let is_odd = |value: Value| value.numerator() % 2 != 0;
        let beyond = self.beyond(&out.choice);
        let (backwards, forwards) = match out.objection {
            Objection::Fraction if op == Op::Multiply && tile.is_integer() && after.is_integer() => {
                ("clue-not-multiple", "clue-stays-fraction")
            }
            Objection::Fraction => ("clue-needs-fraction", "clue-stays-fraction"),
            Objection::OnlyProducts => ("clue-needs-multiple", "clue-no-factor"),
            Objection::TooHigh(Some(_)) => ("clue-at-most", "clue-overshoots"),
            Objection::TooHigh(None) => ("clue-needs-more", "clue-overshoots"),
            Objection::TooLow(Some(_)) => ("clue-at-least", "clue-falls-short"),
            Objection::TooLow(None) if op == Op::Multiply => ("clue-needs-less", "clue-save-product"),
            Objection::TooLow(None) => ("clue-needs-less", "clue-falls-short"),
            Objection::Parity if is_odd(if self.end == End::Start { self.far_value } else { beyond }) => {
                ("clue-needs-odd", "clue-never-odd")
            }
            Objection::Parity => ("clue-needs-even", "clue-never-even"),
            Objection::Sign if beyond < Value::ZERO => ("clue-needs-negative", "clue-stays-negative"),
            Objection::Sign => ("clue-needs-positive", "clue-stays-positive"),
            Objection::NotWhole => ("clue-needs-fraction", "clue-gives-fraction"),
            Objection::BelowFloor(_) => ("clue-from-below", "clue-goes-below"),
            Objection::AboveCeiling(_) => ("clue-from-above", "clue-goes-above"),
            Objection::NoLegalWay => ("clue-no-legal-way-there", "clue-no-legal-way-on"),
            Objection::OutOfReach => ("clue-no-legal-way-there", "clue-out-of-reach"),
            Objection::NoMeeting => ("clue-no-first-move", "clue-no-last-move"),
            Objection::NoDivisor => ("clue-no-divisor", "clue-out-of-reach"),
            Objection::MissingFactor(_) => ("clue-missing-factor", "clue-missing-factor"),
            Objection::UncancelledFactor(_) => ("clue-uncancelled-factor", "clue-uncancelled-factor"),
            Objection::WeakOpening(Some(_)) => ("clue-opening-at-most", "clue-out-of-reach"),
            Objection::WeakOpening(None) => ("clue-opening", "clue-out-of-reach"),
            Objection::LastDigit => ("clue-last-digit", "clue-out-of-reach"),
            // A move that simply gives another number needs no reason.
            Objection::Misses => return None,
        };
        Some(if self.end == End::Target { backwards } else { forwards })
    }

    /// Whether moves of one operation are all that it has here, on more than one number.
    fn is_whole_op(&self, members: &[RuledOut]) -> bool {
        let first = members[0].choice;
        let has_several = members.iter().any(|out| out.choice.tile != first.tile);
        has_several && self.choices().filter(|choice| choice.op == first.op).count() == members.len()
    }

    fn can_merge(&self, one: &Group, other: &Group) -> bool {
        // `+ or − 3` would be misread.
        let begins_with_whole_op =
            |group: &Group| by_op(&group.members).next().is_some_and(|first| self.is_whole_op(first));
        if one.id != other.id || begins_with_whole_op(one) != begins_with_whole_op(other) {
            return false;
        }
        let members = [&one.members[..], &other.members[..]].concat();
        // The looser of two limits must still rule out every move.
        let is_convincing = |out: &RuledOut| match (out.objection, limit(&members)) {
            (Objection::TooHigh(_) | Objection::WeakOpening(_), Some(most)) => out.choice.before > most,
            (Objection::TooLow(_), Some(least)) => out.choice.before < least,
            _ => true,
        };
        self.items(&members).len() <= MOST_ITEMS && members.iter().all(is_convincing)
    }

    /// The sign of each operation that is ruled out altogether, and each move of the others.
    fn items(&self, members: &[RuledOut]) -> Vec<String> {
        let mut items = Vec::new();
        for of_one_op in by_op(members) {
            if self.is_whole_op(of_one_op) {
                items.push(sign(of_one_op[0].choice.op).to_owned());
            } else {
                items.extend(of_one_op.iter().map(|out| operation(out.choice.op, out.choice.tile)));
            }
        }
        items.dedup();
        items
    }

    /// Writes `+ or −`, `+ 2 or − 3`, or `× 2, 4, 6 or 8`.
    fn moves(&self, members: &[RuledOut]) -> Arg {
        let mut items = self.items(members);
        if items.len() > MOST_ITEMS {
            items.truncate(1);
            let others = members.iter().filter(|out| out.choice.tile != members[0].choice.tile);
            items.extend(others.map(|out| operand(out.choice.tile)));
            items.dedup();
        }
        Message::or(items)
    }

    fn sentence(&self, Group { id, members }: &Group) -> Message {
        let first = members[0];
        let count = members.chunk_by(|one, other| one.choice.is_like(&other.choice)).count();
        let (start, target) = match self.end {
            End::Start => (self.value(), self.far_value),
            End::Target => (self.far_value, self.value()),
        };
        let mut says = Message::new(*id)
            .with("moves", self.moves(members))
            .with("count", count)
            .with("start", number(start))
            .with("target", number(target));
        if let Some(limit) = limit(members) {
            says = says.with("limit", number(limit));
        }
        if count == 1 {
            says = says.with("tile", number(first.choice.tile)).with("value", number(self.beyond(&first.choice)));
            if let Objection::MissingFactor(factor) | Objection::UncancelledFactor(factor) = first.objection {
                says = says.with("factor", number(factor));
            }
        }
        says
    }
}

fn by_op(members: &[RuledOut]) -> impl Iterator<Item = &[RuledOut]> {
    members.chunk_by(|one, other| one.choice.op == other.choice.op)
}

/// The loosest of the limits that these moves pass.
fn limit(members: &[RuledOut]) -> Option<Value> {
    let limits = members.iter().filter_map(|out| out.limit);
    if matches!(members[0].objection, Objection::TooLow(_)) { limits.min() } else { limits.max() }
}
