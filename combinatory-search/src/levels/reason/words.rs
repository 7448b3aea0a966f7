//! The English for clues, inferences and walkthroughs.

use std::cmp::Reverse;
use std::fmt;

use combinatory_core::{Op, Step, Value};

use super::{Choice, Clue, Deduction, End, Inference, Objection, Walkthrough};
use crate::levels::names::list;
use crate::words::{symbol, way};

/// A sentence names at most this many moves or tiles, and counts the rest.
const MOST_NAMED: usize = 6;

/// A clue gives at most this many reasons, so that it fits under a board.
const CLUE_REASONS: usize = 2;

fn number(value: Value) -> String {
    /// A longer decimal is harder to read than its fraction.
    const LONGEST_DECIMAL: usize = 8;
    let decimal = value.to_decimal().filter(|decimal| decimal.len() <= LONGEST_DECIMAL);
    decimal.unwrap_or_else(|| value.to_string()).replace('-', "−")
}

/// Writes `× 9`.
fn operation(choice: &Choice) -> String {
    let (symbol, tile) = (symbol(choice.op), number(choice.tile));
    if choice.tile < Value::ZERO { format!("{symbol} ({tile})") } else { format!("{symbol} {tile}") }
}

/// Writes `a, b or c` of the different texts, cut short if they are many.
fn some(texts: impl Iterator<Item = String>, joint: &str) -> String {
    let mut named: Vec<String> = Vec::new();
    for text in texts {
        if !named.contains(&text) {
            named.push(text);
        }
    }
    if named.len() > MOST_NAMED + 1 {
        let more = named.drain(MOST_NAMED..).count();
        named.push(format!("{more} more"));
    }
    list(named, joint)
}

fn moves(count: usize) -> String {
    format!("{count} move{}", if count == 1 { "" } else { "s" })
}

/// Writes `35 × 9 = 315`.
impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} = {}", number(self.before), operation(self), number(self.after))
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Undo { moves: count, value, because } => {
                write!(f, "Take back {}", moves(*count))?;
                match because {
                    Some(objection) => {
                        write!(f, ": {} {}.", number(*value), fault(*objection, End::Start, "the moves left"))
                    }
                    None => write!(f, ": no route wins from there."),
                }
            }
            Self::Nudge { moves: 1, value, .. } => {
                write!(f, "One move wins. Try each tile beside you on {}.", number(*value))
            }
            Self::Nudge { end, value, moves, deduction } => f.write_str(&nudge(*end, *value, *moves, *deduction)),
            Self::Narrow(inference) => inference.write(f, CLUE_REASONS),
            Self::Last(last) => {
                write!(f, "The last move is {}, so make {} before it.", operation(last), number(last.before))
            }
            Self::Move(step) => write!(f, "Go {}: {}.", way(step.played.direction), Choice::from(*step)),
        }
    }
}

fn nudge(end: End, value: Value, count: usize, deduction: Option<Deduction>) -> String {
    let (value, count) = (number(value), moves(count));
    let opening = if end == End::Target { "Work backwards from" } else { "Work forwards from" };
    let question = match (deduction, end) {
        (Some(Deduction::Factors), End::Target) => format!("Which tiles divide {value}?"),
        (Some(Deduction::Factors), End::Start) => "What divides the target?".to_owned(),
        (Some(Deduction::Size), End::Target) => "How high, and how low, can you be before the last move?".to_owned(),
        (Some(Deduction::Size), End::Start) => "Which moves would leave the target out of reach?".to_owned(),
        (Some(Deduction::Parity), _) => "Watch which numbers are odd and which are even.".to_owned(),
        (Some(Deduction::Sign), _) => "Watch which side of zero you are on.".to_owned(),
        (Some(Deduction::Shape), _) => format!("Where can a path of {count} go, and where can it end?"),
        (Some(Deduction::Rules), _) => "Which moves do the rules forbid?".to_owned(),
        (Some(Deduction::Meeting), End::Target) => "What can the first move give?".to_owned(),
        (Some(Deduction::Meeting), End::Start) => "Which values are one move from the target?".to_owned(),
        (None, _) => format!("The win takes {count}."),
    };
    format!("{opening} {value}. {question}")
}

/// What is wrong with a value, to follow it or "which". `others` names the moves that are still to choose.
fn fault(objection: Objection, end: End, others: &str) -> String {
    let backwards = end == End::Target;
    match objection {
        Objection::Fraction if backwards => format!("is not whole, and {others} can make only whole numbers"),
        Objection::Fraction => format!("is a fraction that {others} cannot make whole again"),
        Objection::OnlyProducts if backwards => "is no multiple of your value, and only × is left".to_owned(),
        Objection::OnlyProducts => "does not divide the target, and only × is left".to_owned(),
        Objection::TooHigh(Some(most)) if backwards => {
            format!("is too high: {others} can make {} at most", number(most))
        }
        Objection::TooLow(Some(least)) if backwards => {
            format!("is too low: {others} must make {} or more", number(least))
        }
        Objection::TooHigh(_) if backwards => format!("is more than {others} can make"),
        Objection::TooLow(_) if backwards => format!("is less than {others} can make"),
        Objection::TooHigh(_) => format!("is too high for {others} to come down to the target"),
        Objection::TooLow(_) => format!("is too low for {others} to get up to the target"),
        Objection::Parity => format!("has the wrong parity, odd or even, for {others}"),
        Objection::Sign => format!("is on the wrong side of zero for {others}"),
        Objection::NotWhole => "is not whole".to_owned(),
        Objection::BelowFloor(floor) => format!("is under the floor of {}", number(floor)),
        Objection::AboveCeiling(ceiling) => format!("is over the ceiling of {}", number(ceiling)),
        Objection::NoLegalWay => format!("leaves {others} no way to keep to the rules"),
        Objection::NoMeeting if backwards => "is not one move from where you stand".to_owned(),
        Objection::NoMeeting => "is not one move from the target".to_owned(),
        Objection::Misses if backwards => "is not the value that you have".to_owned(),
        Objection::Misses => "is not the target".to_owned(),
    }
}

impl Inference {
    /// The inference in English, and then the choice that wins.
    pub fn conclusion(&self, taken: &Choice) -> String {
        let lead = if self.open.len() == 1 { "So" } else { "Try each. The one that wins is" };
        format!("{self} {lead} {taken}, at {}.", taken.cell)
    }

    fn subject(&self) -> String {
        match self.number {
            number if number == self.of => "The last move".to_owned(),
            1 => "The first move".to_owned(),
            number => format!("Move {number}"),
        }
    }

    /// Why the moves that share an operation and an objection are out.
    fn refutation(&self, choices: &[Choice], objection: Objection) -> String {
        let named = some(choices.iter().map(operation), "or");
        if (objection, self.end, choices[0].op) == (Objection::Fraction, End::Target, Op::Multiply) {
            let tiles = some(choices.iter().map(|choice| number(choice.tile)), "or");
            return format!("Not {named}: {} is not a multiple of {tiles}.", number(choices[0].after));
        }
        let (verb, far): (_, fn(&Choice) -> Value) = match self.end {
            End::Start => ("give", |choice| choice.after),
            End::Target => ("need", |choice| choice.before),
        };
        let values = some(choices.iter().map(|choice| number(far(choice))), "or");
        let others =
            if self.others == 1 { "the other move".to_owned() } else { format!("the other {}", moves(self.others)) };
        format!("Not {named}: it would {verb} {values}, which {}.", fault(objection, self.end, &others))
    }

    /// Writes what is left, and up to `most` reasons, those that rule out the most first.
    fn write(&self, f: &mut fmt::Formatter<'_>, most: usize) -> fmt::Result {
        write!(f, "{} is {}.", self.subject(), some(self.open.iter().map(operation), "or"))?;
        if self.others == 0 {
            return Ok(());
        }
        let mut tiles: Vec<_> =
            self.open.iter().chain(self.ruled_out.iter().map(|(choice, _)| choice)).map(|choice| choice.tile).collect();
        tiles.sort_unstable();
        if !self.off_path.is_empty() {
            write!(
                f,
                " A path of the right length can take only {} there.",
                some(tiles.into_iter().map(number), "or")
            )?;
        }
        let mut groups: Vec<(Objection, Vec<Choice>)> = Vec::new();
        for &(choice, objection) in &self.ruled_out {
            match groups.iter_mut().find(|(shared, choices)| (*shared, choices[0].op) == (objection, choice.op)) {
                Some((_, choices)) => choices.push(choice),
                None => groups.push((objection, vec![choice])),
            }
        }
        let main = self.deduction();
        groups.sort_by_key(|(objection, choices)| Reverse((Some(objection.deduction()) == main, choices.len())));
        groups
            .iter()
            .take(most)
            .try_for_each(|(objection, choices)| write!(f, " {}", self.refutation(choices, *objection)))
    }
}

impl fmt::Display for Inference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, usize::MAX)
    }
}

fn sums(steps: &[Step]) -> String {
    steps.iter().map(|&step| Choice::from(step).to_string()).collect::<Vec<_>>().join(", ")
}

impl Walkthrough {
    /// How to begin, in English.
    pub fn opening(&self) -> String {
        let given = format!("The level is too large to reason out from its start. Begin with {}.", sums(self.given()));
        let nudge = self.stages.first().map(|(first, taken)| {
            let value = if first.end == End::Start { taken.before } else { taken.after };
            nudge(first.end, value, self.stages.len(), first.deduction())
        });
        (self.given > 0).then_some(given).into_iter().chain(nudge).collect::<Vec<_>>().join(" ")
    }
}

impl fmt::Display for Walkthrough {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.opening())?;
        for ((inference, taken), place) in self.stages.iter().zip(1..) {
            writeln!(f, "{place}. {}", inference.conclusion(taken))?;
        }
        writeln!(f, "The route is {}: {}.", self.route(), sums(&self.steps))
    }
}
