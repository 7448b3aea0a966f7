//! `pack rename` and `pack chapter`

use serde_json::json;

use crate::support::{Run, run_with_input};

fn edit(pack: &serde_json::Value, args: &[&str]) -> Run {
    run_with_input(&[&["pack"], args, &["--out", "-"]].concat(), pack.to_string())
}

#[test]
fn a_pack_is_renamed_and_given_chapters() {
    let level = json!({"format": 1, "grid": [[2, 2, 3]], "ops": "+*", "target": "7"});
    let pack = json!({"format": 1, "levels": vec![level; 3]});
    let pack = edit(&pack, &["rename", "-", "Rooms"]).json();
    let pack = edit(&pack, &["chapter", "-", "--add", "3", "--name", "Cellar", "--unlock-stars", "4"]).json();
    let pack = edit(&pack, &["chapter", "-", "--edit", "2", "--about", "Dark."]).json();
    assert_eq!(pack["name"], "Rooms");
    assert_eq!(pack["chapters"][1], json!({"name": "Cellar", "about": "Dark.", "levels": 1, "unlock_stars": 4}));

    edit(&pack, &["chapter", "-", "--edit", "2", "--unlock-stars", "7"]).assert_refused(&["give 6 stars"]);
    edit(&pack, &["chapter", "-", "--edit", "2"]).assert_refused(&["--name"]);
    edit(&pack, &["chapter", "-", "--remove", "2", "--name", "Attic"]).assert_refused(&["--remove"]);
    assert_eq!(edit(&pack, &["chapter", "-", "--remove", "2"]).json()["chapters"][0]["levels"], 3);
}
