//! What the game of vaults adds to the screen. Each mark has its own character, so it can be played without colour.

use combinatory_api::words::{Catalogue, Message};
use combinatory_core::{Cell, Direction, Op};
use combinatory_search::play::Round;
use combinatory_vaults::{Expedition, Gain, Vault};
use ratatui::buffer::Buffer;
use ratatui::layout;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, Padding, Paragraph, Widget, Wrap};
use tile_world::terrain::Visibility;
use tile_world::{Position, Rect};

use crate::commands::play;
use crate::commands::world::tier_view::Viewport;
use crate::terminal::{clue, drawing, output};

const TILE: Style = Style::new().fg(Color::White).bg(Color::Blue).bold();
const START: Style = Style::new().fg(Color::Black).bg(Color::Yellow).bold();
const USED: Style = Style::new().fg(Color::Yellow).bg(Color::Black);
const LABEL: Style = Style::new().fg(Color::Yellow).bg(Color::Black).bold();
/// Clockwise from north, as `Compass::ALL` is.
const NEEDLES: [char; 8] = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'];
/// Hazards are marked this far from the digger, which is past the best lamp.
const MARKED_RADIUS: u64 = 24;

/// Over the map: the boards of shut vaults, and a `!` on ground that hurts.
pub struct Marks<'a>(pub &'a Expedition);

impl Widget for Marks<'_> {
    fn render(self, area: layout::Rect, buffer: &mut Buffer) {
        let world = self.0.world();
        let centre = world.position();
        let near = Rect::around(centre, MARKED_RADIUS);
        let mut marks = Vec::new();
        for vault in self.0.vaults(Rect::around(centre, area.width.max(area.height).into())) {
            if self.0.current_vault() == Some(vault) {
                marks.extend(vault_marks(vault, self.0.round().as_ref()));
            } else if !vault.is_open() {
                marks.extend(vault_marks(vault, None));
            }
        }
        Viewport { area, centre }.paint(buffer, |at, cells| {
            if let Some((_, glyphs, style)) = marks.iter().find(|(marked, ..)| *marked == at) {
                for (cell, &glyph) in cells.iter_mut().zip(glyphs) {
                    cell.set_char(glyph).set_style(*style);
                }
            } else if let Some(tile) = near.contains(at).then(|| world.tile(at))
                && tile.visibility() != Visibility::Unexplored
                && self.0.hazard(tile).is_some()
            {
                cells[1].set_char('!').set_style(Style::new().fg(Color::White).bg(Color::Red).bold());
            }
        });
    }
}

/// A vault's tiles, its target in the north wall, and its bag in the south.
fn vault_marks(vault: &Vault, round: Option<&Round>) -> Vec<(Position, [char; 2], Style)> {
    let (level, room) = (vault.level(), vault.room());
    let marks = round.map(clue::Marks::of_advice).unwrap_or_default();
    let tiles = level.board().iter().filter(|(_, tile)| !tile.is_zero()).map(|(cell, tile)| {
        let digit = tile.to_string().chars().next().unwrap_or('?');
        let unplayed = ([digit, ' '], if cell == level.start() { START } else { TILE });
        let (glyphs, style) = round.and_then(|round| on_route(round, cell)).unwrap_or(unplayed);
        match marks.at(cell) {
            Some(mark) => (vault.position_of(cell), [glyphs[0], mark.brackets()[1]], mark.style()),
            None => (vault.position_of(cell), glyphs, style),
        }
    });
    let target = format!("={}", level.target().unwrap_or_default());
    let bag: String = level.bag().iter().map(Op::symbol).collect();
    let labels = [(room.min(), target), (Position::new(room.min().x, room.max().y), bag)];
    tiles.chain(labels.into_iter().flat_map(|(corner, text)| label(corner, &text))).collect()
}

fn on_route(round: &Round, cell: Cell) -> Option<([char; 2], Style)> {
    let game = round.game();
    let cells = [game.level().start()].into_iter().chain(game.steps().iter().map(|step| step.cell));
    let left_by = cells.zip(game.steps()).find(|(from, _)| *from == cell).map(|(_, step)| step.played.direction);
    match left_by {
        _ if cell == game.cell() => Some((['@', ' '], START)),
        Some(Direction::Up) => Some((['↑', ' '], USED)),
        Some(Direction::Right) => Some((['→', ' '], USED)),
        Some(Direction::Down) => Some((['↓', ' '], USED)),
        Some(Direction::Left) => Some((['←', ' '], USED)),
        None => None,
    }
}

fn label(corner: Position, text: &str) -> Vec<(Position, [char; 2], Style)> {
    let letters: Vec<char> = text.chars().collect();
    let pairs = letters.chunks(2).zip(0..);
    pairs.map(|(pair, x)| (corner + (x, 0), [pair[0], pair.get(1).copied().unwrap_or(' ')], LABEL)).collect()
}

/// The puzzle in hand, in place of the beliefs.
pub struct PuzzlePanel<'a> {
    pub vault: &'a Vault,
    pub round: &'a Round,
    pub words: &'a Catalogue,
}

impl Widget for PuzzlePanel<'_> {
    fn render(self, area: layout::Rect, buffer: &mut Buffer) {
        let game = self.round.game();
        let target = Message::new("vault-target").with("target", game.level().target().unwrap_or_default());
        let holding = Message::new("vault-terminal-holding").with("value", game.value());
        let mut spend = play::bag(game.bag(), self.round.op());
        spend.spans.insert(0, format!("{} ", say(self.words, &Message::new("vault-terminal-spend"))).into());
        let head = [
            Line::from(say(self.words, &target)).green().bold(),
            Line::from(say(self.words, &holding)).yellow().bold(),
            spend,
            Line::default(),
        ];
        let sums = drawing::arithmetic(game);
        let lines: Vec<_> = head.into_iter().chain(sums.lines().map(|line| Line::from(line.trim_start()))).collect();
        let title = caption(self.words, &Message::new("vault-terminal-panel"));
        let rating = caption(self.words, &Message::new("vault-terminal-rated").with("rating", self.vault.rating()));
        let block = Block::bordered().title(title).title_bottom(rating);
        Paragraph::new(lines).block(block.padding(Padding::left(1))).render(area, buffer);
    }
}

/// Between vaults: the last gain and the next, or the result, and then the beliefs.
pub struct RunPanel<'a> {
    pub expedition: &'a Expedition,
    pub words: &'a Catalogue,
    /// Lists each kind of gain instead.
    pub shows_gains: bool,
}

impl RunPanel<'_> {
    fn gain(&self, index: usize) -> Line<'static> {
        let opened = self.expedition.opened();
        let line = Line::from(say(self.words, &Gain::explain(index, opened)));
        if index < opened { line.yellow() } else { line }
    }

    fn lines(&self) -> Vec<Line<'static>> {
        if self.shows_gains {
            let is_first_of_kind = |&index: &usize| !Gain::RUN[..index].contains(&Gain::RUN[index]);
            return (0..Gain::RUN.len()).filter(is_first_of_kind).map(|index| self.gain(index)).collect();
        }
        let opened = self.expedition.opened();
        let mut lines = Vec::new();
        if let Some(result) = self.expedition.result() {
            lines.push(Line::from(say(self.words, &Message::new("vault-won"))).yellow().bold());
            lines.extend(result.says().iter().map(|line| Line::from(say(self.words, line))));
        } else {
            lines.extend((opened.saturating_sub(1)..=opened).map(|index| self.gain(index)));
        }
        lines.push(Line::default());
        for belief in [self.expedition.beliefs(), self.expedition.ground_beliefs()].concat() {
            lines.push(say(self.words, &belief).into());
        }
        lines
    }
}

impl Widget for RunPanel<'_> {
    fn render(self, area: layout::Rect, buffer: &mut Buffer) {
        let block =
            Block::bordered().title(caption(self.words, &Message::new("vault-gains"))).padding(Padding::left(1));
        Paragraph::new(self.lines()).wrap(Wrap { trim: true }).block(block).render(area, buffer);
    }
}

/// One line: hearts, ore, the way through the run, and the compass.
pub fn status(expedition: &Expedition, words: &Catalogue) -> Line<'static> {
    let (hearts, most) = expedition.hearts();
    let (way, tiles) = expedition.bearing();
    let hearts = format!(" {}{}", "♥".repeat(hearts.into()), "♡".repeat((most - hearts).into()));
    let ore = Message::new("vault-terminal-ore").with("ore", expedition.ore()).with("price", expedition.hint_price());
    let rest = format!("  ◆ {}  {}  ", say(words, &ore), say(words, &expedition.progress()));
    Line::from(vec![hearts.red(), rest.into(), format!("{} {tiles}", NEEDLES[way as usize]).yellow().bold()])
}

/// A message for a border.
pub fn caption(words: &Catalogue, message: &Message) -> String {
    format!(" {} ", say(words, message))
}

/// A maker's catalogue may hold control characters.
fn say(words: &Catalogue, message: &Message) -> String {
    output::said(&words.say(message))
}

#[cfg(test)]
mod tests {
    use combinatory_search::Options;
    use combinatory_search::play::Input;
    use combinatory_vaults::Action;

    use super::*;

    #[test]
    fn each_clue_is_drawn_on_the_tiles_of_the_vault() {
        let mut expedition = Expedition::new(7);
        while expedition.current_vault().is_none() {
            expedition.act(Action::Go(tile_world::Direction::East));
        }
        let vault = expedition.current_vault().unwrap();
        let mut round = expedition.round().unwrap();
        let mut drawn = 0;
        round.input(Input::Clue, &Options::new());
        while let Some(clue) = round.advice().unwrap().clue {
            let marks = vault_marks(vault, Some(&round));
            for (cells, sign) in [(&clue.mark, '<'), (&clue.cross, '░')] {
                let signed: Vec<_> =
                    marks.iter().filter(|(_, glyphs, _)| glyphs[1] == sign).map(|(at, ..)| *at).collect();
                assert_eq!(signed.len(), cells.len());
                assert!(cells.iter().all(|&cell| signed.contains(&vault.position_of(cell))));
                drawn += cells.len();
            }
            round.input(Input::Clue, &Options::new());
        }
        assert!(drawn > 0);
    }
}
