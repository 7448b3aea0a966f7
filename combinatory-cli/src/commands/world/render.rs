//! `combinatory world render`

use std::path::PathBuf;

use anyhow::{Context, anyhow, bail};
use tile_world::Rect;
use tile_world::picture::{self, PictureError, Plan, Subject};
use tile_world::walk::parse_region;

use super::game_args::{Source, WorldArgs};
use super::walk_args::{MOVES_HELP, WalkArgs};
use crate::status::Status;
use crate::system::files;
use crate::terminal::output;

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
    #[arg(long, value_name = "X,Y,WIDTH,HEIGHT", value_parser = parse_region, allow_hyphen_values = true)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Png,
    Svg,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let name = args.output.display();
    let named = || clap::ValueEnum::from_str(args.output.extension()?.to_str()?, true).ok();
    let format = (args.format.or_else(named)).with_context(|| {
        format!("cannot tell the format of `{name}`: end the name in .png or .svg, or give --format")
    })?;
    let mut plan = Plan::new(if format == Format::Png { picture::Format::Png } else { picture::Format::Svg });
    plan.region = args.region;
    plan.scale = args.scale;
    plan.tiers = !args.no_tiers;
    plan.fog = args.fog;
    plan.legend = !args.no_legend;

    let walk = args.walk.read()?;
    let source = args.world.read()?;
    files::check(&args.output)?;
    let subject = match &source {
        None => Subject::Walk(&walk),
        Some(Source::Fixed(ledger)) => Subject::Terrain(ledger.terrain(), &walk),
        Some(Source::Saved(_)) if walk.moves().next().is_some() => bail!("a walk cannot be drawn on a saved game"),
        Some(Source::Saved(game)) => Subject::Game(game),
    };
    let picture = plan.draw(subject).map_err(|error| match error {
        PictureError::TooManyTiles { .. } => anyhow!("{error}; choose less with --region"),
        PictureError::TooManyPixels { .. } => anyhow!("{error}; lower --scale"),
        error => error.into(),
    })?;
    files::write(&args.output, &picture.bytes)?;
    if args.output != *"-" {
        output::note(format_args!("wrote {name}: tiles {}, {}×{} pixels", picture.area, picture.width, picture.height));
    }
    Ok(Status::Done)
}
