//! What to draw, and the order of the layers.

use super::drawing::{Drawing, Rgba};
use super::legend::draw_legend;
use super::route::{ROUTE_COLOUR, draw_route};
use super::terrain::{TerrainOptions, draw_terrain};
use super::tiers::draw_tiers;
use super::view::View;
use super::{Format, Picture, PictureError};
use crate::game::Game;
use crate::terrain::{ART_SIDE, MAX_SCENE_SIDE, Scene, Terrain};
use crate::walk::Walk;
use crate::{AreaTooLarge, Grid, Position, Rect, World};

const BACKGROUND: Rgba = Rgba::rgb([15, 18, 28]);

/// Tiles are chequered, so that each can be told from the next.
const TILE_COLOURS: [Rgba; 2] = [Rgba::rgb([20, 92, 92]), Rgba::rgb([28, 116, 112])];

/// What is drawn of a seed's world unless told otherwise: some twenty regions.
const USUAL_SIZE: (u32, u32) = (160, 96);
/// Unless told otherwise, a region is drawn as pixel art if that comes to no more than this many pixels a side.
const USUAL_ART_PIXELS: u128 = 2048;

/// What a picture is of.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Subject<'a> {
    /// A walk over plain tiles, with the grids that it creates.
    Walk(&'a Walk),
    /// A fixed world, with a walk over it unless that is empty.
    Terrain(&'a Terrain, &'a Walk),
    /// A game, with the place where its player stands.
    Game(&'a Game),
}

/// How to draw a picture.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Plan {
    /// The kind of file to make.
    pub format: Format,
    /// The tiles to draw. By default they are those around the walk or the origin, or all that was explored.
    pub region: Option<Rect>,
    /// The side of a tile in pixels. At a multiple of 8, a PNG shows terrain as pixel art.
    pub scale: Option<u32>,
    /// Whether a walk shows the grids of each tier.
    pub tiers: bool,
    /// Whether to darken the tiles that a game's player has not seen.
    pub fog: bool,
    /// Whether to add a strip that says what the colours mean.
    pub legend: bool,
}

impl Plan {
    /// A picture with tiers and a legend, whose region and scale suit its subject.
    pub fn new(format: Format) -> Self {
        Self { format, region: None, scale: None, tiers: true, fog: false, legend: true }
    }

    /// Draws the subject.
    ///
    /// # Errors
    /// If the region or the picture is past a limit.
    pub fn draw(self, subject: Subject) -> Result<Picture, PictureError> {
        let stops = subject.stops();
        let area = self.region.unwrap_or_else(|| match subject {
            Subject::Game(game) => game.explored_bounds(),
            _ if stops.is_empty() => around_origin(),
            _ => surroundings(stops.iter().copied()),
        });
        // A vector drawing of every pixel of art would be a hundred times the size.
        let has_art = !matches!(subject, Subject::Walk(_)) && self.format == Format::Png;
        let view = View::new(area, self.scale.or(art_scale(area).filter(|_| has_art)))?;

        let mut world = World::new(|at: Position| (at.x ^ at.y) & 1 == 1);
        let mut digger = world.digger();
        for &stop in &stops {
            _ = digger.jump_to(&mut world, stop);
        }

        let (width, height) = view.size();
        let mut drawing = Drawing::new(width, height, BACKGROUND);
        let mut legend = Vec::from_iter((!stops.is_empty()).then(|| (ROUTE_COLOUR, "path".to_owned())));
        if let Some(scene) = subject.scene(area).transpose()? {
            legend.extend(draw_terrain(&mut drawing, view, &scene, TerrainOptions { has_art, has_fog: self.fog }));
        } else {
            let colour = |at| world.get(at).map_or(Rgba::CLEAR, |&odd| TILE_COLOURS[usize::from(odd)]);
            view.draw_tiles(&mut drawing, colour);
            legend.push((TILE_COLOURS[1], "tiles".to_owned()));
        }
        if let Subject::Game(game) = subject {
            draw_route(&mut drawing, view, &[game.position()]);
        } else if !stops.is_empty() {
            if self.tiers {
                legend.extend(draw_tiers(&mut drawing, view, &world));
            }
            draw_route(&mut drawing, view, &stops);
        }
        if self.legend {
            draw_legend(&mut drawing, &legend);
        }
        Ok(Picture { bytes: self.format.encode(&drawing)?, area, width: drawing.width, height: drawing.height })
    }
}

impl Subject<'_> {
    /// The origin and the end of each move, or nothing if there is no walk to draw.
    fn stops(self) -> Vec<Position> {
        let walk = match self {
            Self::Walk(walk) => walk,
            Self::Terrain(_, walk) if walk.moves().next().is_some() => walk,
            _ => return Vec::new(),
        };
        std::iter::once(Position::ORIGIN).chain(walk.moves().map(|(_, position)| position)).collect()
    }

    fn scene(self, area: Rect) -> Option<Result<Scene, AreaTooLarge>> {
        // Art takes in the tiles around each one. A region at the limit is too large for art anyway.
        let area = area.grown(u64::from(area.width().max(area.height()) + 2 <= u128::from(MAX_SCENE_SIDE)));
        match self {
            Self::Walk(_) => None,
            Self::Terrain(terrain, _) => Some(terrain.look(area)),
            Self::Game(game) => Some(game.look(area)),
        }
    }
}

fn around_origin() -> Rect {
    let (width, height) = USUAL_SIZE;
    Rect::with_size(Position::new(-i64::from(width / 2), -i64::from(height / 2)), width, height).expect("it is small")
}

/// The scale for pixel art, unless the region is too large for it. A small one gets twice the least.
fn art_scale(area: Rect) -> Option<u32> {
    let pixels = area.width().max(area.height()) * ART_SIDE as u128;
    (pixels <= USUAL_ART_PIXELS).then_some(ART_SIDE as u32 * if pixels * 3 <= USUAL_ART_PIXELS { 2 } else { 1 })
}

/// The tier-2 grids that a walk spans, and a margin.
fn surroundings(stops: impl Iterator<Item = Position>) -> Rect {
    let span = stops.map(Rect::from).fold(Position::ORIGIN.into(), Rect::union);
    Grid::containing(span.min(), 2).area().union(Grid::containing(span.max(), 2).area()).grown(1)
}
