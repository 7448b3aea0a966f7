//! Naming a pack, editing its chapters, and drafting its levels.

use combinatory_api::Options;
use serde_json::{Value as Json, json};

use crate::{ask, reply, seven};

fn pack_of_five() -> Json {
    json!({"format": 1, "name": "Five", "meta": {"theme": "stone"}, "levels": vec![seven(); 5]})
}

fn edited(edits: &[Json]) -> Json {
    let answer = ask("pack_edit", json!({"pack": pack_of_five(), "edits": edits}));
    answer["file"].as_str().unwrap().parse().unwrap()
}

/// Each chapter as `name:levels:stars`.
fn chapters(edits: &[Json]) -> String {
    let pack = edited(edits);
    let mut words = Vec::new();
    for chapter in pack["chapters"].as_array().into_iter().flatten() {
        let stars = chapter["unlock_stars"].as_u64().unwrap_or(0);
        words.push(format!("{}:{}:{stars}", chapter["name"].as_str().unwrap(), chapter["levels"]));
    }
    words.join(" ")
}

fn add(at: usize, name: &str) -> Json {
    json!({"do": "add_chapter", "at": at, "name": name})
}

fn unlock(chapter: usize, stars: usize) -> Json {
    json!({"do": "edit_chapter", "chapter": chapter, "unlock_stars": stars})
}

fn remove(chapter: usize) -> Json {
    json!({"do": "remove_chapter", "chapter": chapter})
}

#[test]
fn a_pack_is_renamed_and_keeps_its_meta() {
    let pack = edited(&[json!({"do": "rename", "name": "Rooms"})]);
    assert_eq!(pack["name"], "Rooms");
    assert_eq!(pack["meta"], json!({"theme": "stone"}));
    assert!(edited(&[json!({"do": "rename", "name": " "})]).get("name").is_none());
}

#[test]
fn chapters_are_split_and_merged() {
    assert_eq!(chapters(&[add(1, "A")]), "A:5:0");
    assert_eq!(chapters(&[add(3, "B")]), "Chapter 1:2:0 B:3:0");
    let three = [add(1, "A"), add(3, "B"), unlock(2, 6), add(5, "C")];
    assert_eq!(chapters(&three), "A:2:0 B:2:6 C:1:6");
    for (chapter, expected) in [(1, "B:4:0 C:1:6"), (2, "A:4:0 C:1:6"), (3, "A:2:0 B:3:6")] {
        assert_eq!(chapters(&[&three[..], &[remove(chapter)]].concat()), expected);
    }
    assert_eq!(chapters(&[add(1, "A"), remove(1)]), "");
}

#[test]
fn a_chapter_keeps_what_an_edit_leaves_out() {
    let describe = |about: &str| json!({"do": "edit_chapter", "chapter": 2, "about": about});
    let pack = edited(&[add(3, "B"), describe("Harder."), unlock(2, 4)]);
    assert_eq!(pack["chapters"][1], json!({"name": "B", "about": "Harder.", "levels": 3, "unlock_stars": 4}));
    assert!(edited(&[add(3, "B"), describe("Harder."), describe("")])["chapters"][1].get("about").is_none());
}

#[test]
fn a_chapter_that_cannot_be_is_refused() {
    for (edit, expected) in [
        (add(3, "C"), "already begins at level 3"),
        (add(6, "C"), "there is no level 6"),
        (add(2, " "), "needs a name"),
        (unlock(2, 7), "give 6 stars, and it asks for 7"),
        (unlock(1, 1), "give 0 stars"),
        (unlock(3, 0), "there is no chapter 3"),
        (remove(0), "count from 1"),
    ] {
        let params = json!({"pack": pack_of_five(), "edits": [add(3, "B"), edit]});
        let refusal = reply("pack_edit", params, &Options::new());
        assert!(refusal["error"].as_str().is_some_and(|error| error.contains(expected)), "{refusal}");
    }
}

#[test]
fn a_draft_need_not_be_winnable() {
    let mut level = seven();
    level["target"] = json!("11");
    assert_eq!(edited(&[json!({"do": "draft", "at": 2, "level": level})])["levels"][1]["target"], "11");
}
