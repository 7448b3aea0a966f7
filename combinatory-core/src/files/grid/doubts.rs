//! Warnings that a grid may have been meant in another way. Each check looks for one likely alternative.

use super::table::Layout;
use super::{decimal_mark, markup, series};
use crate::Value;
use crate::files::Warning;
use crate::files::source::{Row, Source};

type Check = fn(&[Row], Layout) -> Option<Warning>;

/// The doubts about a table that made a board.
pub(super) fn of_table(rows: &[Row], layout: Layout) -> impl Iterator<Item = Warning> {
    let checks: [Check; 8] =
        [numbered_columns, numbered_rows, sizes, gap, totals, packed_digits, thousands_point, rows_in_a_line];
    let numbers = split_number(rows).or_else(|| decimal_commas(rows, layout));
    checks.into_iter().filter_map(move |check| check(rows, layout)).chain(numbers)
}

/// The doubt that would explain why rows differ in length.
pub(super) fn of_ragged(rows: &[Row], layout: Layout) -> Option<Warning> {
    split_number(rows).or_else(|| sizes(rows, layout)).or_else(|| decimal_commas(rows, layout))
}

/// Two tiles that may be the halves of one number: `1,000`, `1 000`, or `1,5` among tiles with `, ` between them.
pub(super) fn split_number(rows: &[Row]) -> Option<Warning> {
    let lengths = rows.iter().flat_map(|(_, tiles)| tiles).map(|(tile, _)| tile.text.len());
    let is_zero_padded = lengths.clone().min() == lengths.max();
    for row in rows {
        let has_spaced_commas = neighbours(row).any(|(_, between, _)| between == ", ") && !is_right_aligned(row);
        for (left, between, right) in neighbours(row) {
            let is_group = right.text.len() == 3 && is_digits(right.text) && digits_of(left.text).len() <= 3;
            let is_split = match between {
                "," if has_spaced_commas => is_digits(right.text),
                "," | " " => is_group && right.text.starts_with('0') && !is_zero_padded,
                "\u{a0}" => is_group,
                _ => false,
            };
            if is_split && is_digits(digits_of(left.text)) {
                let number = format!("{}{between}{}", left.text, right.text).replace('\u{a0}', " ");
                let advice = "if it is one, write it with no thousands separator, and a point for decimals";
                return Some(left.warning(format!("{number:?} is read as two tiles; {advice}")));
            }
        }
    }
    None
}

/// Each two adjacent tiles of a row, with the text between them.
fn neighbours<'a>((_, tiles): &Row<'a>) -> impl Iterator<Item = (Source<'a>, &'a str, Source<'a>)> {
    tiles.array_windows().map(|[(left, _), (right, _)]| (*left, left.up_to(*right), *right))
}

/// Whether every tile of a row takes the same width, with the separator and spaces before it. Such a row has a space
/// before its short tiles only.
fn is_right_aligned(row: &Row) -> bool {
    let (line, tiles) = row;
    let first = tiles[0].0;
    let first_width = line.before(first).trim_start_matches(['[', '(', '{']).len() + first.text.len();
    neighbours(row).all(|(_, between, right)| between.len() + right.text.len() == first_width + 1)
}

fn decimal_commas(rows: &[Row], layout: Layout) -> Option<Warning> {
    let is_decimal = |(line, _): &&Row| {
        line.text.trim().split_once(',').is_some_and(|(whole, rest)| is_digits(digits_of(whole)) && is_digits(rest))
    };
    let is_one_column = !layout.is_certain && rows.iter().all(|row| is_decimal(&row) || row.1.len() == 1);
    let (first, _) = rows.iter().find(|row| is_one_column && is_decimal(row) && row.1.len() == 2)?;
    let advice = "if it is one decimal, write a point, and if not, a space after the comma";
    Some(first.warning(format!("{} is read as two tiles; {advice}", first.quoted())))
}

fn thousands_point(rows: &[Row], layout: Layout) -> Option<Warning> {
    let tiles = || rows.iter().flat_map(|(_, tiles)| tiles).filter(|(_, value)| !value.is_zero());
    let pointed = || tiles().map(|(tile, _)| tile).filter(|tile| tile.text.contains('.'));
    let first = pointed().next().filter(|_| pointed().all(|tile| decimal_mark::may_be_thousands(tile.text, '.')))?;
    let is_likely = match layout.separator {
        '\t' => true,
        // A program that prints three places gives them to every tile.
        _ if pointed().count() == tiles().count() => false,
        ',' => pointed().any(|tile| tile.text.ends_with('0')),
        _ => true,
    };
    let decimal = first.text;
    let whole = first.text.replace('.', "");
    let doubt = format!("{decimal:?} is read as a decimal; write {whole} if the point marks thousands, or {decimal}0");
    is_likely.then(|| first.warning(doubt))
}

/// One column of equally long numbers may be a grid of digits with nothing between them.
fn packed_digits(rows: &[Row], _: Layout) -> Option<Warning> {
    let texts = column(rows, 0);
    let is_packed = |text: &&str| text.len() == texts[0].len() && is_digits(&text.replace('.', "0"));
    let are_decimals = texts.iter().all(|text| text.contains('.') && text.find('.') == texts[0].find('.'));
    let is_likely = rows[0].1.len() == 1 && texts[0].len() > 1 && texts.iter().all(is_packed) && !are_decimals;
    let doubt = format!("{:?} is read as one tile; if each digit is a tile, put spaces between them", texts[0]);
    is_likely.then(|| rows[0].0.warning(doubt))
}

/// `8 3/2 4` and `8,3;2,4` are also ways to write two rows on one line.
fn rows_in_a_line(rows: &[Row], layout: Layout) -> Option<Warning> {
    let [(line, tiles)] = rows else { return None };
    let has = |mark| tiles.iter().filter(|(tile, _)| tile.text.contains(mark)).count();
    let mark = match layout.separator {
        ';' if has(',') == tiles.len() => ';',
        ';' => return None,
        _ if has('/') > 0 && tiles.len() > 1 => '/',
        _ => return None,
    };
    Some(line.warning(format!("this is read as one row; if {mark:?} ends a row, give each row its own line")))
}

/// `1 2 3` begins many a small grid that is typed by hand, so that alone gives no warning.
fn numbered_columns(rows: &[Row], layout: Layout) -> Option<Warning> {
    let ((line, tiles), below) = rows.split_first().filter(|(_, below)| !below.is_empty() && !layout.has_header)?;
    let texts: Vec<_> = tiles.iter().map(|(tile, _)| tile.text).collect();
    let first = series::counts_from(&texts)?;
    let counts_on = below[0].1[0].0.text.parse() == Ok(first + texts.len());
    let leaves_a_square = below.len() == texts.len();
    let is_likely = match (first, texts.len()) {
        _ if layout.is_boxed => true,
        (0, 2) => leaves_a_square || !layout.is_spaced(),
        (0, _) => true,
        (_, width) => leaves_a_square || width > 3 || width == 3 && !layout.is_spaced(),
    };
    let doubt = "this line is read as a row of tiles; if it numbers the columns, remove it";
    (is_likely && !counts_on).then(|| line.warning(doubt))
}

fn numbered_rows(rows: &[Row], layout: Layout) -> Option<Warning> {
    let labels = column(rows, 0);
    let width = rows[0].1.len();
    let is_likely = match series::counts_from(&labels) {
        _ if width == 1 || layout.has_labels || labels[0].is_empty() => false,
        _ if layout.has_unnamed_column => true,
        None => false,
        Some(_) if layout.is_titled || width > 2 && !layout.is_spaced() => true,
        Some(first) => rows.len() > 3 || rows.len() == 3 && (first == 0 || width == 4),
    };
    let doubt = "the first column is read as tiles; if it numbers the rows, remove it";
    is_likely.then(|| rows[0].0.warning(doubt))
}

/// Programming contests put the numbers of rows and columns first.
fn sizes(rows: &[Row], _: Layout) -> Option<Warning> {
    let ((line, tiles), below) = rows.split_first().filter(|(_, below)| below.len() > 1)?;
    let [height, width] = [below.len(), below[0].1.len()].map(|side| Value::from(side as u64));
    let given: Vec<_> = tiles.iter().map(|&(_, tile)| tile).collect();
    let is_size = given == [height, width] || given == [width, height] || given == [height] && height == width;
    is_size.then(|| line.warning("this line is read as a row of tiles; if it gives the grid's size, remove it"))
}

/// A blank line between two rows, unless there is one between every two.
fn gap(rows: &[Row], _: Layout) -> Option<Warning> {
    let is_break = |line: &str| {
        !line.contains(|next: char| next.is_alphanumeric() || "+|".contains(next) || !next.is_ascii())
            && !markup::is_comment(line)
    };
    let is_parted = |[(above, _), (below, _)]: &&[Row; 2]| {
        let between = above.up_to(*below);
        let lines: Vec<_> = between.split(if between.contains('\n') { '\n' } else { '\r' }).collect();
        lines.len() > 2 && lines[1..lines.len() - 1].iter().copied().any(is_break)
    };
    let parted: Vec<_> = rows.array_windows().filter(is_parted).collect();
    let [_, (below, _)] = parted.first().filter(|_| rows.len() == 2 || parted.len() + 1 < rows.len())?;
    Some(below.warning("the gap above this row is skipped; write 0s there for holes, or remove what is not the grid"))
}

fn totals(rows: &[Row], _: Layout) -> Option<Warning> {
    let values: Vec<Vec<_>> = rows.iter().map(|(_, tiles)| tiles.iter().map(|&(_, tile)| tile).collect()).collect();
    let columns: Vec<Vec<_>> = (0..values[0].len()).map(|col| values.iter().map(|row| row[col]).collect()).collect();
    let is_summed = |line: &Vec<Value>| {
        let (&total, parts) = line.split_last().expect("a board is not empty");
        parts.iter().try_fold(Value::ZERO, |sum, &part| sum.checked_add(part)) == Some(total)
    };
    let adds_up = |line: &Vec<Value>| line.iter().filter(|tile| !tile.is_zero()).count() > 2;
    let has_totals = |lines: &[Vec<Value>]| lines.len() > 1 && lines.iter().all(is_summed) && lines.iter().any(adds_up);
    let (place, part) = match (has_totals(&columns), has_totals(&values)) {
        (true, true) => (rows.last()?, "the last row and column are"),
        (true, false) => (rows.last()?, "the last row is"),
        (false, true) => (rows.first()?, "the last column is"),
        (false, false) => return None,
    };
    Some(place.0.warning(format!("{part} read as tiles, and may be totals; remove any that are")))
}

fn column<'a>(rows: &[Row<'a>], col: usize) -> Vec<&'a str> {
    rows.iter().map(|(_, tiles)| tiles[col].0.text).collect()
}

fn digits_of(number: &str) -> &str {
    number.trim_start_matches(['-', '−', '+'])
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
