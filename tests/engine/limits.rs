use std::time::Duration;

use lifeboard::life::{Budget, LifeError, MEGABYTE, Rect, World, soup};

use crate::{budget, classic};

fn seeds(rule: &str) -> World {
    World::new(rule.parse().unwrap(), &soup(1, Rect::centred(60, 60), &budget()).unwrap(), &budget()).unwrap()
}

#[test]
fn flying_off_the_plane_is_an_error() {
    assert_eq!(classic("lightweight-spaceship").advance(u64::MAX, &budget()), Err(LifeError::OffThePlane));
}

#[test]
fn counting_past_the_last_generation_is_an_error() {
    assert_eq!(
        classic("block").at_generation(u64::MAX).advance(1, &budget()),
        Err(LifeError::TooManyGenerations)
    );
}

#[test]
fn endless_chaos_is_refused_within_its_memory() {
    let mut world = seeds("B2/S");
    let outcome = world.advance(10_u64.pow(15), &Budget::untimed(4 * MEGABYTE));
    assert_eq!(outcome, Err(LifeError::OutOfMemory { bytes: 4 * MEGABYTE }));
    assert!(world.bytes() < 8 * MEGABYTE);
}

#[test]
fn both_engines_stop_when_their_time_is_up() {
    for rule in ["B2/S", "B2/S:T100,100"] {
        let outcome = seeds(rule).advance(1 << 40, &Budget::new(Duration::ZERO, 64 * MEGABYTE));
        assert_eq!(outcome, Err(LifeError::OutOfTime { seconds: 0 }));
    }
}
