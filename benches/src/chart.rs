//! The chart of time against the number of operations, as SVG.

use std::fmt::{self, Write};

const WIDTH: f64 = 760.0;
const HEIGHT: f64 = 420.0;
const LEFT: f64 = 70.0;
const RIGHT: f64 = WIDTH - 110.0;
const TOP: f64 = 50.0;
const BOTTOM: f64 = HEIGHT - 56.0;
/// Each is ten times the one before.
const TIMES: [&str; 7] = ["0.1 ms", "1 ms", "10 ms", "0.1 s", "1 s", "10 s", "100 s"];
const LEAST_SECONDS: f64 = 1e-4;
const COLOURS: [&str; 2] = ["#f2a65a", "#6cb6ff"];

/// A name, and the seconds for each number of operations, in rising order.
pub type Series<'a> = (&'a str, &'a [(usize, f64)]);

/// Two lines on a logarithmic scale of time, each named at its end.
pub fn time_by_operations(title: &str, lines: [Series; 2]) -> Result<String, fmt::Error> {
    let all = || lines.iter().flat_map(|(_, points)| points.iter().map(|&(ops, _)| ops));
    let (fewest, most) = all().min().zip(all().max()).ok_or(fmt::Error)?;
    let x = |ops: usize| LEFT + (RIGHT - LEFT) * (ops - fewest) as f64 / (most - fewest) as f64;
    let y = |decades: f64| BOTTOM - (BOTTOM - TOP) * decades / (TIMES.len() - 1) as f64;

    let mut svg = String::new();
    write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" "#)?;
    writeln!(svg, r##"font-family="sans-serif" font-size="13" fill="#a9b1c6" text-anchor="middle">"##)?;
    writeln!(svg, r##"<rect width="100%" height="100%" rx="8" fill="#12111c"/>"##)?;
    writeln!(svg, r##"<text x="{LEFT}" y="28" text-anchor="start" fill="#f1f3f9">{title}</text>"##)?;
    for (decade, time) in TIMES.into_iter().enumerate() {
        let y = y(decade as f64);
        writeln!(svg, r##"<path d="M{LEFT} {y:.1}H{RIGHT}" stroke="#2a293b"/>"##)?;
        writeln!(svg, r#"<text x="{}" y="{y:.1}" dy="4" text-anchor="end">{time}</text>"#, LEFT - 10.0)?;
    }
    for ops in fewest..=most {
        writeln!(svg, r#"<text x="{:.1}" y="{}">{ops}</text>"#, x(ops), BOTTOM + 22.0)?;
    }
    writeln!(svg, r#"<text x="{}" y="{}">operations</text>"#, (LEFT + RIGHT) / 2.0, BOTTOM + 44.0)?;

    for ((name, points), colour) in lines.into_iter().zip(COLOURS) {
        let places: Vec<_> = points.iter().map(|&(ops, time)| (x(ops), y((time / LEAST_SECONDS).log10()))).collect();
        let path: Vec<_> = places.iter().map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
        writeln!(svg, r#"<polyline points="{}" fill="none" stroke="{colour}" stroke-width="2"/>"#, path.join(" "))?;
        for (x, y) in &places {
            writeln!(svg, r#"<circle cx="{x:.1}" cy="{y:.1}" r="3.5" fill="{colour}"/>"#)?;
        }
        if let Some((x, y)) = places.last() {
            writeln!(
                svg,
                r#"<text x="{x:.1}" y="{y:.1}" dx="10" dy="4" text-anchor="start" fill="{colour}">{name}</text>"#
            )?;
        }
    }
    writeln!(svg, "</svg>")?;
    Ok(svg)
}
