//! Checking a structure's settings and drawing, wherever they come from.

use std::ops::RangeInclusive;

use super::{FORMAT, MAX_STRUCTURE_SIDE, Structure, UNDRAWN};
use crate::Position;
use crate::terrain::Kind;
use crate::theme::{DataError, MAX_THEMES, document};

/// About one to a screen.
const DEFAULT_SPACING: u32 = 80;
/// Any closer, and finding those of one chunk would cost more than generating it.
const SPACINGS: RangeInclusive<u32> = 16..=1_000_000;
const MAX_PINS: usize = 16;

/// A structure that is being read, from text or from a Tiled map. Its errors leave it to the reader to say where.
pub(crate) struct Draft {
    structure: Structure,
    given: Vec<String>,
}

impl Draft {
    pub fn new() -> Self {
        let (name, themes, pins, marks, symbols) = Default::default();
        let structure = Structure { name, themes, spacing: None, chance: 100, pins, marks, width: 0, symbols };
        Self { structure, given: Vec::new() }
    }

    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        if key != "at" && self.given.iter().any(|given| given == key) {
            return Err(format!("`{key}` is set twice"));
        }
        let structure = &mut self.structure;
        match (key, key.as_bytes()) {
            ("format", _) if value.parse() == Ok(FORMAT) => {}
            ("format", _) => return Err(format!("it has format {}, and this version reads {FORMAT}", quoted(value))),
            ("name", _) => structure.name = name(value)?,
            ("themes", _) => structure.themes = names(value)?,
            ("spacing", _) => structure.spacing = Some(number(key, value, SPACINGS)?),
            ("chance", _) => structure.chance = number(key, value, 1..=100)? as u8,
            ("at", _) if structure.pins.len() == MAX_PINS => {
                return Err(format!("`at` is over the limit of {MAX_PINS}"));
            }
            ("at", _) => structure.pins.push(position(value)?),
            (_, &[mark]) if mark.is_ascii_alphanumeric() => _ = structure.marks.insert(mark.into(), kind(value)?),
            _ => {
                let known = "name, themes, spacing, chance, at, and one letter or digit";
                return Err(format!("there is no setting {}; the settings are {known}", quoted(key)));
            }
        }
        self.given.push(key.to_owned());
        Ok(())
    }

    /// Makes room for a drawing, none of which is drawn yet.
    pub fn resize(&mut self, width: usize, height: usize) -> Result<(), String> {
        if width.min(height) == 0 {
            return Err("it has no drawing, which follows the settings and an empty line".into());
        }
        if width.max(height) > MAX_STRUCTURE_SIDE as usize {
            return Err(format!("it is {width}×{height}, over the limit of {MAX_STRUCTURE_SIDE} a side"));
        }
        self.structure.width = width as u32;
        self.structure.symbols = vec![UNDRAWN as u8; width * height];
        Ok(())
    }

    pub fn draw(&mut self, column: usize, row: usize, symbol: char) -> Result<(), String> {
        match self.structure.kind_of(symbol) {
            Some(_) => self.structure.symbols[row * self.structure.width as usize + column] = symbol as u8,
            None if symbol == UNDRAWN || symbol == ' ' => {}
            None if symbol.is_ascii_alphanumeric() => {
                return Err(format!("`{symbol}` has no kind; give it one with a setting such as `{symbol}: floor`"));
            }
            None => return Err(format!("{symbol:?} is not one of # % * . ~ \" $ ?, a letter or a digit")),
        }
        Ok(())
    }

    /// Draws a letter or a digit, which stands for one kind wherever it is.
    #[cfg(feature = "tiled")]
    pub fn mark(&mut self, column: usize, row: usize, symbol: char, kind: Kind) -> Result<(), String> {
        match *self.structure.marks.entry(symbol).or_insert(kind) {
            known if known == kind => self.draw(column, row, symbol),
            known => Err(format!("the mark {symbol} is on {kind} here, and on {known} elsewhere")),
        }
    }

    pub fn finish(self) -> Result<Structure, DataError> {
        let mut structure = self.structure;
        if structure.name.is_empty() {
            return Err(DataError::invalid("its settings", "there is no `name`"));
        }
        structure.spacing = structure.spacing.or(structure.pins.is_empty().then_some(DEFAULT_SPACING));
        structure.pins.sort_unstable();
        let least = structure.width.max(structure.height()) + 2;
        match structure.spacing.filter(|&spacing| spacing < least) {
            Some(spacing) => Err(structure.invalid(format!("its spacing is {spacing}, and its size needs {least}"))),
            None => Ok(structure),
        }
    }
}

/// How text from a file is shown in a message.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", text.chars().take(40).collect::<String>())
}

fn name(text: &str) -> Result<String, String> {
    document::check_name(text).map(|()| text.to_owned())
}

fn names(list: &str) -> Result<Vec<String>, String> {
    let mut names =
        list.split(',').take(MAX_THEMES + 1).map(|text| name(text.trim())).collect::<Result<Vec<_>, _>>()?;
    if names.len() > MAX_THEMES {
        return Err(format!("it has over {MAX_THEMES} themes"));
    }
    names.sort_unstable();
    names.dedup();
    Ok(names)
}

fn number(key: &str, text: &str, range: RangeInclusive<u32>) -> Result<u32, String> {
    let refusal = || format!("{key} is {}, and must be from {} to {}", quoted(text), range.start(), range.end());
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(refusal)
}

fn position(text: &str) -> Result<Position, String> {
    let read = |(x, y): (&str, &str)| Some(Position::new(x.trim().parse().ok()?, y.trim().parse().ok()?));
    text.split_once(',').and_then(read).ok_or_else(|| format!("{} is not a position such as `4, -2`", quoted(text)))
}

fn kind(text: &str) -> Result<Kind, String> {
    Kind::from_name(text)
        .ok_or_else(|| format!("{} is not a kind of tile; the kinds are {}", quoted(text), Kind::list()))
}
