//! A maker's colours, for light and for dark, and whether text can be read in them.

use std::collections::BTreeMap;

use combinatory_api::Error;
use serde::{Deserialize, Serialize};

use super::page::text;

/// The properties of `shared/base.css` that a maker may set.
const NAMES: [&str; 10] = ["accent", "page", "card", "well", "line", "edge", "ink", "soft", "gold", "good"];
/// Colours of text that follow a maker's backgrounds, unless the maker sets them too.
const FOLLOWERS: [&str; 5] = ["accent", "soft", "good", "warn", "bad"];
const SCHEMES: [&str; 2] = ["light", "dark"];
const WHITE: Rgb = [255; 3];
const BLACK: Rgb = [0; 3];
/// What WCAG 2 asks of text at level AA, and of large text.
const READABLE: f64 = 4.5;
const READABLE_IF_LARGE: f64 = 3.0;
/// Each colour of text, the backgrounds that it is written on, and the least contrast.
const USES: [(&str, &[&str], f64); 4] = [
    ("ink", &["page", "card", "well"], READABLE),
    ("soft", &["page", "card", "well"], READABLE_IF_LARGE),
    ("accent", &["page", "card"], READABLE_IF_LARGE),
    ("good", &["page", "card"], READABLE_IF_LARGE),
];

pub type Rgb = [u8; 3];

/// A colour, written `#rrggbb` or `#rgb`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a colour such as \"#0a7d5a\", or a light and a dark one in a list")]
pub enum Shade {
    /// For light. As the accent it serves for dark too, and is made darker or lighter until it can be read.
    One(String),
    /// For light, and for dark. They are used as they are.
    Two([String; 2]),
}

/// Every colour of a game, in light and in dark.
#[derive(Clone, Debug)]
pub struct Palette(BTreeMap<String, [Rgb; 2]>);

impl Palette {
    /// The usual colours, with a maker's laid over them.
    pub fn new(chosen: &BTreeMap<String, Shade>) -> Result<Self, Error> {
        let mut palette = Self::usual();
        for (name, shade) in chosen {
            palette.0.insert(name.clone(), read_pair(name, shade)?);
        }
        for name in FOLLOWERS {
            if !matches!(chosen.get(name), Some(Shade::Two(_))) {
                let pair = [0, 1].map(|scheme| palette.made_readable(name, scheme));
                palette.0.insert(name.to_owned(), pair);
            }
        }
        for name in ["accent", "gold"] {
            if chosen.contains_key(name) || palette.0[name] != Self::usual().0[name] {
                palette.0.insert(format!("on-{name}"), palette.0[name].map(opposite));
            }
        }
        palette.check()?;
        Ok(palette)
    }

    pub fn light(&self, name: &str) -> Rgb {
        self.0[name][0]
    }

    pub fn dark(&self, name: &str) -> Rgb {
        self.0[name][1]
    }

    /// The rule that sets the colours that are not the usual ones.
    pub fn to_css(&self) -> String {
        let usual = Self::usual();
        let mut rule = String::new();
        for (name, &[light, dark]) in &self.0 {
            if usual.0.get(name) != Some(&[light, dark]) {
                rule += &format!("  --{name}: light-dark({}, {});\n", hex(light), hex(dark));
            }
        }
        format!(":root {{\n{rule}}}\n")
    }

    /// Reads the lines of `shared/base.css` such as `--ink: light-dark(#1c2030, #eaecf4);` and `--gold: #f5bd4b;`.
    fn usual() -> Self {
        let mut colours = BTreeMap::new();
        for line in text("shared/base.css").lines() {
            let Some((name, value)) = line.strip_prefix("  --").and_then(|line| line.split_once(": ")) else {
                continue;
            };
            let value = value.trim_start_matches("light-dark(").trim_end_matches([')', ';']);
            let (light, dark) = value.split_once(',').unwrap_or((value, value));
            if let (Some(light), Some(dark)) = (rgb(light), rgb(dark)) {
                colours.insert(name.to_owned(), [light, dark]);
            }
        }
        Self(colours)
    }

    fn made_readable(&self, name: &str, scheme: usize) -> Rgb {
        let on_card = readable(self.0[name][scheme], self.0["card"][scheme]);
        readable(on_card, self.0["page"][scheme])
    }

    fn check(&self) -> Result<(), Error> {
        for (name, backgrounds, least) in USES {
            for &behind in backgrounds {
                for (index, scheme) in SCHEMES.into_iter().enumerate() {
                    let colour = self.0[name][index];
                    let background = self.0[behind][index];
                    // Rounded down, so that a refusal never shows the contrast that is needed.
                    let ratio = (contrast(colour, background) * 10.0).floor() / 10.0;
                    if ratio < least {
                        return Err(Error::bad_request(format!(
                            "the colour {name} ({}) cannot be read on {behind} ({}) in the {scheme} scheme: their \
                             contrast is {ratio:.1}, and must be at least {least}; change one of them",
                            hex(colour),
                            hex(background),
                        )));
                    }
                }
            }
        }
        Ok(())
    }
}

fn read_pair(name: &str, shade: &Shade) -> Result<[Rgb; 2], Error> {
    if !NAMES.contains(&name) {
        return Err(Error::bad_request(format!("there is no colour {name:?}; the colours are {}", NAMES.join(", "))));
    }
    let read = |text: &str| {
        rgb(text).ok_or_else(|| Error::bad_request(format!("the colour {name} is {text:?}; write it as #rrggbb")))
    };
    match shade {
        Shade::Two([light, dark]) => Ok([read(light)?, read(dark)?]),
        Shade::One(text) if name == "accent" => Ok([read(text)?; 2]),
        Shade::One(_) => {
            Err(Error::bad_request(format!("the colour {name} needs two, for light and for dark, in a list")))
        }
    }
}

fn rgb(text: &str) -> Option<Rgb> {
    let digits = text.trim().trim_start_matches('#').chars().map(|digit| Some(digit.to_digit(16)? as u8));
    match digits.collect::<Option<Vec<_>>>()?[..] {
        [r, g, b] => Some([r, g, b].map(|digit| digit * 17)),
        [r, s, g, h, b, c] => Some([r * 16 + s, g * 16 + h, b * 16 + c]),
        _ => None,
    }
}

pub fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// The nearest shade of `colour` that can be read on `page`.
fn readable(colour: Rgb, page: Rgb) -> Rgb {
    let end = opposite(page);
    let mix =
        |part: u16| [0, 1, 2].map(|at| ((u16::from(colour[at]) * (20 - part) + u16::from(end[at]) * part) / 20) as u8);
    (0..20).map(mix).find(|&shade| contrast(shade, page) >= READABLE).unwrap_or(end)
}

fn opposite(colour: Rgb) -> Rgb {
    if contrast(colour, WHITE) >= contrast(colour, BLACK) { WHITE } else { BLACK }
}

fn contrast(one: Rgb, other: Rgb) -> f64 {
    let [one, other] = [one, other].map(|colour| {
        let linear = |part: f64| if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) };
        let [red, green, blue] = colour.map(|part| linear(f64::from(part) / 255.0));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn palette(json: &str) -> Result<Palette, Error> {
        Palette::new(&serde_json::from_str(json).unwrap())
    }

    #[test]
    fn any_accent_can_be_read_and_written_on() {
        assert!((contrast(WHITE, BLACK) - 21.0).abs() < 1e-9);
        let pages = Palette::usual().0["page"];
        for code in 0..0x1000 {
            let colour = rgb(&format!("#{code:03x}")).unwrap();
            for page in pages {
                let shade = readable(colour, page);
                assert!(contrast(shade, page).min(contrast(shade, opposite(shade))) >= READABLE, "{colour:?}");
            }
        }
    }

    #[test]
    fn the_usual_colours_need_no_change() {
        assert!(NAMES.iter().chain(&FOLLOWERS).all(|&name| Palette::usual().0.contains_key(name)));
        assert_eq!(palette("{}").unwrap().to_css(), ":root {\n}\n");
    }

    #[test]
    fn text_follows_a_dark_page_or_is_refused() {
        let refusal = palette(r##"{"page": ["#14213d", "#000814"]}"##).unwrap_err().to_string();
        assert!(refusal.contains("ink (#1c2030) cannot be read on page (#14213d) in the light"), "{refusal}");
        let night = r##"{"page": ["#123", "#123"], "card": ["#234", "#234"], "well": ["#123", "#123"], "ink": ["#fff", "#fff"]}"##;
        let night = palette(night).unwrap();
        for name in FOLLOWERS {
            assert!(contrast(night.light(name), night.light("card")) >= READABLE, "{name}");
        }
    }
}
