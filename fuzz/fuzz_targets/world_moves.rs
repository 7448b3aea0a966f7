//! The move lists of `combinatory world`: whatever is accepted can be written out and read back.

#![no_main]

use tile_world::walk::Walk;

/// Keeps each run quick when a count asks for a million steps.
const COMPARED_MOVES: usize = 1000;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(walk) = Walk::parse(text) {
        let moves: Vec<_> = walk.moves().take(COMPARED_MOVES).collect();
        let written: Vec<_> = moves.iter().map(|(made, _)| made.to_string()).collect();
        assert!(Walk::parse(&written.join(" ")).unwrap().moves().eq(moves));
    }
});
