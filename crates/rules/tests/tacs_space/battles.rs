//! Whole battles between random fleets.

use std::ops::Range;
use std::sync::Arc;

use custodian_engine::{Agent, Machine, Position, Ruleset, UnitClass};
use custodian_rules::battle::{self, Fleet, StageError};
use custodian_rules::unit::*;
use custodian_rules::{choose, compile, deck, question};
use custodian_table::{Answer, Kind, PlayerId, Prompt, RulesChoice, Stream, UnitState, Zone};

use crate::arena::*;

const BOTH: &[PlayerId] = &[ATTACKER, DEFENDER];

/// Far more than any battle needs.
const MOST_DECISIONS: u32 = 20_000;

/// Gives random legal orders for some players, and the suggested ones for the others.
struct Admiral {
    stream: Stream,
    at_random: &'static [PlayerId],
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
        if self.at_random.contains(&prompt.player) {
            random.or(suggested)
        } else {
            suggested.or(random)
        }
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
fn fight(choice: RulesChoice, seeds: Range<u64>, at_random: &'static [PlayerId]) -> usize {
    let rules = Arc::new(compile(&choice).unwrap());
    let is_bloody = |&seed: &u64| {
        let mut stream = Stream::new(seed, 0);
        let mut staged = std::iter::repeat_with(|| {
            battle::stage(&rules, choice.clone(), seed, random_fleets(&rules, &mut stream))
        });
        let mut game = Machine::new(rules.clone(), staged.find_map(Result::ok).unwrap());
        let log = game.run(&mut Admiral { stream, at_random }).unwrap();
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
    assert!(fight(choice(), 0..300, BOTH) > 100);
    assert!(fight(choose("ti3-full", &["tacs-combat"], &[]).unwrap(), 0..60, BOTH) > 20);
}

#[test]
fn battles_on_the_suggestions_are_fought_out() {
    assert!(fight(choice(), 0..150, &[]) > 110);
}

/// Of 100 battles between like fleets, how many each side wins.
fn wins(at_random: &'static [PlayerId]) -> [usize; 2] {
    let fleet = [(4, FIGHTER), (1, DESTROYER), (2, CRUISER), (1, CARRIER), (1, DREADNOUGHT)];
    let mut wins = [0; 2];
    for seed in 0..100 {
        let table = battle::stage(&RULES, choice(), seed, fleets([&fleet, &fleet])).unwrap();
        let mut game = Machine::new(RULES.clone(), table);
        let log = game.run(&mut Admiral { stream: Stream::new(seed, 0), at_random }).unwrap();
        let winner = log.iter().find(|line| line.message.id == "{} wins the space battle in {}");
        for player in BOTH {
            wins[player.index()] +=
                usize::from(winner.is_some_and(|it| it.message.args[0] == (*player).into()));
        }
    }
    wins
}

#[test]
fn the_suggestions_beat_random_orders() {
    assert!(wins(&[DEFENDER])[0] > 80);
    assert!(wins(&[ATTACKER])[1] > 80);
}

#[test]
#[ignore = "takes minutes"]
fn ten_thousand_battles_with_random_orders_end() {
    assert!(fight(choose("tacs", &[], &[]).unwrap(), 0..10_000, BOTH) > 3_000);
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
