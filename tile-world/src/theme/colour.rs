use std::fmt;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// An sRGB colour: red, green and blue. Files write it as `#rrggbb`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(pub [u8; 3]);

/// A colour as its hue in degrees, and its saturation and value from 0 to 255.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hsv {
    pub hue: i32,
    pub saturation: i32,
    pub value: i32,
}

impl Hsv {
    pub fn colour(self) -> Colour {
        Colour([300, 180, 60].map(|degrees| {
            let place = (degrees + self.hue).rem_euclid(360);
            let fall = place.min(240 - place).clamp(0, 60);
            (self.value - self.value * self.saturation * fall / (255 * 60)) as u8
        }))
    }
}

impl Colour {
    pub(crate) fn hsv(self) -> Hsv {
        let [r, g, b] = self.0.map(i32::from);
        let value = r.max(g).max(b);
        let chroma = value - r.min(g).min(b);
        let (degrees, rise) = if value == r {
            (0, g - b)
        } else if value == g {
            (120, b - r)
        } else {
            (240, r - g)
        };
        let hue = (degrees + 60 * rise / chroma.max(1)).rem_euclid(360);
        Hsv { hue, saturation: chroma * 255 / value.max(1), value }
    }

    /// The colour that lies `percent` of the way to `other`.
    #[must_use]
    pub fn towards(self, other: Self, percent: u8) -> Self {
        let share = u32::from(percent.min(100));
        let channel = |i: usize| (u32::from(self.0[i]) * (100 - share) + u32::from(other.0[i]) * share + 50) / 100;
        Self([0, 1, 2].map(|i| channel(i) as u8))
    }

    /// The colour at `percent` of its brightness, which may be over 100.
    #[must_use]
    pub fn lit(self, percent: u16) -> Self {
        Self(self.0.map(|channel| (u32::from(channel) * u32::from(percent) / 100).min(255) as u8))
    }

    fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').filter(|d| d.len() == 6 && d.bytes().all(|b| b.is_ascii_hexdigit()))?;
        let [_, rgb @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self(rgb))
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [r, g, b] = self.0;
        write!(f, "#{r:02x}{g:02x}{b:02x}")
    }
}

impl Serialize for Colour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() { serializer.collect_str(self) } else { self.0.serialize(serializer) }
    }
}

impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return Deserialize::deserialize(deserializer).map(Self);
        }
        let text = String::deserialize(deserializer)?;
        Self::parse(&text).ok_or_else(|| D::Error::custom(format_args!("{text:?} is not a colour like \"#c08040\"")))
    }
}
