//! The committed schemas are those of the Rust types.

use std::path::Path;
use std::{env, fs};

use combinatory_api::schema;

#[test]
fn the_committed_files_are_fresh() {
    let files = [
        ("api.schema.json", schema::api()),
        ("level.schema.json", schema::level()),
        ("pack.schema.json", schema::pack()),
    ];
    for (name, fresh) in files {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("schema").join(name);
        if env::var_os("UPDATE").is_some() {
            fs::write(&path, &fresh).unwrap();
        }
        let is_fresh = fs::read_to_string(&path).is_ok_and(|committed| committed.lines().eq(fresh.lines()));
        assert!(
            is_fresh,
            "schema/{name} is stale; run UPDATE=1 cargo test -p combinatory-api, and then npm run api-types in web/"
        );
    }
}

/// The generator tells two types of one name apart with a number, which would change as requests are added.
#[test]
fn no_two_types_share_a_name() {
    let api: serde_json::Value = schema::api().parse().unwrap();
    let mut names = api["$defs"].as_object().unwrap().keys();
    assert_eq!(names.find(|name| name.ends_with(|last: char| last.is_ascii_digit())), None);
}
