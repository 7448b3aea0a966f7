//! Colours for terminals that have only 256, and would misread the codes for 24 bits.

use std::env;
use std::ops::ControlFlow;

use ratatui::Frame;
use ratatui::crossterm::event::KeyEvent;
use ratatui::style::Color;

use crate::status::Status;
use crate::terminal::screen::{self, Screen};

/// What each channel can be in the 6×6×6 cube, which is colours 16 to 231. Greys follow it.
const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];

/// Runs a screen that is drawn in 24-bit colour, in the best that the terminal has.
pub fn run(screen: &mut impl Screen) -> anyhow::Result<Status> {
    // Windows consoles have 24 bits, and do not say so.
    if cfg!(windows) || env::var("COLORTERM").is_ok_and(|kind| kind == "truecolor" || kind == "24bit") {
        screen::run(screen)
    } else {
        screen::run(&mut Indexed(screen))
    }
}

struct Indexed<'a, S>(&'a mut S);

impl<S: Screen> Screen for Indexed<'_, S> {
    fn draw(&self, frame: &mut Frame) {
        self.0.draw(frame);
        for colour in frame.buffer_mut().content.iter_mut().flat_map(|cell| [&mut cell.fg, &mut cell.bg]) {
            if let Color::Rgb(red, green, blue) = *colour {
                *colour = Color::Indexed(nearest([red, green, blue]));
            }
        }
    }

    fn key(&mut self, key: KeyEvent) -> ControlFlow<()> {
        self.0.key(key)
    }
}

fn nearest(rgb: [u8; 3]) -> u8 {
    let level = |value: u8| LEVELS.windows(2).filter(|pair| value > pair[0].midpoint(pair[1])).count() as u8;
    let [red, green, blue] = rgb.map(level);
    let grey = (rgb.into_iter().map(u16::from).sum::<u16>().saturating_sub(9) / 30).min(23) as u8;
    let error = |other: [u8; 3]| (0..3).map(|i| u32::from(rgb[i].abs_diff(other[i])).pow(2)).sum::<u32>();
    if error([8 + 10 * grey; 3]) < error([red, green, blue].map(|level| LEVELS[usize::from(level)])) {
        232 + grey
    } else {
        16 + 36 * red + 6 * green + blue
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_colour_of_the_palette_is_nearer() {
        let palette = |index: u8| match usize::from(index - 16) {
            cube @ ..216 => [cube / 36, cube / 6 % 6, cube % 6].map(|level| LEVELS[level]),
            _ => [8 + 10 * (index - 232); 3],
        };
        for bits in (0..1u32 << 24).step_by(40_009) {
            let [_, rgb @ ..] = bits.to_be_bytes();
            let error = |index| rgb.iter().zip(palette(index)).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum();
            assert_eq!(Some::<u32>(error(nearest(rgb))), (16..=255).map(error).min(), "{rgb:?}");
        }
    }
}
