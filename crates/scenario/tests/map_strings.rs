//! Published map strings load however they are written, and come out as the same map.
#![cfg(test)]

use std::sync::Arc;

use custodian_engine::{Machine, Nobody, Position, Ruleset};
use custodian_rules::{Entrant, Setup, choose, compile, map_string, new_table};
use custodian_scenario::map;
use custodian_table::Mode;

/// Each string as it was published, with its seats. The first four are the Learn to Play maps.
const PUBLISHED: [(&str, &[usize]); 8] = [
    (
        "22 44 19 42 24 45 35 23 36 39 38 25 33 47 27 26 30 40 -1 -1 50 0 31 -1 -1 -1 29 0 34 -1 -1 -1 28 0 21 -1",
        &[22, 28, 34],
    ),
    (
        "46 44 38 42 28 45 23 26 32 34 49 33 36 39 27 30 48 35 24 41 47 31 0 20 25 37 0 22 43 29 50 0 19 40 21 ",
        &[23, 27, 32, 36],
    ),
    (
        "22 45 19 42 24 44 35 23 36 39 38 25 33 50 20 26 30 40 32 43 49 0 31 46 0 37 29 0 34 27 48 0 21 28 47 ",
        &[22, 25, 28, 32, 36],
    ),
    (
        "22 44 19 42 24 45 35 23 36 39 38 25 33 46 27 26 30 40 0 32 50 0 31 47 0 37 29 0 34 20 0 49 28 0 21 43 ",
        &[19, 22, 25, 28, 31, 34],
    ),
    (
        "42 24 45 22 44 19 33 47 27 26 30 40 35 23 36 39 38 25 0 34 0 0 0 28 0 21 0 0 0 50 0 31 0 0 0 29",
        &[19, 25, 31],
    ),
    (
        "34 41 27 44 36 45 48 24 38 25 46 19 37 21 50 26 31 22 0 39 32 0 47 28 0 43 33 0 40 30 0 42 29 0 49 35",
        &[19, 22, 25, 28, 31, 34],
    ),
    (
        "22 19 24 31 21 34 33 29 25 35 36 37 32 30 23 38 26 27 15 49 42 16 20 39 14 41 46 2 40 28 1 45 47 9 48 44",
        &[19, 22, 25, 28, 31, 34],
    ),
    (
        "38 27 34 37 35 29 25 0 50 0 26 0 40 0 48 0 39 0 19 32 49 21 42 20 24 28 46 30 36 44 22 23 41 31 45 33",
        &[8, 10, 12, 14, 16, 18],
    ),
];

fn rules() -> Ruleset {
    compile(&choose("ti4", &[], &[]).unwrap()).unwrap()
}

fn load(text: &str, players: usize) -> Result<Machine, String> {
    let compiled = Arc::new(rules());
    let galaxy = map::read(&compiled, text).map_err(|error| error.to_string())?;
    let (rules, entrants) = (choose("ti4", &[], &[]).unwrap(), vec![Entrant::default(); players]);
    let table =
        new_table(&compiled, &Setup { rules, seed: 1, entrants, galaxy, mode: Mode::default() });
    let mut game = Machine::new(compiled, table.map_err(|error| error.to_string())?);
    game.run(&mut Nobody).unwrap();
    Ok(game)
}

fn spellings(text: &str) -> Vec<String> {
    let entries: Vec<_> = text.split_whitespace().collect();
    let kept = entries.iter().rposition(|it| !["0", "-1"].contains(it)).unwrap() + 1;
    let lines: Vec<_> = entries.chunks(6).map(|line| line.join(" ")).collect();
    vec![
        text.into(),
        entries.join(","),
        format!("[{}]", entries.join(", ")),
        format!("{{18}} {text}  "),
        format!("{{18}},{}", entries.join(",")),
        format!("18,{}", entries.join(",")),
        format!("https://example.org/?settings=T6&tiles=18,{},0,0&x=1", entries.join(",")),
        entries[..kept].join(" "),
        format!("\u{feff}{}\r\n", lines.join("\r\n")),
    ]
}

/// The string in full, with 0 for each seat and -1 for each gap.
fn plain(text: &str, seats: &[usize]) -> String {
    let entries = text.split_whitespace().chain(["-1"; 36]).zip(1..=36);
    let entry = |(entry, at)| match entry {
        _ if seats.contains(&at) => "0",
        "0" => "-1",
        tile => tile,
    };
    entries.map(entry).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_spelling_of_every_string_gives_its_map() {
    for (text, seats) in PUBLISHED {
        for spelt in spellings(text) {
            let game = load(&spelt, seats.len()).unwrap_or_else(|error| panic!("{spelt}: {error}"));
            assert_eq!(map_string::write(game.pos(), false), plain(text, seats), "{spelt}");
            let again = load(&map::write(game.pos()), seats.len()).unwrap();
            assert_eq!(again.table().systems, game.table().systems, "{spelt}");
        }
    }
}

fn factions(pos: Position) -> Vec<String> {
    pos.player_ids().map(|player| pos.name(player.into())).collect()
}

#[test]
fn a_home_tile_gives_its_seat_that_faction() {
    let game = load(PUBLISHED[6].0, 6).unwrap();
    assert_eq!(factions(game.pos()), ["Yssaril", "Hacan", "Xxcha", "Mentak", "Sol", "Naalu"]);
    assert_eq!(map::write(game.pos()), PUBLISHED[6].0);
    for gate in [" 17 ", " 51 "] {
        let game = load(&PUBLISHED[6].0.replace(" 16 ", gate), 6).unwrap();
        assert_eq!(factions(game.pos())[1], "Creuss");
    }
}

#[test]
fn the_presets_are_the_published_maps() {
    for (text, seats) in &PUBLISHED[..4] {
        let game = load(&format!("Preset {}", seats.len()), seats.len()).unwrap();
        assert_eq!(map_string::write(game.pos(), false), plain(text, seats));
    }
}

#[test]
fn crowded_seats_get_their_trade_goods_on_a_turned_map() {
    let mut game = load(PUBLISHED[2].0, 5).unwrap();
    while game.table().round == 0 {
        let prompt = game.prompts()[0].clone();
        let first = custodian_table::Answer::one(prompt.allowed().next().unwrap().item);
        game.answer(prompt.player, first, &mut Nobody).unwrap();
    }
    assert_eq!(game.table().players.iter().map(|it| it.goods).collect::<Vec<_>>(), [2, 4, 2, 0, 0]);
}

#[test]
fn another_tile_may_lie_in_the_centre() {
    let game = load(&format!("{{41}} {}", PUBLISHED[3].0), 6).unwrap();
    assert!(map::write(game.pos()).starts_with("{41} 22 44 19"));
}

#[test]
fn a_refusal_names_its_cause() {
    let six = PUBLISHED[3].0;
    for (text, players, cause) in [
        (six.replace("44", "65"), 6, "entry 2, tile 65, is from an expansion"),
        (six.replace("44", "83A2"), 6, "entry 2, tile 83A2, is from an expansion"),
        (six.replace("44", "83A-2"), 6, "tile 83A-2"),
        (six.replace("44", "22"), 6, "tile 22 is on it twice"),
        (six.replace("44", "18"), 6, "tile 18 is on it twice"),
        (six.replace("44", "Lodor"), 6, "entry 2, \"Lodor\", is not a tile number"),
        (format!("{six} 41"), 6, "37 entries"),
        (format!("{{3}} {six}"), 6, "the centre"),
        (six.into(), 3, "entries 19, 22, 25, 28, 31, 34 could each be one"),
        (PUBLISHED[0].0.into(), 6, "seats for 6 players are unclear"),
        (" ".into(), 6, "no tiles"),
        ("1 ".repeat(9999), 6, "too long"),
    ] {
        let refusal = load(&text, players).err().unwrap();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
