//! Whole battles between random fleets.

use std::ops::Range;
use std::sync::Arc;

use custodian_engine::{Agent, Machine, Position, Ruleset, UnitClass};
use custodian_rules::battle::{self, Fleet, StageError};
use custodian_rules::unit::*;
use custodian_rules::{choose, compile, deck, question};
use custodian_table::{Answer, Kind, Prompt, RulesChoice, Stream, UnitState, Zone};

use crate::arena::*;

/// Far more than any battle needs.
const MOST_DECISIONS: u32 = 20_000;

/// Gives random legal orders, or else the suggested ones.
struct Admiral {
    stream: Stream,
    is_random: bool,
}

impl Agent for Admiral {
    fn answer(&mut self, pos: Position, prompt: &Prompt) -> Option<Answer> {
        if prompt.kind.is_chance() || pos.decisions > MOST_DECISIONS {
            return None;
        }
        if question::ORDERS.contains(&prompt.question) {
            assert_eq!(prompt.check(prompt.suggestion.as_ref().unwrap()), Ok(()));
            assert!(battle::now(pos).is_some());
        }
        let mut choices: Vec<_> = prompt.allowed().map(|it| (it.item, 1)).collect();
        self.stream.shuffle(&mut choices);
        if prompt.kind == Kind::Allocate {
            choices.truncate(1 + self.stream.below(choices.len()));
        }
        let random = Some(prompt.fill(choices)).filter(|it| prompt.check(it).is_ok());
        let suggested = prompt.suggestion.clone();
        if self.is_random { random.or(suggested) } else { suggested.or(random) }
    }
}

fn random_fleets(rules: &Ruleset, stream: &mut Stream) -> [Fleet; 2] {
    let mut races: Vec<_> = rules.races().map(|race| race.id).collect();
    stream.shuffle(&mut races);
    [0, 1].map(|side| {
        let most = [
            (FIGHTER, 5),
            (DESTROYER, 2),
            (CRUISER, 2),
            (CARRIER, 2),
            (DREADNOUGHT, 2),
            (WAR_SUN, 1),
            (PDS, 1),
            (GROUND_FORCE, 4),
        ];
        let units =
            most.map(|(kind, most)| ((stream.below(most + 1) * stream.below(2)) as i32, kind));
        let cards = rules.cards().filter(|card| card.deck == deck::TECHNOLOGY);
        let technologies = cards.map(|card| card.id).filter(|_| stream.below(4) == 0).collect();
        Fleet { race: races[side], units: units.to_vec(), technologies, ..Fleet::default() }
    })
}

/// Fights a battle for each seed, and says how many saw a ship destroyed.
fn fight(choice: RulesChoice, seeds: Range<u64>, is_random: bool) -> usize {
    let rules = Arc::new(compile(&choice).unwrap());
    let is_bloody = |&seed: &u64| {
        let mut stream = Stream::new(seed, 0);
        let mut staged = std::iter::repeat_with(|| {
            battle::stage(&rules, choice.clone(), seed, random_fleets(&rules, &mut stream))
        });
        let mut game = Machine::new(rules.clone(), staged.find_map(Result::ok).unwrap());
        let log = game.run(&mut Admiral { stream, is_random }).unwrap();
        assert!(game.table().frames.is_empty(), "battle {seed} did not end");
        let units = &game.table().units;
        let ships = units
            .iter()
            .filter(|it| it.in_space() && rules.unit(it.kind).class != UnitClass::Structure);
        for ship in ships.clone() {
            let UnitState { number, zone, .. } = ship.state;
            assert!(number == 0 && zone >= Zone::D1, "battle {seed} left {ship:?}");
            assert!(
                ships.clone().all(|it| it.system != ship.system || it.owner == ship.owner),
                "battle {seed}"
            );
        }
        log.iter().any(|line| line.message.id == "{} is destroyed")
    };
    seeds.filter(is_bloody).count()
}

#[test]
fn battles_with_random_orders_end() {
    // TACS-247, TACS-248
    assert!(fight(choice(), 0..300, true) > 100);
    assert!(fight(choose("ti3-full", &["tacs-combat"], &[]).unwrap(), 0..60, true) > 20);
}

#[test]
fn battles_on_the_suggestions_are_fought_out() {
    assert!(fight(choice(), 0..150, false) > 110);
}

#[test]
#[ignore = "takes minutes"]
fn ten_thousand_battles_with_random_orders_end() {
    assert!(fight(choose("tacs", &[], &[]).unwrap(), 0..10_000, true) > 3_000);
}

#[test]
fn a_battle_that_cannot_be_set_up_says_why() {
    let refusal = |units| battle::stage(&RULES, choice(), 0, fleets(units)).unwrap_err();
    assert_eq!(refusal([&[], &[(1, CRUISER)]]), StageError::NoShips);
    assert_eq!(
        refusal([&[(7, GROUND_FORCE), (1, CARRIER)], &[]]),
        StageError::NoRoom("ground force")
    );
    assert_eq!(refusal([&[(1, CRUISER)], &[(2, PDS)]]), StageError::PlanetFull("PDS"));
    assert_eq!(refusal([&[(i32::MAX, FIGHTER), (1, CARRIER)], &[]]), StageError::TooMany);
    assert_eq!(refusal([&[(1, FLAGSHIP)], &[]]), StageError::Unknown);
}
