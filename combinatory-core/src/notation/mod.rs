//! Reading the short texts that people type: values, operations, routes, cells and the names of choices.

mod number;
mod ops;
mod words;

use std::ops::Range;

use crate::{Error, SyntaxError};

/// The hyphen, and what word processors and typesetting put in its place.
const MINUS_SIGNS: [char; 6] = ['-', '−', '–', '‐', '‑', '－'];

/// A place in a text, which knows how to point at what it could not read.
struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn is_done(&self) -> bool {
        self.at == self.text.len()
    }

    /// Takes the next character if it is one of `choices`.
    fn eat(&mut self, choices: &[char]) -> Option<char> {
        let next = self.rest().chars().next().filter(|next| choices.contains(next))?;
        self.at += next.len_utf8();
        Some(next)
    }

    fn eat_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let run = &rest[..rest.find(|next| !wanted(next)).unwrap_or(rest.len())];
        self.at += run.len();
        run
    }

    fn skip_spaces(&mut self) {
        self.eat_while(char::is_whitespace);
    }

    fn error(&self, span: Range<usize>, cause: impl Into<String>) -> Error {
        SyntaxError::new(self.text, span, cause).into()
    }

    /// An error that points at everything from `from` to the next space.
    fn error_in_word(&mut self, from: usize, cause: impl Into<String>) -> Error {
        self.eat_while(|next| !next.is_whitespace());
        self.error(from..self.at, cause)
    }
}
