//! Any bytes are either refused, or a game that can be played and that saves and resumes exactly.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tile_world::Rect;
use tile_world::game::Game;
use tile_world::simulate::{Persona, Player};

/// Mends the length and checksum, without which no change would get past the header.
fn resealed(bytes: &[u8]) -> Option<Vec<u8>> {
    let (header, body) = bytes.split_at_checked(24)?;
    let header = [&header[..12], &(body.len() as u64).to_le_bytes()].concat();
    let checksum = crc32fast::hash(&[&header, body].concat());
    Some([&header, &checksum.to_le_bytes()[..], body].concat())
}

fuzz_target!(|bytes: &[u8]| {
    let _ = Game::from_bytes(bytes);
    let Some(Ok(mut game)) = resealed(bytes).as_deref().map(Game::from_bytes) else { return };
    Player::new(Persona::Keen, 0).play(&mut game, 40);
    let scene = game.look(Rect::around(game.position(), 16)).unwrap();
    scene.art(game.position()).unwrap();
    game.explored_bounds();
    game.beliefs().explain();
    assert!(Game::from_bytes(&game.to_bytes()).unwrap() == game);
});
