//! The published test vectors, which every binding also answers.

use std::fs;
use std::path::Path;

use combinatory_api::{Options, handle};
use serde_json::{Value as Json, json};

/// Whether `real` has every field that `expected` names, with that value.
fn holds(expected: &Json, real: &Json) -> bool {
    match (expected, real) {
        (Json::Object(expected), Json::Object(real)) => {
            expected.iter().all(|(name, expected)| real.get(name).is_some_and(|real| holds(expected, real)))
        }
        (Json::Array(expected), Json::Array(real)) => {
            expected.len() == real.len() && expected.iter().zip(real).all(|(expected, real)| holds(expected, real))
        }
        _ => expected == real,
    }
}

#[test]
fn every_vector_holds() {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    // A packaged crate has no repository around it.
    if package.join("Cargo.toml.orig").exists() {
        return;
    }
    let file: Json = fs::read_to_string(package.join("../../bindings/vectors.json")).unwrap().parse().unwrap();
    let vectors = file["vectors"].as_array().unwrap();
    assert!(vectors.len() > 50);
    let fault = |vector: &Json| {
        let answer: Json = handle(&vector["request"].to_string(), &Options::new()).parse().unwrap();
        (!holds(&vector["answer"], &answer)).then(|| format!("{} gave {answer}", vector["about"]))
    };
    let faults: Vec<_> = vectors.iter().filter_map(fault).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn doubles_keep_their_signs_and_their_last_bit() {
    let after = |start: &str, op: &str, tile: &str| {
        super::ask("find_values", json!({"grid": [[start, tile], ["0", "0"]], "ops": [op], "sx": 0, "sy": 0}))
    };
    assert_eq!(after("0.1", "+", "0.2"), json!(["0.30000000000000004"]));
    assert_eq!(after("0.0", "*", "-1.0"), json!(["-0.0"]));
    assert_eq!(after("-1.0E300", "*", "1.0E300"), json!(["-Infinity"]));
}
