//! `combinatory world render`

use std::path::PathBuf;

use anyhow::ensure;
use tile_world::terrain::{ART_SIDE, MAX_SCENE_SIDE};
use tile_world::{Grid, Position, Rect, World};

use super::game_args::{Source, WorldArgs, write_unless_save};
use super::picture::{self, Colour, Drawing, Format, Look, ROUTE_COLOUR, View};
use super::region;
use super::walk_args::{MOVES_HELP, WalkArgs};
use crate::status::Status;
use crate::terminal::output;

const BACKGROUND: Colour = Colour::rgb([15, 18, 28]);

/// Tiles are chequered, so that each can be told from the next.
const TILE_COLOURS: [Colour; 2] = [Colour::rgb([20, 92, 92]), Colour::rgb([28, 116, 112])];

/// What is drawn of a seed's world unless told otherwise: some twenty regions.
const USUAL_SIZE: (u32, u32) = (160, 96);
/// Unless told otherwise, a region is drawn as pixel art if that comes to no more than this many pixels a side.
const USUAL_ART_PIXELS: u128 = 2048;

#[derive(Debug, clap::Args)]
#[command(after_help = MOVES_HELP)]
pub struct Args {
    #[command(flatten)]
    walk: WalkArgs,

    #[command(flatten)]
    world: WorldArgs,

    /// The picture to write, ending in .png or .svg, or - for standard output
    #[arg(short, long, visible_alias = "out", value_name = "FILE")]
    output: PathBuf,

    /// The format, when the file's name does not give it
    #[arg(long)]
    format: Option<Format>,

    /// The tiles to draw: the top left one, and a size [default: around the walk, the origin, or all that was explored]
    #[arg(long, value_name = "X,Y,WIDTH,HEIGHT", value_parser = region::parse, allow_hyphen_values = true)]
    region: Option<Rect>,

    /// The side of a tile; at a multiple of 8, a PNG shows terrain as pixel art [default: to suit the region]
    #[arg(long, value_name = "PIXELS")]
    scale: Option<u32>,

    /// Leave out the layers that show the grids of each tier
    #[arg(long)]
    no_tiers: bool,

    /// Darken the tiles of a save that the player has not seen
    #[arg(long, requires = "save")]
    fog: bool,

    /// Leave out the strip that says what the colours mean
    #[arg(long)]
    no_legend: bool,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let format = args.format.map_or_else(|| Format::of(&args.output), Ok)?;
    let walk = args.walk.read()?;
    let source = args.world.read()?;
    let stops: Vec<_> = std::iter::once(Position::ORIGIN).chain(walk.moves().map(|(_, position)| position)).collect();
    let has_walk = source.is_none() || stops.len() > 1;
    ensure!(!(has_walk && matches!(source, Some(Source::Saved(_)))), "a walk cannot be drawn on a saved game");

    let area = args.region.unwrap_or_else(|| match &source {
        Some(Source::Saved(game)) => game.explored_bounds(),
        Some(_) if !has_walk => around_origin(),
        _ => surroundings(stops.iter().copied()),
    });
    // A vector drawing of every pixel of art would be a hundred times the size.
    let look = Look { has_art: source.is_some() && format == Format::Png, has_fog: args.fog };
    let view = View::new(area, args.scale.or(art_scale(area).filter(|_| look.has_art)))?;

    let mut world = World::new(|at: Position| (at.x ^ at.y) & 1 == 1);
    let mut digger = world.digger();
    stops.iter().for_each(|&stop| _ = digger.jump_to(&mut world, stop));

    let (width, height) = view.size();
    let mut drawing = Drawing::new(width, height, BACKGROUND);
    let mut legend = Vec::from_iter(has_walk.then(|| (ROUTE_COLOUR, "path".to_owned())));
    if let Some(source) = &source {
        // Art takes in the tiles around each one. A region at the limit is too large for art anyway.
        let margin = u64::from(area.width().max(area.height()) + 2 <= u128::from(MAX_SCENE_SIDE));
        legend.extend(picture::draw_terrain(&mut drawing, view, &source.look(area.grown(margin))?, look));
    } else {
        view.draw_tiles(&mut drawing, |at| world.get(at).map_or(Colour::CLEAR, |&odd| TILE_COLOURS[usize::from(odd)]));
        legend.push((TILE_COLOURS[1], "tiles".to_owned()));
    }
    if let Some(Source::Saved(game)) = &source {
        picture::draw_route(&mut drawing, view, &[game.position()]);
    } else if has_walk {
        if !args.no_tiers {
            legend.extend(picture::draw_tiers(&mut drawing, view, &world));
        }
        picture::draw_route(&mut drawing, view, &stops);
    }
    if !args.no_legend {
        picture::draw_legend(&mut drawing, &legend);
    }

    write_unless_save(&args.output, &format.encode(&drawing)?)?;
    if args.output != *"-" {
        let (name, area) = (args.output.display(), view.area());
        output::note(format_args!("wrote {name}: tiles {area}, {}×{} pixels", drawing.width, drawing.height));
    }
    Ok(Status::Done)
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
