//! Pixel art for a scene, so that a picture, a tileset and a browser all show the same world.

use super::patterns::{Cells, noise, wavy};
use super::sprites::{self, Sprite};
use super::{Kind, Scene, Tile};
use crate::Position;
use crate::theme::{Colour, Style, Texture};

/// The side of a tile's art, in pixels.
pub const ART_SIDE: usize = 8;

/// The pixels of one tile, row by row.
pub type Art = [[Colour; ART_SIDE]; ART_SIDE];

const SIDE: i32 = ART_SIDE as i32;
const WHITE: Colour = Colour([255; 3]);
/// What undecided ground is drawn in.
pub const VOID: Colour = Colour([0x12, 0x11, 0x1c]);

/// What lies under whatever stands on a tile.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layer {
    Void,
    Solid,
    Floor,
    Pool,
}

impl Layer {
    fn of(kind: Kind) -> Self {
        match kind {
            Kind::Unknown => Self::Void,
            Kind::Rock | Kind::Ore | Kind::Wall => Self::Solid,
            Kind::Pool => Self::Pool,
            Kind::Floor | Kind::Flora | Kind::Item => Self::Floor,
        }
    }
}

/// The 3×3 tiles around the one being drawn.
struct Patch<'a> {
    layers: [[Layer; 3]; 3],
    styles: [[Option<&'a Style>; 3]; 3],
    /// The layer at each of their pixels.
    pixels: [[Layer; 3 * ART_SIDE]; 3 * ART_SIDE],
    cells: Cells,
}

impl Scene {
    /// Draws the tile at `at`, if the scene holds it. Walls, shadows and shores depend on the tiles around it, so look
    /// at one tile more on every side than you draw.
    pub fn art(&self, at: Position) -> Option<Art> {
        let tile = self.get(at)?;
        let near = [-1, 0, 1].map(|dy| [-1, 0, 1].map(|dx| at.offset(dx, dy).ok().and_then(|at| self.get(at))));
        Some(draw(at, near.map(|row| row.map(|other| other.unwrap_or(tile)))))
    }
}

impl Tile<'_> {
    /// Draws the tile as if all around it were the same, as for a tileset.
    pub fn art(self) -> Art {
        draw(Position::ORIGIN, [[self; 3]; 3])
    }
}

fn draw(at: Position, near: [[Tile<'_>; 3]; 3]) -> Art {
    let tile = near[1][1];
    if let Some(art) = tile.own_art() {
        return art;
    }
    let styles = near.map(|row| row.map(|tile| tile.biome().map(|biome| biome.style())));
    let Some(style) = styles[1][1] else { return [[VOID; ART_SIDE]; ART_SIDE] };
    // Patterns repeat every 2¹⁶ tiles, which nobody will notice, and so need no wide arithmetic.
    let (left, top) = (i32::from(at.x as u16) * SIDE, i32::from(at.y as u16) * SIDE);
    let layers = near.map(|row| row.map(|tile| Layer::of(tile.kind())));
    let patch = Patch { layers, styles, pixels: pixel_layers(layers), cells: Cells::around(left, top) };
    let mut art: Art = std::array::from_fn(|y| {
        std::array::from_fn(|x| patch.ground(x as i32, y as i32, (left + x as i32, top + y as i32), tile.is_dug()))
    });
    let is_mirrored = tile.grain() & 1 == 1;
    match (tile.kind(), tile.deposit()) {
        (Kind::Flora, _) => {
            let colour = style.palette.flora.lit(90 + u16::from(tile.grain() >> 1 & 3) * 8);
            stamp(&mut art, sprites::flora(style.flora), colour, is_mirrored);
        }
        (Kind::Ore, Some(ore)) => stamp(&mut art, sprites::ore(tile.grain() >> 1), ore.colour(), is_mirrored),
        (Kind::Item, Some(item)) => stamp(&mut art, sprites::item(item.effect()), item.colour(), false),
        (Kind::Wall, _) => stamp(&mut art, &sprites::MASONRY, tile.colour().unwrap_or(VOID), false),
        _ => {}
    }
    art
}

/// The layer at each pixel of 3×3 tiles. A corner between two tiles of one layer takes that layer, so that outlines flow.
fn pixel_layers(layers: [[Layer; 3]; 3]) -> [[Layer; 3 * ART_SIDE]; 3 * ART_SIDE] {
    /// A cut corner's pixels, counted from the corner.
    const CORNER: [(usize, usize); 6] = [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (0, 2)];
    /// Along one axis, each tile with a neighbour.
    const PAIRS: [(usize, usize); 4] = [(0, 1), (1, 0), (1, 2), (2, 1)];
    let pixel =
        |(own, next): (usize, usize), depth| own * ART_SIDE + if next < own { depth } else { ART_SIDE - 1 - depth };

    let rows = layers.map(|row| std::array::from_fn(|x| row[x / ART_SIDE]));
    let mut pixels: [[Layer; 3 * ART_SIDE]; 3 * ART_SIDE] = std::array::from_fn(|y| rows[y / ART_SIDE]);
    for rows @ (row, next_row) in PAIRS {
        for columns @ (column, next_column) in PAIRS {
            let beside = layers[row][next_column];
            if beside != layers[row][column] && beside == layers[next_row][column] && beside != Layer::Void {
                for (x, y) in CORNER {
                    pixels[pixel(rows, y)][pixel(columns, x)] = beside;
                }
            }
        }
    }
    pixels
}

impl Patch<'_> {
    /// The layer at a pixel, counted from the middle tile's top left.
    fn layer(&self, x: i32, y: i32) -> Layer {
        self.pixels[(y + SIDE) as usize][(x + SIDE) as usize]
    }

    /// The style at a pixel. Near a border it is now and then the neighbour's, so that themes dissolve into each other,
    /// but only within one layer: lava must not take a fringe from the water of a desert that has none here.
    fn style(&self, x: i32, y: i32, noise: u64) -> &Style {
        let shifted = |pixel: i32, bits: u64| ((pixel + (bits % 7) as i32 - 3 + SIDE) / SIDE) as usize;
        let beside = if x < SIDE / 2 { 0 } else { 2 };
        let sources = [(shifted(x, noise >> 24), shifted(y, noise >> 8)), (1, 1), (beside, 1)];
        let layer = self.layer(x, y);
        let source = sources.into_iter().find(|&(column, row)| self.layers[row][column] == layer);
        source
            .and_then(|(column, row)| self.styles[row][column])
            .expect("a pixel has its tile's layer, or the next one's")
    }

    fn ground(&self, x: i32, y: i32, world: (i32, i32), is_dug: bool) -> Colour {
        let style = self.style(x, y, noise(world.0 / 2, world.1 / 2));
        let palette = style.palette;
        let is = |layer, dx, dy| self.layer(x + dx, y + dy) == layer;
        let is_open = |dx, dy| is(Layer::Floor, dx, dy) || is(Layer::Pool, dx, dy);
        let is_near = |layer, reach: i32| {
            let slant = reach * 3 / 4;
            let ring = [(reach, 0), (slant, slant), (0, reach), (-slant, slant)];
            ring.into_iter().any(|(dx, dy)| is(layer, dx, dy) || is(layer, -dx, -dy))
        };
        match self.layer(x, y) {
            Layer::Void => VOID,
            // The light is from the north, and the south side of a wall shows its face.
            Layer::Solid if (1..=3).any(|dy| is_open(0, dy)) => {
                palette.rock.lit(if is_open(0, 1) { 48 } else { 60 + (noise(world.0, 0) % 3) as u16 * 5 })
            }
            Layer::Solid if is_open(0, 4) || is_open(0, -1) || is_open(-1, 0) || is_open(1, 0) => {
                palette.rock.towards(palette.floor, 22).lit(122)
            }
            Layer::Solid if is_near(Layer::Floor, 7) || is_near(Layer::Pool, 7) => self.rock(style, world).lit(106),
            Layer::Solid => self.rock(style, world).lit(88),
            Layer::Pool if is(Layer::Solid, 0, -1) || is(Layer::Solid, 0, -2) => palette.pool.lit(70),
            Layer::Pool if is(Layer::Floor, 0, -1) => palette.pool.lit(76),
            Layer::Pool if is(Layer::Floor, 0, 1) || is(Layer::Floor, -1, 0) || is(Layer::Floor, 1, 0) => {
                palette.pool.lit(140).towards(WHITE, 25)
            }
            Layer::Pool if noise((world.0 + world.1 * 3) / 4, world.1).is_multiple_of(29) => {
                palette.pool.lit(128).towards(WHITE, 14)
            }
            Layer::Pool if is_near(Layer::Floor, 4) => palette.pool.lit(118).towards(WHITE, 10),
            Layer::Pool if is_near(Layer::Floor, 8) || is_near(Layer::Solid, 6) => palette.pool.lit(104),
            Layer::Pool => palette.pool.lit(92),
            Layer::Floor => {
                let colour = if is_dug { palette.floor.towards(palette.rock, 25) } else { floor(style, world) };
                let colour = if is_near(Layer::Pool, 3) { colour.towards(palette.pool, 24) } else { colour };
                let is_shaded = is(Layer::Solid, 0, -1) || is(Layer::Solid, 0, -2) || is(Layer::Solid, -1, 0);
                if is_shaded { colour.towards(palette.rock.lit(60), 32) } else { colour }
            }
        }
    }

    fn rock(&self, style: &Style, (x, y): (i32, i32)) -> Colour {
        let rock = style.palette.rock;
        match style.texture {
            Texture::Cracked => match self.cells.at(x, y) {
                (cell, ..9) if cell % 4 == 0 => rock.towards(style.palette.pool, 42),
                (_, ..9) => rock.lit(72),
                _ => rock,
            },
            Texture::Faceted => rock.lit(90 + (self.cells.at(x, y).0 % 4) as u16 * 7),
            Texture::Strata => rock.lit([100, 100, 90, 108, 100, 94][(wavy(x, y) / 3 % 6) as usize]),
            Texture::Mossy => match self.cells.at(x, y) {
                (cell, 7..) if cell % 3 == 0 => rock.towards(style.palette.flora, 32),
                _ => rock.lit(if noise(x, y).is_multiple_of(23) { 122 } else { 100 }),
            },
            Texture::Pebbled => match self.cells.at(x, y) {
                (_, ..12) => rock.lit(84),
                (cell, _) => rock.lit(98 + (cell % 3) as u16 * 6),
            },
        }
    }
}

fn floor(style: &Style, (x, y): (i32, i32)) -> Colour {
    let is_marked = match style.texture {
        Texture::Strata => wavy(x, y) % 9 == 0 && !noise(x / 7, wavy(x, y)).is_multiple_of(3),
        Texture::Faceted => noise(x + y, y / 3).is_multiple_of(47),
        Texture::Mossy => noise(x, y / 2).is_multiple_of(27),
        Texture::Cracked | Texture::Pebbled => noise(x / 2, y).is_multiple_of(37),
    };
    if is_marked { style.palette.floor.towards(style.palette.rock, 20) } else { style.palette.floor }
}

fn stamp(art: &mut Art, sprite: &Sprite, colour: Colour, is_mirrored: bool) {
    for (row, line) in art.iter_mut().zip(sprite) {
        for (x, ink) in line.bytes().enumerate() {
            let pixel = &mut row[if is_mirrored { ART_SIDE - 1 - x } else { x }];
            *pixel = match ink {
                b'#' => colour,
                b'o' => colour.lit(120).towards(WHITE, 22),
                b'*' => colour.towards(WHITE, 78),
                b'x' => colour.lit(66),
                b'|' => Colour([0x6b, 0x45, 0x2a]),
                b'-' => pixel.lit(68),
                _ => *pixel,
            };
        }
    }
}
