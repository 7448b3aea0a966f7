//! Any text is either refused, or a structure that stands and reads back, or a tileset that can be drawn and grown.

#![no_main]

use libfuzzer_sys::fuzz_target;
use tile_world::terrain::{Structure, Terrain};
use tile_world::theme::Themes;
use tile_world::tiled::{self, SharedTileset};
use tile_world::{Position, Rect};

/// The image that every tileset is given: one row of tiles.
static IMAGE: std::sync::LazyLock<Vec<u8>> =
    std::sync::LazyLock::new(|| SharedTileset::new(&themes(), "image").image());

fn themes() -> Themes {
    Themes::from_json(r#"{"format": 2, "themes": [{"name": "bog", "tileset": "input"}]}"#).unwrap()
}

fuzz_target!(|text: &str| {
    let read = |path: &str| Ok(if path == "input" { text.into() } else { IMAGE.clone() });
    let area = Rect::around(Position::ORIGIN, 6);
    if let Ok(structure) = text.parse::<Structure>().or_else(|_| tiled::read_structure(text, "map", read)) {
        assert_eq!(structure.to_string().parse().as_ref(), Ok(&structure));
        if let Ok(terrain) = Terrain::new(0, themes()).with_structures([structure]) {
            terrain.look(area).unwrap().sites().count();
        }
    }
    if let Ok(themes) = tiled::load_tilesets(&themes(), read) {
        let scene = Terrain::new(0, themes).look(area).unwrap();
        assert!(area.positions().all(|at| scene.art(at).is_some()));
    }
    if let Ok(mut tileset) = SharedTileset::read(text, |_| Ok(IMAGE.clone())) {
        let scene = Terrain::new(0, themes()).look(area).unwrap();
        let Ok(map) = tileset.map(&scene, "") else { return };
        let mut again = SharedTileset::read(tileset.text(), |_| Ok(tileset.image())).unwrap();
        assert!(again.map(&scene, "").unwrap() == map && !again.is_changed());
    }
});
