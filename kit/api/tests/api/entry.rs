//! The envelope, its errors, and stopping a call.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use combinatory_api::{METHODS, Options, handle};
use serde_json::{Value as Json, json};

use crate::{ask, reply, seven};

/// No search can settle this: the target is a fraction with a prime below it, among 10^25 or so routes.
fn endless() -> Json {
    let grid: Vec<Vec<_>> = (0..13).map(|row| (0..13).map(|col| 2 + (row * 31 + col * 17) % 89).collect()).collect();
    let ops = ["+", "-", "*", "/", "^", "|"].repeat(4);
    json!({"format": 1, "grid": grid, "ops": ops, "target": "30000000001/7", "stars": [{}]})
}

fn with(mut level: Json, key: &str, value: Json) -> Json {
    level[key] = value;
    level
}

#[test]
fn a_level_is_an_object_a_text_a_code_or_an_example() {
    let code = ask("share", json!({"level": seven()}))["code"].take();
    for level in [seven(), seven().to_string().into(), code] {
        assert_eq!(ask("solve", json!({"level": level}))["route"], "R* R+");
    }
    for example in ask("examples", json!({})).as_array().unwrap() {
        assert_eq!(ask("show", json!({"level": example["level"]}))["ops"], example["ops"]);
    }
}

#[test]
fn a_tile_keeps_every_digit() {
    let request = r#"{"method": "values", "params": {"list": 1, "level":
        {"format": 1, "grid": [[1, 9007199254740993.5]], "start": {"row": 0, "col": 0}, "ops": "*"}}}"#;
    assert!(handle(request, &Options::new()).contains(r#""values":["18014398509481987/2"]"#));
}

#[test]
fn values_are_filtered_and_listed_a_page_at_a_time() {
    let listed = |params: Json| ask("values", with(params, "level", seven()))["values"].take();
    assert_eq!(listed(json!({"list": 9})), json!(["4", "6", "7", "8", "12"]));
    assert_eq!(listed(json!({"list": 2, "skip": 1, "min": "5"})), json!(["7", "8"]));
    assert!(!listed(json!({"list": 9, "mode": "classic"})).as_array().unwrap().contains(&"7".into()));
    let none = ask("values", json!({"level": seven(), "min": "9", "max": "11"}));
    assert_eq!(none, json!({"count": 0, "min": null, "max": null, "finished": true, "repeatable": true}));
}

#[test]
fn each_kind_of_error_has_its_code() {
    let huge = with(with(seven(), "grid", json!([["1e30", "1e30"]])), "ops", json!(["*"]));
    let cases = [
        ("sove", json!({}), "unknown_method"),
        ("solve", json!({"level": seven(), "shortst": true}), "bad_request"),
        ("solve", json!({"level": with(seven(), "grid", json!([[1], [2, 3]]))}), "bad_file"),
        ("solve", json!({"level": with(seven(), "format", 99.into())}), "newer_format"),
        ("solve", json!({"level": seven(), "route": "L+"}), "illegal_move"),
        ("solve", json!({"level": with(seven(), "target", Json::Null)}), "no_target"),
        ("solve", json!({"level": seven(), "list": 100_001}), "too_large"),
        ("solve", json!({"level": "example:none"}), "not_found"),
        ("values", json!({"level": huge}), "overflow"),
        ("generate", json!({"seed": 1, "ops": ["+"], "band": "expert"}), "unmet"),
        ("generate", json!({"seed": u64::MAX}), "bad_request"),
        ("daily", json!({"date": "+026-1-+2"}), "bad_request"),
        ("play", json!({"level": seven(), "progress": {"format": 99}}), "newer_format"),
    ];
    for (method, params, code) in cases {
        let reply = reply(method, params, &Options::new());
        assert!(reply["code"] == code && reply["error"].is_string(), "{code}: {reply}");
    }
}

#[test]
fn no_method_panics_on_nonsense() {
    for method in METHODS {
        for params in [json!(7), json!("x"), json!({"level": 7}), json!({"pack": ""}), json!([null, null])] {
            assert!(reply(method, params, &Options::new())["code"].is_string(), "{method}");
        }
    }
    assert!(["", "{", "[]", "{}"].iter().all(|text| handle(text, &Options::new()).contains("bad_request")));
}

#[test]
fn a_request_sets_its_own_budget() {
    let request = json!({"method": "solve", "params": {"level": endless()}, "max_work": 1_000_000});
    assert!(handle(&request.to_string(), &Options::new()).contains(r#""outcome":"unknown""#));
}

/// The callback lets the search begin, and no budget is set: only the callback can end these.
#[test]
fn a_running_call_is_stopped_through_the_callback() {
    let stopped = |method, params| {
        let asked = Arc::new(AtomicUsize::new(0));
        let counter = asked.clone();
        let reply =
            reply(method, params, &Options::new().cancel_when(move || counter.fetch_add(1, Ordering::Relaxed) > 2));
        assert!(asked.load(Ordering::Relaxed) > 3, "{method} was not running");
        reply
    };
    for method in ["solve", "hint", "analyze", "grade", "values"] {
        assert_eq!(stopped(method, json!({"level": endless()}))["result"]["finished"], false, "{method}");
    }
    let played = stopped("play", json!({"level": endless(), "inputs": [{"do": "hint"}]}));
    let view = &played["result"]["view"];
    assert_eq!((&view["refusal"]["code"], &view["hints"]), (&json!("no_hint"), &json!(0)));
    assert_eq!(stopped("play", json!({"level": with(endless(), "stars", json!([]))}))["code"], "cancelled");
    assert_eq!(stopped("generate", json!({"seed": 1, "band": "expert"}))["code"], "cancelled");
}

#[test]
fn a_bare_export_gives_nothing_away() {
    let level = with(with(seven(), "solution", "R* R+".into()), "stars", json!([{"max_hints": 0, "route": "R* R+"}]));
    let exported = ask("export", ask("open", json!({"text": level.to_string()}))["sheet"].take());
    assert_eq!(exported["file"].as_str().unwrap().matches("R* R+").count(), 2);
    let bare = exported["bare"]["file"].as_str().unwrap();
    assert!(!bare.contains("R*") && bare.contains("max_hints"), "{bare}");
}

#[test]
fn a_verdict_runs_the_stages_that_are_asked_for() {
    let mut sheet = ask("open", json!({"text": seven().to_string()}))["sheet"].take();
    let reports = ask("verdict", json!({"sheet": sheet, "stages": ["values"]}));
    assert_eq!((reports.as_array().unwrap().len(), &reports[0]["finding"]["count"]), (1, &json!(5)));
    sheet["floor"] = "nought".into();
    assert_eq!(ask("verdict", json!({"sheet": sheet}))[0]["fault"]["field"], "floor");
}
