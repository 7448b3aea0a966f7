//! What surrounds the rows of a table: comments, borders and the marks of a list.

use super::{series, title};
use crate::files::Warning;
use crate::files::source::Source;

/// What stands between the cells of a drawn table.
pub(super) const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// What begins a comment, if words follow. `#` and `--` may also be holes.
const COMMENT_MARKS: [&str; 6] = ["#", "/*", "--", "%", "<-", "←"];
const BULLETS: [&str; 5] = ["-", "*", "•", "+", ">"];

/// Whether a whole line is a comment.
pub(super) fn is_comment(line: &str) -> bool {
    begins_comment(line.trim_start())
}

fn begins_comment(text: &str) -> bool {
    let Some(rest) = COMMENT_MARKS.iter().find_map(|mark| text.strip_prefix(mark)) else {
        return text.starts_with("//");
    };
    // A spreadsheet writes its errors as `#REF!`, and `#` alone in a cell heads a column of row numbers.
    let is_error = rest.chars().take(2).all(|next| next.is_ascii_uppercase() || next == '/');
    !is_error && !rest.starts_with([',', ';']) && title::has_word(rest)
}

/// The line up to its comment. Of `# 2 # top`, only the second mark begins one: the first may be a hole.
pub(super) fn without_comment(line: Source) -> Source {
    let mut quoted = false;
    let mut after_tile = false;
    let mut marks = Vec::new();
    for (at, next) in line.text.char_indices() {
        let rest = &line.text[at..];
        if !quoted && after_tile && (rest.starts_with("//") || COMMENT_MARKS.iter().any(|mark| rest.starts_with(mark)))
        {
            marks.push(at);
        }
        quoted ^= next == '"';
        after_tile = next.is_whitespace() || next.is_ascii_digit() || ",;".contains(next);
    }
    let ends = marks.iter().skip(1).copied().chain([line.text.len()]);
    for (&start, end) in marks.iter().zip(ends) {
        if begins_comment(&line.text[start..end]) {
            return line.part(line.text[..start].trim_end_matches(' '));
        }
    }
    line
}

/// Whether a line is the `[,1] [,2]` that R prints above a matrix.
pub(super) fn is_column_indices(line: &str) -> bool {
    line.trim_start().starts_with("[,1]")
}

/// Whether a line only draws: `|---|:-:|`, `+==+==+`, `├──┼──┤`, or LaTeX's `\hline`.
pub(super) fn is_border(line: &str) -> bool {
    let is_box_part = |next| ('\u{2500}'..='\u{257f}').contains(&next);
    let only_strokes = line.chars().all(|next| next.is_whitespace() || "-=+|:".contains(next) || is_box_part(next));
    let has_stroke = ["---", "===", "-+", ":-", "-:", "|--", "|-|"].iter().any(|stroke| line.contains(stroke))
        || line.contains(|next| is_box_part(next) && !BARS.contains(&next));
    let commands = ["\\hline", "\\begin{", "\\end{", "\\toprule", "\\midrule", "\\bottomrule"];
    let is_latex = commands.iter().any(|command| line.trim_start().starts_with(command)) && !line.contains('&');
    only_strokes && has_stroke || is_latex || is_column_indices(line)
}

/// Removes the borders, and says whether the rows were boxed in, so that every empty cell is meant.
pub(super) fn remove_borders(lines: &mut Vec<Source>) -> bool {
    // Markdown demands a header, so a table that has none begins with an empty one.
    let is_empty_header = |line: &Source| line.text.trim_matches(|next| next == ' ' || next == '|').is_empty();
    if let Some(border) = lines.iter().position(|line| is_border(line.text)).filter(|&border| border > 0)
        && is_empty_header(&lines[border - 1])
    {
        lines.remove(border - 1);
    }
    lines.retain(|line| !is_border(line.text));
    for line in lines.iter_mut() {
        let end = line.text.trim_end();
        line.text = end.strip_suffix("\\hline").unwrap_or(end).trim_end().strip_suffix("\\\\").unwrap_or(line.text);
    }
    fn inside(line: &str) -> Option<&str> {
        line.trim().strip_prefix(BARS).map(|rest| rest.strip_suffix(BARS).unwrap_or(rest))
    }
    let mut rows = lines.iter().filter(|line| line.text.contains(BARS) || !title::has_word(line.text));
    let boxed = rows.clone().next().is_some() && rows.all(|line| inside(line.text).is_some());
    if boxed {
        for line in lines {
            line.text = inside(line.text).unwrap_or(line.text);
        }
    }
    boxed
}

/// Removes the bullets, or the `1.`, `2)`, `3 |` or `Row 4:`, if every row begins with one.
pub(super) fn remove_list_marks(lines: &mut [Source], warnings: &mut Vec<Warning>) {
    let items = lines.iter().rev().map_while(|line| list_item(line.text));
    let mut items: Vec<_> = items.take_while(|(_, row)| !title::has_word(row)).collect();
    items.reverse();
    let (above, rows) = lines.split_at_mut(lines.len() - items.len());
    let Some(&(first, _)) = items.first() else { return };
    let labels: Vec<_> = items.iter().map(|(mark, _)| mark.trim_end_matches('.')).collect();
    let bullets = items.len() > 1 && BULLETS.contains(&first) && labels.iter().all(|&label| label == first);
    // NumPy writes every whole number with a point after it.
    let is_tile = |(mark, row): &(&str, &str)| mark.ends_with('.') && row.split(' ').any(|tile| tile.ends_with('.'));
    let numbered = series::is_series(&labels) && !items.iter().any(is_tile);
    if (bullets || numbered) && above.iter().all(|line| title::has_word(line.text) || is_header(line.text)) {
        warnings.push(rows[0].warning(format!("skipped {first:?} and its like, as the marks of a list")));
        for (line, (_, row)) in rows.iter_mut().zip(items) {
            line.text = row;
        }
        for line in above {
            line.text = line.text.trim_start_matches([' ', '|']);
        }
    }
}

fn is_header(line: &str) -> bool {
    series::is_lettered(&line.split([' ', ',', '\t', '|']).filter(|name| !name.is_empty()).collect::<Vec<_>>())
}

/// Whether a line begins as `(1) 8 3` does, which is no array.
pub(super) fn is_numbered_in_brackets(line: &str) -> bool {
    list_item(line).is_some_and(|(mark, row)| {
        ["(0)", "(1)", "[0]", "[1]"].contains(&mark) && row.trim_start().starts_with(|next| !"([#/,".contains(next))
    })
}

/// What may be a list's mark, and the rest of the line.
fn list_item(line: &str) -> Option<(&str, &str)> {
    /// Longer than `Row number 10:`.
    const LONGEST_MARK: usize = 20;
    let line = line.trim_start();
    let word = line.split_whitespace().next()?;
    let is_mark = BULLETS.contains(&word) || word.ends_with(['.', ')', ']']);
    let end = if is_mark { word.len() } else { line.find(':').or_else(|| lone_bar(line))? + 1 };
    let (mark, row) = line.split_at(end);
    let row = row.strip_prefix([' ', '\t']).unwrap_or(row);
    (end <= LONGEST_MARK && !row.trim().is_empty()).then_some((mark, row))
}

/// The bar of `1 | 8 3`, which follows a label and does not separate tiles.
fn lone_bar(line: &str) -> Option<usize> {
    let (label, row) = line.split_once('|')?;
    (!label.is_empty() && !row.contains('|') && row.trim().contains(' ')).then_some(label.len())
}
