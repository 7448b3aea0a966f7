//! LEVEL, and the flags that supply or override its parts.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use combinatory_api::levels::Example;
use combinatory_core::{Board, Document, Draft, Error, Level, Op, Pack, Value};

use crate::args::flag;
use crate::args::reading::Allowance;
use crate::args::rules::RuleArgs;
use crate::system::files;

#[derive(Clone, Debug, clap::Args)]
pub struct LevelArgs {
    /// A level file, pack or bare grid, - for standard input, a share code, or example:NAME
    #[arg(value_name = "LEVEL")]
    source: PathBuf,

    /// Which level of a pack, counted from 1
    #[arg(long = "level", value_name = "N", help_heading = "Level")]
    number: Option<NonZeroUsize>,

    /// Where to start, counted from 0,0 at the top left [default: the centre of a grid with odd sides]
    #[arg(long, value_name = "ROW,COL", allow_hyphen_values = true, help_heading = "Level")]
    start: Option<String>,

    /// The bag of operations, as symbols or names: '++-*/' or add,add,multiply
    #[arg(long, allow_hyphen_values = true, help_heading = "Level")]
    ops: Option<String>,

    /// The value to finish on, such as 42, 3.5 or -7/2
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true, help_heading = "Level")]
    target: Option<String>,

    #[command(flatten)]
    rules: RuleArgs,
}

impl LevelArgs {
    /// LEVEL as it was given.
    pub fn source(&self) -> &Path {
        &self.source
    }

    /// The one level that the arguments name.
    pub fn load(&self) -> anyhow::Result<Level> {
        self.load_within(Allowance::default())
    }

    /// Likewise, for a command that has budgets.
    pub fn load_within(&self, allowance: Allowance) -> anyhow::Result<Level> {
        self.complete(self.choose(&read(&self.source, allowance)?)?)
    }

    /// Only its tiles, for which a bare grid needs no flags.
    pub fn load_board(&self) -> anyhow::Result<Board> {
        Ok(self.choose(&read(&self.source, Allowance::default())?)?.board().clone())
    }

    /// Every level of a pack, or a lone level as a pack of one, and the index of the level that `--level` chose.
    /// The pack is not empty. Overrides apply to the chosen level only, and so need one to be chosen.
    pub fn load_pack(&self, allowance: Allowance) -> anyhow::Result<(Pack, Option<usize>)> {
        let document = match read(&self.source, allowance)? {
            Document::Pack(pack) if self.number.is_none() && !self.overrides() && !pack.levels().is_empty() => {
                return Ok((pack, None));
            }
            document => document,
        };
        let level = self.complete(self.choose(&document)?)?;
        let Document::Pack(mut pack) = document else { return Ok((Pack::new([level])?, None)) };
        pack.levels_mut()[self.index()] = level;
        Ok((pack, Some(self.index())))
    }

    fn choose(&self, document: &Document) -> anyhow::Result<Draft> {
        let name = files::name(&self.source);
        match document {
            Document::Level(draft) if self.index() == 0 => Ok(draft.clone()),
            Document::Level(_) => bail!("--level: {name} is a single level, not a pack"),
            Document::Pack(pack) => match pack.levels().len() {
                0 => bail!("{name} is a pack with no levels"),
                count @ 2.. if self.number.is_none() => {
                    bail!("{name} is a pack of {count} levels; choose one with --level N")
                }
                count if self.index() >= count => bail!("--level: {name} ends at level {count}"),
                _ => Ok(Draft::from(&pack.levels()[self.index()])),
            },
        }
    }

    fn index(&self) -> usize {
        self.number.map_or(0, |number| number.get() - 1)
    }

    fn overrides(&self) -> bool {
        [&self.start, &self.ops, &self.target].iter().any(|flag| flag.is_some()) || self.rules.overrides()
    }

    fn complete(&self, mut draft: Draft) -> anyhow::Result<Level> {
        if let Some(text) = &self.start {
            draft = draft.with_start(flag::parse("--start", text)?);
        }
        if let Some(text) = &self.ops {
            draft = draft.with_ops(Op::parse_list(text).map_err(|error| flag::explain("--ops", text, error))?);
        }
        if let Some(text) = &self.target {
            draft = draft.with_target(flag::parse::<Value>("--target", text)?);
        }
        let rules = self.rules.over(draft.rules())?;
        draft.with_rules(rules).into_level().map_err(|error| match error {
            Error::MissingStart { .. } => anyhow!("{}: {error}; give --start ROW,COL", files::name(&self.source)),
            Error::MissingOps => anyhow!("{}: {error}; give some, such as --ops '++-*/'", files::name(&self.source)),
            error => error.into(),
        })
    }
}

/// Reads whatever LEVEL names, in any encoding. A file of that name wins over an example or a share code.
fn read(source: &Path, allowance: Allowance) -> anyhow::Result<Document> {
    if let Some(text) = source.to_str().filter(|_| !source.exists()) {
        if let Some(name) = text.strip_prefix(Example::PREFIX) {
            return Ok(Document::Level(Draft::from(&Example::find(name)?.level())));
        }
        if Level::resembles_share_code(text) {
            let level = Level::from_share_code(text).map_err(|error| anyhow!("{text}: no such file, and {error}"))?;
            return Ok(Document::Level(Draft::from(&level)));
        }
    }
    allowance.read(source)
}
