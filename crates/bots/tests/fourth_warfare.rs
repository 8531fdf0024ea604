//! Fourth edition games that begin at war, since random play seldom comes to much of one.
#![cfg(test)]

use std::sync::Arc;

use custodian_bots::Bot;
use custodian_engine::{Agent, Machine, Position, Ruleset};
use custodian_rules::sheet::research::Racial;
use custodian_rules::unit::*;
use custodian_rules::{
    Entrant, Galaxy, Setup, check_invariants, choose, compile, deck, new_table, question,
};
use custodian_table::{
    Answer, Berth, Hex, Holding, Mode, Phase, PlayerId, Pools, Prompt, Stream, Table,
};

const GAMES: u8 = 24;

/// Checks the table before each answer. It plays the set-up, or else the first action phase.
struct Auditor {
    is_at_war: bool,
    hits_assigned: usize,
}

impl Agent for Auditor {
    fn answer(&mut self, pos: Position, prompt: &Prompt) -> Option<Answer> {
        if !prompt.kind.is_chance() {
            assert_eq!(check_invariants(pos), Ok(()), "at {:?}", prompt.question);
            assert!(prompt.has_answer(), "a dead end at {:?}", prompt.question);
        }
        self.hits_assigned += usize::from(prompt.question == question::CASUALTIES);
        let goes_on = if self.is_at_war {
            pos.phase == Phase::Action
        } else {
            prompt.question != question::TURN
        };
        goes_on.then(|| Agent::answer(&mut Bot::Random, pos, prompt)).flatten()
    }
}

/// Gives a player half the technologies, a hand of cards and a fleet at each of two systems.
fn arm(
    rules: &Ruleset,
    table: &mut Table,
    player: PlayerId,
    fronts: [Hex; 2],
    stream: &mut Stream,
) {
    for card in rules.cards_in(deck::TECHNOLOGY) {
        let own = card.detail::<Racial>().map(|it| Some(it.race) == table[player].race);
        if own.unwrap_or_else(|| stream.below(2) == 0) && !table[player].cards.contains(&card.id) {
            table[player].gain(card.id);
        }
    }
    while table[player].hand_size(deck::ACTION) < 7 {
        let card = *stream.choose(&table.pile_mut(deck::ACTION).shuffled).unwrap();
        table.pile_mut(deck::ACTION).take(card);
        table[player].add_to_hand(deck::ACTION, card);
    }
    (table[player].pools, table[player].goods) = (Pools([5, 6, 2]), 6);
    let fleets =
        [[FLAGSHIP, DREADNOUGHT, CRUISER, DESTROYER], [CARRIER, DREADNOUGHT, CRUISER, DESTROYER]];
    for (hex, fleet) in fronts.into_iter().zip(fleets) {
        for kind in fleet.into_iter().chain([FIGHTER, FIGHTER, GROUND_FORCE, GROUND_FORCE]) {
            table.units.add(player, kind, hex, Berth::Space);
        }
        let planet = Position { rules, table }.planets_in(hex).next();
        if let Some(planet) = planet {
            table.put_holding(Holding {
                planet,
                owner: player,
                exhausted: false,
                gained_this_round: false,
            });
            [GROUND_FORCE, GROUND_FORCE, PDS]
                .into_iter()
                .for_each(|it| _ = table.units.add(player, it, hex, Berth::Planet(planet)));
        }
    }
}

#[test]
fn random_wars_keep_the_invariants() {
    let choice = choose("ti4", &[], &[]).unwrap();
    let (rules, mut hits_assigned) = (Arc::new(compile(&choice).unwrap()), 0);
    for seed in 0..GAMES {
        let races = rules.races().cycle().skip(6 * usize::from(seed)).take(6);
        let entrants =
            races.map(|it| Entrant { race: Some(it.id), ..Entrant::default() }).collect();
        let setup = Setup {
            rules: choice.clone(),
            seed: seed.into(),
            entrants,
            galaxy: Galaxy::Generated,
            mode: Mode::default(),
        };
        let mut game = Machine::new(rules.clone(), new_table(&rules, &setup).unwrap());
        game.run(&mut Auditor { is_at_war: false, hits_assigned: 0 }).unwrap();
        let (mut table, mut stream) = (game.snapshot().checkpoint, Stream::new(seed.into(), 0));
        for (at, player) in table.player_ids().enumerate() {
            arm(
                &rules,
                &mut table,
                player,
                [Hex::ring(1)[at], Hex::ring(2)[2 * at + 1]],
                &mut stream,
            );
        }
        let (mut game, mut auditor) =
            (Machine::new(rules.clone(), table), Auditor { is_at_war: true, hits_assigned });
        game.run(&mut auditor).unwrap();
        assert!(
            game.table().phase != Phase::Action || game.table().outcome.is_some(),
            "seed {seed}"
        );
        hits_assigned = auditor.hits_assigned;
    }
    assert!(hits_assigned > 5 * usize::from(GAMES), "only {hits_assigned} assignments of hits");
}
