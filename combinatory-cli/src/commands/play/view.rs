//! The screen around the board.

use combinatory_api::play::{Advice, Round, Session, Status};
use combinatory_api::words;
use combinatory_core::{Direction, Op, OpBag};
use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Wrap};

use super::board::BoardView;
use super::keys::Table;
use crate::terminal::output;

/// The least that shows the value, the bag, a message, and the player's neighbours.
const SMALLEST: (u16, u16) = (20, 6);
/// The lines of text on a screen with room for them all.
const TEXT_LINES: u16 = 6;

const KEYS: [&str; 3] = [
    "arrows move · + - * / or Tab choose · u undo · h hint · c clue · r restart · n next · q quit",
    "arrows move · Tab op · u undo · h hint · c clue · r restart · n next · q quit",
    "Tab op u undo h hint q quit",
];

pub fn draw(table: &Table, frame: &mut Frame) {
    let (area, round) = (frame.area(), table.session.round());
    if area.width < SMALLEST.0 || area.height < SMALLEST.1 {
        let text = format!("Needs {}×{}. q quits.", SMALLEST.0, SMALLEST.1);
        return frame.render_widget(Paragraph::new(text).wrap(Wrap { trim: true }), area);
    }
    let game = round.game();
    let board = BoardView { game, hinted: round.advice().and_then(|advice| advice.cell) };

    // The board keeps its rows first. What is left goes to the title, the keys, the sums and blank lines, in that order.
    let spare = area.height.saturating_sub(3 + game.level().board().rows() as u16);
    let line = |rank: u16| Constraint::Length((spare >= rank).into());
    let padding = Constraint::Length((area.height >= board.full_height() + TEXT_LINES + 2).into());
    let board_height = board.full_height().min(area.height - 3 - spare.min(3));
    let rows =
        [line(1), line(0), padding, Constraint::Length(board_height), padding, line(0), line(3), line(0), line(2)];
    let [title_row, goal_row, _, board_area, _, bag_row, sums_row, message_row, keys_row] =
        Layout::vertical(rows).flex(Flex::Center).areas(area);

    frame.render_widget(board, board_area);
    let keys = KEYS.into_iter().find(|keys| Line::from(*keys).width() <= area.width.into()).unwrap_or("h hint q quit");
    let lines = [
        (title(&table.session), title_row),
        (goal(round, area.width), goal_row),
        (bag(game.bag(), round.op()), bag_row),
        (sums(round, area.width), sums_row),
        (Line::from(keys).dim(), keys_row),
    ];
    for (line, row) in lines {
        centre(frame, line, row);
    }
    let message = message(table, area.width);
    if message.width() > area.width.into() && round.advice().is_some_and(|advice| advice.more) {
        // A clue may be several sentences, and takes the rest of the screen if it must.
        let rest = Rect { height: area.bottom() - message_row.y, ..message_row };
        frame.render_widget(Clear, rest);
        frame.render_widget(Paragraph::new(message).centered().wrap(Wrap { trim: true }), rest);
    } else {
        centre(frame, message, message_row);
    }
}

/// A line that is too long loses its end rather than both ends.
fn centre(frame: &mut Frame, line: Line, row: Rect) {
    frame.render_widget(if line.width() <= row.width.into() { line.centered() } else { line }, row);
}

fn title(session: &Session) -> Line<'static> {
    let (round, count) = (session.round(), session.pack().levels().len());
    let level = round.game().level();
    let place = (count > 1).then(|| format!("Level {} of {count}", session.index() + 1));
    let name = level.name().or(level.id().filter(|_| place.is_none())).map(output::plain);
    let band = level.difficulty().map(|difficulty| difficulty.band.to_string());
    let stars = stars(round.best(), round.stars().len());
    let stars = (!stars.is_empty()).then_some(stars);
    let hints = (round.hints() > 0).then(|| format!("hints: {}", round.hints()));
    Line::from([place, name, band, stars, hints].into_iter().flatten().collect::<Vec<_>>().join(" · "))
}

fn stars(earned: usize, of: usize) -> String {
    "★".repeat(earned) + &"☆".repeat(of.saturating_sub(earned))
}

fn goal(round: &Round, width: u16) -> Line<'static> {
    let value = round.game().value().to_string().yellow().bold();
    let scores: Vec<_> =
        round.stars().iter().filter_map(|star| star.min_value).map(|score| score.to_string()).collect();
    let (label, goal) = match round.game().level().target() {
        Some(target) => ("   Target ", target.to_string()),
        None if scores.is_empty() => return Line::from(vec!["Value ".into(), value]),
        None => ("   Stars at ", scores.join(", ")),
    };
    let long = Line::from(vec!["Value ".into(), value.clone(), label.into(), goal.clone().green().bold()]);
    if long.width() <= width.into() { long } else { Line::from(vec![value, " → ".into(), goal.green().bold()]) }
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
    if table.is_thinking() {
        return Line::from("Looking for a hint…").cyan();
    } else if let Some(refusal) = round.refusal() {
        return Line::from(output::plain(&table.catalogue.say(&refusal.says))).red();
    } else if let Some(hint) = round.advice() {
        let said = output::plain(&table.catalogue.say_all(&hint.says));
        let text = if hint.more { said + if hint.undo == 0 { " (c: more)" } else { "" } } else { advice(&hint, width) };
        return Line::from(text).cyan();
    }
    let onward = if table.has_next() { "Enter: next level" } else { "q: quit" };
    let earned = stars(round.earned(), round.stars().len());
    match round.status() {
        Status::Won => Line::from(format!("Won! {earned}  {onward}")).green().bold(),
        Status::Ended => Line::from(format!("Finished. {earned}  {onward}")).green(),
        Status::Stuck => Line::from("No moves left. u: undo  r: restart").red(),
        _ if round.may_end() => Line::from(format!("e: end here {earned}")),
        _ if round.game().steps().is_empty() => {
            Line::from(output::plain(&table.catalogue.say_all(&words::task(round.game().level()))))
        }
        _ => Line::default(),
    }
}

fn advice(hint: &Advice, width: u16) -> String {
    let (long, short) = hint.next.map_or(("stop, with e".to_owned(), "e: stop".to_owned()), |next| {
        let arrow = match next.direction {
            Direction::Right => '→',
            Direction::Left => '←',
            Direction::Down => '↓',
            Direction::Up => '↑',
        };
        (format!("{} with {}", words::way(next.direction), next.op), format!("{} {arrow}", next.op))
    });
    let (long, short) = match hint.undo {
        0 => (format!("Hint: {long}"), short),
        moves => (format!("Hint: undo {moves}, then {long}"), format!("Undo {moves}, then {short}")),
    };
    if long.len() <= width.into() { long } else { short }
}
