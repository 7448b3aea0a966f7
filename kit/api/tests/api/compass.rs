//! Only the player's own choices teach the world, through the frames that the page sends.

use serde_json::json;
use tile_world::taste::Feeling;

use crate::presser::{self, Presser};

#[test]
fn pressing_along_the_compass_shows_no_taste() {
    for seed in [345_374, 345_376] {
        assert!(!presser::has_taste(&presser::run(seed).game().beliefs()), "{seed}");
    }
}

#[test]
fn pressing_away_from_a_theme_is_the_players_choice() {
    let mut presser = Presser::new(json!({"seed": 7, "adaptive": true}));
    let mut heading = (3, 0);
    for _ in 0..400 {
        let from = presser.game().position();
        let ahead = presser.game().tile(from + (2 * heading.0, 2 * heading.1));
        let is_desert = |biome: &tile_world::theme::Biome| biome.theme().name() == "desert";
        if ahead.biome().is_some_and(is_desert) && !is_desert(presser.game().biome()) {
            heading = (heading.1, heading.0);
        }
        presser.press(from + heading);
    }
    let desert = presser.game().beliefs().themes.pop().unwrap();
    assert_eq!((desert.name.as_str(), desert.feeling), ("desert", Feeling::Avoids));
}
