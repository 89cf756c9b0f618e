use lifeboard::life::{Board, Budget, Cells, Edges, MEGABYTE, Rect, Rule, World, soup};
use rand::{RngExt, SeedableRng};

use crate::oracle::{self, Random, Set, random_area, random_cells, random_rule, set_of, world_of};
use crate::{after, budget, classic, world};

/// Advances in a few uneven strides, flipping some cells between them.
fn agree(random: &mut Random, rule: Rule, area: Rect, longest_stride: u64) {
    let mut expected = random_cells(random, area);
    let mut world = world_of(&expected, rule);
    for _ in 0..3 {
        let stride = random.random_range(0..=longest_stride);
        world.advance(stride, &budget()).unwrap();
        expected = (0..stride).fold(expected, |cells, _| oracle::step(&cells, rule));
        assert_eq!(set_of(&world), expected, "{rule} at generation {}", world.generation());
        assert_eq!(world.population(), expected.len() as u128);
        assert_eq!(world.bounds(), expected.iter().map(|&cell| Rect::ORIGIN.moved(cell)).reduce(Rect::union));

        let (edit, alive) = (random_cells(random, area), random.random());
        world.set(&Cells::gather(edit.iter().copied(), &budget()).unwrap(), alive, &budget()).unwrap();
        expected = if alive { &expected | &edit } else { &expected - &edit };
    }
}

#[test]
fn boards_agree_with_the_oracle() {
    let mut random = Random::seed_from_u64(1);
    for case in 0..240 {
        // Sides just around a strip's width and a band's height, as well as any.
        let width = if case % 3 == 0 {
            [1, 2, 47, 48, 49, 55, 96, 97][case / 3 % 8]
        } else {
            random.random_range(1..110)
        };
        let edges = if random.random() { Edges::Dead } else { Edges::Wrap };
        let board = Board { width, height: random.random_range(1..20), edges };
        let rule = random_rule(&mut random).on(Some(board));
        agree(&mut random, rule, board.area(), 19);
    }
}

#[test]
fn the_plane_agrees_with_the_oracle() {
    let mut random = Random::seed_from_u64(2);
    for case in 0..80 {
        let (rule, area) = (
            random_rule(&mut random),
            random_area(&mut random, 12, if case % 4 == 0 { 1 << 61 } else { 70 }),
        );
        agree(&mut random, rule, area, if case % 16 == 1 { 40 } else { 9 });
    }
}

#[test]
fn one_long_step_equals_many_short_ones() {
    let mut random = Random::seed_from_u64(3);
    for _ in 0..12 {
        let (rule, area) = (random_rule(&mut random), random_area(&mut random, 20, 100));
        let (start, generations) =
            (world_of(&random_cells(&mut random, area), rule), random.random_range(64..150));
        let stepped = (0..generations).fold(start.clone(), |world, _| after(world, 1));
        assert_eq!(set_of(&after(start, generations)), set_of(&stepped), "{rule}");
    }
}

#[test]
fn a_large_soup_on_the_plane_equals_one_on_a_board_that_it_never_fills() {
    for rule in ["B3/S23", "B2/S", "B2/S34H"] {
        let cells = soup(7, Rect::centred(200, 170), &budget()).unwrap();
        let run =
            |rule: &str| set_of(&after(World::new(rule.parse().unwrap(), &cells, &budget()).unwrap(), 250));
        assert_eq!(run(rule), run(&format!("{rule}:P720,720")), "{rule}");
    }
}

#[test]
fn the_gun_has_its_known_populations_far_ahead() {
    assert_eq!(after(classic("gosper-glider-gun"), 1_000_000_000).population(), 166_666_713);
    assert_eq!(after(classic("gosper-glider-gun"), 1 << 40).population(), 183_251_938_004);
}

#[test]
fn a_glider_is_not_lost_however_far_it_flies() {
    let (start, laps) = (classic("glider"), (1 << 61) + 12_345);
    let expected: Set = set_of(&start).iter().map(|(x, y)| (x + laps, y + laps)).collect();
    assert_eq!(set_of(&after(start, 4 * laps as u64)), expected);
}

#[test]
fn populations_are_exact_past_64_bits() {
    let levels: String = (4..=50).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3)).collect();
    let blocks = world(&format!("[M2]\n$.**$.**$\n{levels}"));
    assert_eq!(after(blocks, 1000).population(), 4 << (2 * 47));
}

#[test]
fn a_board_jumps_by_finding_its_cycle() {
    let glider = world("x = 3, y = 3, rule = B3/S23:T21,14\nbo$2bo$3o!");
    let (period, far) = (4 * 42, 1_000_000_000_000_007);
    assert_eq!(set_of(&after(glider.clone(), far)), set_of(&after(glider, far % period)));
}

#[test]
fn collecting_garbage_changes_nothing() {
    let (mut cramped, roomy) = (classic("acorn"), after(classic("acorn"), 6000));
    assert!(roomy.bytes() > MEGABYTE / 2);
    cramped.advance(6000, &Budget::untimed(MEGABYTE / 8)).unwrap();
    assert_eq!(set_of(&cramped), set_of(&roomy));
}

#[test]
fn a_seed_gives_the_same_soup_in_every_release() {
    // xoshiro256++ as its authors define it, seeded by SplitMix64 from 0, starts with these words.
    let cells = soup(0, Rect { left: 0, top: 0, right: 63, bottom: 1 }, &budget()).unwrap();
    let words: Vec<u64> = cells.spans().iter().map(|span| span.bits).collect();
    assert_eq!(words, [0x5317_5d61_490b_23df, 0x61da_6f3d_c380_d507]);
}

#[test]
fn a_smaller_board_centres_the_cells_and_drops_the_rest() {
    let far_row = world("#CXRLE Pos=500,500\n9o!");
    let board: Rule = "B3/S23:P5,5".parse().unwrap();
    assert_eq!(set_of(&far_row.under(board, &budget()).unwrap()), (-2..=2).map(|x| (x, 0)).collect());
}

#[test]
fn a_board_keeps_what_is_on_it_of_a_vast_pattern() {
    let gun = classic("gosper-glider-gun");
    let (vast, board) = (after(gun.clone(), 30_000_000_000), "B3/S23:P80,20".parse().unwrap());
    let kept = vast.under(board, &Budget::untimed(MEGABYTE)).unwrap();
    assert!(set_of(&kept).is_superset(&set_of(&gun)));
}
