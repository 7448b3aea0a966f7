//! `turn`

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use tile_world::terrain::Ledger;
use tile_world::theme::Themes;
use tile_world::turn::{Explorer, Motion, Outcome, Turn, View};

use super::tiles::{RegionInfo, TileArea, TilePosition};
use super::{State, not_found};
use crate::Error;

/// Where a player is after one action or frame, what they see, and what they did.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct TurnParams {
    /// Whose turn it is.
    player: String,
    /// The column that they are in. It grows to the east.
    x: i64,
    /// Their row. It grows to the south.
    y: i64,
    /// They see this many tiles around them. Give this or `view`.
    radius: Option<u8>,
    /// They see this rectangle, such as the screen.
    view: Option<TileArea>,
    /// Also decides the regions within this many tiles of what they see.
    #[serde(default)]
    margin: u8,
    /// How they came to be there.
    #[serde(default)]
    motion: PlayerMotion,
    /// For a `guided` step: the tile that they pressed, less where they stood at the time.
    towards: Option<TilePosition>,
    /// The offset of a new goal, if the game has just sent them another way. To leave what is in view is then no choice.
    redirection: Option<TilePosition>,
    /// The ores and items that they chose to take, by name.
    #[serde(default)]
    taken: Vec<String>,
    /// What they did that shows a liking for where they are, as verbs such as `built`. A player can have four such verbs.
    #[serde(default)]
    cues_for: Vec<String>,
    /// The same for what shows a dislike, such as `fled`.
    #[serde(default)]
    cues_against: Vec<String>,
}

/// How a player came to be where they are. Only what they chose is evidence of their taste.
#[derive(Clone, Copy, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum PlayerMotion {
    /// They chose to go there, or were held up where they were.
    #[default]
    Walked,
    /// They chose to let the turn pass.
    Waited,
    /// They took a step of a route that the game planned. Only the way that they pointed counts.
    Guided,
    /// The game moved them, as by a slide or a knock.
    Carried,
    /// The game put them there, as by a teleport. No time passes.
    Placed,
}

/// What came of a turn.
#[derive(Serialize, JsonSchema)]
pub(super) struct TurnOutcome {
    /// The region that the player is in.
    underfoot: RegionInfo,
    /// The regions that the turn decided.
    decided: Vec<RegionInfo>,
    /// The chunks under the view and its margin that are new to it, or may have changed. Ask for their tiles again.
    redraw: Vec<TileArea>,
}

impl State {
    pub(super) fn turn(&mut self, params: TurnParams) -> Result<TurnOutcome, Error> {
        let player = self.players.get_mut(&params.player).ok_or_else(|| not_found("player", &params.player))?;
        let position = TilePosition { x: params.x, y: params.y }.check()?;
        let view = match (params.radius, params.view) {
            (Some(radius), None) => View::Disc(radius),
            (None, Some(area)) => View::Area(area.check()?),
            _ => return Err(Error::bad_request("a turn needs either a radius or a view")),
        };
        let motion = match (params.motion, params.towards) {
            (PlayerMotion::Walked, None) => Motion::Walked,
            (PlayerMotion::Waited, None) => Motion::Waited,
            (PlayerMotion::Guided, Some(TilePosition { x, y })) => Motion::Guided { towards: (x, y) },
            (PlayerMotion::Carried, None) => Motion::Carried,
            (PlayerMotion::Placed, None) => Motion::Placed,
            _ => return Err(Error::bad_request("a guided turn needs `towards`, and no other turn takes it")),
        };
        let mut turn = Turn::new(position, view).with_margin(params.margin).with_motion(motion);
        if let Some(TilePosition { x, y }) = params.redirection {
            turn = turn.with_redirection((x, y));
        }
        for name in &params.taken {
            if !has_deposit(self.ledger.terrain().themes(), name) {
                return Err(not_found("ore or item", name));
            }
            turn = turn.with_taken(name);
        }

        // A new verb takes one of a taste's few places permanently, so a turn that is refused must give it back.
        let has_cues = !params.cues_for.is_empty() || !params.cues_against.is_empty();
        let before = has_cues.then(|| player.explorer.taste().clone());
        let outcome = play_with_cues(&mut self.ledger, &mut player.explorer, turn, &params);
        if let (Err(_), Some(before)) = (&outcome, before) {
            *player.explorer.taste_mut() = before;
        }
        let outcome = outcome?;
        Ok(TurnOutcome {
            underfoot: RegionInfo::of(outcome.region, &self.ledger),
            decided: outcome.decided.iter().map(|decision| RegionInfo::of(decision.region, &self.ledger)).collect(),
            redraw: outcome.redraw.iter().map(|chunk| chunk.area().into()).collect(),
        })
    }
}

fn play_with_cues(
    ledger: &mut Ledger,
    explorer: &mut Explorer,
    mut turn: Turn<'_>,
    params: &TurnParams,
) -> Result<Outcome, Error> {
    for (verbs, is_for) in [(&params.cues_for, true), (&params.cues_against, false)] {
        for verb in verbs {
            turn = turn.with_cue(explorer.taste_mut().own_cue(verb, is_for).map_err(Error::bad_request)?);
        }
    }
    Ok(ledger.turn(explorer, turn)?)
}

fn has_deposit(themes: &Themes, name: &str) -> bool {
    themes.iter().flat_map(|theme| theme.ores().iter().chain(theme.items())).any(|deposit| deposit.name() == name)
}
