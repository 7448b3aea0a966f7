//! Frames of the world, with vaults and without.

use combinatory_api::Error;
use combinatory_api::world::{Content, WorldSession};
use serde_json::{Value as Json, from_value, json};
use tile_world::theme::{Theme, Themes, Tileset};

fn begin(origin: Json) -> WorldSession {
    WorldSession::new(&from_value(origin).unwrap())
}

fn frame(session: &mut WorldSession, turn: Json) -> Result<Json, Error> {
    let view = from_value(json!({"reach_x": 12, "reach_y": 12, "towards": {"x": "8", "y": "1"}})).unwrap();
    session.frame(&from_value(turn).unwrap(), &view).map(|frame| json!(frame))
}

#[test]
fn a_vault_is_walked_to_saved_in_and_opened() {
    let mut session = begin(json!({"seed": 7, "adaptive": true, "vaults": true}));
    let first = frame(&mut session, json!({})).unwrap();
    assert_eq!(first["vaults"]["floors"][0]["grid"], json!([["5", "6"], ["2", "7"], ["8", "9"]]));

    let inside = frame(&mut session, json!({"moves": first["way"]})).unwrap();
    assert!(inside["vaults"]["attempt"]["value"].is_string() && inside["way"] == "");
    // The first vault has one win, of two moves. The game is saved and loaded between them.
    let mut wins = 0;
    for first_move in ["+N", "+E", "+S", "+W", "*N", "*E", "*S", "*W"] {
        let mut halfway = WorldSession::load(&session.save()).unwrap();
        frame(&mut halfway, json!({"moves": first_move})).unwrap();
        for last_move in ["N", "E", "S", "W"] {
            let end = frame(&mut WorldSession::load(&halfway.save()).unwrap(), json!({"moves": last_move})).unwrap();
            wins += usize::from(end["vaults"]["opened"] == 1 && end["vaults"]["attempt"].is_null());
        }
    }
    assert_eq!(wins, 1);

    let simulated = frame(&mut session, json!({"player": {"persona": "keen", "actions": 1}}));
    assert!(simulated.unwrap_err().to_string().contains("cannot solve vaults"));
}

#[test]
fn plain_digging_has_no_vaults_and_none_of_their_moves() {
    let mut session = begin(json!({"seed": 7, "adaptive": true}));
    assert_eq!(frame(&mut session, json!({"moves": "EEEEEE"})).unwrap()["vaults"], Json::Null);
    assert!(frame(&mut session, json!({"moves": "H"})).unwrap_err().to_string().ends_with("N, E, S and W"));
    assert_eq!(session.save(), session.game().to_bytes());
}

#[test]
fn a_press_that_leads_nowhere_is_answered_in_the_events() {
    let mut session = begin(json!({"seed": 7, "adaptive": true, "vaults": true}));
    let entered = frame(&mut session, json!({"moves": "EEEEEE"})).unwrap();
    assert!(entered["vaults"]["attempt"].is_object() && !entered["events"].to_string().contains("Press a number"));
    let view = from_value(json!({"towards": {"x": "20", "y": "0"}})).unwrap();
    let pressed = session.frame(&Default::default(), &view).unwrap();
    assert_eq!(pressed.way.as_deref(), Some(""));
    assert!(pressed.events[0].starts_with("Press a number next to you."));
}

#[test]
fn a_picture_that_reuses_the_last_one_is_the_same_as_a_fresh_one() {
    let mut session = begin(json!({"seed": 3, "adaptive": true}));
    for step in 0..120_usize {
        // The view changes size, loses its art for a frame, and stays behind while the digger goes on.
        let centre = (step % 40 >= 30).then(|| json!({"x": "3", "y": "-2"}));
        let view = json!({"reach_x": 8 + step / 25, "reach_y": 8, "art": step % 17 > 0, "fog": true, "centre": centre});
        let view = from_value(view).unwrap();
        let turn = from_value(json!({"player": {"persona": "keen", "actions": 1 + step % 4}})).unwrap();
        let reused = session.frame(&turn, &view).unwrap();
        let fresh = WorldSession::from(session.game().clone()).frame(&Default::default(), &view).unwrap();
        assert!(reused.pixels == fresh.pixels, "step {step}");
    }
}

#[test]
fn a_themes_own_art_keeps_its_detail_through_packing_and_saving() {
    let stripes: Vec<u8> = (0..16 * 16).flat_map(|index| [255 * (index % 2) as u8, 0, 0, 255]).collect();
    let tileset = Tileset::new(16).unwrap().with_picture("floor", &stripes).unwrap();
    let content =
        Content { themes: Themes::new([Theme::new("bog").with_tileset(tileset)]).unwrap(), ..Content::default() };
    let unpacked = Content::from_save(&content.to_save().unwrap()).unwrap();
    assert_eq!(unpacked, content);

    let origin = from_value(json!({"seed": 7, "adaptive": true, "vaults": true})).unwrap();
    let save = WorldSession::from(unpacked.begin(&origin).unwrap()).save();
    let mut session = WorldSession::load(&save).unwrap();
    let mut underfoot = |view: Json| session.frame(&Default::default(), &from_value(view).unwrap()).unwrap().pixels;
    assert_eq!(underfoot(json!({"art": true})).len(), 8 * 8 * 4);
    assert!(underfoot(json!({"art": true, "detail": 32})) == stripes);
}
