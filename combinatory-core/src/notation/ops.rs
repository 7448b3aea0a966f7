//! Operations, and the moves and routes made of them.

use std::str::FromStr;

use super::{MINUS_SIGNS, Scanner};
use crate::{Direction, Error, Move, Op, OpBag, Route};

const EXPECTED_OP: &str = "unknown operation; expected one of + - * / & | ^ << >>, or a name such as add";

const KOTLIN_LIST: &str = "listOf(";

/// Names in lower case and without underscores. They include those of the original library's operations.
const NAMES: [(Op, &[&str]); 9] = [
    (Op::Add, &["add", "addition", "plus"]),
    (Op::Subtract, &["subtract", "subtraction", "sub", "minus"]),
    (Op::Multiply, &["multiply", "multiplication", "mul", "times"]),
    (Op::Divide, &["divide", "division", "div"]),
    (Op::And, &["and"]),
    (Op::Or, &["or"]),
    (Op::Xor, &["xor", "exclusiveor"]),
    (Op::ShiftLeft, &["shiftleft", "leftshift", "shl"]),
    (Op::ShiftRight, &["shiftright", "rightshift", "shr"]),
];

impl Op {
    /// Reads a list of symbols or names, with or without spaces and commas between them.
    ///
    /// ```
    /// use combinatory_core::Op;
    ///
    /// assert_eq!(Op::parse_list("+×<<")?, Op::parse_list("add, MULTIPLICATION, SHIFT_LEFT")?);
    /// # Ok::<(), combinatory_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If an operation is unknown, or there are more than [`OpBag::MAX_LEN`].
    pub fn parse_list(text: &str) -> Result<Vec<Self>, Error> {
        let mut scanner = Scanner::new(text);
        let mut ops = Vec::new();
        scanner.at = if text.starts_with(KOTLIN_LIST) { KOTLIN_LIST.len() } else { 0 };
        loop {
            scanner.eat_while(|next| is_separator(next) || "[]()\"'".contains(next));
            if scanner.is_done() {
                return Ok(ops);
            }
            if ops.len() == OpBag::MAX_LEN {
                return Err(Error::TooManyOps);
            }
            ops.push(op(&mut scanner)?);
        }
    }
}

/// Reads a symbol, or a name in any case.
impl FromStr for Op {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        only(text, op, "expected a single operation")
    }
}

/// Reads a direction and an operation, as in `R+`.
impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        only(text, one_move, "expected a single move")
    }
}

/// Reads moves separated by spaces or commas. An empty text is the route of no moves.
impl FromStr for Route {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (mut scanner, mut route) = (Scanner::new(text), Self::new());
        loop {
            scanner.eat_while(is_separator);
            if scanner.is_done() {
                return Ok(route);
            }
            route.push(one_move(&mut scanner)?);
        }
    }
}

fn only<T>(text: &str, read: fn(&mut Scanner) -> Result<T, Error>, expected: &str) -> Result<T, Error> {
    let mut scanner = Scanner::new(text);
    scanner.skip_spaces();
    let found = read(&mut scanner)?;
    scanner.skip_spaces();
    if scanner.is_done() { Ok(found) } else { Err(scanner.error(scanner.at..text.len(), expected)) }
}

fn one_move(scanner: &mut Scanner) -> Result<Move, Error> {
    let from = scanner.at;
    let mut directions = Direction::ALL.into_iter();
    let Some(direction) =
        directions.find(|way| scanner.eat(&[way.letter(), way.letter().to_ascii_lowercase()]).is_some())
    else {
        return Err(scanner.error_in_word(from, "a move begins with a direction: U, D, L or R"));
    };
    match symbol(scanner) {
        Some(op) => Ok(Move::new(direction, op)),
        None => Err(scanner.error_in_word(from, "a move ends with an operation: one of + - * / & | ^ << >>")),
    }
}

fn op(scanner: &mut Scanner) -> Result<Op, Error> {
    let from = scanner.at;
    let word = scanner.eat_while(is_in_name);
    // A run of `x` is a run of multiplications, not a name.
    if word.chars().all(|letter| letter.eq_ignore_ascii_case(&'x')) {
        scanner.at = from;
        let next = scanner.rest().chars().next().map_or(0, char::len_utf8);
        return symbol(scanner).ok_or_else(|| scanner.error(from..from + next, EXPECTED_OP));
    }
    let mut name = plain(word);
    // Kotlin writes `Operation.Arithmetic.ADDITION`.
    while ["operation", "arithmetic", "bitwise"].contains(&name.as_str()) && scanner.eat(&['.']).is_some() {
        name = plain(scanner.eat_while(is_in_name));
    }
    // `shift-left` and `shift left` are one name in two words.
    if ["shift", "left", "right", "exclusive"].contains(&name.as_str()) && scanner.eat(&['-', ' ']).is_some() {
        name += &plain(scanner.eat_while(is_in_name));
    }
    let known = NAMES.iter().find(|(_, names)| names.contains(&name.as_str()));
    known.map(|&(op, _)| op).ok_or_else(|| scanner.error(from..scanner.at, EXPECTED_OP))
}

fn symbol(scanner: &mut Scanner) -> Option<Op> {
    if let Some(op) = Op::ALL.into_iter().find(|op| scanner.rest().starts_with(op.symbol())) {
        scanner.at += op.symbol().len();
        return Some(op);
    }
    let others = [(Op::Subtract, &MINUS_SIGNS[..]), (Op::Multiply, &['×', 'x', 'X', '·']), (Op::Divide, &['÷'])];
    others.into_iter().find(|(_, signs)| scanner.eat(signs).is_some()).map(|(op, _)| op)
}

fn is_in_name(next: char) -> bool {
    next.is_ascii_alphabetic() || next == '_'
}

fn plain(name: &str) -> String {
    name.replace('_', "").to_ascii_lowercase()
}

fn is_separator(next: char) -> bool {
    next.is_whitespace() || next == ',' || next == ';'
}
