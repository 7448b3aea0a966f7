//! Breeds the first two variants of each theme for a player who likes them all, and lists them.
//!
//! Given a folder, it also draws each theme and variant there, all on the same patch of the same seed. A second argument
//! is another seed to breed from.

#![allow(clippy::print_stdout)]

use std::error::Error;
use std::path::Path;

use tile_world::taste::{Engagement, Taste};
use tile_world::terrain::{ART_SIDE, Terrain};
use tile_world::theme::{Biome, Themes};
use tile_world::{Position, Rect};

const COLUMNS: u32 = 36;
const ROWS: u32 = 24;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().nth(1);
    let seed = std::env::args().nth(2).map_or(Ok(0), |seed| seed.parse::<u64>())?;
    let themes = Themes::built_in();
    let mut taste = Taste::new();
    let mut families: Vec<Vec<Biome>> =
        themes.iter().map(|theme| Ok(vec![themes.biome(theme.name())?])).collect::<Result<_, Box<dyn Error>>>()?;
    for region in 0..1000 {
        let biome = taste.choose(&themes, None, seed.wrapping_mul(1000).wrapping_add(region));
        taste.observe(&biome, Engagement::FULL);
        for family in families.iter_mut().filter(|family| family[0].theme() == biome.theme() && family.len() < 3) {
            if family.iter().all(|known| known.style() != biome.style()) {
                family.push(biome.clone());
            }
        }
    }
    for (index, biome) in families.iter().flatten().enumerate() {
        println!("{}", biome.variant_name().unwrap_or_else(|| biome.theme().name().to_owned()));
        if let Some(folder) = &folder {
            std::fs::write(Path::new(folder).join(format!("{index:02}.ppm")), draw(biome)?)?;
        }
    }
    Ok(())
}

/// A patch of a world that is all of one biome, as a PPM image.
fn draw(biome: &Biome) -> Result<Vec<u8>, Box<dyn Error>> {
    let themes = Themes::new([biome.theme().clone().with_style(*biome.style())])?;
    let area = Rect::with_size(Position::ORIGIN, COLUMNS, ROWS).ok_or("the patch is empty")?;
    let scene = Terrain::new(7, themes).look(area.grown(1))?;
    let art: Vec<_> = area.positions().filter_map(|at| scene.art(at)).collect();
    let mut image = format!("P6 {} {} 255\n", COLUMNS as usize * ART_SIDE, ROWS as usize * ART_SIDE).into_bytes();
    for row in art.chunks(COLUMNS as usize) {
        image.extend((0..ART_SIDE).flat_map(|y| row.iter().flat_map(move |tile| tile[y])).flat_map(|colour| colour.0));
    }
    Ok(image)
}
