//! Cells, and the names of choices.

use std::fmt::Display;
use std::str::FromStr;

use crate::{Band, Cell, Error, Finish, StartTile, SyntaxError};

/// Reads `ROW,COL`.
impl FromStr for Cell {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if let Some((row, col)) = text.split_once(',')
            && let (Ok(row), Ok(col)) = (row.trim().parse(), col.trim().parse())
        {
            return Ok(Self::new(row, col));
        }
        Err(wrong(text, "expected ROW,COL, both counted from 0".into()))
    }
}

impl FromStr for StartTile {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        choose(text, &[Self::Reusable, Self::Consumed])
    }
}

impl FromStr for Finish {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        choose(text, &[Self::AnyMove, Self::AllOps])
    }
}

impl FromStr for Band {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        choose(text, &Self::ALL)
    }
}

fn choose<Choice: Copy + Display>(text: &str, choices: &[Choice]) -> Result<Choice, Error> {
    let names: Vec<String> = choices.iter().map(Choice::to_string).collect();
    let index = names.iter().position(|name| name.eq_ignore_ascii_case(text.trim()));
    index.map(|index| choices[index]).ok_or_else(|| wrong(text, format!("expected {}", names.join(" or "))))
}

fn wrong(text: &str, cause: String) -> Error {
    SyntaxError::new(text, 0..text.len(), cause).into()
}
