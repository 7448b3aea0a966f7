//! One level, as a puzzle to fill in or as its answer. Each returns the size of its smallest number.

use combinatory_core::{Finish, Game, Level, StartTile, Step};

use crate::board;
use crate::canvas::{Area, BLACK, Canvas, DARK, LIGHT, Style};
use crate::text::{self, number, sign};

/// The most moves that get a line each for the working.
const MOST_LINES: usize = 9;

/// What the level asks, beyond what the top of the page says.
fn rules(level: &Level) -> String {
    let rules = level.rules();
    let divides = level.ops().contains(&combinatory_core::Op::Divide);
    let has_decimals = level.board().iter().any(|(_, tile)| !tile.is_integer());
    let finish = if rules.finish == Finish::AllOps { "Use every sign." } else { "You need not use every sign." };
    let mut text = finish.to_owned();
    if rules.whole && (divides || has_decimals) {
        text += " No fractions.";
    }
    match (rules.floor.map(number), rules.ceiling.map(number)) {
        (Some(floor), Some(ceiling)) => text += &format!(" Stay from {floor} to {ceiling}."),
        (Some(floor), None) => text += &format!(" Never go below {floor}."),
        (None, Some(ceiling)) => text += &format!(" Never go above {ceiling}."),
        (None, None) => {}
    }
    if rules.start_tile == StartTile::Reusable {
        text += " You may step on the black tile once.";
    }
    text
}

/// `scale` is 1 for six to a page.
pub(crate) fn puzzle(canvas: &mut Canvas, level: &Level, heading: &str, area: Area, scale: f32) -> f32 {
    canvas.rounded(area, 7.0, (0.6, LIGHT), None);
    let mut area = area.inset(9.0 * scale);
    let mut top = area.take_top(22.0 * scale);
    let goal = level.target().map_or("Go as high as you can".to_owned(), |target| format!("Make {}", number(target)));
    let goal_area = top.take_right((text::width(&goal) * 15.0 * scale).min(top.width * 0.6));
    let goal_size = canvas.centred_text(&goal, goal_area, Style::bold(15.0 * scale));
    top.take_right(6.0);
    canvas.text(heading, top, Style::plain(9.5 * scale).grey(DARK));

    for line in text::wrap(&rules(level), area.width / (8.0 * scale)).iter().rev() {
        canvas.text(line, area.take_bottom(10.0 * scale), Style::plain(8.0 * scale).grey(DARK));
    }
    let sign_size = bag(canvas, level, area.take_bottom(30.0 * scale), scale);
    if level.ops().len() <= MOST_LINES {
        working(canvas, level.ops().len(), area.take_right(area.width * 0.34), scale);
        area.take_right(8.0 * scale);
    }
    board::draw(canvas, level, &[], area.inset(2.0), 36.0 * scale).min(goal_size).min(sign_size)
}

/// The signs in a row, each in a ring to cross off.
fn bag(canvas: &mut Canvas, level: &Level, area: Area, scale: f32) -> f32 {
    let count = level.ops().len();
    let side = (23.0 * scale).min(area.width / count as f32);
    let row = Area { width: side * count as f32, ..area.centred(area.width, side) };
    for (place, op) in level.bag().iter().enumerate() {
        let ring = row.part((count, 1), place, 0).inset(side * 0.08);
        canvas.rounded(ring, ring.width / 2.0, (0.8, BLACK), None);
        // Helvetica sets its signs lower than the middle of its digits.
        let lifted = Area { y: ring.y - if op.is_bitwise() { 0.0 } else { side * 0.06 }, ..ring.inset(side * 0.08) };
        canvas.centred_text(sign(op), Area { height: ring.height, ..lifted }, Style::bold(side * 0.62));
    }
    side * 0.62
}

/// A line to write each move on.
fn working(canvas: &mut Canvas, moves: usize, area: Area, scale: f32) {
    let lines = area.centred(area.width, area.height.min(24.0 * scale * moves as f32));
    for row in 0..moves {
        let Area { x, y, width, height } = lines.part((1, moves), 0, row);
        canvas.line(&[(x, y + height - 2.0), (x + width, y + height - 2.0)], 0.5, LIGHT);
    }
}

fn sum(step: &Step) -> String {
    let tile = number(step.tile);
    let tile = if tile.starts_with('−') { format!("({tile})") } else { tile };
    format!("{} {} {tile} = {}", number(step.before), sign(step.played.op), number(step.after))
}

pub(crate) fn answer(canvas: &mut Canvas, end: &Game, number: usize, area: Area, scale: f32) -> f32 {
    canvas.rounded(area, 5.0, (0.6, LIGHT), None);
    let mut area = area.inset(6.0 * scale);
    canvas.text(&number.to_string(), area.take_top(12.0 * scale), Style::bold(10.0 * scale));
    let sums: Vec<_> = end.steps().iter().map(sum).collect();
    let widest = sums.iter().map(|sum| text::width(sum)).fold(1.0, f32::max);
    let size = (8.5 * scale).min(area.width * 0.5 / widest).min(area.height / (1.3 * sums.len() as f32));
    let column = area.take_right(size * widest + 1.0);
    let column = column.centred(column.width, 1.3 * size * sums.len() as f32);
    for (row, sum) in sums.iter().enumerate() {
        canvas.text(sum, column.part((1, sums.len()), 0, row), Style::plain(size));
    }
    area.take_right(6.0 * scale);
    board::draw(canvas, end.level(), end.steps(), area, 22.0 * scale).min(size)
}
