//! `combinatory publish`

use std::fs;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use combinatory_api::words::counted;
use combinatory_api::world::Content;
use combinatory_core::Pack;
use combinatory_web::publish::{Assets, Settings, Shade, Site};
use zip::ZipArchive;

use super::pack;
use super::world::content::{StructureArgs, beside};
use super::world::game_args::{Holder, ThemeArgs};
use crate::args::budget::{BudgetArgs, Spent};
use crate::args::language::{self, LanguageArgs};
use crate::status::Status;
use crate::system::files;
use crate::terminal::output;

const PAGE: &str = "index.html";
/// A published file says what it is within this many bytes. In an icon, that comes after its palette.
const MARKER_BYTES: usize = 2048;
/// Far more than the zip of the largest game.
const MAX_ZIP_BYTES: usize = 64 << 20;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The pack, or a single level, or - for standard input
    #[arg(value_name = "PACK", required_unless_present_any = ["world", "print_settings"])]
    #[arg(conflicts_with_all = ["themes", "structures"])]
    pack: Option<PathBuf>,

    /// Publish the game of puzzle vaults in an endless cave, in place of a pack
    #[arg(long, conflicts_with = "pack")]
    world: bool,

    /// The cave that every player begins in [default: one of their own]
    #[arg(long, value_name = "N", conflicts_with = "pack")]
    seed: Option<u64>,

    #[command(flatten)]
    themes: ThemeArgs,

    #[command(flatten)]
    structures: StructureArgs,

    /// Start every new player of the vaults from the taste in this profile or save
    #[arg(long, value_name = "FILE", conflicts_with = "pack")]
    profile: Option<PathBuf>,

    /// Where the game goes: a .zip, a single .html page, or else a folder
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

    /// A JSON file with those, more colours, and the files of an icon, a logo, a style sheet, a font, sounds and a script
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,

    /// Print a settings file to edit, and publish nothing
    #[arg(long, exclusive = true)]
    print_settings: bool,

    #[command(flatten)]
    language: LanguageArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let Some(out) = &args.out else {
        output::print(|out| out.write_all(Settings::template().as_bytes()))?;
        return Ok(Status::Done);
    };
    let mut settings = args.settings()?;
    let assets = args.assets(&settings)?;
    let content = args.content()?;
    let pack = match &args.pack {
        Some(path) => {
            let pack = pack::from_document(args.budget.for_reading(false).read(path)?, path)?;
            if path != "-" {
                settings.file_stem = path.file_stem().map(|stem| stem.to_string_lossy().into_owned());
            }
            Some(pack)
        }
        None => None,
    };
    let target = Target::of(out);
    target.check(out)?;

    let (site, summary) = match &pack {
        Some(pack) => (site_of_pack(pack, &settings, &assets, &args.budget)?, counted(pack.levels().len(), "level")),
        None => (Site::of_world(args.seed, &content, &settings, &assets)?, "the game of vaults".to_owned()),
    };
    let kilobytes = target.write(out, &site)?.div_ceil(1000);
    output::note(format_args!("wrote {}: {summary}, {kilobytes} kB", out.display()));
    if settings.script.is_some() && settings.connect.is_empty() {
        output::note(format_args!("the script can reach no site; to let it, list the site in the setting `connect`"));
    }
    Ok(Status::Done)
}

fn site_of_pack(pack: &Pack, settings: &Settings, assets: &Assets, budget: &BudgetArgs) -> anyhow::Result<Site> {
    let site = budget.search(|options| Site::of_pack(pack, settings, assets, options));
    site.map_err(|error| match error.stopped() {
        Some(stop) => Spent { stop, task: "checking the levels, so nothing was written".into(), json: false }.into(),
        None => error.into(),
    })
}

impl Args {
    /// The settings file, with the flags laid over it.
    fn settings(&self) -> anyhow::Result<Settings> {
        let mut settings = match &self.settings {
            Some(path) => {
                let text = files::read_text(path, Settings::MAX_BYTES)?;
                Settings::from_json(&text).with_context(|| files::name(path))?
            }
            None => Settings::default(),
        };
        settings.title = self.title.clone().or(settings.title);
        settings.author = self.author.clone().or(settings.author);
        if let Some(language) = self.language.request()? {
            settings.language = Some(language.0);
        } else if let (Some(path), Some(name)) = (&self.settings, &settings.language)
            && name.ends_with(".ftl")
        {
            let file = files::folder(path).join(name);
            // The user did not type this name, so it must not be a pipe, which could block indefinitely.
            ensure!(file.is_file(), "the language is {}, which is not a file", file.display());
            settings.language = Some(language::read(&file)?.0);
        }
        if let Some(colour) = &self.colour {
            settings.colours.insert("accent".to_owned(), Shade::One(colour.clone()));
        }
        Ok(settings)
    }

    fn assets(&self, settings: &Settings) -> anyhow::Result<Assets> {
        Ok(Assets::read(settings, beside(self.settings.as_deref().unwrap_or(Path::new("-"))))?)
    }

    fn content(&self) -> anyhow::Result<Content> {
        let mut content =
            Content { themes: self.themes.read()?, structures: self.structures.read()?, ..Content::default() };
        if let Some(path) = &self.profile {
            content.taste = Holder::read(path)?.into_taste();
        }
        Ok(content)
    }
}

/// The form in which a game is written, which `--out` decides.
#[derive(Clone, Copy)]
enum Target {
    Zip,
    Page,
    Folder,
}

impl Target {
    fn of(out: &Path) -> Self {
        if out == "-" {
            return Self::Zip;
        }
        if out.is_dir() {
            return Self::Folder;
        }
        match out.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("zip") => Self::Zip,
            Some("html" | "htm") => Self::Page,
            _ => Self::Folder,
        }
    }

    /// Refuses what cannot be written, or is not an earlier edition, before the work is done.
    fn check(self, out: &Path) -> anyhow::Result<()> {
        match self {
            Self::Zip => check_replaceable(out, is_published_zip),
            Self::Page => check_replaceable(out, is_published_file),
            Self::Folder if out.is_dir() => check_replaceable(&out.join(PAGE), is_published_file),
            Self::Folder if out.exists() => bail!("{} is a file; name a .zip, a .html file or a folder", out.display()),
            Self::Folder => Ok(()),
        }
    }

    /// Returns the number of bytes written.
    fn write(self, out: &Path, site: &Site) -> anyhow::Result<usize> {
        let mut outputs = Vec::new();
        match self {
            Self::Zip => outputs.push((out.to_owned(), site.to_zip())),
            Self::Page => outputs.push((out.to_owned(), site.page().into())),
            Self::Folder => {
                fs::create_dir_all(out).with_context(|| format!("cannot make the folder {}", out.display()))?;
                for (name, bytes) in site.files() {
                    check_replaceable(&out.join(name), is_published_file)?;
                    outputs.push((out.join(name), bytes));
                }
            }
        }
        for (path, bytes) in &outputs {
            files::write(path, bytes)?;
        }
        Ok(outputs.iter().map(|(_, bytes)| bytes.len()).sum())
    }
}

fn check_replaceable(path: &Path, is_published: fn(&Path) -> anyhow::Result<bool>) -> anyhow::Result<()> {
    files::check(path)?;
    let has_content = path != "-" && path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0);
    ensure!(
        !has_content || is_published(path)?,
        "{} is not a published game's file, so it is not replaced; move it, or choose another --out",
        path.display()
    );
    Ok(())
}

fn is_published_file(path: &Path) -> anyhow::Result<bool> {
    Ok(Site::is_published_file(&files::peek(path, MARKER_BYTES)?))
}

/// Whether every file in a zip is a published game's. One that the maker has added would be lost with the zip.
fn is_published_zip(path: &Path) -> anyhow::Result<bool> {
    let bytes = files::peek(path, MAX_ZIP_BYTES)?;
    let Ok(mut zip) = ZipArchive::new(Cursor::new(bytes)) else { return Ok(false) };
    for index in 0..zip.len() {
        let Ok(file) = zip.by_index(index) else { return Ok(false) };
        let mut start = Vec::new();
        if file.take(MARKER_BYTES as u64).read_to_end(&mut start).is_err() || !Site::is_published_file(&start) {
            return Ok(false);
        }
    }
    Ok(true)
}
