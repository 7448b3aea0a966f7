use std::collections::BTreeSet;

use tile_world::theme::{DataError, Effect, MAX_DOCUMENT_BYTES, MAX_THEMES, Theme, Themes};

const FIXTURE: &str = include_str!("../fixtures/themes-1.json");

fn refusal(theme: &str) -> String {
    Themes::from_json(&format!("{{\"format\": 1, \"themes\": [\n{theme}]}}")).unwrap_err().to_string()
}

#[test]
fn the_fixture_opens() {
    let themes = Themes::from_json(FIXTURE).unwrap();
    let (bog, flats) = (themes.find("bog").unwrap(), themes.find("salt-flats").unwrap());
    assert_eq!((bog.style().pools, bog.style().palette.rock.to_string()), (45, "#3b3a2c".into()));
    assert_eq!((bog.ores()[1].name(), bog.items()[0].effect()), ("amber", Some(Effect::Light)));
    assert_eq!((flats.style().hardness, flats.items().len()), (2, 0));
}

#[test]
fn other_spellings_read_the_same() {
    for (from, to) in [
        ("\"format\": 1", "\"format\": 1.0"),
        ("\"pools\": 45", "\"pools\": 45.0"),
        ("colour", "color"),
        ("\n", "\r\n"),
        ("#3b3a2c", "#3B3A2C"),
    ] {
        assert!(FIXTURE.contains(from));
        assert_eq!(Themes::from_json(&FIXTURE.replace(from, to)), Themes::from_json(FIXTURE));
    }
}

#[test]
fn a_wrong_theme_is_refused_with_the_place_and_the_cause() {
    let ore = r##"{"name": "tin", "colour": "#808080", "weight": 1}"##;
    for (theme, parts) in [
        (r#"{"name": "a", "trait": []}"#, &["unknown field `trait`", "`traits`", "line 2"][..]),
        (r#"{"traits": []}"#, &["missing field `name`"]),
        (r#"{"name": "a", "style": {"light": 40}}"#, &["theme \"a\"", "light is 40", "from 3 to 12"]),
        (r#"{"name": "a", "style": {"hardness": 0}}"#, &["hardness is 0"]),
        (r#"{"name": "a", "style": {"openness": 0.5}}"#, &["0.5", "a whole number", "line 2"]),
        (r#"{"name": "a", "style": {"openness": 300}}"#, &["themes[0].style.openness", "300 is too large", "line 2"]),
        (r#"{"name": "a", "style": {"texture": "furry"}}"#, &["furry", "`mossy`"]),
        (r#"{"name": "a", "style": {"palette": {"rock": "red"}}}"#, &["\"red\" is not a colour"]),
        (r##"{"name": "a", "style": {"palette": {"rock": "#+12345"}}}"##, &["is not a colour"]),
        (r#"{"name": "<b>"}"#, &["must be letters and digits"]),
        (r#"{"name": "-1"}"#, &["must be letters and digits"]),
        (r#"{"name": "a", "traits": ["x", "x"]}"#, &["x is among its traits twice"]),
        (r#"{"name": "a", "traits": ["a","b","c","d","e","f","g","h","i"]}"#, &["9 traits", "limit of 8"]),
        (&format!(r#"{{"name": "a", "ores": [{}]}}"#, ore.replace('1', "0")), &["weight of tin is 0"]),
        (r#"{"name": "a"}, {"name": "a"}"#, &["theme \"a\": it is defined twice"]),
        (r#"{"name": "a"} // ours"#, &["expected `,` or `]`", "line 2"]),
        (r#"{"name": "é", “traits”: []}"#, &["key must be a string", "line 2"]),
        ("{'name': 'a'}", &["key must be a string"]),
        (r#"{"name": "a",}"#, &["key must be a string", "line 2"]),
        ("", &["from 1 to 64"]),
    ] {
        let message = refusal(theme);
        assert!(parts.iter().all(|part| message.contains(part)), "{theme}: {message}");
    }
}

#[test]
fn newer_and_oversized_files_are_refused_as_such() {
    assert_eq!(Themes::from_json(r#"{"weather": [], "format": 3}"#), Err(DataError::Format(3)));
    assert_eq!(Themes::from_json(&" ".repeat(MAX_DOCUMENT_BYTES + 1)), Err(DataError::TooLarge));
    assert_eq!(Themes::from_json("\r\n").unwrap_err().to_string(), "it is empty");
    assert!(Themes::from_json(&"[".repeat(100_000)).is_err());
    let many = |count| Themes::new((0..count).map(|index| Theme::new(format!("t{index}"))));
    assert!(many(MAX_THEMES).is_ok() && many(usize::MAX).is_err());
}

#[test]
fn the_built_in_themes_look_and_play_differently() {
    let themes = Themes::built_in();
    let styles = themes.iter().map(Theme::style);
    assert_eq!(styles.clone().map(|s| (s.hardness, s.light, s.slipperiness)).collect::<BTreeSet<_>>().len(), 6);
    assert_eq!(styles.map(|style| style.flora).collect::<BTreeSet<_>>().len(), 6);
}
