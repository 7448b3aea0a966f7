//! The files that a game's settings name, checked and ready for its page.

use std::collections::BTreeMap;
use std::io;

use combinatory_api::Error;

use super::colours::Palette;
use super::files::{Files, Media, Role, SVG, bad_file, data_url};
use super::page::text;
use super::{Settings, install, style_sheet};

/// The sounds of `game/feedback.js`.
const SOUNDS: [&str; 10] = ["step", "undo", "choose", "refuse", "hint", "win", "fanfare", "dig", "collect", "hurt"];
/// The accent of `game/icon.svg`.
const ICON_ACCENT: &str = "#4350d8";

/// A game's colours, icon, logo, style sheet, font, sounds and script.
#[derive(Clone, Debug)]
pub struct Assets {
    pub(super) palette: Palette,
    /// Each `String` but the style sheet is a `data:` address.
    pub(super) favicon: String,
    pub(super) home_screen_icons: Vec<(&'static str, Vec<u8>)>,
    pub(super) logo: Option<String>,
    pub(super) font: Option<String>,
    pub(super) sounds: BTreeMap<String, String>,
    pub(super) script: Option<String>,
    pub(super) style_sheet: String,
}

impl Assets {
    /// Reads the files that `settings` name, and those that its style sheet names. `read` is given each path, relative to
    /// the settings.
    ///
    /// # Errors
    /// If a colour cannot be read on its background, or a file is missing, too large or of the wrong kind.
    pub fn read(settings: &Settings, mut read: impl FnMut(&str) -> io::Result<Vec<u8>>) -> Result<Self, Error> {
        let palette = Palette::new(&settings.colours)?;
        let mut files = Files::new(&mut read);
        let mut media_url = |key: &str, name: &str, role| match files.media(name, role) {
            Ok(media) => Ok(media.to_url()),
            Err(error) => Err(of_setting(key, error)),
        };
        let logo = settings.logo.as_ref().map(|name| media_url("logo", name, Role::PICTURE)).transpose()?;
        let font = settings.font.as_ref().map(|name| media_url("font", name, Role::FONT)).transpose()?;
        let mut sounds = BTreeMap::new();
        for (sound, name) in &settings.sounds {
            if !SOUNDS.contains(&sound.as_str()) {
                let known = SOUNDS.join(", ");
                return Err(Error::bad_request(format!("there is no sound {sound:?}; the sounds are {known}")));
            }
            sounds.insert(sound.clone(), media_url("sounds", name, Role::SOUND)?);
        }
        let script = match &settings.script {
            Some(name) => Some(files.text(name, ".js").map_err(|error| of_setting("script", error))?),
            None => None,
        };
        let script = script.map(|source| data_url("text/javascript;charset=utf-8", source.as_bytes()));
        let style_sheet = match &settings.css {
            Some(name) => style_sheet::pack(name, &mut files).map_err(|error| of_setting("css", error))?,
            None => String::new(),
        };

        let icon = match &settings.icon {
            Some(name) => files.media(name, Role::ICON).map_err(|error| of_setting("icon", error))?,
            None => default_icon(&palette),
        };
        let home_screen_icons = install::icons(&icon, palette.light("page"))
            .map_err(|problem| of_setting("icon", bad_file(settings.icon.as_deref().unwrap_or_default(), problem)))?;
        let favicon = icon.to_url();
        Ok(Self { palette, favicon, home_screen_icons, logo, font, sounds, script, style_sheet })
    }
}

fn default_icon(palette: &Palette) -> Media {
    let accent = super::colours::hex(palette.light("accent"));
    Media { media_type: SVG, bytes: text("game/icon.svg").replace(ICON_ACCENT, &accent).into_bytes() }
}

fn of_setting(key: &str, error: Error) -> Error {
    Error::new(error.code(), format!("{key}: {error}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sound_is_one_that_the_game_has() {
        let source = text("game/feedback.js");
        for sound in SOUNDS {
            assert!(source.contains(&format!("  {sound}: ")), "{sound}");
        }
    }
}
