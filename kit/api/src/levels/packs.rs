//! `pack_list` and `pack_edit`

use combinatory_core::{Band, Op, Pack, Value};
use combinatory_search::{self as search, ChapterEdit, Deduction, Reasoning};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Error, LevelSource, Options, PackSource, Request, Stop};

/// Lists a pack's chapters and levels, and rates each level, which gives the pack's difficulty curve.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "PackListParams")]
#[non_exhaustive]
pub struct PackList {
    /// The pack.
    pub pack: PackSource,
}

/// What is in a pack.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PackListing {
    /// Its chapters, if it has any.
    pub chapters: Vec<ListedChapter>,
    /// Whether every level was reasoned through.
    pub finished: bool,
    /// Its levels.
    pub levels: Vec<ListedLevel>,
    /// Its name.
    pub name: Option<String>,
    /// Why the rating ended early, if it did.
    #[serde(skip)]
    pub stopped: Option<Stop>,
}

/// A chapter, in a list.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ListedChapter {
    /// A sentence on what it brings.
    pub about: Option<String>,
    /// The number of its first level.
    pub first: usize,
    /// How many levels it has.
    pub levels: usize,
    /// Its name.
    pub name: String,
    /// The stars that open it.
    pub unlock_stars: usize,
}

/// A level, in a list. What the reasoner measures is null for one that is impossible or too large. One with no
/// target is rated on reaching its largest value.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ListedLevel {
    /// The band of its rating.
    pub band: Option<Band>,
    /// Its chapter, from 1.
    pub chapter: Option<usize>,
    /// The board's width.
    pub cols: usize,
    /// The positions that the reasoner must try.
    pub effort: Option<u32>,
    /// Its id.
    pub id: Option<String>,
    /// The deduction that it turns on.
    pub key: Option<Deduction>,
    /// Its name.
    pub name: Option<String>,
    /// Its place in the pack, from 1.
    pub number: usize,
    /// The bag.
    pub ops: Vec<Op>,
    /// How hard people are expected to find it, from 0 to 100.
    pub rating: Option<u32>,
    /// The board's height.
    pub rows: usize,
    /// Its target.
    pub target: Option<Value>,
}

impl PackList {
    /// Asks what is in a pack.
    pub fn new(pack: impl Into<PackSource>) -> Self {
        Self { pack: pack.into() }
    }
}

impl Request for PackList {
    const METHOD: &'static str = "pack_list";
    type Answer = PackListing;

    fn answer(self, options: &Options) -> Result<PackListing, Error> {
        let pack = self.pack.read()?;
        let (reasoned, stopped) = search::reason_all(pack.levels(), options);
        let mut chapters = Vec::new();
        let mut first = 1;
        for chapter in pack.chapters() {
            let (about, name) = (chapter.about.clone(), chapter.name.clone());
            chapters.push(ListedChapter {
                about,
                first,
                levels: chapter.levels,
                name,
                unlock_stars: chapter.unlock_stars,
            });
            first += chapter.levels;
        }
        let levels = pack.levels().iter().zip(reasoned).zip(1..).map(|((level, reasoned), number)| {
            let reasoned = reasoned.as_ref().filter(|reasoned| reasoned.wins() > 0);
            ListedLevel {
                band: reasoned.and_then(Reasoning::band),
                chapter: Some(chapters.partition_point(|chapter| chapter.first <= number))
                    .filter(|&chapter| chapter > 0),
                cols: level.board().cols(),
                effort: reasoned.map(Reasoning::effort),
                id: level.id().map(str::to_owned),
                key: reasoned.and_then(Reasoning::key),
                name: level.name().map(str::to_owned),
                number,
                ops: level.ops().to_vec(),
                rating: reasoned.and_then(Reasoning::rating),
                rows: level.board().rows(),
                target: level.target(),
            }
        });
        let levels = levels.collect();
        let name = pack.name().map(str::to_owned);
        Ok(PackListing { chapters, finished: stopped.is_none(), levels, name, stopped })
    }
}

/// Changes a pack: its name, its chapters, which levels it has, and their order. Its chapters and their stars are kept true.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "PackEditParams")]
#[non_exhaustive]
pub struct PackEdit {
    /// The pack.
    pub pack: PackSource,
    /// The changes, each made to what the one before gave.
    pub edits: Vec<PackChange>,
}

/// One change to a pack. Levels and chapters count from 1.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PackChange {
    // A level must reach its reader as it was written, which serde's tagged enums do not allow.
    /// What to do, which says what other fields it needs.
    #[serde(rename = "do")]
    pub action: PackAction,
    /// For `drop` and `order`: the levels.
    pub levels: Option<Vec<usize>>,
    /// For `move`: the level to move.
    pub from: Option<usize>,
    /// For `move`: the number that it is to have.
    pub to: Option<usize>,
    /// For `replace`, `draft` and `insert`: the number that the new level is to have. For `add_chapter`: its first level.
    pub at: Option<usize>,
    /// For `replace`, `draft` and `insert`: the new level.
    pub level: Option<LevelSource>,
    /// For `join`: the pack to add at the end.
    pub pack: Option<PackSource>,
    /// For `edit_chapter` and `remove_chapter`: the chapter.
    pub chapter: Option<usize>,
    /// For `rename`: the pack's name. For `add_chapter` and `edit_chapter`: the chapter's.
    pub name: Option<String>,
    /// For `add_chapter` and `edit_chapter`: a sentence on what it brings, or empty for none.
    pub about: Option<String>,
    /// For `add_chapter` and `edit_chapter`: the stars that open it.
    pub unlock_stars: Option<usize>,
}

/// The kinds of change to a pack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PackAction {
    /// Takes levels out.
    Drop,
    /// Moves one level.
    Move,
    /// Puts all the levels in an order.
    Order,
    /// Puts a level in another's place.
    Replace,
    /// Adds a level.
    Insert,
    /// Adds another pack's levels.
    Join,
    /// Puts each chapter in order of difficulty.
    Sort,
    /// Puts unfinished work in a level's place. It need not be winnable.
    Draft,
    /// Names the pack.
    Rename,
    /// Begins a chapter at a level.
    AddChapter,
    /// Sets whichever of a chapter's `name`, `about` and `unlock_stars` are given.
    EditChapter,
    /// Removes a chapter. Its levels join the chapter before it, or else the one after.
    RemoveChapter,
}

/// A pack, ready to be written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct PackFile {
    /// How many levels it has.
    pub count: usize,
    /// The text of the file.
    pub file: String,
}

impl From<&Pack> for PackFile {
    fn from(pack: &Pack) -> Self {
        Self { count: pack.levels().len(), file: pack.to_json() }
    }
}

impl Request for PackEdit {
    const METHOD: &'static str = "pack_edit";
    type Answer = PackFile;

    fn answer(self, options: &Options) -> Result<PackFile, Error> {
        /// Each change copies the pack, so a request with more could run for minutes.
        const MAX_EDITS: usize = 100;
        if self.edits.len() > MAX_EDITS {
            return Err(Error::new(crate::Code::TooLarge, format!("a request makes at most {MAX_EDITS} edits")));
        }
        let mut pack = self.pack.read()?;
        for change in self.edits {
            pack = change.apply(pack, options)?;
        }
        Ok(PackFile::from(&pack))
    }
}

impl PackChange {
    fn apply(self, pack: Pack, options: &Options) -> Result<Pack, Error> {
        use search::PackEdit as Edit;

        let details = ChapterEdit { name: self.name, about: self.about, unlock_stars: self.unlock_stars };
        let edit = match self.action {
            PackAction::Drop => Edit::Drop(indices(self.levels)?),
            PackAction::Order => Edit::Order(indices(self.levels)?),
            PackAction::Move => Edit::Move(index("from", self.from)?, index("to", self.to)?),
            PackAction::Replace => Edit::Replace(index("at", self.at)?, needed("level", self.level)?.read()?),
            PackAction::Draft => Edit::Draft(index("at", self.at)?, needed("level", self.level)?.read()?),
            PackAction::Insert => Edit::Insert(index("at", self.at)?, needed("level", self.level)?.read()?),
            PackAction::Sort => Edit::Sort,
            PackAction::Rename => Edit::Rename(needed("name", details.name)?),
            PackAction::AddChapter => Edit::AddChapter(index("at", self.at)?, details),
            PackAction::EditChapter => Edit::EditChapter(index("chapter", self.chapter)?, details),
            PackAction::RemoveChapter => Edit::RemoveChapter(index("chapter", self.chapter)?),
            PackAction::Join => return Ok(search::join_packs(&[pack, needed("pack", self.pack)?.read()?])?),
        };
        Ok(edit.apply(&pack, options)?)
    }
}

fn needed<T>(field: &'static str, given: Option<T>) -> Result<T, Error> {
    given.ok_or_else(|| Error::bad_request(format!("this edit needs `{field}`")).in_field(field))
}

/// The index, from 0, of the level or chapter that a field numbers from 1.
fn index(field: &'static str, number: Option<usize>) -> Result<usize, Error> {
    match needed(field, number)? {
        0 => Err(Error::bad_request("levels and chapters count from 1").in_field(field)),
        number => Ok(number - 1),
    }
}

fn indices(numbers: Option<Vec<usize>>) -> Result<Vec<usize>, Error> {
    needed("levels", numbers)?.into_iter().map(|number| index("levels", Some(number))).collect()
}
