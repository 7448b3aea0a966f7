//! `combinatory print`

use std::path::PathBuf;

use anyhow::Context;
use combinatory_api::levels::{FontFile, Print};
use combinatory_api::{Request, words};
use combinatory_core::Pack;
use combinatory_search::Error;

use super::pack;
use crate::args::budget::BudgetArgs;
use crate::args::language::LanguageArgs;
use crate::args::level::LevelArgs;
use crate::args::spec;
use crate::status::Status;
use crate::system::files;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The PDF file to write, or - for standard output
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,

    /// The size of the paper
    #[arg(long, value_parser = ["a4", "letter"], ignore_case = true, default_value = "a4")]
    paper: String,

    /// The levels on a page: 1, 2, 4 or 6
    #[arg(long, value_name = "N", default_value_t = 6)]
    per_page: usize,

    /// The heading of each page [default: the pack's name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,

    /// Leave the answer key out
    #[arg(long)]
    no_answers: bool,

    /// Leave the first level of each chapter to be solved, and not filled in as an example
    #[arg(long)]
    no_examples: bool,

    /// A .ttf or .otf file for the text; repeat it for more scripts. Latin, Greek and Cyrillic need none
    #[arg(long, value_name = "FILE")]
    font: Vec<PathBuf>,

    #[command(flatten)]
    language: LanguageArgs,

    #[command(flatten)]
    level: LevelArgs,

    #[command(flatten)]
    budget: BudgetArgs,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let (mut pack, chosen) = args.level.load_pack(args.budget.for_reading(false))?;
    if let Some(index) = chosen {
        pack = Pack::new([pack.levels()[index].clone()])?;
    }
    let mut request = Print::new(pack);
    request.paper = Some(args.paper);
    request.per_page = Some(args.per_page);
    request.title = args.title;
    request.answers = Some(!args.no_answers);
    request.examples = Some(!args.no_examples);
    request.language = args.language.request()?;
    for path in &args.font {
        let font = FontFile::new(files::read(path, FontFile::MAX_BYTES)?);
        request.fonts.push(font.with_context(|| files::name(path))?);
    }
    files::check(&args.out)?;
    let printed = match args.budget.search(|options| request.answer(options)) {
        Ok(printed) => printed,
        Err(error) => return spec::failure(Error::Stopped(error.stopped().ok_or(error)?), false),
    };
    files::write(&args.out, printed.pdf.as_bytes())?;
    if args.out != *"-" {
        pack::say(&format!("wrote {} to {}", words::counted(printed.pages, "page"), args.out.display()))?;
    }
    Ok(Status::Done)
}
