//! What only the app reads off the rules: lists for its sheets and forms, and notes on prompts.
#![cfg(test)]

use custodian_engine::{Machine, Nobody, Position, Ruleset};
use custodian_rules::checker::{self, Bearings};
use custodian_rules::{
    Entrant, Galaxy, Setup, bare_table, choose, compile, council, invented, new_table, question,
    sheet,
};
use custodian_table::{CardId, Mode, PlayerId, Table};

const ME: PlayerId = PlayerId(0);

fn table_of(preset: &str, options: &[&str]) -> (Ruleset, Table) {
    let choice = choose(preset, options, &[]).unwrap();
    let rules = compile(&choice).unwrap();
    let races: Vec<_> = rules.races().take(4).map(|race| race.id).collect();
    let table = bare_table(&rules, choice, &races).unwrap();
    (rules, table)
}

fn card(rules: &Ruleset, name: &str) -> CardId {
    rules.cards().find(|card| card.name == name).unwrap().id
}

#[test]
fn a_player_s_own_objectives_are_those_in_hand_and_face_up() {
    let (rules, mut table) = table_of("ti3", &[]);
    let [conqueror, usurper, sabotage] =
        ["Conqueror", "Usurper", "Sabotage"].map(|name| card(&rules, name));
    table[ME].gain(usurper);
    for held in [conqueror, sabotage] {
        table[ME].add_to_hand(rules.card(held).deck, held);
    }
    let pos = Position { rules: &rules, table: &table };
    assert_eq!(sheet::own_objectives(pos, ME), [conqueror, usurper]);
    assert_eq!(sheet::own_objectives(pos, PlayerId(1)), []);
}

/// SA4-020
#[test]
fn special_objectives_are_listed_under_shattered_ascension_alone() {
    let names = |preset| -> Vec<_> {
        let (rules, table) = table_of(preset, &[]);
        let cards = council::special_objectives(Position { rules: &rules, table: &table });
        cards.into_iter().map(|card| rules.card(card).name).collect()
    };
    assert!(names("ascension-4").starts_with(&["Magisterial", "Imperial"]));
    assert_eq!(names("ti3-full"), [""; 0]);
}

#[test]
fn the_checker_offers_the_moment_of_each_action_card_once() {
    let (rules, _) = table_of("ti3", &[]);
    let moments = checker::moments(&rules);
    for name in ["Sabotage", "Direct Hit", "Flank Speed"] {
        let window = rules.card(card(&rules, name)).abilities()[0].windows()[0];
        assert_eq!(moments.iter().filter(|&&it| it == window).count(), 1, "{name}");
    }
}

/// TI3-066, TI4-15, TI4-67, TI4-79
#[test]
fn the_checker_asks_for_what_matters_in_each_edition() {
    let bearings = |preset| {
        let (rules, table) = table_of(preset, &[]);
        let it = Bearings::of(Position { rules: &rules, table: &table });
        [
            it.pds_are_cargo,
            it.landing_on_bombardment,
            it.presence_on_retreat,
            it.planets_on_research,
        ]
    };
    assert_eq!(bearings("ti3"), [true, true, false, false]);
    assert_eq!(bearings("ti4"), [false, false, true, true]);
}

#[test]
fn an_invented_prerequisite_is_named_and_cites_its_ruling() {
    let (rules, _) = table_of("tacs", &[]);
    let berserker = invented::of(&rules).find(|it| it.name == "berserker-needs").unwrap();
    assert_eq!(berserker.spell(&rules, berserker.usual), "Attacker III");
    assert_eq!(berserker.rule, "TACS-144");
}

#[test]
fn only_a_strategy_card_with_bonus_counters_says_how_many() {
    let choice = choose("ti3", &[], &[]).unwrap();
    let rules = compile(&choice).unwrap();
    let (entrants, galaxy) = (vec![Entrant::default(); 6], Galaxy::Generated);
    let setup = Setup { rules: choice, seed: 1, entrants, galaxy, mode: Mode::default() };
    let mut table = new_table(&rules, &setup).unwrap();
    table.set_bonus(card(&rules, "Trade"), 2);
    let mut game = Machine::new(rules.into(), table);
    game.run(&mut Nobody).unwrap();

    let (pos, prompt) = (game.pos(), &game.prompts()[0]);
    assert_eq!(prompt.question, question::PICK_STRATEGY);
    let notes = prompt.candidates.iter().filter_map(|it| Some((it.item, it.note.as_ref()?)));
    let notes: Vec<_> = notes.map(|(item, note)| (pos.name(item), pos.text(note))).collect();
    assert_eq!(notes, [("Trade".into(), "2 bonus counters".into())]);
}
