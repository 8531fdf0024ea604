//! The technologies, races and planets that promote ground forces, or count their promotions.

use custodian_engine::{CHOOSE, Deck, Refresh, Tile};

use super::aims::troops;
use super::exchange::DoubleKill;
use super::promotions::{self, Training};
use super::tree::Promotion::{self, AttackerOne, ImmunityC};
use crate::common::combat::{CombatEffect, Salvo, Side, invasion, salvo, sides};
use crate::common::prelude::*;
use crate::common::research::Needs::All;
use crate::ti3::base::technologies::{
    GEN_SYNTHESIS, Infect, MAGEN_GRID, STASIS_CAPSULES, of_colour,
};
use crate::ti3::empire::tiles::refresh::REFRESHED;

pub const MILITARY_ACADEMY: CardId = CardId(1450);
const TRAINING_GROUNDS: CardId = CardId(1463);
const L1Z1X_ASSAULT: CardId = CardId(71);
const YIN_CONVERSION: CardId = CardId(99);
const PLANET_ABILITY: custodian_table::DeckId = custodian_table::DeckId(35);
const HOPES_END: PlanetId = PlanetId(67);

const GRANTED: &str = "A granted promotion is one whole step further along its line. It lies on \
                       top of those that are earned, and is no prerequisite.";

pub(super) fn install(rules: &mut Builder) {
    rules.card(military_academy());
    rules.revise_card(GEN_SYNTHESIS, |card| {
        card.rewritten("All your ground forces have 1 defending promotion.")
            .ruling(GRANTED)
            .modify::<Training>(While::Held, |_, _, _, grants| grants.defending += 1)
    });
    rules.revise_card(MAGEN_GRID, |card| {
        card.rewritten(
            "Your ground forces have 1 more attacking promotion on a planet with your PDS.",
        )
        .ruling(GRANTED)
        .modify::<Training>(While::Held, |pos, _, it, grants| {
            let is_shielded = |planet| {
                pos.owner(planet) == Some(it.player) && board::has_garrison(pos, planet, PDS)
            };
            grants.attacking += usize::from(it.planet.is_some_and(is_shielded));
        })
    });
    rules.revise_card(L1Z1X_ASSAULT, |card| {
        card.rewritten("Each of your ground forces starts with Attacker I.")
            .modify::<Training>(While::Held, |_, _, _, grants| grants.innate = Some(AttackerOne))
    });
    rules.revise_card(YIN_CONVERSION, |card| {
        card.summary(
            "Before an invasion combat in which you attack another player, pick a defending \
             ground force and roll a die, at -1 for each of its promotions. On 5 or more it is \
             replaced by a plain one of yours.",
        )
        .ruling("Granted promotions count, and one that is half paid does not.")
    });
    rules.forbid::<Infect>(rule("TACS-156"), "It has Immunity C", |pos, _, it| {
        promotions::has(pos, &it.troop, ImmunityC)
    });
    if rules.has(&crate::ti3::empire::SHATTERED_EMPIRE) {
        let name = "planet ability";
        rules.deck(Deck { id: PLANET_ABILITY, slug: "refresh", name, precedence: 4 });
        rules.card(training_grounds());
        rules.revise_tiles(|tile| {
            let mut planet = *tile.planets.iter().find(|planet| planet.id == HOPES_END)?;
            planet.refresh = Some(Refresh::Card(TRAINING_GROUNDS));
            Some(Tile { planets: vec![planet], ..tile.clone() })
        });
    }
}

/// TACS-159, TACS-160
fn military_academy() -> Card {
    let summary = "All your ground forces have 1 attacking promotion. A kill with a natural 9 or \
                   10 counts as 2.";
    of_colour(Colour::Green)(MILITARY_ACADEMY, "Military Academy", All(&[STASIS_CAPSULES]), summary)
        .ruling("Its prerequisite is invented, and can be changed at set-up.")
        .modify::<Training>(While::Held, |_, _, _, grants| grants.attacking += 1)
        .modify::<DoubleKill>(While::Held, |_, _, _, face| *face -= 1)
        .with(RemindsAt("invade"))
}

/// Gives 2 kills to the ground force that a play names.
pub fn double_promotion(ability: Ability) -> Ability {
    ability
        .choosing("which ground force gets 2 kills?", |pos, play| {
            items(promotions::recruits(pos, play.player))
        })
        .does(|cx, play| promotions::award(cx, vec![play.target()?; 2]))
}

/// TACS-143
fn training_grounds() -> Card {
    let summary = "The refresh ability of Hope's End: 2 double promotions, for one of your ground \
                   forces or for two.";
    let drill = || double_promotion(Ability::part(REFRESHED));
    Card::new(TRAINING_GROUNDS, PLANET_ABILITY, "Training Grounds", summary)
        .ruling("Each is 2 kills, for a unit anywhere. Hope's End no longer gives any units.")
        .ability(drill())
        .ability(drill())
}

/// The step of an invasion in which the attacker may turn defenders (TACS-192).
pub(super) fn convert(cx: &mut Cx) -> Flow {
    let ([attacker, _], planet) = (sides(cx)?, cx.need(slot::PLANET)?);
    for (source, effect) in Side::of(cx.pos(), attacker).profile(cx.pos()).0 {
        if let CombatEffect::Converts { dice, needs } = effect
            && invasion::is_invading(cx.pos(), attacker, planet)
        {
            (0..dice).try_for_each(|_| convert_one(cx, &source, needs))?;
        }
    }
    Ok(())
}

fn convert_one(cx: &mut Cx, source: &Citation, usual: i32) -> Flow {
    let ([attacker, defender], planet) = (sides(cx)?, cx.need(slot::PLANET)?);
    let needs = |pos: Position, unit: &Unit| {
        usual + promotions::grade(pos, unit, &Promotion::all().collect::<Vec<_>>())
    };
    let answer = cx.ask(|pos| {
        let mut flock = troops(pos, defender);
        flock.retain(|unit| unit.kind == GROUND_FORCE);
        flock.arrange_by(|unit| (needs(pos, unit), unit.state.record));
        flock.dedup_by_key(|unit| unit.state.record);
        let candidate = |it: &Unit| Candidate::new(it.id).noting(msg!("needs {}", needs(pos, it)));
        Prompt::pick(attacker, CHOOSE, source.clone(), "Try to convert which ground force?")
            .offering(flock.iter().map(candidate))
            .between(1, 1)
            .suggesting(Answer::list(flock.first().map(|unit| unit.id)))
    })?;
    let Some(&unit) = answer.first().and_then(|id| cx.units.get(id)) else { return Ok(()) };
    let die = Salvo::new(attacker, GROUND_FORCE, needs(cx.pos(), &unit), 1);
    if salvo::test(cx, source, "Conversion", die)? > 0 {
        let name = cx.pos().describe(&unit);
        cx.log(source.clone(), msg!("{} converts {} {}", attacker, defender, name));
        cx.units.remove(&[unit.id]);
        pieces::put(cx, attacker, 1, GROUND_FORCE, planet.into());
    }
    Ok(())
}
