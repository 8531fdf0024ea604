//! The action cards that change how ships fire.

use custodian_engine::Honours;
use custodian_table::{Callsign, Cannon};

use crate::common::combat::{self, Bonus, CombatEffect, Side, Volley};
use crate::common::prelude::*;
use crate::common::targets::{self, active_system};
use crate::tacs::combat::hull::{self, Specs};
use crate::tacs::combat::manoeuvre::SHIPS_IN_PLACE;
use crate::tacs::combat::roster;
use crate::tacs::combat::shot::Wild;
use crate::tacs::combat::tables::DAMAGE;
use crate::ti3::base::action_cards::{action, before_battle, card};

const FIGHTER_PROTOTYPE: CardId = CardId(223);
const INTO_THE_BREACH: CardId = CardId(224);
const EXPERIMENTAL_WEAPONRY: CardId = CardId(342);
const FLANKING_TACTIC: CardId = CardId(343);
const FRIENDLY_FIRE: CardId = CardId(344);

/// The record of a fighter that has been made a prototype.
const PROTOTYPE: u32 = 1;

pub(super) fn install(rules: &mut Builder) {
    rules.card(battle_stations());
    rules.revise_card(FIGHTER_PROTOTYPE, fighter_prototype);
    rules.revise_card(INTO_THE_BREACH, into_the_breach);
    rules.revise_card(EXPERIMENTAL_WEAPONRY, experimental_weaponry);
    rules.revise_card(FLANKING_TACTIC, flanking_tactic);
    rules.revise_card(FRIENDLY_FIRE, friendly_fire);
}

fn for_a_round() -> Ability {
    let before = Ability::play(window::BEFORE_ROUND).when(targets::in_space_battle);
    before.does(effects::for_one_combat_round)
}

fn faces_ships(pos: Position, play: &Play) -> bool {
    combat::foe(pos, play.player).is_some_and(|foe| board::has_fleet(pos, foe, active_system(pos)))
}

/// TACS-193
fn battle_stations() -> Card {
    const ALERT: Bonus = Bonus { volleys: &[Volley::SpaceBattle, Volley::Cannon], ..Bonus::of(1) };
    let summary = "Before a battle round: your ships and your PDS in range get +1 on accuracy for \
                   that round.";
    card(1464, "Battle Stations", summary)
        .copies(4)
        .ability(for_a_round())
        .modify::<Side>(While::Owned, |_, by, _, it| it.add(by, ALERT))
}

/// TACS-204
fn experimental_weaponry(card: Card) -> Card {
    let has_a_heavy = |pos: Position, play: &Play| {
        let mut fleet = board::fleet(pos, play.player, active_system(pos));
        fleet.any(|ship| hull::working(pos, ship)[Cannon::Heavy as usize] > 0)
    };
    card.rewritten(
        "Before a battle round: in it each Heavy cannon of your ships may fire as an Assault \
         cannon.",
    )
    .ruling("You choose for each cannon as you aim it. It is then an Assault in every respect.")
    .ability(for_a_round().when(has_a_heavy))
    .modify::<Specs>(While::Owned, |_, _, it, hull| hull.heavy_as_assault |= it.kind != PDS)
}

/// TACS-208
fn flanking_tactic(card: Card) -> Card {
    card.rewritten("Before a battle round: the enemy's ships get -1 on accuracy for that round.")
        .copies(3)
        .ability(for_a_round().when(faces_ships))
        .modify::<Side>(While::Owned, |_, by, _, it| {
            it.add(by, CombatEffect::EnemyBonus(Bonus::of(-1).in_space_battles()))
        })
}

/// TACS-209
fn friendly_fire(card: Card) -> Card {
    let summary = "Before a battle round: in it, an enemy ship's natural accuracy roll of 1 to 3 \
                   hits another ship of its own side instead.";
    card.rewritten(summary)
        .ruling(
            "That ship is a random one that the cannon could reach, and potency is rolled with no \
             margin. With no such ship the shot misses.",
        )
        .ability(for_a_round().when(faces_ships))
        .modify::<Wild>(While::InEffect, |_, by, it, highest| {
            if !by.is(it.player) {
                *highest = 3;
            }
        })
}

/// TACS-206
fn fighter_prototype(card: Card) -> Card {
    let summary = "As an action: one of your fighters has 2 more hit points from now on, and its \
                   Light cannon deals 2 to 6.";
    let refit = action()
        .choosing("which fighter?", |pos, play| {
            let fighters = board::owned(pos, play.player, FIGHTER);
            targets::stacks(pos, fighters.filter(|it| it.state.record != PROTOTYPE))
        })
        .does(|cx, play| {
            cx.units.get_mut(play.target()?).into_iter().for_each(|it| it.state.record = PROTOTYPE);
            Ok(())
        });
    card.rewritten(summary)
        .ruling("Its accuracy, potency and range stay those of a Light cannon.")
        .copies(2)
        .ability(refit)
        .modify::<Specs>(While::Always, |_, _, it, hull| {
            if (it.kind, it.record) == (FIGHTER, PROTOTYPE) {
                hull.hit_points += 2;
                hull.damage[Cannon::Light as usize] = DAMAGE[Cannon::Medium as usize];
            }
        })
        .modify::<Honours>(While::Always, |_, _, it, names| {
            let is_one = (it.unit.kind, it.unit.state.record) == (FIGHTER, PROTOTYPE);
            names.extend(is_one.then(|| msg!("prototype")));
        })
}

/// TACS-210. A note names the dreadnought, and each round that it leads has an effect of its own.
fn into_the_breach(card: Card) -> Card {
    let summary = "Before a space battle, name one of your dreadnoughts: its fleet gets +1 on \
                   accuracy while none of your ships is nearer the planet than it.";
    let name = before_battle()
        .choosing("which dreadnought leads?", |pos, play| {
            let (own, _) = roster::sides(pos, play.player, active_system(pos));
            items(own.iter().filter(|ship| ship.kind == DREADNOUGHT).map(Unit::callsign))
        })
        .does(|cx, play| {
            let leader: Callsign = play.target()?;
            cx.effects.push(Effect::note(play.card, play.player, Until::CombatEnds).on(leader));
            Ok(())
        });
    let leads = |pos: Position, play: &Play| {
        let leader = pos.note(play.card, play.player).and_then(|it| pos.units.called(it.target()?));
        let mut fleet = board::fleet(pos, play.player, active_system(pos));
        leader.is_some_and(|leader| fleet.all(|ship| ship.state.zone <= leader.state.zone))
    };
    let follow = Ability::must(While::Always, SHIPS_IN_PLACE).when(leads);
    card.rewritten(summary)
        .ruling("This is judged in each round once both sides have moved. It must be there then.")
        .ability(name)
        .ability(follow.does(effects::for_one_combat_round))
        .modify::<Side>(While::Owned, |_, by, _, it| it.add(by, Bonus::of(1).in_space_battles()))
}
