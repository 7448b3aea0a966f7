//! The map around the digger. Each kind of tile has its own characters, so it can be played without colour.

use ratatui::buffer::Buffer;
use ratatui::layout;
use ratatui::style::{Color, Modifier};
use ratatui::widgets::Widget;
use tile_world::Rect;
use tile_world::game::Game;
use tile_world::terrain::{Kind, MAX_SCENE_SIDE, Tile, VOID, Visibility};
use tile_world::theme::{Colour, Flora, Palette};

use crate::commands::world::tier_view::Viewport;

/// How far what is remembered but out of sight fades into the dark, in percent.
const MEMORY_FADE: u8 = 45;
const WHITE: Colour = Colour([255; 3]);

pub struct Map<'a> {
    pub game: &'a Game,
    /// What is shown as if it were in sight.
    pub lit: Vec<Rect>,
}

impl Map<'_> {
    /// A square around all the tiles that `area` has room for.
    pub fn reach(game: &Game, area: layout::Rect) -> Rect {
        let radius = u32::from((area.width / 4).max(area.height / 2) + 1).min(MAX_SCENE_SIDE / 2 - 1);
        Rect::around(game.position(), radius.into())
    }
}

impl Widget for Map<'_> {
    fn render(self, area: layout::Rect, buffer: &mut Buffer) {
        let centre = self.game.position();
        let scene = self.game.look(Self::reach(self.game, area)).expect("the radius is within the limit");
        Viewport { area, centre }.paint(buffer, |at, cells| {
            let is_lit = self.lit.iter().any(|room| room.contains(at));
            let tile = scene.get(at).map(|tile| if is_lit { tile.with_visibility(Visibility::InSight) } else { tile });
            let seen = tile.filter(|tile| tile.visibility() != Visibility::Unexplored);
            let (glyphs, ink, paper) = match seen.and_then(|tile| Some((tile, tile.biome()?.style()))) {
                None => ([' '; 2], VOID, VOID),
                Some(_) if at == centre => (['@', ' '], VOID, WHITE),
                Some((tile, style)) => {
                    let (glyphs, ink, paper) = looks(tile, style.palette, style.flora);
                    let fade = if tile.visibility() == Visibility::InSight { 0 } else { MEMORY_FADE };
                    (glyphs, ink.towards(VOID, fade), paper.towards(VOID, fade))
                }
            };
            for (cell, glyph) in cells.iter_mut().zip(glyphs) {
                cell.set_char(glyph).set_fg(rgb(ink)).set_bg(rgb(paper));
                cell.modifier.set(Modifier::BOLD, at == centre);
            }
        });
    }
}

/// A tile's two characters, their colour, and the colour behind them.
fn looks(tile: Tile, palette: Palette, flora: Flora) -> ([char; 2], Colour, Colour) {
    let own = tile.colour().unwrap_or(VOID);
    match tile.kind() {
        Kind::Rock => (['░'; 2], own.lit(70), own.lit(92 + u16::from(tile.grain() % 16))),
        Kind::Wall => (['▓'; 2], own, palette.rock),
        Kind::Ore => (['◆', ' '], own, palette.rock),
        Kind::Pool => {
            (if tile.grain().is_multiple_of(2) { ['~', ' '] } else { [' ', '~'] }, own.towards(WHITE, 45), own)
        }
        Kind::Flora => ([plant(flora), ' '], own, palette.floor),
        Kind::Item => (['$', ' '], own, palette.rock.lit(50)),
        _ => (['·', ' '], own.towards(palette.rock, 25), own),
    }
}

fn plant(flora: Flora) -> char {
    match flora {
        Flora::Flame => '^',
        Flora::Pine => '▲',
        Flora::Tree => '♣',
        Flora::Cactus => 'ψ',
        Flora::Coral => '¥',
        Flora::Mushroom => 'τ',
        _ => '*',
    }
}

pub fn rgb(Colour([red, green, blue]): Colour) -> Color {
    Color::Rgb(red, green, blue)
}
