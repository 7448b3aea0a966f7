//! Grids in brackets: JSON, Kotlin, Python, NumPy's print, and their like in other languages.

use super::{doubts, markup, title};
use crate::files::Warning;
use crate::files::source::Source;
use crate::{Board, Error, Value};

/// How deep brackets may nest. The parser recurses, so this bounds its stack.
const MAX_NESTING: usize = 64;
const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];
/// How the names of functions that make a list end, in lower case: `doubleArrayOf`, `np.array`, `vec!`.
const CONSTRUCTORS: [&str; 7] = ["arrayof", "listof", "list.of", "array", "matrix", "tensor", "vec!"];

enum Item<'a> {
    Tile(Source<'a>, Value),
    List(Source<'a>, Vec<Item<'a>>),
}

/// Whether an array begins on this line.
pub(super) fn opens(line: &str) -> bool {
    let code = after_assignment(line);
    let (name, rest) = code.split_at(name_len(code));
    let Some(inside) = rest.strip_prefix(BRACKETS.map(|(open, _)| open)) else { return false };
    !markup::is_comment(line) && (name.is_empty() || is_constructor(name) || !inside.starts_with(char::is_alphabetic))
}

/// The rows of a matrix as MATLAB and Julia write one, `[1 2; 3 4]`, if that is all that is left of the file.
pub(super) fn matrix_rows(source: Source) -> Option<Vec<Source>> {
    let code = source.from(source.part(after_assignment(source.lines().next()?.text))).text.trim_end();
    let inside = code.trim_end_matches(';').strip_prefix('[')?.strip_suffix(']')?;
    let rows = inside.split([';', '\n', '\r']).map(|row| source.part(row.trim()));
    (inside.contains(';') && !inside.contains('[')).then(|| rows.collect())
}

/// Reads from the line that opens the array to the end of the file.
pub(super) fn read(source: Source, warnings: &mut Vec<Warning>) -> Result<Board, Error> {
    let first_line = source.lines().next().unwrap_or(source);
    let mut parser = Parser { rest: source.from(source.part(after_assignment(first_line.text))) };
    let mut items = parser.items(None, 0)?;
    // Peel off what only wraps the grid, such as `np.array(…)`.
    while let [Item::List(_, inner)] = &mut items[..]
        && matches!(inner.first(), Some(Item::List(..)))
    {
        items = std::mem::take(inner);
    }
    let rows = items.into_iter().map(|row| match row {
        Item::Tile(tile, _) => Err(tile.cannot_read("expected a row in brackets")),
        Item::List(row, items) => Ok((row, tiles(items)?)),
    });
    let rows = rows.collect::<Result<Vec<_>, Error>>()?;
    let board = source.board(&rows)?;
    warnings.extend(doubts::split_number(&rows));
    if let [(row, tiles)] = &rows[..]
        && tiles[0].0.up_to(tiles[tiles.len() - 1].0).contains(['\n', '\r'])
    {
        warnings.push(row.warning("these lines are read as one row; give each row its own brackets"));
    }
    Ok(board)
}

fn tiles(items: Vec<Item>) -> Result<Vec<(Source, Value)>, Error> {
    let tiles = items.into_iter().map(|item| match item {
        Item::Tile(source, tile) => Ok((source, tile)),
        Item::List(list, _) => Err(list.error("expected a number, but found a list; a grid is rows of numbers")),
    });
    tiles.collect()
}

/// What follows `val grid =`, or the whole line if it assigns nothing.
fn after_assignment(line: &str) -> &str {
    let assignment = line
        .split_once('=')
        .filter(|(left, _)| left.trim_start().starts_with(char::is_alphabetic) && !left.contains(['(', '{', ',', '#']));
    assignment.map_or(line, |(_, right)| right).trim_start()
}

/// The length of a name such as `np.array` or `arrayOf<DoubleArray>`, or 0.
fn name_len(text: &str) -> usize {
    let end = text.find(|next: char| !next.is_ascii_alphanumeric() && !"._!<>".contains(next)).unwrap_or(text.len());
    if text.starts_with(|next: char| next.is_ascii_alphabetic()) { end } else { 0 }
}

fn is_constructor(name: &str) -> bool {
    let name = name.split('<').next().unwrap_or(name).to_ascii_lowercase();
    CONSTRUCTORS.iter().any(|ending| name.ends_with(ending))
}

struct Parser<'a> {
    rest: Source<'a>,
}

impl<'a> Parser<'a> {
    /// Reads up to the bracket that closes `open`, or to the end of the text.
    fn items(&mut self, open: Option<(Source<'a>, char)>, depth: usize) -> Result<Vec<Item<'a>>, Error> {
        let mut items = Vec::new();
        let mut commas_between_tiles = None;
        loop {
            let comma = !items.is_empty() && self.eat(",");
            if self.closes(open)? {
                return Ok(items);
            }
            // NumPy's `repr` ends with `dtype=int32`.
            if self.eat("dtype") && self.eat("=") {
                self.word();
                continue;
            }
            let item = self.item(depth)?;
            if let (Some(Item::Tile(..)), Item::Tile(tile, _)) = (items.last(), &item)
                && *commas_between_tiles.get_or_insert(comma) != comma
            {
                return Err(tile.error("only some tiles of this row have a comma between them; decimals take a point"));
            }
            items.push(item);
        }
    }

    fn closes(&mut self, open: Option<(Source, char)>) -> Result<bool, Error> {
        self.skip_blanks();
        match open {
            None => Ok(matches!(self.rest.text.trim_end(), "" | ";")),
            Some((open, close)) if self.rest.text.is_empty() => Err(open.error(format_args!("no {close} closes this"))),
            Some((_, close)) => Ok(self.eat(close.encode_utf8(&mut [0; 4]))),
        }
    }

    fn item(&mut self, depth: usize) -> Result<Item<'a>, Error> {
        self.skip_blanks();
        let start = self.rest;
        let (name, rest) = start.text.split_at(name_len(start.text));
        let Some((open, close)) = BRACKETS.into_iter().find(|&(open, _)| rest.starts_with(open)) else {
            return self.tile();
        };
        if !name.is_empty() && !is_constructor(name) {
            return Err(start.part(name).cannot_read("expected a number, or a list such as […] or doubleArrayOf(…)"));
        }
        if depth == MAX_NESTING {
            return Err(start.error(format_args!("nesting is past the limit of {MAX_NESTING}")));
        }
        self.rest = start.skip(name.len() + 1);
        let items = self.items(Some((start, close)), depth + 1)?;
        let whole = start.part(&start.text[..start.text.len() - self.rest.text.len()]);
        if name.is_empty() && open == '(' && matches!(items[..], [Item::Tile(..)]) && !whole.text.contains(',') {
            return Err(whole.cannot_read("this may be a row or a negative number; use square brackets or a minus"));
        }
        Ok(Item::List(whole, items))
    }

    fn tile(&mut self) -> Result<Item<'a>, Error> {
        let word = self.word();
        if word.text.contains("\":") {
            return Err(word.error("this looks like a level file or pack, but those have nothing before their first {"));
        }
        let text = word.text.trim_matches(['"', '\'']);
        let tile = match text {
            "" => return Err(word.error("expected a number or a row here")),
            "." => Value::ZERO,
            "..." | "…" => return Err(word.error("part of the array is left out; print it in full")),
            // Kotlin and Java mark a number's type with a letter. `1l` is more likely a typo.
            _ => {
                text.strip_suffix(['f', 'F', 'L']).unwrap_or(text).parse().map_err(|error| word.explain(text, error))?
            }
        };
        Ok(Item::Tile(word, tile))
    }

    fn word(&mut self) -> Source<'a> {
        self.skip_blanks();
        let text = self.rest.text;
        let end = text.find(|next: char| next.is_whitespace() || ",[](){}".contains(next)).unwrap_or(text.len());
        self.rest = self.rest.skip(end);
        self.rest.part(&text[..end])
    }

    fn eat(&mut self, token: &str) -> bool {
        self.skip_blanks();
        let rest = self.rest.text.strip_prefix(token);
        self.rest.text = rest.unwrap_or(self.rest.text);
        rest.is_some()
    }

    /// Skips spaces and comments. A `#` before a closing bracket may stand for a hole, so it begins no comment.
    fn skip_blanks(&mut self) {
        loop {
            self.rest.text = self.rest.text.trim_start();
            if !self.rest.text.starts_with(['#', '/']) {
                return;
            }
            let line = self.rest.lines().next().map_or("", |line| line.text);
            if !(line.starts_with("//")
                || line.starts_with('#') && (title::has_word(line) || !line.contains([']', ','])))
            {
                return;
            }
            self.rest = self.rest.skip(line.len());
        }
    }
}
