//! Any text is either refused, or themes in which a game can be played, drawn and saved.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tile_world::Rect;
use tile_world::game::{Game, Setup};
use tile_world::simulate::{Persona, Player};
use tile_world::theme::Themes;

fuzz_target!(|text: &str| {
    let Ok(themes) = Themes::from_json(text) else { return };
    let mut game = Setup::new(text.len() as u64).themes(themes).begin();
    Player::new(Persona::Keen, 0).play(&mut game, 200);
    let scene = game.look(Rect::around(game.position(), 2)).unwrap();
    assert!(scene.area().positions().all(|at| scene.art(at).is_some()));
    assert!(Game::from_bytes(&game.to_bytes()).unwrap() == game);
});
