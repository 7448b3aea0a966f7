//! Turning a pack, or the world of vaults, into a finished game.
//!
//! The game is one page that holds its own styles, modules, levels and engine. It fetches nothing, so no path, MIME
//! type or sandbox can keep a part of it from loading.
//!
//! ```
//! use combinatory_api::Options;
//! use combinatory_core::{Level, Pack};
//! use combinatory_web::publish::{Settings, Site};
//!
//! let level = Level::from_json(r#"{"format": 1, "grid": [[2, 2, 3]], "ops": "+*", "target": "4"}"#)?;
//! let settings = Settings::from_json(r##"{"title": "Four", "colours": {"accent": "#0a7d5a"}}"##)?;
//! let site = Site::of_pack(&Pack::new([level])?, &settings, &Options::new())?;
//! assert!(site.page().contains("<title>Four</title>") && site.to_zip().starts_with(b"PK"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod colours;
mod levels;
mod modules;
mod page;
mod settings;

use std::io::{Cursor, Write};

use combinatory_api::{Error, Options, PackSource, Seed};
use combinatory_core::Pack;
use serde::Deserialize;
use serde_json::json;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

pub use self::colours::Shade;
use self::page::Page;
pub use self::settings::Settings;

/// The most levels in a game. Its map draws a tile for each, and its progress must fit a browser's storage.
pub const MAX_LEVELS: usize = 5000;

/// The service worker, which must be a file of its own.
const OFFLINE: &str = "offline.js";

/// A finished game.
#[derive(Clone, Debug)]
pub struct Site {
    page: String,
}

impl Site {
    /// The game of a pack. The same pack and settings always give the same bytes.
    ///
    /// # Errors
    /// If the settings are wrong, the pack is empty or too large, a level cannot be won, or a budget runs out.
    pub fn of_pack(pack: &Pack, settings: &Settings, options: &Options) -> Result<Self, Error> {
        let title = settings.title_for(pack.name(), "Combinatory");
        let mut edition = settings.edition(title)?;
        let pack = levels::for_players(pack, options)?;
        let generates = levels::can_be_continued(&pack, options)?;
        for (mode, wanted) in [("daily", settings.daily), ("endless", settings.endless)] {
            if wanted == Some(true) && !generates {
                return Err(Error::bad_request(format!("{mode}: no levels can be generated like those of this pack")));
            }
            edition[mode] = wanted.unwrap_or(generates).into();
        }
        edition["pack"] = json!(pack);
        let page = Page {
            main: "game/main.js",
            styles: &["shared/base.css", "shared/board.css", "shared/play.css", "game/game.css", "game/saving.css"],
            engine: "game/engine.wasm.gz",
            edition,
        };
        Ok(Self { page: page.write(title.text, settings)? })
    }

    /// The game of vaults. With a seed every player has the same cave to begin with, and otherwise each their own.
    ///
    /// # Errors
    /// If the settings are wrong, or set what only a pack's game has.
    pub fn of_world(seed: Option<u64>, settings: &Settings) -> Result<Self, Error> {
        if let Some(key) = settings.only_for_packs() {
            return Err(Error::bad_request(format!(
                "the setting `{key}` is for a pack's game, not the game of vaults"
            )));
        }
        let title = settings.title_for(None, "Vaults");
        let mut edition = settings.edition(title)?;
        edition["seed"] = json!(seed.map(|seed| seed.to_string()));
        let page = Page {
            main: "game/world.js",
            styles: &["shared/base.css", "shared/world/dock.css", "game/cave.css", "game/saving.css"],
            engine: "bindings/js/lib/shared/world.wasm.gz",
            edition,
        };
        Ok(Self { page: page.write(title.text, settings)? })
    }

    /// Either from JSON: `{"pack": …, "settings": …}`, or `{"world": {"seed": …}, "settings": …}`.
    ///
    /// # Errors
    /// As [`Site::of_pack`] and [`Site::of_world`], or if the request cannot be read.
    pub fn of_request(json: &[u8], options: &Options) -> Result<Self, Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Order {
            pack: Option<PackSource>,
            world: Option<World>,
            #[serde(default)]
            settings: Settings,
        }
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct World {
            seed: Option<Seed>,
        }
        let Order { pack, world, settings } = serde_json::from_slice(json).map_err(Error::bad_request)?;
        match (pack, world) {
            (Some(pack), None) => Self::of_pack(&pack.read()?, &settings, options),
            (None, Some(World { seed })) => Self::of_world(seed.map(|seed| seed.0), &settings),
            _ => Err(Error::bad_request("give either `pack` or `world`")),
        }
    }

    /// `index.html`, which also plays by itself, even from a disk.
    pub fn page(&self) -> &str {
        &self.page
    }

    /// Each file's name and content.
    pub fn files(&self) -> impl Iterator<Item = (&'static str, Vec<u8>)> {
        [(OFFLINE, page::text("game/offline.js").into_bytes()), ("index.html", self.page.clone().into_bytes())]
            .into_iter()
    }

    /// The files in a zip, as itch.io takes them.
    pub fn to_zip(&self) -> Vec<u8> {
        let options = SimpleFileOptions::default()
            .compression_method(CompressionMethod::Deflated)
            .compression_level(Some(9))
            .last_modified_time(DateTime::default())
            .unix_permissions(0o644);
        let write = || -> zip::result::ZipResult<_> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for (name, bytes) in self.files() {
                zip.start_file(name, options)?;
                zip.write_all(&bytes)?;
            }
            zip.finish()
        };
        write().expect("writing to memory does not fail").into_inner()
    }

    /// Whether these are the first bytes of a file of a published game, which a new edition may replace.
    pub fn is_published_file(start: &[u8]) -> bool {
        let start = String::from_utf8_lossy(start);
        start.contains(r#"<meta name="generator" content="Combinatory" />"#)
            || start.starts_with("// The service worker, which lets the game be opened again with no network.")
    }
}
