//! The game's own pixel art. `content/sprites.txt` has the shapes, and each land gives them its colours.

use std::collections::HashMap;

use macroquad::prelude::{FilterMode, Image, Texture2D};

use crate::block::{Block, Land, Thing};

/// The side of a sprite, in pixels.
pub const SIDE: usize = 8;

pub struct Art(HashMap<&'static str, [&'static str; SIDE]>);

impl Art {
    /// The sheet has bands of sprites side by side, under a line of their names.
    pub fn new() -> Self {
        let lines: Vec<_> = include_str!("../content/sprites.txt").lines().filter(|line| !line.is_empty()).collect();
        let sprites = lines.chunks(SIDE + 1).flat_map(|band| {
            let rows = move |column: usize| std::array::from_fn(|y| &band[y + 1][column * (SIDE + 1)..][..SIDE]);
            band[0].split_whitespace().enumerate().map(move |(column, name)| (name, rows(column)))
        });
        Self(sprites.collect())
    }

    pub fn texture(&self, name: &str) -> Texture2D {
        let mut image = blank(1);
        self.stamp(&mut image, (0, 0), name, Land::Moss);
        texture(&image)
    }

    /// Paints a block at a column and row of an image. Rock shows its face where the ground south of it is open.
    pub fn paint(&self, image: &mut Image, cell: (usize, usize), block: Block, has_face: bool) {
        let rock = if has_face { "face" } else { "rock" };
        let layers: &[&str] = match block.thing {
            Thing::Unknown => &[],
            Thing::Ground => &["ground"],
            Thing::Plant => &["ground", "plant"],
            Thing::Berry => &["ground", "berry"],
            Thing::Water => &["water"],
            Thing::Rock { .. } => &[rock],
            Thing::Ore { .. } => &[rock, "ore"],
            Thing::Bricks => &["bricks"],
            Thing::Flagstones => &["flags"],
            Thing::Pillar => &["pillar"],
            Thing::Brazier { is_lit: false } => &["flags", "brazier"],
            Thing::Brazier { is_lit: true } => &["flags", "brazier", "flame"],
        };
        for name in layers.iter().chain((block.damage > 0).then_some(&"cracks")) {
            self.stamp(image, cell, name, block.land);
        }
    }

    fn stamp(&self, image: &mut Image, (column, row): (usize, usize), name: &str, land: Land) {
        let width = image.width();
        for (y, line) in self.0[name].iter().enumerate() {
            for (x, rgb) in line.chars().enumerate().filter_map(|(x, ink)| Some((x, colour(ink, land)?))) {
                image.get_image_data_mut()[(row * SIDE + y) * width + column * SIDE + x] =
                    (rgb << 8 | 0xff).to_be_bytes();
            }
        }
    }
}

/// A clear square image, this many sprites a side.
pub fn blank(sprites: usize) -> Image {
    let side = sprites * SIDE;
    Image { bytes: vec![0; 4 * side * side], width: side as u16, height: side as u16 }
}

pub fn texture(image: &Image) -> Texture2D {
    let texture = Texture2D::from_image(image);
    texture.set_filter(FilterMode::Nearest);
    texture
}

fn colour(ink: char, land: Land) -> Option<u32> {
    let of_land = |colours: [u32; 3]| colours[land as usize];
    Some(match ink {
        '.' => of_land([0x7d9455, 0xb9d3e0, 0x8f5d4e]),
        ',' => of_land([0x9aab72, 0xd8e9f0, 0xa9786a]),
        ':' => of_land([0x64794a, 0x95b3cb, 0x724640]),
        'L' => of_land([0x7b6f56, 0x7f9fd0, 0x6b4d5e]),
        'R' => of_land([0x4a4234, 0x435b8f, 0x3b2a38]),
        'r' => of_land([0x5a5140, 0x5570a6, 0x4d3846]),
        'f' => of_land([0x332d26, 0x2d3c66, 0x271b28]),
        'w' => of_land([0x3579a0, 0x4f9fd4, 0x3f8a80]),
        'W' => of_land([0x7fc0d8, 0xc4ecff, 0x8ed2b4]),
        'p' => of_land([0x35672f, 0x6f8fc8, 0x4a2f33]),
        'P' => of_land([0xb7e06a, 0xffffff, 0xd9a7c7]),
        'K' => 0x1b1722,
        's' => 0x8c8898,
        'S' => 0xc9c6d2,
        'b' => 0x6e3a28,
        'B' => 0xc0703f,
        'o' => 0xd9571e,
        'O' => 0xffa62e,
        'Y' => 0xfff3b8,
        'y' => 0xf2c230,
        'n' => 0xf0b790,
        'u' => 0x2b5fc4,
        'h' => 0xf0385c,
        'v' => 0x7a2fb0,
        'V' => 0x461a70,
        _ => return None,
    })
}
