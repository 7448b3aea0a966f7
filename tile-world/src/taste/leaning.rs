//! From what a player did to how likely it is that they meant it.
//!
//! Each cue stands for one guess, such as "they like it, and show that by lingering". A player with that feeling acts
//! on it most of the time, and otherwise follows habit; one without it follows habit always. So by Bayes' rule, a cue
//! that is shown multiplies the odds of the guess by `(1 − acts) + acts ÷ habit`, and one that is not shown by
//! `1 − acts`. That is why one who turns at random proves little by turning, and one who never turns proves much.
//!
//! The guesses are apart so that a player need not show a feeling in every way. Minds change, so no guess
//! becomes too sure to be undone, or too unlikely to be revived.

use smallvec::SmallVec;

use super::Reception;
use super::cue::{Counts, Cue, Rate};
use super::reception::Approach;

/// Chances and odds are in fractions of this.
pub(super) const ONE: u64 = 1 << 16;
/// A feeling lasts for about this many receptions of the thing. So it survives two lapses in a row, and not three.
const LIFETIME: u64 = 200;
/// An ordinary player's habits count for this many of the player's own receptions, so they matter only at first.
const ORDINARY: u64 = 4;
/// The furthest that evidence moves a score from neutral.
pub(super) const MAX_SHIFT: u64 = 480;

/// What is assumed of a cue, in thousandths.
struct CueModel {
    /// How often an ordinary player shows it for no reason.
    ordinary: u64,
    /// How often a player who has the feeling acts on it in this way.
    acts: u64,
    /// The odds of its guess before any evidence. Most players have no strong feeling about most things.
    prior: u64,
    /// The least that they fall to, since a feeling may start at any time. Where a player goes is plainer than how long
    /// they stay, so it is quicker to be believed again.
    floor: u64,
}

const fn cue_model(cue: Cue) -> CueModel {
    match cue {
        Cue::TurnedAway => CueModel { ordinary: 220, acts: 900, prior: 25, floor: 13 },
        Cue::Passed => CueModel { ordinary: 350, acts: 900, prior: 25, floor: 13 },
        Cue::Hurried => CueModel { ordinary: 250, acts: 750, prior: 25, floor: 4 },
        Cue::Sought => CueModel { ordinary: 300, acts: 750, prior: 30, floor: 15 },
        Cue::Lingered => CueModel { ordinary: 200, acts: 700, prior: 20, floor: 3 },
        Cue::Mined => CueModel { ordinary: 250, acts: 600, prior: 10, floor: 2 },
        Cue::Returned => CueModel { ordinary: 100, acts: 500, prior: 10, floor: 10 },
        // A game reports what it thinks is telling, so this is assumed to be as telling as lingering.
        Cue::Own(_) => CueModel { ordinary: 200, acts: 700, prior: 20, floor: 3 },
    }
}

fn fraction(thousandths: u64) -> u64 {
    ONE * thousandths / 1000
}

/// How likely it is that a player likes a thing, and that they dislike it, in fractions of [`ONE`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Leaning {
    pub likes: u64,
    pub dislikes: u64,
}

impl Leaning {
    /// Weighs a thing's receptions, oldest first, against the player's receptions of everything else. `own` counts them.
    pub fn weigh(receptions: impl Iterator<Item = Reception> + Clone, own: &Counts, habits: &Counts) -> Self {
        // The chance that at least one of some guesses is true. Each guess is given by the cues that bear on it.
        let any = |is_for: bool, guesses: &[&[Cue]]| {
            let mut none = ONE;
            let mut add = |cues: &[Cue]| {
                let odds = rise_in_odds(cues, receptions.clone(), own, habits);
                none = none * ONE / (ONE + odds);
            };
            for cues in guesses {
                add(cues);
            }
            for cue in own.own_cues().filter(|cue| cue.is_for() == is_for) {
                add(&[cue]);
            }
            ONE - none
        };
        Self {
            likes: any(true, &[&[Cue::Sought], &[Cue::Lingered], &[Cue::Mined], &[Cue::Returned]]),
            // Turning away and passing by are both keeping out, which is one guess.
            dislikes: any(false, &[&[Cue::TurnedAway, Cue::Passed], &[Cue::Hurried]]),
        }
    }

    /// How far it moves a score from neutral.
    pub fn shift(self) -> i32 {
        score_shift(self.likes) - score_shift(self.dislikes)
    }
}

/// The curve `0.1 p + 0.9 p³`, scaled to [`MAX_SHIFT`]. A hunch moves a score a little, and most of the way is kept for
/// what is nearly certain.
fn score_shift(chance: u64) -> i32 {
    let cubed = chance.pow(3) / ONE / ONE;
    let curve_in_tenths = chance + 9 * cubed;
    (MAX_SHIFT * curve_in_tenths / (10 * ONE)) as i32
}

/// How far the odds of one guess have risen above its prior, from the cues that bear on it.
fn rise_in_odds(cues: &[Cue], receptions: impl Iterator<Item = Reception>, own: &Counts, habits: &Counts) -> u64 {
    let usual = habits.usual(cues[0]);
    // Most cues were never shown, and without one the odds can only have fallen.
    let is_evidence = |&cue: &Cue| own.rate(cue, usual).times > 0 && !says_nothing(cue, habits.rate(cue, usual));
    if !cues.iter().any(is_evidence) {
        return 0;
    }
    let prior = fraction(cue_model(cues[0]).prior);
    let floor = fraction(cue_model(cues[0]).floor);
    let factors: SmallVec<[_; 2]> = cues.iter().map(|&cue| (cue, factors(cue, habits.rate(cue, usual)))).collect();
    let mut odds = prior;
    for reception in receptions {
        for &(cue, [if_absent, if_shown]) in &factors {
            let factor = match cue.shown(reception, usual) {
                Some(true) => if_shown,
                Some(false) => if_absent,
                None if is_belied(cue, reception) => if_absent,
                None => continue,
            };
            odds = (lasting(odds) * factor / ONE).max(floor);
        }
    }
    odds.saturating_sub(prior)
}

/// What a cue's absence and its presence each multiply the odds of its guess by.
fn factors(cue: Cue, habit: Rate) -> [u64; 2] {
    let CueModel { ordinary, acts, .. } = cue_model(cue);
    let rate = (ONE * u64::from(habit.times) + ORDINARY * fraction(ordinary)) / (u64::from(habit.chances) + ORDINARY);
    // What a player does often, they do for many reasons, of which the lie of the land is one. So some themes will see
    // more of it than others through no feeling at all, and a common habit is taken to be commoner still.
    let rate = (rate + 3 * rate * rate / (2 * ONE)).clamp(1, ONE);
    let absent = ONE - fraction(acts);
    // A detour tells against keeping out once, as a failure to turn away.
    [
        if cue == Cue::Passed { ONE } else { absent },
        if says_nothing(cue, habit) { ONE } else { absent + ONE * fraction(acts) / rate },
    ]
}

/// Passing by is what nearly everybody does with nearly everything.
pub(super) fn says_nothing(cue: Cue, habit: Rate) -> bool {
    cue == Cue::Passed && 2 * habit.times >= habit.chances
}

/// Whether a reception that gave no chance of a cue still tells against its guess. Without this, a favourite that
/// came to be avoided would stay a favourite, for want of a visit in which not to linger.
fn is_belied(cue: Cue, reception: Reception) -> bool {
    cue.is_for() && reception.approach == Some(Approach::TurnedAway)
}

/// The odds after the chance that the feeling has gone. They stay under [`LIFETIME`], however sure they were.
fn lasting(odds: u64) -> u64 {
    odds * LIFETIME * ONE / (LIFETIME * ONE + odds)
}
