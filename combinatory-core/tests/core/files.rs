//! Level files and packs.

use combinatory_core::{
    Band, Cell, Difficulty, Document, Draft, Error, Finish, Level, Op, Pack, Rules, StartTile, replay,
};
use proptest::prelude::*;

use crate::support::{any_board, board, cases, document, largest_level, level, levels_on, value};

const LEVEL: &str = include_str!("../fixtures/level-1.json");
const PACK: &str = include_str!("../fixtures/pack-1.json");

fn as_format_2(file: &str) -> String {
    file.replace(r#""format": 1"#, r#""format": 2"#)
}

#[test]
fn a_level_of_format_1_opens_and_is_written_back_as_format_2() {
    let level = Level::from_json(LEVEL).unwrap();
    assert_eq!(*level.board(), board("0.1 2 -3 / 0 9007199254740993 4.25"));
    assert_eq!(level.ops(), [Op::Multiply, Op::Add, Op::ShiftLeft]);
    assert_eq!(level.rules(), Rules::new(StartTile::Consumed, Finish::AnyMove));
    assert_eq!((level.id(), level.name()), (Some("tutorial-3"), Some("A \"tenth\" – ⅒")));
    let Difficulty { band, score, rating, .. } = level.difficulty().unwrap();
    assert_eq!((band, score, rating), (Band::Medium, Some(31), None));
    assert_eq!(level.meta(), Some(r#"{"z":1.10,  "a": [1e999, "\u00e9"]}"#));
    assert!(level.stars()[1].is_earned(replay(&level, level.solution().unwrap()).unwrap().game(), 0));
    assert_eq!(level.to_json(), as_format_2(LEVEL));
}

#[test]
fn a_pack_is_limited_in_cells_and_can_be_read_under_a_check() {
    let levels = |count| std::iter::repeat_n(largest_level(), count);
    let fit = Pack::MAX_CELLS / largest_level().board().iter().len();
    assert!(Pack::new(levels(fit)).is_ok());
    assert!(matches!(Pack::new(levels(fit + 1)), Err(Error::TooManyCells { .. })));

    let (text, mut readings) = (Pack::new(levels(3)).unwrap().to_json(), Vec::new());
    let read = Document::read_with_warnings(text.as_bytes(), |held| {
        readings.push(held);
        if held < 200_000 { Ok(()) } else { Err(Error::MissingOps) }
    });
    assert_eq!(read, Err(Error::MissingOps));
    // Each board takes 128 KiB, and the third is never read.
    assert!(readings.iter().map(|held| held >> 17).skip_while(|&boards| boards == 0).eq([1, 2]), "{readings:?}");
}

#[test]
fn a_pack_of_format_1_opens_and_is_written_back_as_format_2() {
    let pack = Pack::from_json(PACK).unwrap();
    assert_eq!(pack.levels()[0], level("2 2 3", "+*").with_target(7));
    assert_eq!(
        (pack.name(), pack.generator(), pack.meta()),
        (Some("Two levels"), Some(r#"{"seed": 7}"#), Some(r#"["forest"]"#))
    );
    assert_eq!(pack.to_json(), as_format_2(PACK));
    assert_eq!(document(PACK), Ok(Document::Pack(pack)));
    assert_eq!(Pack::from_json(&Pack::default().to_json()), Ok(Pack::default()));
}

#[test]
fn a_file_written_by_hand_may_be_loose() {
    let loose =
        r#"{"ops": "add, ×", "target": 3.5, "grid": [[2.0, "2", 3e0]], "rules": {}, "name": null, "format": 1}"#;
    let expected = Level::new(board("2 2 3"), Cell::new(0, 1), [Op::Add, Op::Multiply]).unwrap();
    assert_eq!(Level::from_json(&format!("\u{feff}{loose}")), Ok(expected.with_target(value("7/2"))));
}

#[test]
fn null_is_no_key_and_a_count_may_be_written_as_any_number() {
    let loose = r#"{"format": 2.0, "chapters": [{"name": "a", "about": null, "levels": "1", "unlock_stars": null}],
        "meta": null, "levels": [{"format": null, "grid": [[2, 3]], "start": {"row": 0.0, "col": "1"}, "ops": "+",
        "target": null, "rules": {"start_tile": null, "finish": null, "whole": null, "floor": null}, "meta": null,
        "difficulty": {"band": "easy", "score": 3.0, "rating": null}, "stars": [{"max_moves": 1.0, "route": null}]}]}"#;
    let strict = r#"{"format": 2, "chapters": [{"name": "a", "levels": 1}], "levels": [{"grid": [[2, 3]], "ops": "+",
        "start": {"row": 0, "col": 1}, "difficulty": {"band": "easy", "score": 3}, "stars": [{"max_moves": 1}]}]}"#;
    assert_eq!(Pack::from_json(loose).unwrap(), Pack::from_json(strict).unwrap());
}

#[test]
fn an_array_is_not_read_as_an_object() {
    for part in [
        r#""levels": [{"grid": [[2]], "ops": "+", "difficulty": ["easy", 40]}]"#,
        r#""levels": [{"grid": [[2]], "ops": "+"}], "chapters": [["a", null, 1]]"#,
    ] {
        let error = Pack::from_json(&format!(r#"{{"format": 2, {part}}}"#)).unwrap_err();
        assert!(error.to_string().contains("expected an object"), "{error}");
    }
}

#[test]
fn every_bare_number_is_read_from_its_digits() {
    let long = "0.100000000000000000000000000001";
    let text = r#"{"format": 2, "grid": [[N]], "ops": "+", "target": N, "rules": {"floor": N, "ceiling": N},
        "stars": [{"min_value": N}]}"#;
    let level = Level::from_json(&text.replace('N', long)).unwrap();
    let rules = level.rules();
    let read = [Some(level.start_value()), level.target(), rules.floor, rules.ceiling, level.stars()[0].min_value];
    assert_eq!(read, [Some(value(long)); 5]);
}

#[test]
fn an_error_quotes_little_of_the_file_and_no_control_character() {
    for file in [r#"{"format": 1, "LONG": 1}"#, r#"{"format": 1, "grid": "LONG"}"#, r#"{"format": "LONG"}"#] {
        let error = Level::from_json(&file.replace("LONG", &"\\u001b[2J".repeat(9999))).unwrap_err().to_string();
        assert!(error.len() < 1000 && !error.contains(char::is_control), "{error}");
    }
}

#[test]
fn a_fault_is_named_with_its_line_and_column() {
    for (right, wrong, line, cause) in [
        ("\"target\"", "\"taregt\"", 11, "unknown field `taregt`, expected one of `format`, `id`,"),
        ("\"finish\"", "\"Finish\"", 12, "rules.Finish: unknown field `Finish`"),
        ("\"max_hints\"", "\"max_moves\"", 17, "stars[1]: duplicate field `max_moves`"),
        ("\"id\"", "\"n\\u0061me\"", 4, "duplicate field `name`"),
        ("\"format\": 1,", "", 1, "missing field `format`"),
        (", \"col\": 0", "", 9, "start: missing field `col`"),
        (r#"{"row": 0, "col": 0}"#, "[0, 1]", 9, "start: invalid type: sequence, expected an object"),
        ("\"col\": 0", "\"col\": -1", 9, "start.col: expected a whole number from 0"),
        ("\"col\": 0", "\"col\": 3", 1, "the start 0,3 is outside the 2×3 grid"),
        (", 4.25", "", 8, "the grid is ragged: row 1 is 2 wide"),
        ("-3]", "null]", 6, "grid[0][2]: expected a number, but found null"),
        ("-3]", "1e999]", 6, r#"grid[0][2]: cannot read "1e999" at character 1: overflow"#),
        ("-3]", "\"1/3\"]", 8, "the tile 1/3 at 0,2 is neither"),
        ("\"<<\"", "\"%\"", 10, r#"ops[2]: cannot read "%""#),
        ("\"consumed\"", "\"used\"", 12, "expected reusable or consumed"),
        ("4.25]", "4.25,]", 7, "not valid JSON"),
        ("\"id\"", "// id", 3, "not valid JSON: key must be a string"),
    ] {
        let error = Level::from_json(&LEVEL.replacen(right, wrong, 1)).unwrap_err();
        assert!(matches!(&error, Error::File(at) if at.line() == line && at.cause().contains(cause)), "{error}");
    }
    // Columns count characters, not bytes.
    let error = Level::from_json(&LEVEL.replace("⅒\",", "⅒\" x")).unwrap_err();
    assert_eq!(error.to_string(), "line 4, column 29: not valid JSON: expected `,` or `}`");
    // A level's fault is placed in the pack, not in the level.
    let error = Pack::from_json(&PACK.replace("[4]", "[true]")).unwrap_err();
    assert_eq!(error.to_string(), "line 21, column 14: grid[1][0]: expected a number, but found true");
}

#[test]
fn a_newer_format_is_refused_by_name_whatever_else_it_holds() {
    let newer = Error::NewerFormat { found: 3, supported: 2 };
    let text = r#"{"portals": [], "grid": "hex", "format": 3}"#;
    assert_eq!(Level::from_json(text).unwrap_err(), newer);
    assert_eq!(Pack::from_json(text).unwrap_err(), newer);
    assert_eq!(document(text).unwrap_err(), newer);
    assert_eq!(Pack::from_json(&format!(r#"{{"format": 1, "levels": [{text}]}}"#)).unwrap_err(), newer);
}

#[test]
fn a_level_and_a_pack_are_told_apart() {
    assert!(Level::from_json(PACK).unwrap_err().to_string().contains("this is a pack"));
    assert!(Pack::from_json(LEVEL).unwrap_err().to_string().contains("this is a single level"));
}

#[test]
fn each_limit_is_named() {
    let many = |item: &str, count| vec![item; count].join(",");
    for (text, limit) in [
        (format!(r#"{{"format": 1, "grid": [{}]}}"#, many("[1]", 65)), "limit of 64×64"),
        (format!(r#"{{"format": 1, "grid": [[{}]]}}"#, many("1", 9999)), "limit of 64×64"),
        (format!(r#"{{"format": 1, "grid": [[1]], "ops": [{}]}}"#, many("\"+\"", 65)), "limit of 64 operations"),
        (format!(r#"{{"format": 1, "grid": [[1]], "stars": [{}]}}"#, many("{}", 17)), "limit of 16 stars"),
        (format!(r#"{{"format": 1, "grid": [[{}]]}}"#, "1".repeat(78)), "limit of 77 digits"),
        (format!(r#"{{"format": 1, "levels": [{}]}}"#, many("0", Pack::MAX_LEVELS + 1)), "limit of 50000 levels"),
        (format!(r#"{{"name": "{}"}}"#, "a".repeat(Level::MAX_BYTES)), "level file is past the limit of 1 MiB"),
        (
            format!(r#"{{"format": 1, "levels": ["{}"]}}"#, "a".repeat(Level::MAX_BYTES)),
            "level is past the limit of 1 MiB",
        ),
        ("1 ".repeat(Level::MAX_BYTES), "grid is past the limit of 1 MiB"),
        ("[".repeat(100_000), "nesting is past the limit of 64"),
    ] {
        let error = document(text).unwrap_err().to_string();
        assert!(error.contains(limit), "{error}");
    }
}

#[test]
fn what_is_at_a_limit_reads_back_from_a_pack() {
    let level = largest_level().with_meta(&("[".repeat(100_000) + &"]".repeat(100_000))).unwrap();
    assert!(serde_json::to_string(&level).unwrap_err().to_string().starts_with("meta: recursion limit"));
    assert_eq!(Level::from_json(&level.to_json()).as_ref(), Ok(&level));
    let pack = Pack::new([level]).unwrap();
    assert_eq!(Pack::from_json(&pack.to_json()), Ok(pack));
}

#[test]
fn meta_cannot_break_out_of_its_place() {
    assert!(level("1", "+").with_meta(r#"1, "target": "5""#).is_err());
}

#[test]
fn only_a_change_of_puzzle_drops_the_claims() {
    let level = Level::from_json(LEVEL).unwrap();
    let draft = || Draft::from(&level);
    let same = draft().with_start(level.start()).with_target(value("-2.8")).with_rules(level.rules());
    assert_eq!(same.into_level().as_ref(), Ok(&level));
    assert_eq!(draft().with_ops(level.bag().iter()).into_level().unwrap().stars(), level.stars());

    let rules = Rules::default();
    for changed in [
        draft().with_start(Cell::new(0, 1)),
        draft().with_ops([Op::Add]),
        draft().with_target(1),
        draft().with_rules(rules),
    ] {
        let changed = changed.into_level().unwrap();
        assert_eq!(
            (changed.id(), changed.solution(), changed.difficulty(), changed.stars()),
            (None, None, None, &[][..])
        );
        assert_eq!((changed.name(), changed.meta()), (level.name(), level.meta()));
    }
}

#[test]
fn a_draft_says_what_it_lacks() {
    assert_eq!(Draft::from(board("1 2 3")).into_level(), Err(Error::MissingOps));
    assert_eq!(Draft::from(board("1 2")).with_ops([]).into_level(), Err(Error::MissingStart { rows: 1, cols: 2 }));
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn any_level_comes_back(level in levels_on(any_board()), name: String) {
        let shared = level.to_share_code() + "\r\n";
        prop_assert_eq!(document(shared), Ok(Document::Level(Draft::from(&level))));
        let level = level.with_name(name);
        prop_assert_eq!(Level::from_json(&level.to_json()), Ok(level));
    }
}
