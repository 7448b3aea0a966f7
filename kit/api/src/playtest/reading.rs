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
    /// For progress that has play on the pack and no player id, a hash by which its twins are found.
    pub anonymous_hash: Option<u64>,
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
    if text.len() > MAX_PROGRESS_BYTES {
        return read_events(&text, indices);
    }
    match Progress::from_json(&text) {
        Ok(progress) => Ok(read_progress(&progress, indices)),
        Err(_) if text.contains(r#""event""#) => read_events(&text, indices),
        Err(error) => Err(error.to_string()),
    }
}

fn read_progress(progress: &Progress, indices: &HashMap<String, usize>) -> Contents {
    let mut player = Player::default();
    for key in progress.opened() {
        if let Some(&level) = indices.get(key) {
            player.tallies.insert(level, progress.tally(key));
        }
    }
    player.current = progress.recent().next().and_then(|key| indices.get(key).copied());

    let ids: Vec<_> = progress.player_ids().map(str::to_owned).collect();
    let mut anonymous_hash = None;
    if ids.is_empty() && player.has_started() {
        anonymous_hash = Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(progress.to_json()));
    }
    Contents { accounts: vec![Account { ids, player }], anonymous_hash, warning: None }
}

/// It fails if no line is an event. Other lines are skipped, since a log often ends in the middle of one.
fn read_events(text: &str, indices: &HashMap<String, usize>) -> Result<Contents, String> {
    let mut players: BTreeMap<String, Player> = BTreeMap::new();
    let mut bad_lines = 0;
    let mut first_fault = None;
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    for (index, line) in text.split(line_end).enumerate() {
        // Joining files leaves their byte-order marks inside.
        let line = line.trim_start_matches('\u{feff}').trim();
        if line.is_empty() {
            continue;
        }
        match read_event(line) {
            Ok(event) => {
                let tally = tally_of(&event);
                let player = players.entry(event.player).or_default();
                if let Some(&level) = indices.get(&event.level) {
                    player.tallies.entry(level).or_default().merge(tally);
                }
            }
            Err(fault) => {
                bad_lines += 1;
                first_fault.get_or_insert_with(|| format!("line {}: {fault}", index + 1));
            }
        }
    }
    if players.is_empty() {
        return Err(format!("it needs one event on each line ({})", first_fault.unwrap_or_default()));
    }
    let warning = first_fault.map(|fault| format!("skipped {} with no event ({fault})", counted(bad_lines, "line")));
    let accounts = players.into_iter().map(|(id, player)| Account { ids: vec![id], player }).collect();
    Ok(Contents { accounts, anonymous_hash: None, warning })
}

fn read_event(line: &str) -> Result<PlayEvent, String> {
    // The parser sees one line at a time, so its own line number would mislead.
    let event: PlayEvent =
        serde_json::from_str(line).map_err(|error| error.to_string().replace("at line 1 ", "at "))?;
    if event.format > EVENT_FORMAT {
        return Err(combinatory_core::Error::NewerFormat { found: event.format, supported: EVENT_FORMAT }.to_string());
    }
    Ok(event)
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
