//! The clue for a position from which no route wins.

use combinatory_core::{Game, Value};
use combinatory_words::Message;

use super::approach::Approach;
use super::clue::{Clue, ClueKind};
use super::map::HERE;
use super::notation::number;
use super::{Deduction, Deductions, End, Objection, Problem};

/// The most operations that the clue lists.
const MOST_LISTED: usize = 7;

/// Says to take back the last `moves` moves, and what is wrong after the first of them.
pub(crate) fn undo(game: &Game, target: Value, moves: usize) -> Clue {
    let mut game = game.clone();
    let mut cross = vec![game.cell()];
    for _ in 1..moves {
        game.undo();
        cross.push(game.cell());
    }
    let (why, deduction) = why_lost(&game, target);
    let why = why.with("value", number(game.value())).with("target", number(target));
    game.undo();
    cross.retain(|&cell| cell != game.cell());
    let says = Message::new("clue-undo").with("count", moves).with("why", why);
    Clue { cross, deduction, mark: vec![game.cell()], ..Clue::new(ClueKind::Undo, says) }
}

fn why_lost(game: &Game, target: Value) -> (Message, Option<Deduction>) {
    if game.bag().is_empty() {
        return (Message::new("clue-lost-spent"), None);
    }
    if game.value() == target {
        return (Message::new("clue-lost-early"), None);
    }
    let Some(problem) = Problem::new(game, target) else { return (Message::new("clue-lost"), None) };
    let lengths: Vec<usize> =
        problem.lengths.clone().filter(|&moves| moves > 0 && problem.map.leads_on(HERE, moves, 0)).collect();
    if lengths.is_empty() {
        return (Message::new("clue-lost-path"), Some(Deduction::Shape));
    }
    let objection = objection_at_every_length(&problem, &lengths);
    let why = match objection {
        Some(Objection::TooHigh(_)) => Message::new("clue-lost-high"),
        Some(Objection::TooLow(_)) => Message::new("clue-lost-low"),
        Some(Objection::Parity) if target.numerator() % 2 == 0 => Message::new("clue-lost-even"),
        Some(Objection::Parity) => Message::new("clue-lost-odd"),
        Some(Objection::Fraction) => Message::new("clue-lost-fraction"),
        Some(Objection::OnlyProducts) => Message::new("clue-lost-products"),
        Some(Objection::MissingFactor(factor)) => Message::new("clue-lost-factor").with("factor", number(factor)),
        _ if game.bag().len() <= MOST_LISTED => {
            Message::new("clue-lost-with").with("ops", Message::and(game.bag().iter()))
        }
        _ => Message::new("clue-lost"),
    };
    (why, objection.map(Objection::deduction))
}

/// What one look shows, if it shows the same for a win of any of these lengths.
fn objection_at_every_length(problem: &Problem, lengths: &[usize]) -> Option<Objection> {
    let mut objections = lengths.iter().map(|&moves| {
        let approach = Approach::new(problem, End::Start, moves);
        // With one move left, "no move fits" would hide the reason that the other lengths share.
        let known = if lengths.len() > 1 { Deductions::ALL.without(Deduction::Meeting) } else { Deductions::ALL };
        approach.objection(&approach.root(), known)
    });
    let first = objections.next()??;
    objections.all(|other| other == Some(first)).then_some(first)
}
