//! Level files and packs: whatever is accepted is written back without loss.

#![no_main]

use combinatory_core::{Board, Cell, Level, Pack};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let blank = Level::new(Board::from_rows([[0]]).unwrap(), Cell::new(0, 0), []).unwrap();
    for level in [Level::from_json(text), blank.with_meta(text)].into_iter().flatten() {
        assert_eq!(Level::from_json(&level.to_json()), Ok(level));
    }
    if let Ok(pack) = Pack::from_json(text) {
        assert_eq!(Pack::from_json(&pack.to_json()), Ok(pack));
    }
});
