//! Serde, in a text format and a binary one.

use std::fmt::Debug;

use combinatory_core::{Band, Board, Difficulty, Direction, Game, Level, Pack, Rules, RulesForm, Value};
use proptest::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Tree, from_str, json, to_value};

use crate::support::{any_board, any_rules, cases, levels_on, value};

#[track_caller]
fn comes_back<T: Serialize + DeserializeOwned + PartialEq + Debug>(original: &T) {
    assert_eq!(&from_str::<T>(&serde_json::to_string(original).unwrap()).unwrap(), original);
    assert_eq!(&postcard::from_bytes::<T>(&postcard::to_allocvec(original).unwrap()).unwrap(), original);
}

#[test]
fn each_part_has_the_shape_that_it_has_in_a_file() {
    let text = include_str!("../fixtures/level-2.json");
    let (level, file) = (Level::from_json(text).unwrap(), from_str::<Tree>(text).unwrap());
    let parts = json!({
        "format": 2, "grid": level.board(), "start": level.start(), "ops": level.bag(), "target": level.target(),
        "rules": level.rules(), "solution": level.solution(), "difficulty": level.difficulty(), "stars": level.stars(),
    });
    assert_eq!((&parts, &to_value(&level).unwrap()), (&file, &file));
    comes_back(&(level.stars().to_vec(), level.difficulty(), Difficulty::new(Band::Hard), Direction::ALL));

    let game = Game::from_route(&level, level.solution().unwrap()).unwrap();
    assert_eq!(json!(game.steps()[0]), json!({"move": "R*", "cell": {"row": 0, "col": 1}, "tile": "2", "value": "4"}));

    let text = include_str!("../fixtures/pack-2.json");
    let pack = Pack::from_json(text).unwrap();
    assert_eq!(to_value(&pack).unwrap(), from_str::<Tree>(&text.replace(r#""format": 1"#, r#""format": 2"#)).unwrap());
    comes_back(&(pack.chapters().to_vec(), pack));
}

#[test]
fn a_number_that_a_double_may_have_rounded_is_refused() {
    assert_eq!(from_str::<[Value; 3]>(r#"[0.1, -7, "22/7"]"#).unwrap(), ["0.1", "-7", "22/7"].map(value));
    let grid = "[[100000000000000000000000000001]]";
    let level = format!(r#"{{"format": 1, "grid": {grid}, "ops": "+"}}"#);
    for error in [from_str::<Board>(grid).unwrap_err(), from_str::<Level>(&level).unwrap_err()] {
        assert!(error.to_string().contains("write it as a string"), "{error}");
    }
}

#[test]
fn flattened_rules_still_refuse_a_misspelt_key() {
    #[derive(Debug, Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Outer<T> {
        #[serde(flatten)]
        rules: T,
    }
    assert_eq!(from_str::<Outer<Rules>>(r#"{"floor": "0"}"#).unwrap().rules, Rules::default().with_floor(0));
    assert!(from_str::<Outer<RulesForm>>(r#"{"whole": true}"#).unwrap().rules.whole);
    assert!(from_str::<Outer<Rules>>(r#"{"flor": "0"}"#).is_err());
    assert!(from_str::<Outer<RulesForm>>(r#"{"flor": "0"}"#).is_err());
    assert!(from_str::<Outer<Rules>>(r#"{"floor": "1", "ceiling": "0"}"#).is_err());
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn any_level_and_its_parts_come_back(level in levels_on(any_board()), rules in any_rules()) {
        let level = level.with_rules(rules);
        comes_back(&(level.board().clone(), level.start(), level.bag(), level.target(), rules, RulesForm::from(rules)));
        comes_back(&level);
    }
}
