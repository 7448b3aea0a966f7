//! The flags that override a level's rules.

use combinatory_core::{Rules, Value};

use crate::args::flag;

#[derive(Clone, Debug, Default, PartialEq, clap::Args)]
pub struct RuleArgs {
    /// Whether a route may come back to its start [default: reusable]
    #[arg(long, value_name = "RULE", value_parser = ["reusable", "consumed"], ignore_case = true, help_heading = "Level")]
    start_tile: Option<String>,

    /// When a route may stop [default: any-move]
    #[arg(long, value_name = "RULE", value_parser = ["any-move", "all-ops"], ignore_case = true, help_heading = "Level")]
    finish: Option<String>,

    /// A move that gives a fraction is illegal; --whole=false lifts the rule
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(hide_possible_values = true, help_heading = "Level")]
    whole: Option<bool>,

    /// A move that gives less than this is illegal; none lifts the rule
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true, help_heading = "Level")]
    floor: Option<String>,

    /// A move that gives more than this is illegal; none lifts the rule
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true, help_heading = "Level")]
    ceiling: Option<String>,
}

impl RuleArgs {
    pub fn overrides(&self) -> bool {
        *self != Self::default()
    }

    /// `rules`, with each that was given in its place.
    pub fn over(&self, mut rules: Rules) -> anyhow::Result<Rules> {
        if let Some(text) = &self.start_tile {
            rules.start_tile = flag::parse("--start-tile", text)?;
        }
        if let Some(text) = &self.finish {
            rules.finish = flag::parse("--finish", text)?;
        }
        rules.whole = self.whole.unwrap_or(rules.whole);
        if let Some(text) = &self.floor {
            rules.floor = bound("--floor", text)?;
        }
        if let Some(text) = &self.ceiling {
            rules.ceiling = bound("--ceiling", text)?;
        }
        Ok(rules)
    }
}

fn bound(name: &str, text: &str) -> anyhow::Result<Option<Value>> {
    if text.eq_ignore_ascii_case("none") { Ok(None) } else { Ok(Some(flag::parse(name, text)?)) }
}

#[cfg(test)]
mod tests {
    use clap::Args;
    use combinatory_core::RulesForm;

    use super::*;

    #[test]
    fn every_rule_has_a_flag() {
        let command = RuleArgs::augment_args(clap::Command::new("rules"));
        let mut flags: Vec<_> = command.get_arguments().map(|arg| arg.get_id().as_str()).collect();
        let form = serde_json::to_value(RulesForm::default()).unwrap();
        let mut keys: Vec<_> = form.as_object().unwrap().keys().collect();
        flags.sort();
        keys.sort();
        assert_eq!(flags, keys);
    }
}
