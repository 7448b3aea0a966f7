//! A maker's colours, for light and for dark.

use std::collections::BTreeMap;

use combinatory_api::Error;
use serde::{Deserialize, Serialize};

/// The properties of `shared/base.css` that a maker may set.
const NAMES: [&str; 10] = ["accent", "page", "card", "well", "line", "edge", "ink", "soft", "gold", "good"];
/// The accent of `game/icon.svg`.
const ICON_ACCENT: &str = "#4350d8";
/// The usual `page`, in light and in dark.
const PAGES: [Rgb; 2] = [[0xf3, 0xf2, 0xee], [0x10, 0x12, 0x18]];
const WHITE: Rgb = [255; 3];
const BLACK: Rgb = [0; 3];
/// What WCAG 2 asks of text at level AA.
const READABLE: f64 = 4.5;

type Rgb = [u8; 3];

/// A colour, written `#rrggbb` or `#rgb`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a colour such as \"#0a7d5a\", or a light and a dark one in a list")]
pub enum Shade {
    /// For light. As the accent it serves for dark too, and is made darker or lighter until it can be read.
    One(String),
    /// For light, and for dark. They are used as they are.
    Two([String; 2]),
}

/// The rule that sets the colours.
pub fn style(colours: &BTreeMap<String, Shade>) -> Result<String, Error> {
    let property =
        |name: &str, [light, dark]: [Rgb; 2]| format!("  --{name}: light-dark({}, {});\n", hex(light), hex(dark));
    let mut rule = String::new();
    for name in colours.keys() {
        let pair = pair(colours, name)?.expect("it is one of them");
        rule += &property(name, pair);
        if name == "accent" {
            rule += &property("on-accent", pair.map(opposite));
        }
    }
    Ok(format!(":root {{\n{rule}}}"))
}

/// The icon, in the maker's accent.
pub fn tinted(icon: &str, colours: &BTreeMap<String, Shade>) -> Result<String, Error> {
    Ok(pair(colours, "accent")?.map_or(icon.to_owned(), |[light, _]| icon.replace(ICON_ACCENT, &hex(light))))
}

fn pair(colours: &BTreeMap<String, Shade>, name: &str) -> Result<Option<[Rgb; 2]>, Error> {
    if !NAMES.contains(&name) {
        return Err(Error::bad_request(format!("there is no colour {name:?}; the colours are {}", NAMES.join(", "))));
    }
    let read = |text: &str| {
        rgb(text).ok_or_else(|| Error::bad_request(format!("the colour {name} is {text:?}; write it as #rrggbb")))
    };
    Ok(match colours.get(name) {
        None => None,
        Some(Shade::Two([light, dark])) => Some([read(light)?, read(dark)?]),
        Some(Shade::One(text)) if name == "accent" => {
            let accent = read(text)?;
            Some(pair(colours, "page")?.unwrap_or(PAGES).map(|page| readable(accent, page)))
        }
        Some(Shade::One(_)) => {
            return Err(Error::bad_request(format!("the colour {name} needs two, for light and for dark, in a list")));
        }
    })
}

fn rgb(text: &str) -> Option<Rgb> {
    let digits = text.trim().trim_start_matches('#').chars().map(|digit| Some(digit.to_digit(16)? as u8));
    match digits.collect::<Option<Vec<_>>>()?[..] {
        [r, g, b] => Some([r, g, b].map(|digit| digit * 17)),
        [r, s, g, h, b, c] => Some([r * 16 + s, g * 16 + h, b * 16 + c]),
        _ => None,
    }
}

fn hex([red, green, blue]: Rgb) -> String {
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

    #[test]
    fn any_accent_can_be_read_and_written_on() {
        assert!((contrast(WHITE, BLACK) - 21.0).abs() < 1e-9);
        for code in 0..0x1000 {
            let colour = rgb(&format!("#{code:03x}")).unwrap();
            for page in PAGES {
                let shade = readable(colour, page);
                assert!(contrast(shade, page).min(contrast(shade, opposite(shade))) >= READABLE, "{colour:?}");
            }
        }
        assert_eq!(readable([0x43, 0x50, 0xd8], PAGES[0]), [0x43, 0x50, 0xd8]);
    }
}
