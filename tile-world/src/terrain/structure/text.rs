//! Reading and writing a structure's text.

use std::fmt;
use std::str::FromStr;

use super::draft::Draft;
use super::{FORMAT, Structure};
use crate::theme::{DataError, MAX_DOCUMENT_BYTES, document};

impl FromStr for Structure {
    type Err = DataError;

    fn from_str(text: &str) -> Result<Self, DataError> {
        if text.len() > MAX_DOCUMENT_BYTES {
            return Err(DataError::TooLarge);
        }
        let text = document::without_byte_order_mark(text);
        let on_line = |number: usize| move |problem| DataError::invalid(format!("line {number}"), problem);
        let lines = text.trim_end().lines().map(str::trim_end).zip(1..);
        let mut lines = lines.skip_while(|(line, _)| line.is_empty());
        let mut draft = Draft::new();
        for (line, number) in lines.by_ref().take_while(|(line, _)| !line.is_empty()) {
            let expected = || "expected a setting such as `name: hut`, or an empty line before the drawing".to_owned();
            let set =
                line.split_once(':').ok_or_else(expected).and_then(|(key, value)| draft.set(key.trim(), value.trim()));
            set.map_err(on_line(number))?;
        }

        let rows: Vec<_> = lines.skip_while(|(line, _)| line.is_empty()).collect();
        let width = rows.iter().map(|(line, _)| line.chars().count()).max().unwrap_or(0);
        let first = rows.first().map_or(text.lines().count().max(1), |&(_, number)| number);
        draft.resize(width, rows.len()).map_err(on_line(first))?;
        for (row, (line, number)) in rows.into_iter().enumerate() {
            for (column, symbol) in line.chars().enumerate() {
                let place = |problem| DataError::invalid(format!("line {number}, column {}", column + 1), problem);
                draft.draw(column, row, symbol).map_err(place)?;
            }
        }
        draft.finish()
    }
}

/// The text that reads back as this structure.
impl fmt::Display for Structure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "format: {FORMAT}\nname: {}", self.name)?;
        if !self.themes.is_empty() {
            writeln!(f, "themes: {}", self.themes.join(", "))?;
        }
        if let Some(spacing) = self.spacing {
            writeln!(f, "spacing: {spacing}")?;
        }
        writeln!(f, "chance: {}", self.chance)?;
        self.pins.iter().try_for_each(|pin| writeln!(f, "at: {}, {}", pin.x, pin.y))?;
        self.marks.iter().try_for_each(|(mark, kind)| writeln!(f, "{mark}: {kind}"))?;
        writeln!(f)?;
        self.symbols.chunks(self.width as usize).try_for_each(|row| writeln!(f, "{}", String::from_utf8_lossy(row)))
    }
}
