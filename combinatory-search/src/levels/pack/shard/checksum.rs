//! The checksum of a shard. It covers what the shard says, so reformatting the file does no harm.
//!
//! Each level is summed in one fixed layout, which is that of level files of formats 1 and 2. Stored shards depend on
//! every byte of it, so it does not use the writer of level files, which is free to change.

use std::fmt::Display;

use combinatory_core::{Level, Star};

use super::record::{Place, Record};

pub(super) fn checksum(record: &Record, number: usize, of: usize, levels: &[Level]) -> u32 {
    let mut record = record.clone();
    record.shard = Some(Place { number, of, checksum: 0 });
    let mut crc = crc32fast::Hasher::new();
    crc.update(record.to_json().as_bytes());
    for level in levels {
        crc.update(level_text(level).as_bytes());
    }
    crc.finalize()
}

fn level_text(level: &Level) -> String {
    let rules = level.rules();
    let is_rated = level.difficulty().is_some_and(|difficulty| difficulty.rating.is_some());
    let format = if is_rated || rules.limits_values() { 2 } else { 1 };
    let rules = object([
        ("start_tile", Some(quoted(rules.start_tile))),
        ("finish", Some(quoted(rules.finish))),
        ("whole", rules.whole.then(|| "true".to_owned())),
        ("floor", rules.floor.map(quoted)),
        ("ceiling", rules.ceiling.map(quoted)),
    ]);
    let difficulty = level.difficulty().map(|difficulty| {
        object([
            ("band", Some(quoted(difficulty.band))),
            ("score", difficulty.score.map(|score| score.to_string())),
            ("rating", difficulty.rating.map(|rating| rating.to_string())),
        ])
    });
    let rows = level.board().iter_rows().map(|row| line(row.iter().filter_map(|tile| tile.to_decimal())));
    let fields = entries([
        ("format", Some(format.to_string())),
        ("id", level.id().map(quoted)),
        ("name", level.name().map(quoted)),
        ("grid", Some(block(rows))),
        ("start", Some(format!(r#"{{"row": {}, "col": {}}}"#, level.start().row, level.start().col))),
        ("ops", Some(line(level.ops().iter().map(quoted)))),
        ("target", level.target().map(quoted)),
        ("rules", Some(rules)),
        ("solution", level.solution().map(quoted)),
        ("difficulty", difficulty),
        ("stars", Some(block(level.stars().iter().map(star_text)))),
        ("meta", level.meta().map(str::to_owned)),
    ]);
    format!("{{\n  {}\n}}\n", fields.join(",\n  "))
}

fn star_text(star: &Star) -> String {
    object([
        ("max_moves", star.max_moves.map(|moves| moves.to_string())),
        ("max_hints", star.max_hints.map(|hints| hints.to_string())),
        ("min_value", star.min_value.map(quoted)),
        ("route", star.route.as_ref().map(quoted)),
    ])
}

fn quoted(text: impl Display) -> String {
    format!("\"{text}\"")
}

/// Each key that has a value, as `"key": value`.
fn entries<const N: usize>(fields: [(&str, Option<String>); N]) -> Vec<String> {
    fields.into_iter().filter_map(|(key, value)| Some(format!("\"{key}\": {}", value?))).collect()
}

fn object<const N: usize>(fields: [(&str, Option<String>); N]) -> String {
    format!("{{{}}}", entries(fields).join(", "))
}

fn line(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

fn block(items: impl Iterator<Item = String>) -> String {
    format!("[\n    {}\n  ]", items.collect::<Vec<_>>().join(",\n    "))
}
