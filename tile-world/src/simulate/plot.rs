//! The odds over time, as an SVG line chart.

use std::fmt::{self, Display, Formatter};

use super::{Experiment, Outcome};
use crate::theme::{Colour, Theme};

const WIDTH: f64 = 900.0;
const LEFT: f64 = 64.0;
const RIGHT: f64 = 700.0;
const TOP: f64 = 64.0;
const PLOT_HEIGHT: f64 = 320.0;
/// The least distance between two labels.
const LINE: f64 = 17.0;

struct Plot<'a> {
    experiment: &'a Experiment,
    outcome: &'a Outcome,
}

impl Experiment {
    /// The odds over time in an outcome of this experiment, as an SVG line chart.
    pub fn plot(&self, outcome: &Outcome) -> String {
        Plot { experiment: self, outcome }.to_string()
    }
}

impl Display for Plot<'_> {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let Self { experiment, outcome } = self;
        let bottom = TOP + PLOT_HEIGHT.max(LINE * experiment.themes.len() as f64);
        let highest = outcome.history.iter().flat_map(|(_, odds)| odds).fold(0.0, |most: f64, &odds| most.max(odds));
        let last = experiment.encounters.max(1);
        let percent = (highest * 100.0).ceil() as u64 + 1;
        let ceiling = percent.next_multiple_of(tick(percent));
        let x = |encounters: u64| LEFT + (RIGHT - LEFT) * encounters as f64 / last as f64;
        let y = |odds: f64| bottom - (bottom - TOP) * odds * 100.0 / ceiling as f64;

        // Themes' names are checked, but a persona may name anything.
        let (title, height) = (experiment.title().replace('&', "&amp;").replace('<', "&lt;"), bottom + 56.0);
        write!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}""#
        )?;
        writeln!(f, r##" font-family="sans-serif" font-size="13" fill="#a9b1c6">"##)?;
        writeln!(f, r##"<title>{title}</title><rect width="100%" height="100%" rx="8" fill="#12111c"/>"##)?;
        let size = (1400.0 / title.chars().count() as f64).min(16.0);
        writeln!(f, r##"<text x="{LEFT}" y="36" font-size="{size:.0}" fill="#f1f3f9">{title}</text>"##)?;
        for percent in (0..=ceiling).step_by(tick(percent) as usize) {
            let y = y(percent as f64 / 100.0);
            writeln!(f, r##"<path d="M{LEFT} {y:.1}H{RIGHT}" stroke="#2a293b"/>"##)?;
            writeln!(f, r#"<text x="{}" y="{:.1}" text-anchor="end">{percent}%</text>"#, LEFT - 10.0, y + 4.0)?;
        }
        for encounters in (0..=last).step_by(tick(last) as usize) {
            writeln!(
                f,
                r#"<text x="{:.1}" y="{}" text-anchor="middle">{encounters}</text>"#,
                x(encounters),
                bottom + 20.0
            )?;
        }
        writeln!(
            f,
            r#"<text x="{}" y="{}" text-anchor="middle">encounters</text>"#,
            (LEFT + RIGHT) / 2.0,
            bottom + 42.0
        )?;
        if let Some(x) = experiment.halfway().map(x) {
            writeln!(f, r##"<path d="M{x:.1} {TOP}V{bottom}" stroke="#6b7089" stroke-dasharray="4"/>"##)?;
            writeln!(f, r#"<text x="{:.1}" y="{}">changes its mind</text>"#, x + 8.0, TOP + 16.0)?;
        }

        let labels = spread(outcome.final_odds().iter().map(|&odds| y(odds)).collect(), bottom);
        for ((index, theme), label_y) in experiment.themes.iter().enumerate().zip(labels) {
            let colour = ink(theme);
            write!(
                f,
                r#"<polyline fill="none" stroke="{colour}" stroke-width="2.5" stroke-linejoin="round" points=""#
            )?;
            outcome.history.iter().try_for_each(|(at, odds)| write!(f, "{:.1},{:.1} ", x(*at), y(odds[index])))?;
            let name = theme.name();
            let percent = outcome.final_odds()[index] * 100.0;
            write!(f, r#""/><text x="{}" y="{:.1}" fill="{colour}">"#, RIGHT + 10.0, label_y + 4.0)?;
            writeln!(f, "{name} {percent:.1}%</text>")?;
        }
        writeln!(f, "</svg>")
    }
}

/// The smallest round step that reaches `range` in at most eight.
fn tick(range: u64) -> u64 {
    let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    steps.find(|step| step * 8 >= range).expect("the steps have no end")
}

/// The theme's floor colour, made bright enough for a dark page.
fn ink(theme: &Theme) -> Colour {
    let floor = theme.style().palette.floor.towards(Colour([255; 3]), 4);
    floor.lit((22_500 / u16::from(floor.0.into_iter().max().unwrap_or(1))).max(100))
}

/// Moves labels apart, keeping their order, and keeping them above `bottom`.
fn spread(mut heights: Vec<f64>, bottom: f64) -> Vec<f64> {
    let mut order: Vec<usize> = (0..heights.len()).collect();
    order.sort_by(|&a, &b| heights[a].total_cmp(&heights[b]));
    let mut above = f64::MIN;
    for (rank, &index) in order.iter().enumerate() {
        let room_for_the_rest = LINE * (order.len() - 1 - rank) as f64;
        above = heights[index].max(above + LINE).min(bottom - room_for_the_rest);
        heights[index] = above;
    }
    heights
}
