use lifeboard::formats::{self, About, macrocell, plaintext, rle};
use lifeboard::life::{Rect, Rule, Shape, World, soup};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::{budget, cells, read};

fn random_worlds() -> impl Iterator<Item = World> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(6);
    (0..120).map(move |case| {
        let (width, height) = (random.random_range(1..150), random.random_range(1..40));
        let board = ["", ":P150,41", ":T151,40"][case % 3];
        let rule: Rule =
            format!("{}{board}", ["B3/S23", "B2/S34H", "B2-a/S12", "B1/S012V"][case % 4]).parse().unwrap();
        let reach = if rule.board.is_some() { 1 } else { 1_i64 << random.random_range(0..61) };
        let area = Rect::centred(width, height)
            .moved((random.random_range(0..reach), -random.random_range(0..reach)));
        let mut world =
            World::new(rule, &soup(random.random(), area, &budget()).unwrap(), &budget()).unwrap();
        world.advance(random.random_range(0..2) * random.random_range(0..30), &budget()).unwrap();
        world
    })
}

fn about() -> About {
    About {
        name: Some("Ünï [code] 🦀".into()),
        author: Some("```".into()),
        comments: vec!["x = 1, y = 1".into(), "3o!".into()],
    }
}

#[test]
fn rle_and_macrocell_keep_everything() {
    let empty = read("x = 0, y = 0").world;
    let corners = "-4611686018427387904 4611686018427387904\n4611686018427387903 -4611686018427387903";
    let whole_plane = read(format!("#Life 1.06\n{corners}")).world;
    for world in random_worlds().chain([empty, whole_plane]) {
        for write in [rle::write, macrocell::write] {
            let copy = read(write(&world, &about(), &budget()).unwrap());
            assert_eq!(cells(&copy.world), cells(&world));
            assert_eq!(
                (copy.world.rule(), copy.world.generation(), copy.about),
                (world.rule(), world.generation(), about())
            );
        }
    }
}

#[test]
fn plaintext_keeps_the_shape_and_says_what_else_is_lost() {
    for world in random_worlds() {
        let copy = read(plaintext::write(&world, &about(), &budget()).unwrap());
        assert_eq!((Shape::of(&copy.world, &budget()), copy.about), (Shape::of(&world, &budget()), about()));
        assert_eq!(plaintext::loss(world.rule()).is_none(), world.rule() == Rule::LIFE);
    }
}

#[test]
fn rle_is_written_as_golly_writes_it() {
    let text = "#CXRLE Pos=-3,4 Gen=7\nx = 200, y = 4, rule = B3/S23\n130o3$o198bo!\n";
    assert_eq!(rle::write(&read(text).world, &About::default(), &budget()).unwrap(), text);
    for world in random_worlds() {
        assert!(
            rle::write(&world, &About::default(), &budget())
                .unwrap()
                .lines()
                .skip(2)
                .all(|line| line.len() <= 70)
        );
    }
}

#[test]
fn a_name_cannot_add_lines_to_a_file() {
    let about = About { name: Some("a\nx = 9, y = 9, rule = B2/S\r9o!".into()), ..About::default() };
    for write in [rle::write, macrocell::write, plaintext::write] {
        let copy = read(write(&read("3o!").world, &about, &budget()).unwrap()).world;
        assert_eq!((copy.rule(), copy.population()), (Rule::LIFE, 3));
    }
}

#[test]
fn a_vast_repetitive_pattern_is_kept_as_a_quadtree() {
    let levels: String = (4..=40).map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3)).collect();
    let world = read(format!("[M2]\n$.**$.**$\n{levels}")).world;
    let text = formats::write_whole(&world, &About::default(), &budget()).unwrap();
    assert!(text.len() < 2000);
    assert_eq!(read(text).world.population(), world.population());
    assert!(rle::write(&world, &About::default(), &budget()).is_err());
    assert!(plaintext::write(&world, &About::default(), &budget()).is_err());
}

#[test]
fn plaintext_takes_a_rule_from_its_own_field_and_never_from_a_remark() {
    assert_eq!(read("!Name: Row\n!Rule: B36/S23 (HighLife)\nOOO").world.rule().to_string(), "B36/S23");
    let row = read("#C Rule: HighLife\nx = 3, y = 1, rule = B3/S23\n3o!");
    let file = plaintext::write(&row.world, &row.about, &budget()).unwrap();
    assert_eq!(read(file).world.rule(), Rule::LIFE);
}
