//! The game's own source, compiled outside its crate. It builds only while the game has no private way in.

use tile_world::*;

#[path = "../src/game/mod.rs"]
#[allow(dead_code, reason = "saves and simulated players are not here to use their part")]
mod game;

#[test]
fn it_plays_as_the_game_in_the_crate_does() {
    let (mut outside, mut inside) = (game::Setup::new(7).begin(), tile_world::game::Setup::new(7).begin());
    for direction in [Direction::East, Direction::South].into_iter().flat_map(|direction| [direction; 300]) {
        outside.act(game::Action::Go(direction));
        inside.act(tile_world::game::Action::Go(direction));
    }
    assert!(outside.encounters() > 5 && outside.taste() == inside.taste());
    assert!(outside.look(inside.explored_bounds()) == inside.look(inside.explored_bounds()));
}
