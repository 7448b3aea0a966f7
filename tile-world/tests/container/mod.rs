//! The container, as its callers see it.

mod cases;
mod check;
mod life;
mod model;
mod op;

use arbitrary::Unstructured;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_operations_agree_with_a_hash_map(bytes in prop::collection::vec(any::<u8>(), 0..800)) {
        check::run(&op::decode(Unstructured::new(&bytes)));
    }
}

#[test]
fn every_tier_border_can_be_crossed_both_ways() {
    use op::{Op, Place, Value};

    for tier in 0..=41 {
        for negative in [false, true] {
            let border = Value::Border { tier, negative, nudge: 0 };
            for place in [Place(border, Value::Near(0)), Place(Value::Near(0), border), Place(border, border)] {
                let mut ops = vec![Op::Jump { who: 0, dig: true, to: place }];
                for dig in [false, true, false] {
                    ops.extend([1, 3, 3, 1, 2, 0, 0, 2].map(|way| Op::Walk { who: 0, dig, way, steps: 1 }));
                }
                check::run(&ops);
            }
        }
    }
}
