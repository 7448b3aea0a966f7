//! The pixel art of the last frame. Drawing is nine tenths of a frame's work, and most tiles look as they did before.

use tile_world::terrain::{Kind, Scene, Tile};
use tile_world::theme::Colour;
use tile_world::{Position, Rect};

/// The pixels of one tile, row by row.
type Art = Vec<Colour>;

/// Remembers one frame of one world.
#[derive(Debug, Default)]
pub struct ArtCache {
    /// The scene that was drawn, and the area of it that `art` covers.
    drawn: Option<(Scene, Rect)>,
    art: Vec<Option<Art>>,
    /// The pixels along each tile of it.
    side: usize,
}

impl ArtCache {
    /// The art of each tile of `area`, row by row. Undecided tiles have none. The scene has a tile more on every side.
    pub fn draw(&mut self, scene: Scene, area: Rect, side: usize) -> &[Option<Art>] {
        let mut art = vec![None; (area.width() * area.height()) as usize];
        if let Some((old_scene, old_area)) = &self.drawn
            && side == self.side
            && let Some(overlap) = area.intersection(*old_area)
        {
            for at in overlap.positions() {
                art[index_in(area, at)] = self.art[index_in(*old_area, at)].take();
            }
            // A tile's art depends on its eight neighbours too.
            for at in overlap.grown(1).positions() {
                if let (Some(old), Some(new)) = (old_scene.get(at), scene.get(at))
                    && !look_alike(old, new)
                    && let Some(stale) = Rect::around(at, 1).intersection(area)
                {
                    for near in stale.positions() {
                        art[index_in(area, near)] = None;
                    }
                }
            }
        }
        for (at, slot) in area.positions().zip(&mut art) {
            if slot.is_none() && scene.get(at).is_some_and(|tile| tile.kind() != Kind::Unknown) {
                *slot = scene.pixels(at, side as u32);
            }
        }
        self.art = art;
        self.side = side;
        self.drawn = Some((scene, area));
        &self.art
    }
}

/// Compares all that play can change in a tile's art. A region's style is fixed once the region is decided.
fn look_alike(old: Tile<'_>, new: Tile<'_>) -> bool {
    old.kind() == new.kind() && old.is_dug() == new.is_dug() && old.deposit() == new.deposit()
}

fn index_in(area: Rect, at: Position) -> usize {
    (at.y - area.min().y) as usize * area.width() as usize + (at.x - area.min().x) as usize
}
