//! Reading a file that players sent: exported progress, or JSON Lines of events.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use combinatory_core::decode_text;

use super::Playtest;
use super::players::{Account, Player};
use crate::play::{EVENT_FORMAT, PlayEvent, PlayEventKind, Progress, Tally};
use crate::words::counted;

/// The most that a published game imports. Longer text can only be events.
const MAX_PROGRESS_BYTES: usize = 32 << 20;

/// What a file holds.
#[derive(Debug)]
pub struct Contents {
    pub accounts: Vec<Account>,
    pub warning: Option<String>,
}

/// Reads a file, or says what is wrong with it. `indices` gives the index in the pack of each level's key.
pub fn read(bytes: &[u8], indices: &HashMap<String, usize>) -> Result<Contents, String> {
    if bytes.len() > Playtest::MAX_FILE_BYTES {
        return Err(format!("it is past the limit of {} MiB", Playtest::MAX_FILE_BYTES >> 20));
    }
    let text = decode_text(bytes).map_err(|error| error.to_string())?;
    if text.trim().is_empty() {
        return Err("it is empty".to_owned());
    }
    let mut fault = "it has no events, and is too long to be a player's progress".to_owned();
    if text.len() <= MAX_PROGRESS_BYTES {
        match Progress::from_json(&text) {
            Ok(progress) => return Ok(Contents { accounts: vec![account_of(&progress, indices)], warning: None }),
            Err(error) => fault = error.to_string(),
        }
    }
    read_events(&text, indices).ok_or(fault)
}

fn account_of(progress: &Progress, indices: &HashMap<String, usize>) -> Account {
    let mut player = Player::default();
    for key in progress.opened() {
        if let Some(&level) = indices.get(key) {
            player.tallies.insert(level, progress.tally(key));
        }
    }
    player.current = progress.recent().next().and_then(|key| indices.get(key).copied());

    let mut ids: Vec<_> = progress.player_ids().map(str::to_owned).collect();
    if ids.is_empty() {
        // Two players may well have won the same first levels, so only the very same progress is taken for a repeat.
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(progress.to_json());
        ids.push(format!("no id: {hash}"));
    }
    Account { ids, player }
}

/// None if no line is an event. Other lines are skipped, since a log often ends in the middle of one.
fn read_events(text: &str, indices: &HashMap<String, usize>) -> Option<Contents> {
    let mut players: BTreeMap<String, Player> = BTreeMap::new();
    let mut bad_lines = 0;
    let mut first_bad_line = None;
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    for (index, line) in text.split(line_end).enumerate() {
        // Joining files leaves their byte-order marks inside.
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            continue;
        }
        match serde_json::from_str::<PlayEvent>(line) {
            Ok(event) if event.format <= EVENT_FORMAT => {
                let tally = tally_of(&event);
                let player = players.entry(event.player).or_default();
                if let Some(&level) = indices.get(&event.level) {
                    player.tallies.entry(level).or_default().merge(tally);
                }
            }
            _ => {
                bad_lines += 1;
                first_bad_line.get_or_insert(index + 1);
            }
        }
    }
    if players.is_empty() {
        return None;
    }
    let warning = first_bad_line
        .map(|first| format!("skipped {} with no readable event, from line {first}", counted(bad_lines, "line")));
    let accounts = players.into_iter().map(|(id, player)| Account { ids: vec![id], player }).collect();
    Some(Contents { accounts, warning })
}

fn tally_of(event: &PlayEvent) -> Tally {
    Tally {
        started: event.event != PlayEventKind::Open,
        won: event.event == PlayEventKind::Win,
        gave_up: event.event == PlayEventKind::GiveUp,
        ms: event.ms,
        hints: event.hints,
        restarts: event.restarts,
    }
}
