//! The top-level `--help`, which lists the commands by task. Clap has one heading for all subcommands.

use std::fmt::Write;

use clap::Command;

/// The first command under each heading. The others follow in the order of [`super::Command`].
const HEADINGS: [(&str, &str); 6] = [
    ("solve", "Solve a level"),
    ("generate", "Make levels"),
    ("grade", "Check and convert levels"),
    ("play", "Play and publish"),
    ("world", "The tile world"),
    ("examples", "Get started"),
];

/// The same command, with its subcommands under headings.
pub fn grouped(command: Command) -> Command {
    let header = command.get_styles().get_header();
    let literal = command.get_styles().get_literal();
    let width = command.get_subcommands().map(|subcommand| subcommand.get_name().len()).max().unwrap_or(0);
    let mut template = String::from("{about-with-newline}\n{usage-heading} {usage}\n");
    for subcommand in command.get_subcommands().filter(|subcommand| !subcommand.is_hide_set()) {
        let name = subcommand.get_name();
        if let Some((_, heading)) = HEADINGS.iter().find(|(first, _)| *first == name) {
            _ = writeln!(template, "\n{header}{heading}:{header:#}");
        }
        let about = subcommand.get_about().cloned().unwrap_or_default();
        _ = writeln!(template, "  {literal}{name:width$}{literal:#}  {about}");
    }
    _ = write!(template, "\n{header}Options:{header:#}\n{{options}}{{after-help}}");
    command.help_template(template)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::args::Cli;

    #[test]
    fn every_command_is_listed_under_a_heading_in_80_columns() {
        let help = grouped(Cli::command()).render_help().to_string();
        for (first, heading) in HEADINGS {
            assert!(help.contains(&format!("\n{heading}:\n  {first} ")), "{help}");
        }
        let (_, listed) = help.split_once(HEADINGS[0].1).unwrap();
        for subcommand in Cli::command().get_subcommands() {
            assert!(listed.contains(&format!("\n  {} ", subcommand.get_name())), "{help}");
        }
        assert!(listed.lines().all(|line| line.chars().count() <= 80), "{help}");
    }
}
