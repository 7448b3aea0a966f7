//! Reading the cells of a table, whose decimals may have a point or a comma.

use super::{Line, title};
use crate::files::source::{Row, Source};
use crate::{Error, Value};

pub(super) fn read<'a>(lines: &[Line<'a>], separator: char) -> Result<Vec<Row<'a>>, Error> {
    let mut rows = Vec::new();
    for line in lines {
        let mut tiles = Vec::new();
        for &cell in &line.cells {
            tiles.push((cell, tile(cell)?));
        }
        rows.push((line.source, tiles));
    }
    check_marks(lines, separator)?;
    Ok(rows)
}

fn tile(cell: Source) -> Result<Value, Error> {
    let text = &*narrowed(cell.text);
    if matches!(text, "" | ".") {
        return Ok(Value::ZERO);
    }
    if title::is_setting(text) {
        return Err(cell.cannot_read("a bare grid holds only tiles, so give the rest beside it"));
    }
    let digits_only =
        text.chars().all(|next| next.is_ascii_digit() || next.is_whitespace() || "-−.,'’_".contains(next));
    if digits_only && text.contains(char::is_whitespace) {
        return Err(cell.cannot_read("a number has no spaces in it, and a grid has one kind of separator"));
    }
    if digits_only && (text.matches(['.', ',']).count() > 1 || text.len() > 4 && text.contains(['\'', '’', '_'])) {
        return Err(cell.cannot_read("a number has one decimal mark at most, and no thousands separators"));
    }
    // Only a comma with a digit after it can be a decimal mark; any other is a stray separator.
    let decimal_comma =
        text.split_once(',').is_some_and(|(_, rest)| rest.starts_with(|next: char| next.is_ascii_digit()));
    if decimal_comma {
        text.replace(',', ".").parse().map_err(|error| cell.explain(text, error))
    } else {
        cell.parse(text)
    }
}

/// East Asian keyboards type digits in a wide form, which lies at a fixed distance from ASCII.
fn narrowed(text: &str) -> String {
    let narrow = |next: char| match next {
        '０'..='９' => char::from(b'0' + (next as u32 - '０' as u32) as u8),
        _ => next,
    };
    text.chars().map(narrow).collect()
}

/// Refuses a grid in which a mark might not be a decimal mark.
fn check_marks(lines: &[Line], separator: char) -> Result<(), Error> {
    let cells = || lines.iter().flat_map(|line| &line.cells).filter(|cell| cell.text != ".");
    let with = |mark: char| cells().filter(move |cell| cell.text.contains(mark));
    let (comma, point) = (with(',').next(), with('.').next());
    if let (Some(comma), Some(point)) = (comma, point) {
        let cause = format!("{:?} has a point, so one of the two may mark thousands; use one mark only", point.text);
        return Err(comma.cannot_read(cause));
    }
    if let Some(comma) = comma.filter(|_| lines.iter().all(|line| line.filled_width() <= 1)) {
        return Err(
            comma.cannot_read("this may be one decimal or two tiles; write a point, or separate with commas alone")
        );
    }
    // Semicolons come from countries where a point groups thousands.
    let doubtful = comma.map(|cell| (cell, ',')).or(point.filter(|_| separator == ';').map(|cell| (cell, '.')));
    match doubtful {
        Some((cell, mark)) if with(mark).all(|cell| may_be_thousands(cell.text, mark)) => {
            let whole = cell.text.replace(mark, "");
            let decimal = cell.text;
            Err(cell.cannot_read(format!("the mark may be for decimals or thousands; write {whole} or {decimal}0")))
        }
        _ => Ok(()),
    }
}

pub(super) fn may_be_thousands(number: &str, mark: char) -> bool {
    let unsigned = number.trim_start_matches(|next: char| next != mark && !next.is_ascii_digit());
    unsigned
        .split_once(mark)
        .is_some_and(|(before, after)| (1..=3).contains(&before.len()) && !before.starts_with('0') && after.len() == 3)
}
