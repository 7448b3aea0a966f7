//! Drawing. Each loaded chunk is one texture, which is painted again only when the world has news of it.

use std::collections::{BTreeSet, HashMap};

use macroquad::prelude::*;
use tile_world::{ChunkId, Direction, Position, Rect};

use crate::art::{self, Art};
use crate::caves::{Caves, block};
use crate::play::{EMBERS_TO_LIGHT, HEARTS, Play, SHRINES_TO_WIN, SIGHT};

/// Screen pixels to a tile.
const TILE: f32 = 32.0;
/// The tiles drawn on each side of the miner.
const REACH: u64 = 2 * SIGHT as u64;
const NIGHT: Color = Color::new(0.04, 0.03, 0.07, 1.0);
const PARCHMENT: Color = Color::new(1.0, 0.95, 0.8, 1.0);

pub struct Screen {
    art: Art,
    chunks: HashMap<ChunkId, Texture2D>,
    sprites: HashMap<&'static str, Texture2D>,
    /// Where the miner was drawn, and how many tiles the camera still lags behind that.
    centre: Position,
    lag: Vec2,
}

impl Screen {
    pub fn new(centre: Position) -> Self {
        let art = Art::new();
        let names = ["miner", "stalker", "heart", "stone", "ore", "flame", "pointer"];
        let sprites = names.map(|name| (name, art.texture(name))).into();
        Self { art, chunks: HashMap::new(), sprites, centre, lag: Vec2::ZERO }
    }

    pub fn draw(&mut self, play: &mut Play) {
        self.catch_up(&mut play.caves);
        let state = &play.state;
        let shown = Rect::around(play.state.miner, REACH);
        self.lag =
            (self.lag + offset(self.centre, state.miner)).clamp_length_max(2.0) * 0.000_01f32.powf(get_frame_time());
        self.centre = state.miner;

        clear_background(NIGHT);
        for (id, texture) in ChunkId::covering(shown).filter_map(|id| Some((id, self.chunks.get(&id)?))) {
            draw_scaled(texture, self.corner(id.area().min()), DrawTextureParams::default());
        }
        self.draw_darkness(play);
        if let Some(at) = state.stalker.position().filter(|&at| play.view.contains(at)) {
            self.draw_sprite("stalker", self.corner(at));
        }
        let facing = DrawTextureParams { flip_x: state.facing == Direction::West, ..Default::default() };
        draw_scaled(&self.sprites["miner"], self.corner(state.miner) - self.lag * TILE, facing);
        self.draw_panels(play);
    }

    /// The work follows what has changed since the last frame, however large the world is.
    fn catch_up(&mut self, caves: &mut Caves) {
        let news = caves.take_news();
        for id in &news.dropped {
            self.chunks.remove(id);
        }
        // A block's look depends on the one south of it.
        let whole = news.created.into_iter().chain(news.refilled).map(|id| id.area().min());
        let stale = whole.chain(news.changed).flat_map(|at| [at, at + Direction::North]).map(ChunkId::containing);
        for id in stale.collect::<BTreeSet<_>>().into_iter().filter(|&id| caves.world().has_chunk(id)) {
            let mut image = art::blank(id.area().width() as usize);
            for (at, &tile) in caves.world().tiles(id.area()) {
                let cell = offset(id.area().min(), at);
                let has_face = !block(caves, at + Direction::South).is_opaque();
                self.art.paint(&mut image, (cell.x as usize, cell.y as usize), tile, has_face);
            }
            self.chunks.insert(id, art::texture(&image));
        }
    }

    /// What is out of sight is dim, and fades to night before the regions that nobody has come to.
    fn draw_darkness(&self, play: &Play) {
        let tiles = screen_width().max(screen_height()) / TILE / 2.0 + 3.0;
        for at in Rect::around(self.centre, tiles as u64).positions() {
            let distance = offset(self.centre, at).length() / REACH as f32;
            let dark =
                if play.view.contains(at) { distance * distance } else { (0.52 + 0.48 * distance * distance).min(1.0) };
            draw_rectangle(self.corner(at).x, self.corner(at).y, TILE, TILE, NIGHT.with_alpha(dark));
        }
    }

    fn draw_panels(&self, play: &Play) {
        let state = &play.state;
        let bottom = screen_height();
        for top in [0.0, bottom - 44.0] {
            draw_rectangle(0.0, top, screen_width(), 44.0, NIGHT.with_alpha(0.9));
        }
        for heart in 0..state.hearts.min(HEARTS) {
            self.draw_sprite("heart", vec2(12.0 + 34.0 * f32::from(heart), 8.0));
        }
        let counts = [
            ("stone", state.stones.to_string()),
            ("ore", format!("{}/{EMBERS_TO_LIGHT}", state.embers)),
            ("flame", format!("{}/{SHRINES_TO_WIN}", state.lit.len())),
        ];
        for ((name, count), left) in counts.into_iter().zip([150.0, 260.0, 390.0]) {
            self.draw_sprite(name, vec2(left, if name == "flame" { 14.0 } else { 8.0 }));
            draw_text(&count, left + 40.0, 30.0, 32.0, PARCHMENT);
        }
        if let Some(way) = play.goal.map(|goal| offset(state.miner, goal)) {
            let turned = DrawTextureParams { rotation: way.y.atan2(way.x), ..Default::default() };
            draw_scaled(&self.sprites["pointer"], vec2(520.0, 6.0), turned);
            draw_text(format!("shrine: {:.0}", way.length()), 564.0, 30.0, 32.0, PARCHMENT);
        }
        draw_text(play.message, 12.0, bottom - 24.0, 24.0, PARCHMENT);
        draw_text(
            "Arrows: walk, dig, light.  Space: build a wall behind you.  Esc: save and quit.",
            12.0,
            bottom - 6.0,
            16.0,
            GRAY,
        );
    }

    fn draw_sprite(&self, name: &str, corner: Vec2) {
        draw_scaled(&self.sprites[name], corner, DrawTextureParams::default());
    }

    /// Where a tile's top left corner is on the screen. Only offsets become floats, so it is exact anywhere on the plane.
    fn corner(&self, at: Position) -> Vec2 {
        (vec2(screen_width(), screen_height()) / 2.0 + (self.lag - 0.5) * TILE).round() + offset(self.centre, at) * TILE
    }
}

fn offset(from: Position, to: Position) -> Vec2 {
    vec2((to.x - from.x) as f32, (to.y - from.y) as f32)
}

fn draw_scaled(texture: &Texture2D, corner: Vec2, params: DrawTextureParams) {
    let dest_size = Some(texture.size() * TILE / art::SIDE as f32);
    draw_texture_ex(texture, corner.x, corner.y, WHITE, DrawTextureParams { dest_size, ..params });
}
