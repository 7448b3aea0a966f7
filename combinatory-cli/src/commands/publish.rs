//! `combinatory publish`

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use combinatory_api::words::counted;
use combinatory_core::{Document, Pack};
use combinatory_web::publish::{Settings, Shade, Site};

use crate::args::budget::{BudgetArgs, Spent};
use crate::status::Status;
use crate::system::files;
use crate::terminal::output;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The pack, or a single level, or - for standard input
    #[arg(value_name = "PACK", required_unless_present_any = ["world", "print_settings"])]
    pack: Option<PathBuf>,

    /// Publish the game of puzzle vaults in an endless cave, in place of a pack
    #[arg(long, conflicts_with = "pack")]
    world: bool,

    /// The cave that every player begins in [default: one of their own]
    #[arg(long, value_name = "N", conflicts_with = "pack")]
    seed: Option<u64>,

    /// Where the game goes: a .zip, a single .html file, or else a folder
    #[arg(long, short, value_name = "PATH", required_unless_present = "print_settings")]
    out: Option<PathBuf>,

    /// The game's title [default: the pack's name, or its file's]
    #[arg(long)]
    title: Option<String>,

    /// Who made it
    #[arg(long, value_name = "NAME")]
    author: Option<String>,

    /// Its main colour, such as '#0a7d5a'
    #[arg(long, visible_alias = "color", value_name = "RRGGBB")]
    colour: Option<String>,

    /// A JSON file with those, more colours, and the game's wording
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,

    /// Print a settings file to edit, and publish nothing
    #[arg(long, exclusive = true)]
    print_settings: bool,

    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let Some(out) = &args.out else {
        return output::print(|out| out.write_all(Settings::template().as_bytes())).map(|()| Status::Done);
    };
    let target = Target::of(out)?;
    let (site, content) = match &args.pack {
        Some(path) => site_of_pack(path, &args)?,
        None => (Site::of_world(args.seed, &args.settings()?)?, "the game of vaults".to_owned()),
    };
    let kilobytes = target.write(out, &site)?.div_ceil(1000);
    output::note(format_args!("wrote {}: {content}, {kilobytes} kB", out.display()));
    Ok(Status::Done)
}

/// The game, and how many levels it has.
fn site_of_pack(path: &Path, args: &Args) -> anyhow::Result<(Site, String)> {
    let pack = match args.budget.for_reading(false).read(path)? {
        Document::Pack(pack) => pack,
        Document::Level(draft) => Pack::new([draft.into_level().with_context(|| files::name(path))?])?,
    };
    let mut settings = args.settings()?;
    if path != "-" {
        settings.file_stem = path.file_stem().map(|stem| stem.to_string_lossy().into_owned());
    }
    let site = args.budget.search(|options| Site::of_pack(&pack, &settings, options)).map_err(|error| {
        let spent = |stop| Spent { stop, task: "checking the levels, so nothing was written".to_owned(), json: false };
        error.stopped().map_or_else(|| anyhow::Error::from(error), |stop| spent(stop).into())
    })?;
    Ok((site, counted(pack.levels().len(), "level")))
}

impl Args {
    fn settings(&self) -> anyhow::Result<Settings> {
        let read = |path: &PathBuf| {
            let text = String::from_utf8(files::read(path, Settings::MAX_BYTES)?).context("it is not UTF-8 text");
            text.and_then(|text| Ok(Settings::from_json(&text)?)).with_context(|| files::name(path))
        };
        let mut settings = self.settings.as_ref().map(read).transpose()?.unwrap_or_default();
        settings.title = self.title.clone().or(settings.title);
        settings.author = self.author.clone().or(settings.author);
        settings.colours.extend(self.colour.clone().map(|colour| ("accent".to_owned(), Shade::One(colour))));
        Ok(settings)
    }
}

#[derive(Clone, Copy)]
enum Target {
    Zip,
    Page,
    Folder,
}

impl Target {
    /// Refuses a place that cannot be written before the work is done. A folder's own `index.html` is not ours to replace.
    fn of(out: &Path) -> anyhow::Result<Self> {
        let extension = out.extension().filter(|_| !out.is_dir()).map(|extension| extension.to_ascii_lowercase());
        if out == "-" || extension.as_ref().is_some_and(|end| end == "zip" || end == "html") {
            files::check(out)?;
            return Ok(if extension.is_some_and(|end| end == "html") { Self::Page } else { Self::Zip });
        }
        ensure!(out.is_dir() || !out.exists(), "{} is a file; name a .zip, a .html file or a folder", out.display());
        let page = out.join("index.html");
        let is_ours = !page.exists() || Site::is_page(&files::read_start(&page, 1024)?);
        ensure!(is_ours, "{} is not a published game, so it is not replaced; name another folder", page.display());
        Ok(Self::Folder)
    }

    /// Says how many bytes that took.
    fn write(self, out: &Path, site: &Site) -> anyhow::Result<usize> {
        let write = |path: &Path, bytes: &[u8]| files::write(path, bytes).map(|()| bytes.len());
        match self {
            Self::Zip => write(out, &site.to_zip()),
            Self::Page => write(out, site.page().as_bytes()),
            Self::Folder => {
                fs::create_dir_all(out).with_context(|| format!("cannot make the folder {}", out.display()))?;
                site.files().map(|(name, bytes)| write(&out.join(name), &bytes)).sum()
            }
        }
    }
}
