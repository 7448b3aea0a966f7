//! The world view's questions.

use serde_json::{Value as Json, json};

use super::client::Studio;

fn begin(studio: &Studio) -> Json {
    studio.ask("world/new", &json!({"seed": "7", "adaptive": true}))
}

fn order(ticket: &Json, moves: &str) -> Json {
    let view = json!({"centre": null, "reach_x": 12, "reach_y": 9, "art": true, "fog": true, "tiers": true});
    json!({"id": ticket["id"], "turn": {"moves": moves, "player": null}, "view": view})
}

fn frame(studio: &Studio, order: &Json) -> (Json, Vec<u8>) {
    let mut answer = studio.post("world/frame", order.to_string());
    (answer.line().unwrap(), answer.rest())
}

#[test]
fn a_save_loads_as_the_same_world() {
    let studio = Studio::start();
    let ticket = begin(&studio);
    let (dug, pixels) = frame(&studio, &order(&ticket, &"EES".repeat(40)));
    assert_eq!(pixels.len(), 25 * 19 * 8 * 8 * 4);
    assert!(!dug["created"].as_array().unwrap().is_empty());

    let save = studio.post("world/save", ticket.to_string()).rest();
    let (loaded, same_pixels) = frame(&studio, &order(&studio.post("world/load", &save).line().unwrap(), ""));
    assert!(loaded["game"]["position"] == dug["game"]["position"] && pixels == same_pixels);
    studio.post("world/load", &save[..save.len() - 1]).assert_refused(400, "cannot load");
}

#[test]
fn the_user_is_told_of_a_blow_that_breaks_nothing() {
    let studio = Studio::start();
    let order = order(&begin(&studio), "N");
    let mut frames = (0..100).map(|_| frame(&studio, &order).0);
    assert!(frames.any(|frame| frame["events"] == json!(["One more blow."])));
}

#[test]
fn a_refused_frame_plays_nothing() {
    let studio = Studio::start();
    let ticket = begin(&studio);
    let refused = |path: &str, value: Json, part: &str| {
        let mut order = order(&ticket, "E");
        *order.pointer_mut(path).unwrap() = value;
        studio.post("world/frame", order.to_string()).assert_refused(400, part);
    };
    refused("/view/reach_x", json!(128), "limit of 2048 pixels");
    refused("/view/centre", json!({"x": "0.5", "y": "0"}), "whole numbers");
    refused("/turn/moves", json!("E".repeat(2001)), "limit of 2000 actions");
    refused("/turn/moves", json!("EX"), "not a move");
    refused("/turn/player", json!({"persona": "keen", "actions": u64::MAX}), "limit of 2000 actions");
    refused("/turn/player", json!({"persona": "avoid:dessert", "actions": 1}), "dessert");
    assert_eq!(frame(&studio, &order(&ticket, "")).0["game"]["actions"], "0");
}

#[test]
fn the_view_stops_at_the_corners_of_the_plane() {
    let studio = Studio::start();
    let mut order = order(&begin(&studio), "");
    order["view"]["centre"] = json!({"x": i64::MAX.to_string(), "y": i64::MIN.to_string()});
    let picture = &frame(&studio, &order).0["picture"];
    assert_eq!((&picture["width"], &picture["height"]), (&json!(13), &json!(10)));
}

#[test]
fn the_world_longest_unused_makes_way() {
    let studio = Studio::start();
    let tickets: Vec<_> = (0..8).map(|_| begin(&studio).to_string()).collect();
    assert_eq!(studio.post("world/save", &tickets[0]).status, 200);
    begin(&studio);
    assert_eq!(studio.post("world/save", &tickets[0]).status, 200);
    studio.post("world/save", &tickets[1]).assert_refused(410, "no longer holds");
}
