//! Level files and packs.

use combinatory_core::{
    Band, Cell, Difficulty, Document, Draft, Error, Finish, Level, Op, Pack, Rules, StartTile, replay,
};
use proptest::prelude::*;

use crate::support::{any_board, board, cases, largest_level, level, levels_on, value};

const LEVEL: &str = include_str!("../fixtures/level-1.json");
const PACK: &str = include_str!("../fixtures/pack-1.json");

#[test]
fn a_level_of_format_1_opens_and_is_written_back_byte_for_byte() {
    let level = Level::from_json(LEVEL).unwrap();
    assert_eq!(*level.board(), board("0.1 2 -3 / 0 9007199254740993 4.25"));
    assert_eq!(level.ops(), [Op::Multiply, Op::Add, Op::ShiftLeft]);
    assert_eq!(level.rules(), Rules::new(StartTile::Consumed, Finish::AnyMove));
    assert_eq!((level.id(), level.name()), (Some("tutorial-3"), Some("A \"tenth\" – ⅒")));
    let Difficulty { band, score, rating, .. } = level.difficulty().unwrap();
    assert_eq!((band, score, rating), (Band::Medium, Some(31), None));
    assert_eq!(level.meta(), Some(r#"{"z":1.10,  "a": [1e999, "\u00e9"]}"#));
    assert!(level.stars()[1].is_earned(replay(&level, level.solution().unwrap()).unwrap().game(), 0));
    assert_eq!(level.to_json(), LEVEL);
}

#[test]
fn a_pack_is_limited_in_cells_and_can_be_read_under_a_check() {
    let levels = |count| std::iter::repeat_n(largest_level(), count);
    let fit = Pack::MAX_CELLS / largest_level().board().iter().len();
    assert!(Pack::new(levels(fit)).is_ok());
    assert!(matches!(Pack::new(levels(fit + 1)), Err(Error::TooManyCells { .. })));

    let (text, mut readings) = (Pack::new(levels(3)).unwrap().to_json(), Vec::new());
    let read = Document::from_bytes_checked(text.as_bytes(), |held| {
        readings.push(held);
        if held < 200_000 { Ok(()) } else { Err(Error::MissingOps) }
    });
    assert_eq!(read, Err(Error::MissingOps));
    // Each board takes 128 KiB, and the third is never read.
    assert!(readings.iter().map(|held| held >> 17).skip_while(|&boards| boards == 0).eq([1, 2]), "{readings:?}");
}

#[test]
fn a_pack_of_format_1_opens_and_is_written_back_byte_for_byte() {
    let pack = Pack::from_json(PACK).unwrap();
    assert_eq!(pack.levels()[0], level("2 2 3", "+*").with_target(7));
    assert_eq!(
        (pack.name(), pack.generator(), pack.meta()),
        (Some("Two levels"), Some(r#"{"seed": 7}"#), Some(r#"["forest"]"#))
    );
    assert_eq!(pack.to_json(), PACK);
    assert_eq!(PACK.parse(), Ok(Document::Pack(pack)));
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
fn a_fault_is_named_with_its_line_and_column() {
    for (right, wrong, message) in [
        ("\"target\"", "\"taregt\"", r#"line 11, column 3: unknown key "taregt"; did you mean "target"?"#),
        ("\"id\"", "\"author\"", r#"line 3, column 3: unknown key "author"; expected one of format, id,"#),
        ("\"finish\"", "\"Finish\"", r#"line 12, column 39: unknown key "Finish"; did you mean "finish"?"#),
        ("\"max_hints\"", "\"max_moves\"", r#"line 17, column 22: duplicate key "max_moves""#),
        ("\"id\"", "\"n\\u0061me\"", r#"line 4, column 3: duplicate key "name""#),
        ("\"format\": 1,", "", r#"line 1, column 1: missing key "format""#),
        (", \"col\": 0", "", r#"line 9, column 12: missing key "col""#),
        ("\"col\": 0", "\"col\": -1", "line 9, column 30: expected a whole number from 0, but found -1"),
        ("\"col\": 0", "\"col\": 3", "line 9, column 12: the start 0,3 is outside the 2×3 grid"),
        (", 4.25", "", "line 7, column 5: the grid is ragged: row 1 is 2 wide"),
        ("-3]", "null]", "line 6, column 14: expected a number, but found null"),
        ("-3]", "1e999]", r#"line 6, column 14: cannot read "1e999": overflow"#),
        ("-3]", "\"1/3\"]", "line 6, column 14: the tile 1/3 at 0,2 is neither"),
        ("\"<<\"", "\"%\"", r#"line 10, column 21: cannot read "%": unknown operation"#),
        ("\"consumed\"", "\"used\"", r#"line 12, column 27: cannot read "used": expected reusable or consumed"#),
        ("4.25]", "4.25,]", "line 7, column 32: not valid JSON: no comma may follow the last item"),
        ("\"id\"", "// id", "line 3, column 3: not valid JSON: it has no comments"),
        ("\"id\"", "“id”", "line 3, column 3: not valid JSON: strings take straight double quotes"),
        ("⅒\",", "⅒\" x", "line 4, column 29: not valid JSON: expected `,` or `}`"),
    ] {
        let error = Level::from_json(&LEVEL.replacen(right, wrong, 1)).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    let error = Pack::from_json(&PACK.replace("[4]", "[4, 5]")).unwrap_err();
    assert!(matches!(error, Error::File(error) if (error.line(), error.column()) == (21, 9)));
}

#[test]
fn a_newer_format_is_refused_by_name_whatever_else_it_holds() {
    let newer = Error::NewerFormat { found: 3, supported: 2 };
    let text = r#"{"portals": [], "grid": "hex", "format": 3}"#;
    assert_eq!(Level::from_json(text).unwrap_err(), newer);
    assert_eq!(Pack::from_json(text).unwrap_err(), newer);
    assert_eq!(text.parse::<Document>().unwrap_err(), newer);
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
        (format!(r#"{{"format": 1, "meta": {}"#, "[".repeat(100_000)), "nesting is past the limit of 64"),
        (format!(r#"{{"format": 1, "levels": [{}]}}"#, many("0", Pack::MAX_LEVELS + 1)), "limit of 50000 levels"),
        (format!(r#"{{"name": "{}"}}"#, "a".repeat(Level::MAX_BYTES)), "level file is past the limit of 1 MiB"),
        (
            format!(r#"{{"format": 1, "levels": ["{}"]}}"#, "a".repeat(Level::MAX_BYTES)),
            "level is past the limit of 1 MiB",
        ),
        ("1 ".repeat(Level::MAX_BYTES), "grid is past the limit of 1 MiB"),
        ("[".repeat(100_000), "nesting is past the limit of 64"),
    ] {
        let error = text.parse::<Document>().unwrap_err().to_string();
        assert!(error.contains(limit), "{error}");
    }
}

#[test]
fn what_is_at_a_limit_reads_back_from_a_pack() {
    let nested = |depth| "[".repeat(depth) + r#""[\"[""# + &"]".repeat(depth);
    assert!(largest_level().with_meta(&nested(Document::MAX_NESTING + 1)).is_err());
    let level = largest_level().with_meta(&nested(Document::MAX_NESTING)).unwrap();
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
        prop_assert_eq!(shared.parse(), Ok(Document::Level(Draft::from(&level))));
        let level = level.with_name(name);
        prop_assert_eq!(Level::from_json(&level.to_json()), Ok(level));
    }
}
