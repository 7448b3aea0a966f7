//! How the puzzles follow the player: in difficulty by their record, and in kind by what they walk away from.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use combinatory_core::{Level, Op, OpBag};
use combinatory_search::play::Record;
use combinatory_search::{Endless, LevelSpec, Options, Shape};
use serde::{Deserialize, Serialize};
use tile_world::Position;
use tile_world::taste::{Catalogue, Cue, Kind, Opinions, Preferences, Reception};

use crate::vault::{FLOOR_SIDE, Status, Vault};

const OPS: [(&str, Op); 4] =
    [("addition", Op::Add), ("subtraction", Op::Subtract), ("multiplication", Op::Multiply), ("division", Op::Divide)];
const SHAPES: [(&str, Shape); 7] = [
    ("blocks", Shape::Block),
    ("crosses", Shape::Cross),
    ("diamonds", Shape::Diamond),
    ("rings", Shape::Ring),
    ("corridors", Shape::Corridor),
    ("mirrors", Shape::Mirror),
    ("pinwheels", Shape::Pinwheel),
];

static OP_KINDS: LazyLock<Catalogue> = LazyLock::new(|| catalogue("operation", OPS.map(|(name, _)| name)));
static SHAPE_KINDS: LazyLock<Catalogue> = LazyLock::new(|| catalogue("shape", SHAPES.map(|(name, _)| name)));

/// From this rating on, bags have four operations or more, and two kinds would make them dull.
const LONG_BAGS: u32 = 30;
/// Not every shape can be made as easy or as hard as is wanted. One that misses by this much gives way to another draw.
const FAR_MISS: u32 = 7;
const SHAPE_DRAWS: u64 = 3;

fn catalogue<const N: usize>(noun: &str, names: [&str; N]) -> Catalogue {
    let worded = |all: Catalogue| all.with_nouns(noun, "vaults")?.with_verb(Cue::TurnedAway, "walked away from");
    Catalogue::new(names.map(Kind::new), []).and_then(worded).expect("the names are sound")
}

fn named<T: Copy>(all: &[(&str, T)], name: &str) -> T {
    all.iter().find(|(known, _)| *known == name).expect("an offer is one of its catalogue").1
}

/// All that has been learnt of the player as a solver.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    /// The rating of each vault that has been settled, and whether it was won unaided.
    record: Vec<(u32, bool)>,
    ops: Preferences,
    shapes: Preferences,
}

impl Tuning {
    pub fn player(&self) -> Endless {
        Endless::from_record(self.record.iter().copied())
    }

    pub fn opinions(&self) -> [Opinions; 2] {
        [self.ops.opinions(&OP_KINDS), self.shapes.opinions(&SHAPE_KINDS)]
    }

    pub fn set_learning(&mut self, learning: bool) {
        self.ops.set_learning(learning);
        self.shapes.set_learning(learning);
    }

    /// The vault that teaches the rules: two moves, with a choice between adding and multiplying.
    pub fn first_vault(&self, centre: Position, seed: u64) -> Vault {
        let bag = OpBag::new([Op::Add, Op::Multiply]).expect("the bag is small");
        self.generate(centre, seed, &LevelSpec::new().bag(bag)).unwrap_or_else(|| self.any_vault(centre, seed))
    }

    /// The first of a few draws that is near the aim and unlike the `last` vault, or else the best of them.
    pub fn next_vault(&mut self, centre: Position, seed: u64, last: Option<&Vault>) -> Vault {
        let aim = self.player().rating();
        let spec = LevelSpec::new().ops(self.choose_ops(seed, aim));
        let miss = |vault: &Vault| {
            vault.rating.abs_diff(aim) + FAR_MISS * u32::from(last.is_some_and(|last| last.resembles(vault)))
        };
        let mut tried: Vec<Vault> = Vec::new();
        for seed in (1..=SHAPE_DRAWS).map(|draw| seed.wrapping_add(draw)) {
            let name = self.shapes.choose(&SHAPE_KINDS, seed).kind().to_owned();
            let vault = self.generate(centre, seed, &spec.clone().shapes([named(&SHAPES, &name)]));
            let Some(mut vault) = vault else { continue };
            vault.shape = Some(name);
            if miss(&vault) < FAR_MISS {
                return vault;
            }
            tried.push(vault);
        }
        tried.into_iter().min_by_key(miss).unwrap_or_else(|| self.any_vault(centre, seed))
    }

    /// Draws until the kinds make a puzzle. One kind has no order to find, nor have × and ÷ alone, and under − and ÷ alone
    /// every value dwindles.
    fn choose_ops(&mut self, seed: u64, aim: u32) -> BTreeSet<Op> {
        let least = if aim < LONG_BAGS { 2 } else { 3 };
        let mut ops = BTreeSet::new();
        for draw in 0.. {
            let has = |op| ops.contains(&op);
            if ops.len() >= least && (has(Op::Add) || has(Op::Subtract) && has(Op::Multiply)) {
                break;
            }
            ops.insert(named(&OPS, self.ops.choose(&OP_KINDS, seed.wrapping_sub(draw)).kind()));
        }
        ops
    }

    /// A spec that leaves everything to the generator is met by nearly every seed.
    fn any_vault(&self, centre: Position, seed: u64) -> Vault {
        let mut vaults = (1..).filter_map(|tried| self.generate(centre, seed.wrapping_sub(tried), &LevelSpec::new()));
        vaults.next().expect("the seeds do not run out")
    }

    fn generate(&self, centre: Position, seed: u64, spec: &LevelSpec) -> Option<Vault> {
        let made = self.player().level(seed, spec, &Options::new()).ok()?;
        let rating = made.difficulty()?.rating?;
        let board = made.board();
        let level = Level::from_share_code(&made.to_share_code()).ok()?;
        (board.rows().max(board.cols()) <= FLOOR_SIDE).then_some(Vault {
            centre,
            level,
            rating,
            shape: None,
            status: Status::Seen,
            unaided: None,
            record: Record::default(),
        })
    }

    /// Notes whether a vault was won unaided, unless that is already known.
    pub fn settle(&mut self, vault: &mut Vault, unaided: bool) {
        if vault.unaided.is_none() {
            vault.unaided = Some(unaided);
            self.record.push((vault.rating, unaided));
        }
    }

    /// Notes how a vault's operations and shape were received. What no catalogue has teaches nothing.
    pub fn learn(&mut self, vault: &Vault, reception: Reception) {
        let ops = OPS.iter().filter(|(_, op)| vault.level.ops().contains(op)).map(|&(name, _)| name);
        _ = self.ops.learn_kinds(&OP_KINDS, ops, reception);
        _ = self.shapes.learn_kinds(&SHAPE_KINDS, vault.shape.as_deref(), reception);
    }
}
