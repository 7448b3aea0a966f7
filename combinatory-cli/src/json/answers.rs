//! The answers of `solve`, `best`, `replay`, `hint` and `analyze`.

use combinatory_core::{Cell, Error, Finish, Game, Replay, Route, Star, Step};
use combinatory_search::{Analysis, Best, Hint, Nearest, Outcome, Reached, RouteCount, Routes, Stop};
use serde::{Serialize, Serializer};
use serde_json::{Value as Json, json};

/// An outcome, with whichever further answers were asked for.
#[derive(Debug)]
pub struct Solved {
    pub outcome: Outcome,
    pub routes: Option<Routes>,
    pub count: Option<RouteCount>,
    pub nearest: Option<Nearest>,
}

impl From<Outcome> for Solved {
    fn from(outcome: Outcome) -> Self {
        Self { outcome, routes: None, count: None, nearest: None }
    }
}

impl Solved {
    pub fn stopped(&self) -> Option<Stop> {
        (self.outcome.stopped())
            .or(self.routes.as_ref().and_then(Routes::stopped))
            .or(self.count.as_ref().and_then(RouteCount::stopped))
            .or(self.nearest.as_ref().and_then(Nearest::stopped))
    }
}

/// The routes are written one by one, since a tree of them all would outweigh the search that found them.
#[derive(Serialize)]
struct Listing<'a> {
    #[serde(flatten)]
    answer: Json,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "routes")]
    routes: Option<&'a Routes>,
}

fn routes<S: Serializer>(routes: &Option<&Routes>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(routes.iter().flat_map(|routes| routes.routes()).map(Route::to_string))
}

pub fn solve(solved: &Solved) -> impl Serialize {
    let route = solved.outcome.clone().solved();
    let mut answer = json!({
        "outcome": outcome(&solved.outcome),
        "route": text(route.as_ref()),
        "moves": route.map(|route| route.len()),
        "finished": solved.stopped().is_none(),
    });
    if let Some(count) = solved.count.map(|count| count.count()) {
        // A reader that keeps numbers in doubles would silently round a larger one.
        let is_exact = count <= 1 << f64::MANTISSA_DIGITS;
        answer["count"] = if is_exact { json!(count as u64) } else { json!(count.to_string()) };
    }
    if let Some(nearest) = &solved.nearest {
        answer["below"] = reached(nearest.below());
        answer["above"] = reached(nearest.above());
    }
    Listing { answer, routes: solved.routes.as_ref() }
}

pub fn best(best: &Best) -> Json {
    json!({"max": reached(best.max()), "min": reached(best.min()), "finished": best.stopped().is_none()})
}

pub fn replay(replay: &Replay) -> Json {
    let illegal_move = match replay.illegal_move() {
        Some(Error::IllegalMove { number, played, .. }) => json!({"number": number, "move": played.to_string()}),
        _ => Json::Null,
    };
    json!({
        "legal": replay.is_legal(),
        "value": replay.game().value().to_string(),
        "won": replay.is_won(),
        "reason": fault(replay),
        "illegal_move": illegal_move,
        "in_doubles": text(replay.differs_in_doubles()),
        "steps": replay.game().steps().iter().map(step).collect::<Json>(),
    })
}

/// Why a route is refused, if it is.
pub fn fault(replay: &Replay) -> Option<String> {
    replay.illegal_move().map(Error::to_string).or_else(|| fault_at_finish(replay.game()))
}

fn fault_at_finish(game: &Game) -> Option<String> {
    if game.steps().is_empty() {
        Some("a route needs at least one move".to_owned())
    } else if !game.may_finish() {
        Some(format!("the rule is {}, and the bag still holds {}", Finish::AllOps, game.bag()))
    } else {
        let missed = game.level().target().filter(|_| !game.is_won())?;
        Some(format!("it finishes on {}, and the target is {missed}", game.value()))
    }
}

pub fn hint(found: &Outcome<Hint>) -> Json {
    let hint = found.clone().solved();
    json!({
        "outcome": outcome(found),
        "undo": hint.as_ref().map(Hint::undo),
        "next": text(hint.as_ref().and_then(Hint::next)),
        "moves_left": hint.as_ref().map(|hint| hint.remaining().len()),
        "route": text(hint.as_ref().map(Hint::route)),
        "finished": found.stopped().is_none(),
    })
}

pub fn analysis(analysis: &Analysis) -> Json {
    json!({
        "solvable": analysis.is_solvable(),
        "shortest": text(analysis.shortest()),
        "unique": analysis.is_unique(),
        "alternative": text(analysis.alternative()),
        "solution_wins": analysis.solution_wins(),
        "shortcut": text(analysis.shortcut()),
        "unreachable_tiles": cells(analysis.unreachable_tiles()),
        "unused_tiles": analysis.unused_tiles().map(cells),
        "unused_ops": analysis.unused_ops().map(|ops| ops.iter().map(|op| op.symbol()).collect::<Json>()),
        "stars": analysis.stars().iter().map(star).collect::<Json>(),
        "finished": analysis.stopped().is_none(),
    })
}

/// As a level file has it, so that it can be pasted into one.
fn star(star: &Star) -> Json {
    let fields = [
        ("max_moves", json!(star.max_moves)),
        ("max_hints", json!(star.max_hints)),
        ("min_value", text(star.min_value)),
        ("route", text(star.route.as_ref())),
    ];
    fields.into_iter().filter(|(_, value)| !value.is_null()).collect()
}

fn outcome<T>(outcome: &Outcome<T>) -> &'static str {
    match outcome {
        Outcome::Solved(_) => "solved",
        Outcome::Impossible => "impossible",
        Outcome::Unknown(_) => "unknown",
    }
}

fn reached(reached: Option<&Reached>) -> Json {
    reached.map(|reached| json!({"value": reached.value().to_string(), "route": reached.route().to_string()})).into()
}

fn step(step: &Step) -> Json {
    json!({
        "move": step.played.to_string(),
        "cell": cell(step.cell),
        "tile": step.tile.to_string(),
        "value": step.after.to_string(),
    })
}

fn cells(cells: &[Cell]) -> Json {
    cells.iter().copied().map(cell).collect()
}

fn cell(Cell { row, col }: Cell) -> Json {
    json!({"row": row, "col": col})
}

fn text(value: Option<impl ToString>) -> Json {
    value.map(|value| value.to_string()).into()
}
