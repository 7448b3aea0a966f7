//! `combinatory world render`

use std::path::PathBuf;

use tile_world::{Grid, Position, Rect, World};

use super::picture::{self, Colour, Drawing, Format, LEGEND_HEIGHT, ROUTE_COLOUR, View};
use super::region;
use super::walk_args::{MOVES_HELP, WalkArgs};
use crate::status::Status;
use crate::{files, output};

const BACKGROUND: Colour = Colour::rgb([15, 18, 28]);

/// Tiles are chequered, so that each can be told from the next.
const TILE_COLOURS: [Colour; 2] = [Colour::rgb([20, 92, 92]), Colour::rgb([28, 116, 112])];

#[derive(Debug, clap::Args)]
#[command(after_help = MOVES_HELP)]
pub struct Args {
    #[command(flatten)]
    walk: WalkArgs,

    /// The picture to write, ending in .png or .svg, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// The format, when the file's name does not give it
    #[arg(long)]
    format: Option<Format>,

    /// The tiles to draw: the top left one, and a size [default: around the whole walk]
    #[arg(long, value_name = "X,Y,WIDTH,HEIGHT", value_parser = region::parse, allow_hyphen_values = true)]
    region: Option<Rect>,

    /// The side of a tile [default: for a picture of up to 1000 pixels]
    #[arg(long, value_name = "PIXELS")]
    scale: Option<u32>,

    /// Leave out the layers that show the grids of each tier
    #[arg(long)]
    no_tiers: bool,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let format = args.format.map_or_else(|| Format::of(&args.output), Ok)?;
    let walk = args.walk.read()?;
    let stops = || std::iter::once(Position::ORIGIN).chain(walk.moves().map(|(_, position)| position));
    let view = View::new(args.region.unwrap_or_else(|| surroundings(stops())), args.scale)?;

    let mut world = World::new(|at: Position| (at.x ^ at.y) & 1 == 1);
    let mut digger = world.digger();
    stops().for_each(|stop| _ = digger.jump_to(&mut world, stop));

    let (width, height) = view.size();
    let mut drawing = Drawing::new(width, height + LEGEND_HEIGHT, BACKGROUND);
    view.draw_tiles(&mut drawing, |at| world.get(at).map_or(Colour::CLEAR, |&odd| TILE_COLOURS[usize::from(odd)]));
    let mut legend = vec![(ROUTE_COLOUR, "path".to_owned()), (TILE_COLOURS[1], "tiles".to_owned())];
    if !args.no_tiers {
        legend.extend(picture::draw_tiers(&mut drawing, view, &world));
    }
    picture::draw_route(&mut drawing, view, &stops().collect::<Vec<_>>());
    picture::draw_legend(&mut drawing, &legend);

    files::write(&args.output, &format.encode(&drawing)?)?;
    if args.output != *"-" {
        let (name, area) = (args.output.display(), view.area());
        output::note(format_args!("wrote {name}: tiles {area}, {}×{} pixels", drawing.width, drawing.height));
    }
    Ok(Status::Done)
}

/// The tier-2 grids that a walk spans, and a margin.
fn surroundings(stops: impl Iterator<Item = Position>) -> Rect {
    let span = stops.map(Rect::from).fold(Position::ORIGIN.into(), Rect::union);
    Grid::containing(span.min(), 2).area().union(Grid::containing(span.max(), 2).area()).grown(1)
}
