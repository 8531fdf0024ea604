//! Tokens beside a real board, where people turn them up and the map may be unknown.

use std::sync::Arc;

use custodian_engine::{Machine, Nobody, Position, Ruleset};
use custodian_rules::{Entrant, Galaxy, Setup, bare_table, choose, compile, new_table, unit};
use custodian_table::{
    Answer, Berth, CardId, Edit, Hex, Item, Key, Kind, Level, Mode, Phase, PlanetId, PlayerId,
    Token, Word,
};

const SOL: PlayerId = PlayerId(0);
const FRONT: Hex = Hex::new(0, -2);

const fn real(level: Level) -> Mode {
    Mode { level, real_dice: true, real_cards: true }
}

fn card(rules: &Ruleset, name: &str) -> CardId {
    rules.cards().find(|card| card.name == name).unwrap().id
}

fn planet(rules: &Ruleset, name: &str) -> PlanetId {
    rules.planets().find(|planet| planet.name == name).unwrap().id
}

fn say(machine: &mut Machine, item: impl Into<Item>) {
    let player = machine.prompts()[0].player;
    machine.answer(player, Answer::one(item), &mut Nobody).unwrap();
}

/// Sol has a fighter and a ground force over Abyz and Fria, and is asked whether to probe.
fn over_real_counters() -> Machine {
    let choice = choose("ti3", &["distant-suns"], &[]).unwrap();
    let rules = Arc::new(compile(&choice).unwrap());
    let races: Vec<_> = rules.races().take(3).map(|race| race.id).collect();
    let mut table = bare_table(&rules, choice, &races).unwrap();
    (table.mode, table.phase) = (real(Level::Board), Phase::Action);
    table.lay(FRONT, rules.tile_of(planet(&rules, "Abyz")));
    let deck = rules.card(card(&rules, "Radiation")).deck;
    ["Abyz", "Fria"]
        .into_iter()
        .for_each(|it| table.put_token(Token::face_down(deck, planet(&rules, it))));
    let carrier = table.units.add(SOL, unit::CARRIER, FRONT, Berth::Space);
    table.units.add(SOL, unit::GROUND_FORCE, FRONT, Berth::Aboard(carrier));
    table.units.add(SOL, unit::FIGHTER, FRONT, Berth::Space);
    table.frames.push(rules.sequence(Key::of("turn")).unwrap().0.by(SOL));
    let mut machine = Machine::new(rules, table);
    machine.run(&mut Nobody).unwrap();
    say(&mut machine, FRONT);
    machine
}

/// TI3-023 and TI3-025.
#[test]
fn a_real_probe_names_only_the_lazax_survivors() {
    let mut machine = over_real_counters();
    let [abyz, fria] = ["Abyz", "Fria"].map(|name| planet(machine.rules(), name));
    say(&mut machine, Word::YES);
    say(&mut machine, fria);
    let table = machine.table();
    assert_eq!((table[SOL].score(), table[SOL].hand.len()), (1, 3));
    let left: Vec<_> = table.tokens.iter().map(|it| (it.place, it.face, &it.seen_by[..])).collect();
    assert_eq!(left, [(abyz.into(), None, &[SOL][..])]);
}

/// TI3-059.
#[test]
fn a_real_counter_is_named_when_it_is_turned_up() {
    let mut machine = over_real_counters();
    let (abyz, wealth) =
        (planet(machine.rules(), "Abyz"), card(machine.rules(), "Natural Wealth 4"));
    say(&mut machine, Word::NO);
    say(&mut machine, Item::Landing(unit::GROUND_FORCE, abyz));
    assert_eq!(machine.prompts()[0].kind, Kind::Draw);
    say(&mut machine, wealth);
    assert_eq!((machine.table()[SOL].goods, machine.table().owner(abyz)), (4, Some(SOL)));
}

/// A real game with every question of its set-up answered by the first choice.
fn set_up(options: &[&str], level: Level) -> Machine {
    let choice = choose("ti3", options, &[]).unwrap();
    let (rules, entrants) = (Arc::new(compile(&choice).unwrap()), vec![Entrant::default(); 3]);
    let setup = Setup { rules: choice, seed: 1, entrants, galaxy: Galaxy::Real, mode: real(level) };
    let mut machine = Machine::new(rules.clone(), new_table(&rules, &setup).unwrap());
    machine.run(&mut Nobody).unwrap();
    while machine.table().round == 0 {
        let first = machine.prompts()[0].allowed().next().unwrap().item;
        say(&mut machine, first);
    }
    machine
}

/// TI3-138.
#[test]
fn a_real_tile_keeps_its_space_counter_only_if_it_is_open_space() {
    let machine = set_up(&["final-frontier"], Level::Board);
    let pos: Position = machine.pos();
    for (name, kept) in [("Empty space", 1), ("Alpha wormhole", 1), ("Nebula", 0), ("Lodor", 0)] {
        let tile = pos.rules.tiles().find(|tile| tile.name() == name).map(|tile| tile.id);
        assert_eq!(pos.edited(Edit::Tile(FRONT, tile)).unwrap().tokens_at(FRONT).count(), kept);
    }
}

/// TI3-124 and TI3-118.
#[test]
fn without_a_map_artifacts_are_tracked_with_the_planets_and_domain_counters_are_not() {
    let tokens = |level| set_up(&["artifacts", "distant-suns"], level).table().tokens.len();
    assert_eq!([Level::Turns, Level::Empires].map(tokens), [0, 3]);
}
