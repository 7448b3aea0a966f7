//! The screen around the board.

use combinatory_api::play::{Advice, Round, Status};
use combinatory_api::words::{self, Message};
use combinatory_core::{Direction, Op, OpBag};
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Wrap};

use super::board::BoardView;
use super::keys::Table;
use crate::terminal::clue::Marks;
use crate::terminal::output;

/// The least that shows the value, the bag, a message, and the player's neighbours.
const SMALLEST: (u16, u16) = (20, 6);
/// The lines of text on a screen with room for them all.
const TEXT_LINES: u16 = 6;

/// The lines that are kept for a message where there is room, so that a clue covers nothing.
const MESSAGE_LINES: u16 = 3;
/// The lines on the keys, longest first.
const KEYS: [&str; 4] = ["terminal-keys-long", "terminal-keys", "terminal-keys-short", "terminal-keys-shortest"];

pub fn draw(table: &Table, frame: &mut Frame) {
    let area = frame.area();
    let round = table.session.round();
    if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
        let says = Message::new("terminal-too-small").with("width", u32::from(SMALLEST.0));
        let text = table.say(&says.with("height", u32::from(SMALLEST.1)));
        return frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), area);
    }
    let game = round.game();
    let board = BoardView { game, marks: Marks::of_advice(round) };

    // The board keeps its rows first. What is left goes to the title, the keys, the sums and blank lines, in that order.
    let spare = area.height.saturating_sub(3 + game.level().board().rows() as u16);
    let line = |rank: u16| Constraint::Length((spare >= rank).into());
    let padded_height = board.full_height() + TEXT_LINES + 2;
    let padding = Constraint::Length((area.height >= padded_height).into());
    let board_rows = Constraint::Length(board.full_height().min(area.height - 3 - spare.min(3)));
    let message_rows = Constraint::Length(MESSAGE_LINES.min(1 + area.height.saturating_sub(padded_height)));
    let rows = [line(1), line(0), padding, board_rows, padding, line(0), line(3), message_rows, line(2)];
    let [title_row, goal_row, _, board_area, _, bag_row, sums_row, message_row, keys_row] =
        Layout::vertical(rows).flex(Flex::Center).areas(area);

    frame.render_widget(board, board_area);
    let lines = [
        (title(table), title_row),
        (goal(table, area.width), goal_row),
        (bag(game.bag(), round.op()), bag_row),
        (sums(round, area.width), sums_row),
        (keys(table, area.width), keys_row),
    ];
    for (line, row) in lines {
        centre(frame, line, row);
    }
    let message = message(table, area.width);
    // Wrapping at words may waste a part of each line.
    let room =
        usize::from(area.width) + usize::from(area.width / 2) * usize::from(message_row.height.saturating_sub(1));
    let mut message_area = message_row;
    if message.width() > room && round.advice().is_some() {
        // A clue takes the rest of the screen if it must.
        message_area.height = area.bottom() - message_row.y;
        frame.render_widget(Clear, message_area);
    }
    frame.render_widget(Paragraph::new(message).centered().wrap(Wrap { trim: true }), message_area);
}

/// A line that is too long loses its end rather than both ends.
fn centre(frame: &mut Frame, line: Line, row: Rect) {
    frame.render_widget(if line.width() <= row.width.into() { line.centered() } else { line }, row);
}

fn keys(table: &Table, width: u16) -> Line<'static> {
    let mut line = Line::default();
    for id in KEYS {
        line = Line::from(table.say(&Message::new(id))).dim();
        if line.width() <= width.into() {
            break;
        }
    }
    line
}

fn title(table: &Table) -> Line<'static> {
    let round = table.session.round();
    let level = round.game().level();
    let count = table.session.pack().levels().len();
    let mut parts = Vec::new();
    if count > 1 {
        let number = table.session.index() + 1;
        parts.push(table.say(&Message::new("terminal-level").with("number", number).with("count", count)));
    }
    parts.extend(level.name().or(level.id().filter(|_| count == 1)).map(output::plain));
    if let Some(difficulty) = level.difficulty() {
        parts.push(table.say(&Message::new("terminal-band").with("band", difficulty.band.to_string())));
    }
    if !round.stars().is_empty() {
        parts.push(stars(round.best(), round.stars().len()));
    }
    if round.hints() > 0 {
        parts.push(table.say(&Message::new("terminal-hints").with("count", round.hints())));
    }
    Line::from(parts.join(" · "))
}

fn stars(earned: usize, of: usize) -> String {
    "★".repeat(earned) + &"☆".repeat(of.saturating_sub(earned))
}

fn goal(table: &Table, width: u16) -> Line<'static> {
    let round = table.session.round();
    let label = |id| Span::from(table.say(&Message::new(id)) + " ");
    let value = round.game().value().to_string().yellow().bold();
    let scores: Vec<_> =
        round.stars().iter().filter_map(|star| star.min_value).map(|score| score.to_string()).collect();
    let (id, goal) = match round.game().level().target() {
        Some(target) => ("terminal-target", target.to_string()),
        None if scores.is_empty() => return Line::from(vec![label("terminal-value"), value]),
        None => ("terminal-stars-at", scores.join(", ")),
    };
    let goal = goal.green().bold();
    let long = Line::from(vec![label("terminal-value"), value.clone(), "   ".into(), label(id), goal.clone()]);
    if long.width() <= width.into() { long } else { Line::from(vec![value, " → ".into(), goal]) }
}

/// Each kind of operation as often as it is left, with the chosen one in brackets.
pub fn bag(bag: OpBag, chosen: Option<Op>) -> Line<'static> {
    let group = |op| {
        let text = match bag.count(op) {
            count @ ..=3 if !op.is_bitwise() || count == 1 => op.symbol().repeat(count),
            count => format!("{op}×{count}"),
        };
        if Some(op) == chosen { format!("[{text}]").reversed() } else { Span::from(format!(" {text} ")) }
    };
    bag.kinds().map(group).collect()
}

/// As many of the latest steps as fit.
fn sums(round: &Round, width: u16) -> Line<'static> {
    let mut text = String::new();
    for step in round.game().steps().iter().rev() {
        let tile = step.tile.to_decimal().unwrap_or_default();
        let sum = format!("{} {} {tile} = {}", step.before, step.played.op, step.after);
        let longer = if text.is_empty() { sum } else { format!("{sum},  {text}") };
        if longer.len() > width.into() {
            break;
        }
        text = longer;
    }
    Line::from(text)
}

fn message(table: &Table, width: u16) -> Line<'static> {
    let round = table.session.round();
    let say = |id| table.say(&Message::new(id));
    if table.is_thinking() {
        return Line::from(say("terminal-thinking")).cyan();
    } else if let Some(refusal) = round.refusal() {
        return Line::from(table.say(&refusal.says)).red();
    } else if let Some(hint) = round.advice() {
        return Line::from(advice(table, &hint, width)).cyan();
    }
    let onward = say(if table.has_next() { "terminal-next" } else { "terminal-quit" });
    let with_stars = |id| table.say(&Message::new(id).with("stars", stars(round.earned(), round.stars().len())));
    let game = round.game();
    match round.status() {
        Status::Won => Line::from(format!("{}  {onward}", with_stars("terminal-won"))).green().bold(),
        Status::Ended => Line::from(format!("{}  {onward}", with_stars("terminal-ended"))).green(),
        Status::Stuck => Line::from(say("terminal-stuck")).red(),
        _ if round.may_end() => Line::from(with_stars("terminal-may-end")),
        _ if game.steps().is_empty() => Line::from(output::said(&table.catalogue.say_all(&words::task(game.level())))),
        _ if game.level().target() == Some(game.value()) => {
            Line::from(table.say(&Message::new("on-target-early").with("left", game.bag().len())))
        }
        _ => Line::default(),
    }
}

/// A clue, or a hint, which has a short form for a narrow window.
fn advice(table: &Table, advice: &Advice, width: u16) -> String {
    let text = output::said(&table.catalogue.say_all(&advice.says));
    if advice.more {
        return if advice.undo == 0 { table.say(&Message::new("terminal-more").with("clue", text)) } else { text };
    }
    let next = match advice.next {
        Some(_) if Span::from(&text).width() <= width.into() => return text,
        Some(next) => format!("{} {}", next.op, arrow(next.direction)),
        // The catalogue's own hint does not name the key.
        None => table.say(&Message::new("terminal-stop")),
    };
    match advice.undo {
        0 => next,
        count => table.say(&Message::new("terminal-undo-then").with("count", count).with("move", next)),
    }
}

fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Right => '→',
        Direction::Left => '←',
        Direction::Down => '↓',
        Direction::Up => '↑',
    }
}
