//! Turning a pack, or the world of vaults, into a finished game.
//!
//! The game is one page that holds its own styles, modules, levels and engine. It fetches nothing, so no path, MIME
//! type or sandbox can keep a part of it from loading.
//!
//! ```
//! use combinatory_api::Options;
//! use combinatory_core::{Level, Pack};
//! use combinatory_web::publish::{Assets, Settings, Site};
//!
//! let level = Level::from_json(r#"{"format": 1, "grid": [[2, 2, 3]], "ops": "+*", "target": "4"}"#)?;
//! let settings = Settings::from_json(r##"{"title": "Four", "colours": {"accent": "#0a7d5a"}}"##)?;
//! let assets = Assets::read(&settings, |path| std::fs::read(path))?;
//! let site = Site::of_pack(&Pack::new([level])?, &settings, &assets, &Options::new())?;
//! assert!(site.page().contains("<title>Four</title>") && site.to_zip().starts_with(b"PK"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assets;
mod colours;
mod files;
mod install;
mod levels;
mod modules;
mod page;
mod policy;
mod settings;
mod style_sheet;
mod svg;
mod wording;

use std::io::{Cursor, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use combinatory_api::words::Message;
use combinatory_api::world::Content;
use combinatory_api::{Error, Options};
use combinatory_core::Pack;
use serde_json::json;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, ZipWriter};

pub use self::assets::Assets;
pub use self::colours::Shade;
use self::page::Page;
pub use self::settings::Settings;

/// The most levels in a game. Its map draws a tile for each, and its progress must fit a browser's storage.
pub const MAX_LEVELS: usize = 5000;

/// The service worker, which must be a file of its own.
const OFFLINE: &str = "offline.js";
const PAGE: &str = "index.html";
const UNTITLED_WORLD: &str = "Vaults";

/// A finished game.
#[derive(Clone, Debug)]
pub struct Site {
    page: String,
    /// The manifest and the icons.
    install_files: Vec<(&'static str, Vec<u8>)>,
}

impl Site {
    /// The game of a pack. The same pack and settings always give the same bytes.
    ///
    /// # Errors
    /// If the settings are wrong, the pack is empty or too large, a level cannot be won, or a budget runs out.
    pub fn of_pack(pack: &Pack, settings: &Settings, assets: &Assets, options: &Options) -> Result<Self, Error> {
        let title = settings.title_for(pack.name(), "Combinatory");
        let mut edition = settings.edition(title)?;
        edition["words"] = json!(settings.catalogue()?.table().without("vault-"));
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
            styles: &[
                "shared/base.css",
                "shared/board.css",
                "shared/play.css",
                "game/dialog.css",
                "game/game.css",
                "game/saving.css",
            ],
            engine: "game/engine.wasm.gz",
            edition,
        };
        Self::new(page, title.text, settings, assets)
    }

    /// The game of vaults. With a seed every player has the same cave to begin with, and otherwise each their own.
    ///
    /// # Errors
    /// If the settings are wrong, or set what only a pack's game has, or a structure is in a vault's way.
    pub fn of_world(seed: Option<u64>, content: &Content, settings: &Settings, assets: &Assets) -> Result<Self, Error> {
        if let Some(key) = settings.only_for_packs() {
            return Err(Error::bad_request(format!(
                "the setting `{key}` is for a pack's game, not the game of vaults"
            )));
        }
        let catalogue = settings.catalogue()?;
        let title = settings.title_for(None, UNTITLED_WORLD);
        let mut edition = settings.edition(title)?;
        // Its id stays the same in every language.
        let title = if title.text == UNTITLED_WORLD {
            catalogue.say(&Message::new("vault-title"))
        } else {
            title.text.to_owned()
        };
        edition["title"] = json!(title);
        edition["words"] = json!(catalogue.table());
        edition["seed"] = json!(seed.map(|seed| seed.to_string()));
        edition["themes"] = json!(content.own_themes());
        if *content != Content::default() {
            edition["content"] = json!(BASE64_STANDARD.encode(content.to_save()?));
        }
        let page = Page {
            main: "game/world.js",
            styles: &[
                "shared/base.css",
                "shared/world/dock.css",
                "game/dialog.css",
                "game/cave.css",
                "game/saving.css",
            ],
            engine: "bindings/js/lib/shared/world.wasm.gz",
            edition,
        };
        Self::new(page, &title, settings, assets)
    }

    fn new(page: Page<'_>, title: &str, settings: &Settings, assets: &Assets) -> Result<Self, Error> {
        let mut install_files = assets.home_screen_icons.clone();
        install_files.push(install::manifest(title, settings.about.as_deref(), assets.palette.light("page")));
        Ok(Self { page: page.write(title, settings, assets)?, install_files })
    }

    /// The game as one page, which needs no other file and plays even from a disk. It cannot be installed.
    pub fn page(&self) -> String {
        self.page.replacen(&install::links(), "", 1)
    }

    /// Each file's name and content. `index.html` is the last, so that it is never online without the others.
    pub fn files(&self) -> Vec<(&'static str, Vec<u8>)> {
        let mut files = self.install_files.clone();
        files.push((OFFLINE, page::text("game/offline.js").into_bytes()));
        files.push((PAGE, self.page.clone().into_bytes()));
        files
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
            || start.starts_with(install::MANIFEST_START)
            || start.contains(install::ICON_MARK)
    }
}
