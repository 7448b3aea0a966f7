//! Finding what a player should do next.

use combinatory_core::{Cell, Game, Move, Star, Value};
use combinatory_words::Message;
use serde::Serialize;

use super::record::{Lesson, Record, ShownTip, Tip};
use crate::levels::reason::explain;
use crate::{Clue, ClueKind, End, Error, Options, Outcome, best, hint};

/// How many clues are remembered as told. That is all those of several long levels.
const MAX_TOLD: usize = 128;

/// A hint, from where the player stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Advice {
    /// The moves to take back first.
    pub undo: usize,
    /// The move to make then. It is none while there is `more` to be told, or if the player should stop there.
    pub next: Option<Move>,
    /// The tile that the move enters, once there is nothing to take back.
    pub cell: Option<Cell>,
    /// Whether this is a clue, and asking again tells more at no further cost.
    pub more: bool,
    /// The clue, with the cells to mark and to cross out. A bare hint has none.
    pub clue: Option<Clue>,
    /// What to tell the player, a sentence each.
    pub says: Vec<Message>,
}

impl ShownTip {
    /// The advice, unless the game has left the position that it is about.
    pub fn advice(&self, game: &Game) -> Option<Advice> {
        let undo = game.route().strip_prefix(&self.tip.after[..])?.len();
        if let Some(clue) = self.clue(game, undo) {
            let says = vec![clue.says.clone()];
            return Some(Advice { undo, next: None, cell: None, more: true, clue: Some(clue), says });
        }
        if let Some(sentence) = self.sentences.first() {
            let says = match undo {
                0 => Message::verbatim(sentence),
                _ => Message::new("advice-undo").with("count", undo),
            };
            return Some(Advice { undo, next: None, cell: None, more: true, clue: None, says: vec![says] });
        }
        let next = self.tip.next;
        let cell = match next {
            Some(next) if undo == 0 => game.level().board().neighbour(game.cell(), next.direction),
            _ => None,
        };
        let with_move = |id, next: Move| Message::new(id).with("direction", next.direction).with("op", next.op);
        let says = match next {
            Some(next) if undo == 0 => with_move("advice-move", next),
            Some(next) => with_move("advice-undo-move", next).with("count", undo),
            None if undo == 0 => Message::new("advice-stop"),
            None => Message::new("advice-undo-stop").with("count", undo),
        };
        Some(Advice { undo, next, cell, more: false, clue: None, says: vec![says] })
    }

    /// The clue on show, if there is one. A record may have been edited, so its win is checked.
    fn clue(&self, game: &Game, undo: usize) -> Option<Clue> {
        let Lesson { win, end, unread } = self.lesson.as_ref()?;
        let &index = unread.first()?;
        let target = game.level().target()?;
        if undo > 0 {
            return Some(explain::undo(game, target, undo));
        }
        let win = explain::steps(game, win).ok().filter(|win| win.last().is_some_and(|last| last.after == target))?;
        explain::clues_by_move(game, &win, *end).into_iter().flatten().nth(index)
    }

    /// Goes on to the next clue, or straight to the move. Clues wait until the moves have been taken back.
    pub fn tell_more(&mut self, game: &Game, by_clues: bool) {
        if !by_clues {
            self.lesson = None;
            self.sentences.clear();
        } else if game.steps().len() == self.tip.after.len() {
            if let Some(lesson) = self.lesson.as_mut().filter(|lesson| !lesson.unread.is_empty()) {
                lesson.unread.remove(0);
            } else if !self.sentences.is_empty() {
                self.sentences.remove(0);
            }
        }
    }
}

impl Record {
    /// Remembers a clue that is on show, so that no later hint sells it again.
    pub(super) fn note_told(&mut self, clue: &Clue) {
        if clue.kind != ClueKind::Undo && !self.has_told(clue) {
            self.told.insert(0, fingerprint(clue));
            self.told.truncate(MAX_TOLD);
        }
    }

    fn has_told(&self, clue: &Clue) -> bool {
        self.told.contains(&fingerprint(clue))
    }

    /// Whether a clue has already named the move that a tip gives, as part of the win's ending.
    pub(super) fn has_named(&self, game: &Game, tip: &Tip) -> bool {
        let Some(next) = tip.next.filter(|_| game.route() == tip.after) else { return false };
        explain::steps(game, &[next]).is_ok_and(|steps| self.has_told(&Clue::next_move(steps[0])))
    }
}

/// The same for all clues that name one move, and for others that say the same.
fn fingerprint(clue: &Clue) -> u32 {
    let json = match clue.kind {
        ClueKind::Last | ClueKind::Move => serde_json::to_vec(&clue.choices),
        _ => serde_json::to_vec(&clue.says),
    };
    // FNV-1a. A CRC's tables would add 16 kB to every published game.
    let mut hash: u32 = 0x811c_9dc5;
    for byte in json.expect("a clue is plain data") {
        hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    }
    hash
}

/// Chooses the clues for a tip. One that is still to be paid for begins where the clues so far have left off, and repeats
/// none of them. One that is paid for gives its clues again.
fn lesson(game: &Game, tip: &Tip, win: &[Move], record: &Record) -> Result<Lesson, Error> {
    let position = Game::from_route(game.level(), &tip.after)?;
    let steps = explain::steps(&position, win)?;
    let end = explain::best_end(&position, &steps);
    let lists = explain::clues_by_move(&position, &steps, end);

    let is_paid = record.paid.contains(tip);
    let chosen = if is_paid {
        Some(lists.iter().rposition(|clues| clues.iter().any(|clue| record.has_told(clue))).unwrap_or(0))
    } else if record.has_named(game, tip) {
        None
    } else if end == End::Start {
        // Working forwards, each position has clues of its own.
        Some(0)
    } else {
        lists.iter().position(|clues| clues.last().is_some_and(|clue| !record.has_told(clue)))
    };
    let mut unread = Vec::new();
    if let Some(chosen) = chosen {
        let first_index: usize = lists[..chosen].iter().map(Vec::len).sum();
        // Only the nudge says which move the reasons are about. Without it, they would seem to be about the next move.
        let is_told_nudge = |clue: &Clue| clue.kind == ClueKind::Nudge && clue.end.is_some() && record.has_told(clue);
        let lacks_nudge = lists[chosen].iter().any(is_told_nudge);
        for (index, clue) in lists[chosen].iter().enumerate() {
            let is_skipped = record.has_told(clue) || (lacks_nudge && clue.kind == ClueKind::Narrow);
            if is_paid || !is_skipped {
                unread.push(first_index + index);
            }
        }
    }
    Ok(Lesson { win: win.iter().copied().collect(), end, unread })
}

/// A hint towards the target, or else towards a score that earns every star. `None` if no route wins.
pub(super) fn find(
    game: &Game,
    stars: &[Star],
    record: &Record,
    by_clues: bool,
    options: &Options,
) -> Result<Option<ShownTip>, Error> {
    let mut game = game.clone();
    let target = game.level().target();
    if target.is_none() {
        let Some(score) = score_to_aim_at(&mut game, stars, options)? else { return Ok(None) };
        game = Game::from_route(&game.level().clone().with_target(score), &game.route())?;
    }
    let hint = match hint(&game, options)? {
        Outcome::Solved(hint) => hint,
        Outcome::Impossible => return Ok(None),
        Outcome::Unknown(stop) => return Err(Error::Stopped(stop)),
    };
    let kept_moves = hint.route().len() - hint.remaining().len();
    let tip = Tip { after: hint.route()[..kept_moves].iter().copied().collect(), next: hint.next() };
    // Clues reason back from a target, so a level that has none gets only the move.
    let has_clues = by_clues && target.is_some() && tip.next.is_some();
    let lesson = if has_clues { Some(lesson(&game, &tip, hint.remaining(), record)?) } else { None };
    Ok(Some(ShownTip { tip, lesson, sentences: Vec::new() }))
}

/// Undoes as few moves of `game` as it takes to earn every star, and gives the best score from there.
fn score_to_aim_at(game: &mut Game, stars: &[Star], options: &Options) -> Result<Option<Value>, Error> {
    let Some(highest) = highest_score(&Game::new(game.level()), options)? else { return Ok(None) };
    // A star's score is a threshold, so there may be no route that ends exactly on it.
    let enough = match stars.iter().filter_map(|star| star.min_value).max() {
        Some(threshold) => threshold.min(highest),
        None => highest,
    };
    while !game.steps().is_empty() {
        if let Some(score) = highest_score(game, options)?
            && score >= enough
        {
            return Ok(Some(score));
        }
        game.undo();
    }
    Ok(Some(highest))
}

/// The best score of any route that continues this game, or stops where it is.
fn highest_score(game: &Game, options: &Options) -> Result<Option<Value>, Error> {
    let found = best(game, options)?;
    if let Some(stop) = found.stopped() {
        return Err(Error::Stopped(stop));
    }
    let by_going_on = found.max().map(|max| max.value());
    let by_stopping = game.may_finish().then(|| game.value());
    Ok(by_going_on.max(by_stopping))
}
