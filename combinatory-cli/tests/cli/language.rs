//! `--language`, and the catalogues that it takes.

use std::fs;

use serde_json::{Value as Json, json};

use crate::publish::{edition, pack, publish};
use crate::support::{Run, run};

/// A folder in which to publish one level.
struct Desk(tempfile::TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// Gives the file's path.
    fn write(&self, name: &str, text: &str) -> String {
        let path = self.0.path().join(name);
        fs::write(&path, text).unwrap();
        path.display().to_string()
    }

    fn publish(&self, flags: &[&str]) -> Run {
        publish(&pack("7"), &self.0.path().join("game.html"), flags)
    }

    fn page(&self, flags: &[&str]) -> String {
        let published = self.publish(flags);
        assert_eq!(published.status, 0, "{published:?}");
        fs::read_to_string(self.0.path().join("game.html")).unwrap()
    }
}

fn english() -> String {
    run(&["language"]).stdout
}

fn label(page: &str, id: &str) -> Json {
    edition(page)["words"]["messages"][id].take()
}

#[test]
fn a_shipped_language_words_the_page_the_chapters_and_the_clues() {
    let page = Desk::new().page(&["--language", "de-AT"]);
    assert!(page.contains(r#"<html lang="de-AT" dir="ltr">"#));
    assert_eq!(label(&page, "play"), json!(["Spielen"]));
    assert_eq!(edition(&page)["words"]["chapters"]["Summit"], "Gipfel");
    assert_eq!(edition(&page)["clues"], true);
}

#[test]
fn a_makers_catalogue_is_named_by_the_flag_or_the_settings_and_stays_text() {
    let desk = Desk::new();
    let markup = "</script></noscript><!-- \"";
    let ftl = english().replace("language = en", "language = he");
    let ftl = ftl.replace("needs-javascript = ", &format!("needs-javascript = {markup}"));
    let file = desk.write("he.ftl", &ftl.replace("\nplay = Play", &format!("\nplay = {markup}")));
    let page = desk.page(&["--language", &file]);
    assert!(page.contains(r#"<html lang="he" dir="rtl">"#));
    assert_eq!((page.matches("</noscript>").count(), page.matches("<!--").count()), (1, 0));
    assert_eq!(label(&page, "play"), json!([markup]));

    let settings = desk.write("settings.json", r#"{"language": "he.ftl"}"#);
    assert_eq!(desk.page(&["--settings", &settings]), page);
}

#[test]
fn a_wrong_catalogue_is_refused_by_name() {
    let desk = Desk::new();
    let with = |ftl: String| desk.publish(&["--language", &desk.write("mine.ftl", &ftl)]);
    with(english().replace("\nrule-floor =", "\n# ")).assert_refused(&["mine.ftl", "lacks", "`rule-floor`"]);
    with(english().replace("Level { $number }", "Niveau { $numero }")).assert_refused(&["`level`", "$numero"]);
    with(english() + &"#\n".repeat(1 << 17)).assert_refused(&["mine.ftl", "256 KiB"]);
    desk.publish(&["--language", "it"]).assert_refused(&["\"it\"", "your own .ftl"]);
    desk.publish(&["--language", "missing.ftl"]).assert_refused(&["cannot read missing.ftl"]);
}

#[test]
fn released_wording_is_laid_over_english_in_a_language_with_no_catalogue() {
    let desk = Desk::new();
    let wording = json!({"play": "שחקו!", "task": "הגיעו אל {target}"});
    let settings = desk.write("settings.json", &json!({"language": "he", "wording": wording}).to_string());
    let page = desk.page(&["--settings", &settings]);
    assert!(page.contains(r#"<html lang="he" dir="rtl">"#));
    assert_eq!(label(&page, "play"), json!(["שחקו!"]));
    assert_eq!(label(&page, "task"), json!(["הגיעו אל \u{2068}", {"arg": "target"}, "\u{2069}"]));
    assert_eq!((label(&page, "undo"), edition(&page)["clues"].take()), (json!(["Undo"]), json!(false)));

    let settings = desk.write("settings.json", r#"{"language": "fr", "wording": {"level": "Niveau {numéro}"}}"#);
    desk.publish(&["--settings", &settings]).assert_refused(&["\"level\"", "{numéro}"]);
}

#[test]
fn explain_and_walkthrough_say_in_their_language_that_a_level_cannot_be_won() {
    let desk = Desk::new();
    let level = desk.write("level.json", r#"{"format": 1, "grid": [[2, 2, 3]], "ops": "+*", "target": "99"}"#);
    for command in ["explain", "walkthrough"] {
        let answer = run(&[command, &level, "--language", "de"]);
        assert!(answer.status == 1 && answer.stdout.starts_with("Dieses Level ist nicht lösbar"), "{answer:?}");
    }
}
