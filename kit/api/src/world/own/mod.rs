//! The tile world under a game's own rules and art, for the bindings. In Rust, use `tile_world::turn` directly.

mod beliefs;
mod kinds;
mod players;
mod save;
mod settings;
mod tiles;
mod turn;

use std::collections::BTreeMap;

use schemars::{JsonSchema, SchemaGenerator};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use tile_world::Position;
use tile_world::terrain::Ledger;

use self::kinds::{CatalogueParams, KindCatalogue, KindOffer, OfferParams, ReceiveParams};
use self::players::{JoinParams, Player, PlayerParams, ProfileParams};
use self::settings::{TileWorldSettings, TileWorldSummary};
use self::tiles::{EditParams, RegionInfo, TileArea, TilePosition, TilesHeader, TilesParams};
use self::turn::{TurnOutcome, TurnParams};
use super::read_params;
use crate::{Code, Error, MAX_REQUEST_BYTES, entry, words};

const METHODS: &str =
    "create, open, save, join, leave, turn, tiles, edit, region, spawn, beliefs, profile, catalogue, offer, receive";
const MAX_NAME_CHARS: usize = 64;

/// A place for one world that a game plays by its own rules. It is empty until a request creates or opens one.
///
/// ```
/// use combinatory_api::world::TileWorld;
///
/// let mut world = TileWorld::default();
/// world.handle(br#"{"method": "create", "params": {"seed": 7}}"#);
/// world.handle(br#"{"method": "join", "params": {"player": "one"}}"#);
/// let reply = world.handle(br#"{"method": "turn", "params": {"player": "one", "x": 0, "y": 0, "radius": 8}}"#);
/// assert!(reply.starts_with(br#"{"result":{"underfoot":"#));
/// ```
#[derive(Debug, Default)]
pub struct TileWorld(Option<State>);

/// All that a save holds.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct State {
    ledger: Ledger,
    /// The kind of each tile that the game has set.
    #[serde(with = "save::edits")]
    edits: BTreeMap<Position, u8>,
    players: BTreeMap<String, Player>,
    catalogues: BTreeMap<String, KindCatalogue>,
    /// The offers made so far, which seed the next.
    offers: u64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<'a> {
    method: String,
    #[serde(borrow)]
    params: Option<&'a RawValue>,
}

impl TileWorld {
    /// Answers `{"method": …, "params": {…}}` with a line of JSON: `{"result": …}`, or else an [`Error`]'s.
    ///
    /// Bytes that are not JSON follow a newline: a save in the request `open`, and the answers of `save` and `tiles`. A
    /// request that is refused decides, edits and teaches nothing.
    pub fn handle(&mut self, request: &[u8]) -> Vec<u8> {
        match self.answer(request) {
            Ok(reply) => reply,
            Err(error) => format!("{}\n", entry::to_json(&error)).into_bytes(),
        }
    }

    /// Whether these bytes begin as the answer to `save` does.
    pub fn is_save(bytes: &[u8]) -> bool {
        bytes.starts_with(save::MAGIC)
    }

    fn answer(&mut self, request: &[u8]) -> Result<Vec<u8>, Error> {
        let (Envelope { method, params }, bytes) = split(request)?;
        let params = params.map_or("{}", RawValue::get).as_bytes();
        if method != "open" && !bytes.trim_ascii().is_empty() {
            return Err(Error::bad_request("cannot read the request: it goes on past its JSON"));
        }
        match method.as_str() {
            "create" => reply(self.0.insert(State::create(read_params(params)?)?).summary(), &[]),
            "open" => reply(self.0.insert(State::from_bytes(bytes)?).summary(), &[]),
            "save" => reply((), &self.state()?.to_bytes()?),
            "tiles" => {
                let (header, planes) = self.state()?.tiles(&read_params(params)?)?;
                reply(header, &planes)
            }
            "join" => self.call(params, State::join),
            "leave" => self.call(params, State::leave),
            "turn" => self.call(params, State::turn),
            "edit" => self.call(params, State::edit),
            "region" => self.call(params, |state, at| state.region(at)),
            "spawn" => self.call(params, |state, near| state.spawn(near)),
            "beliefs" => self.call(params, |state, params| state.beliefs(params)),
            "profile" => self.call(params, |state, params| state.profile(params)),
            "catalogue" => self.call(params, State::set_catalogue),
            "offer" => self.call(params, State::offer),
            "receive" => self.call(params, State::receive),
            _ => {
                let problem = format!("a world has no method {:?}; its methods are {METHODS}", words::excerpt(&method));
                Err(Error::new(Code::UnknownMethod, problem))
            }
        }
    }

    fn state(&mut self) -> Result<&mut State, Error> {
        self.0.as_mut().ok_or_else(|| Error::new(Code::NotFound, "there is no world; create one, or open a save"))
    }

    fn call<P: DeserializeOwned, A: Serialize>(
        &mut self,
        params: &[u8],
        method: impl FnOnce(&mut State, P) -> Result<A, Error>,
    ) -> Result<Vec<u8>, Error> {
        reply(method(self.state()?, read_params(params)?)?, &[])
    }
}

/// The JSON at the start of a request, and the bytes after the newline that follows it.
fn split(request: &[u8]) -> Result<(Envelope<'_>, &[u8]), Error> {
    if request.len() > MAX_REQUEST_BYTES {
        let problem = format!("the request is past the limit of {} MiB", MAX_REQUEST_BYTES >> 20);
        return Err(Error::new(Code::TooLarge, problem));
    }
    let mut values = serde_json::Deserializer::from_slice(request).into_iter();
    let envelope = match values.next() {
        Some(Ok(envelope)) => envelope,
        Some(Err(error)) => return Err(Error::bad_request(format!("cannot read the request: {error}"))),
        None => return Err(Error::bad_request("the request is empty")),
    };
    let rest = &request[values.byte_offset()..];
    Ok((envelope, rest.strip_prefix(b"\n").unwrap_or(rest)))
}

fn reply(result: impl Serialize, bytes: &[u8]) -> Result<Vec<u8>, Error> {
    Ok([br#"{"result":"#, entry::to_json(&result).as_bytes(), b"}\n", bytes].concat())
}

/// Checks the name of a player or a catalogue.
fn check_name(what: &str, name: &str) -> Result<(), Error> {
    if (1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
        return Ok(());
    }
    Err(Error::bad_request(format!("the name of a {what} must have from 1 to {MAX_NAME_CHARS} characters")))
}

fn not_found(what: &str, name: &str) -> Error {
    Error::new(Code::NotFound, format!("the world has no {what} {:?}", words::excerpt(name)))
}

/// Adds the types of the requests and answers to the API's schema.
pub(crate) fn describe(read: &mut SchemaGenerator, written: &mut SchemaGenerator) {
    fn add<T: JsonSchema>(generator: &mut SchemaGenerator) {
        generator.subschema_for::<T>();
    }
    add::<(TileWorldSettings, JoinParams, PlayerParams, TurnParams, TilesParams, EditParams, TilePosition)>(read);
    add::<(beliefs::BeliefsParams, ProfileParams, CatalogueParams, OfferParams, ReceiveParams)>(read);
    add::<(TileWorldSummary, TurnOutcome, TilesHeader, TileArea, RegionInfo, beliefs::BeliefsReport, KindOffer)>(
        written,
    );
}
