//! Beliefs as sentences.

use std::borrow::Cow;

use super::own_cue::Verbs;
use super::tally::Tally;
use super::{Belief, Cue, Feeling, Sign};

/// The words for one family of things.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Words {
    /// One of the kinds: `theme`.
    pub kind: Cow<'static, str>,
    /// Things of those kinds: `places`.
    pub things: Cow<'static, str>,
    /// For each of [`Cue::all`].
    pub verbs: Vec<Cow<'static, str>>,
}

impl Words {
    fn new(kind: &'static str, things: &'static str, verbs: [&'static str; Cue::BUILT_IN.len()]) -> Self {
        let own = Cue::all().skip(verbs.len()).map(|cue| if cue.is_for() { "took to" } else { "took against" });
        Self { kind: kind.into(), things: things.into(), verbs: verbs.into_iter().chain(own).map(Cow::from).collect() }
    }

    pub fn places() -> Self {
        let verbs = [
            "turned back from",
            "passed by",
            "hurried across",
            "made a detour for",
            "lingered in",
            "mined",
            "came back to",
        ];
        Self::new("theme", "places", verbs)
    }

    pub fn finds() -> Self {
        Self::new("find", "finds", ["left", "left", "", "went after", "", "", ""])
    }

    pub fn kinds() -> Self {
        let verbs = [
            "turned away from",
            "passed by",
            "hurried through",
            "sought out",
            "lingered over",
            "took much from",
            "came back to",
        ];
        Self::new("kind", "things", verbs)
    }

    /// The two most telling signs, which is as many as a reader takes in.
    pub fn evidence(&self, signs: &[Sign], own_verbs: &Verbs) -> String {
        let sign = |Sign { cue, here, elsewhere }: &Sign| {
            let verb = match *cue {
                Cue::Own(own) if let Some(verb) = own_verbs.get(own) => format!("{verb} more than usual in"),
                _ => self.verbs[cue.index()].to_string(),
            };
            let done = format!("{verb} {} of {}", here.times, here.chances);
            match elsewhere.chances {
                0 => done,
                chances => format!("{done}, against {} of {chances} others", elsewhere.times),
            }
        };
        let telling = signs.iter().enumerate().filter(|(rank, sign)| *rank == 0 || sign.here.times > 1);
        let mut telling: Vec<_> = telling.take(2).map(|(_, sign)| sign).collect();
        telling.sort_by_key(|sign| sign.cue);
        telling.into_iter().map(sign).collect::<Vec<_>>().join("; ")
    }

    /// The evidence of a tally of ratings.
    pub fn ratings(&self, &Tally { verdicts, retreats, .. }: &Tally, is_for: bool) -> String {
        match is_for {
            true if retreats < verdicts => {
                let verb = if *self == Self::places() { "explored" } else { "took" };
                format!("{verb} {} of {verdicts}", verdicts - retreats)
            }
            false if retreats > 0 => format!("{} {retreats} of {verdicts}", self.verbs[Cue::TurnedAway.index()]),
            _ => format!(
                "rated {} over {verdicts} earlier verdict{}",
                if is_for { "high" } else { "low" },
                if verdicts == 1 { "" } else { "s" }
            ),
        }
    }

    pub fn learning_is_off(&self) -> String {
        format!("Learning is off: every {} has its usual odds, and play changes nothing here.", self.kind)
    }

    /// What stands out among some kinds and their traits, or that nothing does, or that it is too soon to say.
    pub fn explain(&self, kinds: &[Belief], traits: &[Belief]) -> Vec<String> {
        let mut sentences: Vec<String> = kinds.iter().filter_map(sentence).collect();
        let (known, unknown): (Vec<_>, Vec<_>) = kinds.iter().partition(|belief| belief.is_known);
        if sentences.is_empty() {
            sentences.push(if known.len() > unknown.len() {
                format!("No {} stands out: each is received much like the rest.", self.kind)
            } else {
                format!("Too little to go on: no {} stands out yet.", self.kind)
            });
        }
        let things = &self.things;
        sentences.extend(lists(
            traits,
            &format!("Drawn to {things} that are"),
            &format!("Put off by {things} that are"),
        ));
        sentences
    }
}

/// A sentence about one thing, unless it is neutral.
pub(super) fn sentence(belief: &Belief) -> Option<String> {
    let Belief { name, feeling, evidence, .. } = belief;
    let verb = match feeling {
        Feeling::Neutral => return None,
        _ if !belief.is_known => return Some(format!("Probably {feeling} {name}, {evidence}.")),
        Feeling::Loves => "Loves",
        Feeling::Likes => "Likes",
        Feeling::Dislikes => "Dislikes",
        Feeling::Avoids => "Avoids",
    };
    let sure = if belief.signs.is_empty() { String::new() } else { format!(" ({}% sure)", belief.percent_sure()) };
    Some(format!("{verb} {name}: {evidence}{sure}."))
}

/// A sentence that names the best liked of `rows`, and one that names the least liked.
pub(super) fn lists<'a>(rows: impl IntoIterator<Item = &'a Belief>, liked: &str, disliked: &str) -> Vec<String> {
    let rows: Vec<_> = rows.into_iter().filter(|row| row.is_known).collect();
    let liked = list(liked, rows.iter().copied().filter(|row| row.feeling > Feeling::Neutral));
    liked
        .into_iter()
        .chain(list(disliked, rows.into_iter().rev().filter(|row| row.feeling < Feeling::Neutral)))
        .collect()
}

/// A sentence that names the first few of `rows`, which is as many as a reader takes in.
fn list<'a>(opening: &str, rows: impl Iterator<Item = &'a Belief>) -> Option<String> {
    let names: Vec<_> = rows.take(4).map(|row| row.name.as_str()).collect();
    Some(match names.split_last()? {
        (only, []) => format!("{opening} {only}."),
        (last, rest) => format!("{opening} {} or {last}.", rest.join(", ")),
    })
}
