//! The layout of level files and packs: a key, a row or a star a line, so that they read and diff well.

use std::fmt::Display;

use super::{Chapter, Pack};
use crate::{Difficulty, Level, Rules, Star, Value};

/// A key, and its value as JSON. A key without a value is left out.
type Field = (&'static str, Option<String>);

pub(super) fn pack(pack: &Pack) -> String {
    let chapters = Some(pack.chapters()).filter(|chapters| !chapters.is_empty());
    let fields = [
        ("format", Some(pack.format().to_string())),
        ("name", pack.name().map(string)),
        ("generator", pack.generator().map(str::to_owned)),
        ("meta", pack.meta().map(str::to_owned)),
        ("chapters", chapters.map(|chapters| block('[', chapters.iter().map(chapter), ']', 1))),
    ];
    // The levels go straight into the one text, since a copy of a large pack's would double the memory.
    let mut text = String::from("{\n");
    entries(fields).for_each(|entry| text.extend(["  ", &entry, ",\n"]));
    text.push_str(r#"  "levels": "#);
    push_block(&mut text, '[', pack.levels().iter().map(|each| level(each, 2)), ']', 1);
    text + "\n}\n"
}

/// A level whose braces are indented `depth` times.
pub(super) fn level(level: &Level, depth: usize) -> String {
    let start = [("row", Some(level.start().row.to_string())), ("col", Some(level.start().col.to_string()))];
    let stars = Some(level.stars()).filter(|stars| !stars.is_empty());
    let fields = [
        ("format", Some(level.format().to_string())),
        ("id", level.id().map(string)),
        ("name", level.name().map(string)),
        ("grid", Some(block('[', level.board().iter_rows().map(row), ']', depth + 1))),
        ("start", Some(line('{', entries(start), '}'))),
        ("ops", Some(line('[', level.ops().iter().map(string), ']'))),
        ("target", level.target().map(string)),
        ("rules", Some(rules(level.rules()))),
        ("solution", level.solution().map(string)),
        ("difficulty", level.difficulty().map(difficulty)),
        ("stars", stars.map(|stars| block('[', stars.iter().map(star), ']', depth + 1))),
        ("meta", level.meta().map(str::to_owned)),
    ];
    block('{', entries(fields), '}', depth)
}

fn row(tiles: &[Value]) -> String {
    line('[', tiles.iter().map(|tile| tile.to_decimal().expect("every tile is a decimal")), ']')
}

fn rules(Rules { start_tile, finish, whole, floor, ceiling }: Rules) -> String {
    let fields = [
        ("start_tile", Some(string(start_tile))),
        ("finish", Some(string(finish))),
        ("whole", whole.then(|| whole.to_string())),
        ("floor", floor.map(string)),
        ("ceiling", ceiling.map(string)),
    ];
    line('{', entries(fields), '}')
}

fn difficulty(Difficulty { band, score, rating }: Difficulty) -> String {
    let score = score.map(|score| score.to_string());
    let rating = rating.map(|rating| rating.to_string());
    line('{', entries([("band", Some(string(band))), ("score", score), ("rating", rating)]), '}')
}

fn chapter(Chapter { name, about, levels, unlock_stars }: &Chapter) -> String {
    let fields = [
        ("name", Some(string(name))),
        ("about", about.as_ref().map(string)),
        ("levels", Some(count(*levels))),
        ("unlock_stars", Some(count(*unlock_stars))),
    ];
    line('{', entries(fields), '}')
}

fn star(star: &Star) -> String {
    let fields = [
        ("max_moves", star.max_moves.map(count)),
        ("max_hints", star.max_hints.map(count)),
        ("min_value", star.min_value.map(string)),
        ("route", star.route.as_ref().map(string)),
    ];
    line('{', entries(fields), '}')
}

/// No route or player comes near the largest count that a file holds.
fn count(count: usize) -> String {
    u32::try_from(count).unwrap_or(u32::MAX).to_string()
}

fn string(text: impl Display) -> String {
    serde_json::Value::String(text.to_string()).to_string()
}

fn entries(fields: impl IntoIterator<Item = Field>) -> impl Iterator<Item = String> {
    fields.into_iter().filter_map(|(key, value)| Some(format!("\"{key}\": {}", value?)))
}

fn line(open: char, items: impl Iterator<Item = String>, close: char) -> String {
    format!("{open}{}{close}", items.collect::<Vec<_>>().join(", "))
}

fn block(open: char, items: impl Iterator<Item = String>, close: char, depth: usize) -> String {
    let mut text = String::new();
    push_block(&mut text, open, items, close, depth);
    text
}

fn push_block(text: &mut String, open: char, items: impl Iterator<Item = String>, close: char, depth: usize) {
    text.push(open);
    let (empty, indent) = (text.len(), "  ".repeat(depth));
    for item in items {
        text.extend([if text.len() == empty { "\n" } else { ",\n" }, &indent, "  ", &item]);
    }
    if text.len() > empty {
        text.extend(["\n", &indent]);
    }
    text.push(close);
}
