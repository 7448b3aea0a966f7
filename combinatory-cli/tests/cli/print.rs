//! `print`

use crate::support::{run, run_with_input};

const TUTORIAL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/levels/tutorial.json");

#[test]
fn a_letter_is_drawn_or_named() {
    let print = |title: &str| run(&["print", TUTORIAL, "--title", title, "--out", "-"]);
    assert!(print("Łatwe „Šifry“ Задачи Ελληνικά").stdout.starts_with("%PDF-"));
    print("Задачи 数学").assert_refused(&["'数' (U+6570)", "font"]);
}

#[test]
fn a_file_that_is_no_font_is_refused_by_name() {
    run(&["print", "example:first", "--font", TUTORIAL, "--out", "-"]).assert_refused(&["tutorial.json", "TrueType"]);
}

#[test]
fn a_level_that_cannot_be_won_prints_only_without_answers() {
    let lost = r#"{"format": 1, "grid": [[2, 2, 3]], "start": {"row": 0, "col": 0}, "ops": "+*", "target": "99"}"#;
    run_with_input(&["print", "-", "--out", "-"], lost).assert_refused(&["level 1 cannot be won"]);
    assert!(run_with_input(&["print", "-", "--out", "-", "--no-answers"], lost).stdout.starts_with("%PDF-"));
}
