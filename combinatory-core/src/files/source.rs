//! A piece of a file that remembers where it came from.

use std::fmt::Display;
use std::str::FromStr;

use super::Warning;
use crate::error::excerpt;
use crate::{Board, Error, FileError, Value};

/// A slice of a file's text. Its line and column are worked out only if it turns out to be wrong.
#[derive(Clone, Copy, Debug)]
pub(super) struct Source<'a> {
    file: &'a str,
    pub text: &'a str,
}

/// A row of a grid and its tiles, each with the text that it was read from.
pub(super) type Row<'a> = (Source<'a>, Vec<(Source<'a>, Value)>);

impl<'a> Source<'a> {
    /// Text that did not come through `decode_text` may still have its byte-order mark: Node's `readFileSync` and Rust's
    /// `read_to_string` both leave it on.
    pub fn new(file: &'a str) -> Self {
        let file = file.trim_start_matches('\u{feff}');
        Self { file, text: file }
    }

    /// `text` must be a slice of the same file.
    pub fn part(self, text: &'a str) -> Self {
        Self { text, ..self }
    }

    /// The piece from byte `at` of this one.
    pub fn skip(self, at: usize) -> Self {
        self.part(&self.text[self.text.floor_char_boundary(at)..])
    }

    /// The rest of this piece, from where `inner` begins.
    pub fn from(self, inner: Self) -> Self {
        self.skip(inner.text.as_ptr().addr() - self.text.as_ptr().addr())
    }

    /// The part of this piece before `inner`.
    pub fn before(self, inner: Self) -> &'a str {
        &self.text[..inner.offset() - self.offset()]
    }

    /// What lies between this piece and a later one. Empty if that is not later.
    pub fn up_to(self, later: Self) -> &'a str {
        self.file.get(self.offset() + self.text.len()..later.offset()).unwrap_or_default()
    }

    /// Its lines, however they end. CRLF gives an empty line more.
    pub fn lines(self) -> impl Iterator<Item = Self> {
        self.text.split(['\n', '\r']).map(move |line| self.part(line))
    }

    pub fn is_blank(self) -> bool {
        self.text.trim().is_empty()
    }

    /// An error that quotes this piece.
    pub fn cannot_read(self, cause: impl Display) -> Error {
        self.error(format_args!("cannot read {:?}: {cause}", excerpt(self.text)))
    }

    pub fn error(self, cause: impl ToString) -> Error {
        FileError::new(self.file, self.offset(), cause).into()
    }

    pub fn warning(self, message: impl Into<String>) -> Warning {
        Warning::new(FileError::new(self.file, self.offset(), "").line(), message.into())
    }

    /// Enough of it to recognise, in quotes.
    pub fn quoted(self) -> String {
        format!("{:?}", excerpt(self.text.trim()))
    }

    fn offset(self) -> usize {
        self.text.as_ptr().addr() - self.file.as_ptr().addr()
    }

    /// Reads `text`, which is what this piece says once quotes and the like are taken off.
    pub fn parse<T: FromStr<Err = Error>>(self, text: &str) -> Result<T, Error> {
        text.parse().map_err(|error| self.explain(text, error))
    }

    /// Places an error that came of reading `text`.
    pub fn explain(self, text: &str, error: Error) -> Error {
        match error {
            Error::Syntax(error) => self.error(format_args!("cannot read {:?}: {}", excerpt(text), error.cause())),
            error => self.error(error),
        }
    }

    /// Builds the board that this piece holds, and points at the row or tile that spoils it.
    pub fn board(self, rows: &[Row<'a>]) -> Result<Board, Error> {
        Board::from_rows(rows.iter().map(|(_, tiles)| tiles.iter().map(|&(_, tile)| tile))).map_err(|error| {
            let place = match error {
                Error::RaggedBoard { row, .. } => rows[row].0,
                Error::BoardTooLarge { cell } | Error::NotDecimal { cell, .. } => rows[cell.row].1[cell.col].0,
                _ => self,
            };
            place.error(error)
        })
    }
}
