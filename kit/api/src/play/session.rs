//! The two ways to hold a game: in a [`Session`], or in the progress that goes with each [`Play`] request.

use std::sync::Arc;
use std::time::Duration;

use combinatory_core::{Level, Pack};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::stars::{stars_for, without_routes};
use super::{Input, PackMap, PlayEvent, Progress, Refusal, RefusalCode, Round, Timing, View, events};
use crate::words::Message;
use crate::{Code, Error, Language, LevelSource, Options, Request};

/// The most inputs in one request. A front end sends those of one frame.
const MAX_INPUTS: usize = 1000;

/// A pack in play. A clone shares the levels, so a front end can look for a hint on another thread.
#[derive(Clone, Debug)]
pub struct Session {
    pack: Arc<Pack>,
    progress: Progress,
    index: usize,
    round: Round,
}

impl Session {
    /// Opens the level that the player should carry on with.
    ///
    /// # Errors
    /// If the pack is empty, the progress comes from a later release, or proposing stars is cancelled.
    pub fn new(pack: Pack, progress: Progress, options: &Options) -> Result<Self, Error> {
        let map = PackMap::of(&pack, &progress);
        let index = map.next.or(map.current).unwrap_or(0);
        Self::at(pack, progress, index, options)
    }

    /// Opens the level at `index`, even if its chapter is shut.
    ///
    /// # Errors
    /// As [`Session::new`], or if there is no such level.
    pub fn at(pack: Pack, mut progress: Progress, index: usize, options: &Options) -> Result<Self, Error> {
        let level = pack.levels().get(index).ok_or_else(|| Error::new(Code::NotFound, "the pack has no such level"))?;
        let round = resume(level, &progress, options)?;
        save(&round, &mut progress);
        let progress = PackMap::of(&pack, &progress).progress;
        Ok(Self { pack: Arc::new(pack), progress, index, round })
    }

    /// Adds to the time spent on the level in play. Call it before each input. At most five minutes count at once.
    pub fn add_time(&mut self, elapsed: Duration) {
        let ms = u64::try_from(elapsed.as_millis()).unwrap_or(u64::MAX);
        self.progress.tally_mut(&key_of(&self.round)).add_time(ms);
    }

    /// Does what the player asked, or leaves a [refusal](Round::refusal). Only a hint takes time.
    pub fn input(&mut self, input: Input, options: &Options) {
        apply(input, &mut self.round, &mut self.progress, options);
        if self.round.is_finished() && !self.pack.chapters().is_empty() {
            // The map records any chapter that has opened.
            self.progress = self.map().progress;
        }
    }

    /// Takes up another level where it was left, or leaves a [refusal](Round::refusal).
    pub fn open(&mut self, index: usize, options: &Options) {
        match self.resume_if_unlocked(index, options) {
            Ok(round) => {
                self.index = index;
                self.round = round;
            }
            Err(refusal) => self.round.refuse(refusal),
        }
        save(&self.round, &mut self.progress);
    }

    fn resume_if_unlocked(&self, index: usize, options: &Options) -> Result<Round, Refusal> {
        let missing = || Refusal::new(RefusalCode::NoLevel, Message::new("refusal-no-level"));
        let level = self.pack.levels().get(index).ok_or_else(missing)?;
        if !self.pack.chapters().is_empty()
            && let map = self.map()
            && map.cards[index].locked
            && let Some(chapter) = map.chapters.iter().rfind(|chapter| chapter.first <= index)
        {
            let says = Message::new("refusal-locked").with("needed", chapter.unlock_stars).with("total", map.stars);
            return Err(Refusal::new(RefusalCode::Locked, says));
        }
        resume(level, &self.progress, options)
            .map_err(|_| Refusal::new(RefusalCode::NoLevel, Message::new("refusal-cannot-open")))
    }

    /// The pack.
    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    /// The index of the level in play.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The level in play.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Every level, with what the player has done on it.
    pub fn map(&self) -> PackMap {
        PackMap::of(&self.pack, &self.progress)
    }

    /// All that there is to save.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }
}

/// Takes a level up where the player left it, does what they ask, and shows the result.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "PlayParams")]
#[non_exhaustive]
pub struct Play {
    /// The level.
    pub level: LevelSource,
    /// What `play` last gave for any level of this game, or none for a new player.
    pub progress: Option<Progress>,
    /// What the player does, in order. With none, the level is only shown.
    #[serde(default)]
    pub inputs: Vec<Input>,
    /// Pass this to record the time spent, and to get events.
    pub timing: Option<Timing>,
    /// The language of the view's text, if not English.
    pub language: Option<Language>,
}

/// A level after some inputs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Played {
    /// What to store.
    pub progress: Progress,
    /// What to draw.
    pub view: View,
    /// What happened, for a maker's analytics. It is empty without `timing`.
    pub events: Vec<PlayEvent>,
}

impl Request for Play {
    const METHOD: &'static str = "play";
    type Answer = Played;

    fn answer(self, options: &Options) -> Result<Played, Error> {
        if self.inputs.len() > MAX_INPUTS {
            return Err(Error::new(Code::TooLarge, format!("the request is past the limit of {MAX_INPUTS} inputs")));
        }
        let mut progress = self.progress.unwrap_or_default();
        let mut round = resume(&self.level.read()?, &progress, options)?;
        let key = key_of(&round);
        let before = progress.clone();
        if let Some(timing) = self.timing {
            progress.identify(timing.player);
            progress.tally_mut(&key).add_time(timing.elapsed_ms);
        }
        save(&round, &mut progress);
        for input in self.inputs {
            apply(input, &mut round, &mut progress, options);
        }
        let events = match self.timing {
            Some(timing) => events::between(&before, &progress, &key, timing.leaving),
            None => Vec::new(),
        };
        // A published game's page words the messages itself, so its engine is built without Fluent.
        let view = if cfg!(combinatory_no_text) {
            View::without_text(&round)
        } else {
            View::new(&round, &Language::catalogue(self.language.as_ref())?)
        };
        Ok(Played { progress, view, events })
    }
}

/// Continues a level where the player left it. One that has no stars gets some proposed, the first time.
fn resume(level: &Level, progress: &Progress, options: &Options) -> Result<Round, Error> {
    progress.check()?;
    let mut record = progress.record(&Progress::key(level)).cloned().unwrap_or_default();
    if level.stars().is_empty() && record.proposed.is_none() {
        record.proposed = Some(without_routes(&stars_for(level, options)?));
    }
    Ok(Round::resume(level, record))
}

fn apply(input: Input, round: &mut Round, progress: &mut Progress, options: &Options) {
    if input == Input::Restart && !round.record().route.is_empty() {
        progress.tally_mut(&key_of(round)).add_restart();
    }
    round.input(input, options);
    save(round, progress);
}

fn save(round: &Round, progress: &mut Progress) {
    progress.keep(&key_of(round), round.record());
}

fn key_of(round: &Round) -> String {
    Progress::key(round.game().level())
}
