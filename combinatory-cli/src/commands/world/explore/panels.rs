//! What the engine believes about the player, and what the player carries.

use std::cmp::Reverse;

use ratatui::buffer::Buffer;
use ratatui::layout::{self, Constraint, Layout};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, Padding, Paragraph, Widget, Wrap};
use tile_world::game::Game;
use tile_world::taste::{Belief, Feeling};

use super::map::rgb;

/// The characters in a full bar.
const BAR: usize = 7;

pub struct BeliefsPanel<'a> {
    pub game: &'a Game,
}

impl BeliefsPanel<'_> {
    /// `most` is the odds of a full bar. A fixed world has none, and shows how sure each belief is instead.
    fn row(&self, belief: &Belief, most: Option<f64>) -> Line<'static> {
        let colour =
            self.game.themes().find(&belief.name).map(|theme| rgb(theme.style().palette.floor)).unwrap_or_default();
        let feeling = if belief.is_known { belief.feeling.to_string().into() } else { "too soon".dim() };
        let feeling = if belief.feeling == Feeling::Neutral { feeling.dim() } else { feeling };
        let name = format!("{:<10.10} ", belief.name);
        let Some(most) = most else {
            let sure = if belief.is_known { format!(", {}% sure", belief.percent_sure()) } else { String::new() };
            return Line::from(vec![name.fg(colour), feeling, sure.dim()]);
        };
        let bar = format!("{:<BAR$}", "▇".repeat((belief.odds / most * BAR as f64).ceil() as usize));
        Line::from(vec![name.into(), bar.fg(colour), format!("{:>3.0}% ", belief.odds * 100.0).into(), feeling])
    }
}

impl Widget for BeliefsPanel<'_> {
    fn render(self, area: layout::Rect, buffer: &mut Buffer) {
        let beliefs = self.game.beliefs();
        let title = match (beliefs.learning, self.game.is_adaptive()) {
            (false, _) => " Beliefs: learning off ",
            (true, false) => " Beliefs: unused, fixed world ",
            (true, true) => " Beliefs ",
        };
        let block = Block::bordered().title(title).title_bottom(format!(" encounters: {} ", self.game.encounters()));
        let block = block.padding(Padding::left(1));

        // Bars are measured against the cap for six themes, unless fewer themes pass it.
        let most = beliefs.themes.iter().fold(0.4, |most: f64, theme| most.max(theme.odds));
        let table: Vec<_> =
            beliefs.themes.iter().map(|theme| self.row(theme, (!beliefs.fixed).then_some(most))).collect();

        let heights = [Constraint::Length(table.len() as u16 + 1), Constraint::Fill(1)];
        let [top, bottom] = Layout::vertical(heights).areas(block.inner(area));
        Paragraph::new(table).render(top, buffer);
        let sentences: Vec<_> = beliefs.explain().into_iter().map(Line::from).collect();
        Paragraph::new(sentences).wrap(Wrap { trim: true }).render(bottom, buffer);
        block.render(area, buffer);
    }
}

/// One line: the effects in force, and then the bag, the most plentiful first.
pub struct Bag<'a>(pub &'a Game);

impl Widget for Bag<'_> {
    fn render(self, area: layout::Rect, buffer: &mut Buffer) {
        let effects = self.0.effects().map(|(effect, left)| format!(" [{effect:?} {left}]").to_lowercase().yellow());
        let mut bag: Vec<_> = self.0.bag().collect();
        bag.sort_by_key(|&(_, count)| Reverse(count));
        let bag: Vec<_> = bag.into_iter().map(|(name, count)| format!("{count} {name}")).collect();
        let bag = if bag.is_empty() { " Your bag is empty.".dim() } else { format!(" {}", bag.join(", ")).into() };
        let line: Line = effects.chain([bag]).collect();
        (&line).render(area, buffer);
        if line.width() > usize::from(area.width) {
            Line::from(" …").right_aligned().render(area, buffer);
        }
    }
}
