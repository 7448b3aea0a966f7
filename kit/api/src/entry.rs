//! The entry points: a typed request, or JSON.

use combinatory_core::Pack;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{Code, Error, METHODS, Options, methods, words};

/// The longest request: room for the largest pack, and as much again for its escapes and a player's progress.
pub const MAX_REQUEST_BYTES: usize = 2 * Pack::MAX_BYTES;

/// Options for a host that sets none: one thread, 1 GiB, and work for very roughly half a minute. No level that a
/// player brings can then hang a game or exhaust its memory.
pub fn bounded_options() -> Options {
    Options::new().max_work(30_000_000_000).max_memory(1 << 30)
}

/// Something that a front end can ask. Its fields are the `params` of its method.
pub trait Request: DeserializeOwned + JsonSchema {
    /// Its name in JSON.
    const METHOD: &'static str;

    /// What it gives.
    type Answer: Serialize + JsonSchema;

    /// Does the work. A budget that runs out is an error only where there is no partial answer.
    ///
    /// # Errors
    /// If the request is wrong, or nothing can be said.
    fn answer(self, options: &Options) -> Result<Self::Answer, Error>;
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<'a> {
    method: String,
    #[serde(borrow)]
    params: Option<&'a RawValue>,
    max_work: Option<u64>,
    max_memory: Option<u64>,
}

/// Answers `{"method": …, "params": {…}}` with `{"result": …}`, or else with an [`Error`]'s JSON.
///
/// The request may also set `max_work` and `max_memory`, which replace those of `options`.
pub fn handle(request: &str, options: &Options) -> String {
    match open(request, options) {
        Ok(result) => format!(r#"{{"result":{result}}}"#),
        Err(error) => to_json(&error),
    }
}

/// Answers one method's `params`, for a host that has its own way to name methods and report errors.
///
/// # Errors
/// If there is no such method, the parameters cannot be read, or the request fails.
pub fn call(method: &str, params: &str, options: &Options) -> Result<String, Error> {
    methods::dispatch(method, params, options).unwrap_or_else(|| {
        let method = words::excerpt(method);
        let known = METHODS.join(", ");
        Err(Error::new(Code::UnknownMethod, format!("there is no method {method:?}; the methods are {known}")))
    })
}

fn open(request: &str, options: &Options) -> Result<String, Error> {
    let Envelope { method, params, max_work, max_memory } = read(request)?;
    let mut options = options.clone();
    if let Some(units) = max_work {
        options = options.max_work(units);
    }
    if let Some(bytes) = max_memory {
        options = options.max_memory(bytes);
    }
    call(&method, params.map_or("{}", RawValue::get), &options)
}

pub(crate) fn answer<R: Request>(params: &str, options: &Options) -> Result<String, Error> {
    let answer = read::<R>(params)?.answer(options)?;
    // This fails for a level whose `meta` has a number too large for a double, or is nested very deep.
    serde_json::to_string(&answer)
        .map_err(|error| Error::new(Code::BadFile, format!("cannot write the answer: {error}")))
}

pub(crate) fn read<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Error> {
    if json.len() > MAX_REQUEST_BYTES {
        let limit = MAX_REQUEST_BYTES >> 20;
        return Err(Error::new(Code::TooLarge, format!("the request is past the limit of {limit} MiB")));
    }
    serde_json::from_str(json).map_err(|error| unreadable(&error.to_string()))
}

/// The error for one of serde's messages. It names Rust's types, which mean nothing in another language.
pub(crate) fn unreadable(message: &str) -> Error {
    let Some((problem, rest)) = message.rsplit_once(", expected ") else {
        return Error::bad_request(format!("cannot read the request: {message}"));
    };
    let (name, position) = rest.split_at(rest.rfind(" at line ").unwrap_or(rest.len()));
    let expected = match name {
        // Most fields have narrower limits than their type, which are checked later.
        "u8" | "u16" | "a nonzero u16" | "u32" | "u64" | "usize" | "i32" | "i64" => "a whole number within its limits",
        "f64" => "a number",
        _ if name.starts_with("struct ") => "an object",
        _ => name,
    };
    Error::bad_request(format!("cannot read the request: {problem}, expected {expected}{position}"))
}

pub(crate) fn to_json(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).expect("every key of an answer is a string")
}
