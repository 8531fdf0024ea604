//! Games in which every race has its own technologies from the start, since few are ever bought.
#![cfg(test)]

use std::sync::Arc;

use custodian_bots::Bot;
use custodian_engine::{Agent, Machine, Position};
use custodian_rules::sheet::research::Racial;
use custodian_rules::{Entrant, Galaxy, Setup, check_invariants, choose, compile, new_table};
use custodian_table::{Answer, Mode, Prompt};

/// A bot that checks the table before each answer, and stops after some rounds.
struct Auditor(Bot, i32);

impl Agent for Auditor {
    fn answer(&mut self, pos: Position, prompt: &Prompt) -> Option<Answer> {
        if !prompt.kind.is_chance() {
            assert_eq!(check_invariants(pos), Ok(()), "at {:?}", prompt.question);
            assert!(prompt.has_answer(), "a dead end at {:?}", prompt.question);
        }
        if pos.round > self.1 { None } else { Agent::answer(&mut self.0, pos, prompt) }
    }
}

/// Six races play, starting from the one that the seed names.
fn play(bot: Bot, rounds: i32, seed: u8) {
    let choice = choose("ti3-full", &[], &[]).unwrap();
    let rules = Arc::new(compile(&choice).unwrap());
    let races = rules.races().cycle().skip(6 * usize::from(seed)).take(6);
    let entrants = races.map(|it| Entrant { race: Some(it.id), ..Entrant::default() }).collect();
    let (galaxy, mode) = (Galaxy::Generated, Mode::default());
    let setup = Setup { rules: choice, seed: seed.into(), entrants, galaxy, mode };
    let mut table = new_table(&rules, &setup).unwrap();
    for card in rules.cards() {
        let race = card.detail::<Racial>().filter(|it| it.cost > 0).map(|it| it.race);
        let natives = table.players.iter_mut().filter(|player| player.race == race);
        natives.for_each(|player| player.gain(card.id));
    }
    let mut game = Machine::new(rules, table);
    game.run(&mut Auditor(bot, rounds)).unwrap();
    assert!(game.table().outcome.is_some() || game.table().round > rounds, "seed {seed}");
}

#[test]
fn random_play_keeps_the_invariants() {
    (0..9).for_each(|seed| play(Bot::Random, 8, seed));
}

#[test]
fn the_steward_keeps_the_invariants() {
    (0..3).for_each(|seed| play(Bot::Steward, 4, seed));
}
