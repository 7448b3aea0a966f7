//! The requests that reason about levels, make them, and edit and print packs.

use combinatory_api::Options;
use serde_json::{Value as Json, json};

use crate::{ask, reply, seven};

const RECIPE: &str = "[[chapter]]\nlevels = 2\nmoves = 2\n[[chapter]]\nlevels = 2\nmoves = 3\nunlock_stars = 6";

fn column(rows: &Json, key: &str) -> Json {
    rows.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

#[test]
fn clues_and_walkthroughs_carry_data_beside_their_words() {
    let clues = ask("explain", json!({"level": seven(), "route": "R+"}))["clues"].take();
    let (first, last) = (&clues[0], clues.as_array().unwrap().last().unwrap());
    assert_eq!((&first["kind"], &last["text"]), (&json!("undo"), &json!("Go right: 2 × 2 = 4.")));
    assert_eq!(last["choices"][0]["cell"], json!({"row": 0, "col": 1}));
    let walked = ask("walkthrough", json!({"level": seven()}));
    assert_eq!((&walked["route"], walked["stages"].as_array().unwrap().len()), (&json!("R* R+"), 2));
}

#[test]
fn analyze_flags_an_idle_move() {
    let level = json!({"format": 1, "grid": [[2, 1, 3]], "start": {"row": 0, "col": 0}, "ops": "/+", "target": "5"});
    let idle = ask("analyze", json!({"level": level}))["idle_moves"].take();
    assert_eq!(column(&idle, "text"), json!(["move 1 of R/ R+ changes nothing: 2 ÷ 1 = 2"]));
}

#[test]
fn a_generated_level_has_the_rating_that_grade_gives() {
    let level = ask("generate", json!({"seed": 1, "sketch": "(2) ? ?\n? ? ?", "target": "24", "moves": [3, 3]}));
    assert_eq!(ask("grade", json!({"level": level}))["rating"], level["difficulty"]["rating"]);
    assert_eq!(ask("targets", json!({"level": level, "limit": 2}))["targets"].as_array().unwrap().len(), 2);
    let fault = |params| reply("generate", params, &Options::new());
    assert_eq!(fault(json!({"seed": 1, "moves": [2, 2], "band": "expert"}))["code"], "unmet");
    assert_eq!(fault(json!({"seed": 1, "moves": [2, 2], "rating": 90}))["code"], "unmet");
    assert_eq!(fault(json!({"seed": 1, "sketch": "x"}))["field"], "sketch");
    assert_eq!(fault(json!({"seed": 1, "ops": ["+", "+"], "kinds": ["*"]}))["field"], "kinds");
}

#[test]
fn a_generated_pack_has_the_name_that_was_asked_for() {
    let name = |method, params| ask("pack_list", json!({"pack": ask(method, params)["file"]}))["name"].take();
    assert_eq!(name("campaign", json!({"count": 1, "name": "Ours"})), "Ours");
    assert_eq!(name("dailies", json!({"key": "k", "from": "2027-01-04", "name": "Ours"})), "Ours");
}

#[test]
fn a_campaign_is_edited_listed_and_printed() {
    let pack = ask("campaign", json!({"seed": 1, "recipe": RECIPE}))["file"].take();
    let edits = json!([{"do": "drop", "levels": [1]}, {"do": "insert", "at": 4, "level": seven()}, {"do": "move", "from": 3, "to": 2}]);
    let pack = ask("pack_edit", json!({"pack": pack, "edits": edits}))["file"].take();
    let listing = ask("pack_list", json!({"pack": pack}));
    assert_eq!(column(&listing["levels"], "id"), json!(["g3-1-2", "g3-1-4", "g3-1-3", null]));
    assert_eq!(column(&listing["levels"], "chapter"), json!([1, 2, 2, 2]));
    assert_eq!(column(&listing["chapters"], "unlock_stars"), json!([0, 3]));
    assert!(listing["levels"][3]["rating"].is_u64());

    let printed = ask("print", json!({"pack": pack, "paper": "letter"}));
    assert!(printed["pages"] == 3 && printed["pdf"].as_str().unwrap().starts_with("%PDF-"));
    for (font, cause) in [("not base 64", "base 64"), ("AAAA", "not a TrueType")] {
        let refused = reply("print", json!({"pack": pack, "fonts": [font]}), &Options::new());
        assert!(refused.to_string().contains(cause), "{refused}");
    }
    assert_eq!(
        reply("pack_edit", json!({"pack": pack, "edits": [{"do": "move", "from": 1}]}), &Options::new())["field"],
        "to"
    );
}

#[test]
fn dailies_come_for_a_range_of_dates() {
    let params = json!({"key": "ours", "from": "2027-02-27", "to": "2027-03-01", "recipe": RECIPE});
    let listing = ask("pack_list", json!({"pack": ask("dailies", params)["file"]}));
    assert_eq!(column(&listing["levels"], "id"), json!(["daily-2027-02-27", "daily-2027-02-28", "daily-2027-03-01"]));
}

#[test]
fn a_meta_of_any_depth_is_carried_or_refused_and_never_overflows_the_stack() {
    let meta = "[".repeat(200_000) + &"]".repeat(200_000);
    let level = format!(r#"{{"format": 2, "grid": [[2, 2, 3]], "ops": "+*", "target": "5", "meta": {meta}}}"#);
    let pack = format!(r#"{{"format": 2, "meta": {meta}, "generator": {meta}, "levels": [{level}]}}"#);
    let call = |method, params: String| combinatory_api::call(method, &params, &combinatory_api::Options::new());

    call("play", format!(r#"{{"level": {level}}}"#)).unwrap();
    call("verify", format!(r#"{{"pack": {pack}}}"#)).unwrap();
    assert!(call("open", json!({"text": level}).to_string()).unwrap().contains(&meta));
    assert!(call("pack_edit", format!(r#"{{"pack": {pack}, "edits": [{{"do": "sort"}}]}}"#)).unwrap().contains(&meta));
    let refused = call("show", format!(r#"{{"level": {level}}}"#)).unwrap_err();
    assert!(refused.to_string().contains("meta: recursion limit"), "{refused}");
}
