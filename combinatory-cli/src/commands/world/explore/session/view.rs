//! The layout of the game's screen.

use combinatory_api::words::Message;
use combinatory_vaults::{Expedition, names};
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, Paragraph, Wrap};

use super::Session;
use crate::commands::world::explore::map::Map;
use crate::commands::world::explore::panels::{Bag, BeliefsPanel};
use crate::commands::world::explore::vaults::{self, Marks, PuzzlePanel, RunPanel};
use crate::commands::world::tier_view::{TierOverlay, TierPanel};
use crate::terminal::output;

const KEYS: &str = "arrows dig  . wait  t tiers  p learning  s save  R reload  q quit";
/// Room for a theme's name, bar, odds and verdict.
const PANEL_WIDTH: u16 = 34;
/// A narrower terminal shows only the map, unless there is a puzzle to show.
const LEAST_WIDTH_FOR_PANEL: u16 = 56;

pub fn draw(session: &Session, frame: &mut Frame) {
    let (game, expedition) = (session.game.world(), session.game.expedition());
    let vault = expedition.and_then(Expedition::current_vault);
    let words = &session.words;
    let prompt = expedition.map(|expedition| words.say_all(&expedition.prompt()));
    // Two lines hold all but a clue, so the map seldom moves. Wrapping at words may waste a part of each.
    let room = usize::from(frame.area().width * 3 / 4).max(1);
    let prompt_height = prompt.as_ref().map_or(0, |text| text.chars().count().div_ceil(room).clamp(2, 8) as u16);
    let [body, bag, message, prompt_area, keys] =
        Layout::vertical([Constraint::Fill(1)].into_iter().chain([1, 1, prompt_height, 1].map(Constraint::Length)))
            .areas(frame.area());
    let panel_width = match body.width {
        LEAST_WIDTH_FOR_PANEL.. => PANEL_WIDTH,
        width if vault.is_some() => width / 2,
        _ => 0,
    };
    let [map, panel] = Layout::horizontal([Constraint::Fill(1), Constraint::Length(panel_width)]).areas(body);

    draw_map(session, frame, map);
    let help = match expedition {
        Some(_) if vault.is_some() => session.say("vault-terminal-keys-inside"),
        Some(_) => session.say("vault-terminal-keys"),
        None => KEYS.to_owned(),
    };
    frame.render_widget(format!(" {}", output::said(&help)).dim(), keys);
    if let Some((vault, round)) = vault.zip(expedition.and_then(Expedition::round)) {
        frame.render_widget(PuzzlePanel { vault, round: &round, words }, panel);
    } else if session.shows_tiers {
        let created = &session.created;
        frame.render_widget(TierPanel { world: game.world(), position: game.position(), created }, panel);
    } else if let Some(expedition) = expedition {
        frame.render_widget(RunPanel { expedition, words, shows_gains: session.shows_gains }, panel);
    } else {
        frame.render_widget(BeliefsPanel { game }, panel);
    }
    match expedition {
        Some(expedition) => frame.render_widget(vaults::status(expedition, words), bag),
        None => frame.render_widget(Bag(game), bag),
    }
    frame.render_widget(format!(" {}", output::said(&session.message)).bold(), message);
    let prompt = Paragraph::new(output::said(&prompt.unwrap_or_default())).cyan().wrap(Wrap { trim: true });
    frame.render_widget(prompt, prompt_area.inner(Margin::new(1, 0)));
}

fn draw_map(session: &Session, frame: &mut Frame, area: Rect) {
    let game = session.game.world();
    let (biome, position) = (game.biome(), game.position());
    let mut title = names::theme(biome.theme().name());
    if biome.is_variant() {
        title = Message::new("vault-terminal-variant").with("theme", title);
    }
    let place = Message::new("vault-terminal-place").with("seed", game.seed().to_string());
    let place = vaults::caption(&session.words, &place.with("position", position.to_string()));
    let mut border = Block::bordered().title(vaults::caption(&session.words, &title).bold());
    border = border.title_bottom(Line::from(place).right_aligned());
    if !session.remark.is_empty() {
        border = border.title(Line::from(format!(" {} ", output::said(&session.remark))).right_aligned());
    }
    let inner = border.inner(area);
    let rooms = session.game.expedition().into_iter().flat_map(|all| all.vaults(Map::reach(game, inner)));
    frame.render_widget(Map { game, lit: rooms.map(|vault| vault.room()).collect() }, inner);
    if let Some(expedition) = session.game.expedition() {
        frame.render_widget(Marks(expedition), inner);
    }
    if session.shows_tiers {
        frame.render_widget(TierOverlay { world: game.world(), centre: position, zoom: 0 }, inner);
    }
    frame.render_widget(border, area);
}
