//! The reasoning along one win, a move at a time.

use combinatory_core::{Cell, Game, Move, Op, Step, Value};

use super::approach::{Approach, Position};
use super::map::{Spot, each};
use super::{Deduction, Deductions, End, Line, Objection, Problem, Reasoning, Survey};
use crate::Error;

/// A move that is being considered, with its arithmetic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "files", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Choice {
    /// The cell that it enters.
    pub cell: Cell,
    /// The operation that it spends.
    pub op: Op,
    /// The number on that cell.
    pub tile: Value,
    /// The value before it.
    pub before: Value,
    /// The value after it.
    pub after: Value,
}

impl From<Step> for Choice {
    fn from(step: Step) -> Self {
        Self { cell: step.cell, op: step.played.op, tile: step.tile, before: step.before, after: step.after }
    }
}

impl Choice {
    /// Whether both do the same arithmetic, on one cell or on two.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.op == other.op && self.tile == other.tile
    }
}

/// A move that a deduction rules out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "files", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct RuledOut {
    /// The move, with its arithmetic.
    #[cfg_attr(feature = "files", serde(flatten))]
    pub choice: Choice,
    /// The bound that it passes, if that is why.
    pub limit: Option<Value>,
    /// Why it is ruled out, such as `too-high`.
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
    pub objection: Objection,
}

#[cfg(feature = "files")]
impl serde::Serialize for Objection {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

/// What deduction says about one move of a win.
#[derive(Clone, Debug)]
pub(super) struct Inference {
    pub end: End,
    /// Which move of the route it is about, from 1.
    pub number: usize,
    /// How many other moves are still to be chosen.
    pub others: usize,
    /// The value at the end that is worked towards.
    pub far_value: Value,
    /// The tiles through which a path of the right length goes, and those through which none does.
    pub on_path: Vec<Cell>,
    pub off_path: Vec<Cell>,
    pub ruled_out: Vec<RuledOut>,
    /// The moves that must be tried.
    pub open: Vec<Choice>,
    /// The one of them that the win takes.
    pub taken: Choice,
    position: Position,
}

impl Inference {
    fn new(approach: &Approach, position: Position, played: usize, taken: Choice) -> Self {
        let Problem { map, bags, .. } = approach.problem;
        let number = if approach.end == End::Start { approach.moves + 1 - position.left } else { position.left };
        let mut inference = Self {
            end: approach.end,
            number: played + number,
            others: position.left - 1,
            far_value: approach.far_value(),
            on_path: Vec::new(),
            off_path: Vec::new(),
            ruled_out: Vec::new(),
            open: Vec::new(),
            taken,
            position,
        };
        for spot in each(approach.neighbours(&position)) {
            if !approach.has_path(&position, spot) {
                inference.off_path.push(map.cells[spot]);
                continue;
            }
            inference.on_path.push(map.cells[spot]);
            for &spent in bags.spendable(position.bag) {
                let Some(next) = approach.advance(&position, spot, spent) else { continue };
                let choice = choice(approach, &position, &next, spot, spent.0);
                match approach.objection(&next, Deductions::ALL) {
                    Some(objection) => {
                        inference.ruled_out.push(RuledOut { choice, limit: objection.limit(), objection });
                    }
                    None => inference.open.push(choice),
                }
            }
        }
        inference.open.sort_by_key(|choice| (choice.op, choice.tile, choice.cell));
        inference.ruled_out.sort_by_key(|out| (out.choice.op, out.choice.tile, out.choice.cell));
        inference
    }

    /// The value that is worked from.
    pub fn value(&self) -> Value {
        self.position.value
    }

    /// The value on the far side of a move: what it gives, or working backwards, what it needs.
    pub fn beyond(&self, choice: &Choice) -> Value {
        if self.end == End::Start { choice.after } else { choice.before }
    }

    /// The deduction that rules out the most moves here.
    pub fn deduction(&self) -> Option<Deduction> {
        let count = |deduction| self.ruled_out.iter().filter(|out| out.objection.deduction() == deduction).count();
        let most = Deduction::ALL.iter().rev().copied().max_by_key(|&deduction| count(deduction))?;
        if count(most) > 0 { Some(most) } else { (!self.off_path.is_empty()).then_some(Deduction::Shape) }
    }

    /// The open moves, with only one of any that do the same arithmetic.
    pub fn different_open(&self) -> Vec<Choice> {
        let mut open = self.open.clone();
        open.dedup_by(|one, other| one.is_like(other));
        open
    }

    /// The cells that have an open move, and the other cells that were considered.
    pub fn open_and_closed_cells(&self) -> (Vec<Cell>, Vec<Cell>) {
        let cells = self.on_path.iter().chain(&self.off_path);
        cells.partition(|&&cell| self.open.iter().any(|choice| choice.cell == cell))
    }

    /// What comes of trying an open move, unless that is too much work.
    pub fn follow(&self, approach: &Approach, choice: &Choice) -> Option<Survey> {
        let next = advance(approach, &self.position, choice)?;
        let mut survey = Survey::new(self.end, Deductions::ALL, Reasoning::MAX_EFFORT);
        survey.explore(approach, &next, &mut Line::new())?;
        Some(survey)
    }
}

fn choice(approach: &Approach, near: &Position, far: &Position, spot: Spot, op: Op) -> Choice {
    let (before, after) = if approach.end == End::Start { (near.value, far.value) } else { (far.value, near.value) };
    Choice { cell: approach.problem.map.cells[spot], op, tile: approach.problem.map.tiles[spot], before, after }
}

fn advance(approach: &Approach, position: &Position, choice: &Choice) -> Option<Position> {
    let Problem { map, bags, .. } = approach.problem;
    approach.advance(position, map.spot(choice.cell)?, (choice.op, bags.without(position.bag, choice.op)))
}

/// An inference for each step of `win`, which follows `played` moves, in the order in which they are made.
pub(super) fn along(approach: &Approach, win: &[Step], played: usize) -> Option<Vec<Inference>> {
    let mut choices: Vec<Choice> = win.iter().map(|&step| step.into()).collect();
    if approach.end == End::Target {
        choices.reverse();
    }
    let mut position = approach.root();
    let mut inferences = Vec::new();
    for choice in choices {
        inferences.push(Inference::new(approach, position, played, choice));
        position = advance(approach, &position, &choice)?;
    }
    Some(inferences)
}

/// The steps of `moves`, played on from a position.
pub(crate) fn steps(game: &Game, moves: &[Move]) -> Result<Vec<Step>, Error> {
    let mut end = game.clone();
    for &next in moves {
        end.play(next)?;
    }
    Ok(end.steps()[game.steps().len()..].to_vec())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use combinatory_core::{Board, Finish, Level, Rules, StartTile};

    use super::super::notation::operation;
    use super::super::{Reasoner, Reasoning, Walkthrough};
    use super::*;

    /// The most moves in a row, from `choice` on, that stages of a walkthrough would leave open.
    fn steps_to_fail(approach: &Approach, inference: &Inference, choice: &Choice) -> usize {
        let position = advance(approach, &inference.position, choice).unwrap();
        assert!(position.left > 0, "{choice} wins");
        let next = Inference::new(approach, position, 0, *choice);
        1 + next.open.iter().map(|then| steps_to_fail(approach, &next, then)).max().unwrap_or(0)
    }

    /// Checks each dead end in a level's walkthrough by its words, and gives their ends and numbers of steps.
    fn check_dead_ends(level: &Level) -> Vec<(bool, usize)> {
        let game = Game::new(level);
        let problem = Problem::new(&game, level.target().unwrap()).unwrap();
        let survey = Reasoner::new(&problem).best_survey(Reasoning::MAX_EFFORT).unwrap();
        let Some(line) = survey.wins.first() else { return Vec::new() };
        let route: Vec<_> = problem.moves(line).collect();
        let walkthrough = Walkthrough::new(game.clone(), &route).unwrap();
        let win = steps(&game, &route).unwrap();
        let approach = Approach::new(&problem, walkthrough.idea().unwrap().end.unwrap(), win.len());

        let mut checked = Vec::new();
        for (stage, inference) in walkthrough.stages().iter().zip(along(&approach, &win, 0).unwrap()) {
            for clue in &stage.clues {
                let text = clue.to_string();
                let Some(rest) = text.strip_prefix("With ") else { continue };
                let moves = rest.split_once(" you ").unwrap().0.replace(" or ", ", ");
                let claimed = match rest.split_once("fails within ") {
                    Some((_, steps)) => steps.trim_end_matches(" steps.").parse().unwrap(),
                    None => 1,
                };
                for named in moves.split(", ") {
                    let twins = inference.open.iter().filter(|choice| operation(choice.op, choice.tile) == named);
                    let most = twins.map(|choice| steps_to_fail(&approach, &inference, choice)).max();
                    assert_eq!(most, Some(claimed), "{text}");
                }
                checked.push((approach.end == End::Start, claimed));
            }
        }
        checked
    }

    #[test]
    fn a_dead_end_fails_in_as_many_steps_as_it_says() {
        let board = Board::from_rows([[3, 4, 8], [2, 5, 4], [6, 7, 2]]).unwrap();
        let level = Level::new(board, Cell::new(0, 0), Op::parse_list("+-**/").unwrap()).unwrap();
        let all_ops = Rules::new(StartTile::Consumed, Finish::AllOps);
        let narrow = all_ops.with_whole(true).with_floor(Value::ZERO).with_ceiling(Value::from(60));

        let mut seen = BTreeSet::new();
        for rules in [Rules::default(), all_ops, narrow] {
            for target in 1..60 {
                seen.extend(check_dead_ends(&level.clone().with_rules(rules).with_target(target)));
            }
        }
        for is_forwards in [false, true] {
            assert!((1..=3).all(|steps| seen.contains(&(is_forwards, steps))), "{seen:?}");
        }
    }
}
