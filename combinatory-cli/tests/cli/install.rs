//! What comes with the binary.

use crate::support::run;

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(run(&["completions", shell]).stdout.contains("completions"), "{shell}");
    }
}
