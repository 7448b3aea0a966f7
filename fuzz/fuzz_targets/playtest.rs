//! Any bytes as players' files, split at each form feed: the report does not panic, its counts agree with each other,
//! and giving every file twice changes none of them.

#![no_main]

use combinatory_api::Options;
use combinatory_api::playtest::{Playtest, PlaytestReport};
use combinatory_core::Pack;
use libfuzzer_sys::fuzz_target;

const PACK: &str = r#"{"format": 1, "levels": [
    {"format": 1, "grid": [[2, 2, 3]], "start": {"row": 0, "col": 0}, "ops": ["+", "*"], "target": "7"},
    {"format": 1, "grid": [[1, 2]], "start": {"row": 0, "col": 0}, "ops": ["+"], "target": "3"}
]}"#;

fn report(pack: &Pack, bytes: &[u8], copies: usize) -> PlaytestReport {
    let mut playtest = Playtest::new(pack);
    for _ in 0..copies {
        for file in bytes.split(|&byte| byte == b'\x0c') {
            playtest.add("file", file);
        }
    }
    playtest.report(&Options::new()).unwrap()
}

fuzz_target!(|bytes: &[u8]| {
    let pack = Pack::from_json(PACK).unwrap();
    let once = report(&pack, bytes, 1);
    for level in &once.levels {
        assert!(level.unaided <= level.won && level.won <= level.started && level.started <= once.players);
    }
    let twice = report(&pack, bytes, 2);
    assert_eq!(twice.players, once.players);
    for (one, other) in once.levels.iter().zip(&twice.levels) {
        assert_eq!((one.started, one.won), (other.started, other.won));
    }
});
