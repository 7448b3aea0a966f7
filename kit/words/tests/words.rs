//! Catalogues, shipped and a maker's own.

use std::collections::{BTreeMap, BTreeSet};

use combinatory_words::{Arg, Catalogue, Error, Message};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn english_ftl() -> &'static str {
    Catalogue::shipped_ftl("en").unwrap()
}

/// The English catalogue as a maker's file, with one of its lines changed.
fn edited(line: &str, changed: &str) -> Result<Catalogue, Error> {
    assert!(english_ftl().contains(line));
    Catalogue::from_ftl(&english_ftl().replacen(line, changed, 1))
}

fn refusal(ftl: &str) -> String {
    Catalogue::english().with_messages(ftl).unwrap_err().to_string()
}

#[test]
fn the_english_file_is_a_whole_catalogue_however_an_editor_saves_it() {
    assert_eq!(Catalogue::from_ftl(english_ftl()), Ok(Catalogue::english()));
    let from_notepad = format!("\u{feff}{}", english_ftl().replace('\n', "\r\n"));
    assert_eq!(Catalogue::from_ftl(&from_notepad).unwrap().table(), Catalogue::english().table());
}

#[test]
fn counts_take_the_plural_forms_of_the_language() {
    let ftl =
        "advice-undo = { $count ->\n [one] { $count } ruch\n [few] { $count } ruchy\n *[many] { $count } ruchów\n}";
    let polish = Catalogue::english().with_language("pl-PL").unwrap().with_messages(ftl).unwrap();
    let said = [1, 2, 5, 22, u64::MAX].map(|count| polish.say(&Message::new("advice-undo").with("count", count)));
    assert_eq!(said, ["1 ruch", "2 ruchy", "5 ruchów", "22 ruchy", "18446744073709551615 ruchów"]);
}

#[test]
fn lists_have_commas_and_a_conjunction() {
    let said = |list: Arg| Message::new("verbatim").with("text", list).to_string();
    assert_eq!(said(Message::or(["2"])), "2");
    assert_eq!(said(Message::and(["2", "4"])), "2 and 4");
    assert_eq!(said(Message::or(["1", "2", "3", "4", "5"])), "1, 2, 3, 4 or 5");
}

#[test]
fn right_to_left_text_isolates_its_placeholders() {
    let hebrew = edited("language = en", "language = he").unwrap();
    assert!(hebrew.is_right_to_left() && !Catalogue::english().is_right_to_left());
    assert_eq!(hebrew.say(&Message::new("rule-floor").with("floor", "−7")), "Never go below \u{2068}−7\u{2069}.");
}

#[test]
fn only_the_built_in_chapters_are_translated() {
    let catalogue = Catalogue::english().with_messages("chapter-adding = Plus").unwrap();
    assert_eq!([catalogue.chapter("Adding"), catalogue.chapter("Adding up")], ["Plus", "Adding up"]);
}

#[test]
fn a_missing_message_or_a_wrong_tag_is_named() {
    assert_eq!(edited("op-add =", "op-ad =").unwrap_err().to_string(), "the catalogue lacks the message `op-add`");
    for tag in ["en_GB", "English", "de-1996", "<b>"] {
        assert_eq!(edited("language = en", &format!("language = {tag}")), Err(Error::BadTag(tag.to_owned())));
    }
    assert_eq!(Catalogue::shipped("it"), Err(Error::NotShipped("it".to_owned())));
}

#[test]
fn a_wrong_message_is_named() {
    let cases = [
        ("rule-floor = { $flor }", "`rule-floor` has the unknown placeholder $flor; it takes $floor"),
        ("op-add = { $n ->\n *[a] b\n}", "`op-add` has the unknown placeholder $n; it takes none"),
        ("rule-floor = { floor }", "`rule-floor` has a placeholder with no $"),
        ("op-add = { -plus }\n-plus = { -plus }", "`op-add` refers to a term"),
        ("won = { NUMBER($stars, minimumFractionDigits: 999999999) }", "`won` calls a function"),
        ("won = { $stars ->\n [0.5] a\n *[other] b\n}", "`won` has a variant for a number"),
        ("won = a\n .title = b", "`won` has an attribute"),
        ("won = a\nwon = b", "`won` is written twice"),
        ("won = a\n\nended = { $value\n", "line 4"),
        ("won = { \"\\u00é\" }", "line 1: \\u needs 4"),
    ];
    for (ftl, cause) in cases {
        assert!(refusal(ftl).contains(cause), "{}", refusal(ftl));
    }
}

#[test]
fn a_placeholder_that_a_comment_names_is_allowed() {
    assert!(Catalogue::english().with_messages("task = { $target }\nrefusal-used = { $value }").is_ok());
}

#[test]
fn huge_and_deep_catalogues_are_refused() {
    assert_eq!(Catalogue::from_ftl(&"#\n".repeat(Catalogue::MAX_BYTES)), Err(Error::TooLarge));
    for opening in ["{", "{\nF(", "{ $value ->\n*[a] ", "{\nF(\"}\", "] {
        assert!(refusal(&format!("won = {}", opening.repeat(10_000))).contains("limited to 100"), "{opening}");
    }
}

#[test]
fn a_list_cannot_be_made_to_blow_up() {
    let catalogue = Catalogue::english().with_messages(&format!("list-comma = {}", "{ $first }".repeat(100))).unwrap();
    let list = Message::new("verbatim").with("text", Message::or(["é"; 200]));
    assert!(catalogue.say(&list).len() <= 16 << 10);
}

const PIECES: &[&str] = &[
    "won = ",
    "\n",
    "\r\n",
    "\r",
    " ",
    "{",
    "}",
    "$stars",
    "$",
    " ->\n",
    "*[other]",
    "[one]",
    "[",
    "]",
    "1",
    ".",
    "-",
    "\"",
    "\\",
    "\\u",
    "\\U",
    "00",
    "é",
    "𝄞",
    "F(",
    ")",
    ":",
    ",",
    "#",
    "a",
    "=",
    "{ \"",
    "\" }",
    "{ $stars ->\n *[a]",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_text_makes_a_panic(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..12)) {
        if let Ok(catalogue) = Catalogue::english().with_messages(&format!("won = {}", pieces.concat())) {
            catalogue.say(&Message::new("won").with("stars", 1usize));
            catalogue.table();
        }
    }
}

/// The placeholders of each message of a shipped catalogue.
fn placeholders(tag: &str) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::new();
    let mut id = "";
    for line in Catalogue::shipped_ftl(tag).unwrap().lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split(' ').next().unwrap();
        }
        let names = line.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap());
        messages.entry(id).or_insert_with(BTreeSet::new).extend(names);
    }
    messages
}

#[test]
fn each_shipped_catalogue_is_whole_and_has_the_placeholders_of_the_english() {
    let english = placeholders("en");
    for tag in ["de", "fr", "es"] {
        let catalogue = Catalogue::from_ftl(Catalogue::shipped_ftl(tag).unwrap());
        assert_eq!(catalogue.unwrap_or_else(|error| panic!("{tag}: {error}")).language(), tag);
        for (id, names) in placeholders(tag) {
            assert_eq!(Some(&names), english.get(id), "{tag}: {id}");
        }
    }
}
