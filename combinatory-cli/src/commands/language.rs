//! `combinatory language`

use std::io::Write;

use combinatory_api::words::Catalogue;

use crate::status::Status;
use crate::terminal::output;

const HELP: &str = "\
Save it as an .ftl file, translate it, and give it to --language:
  combinatory language > it.ftl
  combinatory publish pack.json --language it.ftl --out game.zip

German, French and Spanish were translated by a language model.";

#[derive(Debug, clap::Args)]
#[command(after_help = HELP)]
pub struct Args {
    /// The catalogue to start from: en, de, fr or es
    #[arg(default_value = "en")]
    tag: String,
}

pub fn run(args: Args) -> anyhow::Result<Status> {
    let ftl = Catalogue::shipped_ftl(&args.tag)?;
    output::print(|out| out.write_all(ftl.as_bytes()))?;
    Ok(Status::Done)
}
