//! Every claim of every clue, against playing every route.
//!
//! A clue is read as a player reads it: by its sentence and its numbers, and by the cells that it marks and crosses out.

use std::cell::RefCell;
use std::collections::BTreeSet;

use combinatory_core::{Cell, Finish, Game, Level, Move, Op, Rules, Step, Value};
use combinatory_search::{Choice, Clue, ClueKind, Deduction, End, Options, explain, reason, walkthrough};
use combinatory_words::{Arg, Catalogue, Message, sign};
use num_integer::Integer;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use crate::brute_force;
use crate::levels::{any_level, level, limited, positions_of, seeded};

/// Calls `visit` at the end of every legal way to make `moves` more moves.
fn play_on(game: &mut Game, moves: usize, visit: &mut impl FnMut(&Game)) {
    if moves == 0 {
        return visit(game);
    }
    for next in game.moves().collect::<Vec<_>>() {
        game.play(next).unwrap();
        play_on(game, moves - 1, visit);
        game.undo();
    }
}

/// The steps of every legal way to make `moves` more moves.
fn ways(game: &Game, moves: usize) -> Vec<Vec<Step>> {
    let (played, mut ways) = (game.steps().len(), Vec::new());
    play_on(&mut game.clone(), moves, &mut |end| ways.push(end.steps()[played..].to_vec()));
    ways
}

/// The cells of every path of `moves` more moves, whatever its arithmetic.
fn paths(game: &Game, moves: usize) -> Vec<Vec<Cell>> {
    let (level, played) = (game.level(), game.steps().len());
    let sums = Level::new(level.board().clone(), level.start(), vec![Op::Add; played + moves]).unwrap();
    let mut sums = Game::new(&sums.with_rules(Rules::new(level.rules().start_tile, Finish::AllOps)));
    for step in game.steps() {
        sums.play(Move::new(step.played.direction, Op::Add)).unwrap();
    }
    ways(&sums, moves).iter().map(|way| way.iter().map(|step| step.cell).collect()).collect()
}

/// The values on which routes of at least one more move may finish.
fn finishes(game: &Game) -> Vec<Value> {
    let mut values = Vec::new();
    let mut note = |end: &Game| values.extend((end.steps().len() > game.steps().len()).then(|| end.value()));
    brute_force::for_each_finish(&mut game.clone(), &mut note).unwrap();
    values
}

/// The items of a list, or the one text.
fn texts(arg: &Arg) -> Vec<String> {
    match arg {
        Arg::Count(count) => vec![count.to_string()],
        Arg::Text(text) => vec![text.clone()],
        Arg::Message(list) => [texts(&list.args()["first"]), texts(&list.args()["second"])].concat(),
    }
}

fn parse(text: &str) -> Value {
    text.trim_matches(['(', ')']).replace('−', "-").parse().unwrap()
}

fn number(says: &Message, name: &str) -> Value {
    parse(&texts(&says.args()[name])[0])
}

fn inner<'a>(says: &'a Message, name: &str) -> &'a Message {
    match &says.args()[name] {
        Arg::Message(message) => message,
        other => panic!("{other:?} is no message"),
    }
}

/// Whether a list such as `+ or −`, or `× 2, 4 or 8`, names a move.
fn names(list: &Arg, choice: &Choice) -> bool {
    let mut op = None;
    texts(list).iter().any(|item| {
        let words: Vec<&str> = item.split(' ').collect();
        let named = Op::ALL.into_iter().find(|&op| sign(op) == words[0]);
        op = named.or(op);
        let tile = words.get(usize::from(named.is_some()));
        op == Some(choice.op) && tile.is_none_or(|tile| parse(tile) == choice.tile)
    })
}

fn is_multiple(product: Value, factor: Value) -> bool {
    product.checked_div(factor).map_or(product.is_zero(), Value::is_integer)
}

fn has_parity(value: Value, remainder: i128) -> bool {
    value.is_integer() && value.numerator().rem_euclid(2) == remainder
}

/// A move of a shortest win that is being worked out.
struct Question<'a> {
    game: &'a Game,
    end: End,
    length: usize,
    /// The moves that are already chosen, in the order in which they were.
    chosen: Vec<Choice>,
    /// The wins that have them, each in that order too.
    wins: Vec<Vec<Choice>>,
}

impl<'a> Question<'a> {
    fn first(game: &'a Game, end: End, length: usize) -> Self {
        let mut wins = Vec::new();
        for way in ways(game, length) {
            let mut win: Vec<Choice> = way.into_iter().map(Choice::from).collect();
            if Some(win[length - 1].after) == game.level().target() {
                if end == End::Target {
                    win.reverse();
                }
                wins.push(win);
            }
        }
        Self { game, end, length, chosen: Vec::new(), wins }
    }

    fn choose(&mut self, choice: Choice) {
        self.wins.retain(|win| win[self.chosen.len()] == choice);
        self.chosen.push(choice);
        assert!(!self.wins.is_empty());
    }

    fn answers(&self) -> impl Iterator<Item = &Choice> {
        self.wins.iter().map(|win| &win[self.chosen.len()])
    }

    fn others(&self) -> usize {
        self.length - self.chosen.len() - 1
    }

    /// The operations that the other moves have, if the move is `choice`.
    fn other_ops(&self, choice: &Choice) -> Vec<Op> {
        let spent = self.chosen.iter().chain([choice]);
        spent.fold(self.game.bag(), |bag, spent| bag.without(spent.op).unwrap()).iter().collect()
    }

    /// The cells that the move can enter on a path of the right length.
    fn cells(&self) -> BTreeSet<Cell> {
        let mut cells = BTreeSet::new();
        for mut path in paths(self.game, self.length) {
            if self.end == End::Target {
                path.reverse();
            }
            if self.chosen.iter().zip(&path).all(|(choice, &cell)| choice.cell == cell) {
                cells.insert(path[self.chosen.len()]);
            }
        }
        cells
    }

    fn tile(&self, cell: Cell) -> Value {
        self.game.level().board().get(cell).unwrap()
    }

    fn check(&self, clue: &Clue) {
        let says = if clue.says.id() == "clue-for-shortest" { inner(&clue.says, "clue") } else { &clue.says };
        assert!(clue.mark.iter().all(|cell| !clue.cross.contains(cell)));
        for answer in self.answers() {
            assert!(!clue.cross.contains(&answer.cell), "{clue} crosses out {answer}");
            assert!(clue.mark.is_empty() || clue.mark.contains(&answer.cell), "{clue} does not mark {answer}");
            assert!(clue.choices.is_empty() || clue.choices.contains(answer), "{clue} leaves out {answer}");
            assert!(clue.ruled_out.iter().all(|out| out.choice != *answer), "{clue} rules out {answer}");
        }
        let holds = match says.id() {
            "clue-shortest" => number(says, "count") == Value::from(self.length as i64),
            "clue-back-factors" => self.answers().any(|answer| answer.op == Op::Multiply),
            "clue-back-multiples" => self.wins.iter().any(|win| win[0].op <= Op::Subtract && win[1].op == Op::Multiply),
            _ if clue.kind == ClueKind::Nudge => BTreeSet::from_iter(clue.mark.iter().copied()) == self.cells(),
            "clue-made-by" | "clue-next-is" | "clue-cases" | "clue-leaves" | "clue-checks-leave" => {
                self.answers().all(|answer| names(&says.args()["moves"], answer))
            }
            "clue-many-cases" => clue.choices.len() > 5,
            "clue-path" => {
                let named: BTreeSet<Value> = texts(&says.args()["tiles"]).iter().map(|tile| parse(tile)).collect();
                named == self.cells().into_iter().map(|cell| self.tile(cell)).collect()
            }
            "clue-dead-end-back" | "clue-dead-end-forward" => {
                let is_soon = number(says, "steps") <= Value::from(self.others() as i64);
                is_soon && !self.answers().any(|answer| names(&says.args()["moves"], answer))
            }
            _ => self.is_true_reason(says, clue),
        };
        assert!(holds, "false: {clue}");
    }

    fn is_true_reason(&self, says: &Message, clue: &Clue) -> bool {
        let moves = &says.args()["moves"];
        let is_true = |choice: &Choice| {
            let (before, after) = match self.end {
                End::Start => (choice.after, number(says, "target")),
                End::Target => (number(says, "start"), choice.before),
            };
            let beyond = if self.end == End::Start { before } else { after };
            let shows_its_value = !says.args().contains_key("value") || number(says, "value") == beyond;
            let holds = match says.id() {
                "clue-missing-factor" => self.lacks_factor(says, choice, after.checked_div(before).unwrap()),
                "clue-uncancelled-factor" => self.lacks_factor(says, choice, before.checked_div(after).unwrap()),
                _ if self.end == End::Start => self.holds_forwards(says, choice),
                _ => self.holds_backwards(says, choice),
            };
            holds && shows_its_value && names(moves, choice)
        };
        !clue.ruled_out.is_empty()
            && clue.ruled_out.iter().all(|out| is_true(&out.choice))
            && !clue.choices.iter().any(|open| names(moves, open))
    }

    /// Whether the other moves only multiply and divide, and `ratio` has a factor that no tile on a path has.
    fn lacks_factor(&self, says: &Message, choice: &Choice, ratio: Value) -> bool {
        let tiles: Vec<_> = paths(self.game, self.length).concat().iter().map(|&cell| self.tile(cell)).collect();
        let is_lacking = |factor: i128| {
            factor > 1 && ratio.numerator() % factor == 0 && tiles.iter().all(|tile| tile.numerator().gcd(&factor) == 1)
        };
        let has_factor = if says.args().contains_key("factor") {
            is_lacking(number(says, "factor").numerator())
        } else {
            let top = ratio.numerator().abs();
            (1..=top.isqrt()).any(|factor| is_lacking(factor) || (top % factor == 0 && is_lacking(top / factor)))
        };
        has_factor && self.other_ops(choice).iter().all(|op| matches!(op, Op::Multiply | Op::Divide))
    }

    fn holds_backwards(&self, says: &Message, choice: &Choice) -> bool {
        let (needed, ops, rules) = (choice.before, self.other_ops(choice), self.game.level().rules());
        let count = |way: &[Step], op: Op| way.iter().filter(|step| step.played.op == op).count();
        let mut earlier = ways(self.game, self.others());
        earlier.retain(|way| Op::ALL.iter().all(|&op| count(way, op) <= ops.iter().filter(|&&one| one == op).count()));
        let lasts: Vec<Step> = earlier.iter().map(|way| way[way.len() - 1]).collect();
        let all = |holds: &dyn Fn(Value) -> bool| lasts.iter().all(|last| holds(last.after));
        // The earlier moves never make a number of the kind that is needed.
        let never = |is_of_kind: &dyn Fn(Value) -> bool| is_of_kind(needed) && all(&|made| !is_of_kind(made));
        match says.id() {
            "clue-not-multiple" => !is_multiple(number(says, "target"), choice.tile) && all(&Value::is_integer),
            "clue-no-tile-divides" => {
                self.cells().iter().all(|&cell| !is_multiple(number(says, "target"), self.tile(cell)))
            }
            "clue-needs-fraction" => never(&|value| !value.is_integer()),
            "clue-needs-multiple" => {
                ops.iter().all(|&op| op == Op::Multiply) && never(&|value| !is_multiple(value, number(says, "start")))
            }
            "clue-at-most" | "clue-opening-at-most" => never(&|value| value > number(says, "limit")),
            "clue-at-least" => never(&|value| value < number(says, "limit")),
            "clue-needs-more" | "clue-opening" => never(&|value| value >= needed),
            "clue-needs-less" => never(&|value| value <= needed),
            "clue-needs-odd" => never(&|value| has_parity(value, 1)),
            "clue-needs-even" => never(&|value| has_parity(value, 0)),
            "clue-needs-negative" => never(&|value| value < Value::ZERO),
            "clue-needs-positive" => never(&|value| value > Value::ZERO),
            "clue-from-below" => rules.floor == Some(number(says, "limit")) && Some(needed) < rules.floor,
            "clue-from-above" => rules.ceiling == Some(number(says, "limit")) && Some(needed) > rules.ceiling,
            "clue-no-legal-way-there" => never(&|value| value == needed),
            "clue-no-first-move" => self.others() == 1 && never(&|value| value == needed),
            "clue-last-digit" => never(&|value| value.numerator().abs() % 10 == needed.numerator().abs() % 10),
            "clue-no-divisor" => {
                let leads_there = |cell: Cell| {
                    let is_free = self.chosen.iter().all(|later| later.cell != cell);
                    is_free && cell.row.abs_diff(choice.cell.row) + cell.col.abs_diff(choice.cell.col) == 1
                };
                let ends = paths(self.game, self.others()).into_iter().map(|path| path[path.len() - 1]);
                lasts.iter().all(|last| last.after != needed || last.played.op == Op::Multiply)
                    && ends.filter(|&cell| leads_there(cell)).all(|cell| !is_multiple(needed, self.tile(cell)))
            }
            other => panic!("{other} is not checked"),
        }
    }

    fn holds_forwards(&self, says: &Message, choice: &Choice) -> bool {
        let (result, target, rules) = (choice.after, number(says, "target"), self.game.level().rules());
        let mut game = self.game.clone();
        for wanted in self.chosen.iter().chain(rules.allows(result).then_some(choice)) {
            let step = ways(&game, 1).concat().into_iter().find(|&step| Choice::from(step) == *wanted).unwrap();
            game.play(step.played).unwrap();
        }
        let never = |is_of_kind: &dyn Fn(Value) -> bool| {
            let mut is_made = false;
            play_on(&mut game.clone(), self.others(), &mut |end| is_made |= is_of_kind(end.value()));
            rules.allows(result) && is_of_kind(target) && !is_made
        };
        match says.id() {
            "clue-gives-fraction" => rules.whole && !result.is_integer(),
            "clue-goes-below" => rules.floor == Some(number(says, "limit")) && Some(result) < rules.floor,
            "clue-goes-above" => rules.ceiling == Some(number(says, "limit")) && Some(result) > rules.ceiling,
            "clue-stays-fraction" => !result.is_integer() && never(&Value::is_integer),
            "clue-no-factor" => game.bag().iter().all(|op| op == Op::Multiply) && !is_multiple(target, result),
            "clue-overshoots" => never(&|value| value <= target),
            "clue-falls-short" => never(&|value| value >= target),
            "clue-save-product" => choice.op == Op::Multiply && never(&|value| value >= target),
            "clue-never-odd" => never(&|value| has_parity(value, 1)),
            "clue-never-even" => never(&|value| has_parity(value, 0)),
            "clue-stays-negative" => result < Value::ZERO && never(&|value| value >= Value::ZERO),
            "clue-stays-positive" => result > Value::ZERO && never(&|value| value <= Value::ZERO),
            "clue-no-legal-way-on" | "clue-out-of-reach" => never(&|value| value == target),
            "clue-no-last-move" => self.others() == 1 && never(&|value| value == target),
            other => panic!("{other} is not checked"),
        }
    }
}

/// Checks a clue to undo moves, and undoes them.
fn check_undo(game: &mut Game, clue: &Clue) {
    let moves = number(&clue.says, "count").numerator() as usize;
    let undone: Vec<Cell> = game.steps()[game.steps().len() - moves..].iter().map(|step| step.cell).collect();
    for _ in 1..moves {
        game.undo();
    }
    let why = inner(&clue.says, "why");
    let (value, target, ends) = (number(why, "value"), number(why, "target"), finishes(game));
    assert_eq!((value, Some(target)), (game.value(), game.level().target()));
    let never = |is_of_kind: &dyn Fn(Value) -> bool| is_of_kind(target) && !ends.iter().any(|&end| is_of_kind(end));
    let holds = match why.id() {
        "clue-lost" => true,
        "clue-lost-with" => texts(&why.args()["ops"]) == game.bag().iter().map(sign).collect::<Vec<_>>(),
        "clue-lost-spent" => game.bag().is_empty() && value != target,
        "clue-lost-early" => value == target && game.level().rules().finish == Finish::AllOps,
        "clue-lost-path" => {
            paths(game, if game.level().rules().finish == Finish::AllOps { game.bag().len() } else { 1 }).is_empty()
        }
        "clue-lost-high" => never(&|end| end <= target),
        "clue-lost-low" => never(&|end| end >= target),
        "clue-lost-even" => never(&|end| has_parity(end, 0)),
        "clue-lost-odd" => never(&|end| has_parity(end, 1)),
        "clue-lost-fraction" => !value.is_integer() && never(&Value::is_integer),
        "clue-lost-products" => game.bag().iter().all(|op| op == Op::Multiply) && !is_multiple(target, value),
        "clue-lost-factor" => {
            let factor = number(why, "factor").numerator();
            let brings = |end: Value| end.checked_div(value).unwrap().numerator() % factor == 0;
            never(&brings)
        }
        other => panic!("{other} is not checked"),
    };
    assert!(holds && !ends.contains(&target), "false: {clue}");
    game.undo();
    assert_eq!(clue.mark, [game.cell()]);
    assert!(clue.cross.iter().all(|cell| undone.contains(cell)));
}

/// Checks the clues for a position and the walkthrough of its level, and gives them all.
pub fn check_all(game: &Game) -> Vec<Clue> {
    let Some(explanation) = explain(game, &Options::new()).unwrap().solved() else { return Vec::new() };
    let (mut position, win) = (game.clone(), explanation.hint().remaining());
    for clue in explanation.clues() {
        match clue.kind {
            ClueKind::Undo => check_undo(&mut position, clue),
            ClueKind::Last => {
                assert!(
                    Question::first(&position, End::Target, win.len()).answers().any(|last| [*last] == *clue.choices)
                );
            }
            ClueKind::Move => {
                position.play(win[0]).unwrap();
                assert_eq!(clue.choices, [position.steps()[position.steps().len() - 1].into()]);
            }
            _ => {
                let is_one_of_many = position.level().rules().finish == Finish::AnyMove && position.bag().len() > 1;
                assert_eq!(clue.says.id().contains("shortest"), is_one_of_many);
                Question::first(&position, clue.end.unwrap_or(End::Start), win.len()).check(clue);
            }
        }
    }

    let start = Game::new(game.level());
    let walkthrough = walkthrough(game.level(), &Options::new()).unwrap().solved().unwrap();
    assert_eq!(walkthrough.key(), reason(&start).unwrap().unwrap().key());
    let idea = walkthrough.idea().unwrap();
    let mut question = Question::first(&start, idea.end.unwrap(), walkthrough.stages().len());
    question.check(idea);
    let mut clues = [explanation.clues(), std::slice::from_ref(idea)].concat();
    for stage in walkthrough.stages() {
        let (conclusion, reasons) = stage.clues.split_last().unwrap();
        reasons.iter().for_each(|clue| question.check(clue));
        for answer in question.answers() {
            assert!(stage.open.contains(answer) && stage.mark.contains(&answer.cell));
            assert!(!stage.cross.contains(&answer.cell));
        }
        assert_eq!(conclusion.choices, [stage.taken]);
        question.choose(stage.taken);
        clues.extend_from_slice(&stage.clues);
    }
    clues
}

/// Levels on which the rarer deductions have work.
fn special_level() -> impl Strategy<Value = Level> {
    let palettes = select(&["5 10 15 20", "2 3 4 5 6 7 8 9", "2 4 6 8 3", "-2 -3 2 3 5"][..]);
    let bags = select(&["++-", "++*", "+-**", "+**/", "-**/", "**//", "+-**/", "++--", "+***"][..]);
    let picks = prop::collection::vec(any::<Index>(), 9);
    (palettes, bags, picks, 0..2usize, any::<bool>()).prop_map(|(palette, bag, picks, col, whole)| {
        let palette: Vec<&str> = palette.split(' ').collect();
        let tiles: Vec<&str> = picks.iter().map(|pick| *pick.get(&palette)).collect();
        let rows: Vec<String> = tiles.chunks(3).map(|row| row.join(" ")).collect();
        let level = level(&rows.join(";"), (0, col), bag);
        let rules = Rules::new(level.rules().start_tile, Finish::AllOps).with_whole(whole);
        level.with_rules(rules)
    })
}

#[test]
fn every_claim_of_every_clue_is_true_and_short() {
    let levels = prop_oneof![any_level(), limited(any_level()), special_level(), limited(special_level())];
    let (english, seen) = (Catalogue::english(), RefCell::new(BTreeSet::new()));
    let checked = TestRunner::new(seeded(2500)).run(&(positions_of(levels), any::<Index>()), |(game, pick)| {
        let values = Vec::from_iter(brute_force::values(&Game::new(game.level())).unwrap());
        if values.is_empty() {
            return Ok(());
        }
        let game = Game::from_route(&game.level().clone().with_target(*pick.get(&values)), &game.route()).unwrap();
        for clue in check_all(&game) {
            let text = english.say(&clue.says);
            prop_assert!(text.split(' ').count() <= 25 && text.ends_with(['.', '?']), "{}", text);
            if clue.kind == ClueKind::Narrow {
                seen.borrow_mut().extend(clue.deduction.map(|deduction| (deduction, clue.end == Some(End::Start))));
            }
        }
        Ok(())
    });
    checked.unwrap();

    let only_backwards = [Deduction::Multiples, Deduction::Opening, Deduction::Digits];
    for &deduction in Deduction::ALL {
        assert!(seen.borrow().contains(&(deduction, false)), "{deduction} was not tried backwards");
        let is_tried = seen.borrow().contains(&(deduction, true));
        assert!(is_tried || only_backwards.contains(&deduction), "{deduction} was not tried forwards");
    }
}
