//! Random battles, calculated and then played by the engine.

use std::sync::Arc;

use custodian_engine::{Agent, CONFIRM, Machine, Position, UnitClass};
use custodian_odds::{Fight, Forces, Order, Units};
use custodian_rules::question::{BOMBARD, CASUALTIES, FIRE};
use custodian_rules::sheet::{self, CombatEffect, Side};
use custodian_rules::{deck, unit};
use custodian_table::{
    Answer, Arrange, CardId, Citation, Generators, Item, Kind, Marks, PlayerId, Prompt, Table,
    UnitId, Word,
};
use oorandom::Rand32;

use super::*;

const PLAYS: u32 = 150;

/// Plays as the odds assume: it uses nothing optional, and takes hits in the usual order.
struct Assumed(Fight);

impl Agent for Assumed {
    fn answer(&mut self, pos: Position, prompt: &Prompt) -> Option<Answer> {
        let first = prompt.allowed().next().map(|it| it.item);
        let wanted = match (prompt.kind, prompt.question) {
            (kind, _) if kind.is_chance() => return None,
            (_, CASUALTIES) => Some(casualties(pos, prompt)),
            (_, FIRE | BOMBARD) => prompt.suggestion.clone(),
            (_, CONFIRM) if matches!(prompt.rule, Citation::Card(_)) => prompt.suggestion.clone(),
            (Kind::Number { least, .. }, _) => Some(Answer::one(least)),
            (Kind::Pick { .. }, _) if matches!(first, Some(Item::Unit(_))) => {
                Some(pick(pos, prompt))
            }
            _ => None,
        };
        let idle = [Word::PASS.item(), Word::NO.item(), self.0.defender.into()].map(Answer::one);
        let all = wanted.into_iter().chain(idle).chain([Answer::default(), Answer::list(first)]);
        all.into_iter().find(|answer| prompt.check(answer).is_ok())
    }
}

fn casualties(pos: Position, prompt: &Prompt) -> Answer {
    let mut choices: Vec<Item> = prompt.allowed().map(|it| it.item).collect();
    choices.arrange_by(|&item| {
        let (Item::Unit(id) | Item::Damage(id)) = item else { panic!("a casualty is a unit") };
        let unit = pos.units.get(id).unwrap();
        (
            unit.kind != unit::SHOCK_TROOP,
            item == Item::Unit(id),
            Order::rank(unit.kind),
            unit.damaged,
        )
    });
    let mut answer = Answer::default();
    for item in choices {
        while !prompt.limits[0].is_reached_by(&answer) && prompt.add_up_to(&mut answer, item, 1) > 0
        {
        }
    }
    answer
}

/// The unit that is given up is the cheapest. One that is repaired or struck is the dearest.
fn pick(pos: Position, prompt: &Prompt) -> Answer {
    let mut units: Vec<_> =
        prompt.allowed().filter_map(|it| pos.units.get(it.item.get::<UnitId>()?)).collect();
    if prompt.question == custodian_rules::question::REMOVE {
        units.arrange_by(|unit| (Order::rank(unit.kind), !unit.damaged));
        return Answer::one(units[0].id);
    }
    units.arrange_by(|unit| {
        let dies = unit.wounds() >= sheet::unit_values(pos, unit.owner, unit.kind).sustains();
        (dies && unit.owner != prompt.player, Order::rank(unit.kind), unit.wounds())
    });
    Answer::list(units.last().map(|unit| unit.id))
}

/// The technologies that change a unit's combat numbers or a profile.
fn weapons(rules: &Ruleset) -> Vec<CardId> {
    let battle = Battle::parse(rules, "", "1 pds", Place::Ground).unwrap();
    let (table, fight) = battle.lay_out(rules).unwrap();
    let read = |table: &Table| {
        let (pos, [_, side]) = (Position { rules, table }, fight.sides());
        let values: Vec<_> =
            rules.units().map(|it| sheet::unit_values(pos, side.player, it.id).combat).collect();
        (values, side.profile(pos), Side { planet: None, ..side }.profile(pos))
    };
    let changes = |&card: &CardId| {
        let mut armed = table.clone();
        armed[fight.defender].gain(card);
        read(&armed) != read(&table)
    };
    rules.cards_in(deck::TECHNOLOGY).map(|card| card.id).filter(changes).collect()
}

fn random_side(rules: &Ruleset, weapons: &[CardId], random: &mut Rand32) -> Forces {
    let mut below = |bound: usize| random.rand_range(0..bound as u32) as usize;
    let races: Vec<_> = rules.races().map(|race| race.id).collect();
    let mut side = Forces { race: Some(races[below(races.len())]), ..Forces::default() };
    side.technologies = (0..below(5)).map(|_| weapons[below(weapons.len())]).collect();
    for unit in rules.units() {
        let count = match (unit.id, unit.class) {
            (unit::GROUND_FORCE, _) => 1 + below(4),
            (unit::FIGHTER, _) => below(5),
            (unit::SPACE_DOCK | unit::DIPLOMAT, _) => 0,
            (unit::WAR_SUN, _) | (_, UnitClass::Passenger) => usize::from(below(6) == 0),
            (unit::FLAGSHIP, _) => below(2),
            (_, UnitClass::Rover) => usize::from(below(30) == 0),
            _ => below(4).saturating_sub(1),
        };
        let wounds = i32::from(unit.id == unit::DREADNOUGHT && below(4) == 0);
        side.units.push(Units { count: count as i32, kind: unit.id, wounds });
    }
    side
}

/// Whether all that the odds leave out is something that a player can decline.
fn is_whole(pos: Position, fight: Fight, odds: &Odds) -> bool {
    let is_forced = |it| matches!(it, CombatEffect::Revenge { .. } | CombatEffect::Rerolls(..));
    odds.left_out.iter().all(|source| {
        let profiles = fight.sides().map(|side| side.profile(pos));
        let abilities =
            if let Citation::Card(card) = source { pos.rules.card(*card).abilities() } else { &[] };
        abilities.iter().all(|it| it.is_optional())
            && !profiles
                .iter()
                .flat_map(|it| &it.0)
                .any(|(by, effect)| by == source && is_forced(*effect))
    })
}

/// How often the attacker won.
fn play(rules: &Arc<Ruleset>, table: &Table, fight: Fight, random: &mut Rand32) -> f64 {
    let mut table = table.clone();
    // The odds take no notice of capacity or of the fleet supply.
    table.units.change_all(|unit| unit.marks.set(Marks::TOLERATED));
    table.frames.push(fight.call(Position { rules, table: &table }));
    let won = |_: &u32| {
        let generators = Generators::new(random.rand_u32().into());
        let mut machine = Machine::new(rules.clone(), Table { generators, ..table.clone() });
        machine.run(&mut Assumed(fight)).unwrap();
        assert_eq!(machine.prompts(), []);
        let stands =
            |player: PlayerId| !Side { player, ..fight.sides()[0] }.units(machine.pos()).is_empty();
        stands(fight.attacker) && !stands(fight.defender)
    };
    (0..PLAYS).filter(won).count() as f64 / f64::from(PLAYS)
}

/// Each battle is within 4.5 standard errors, and all together within 4 of their chi-square.
fn agrees_with_the_engine(preset: &str, battles: usize) {
    let rules = Arc::new(rules(preset));
    let (weapons, mut random, mut errors) =
        (weapons(&rules), Rand32::new(battles as u64), Vec::new());
    while errors.len() < battles {
        let place = if errors.len() % 3 == 0 { Place::Ground } else { Place::Space };
        let battle =
            Battle { sides: [(); 2].map(|()| random_side(&rules, &weapons, &mut random)), place };
        let (odds, (table, fight)) =
            (battle.odds(&rules).unwrap(), battle.lay_out(&rules).unwrap());
        let chance = odds.attacker_wins;
        if (0.15..0.85).contains(&chance)
            && is_whole(Position { rules: &rules, table: &table }, fight, &odds)
        {
            let played = play(&rules, &table, fight, &mut random);
            let error = (played - chance) / (chance * (1.0 - chance) / f64::from(PLAYS)).sqrt();
            let units = battle.sides.iter().map(|it| {
                (
                    it.race,
                    &it.technologies,
                    it.units.iter().filter(|it| it.count > 0).collect::<Vec<_>>(),
                )
            });
            assert!(
                error.abs() < 4.5,
                "{preset}: {chance} calculated, {played} played: {place:?} {:?}",
                units.collect::<Vec<_>>()
            );
            errors.push(error * error);
        }
    }
    let (sum, freedom) = (errors.iter().sum::<f64>(), battles as f64);
    assert!(
        sum < freedom + 4.0 * (2.0 * freedom).sqrt(),
        "{preset}: chi-square {sum} for {freedom} battles"
    );
}

const PRESETS: [&str; 5] = ["ti3", "ti3-full", "ascension-4", "ascension-later", "ti4"];

#[test]
fn random_battles_agree_with_the_engine() {
    PRESETS.into_iter().for_each(|preset| agrees_with_the_engine(preset, 40));
}

#[test]
#[ignore = "plays 300,000 battles"]
fn many_random_battles_agree_with_the_engine() {
    PRESETS.into_iter().for_each(|preset| agrees_with_the_engine(preset, 400));
}
