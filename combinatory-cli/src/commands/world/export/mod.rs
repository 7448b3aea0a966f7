//! `combinatory world export`

mod tiled;

use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use tile_world::walk::parse_region;
use tile_world::{Rect, export};

use super::game_args::WorldArgs;
use crate::status::Status;
use crate::system::files;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    world: WorldArgs,

    /// The tiles to write: the top left one, and a size
    #[arg(long, value_name = "X,Y,WIDTH,HEIGHT", value_parser = parse_region, allow_hyphen_values = true)]
    region: Rect,

    /// The format [default: by the file's name, or csv on standard output]
    #[arg(long)]
    format: Option<Format>,

    /// The file to write, ending in .csv, .json or .tmx
    #[arg(short, long, visible_alias = "out", value_name = "FILE", default_value = "-")]
    output: PathBuf,

    /// The tileset of a Tiled map, which is made or added to, so maps can share it [default: MAP.tileset.tsx]
    #[arg(long, value_name = "FILE")]
    tileset: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Format {
    /// A line of tile kinds for each row: floor, rock, ore, pool, flora, item, wall or unknown
    Csv,
    /// The kinds, the theme of each tile, and the name of each ore, item and structure
    Json,
    /// A map for the Tiled editor, with its tileset and that tileset's image
    #[value(alias = "tmx")]
    Tiled,
}

impl Format {
    fn of(path: &Path) -> Option<Self> {
        if path == "-" { Some(Self::Csv) } else { clap::ValueEnum::from_str(path.extension()?.to_str()?, true).ok() }
    }
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let format = args.format.or_else(|| Format::of(&args.output)).with_context(|| {
        format!(
            "cannot tell the format of `{}`: end the name in .csv, .json or .tmx, or give --format",
            args.output.display()
        )
    })?;
    ensure!(args.tileset.is_none() || matches!(format, Format::Tiled), "--tileset is for a Tiled map");
    let world = args.world.read()?.context("say which world, with --seed N or --save FILE")?;
    files::check(&args.output)?;
    let scene = world.look(args.region)?;
    match format {
        Format::Csv => files::write(&args.output, export::csv(&scene).as_bytes())?,
        Format::Json => files::write(&args.output, &export::json(&scene))?,
        Format::Tiled => {
            tiled::write(&args.output, args.tileset.as_deref(), &scene, world.ledger().terrain().themes())?;
        }
    }
    Ok(Status::Done)
}
