//! The path that was walked: steps as a solid line, and jumps as a dashed one.

use std::collections::BTreeSet;

use super::drawing::{Drawing, Point, Rgba, Shape};
use super::view::View;
use crate::{Position, Rect};

pub const ROUTE_COLOUR: Rgba = Rgba::rgb([253, 224, 71]);
const RIM_COLOUR: Rgba = Rgba::rgb([9, 11, 18]);

/// Draws a path through `stops`, with a ring at its start and a disc at its end.
pub fn draw_route(drawing: &mut Drawing, view: View, stops: &[Position]) {
    // Sets, so that ground walked many times is drawn once.
    let (mut eastward, mut southward, mut jumps) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for &[from, to] in stops.array_windows() {
        let span = Rect::new(from, to);
        match (span.width(), span.height()) {
            _ if from == to || span.intersection(view.area()).is_none() => false,
            (2, 1) => eastward.insert((span.min().y, span.min().x)),
            (1, 2) => southward.insert((span.min().x, span.min().y)),
            _ => jumps.insert([from.min(to), from.max(to)]),
        };
    }
    let across = joined(eastward).map(|(y, first, last)| [Position::new(first, y), Position::new(last, y)]);
    let down = joined(southward).map(|(x, first, last)| [Position::new(x, first), Position::new(x, last)]);

    let width = (view.scale() as f32 / 4.0).clamp(1.0, 6.0);
    let lines = jumps.into_iter().filter_map(|line| clipped(view, line)).collect();
    drawing.shapes.push(Shape::Lines {
        lines,
        width: width * 0.6,
        dash: Some(2.0 + width * 2.0),
        colour: ROUTE_COLOUR,
    });
    let lines = across.chain(down).filter_map(|line| clipped(view, line)).collect();
    drawing.shapes.push(Shape::Lines { lines, width, dash: None, colour: ROUTE_COLOUR });

    let ring = [(2.0, ROUTE_COLOUR), (1.1, RIM_COLOUR)];
    let disc = [(2.6, RIM_COLOUR), (2.0, ROUTE_COLOUR)];
    for (stop, discs) in [(stops.first(), ring), (stops.last(), disc)] {
        if let Some([x, y]) = stop.filter(|&&stop| view.area().contains(stop)).map(|&stop| view.centre_of(stop)) {
            let disc = |(size, colour)| Shape::Disc { centre: (x as f32, y as f32), radius: width * size, colour };
            drawing.shapes.extend(discs.map(disc));
        }
    }
}

/// Joins steps, each given as its lane and where it starts, into lines: a lane, a start and an end.
fn joined(steps: BTreeSet<(i64, i64)>) -> impl Iterator<Item = (i64, i64, i64)> {
    let mut steps = steps.into_iter().peekable();
    std::iter::from_fn(move || {
        let (lane, first) = steps.next()?;
        let mut last = first + 1;
        while steps.next_if_eq(&(lane, last)).is_some() {
            last += 1;
        }
        Some((lane, first, last))
    })
}

/// The part of a line that is in view, by the Liang–Barsky method.
fn clipped(view: View, ends: [Position; 2]) -> Option<[Point; 2]> {
    let mut ends = ends.map(|end| view.centre_of(end));
    // Measuring from the nearer end keeps a jump of 10¹⁸ tiles exact where it can be seen.
    ends.sort_by(|a, b| a[0].hypot(a[1]).total_cmp(&b[0].hypot(b[1])));
    let ([from, to], size) = (ends, <[u32; 2]>::from(view.size()).map(f64::from));
    let (mut enter, mut leave) = (0.0f64, 1.0f64);
    for axis in 0..2 {
        // For a line along the other axis these are infinite, with signs that keep all of it or none.
        let [a, b] = [0.0, size[axis]].map(|edge| (edge - from[axis]) / (to[axis] - from[axis]));
        enter = enter.max(a.min(b));
        leave = leave.min(a.max(b));
    }
    let point =
        |part: f64| [0, 1].map(|axis| (from[axis] + part * (to[axis] - from[axis])).clamp(0.0, size[axis]) as f32);
    (enter < leave).then(|| [point(enter).into(), point(leave).into()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_end_at_the_edge_of_the_view() {
        let view = View::new(Rect::with_size(Position::ORIGIN, 10, 10).unwrap(), Some(10)).unwrap();
        let clip = |a: (i64, i64), b: (i64, i64)| clipped(view, [a.into(), b.into()]);
        assert_eq!(clip((i64::MAX, 1), (2, 1)), Some([(25.0, 15.0), (100.0, 15.0)]));
        assert_eq!(clip((i64::MIN, i64::MIN), (3, 3)), Some([(35.0, 35.0), (0.0, 0.0)]));
        assert_eq!(clip((-5, -1), (20, -1)), None);
        assert_eq!(clip((-9, 2), (2, -9)), None);
    }
}
