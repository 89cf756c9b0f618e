use flate2::Compression;
use lifeboard::formats::{self, About};
use lifeboard::life::Shape;

use crate::{budget, cells, read};

const GLIDER: &str = "#N Glider\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n";

fn shape(file: impl AsRef<[u8]>) -> Shape {
    Shape::of(&read(file).world, &budget()).unwrap()
}

#[test]
fn every_spelling_of_a_glider_is_a_glider() {
    for text in [
        "bo$2bo$3o!",
        "bob$2bo$3o",
        ".A$2.A$3A!",
        "x=3,y=3\nbx$\n2by$\nxyz!",
        "x = 0, y = 0\nb\no$2\nbo$3\no! and a remark with 5o$ in it",
        "x = 3, y = 3, rule = LifeHistory\nBAD$2BC$AEA!",
        "x = 3, y = 3, rule = LifeSuper\nHpA$2.I$WCA!",
        ".O.\n..O\nOOO",
        "!Name: Glider\n!\n.*\n..*\n***\n",
        "    .o.\n    ..o\n    ooo\n",
        "#Life 1.05\n#N\n#P 0 0\n.*\n..*\n#P 0 2\n***\n",
        "#Life 1.06\n1 1\n0 -1\n1 1\n-1 1\n0 1\n1 0\n",
        "[M2] (golly)\n.*$..*$***$\n",
        "[M2]\n.*$..*$***$\n4 0 0 0 1\n5 2 0 0 0\n",
        "#Life 1.05\n#P\n.*\n..*\n***\n",
        ".*\n..*\n#P 0 2\n***",
        "I put it at x = 10, y = 20\n```\nbo$2bo$3o!\n```",
        "x = 3, y = 3, rule = B3/S23 1\nbo$2bo$3o!",
        "#C Not x = 2, y = 2, rule = B3/S23 2o$2o!\nbo$2bo$3o!",
        "xq4_456",
        "xq4_456/b3s23",
        "```\nbo$2bo$3o!\n```",
        "Look:\n```text\n.O.\n..O\nOOO\n```\nNice, no?",
        "See [CODE]bo$2bo$3o![/CODE] or [code]print(1)[/code].",
    ] {
        assert_eq!(shape(text), shape(GLIDER), "{text}");
    }
}

#[test]
fn a_file_is_the_same_however_it_was_saved_or_pasted() {
    let utf16: Vec<u8> =
        "\u{feff}".encode_utf16().chain(GLIDER.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let texts = [
        GLIDER.replace('\n', "\r\n"),
        GLIDER.replace('\n', "\r"),
        GLIDER.replace('\n', " "),
        GLIDER.replacen('\n', " ", 1),
        GLIDER.replace('\n', " ").replace("$3", "$\n3"),
        GLIDER.replace("\nx", "\r#C see post #3\rx"),
        GLIDER.replace(' ', "\u{a0}"),
        GLIDER.replace(", ", ",\n"),
        format!("\u{feff}{GLIDER}"),
        format!("\n\n\t{}", GLIDER.replace('\n', "  \n\t")),
        format!("Someone wrote:\n> {}", GLIDER.replace('\n', "\n> ")),
        format!("Wow!\n***\nCode: Select all\n{GLIDER}Any more?"),
        format!("# My notes\n\n~~~rle\n{GLIDER}~~~\n"),
    ];
    let binaries = [
        utf16,
        formats::gzip(GLIDER.as_bytes(), Compression::fast()),
        [b"#C caf\xe9\n", GLIDER.as_bytes()].concat(),
    ];
    for file in texts.map(String::into_bytes).into_iter().chain(binaries) {
        let pattern = read(&file);
        let found = (cells(&pattern.world), pattern.world.rule().to_string(), pattern.about.name);
        assert_eq!(found, (cells(&read(GLIDER).world), "B36/S23".into(), Some("Glider".into())), "{file:?}");
    }
}

#[test]
fn words_position_and_generation_are_kept() {
    let pattern = read(
        "#CXRLE Pos=-1000,37 Gen=5000000000\n#N A name\n#O An author\n#C x = 9, y = 9 is no header\n#D More\no!",
    );
    let comments = vec!["x = 9, y = 9 is no header".into(), "More".into()];
    assert_eq!(
        pattern.about,
        About { name: Some("A name".into()), author: Some("An author".into()), comments }
    );
    assert_eq!((cells(&pattern.world), pattern.world.generation()), (vec![(-1000, 37)], 5_000_000_000));
}

#[test]
fn comments_never_outweigh_their_file() {
    let text = format!("#C {} x = 3, y = 1 3o!", "#".repeat(30_000));
    assert!(read(&text).about.comments.concat().len() < text.len());
}

#[test]
fn each_format_places_its_cells() {
    for (text, cell) in [
        ("#P -4 9\nx = 1, y = 1\no!", (-4, 9)),
        ("#Life 1.05\n#P -4 9\n.*", (-3, 9)),
        ("#Life 1.06\n-4 9", (-4, 9)),
        ("[M2]\n*$\n4 0 0 0 1", (0, 1)),
        ("x = 12, y = 7, rule = B3/S23:P21,16\no!", (-6, -3)),
        ("x = 0, y = 0, rule = B3/S23:P21,16\no!", (-10, -8)),
        ("x = 99, y = 1, rule = B3/S23:T21,16\no!", (-10, -8)),
    ] {
        assert_eq!(cells(&read(text).world), [cell], "{text}");
    }
}

#[test]
fn a_rule_outside_a_header_is_heeded() {
    for text in [
        "!Rule: B36/S23\nO",
        "#Rule B36/S23\n2o!",
        "#r 23/36\nx = 1, y = 1\no!",
        "#Life 1.05\n#R 23/36\n#P 0 0\n*",
    ] {
        assert_eq!(read(text).world.rule().to_string(), "B36/S23");
    }
}

#[test]
fn an_empty_line_of_plaintext_is_a_row() {
    for text in ["O\n\n\n.O", "O\r\n\r\n\r\n.O", "\nO\r\r\r.O\r"] {
        assert_eq!(cells(&read(text).world), [(0, 0), (1, 3)]);
    }
}

#[test]
fn a_rule_with_a_board_centres_a_pattern_that_has_no_position() {
    let world = formats::parse("x = 5, y = 1\n5o!", "B3/S23:T5,5".parse().ok(), &budget()).unwrap().world;
    assert_eq!(cells(&world), [-2, -1, 0, 1, 2].map(|x| (x, 0)));
}
