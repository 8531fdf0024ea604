//! A tactical action that has been played on the real board, entered by its result.
//!
//! Nothing is checked and nothing is rolled. If the losses leave both sides standing, the fight
//! goes on from there as usual.

use super::combat::invasion;
use super::planets::{self, Gained};
use super::prelude::*;
use super::{cargo, counters, hostility, landing, tactical_action};

pub const REPORTED_ACTION: Sequence =
    Sequence::new("reported-action", "A move made on the board").needing(Level::Board);

pub fn install(rules: &mut Builder) {
    let cited = || rule("reported-moves");
    rules.sequence(
        REPORTED_ACTION,
        [
            Step::new("activate", "The system", cited(), activate),
            Step::new("arrive", "What came", cited(), arrive),
            Step::new("land", "What landed", cited(), landing::land_anywhere),
            Step::new("losses", "What was lost", cited(), losses),
            Step::unseen("battle", tactical_action::battle),
            Step::unseen("invade", invasion::next_planet),
            Step::new("produce", "What was built", cited(), tactical_action::produce),
        ],
    );
}

fn activate(cx: &mut Cx) -> Flow {
    let (player, text) = (cx.actor()?, "Which system was activated?");
    let Some(hex) = cx.choose(player, rule("reported-moves"), text, |pos| pos.hexes().collect())?
    else {
        cx.leave();
        return Ok(());
    };
    counters::spend(cx, player, Pool::Command, 1);
    cx.set_counter(player, hex, true);
    cx.set(slot::SYSTEM, hex);
    cx.log(rule("reported-moves"), msg!("{} has activated {} on the board", player, hex));
    Ok(())
}

fn arrive(cx: &mut Cx) -> Flow {
    let (player, hex) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    let elsewhere = |pos: Position| {
        let mobile = |unit: &&Unit| {
            unit.system != hex
                && unit.carrier().is_none()
                && (unit.in_space() || !cargo::is_immovable(pos, unit))
        };
        let mut lineup = Lineup::of(pos, pos.units.of(player).filter(mobile));
        lineup.0.arrange_by(|stack| stack.top.system.distance(hex));
        lineup
    };
    let text = msg!("Which units came to {}?", hex);
    let prompt = Prompt::allocate(player, question::ARRIVALS, rule("reported-moves"), text);
    let answer = cx.ask(|pos| prompt.clone().offering(elsewhere(pos).candidates()))?;
    let came = elsewhere(cx.pos()).picked(&answer);
    if !came.is_empty() {
        cx.log(
            rule("reported-moves"),
            msg!("{} brings {}", player, pieces::listed(cx.pos(), &came)),
        );
    }
    let came = came.iter().filter_map(|&id| cx.units.get(id).copied());
    let (ships, freight): (Vec<Unit>, Vec<Unit>) = came.partition(Unit::in_space);
    ships.iter().for_each(|ship| cx.units.shift(ship.id, hex, Berth::Space));
    let ships = pieces::ids(board::capital_ships(cx.pos(), player, hex));
    for unit in freight {
        let overloaded = ships.first().map(|&ship| Berth::Aboard(ship));
        match cargo::stow(cx.pos(), &unit, &ships).or(overloaded) {
            Some(berth) => cx.units.shift(unit.id, hex, berth),
            None => cx.remind(
                rule("TI3-017"),
                msg!("No ship came to carry the {}, so it stays", unit.kind),
            ),
        }
    }
    Ok(())
}

/// Everything in the system may be named, once there is anybody to fight.
fn casualties(pos: Position, player: PlayerId, hex: Hex, present: &Lineup) -> Prompt {
    let owner = |unit: &Unit| msg!("{}", unit.owner);
    let contested = board::has_enemy_units(pos, player, hex);
    let stacks = present.0.iter().filter(|_| contested);
    let sturdy = stacks.clone().filter(|stack| {
        stack.top.wounds() < unit_values(pos, stack.top.owner, stack.top.kind).sustains()
    });
    let damage = sturdy
        .map(|it| Candidate::new(Item::Damage(it.top.id)).up_to(it.count()).noting(owner(&it.top)));
    let text = "Which units were destroyed or damaged, on either side?";
    Prompt::allocate(player, question::LOSSES, rule("reported-moves"), text)
        .offering(stacks.map(|stack| Lineup::candidate(stack).noting(owner(&stack.top))))
        .offering(damage)
}

fn losses(cx: &mut Cx) -> Flow {
    let (player, hex) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    let present =
        |pos: Position| Lineup::of(pos, pos.units.at(hex).filter(|it| it.carrier().is_none()));
    let answer = cx.ask(|pos| casualties(pos, player, hex, &present(pos)))?;
    let (pos, planets) = (cx.pos(), cx.pos().planets_in(hex).collect::<Vec<_>>());
    let invaded = planets.iter().filter(|&&planet| invasion::is_invading(pos, player, planet));
    let fought =
        board::enemy_fleet(pos, player, hex).filter(|_| board::has_fleet(pos, player, hex));
    let foes: Vec<_> = invaded.filter_map(|&planet| pos.owner(planet)).chain(fought).collect();
    let mut lineup = present(pos);
    let lost = lineup.picked(&answer);
    // The damaged are taken from the back of each stack, and the destroyed from the front.
    lineup.0.iter_mut().for_each(|stack| stack.ids.reverse());
    let damaged = lineup.named_by(&answer, Item::Damage);
    pieces::damage(cx, &damaged);
    pieces::destroy(cx, rule("reported-moves"), &lost);
    foes.into_iter().for_each(|foe| hostility::end_by_attack(cx, rule("TI3-033"), player, foe));
    for planet in planets {
        if invasion::has_won(cx.pos(), player, planet) {
            planets::take(cx, rule("TI3-075"), player, planet, Gained::ByLanding);
        }
        if !invasion::is_invading(cx.pos(), player, planet) {
            cx.push(slot::DONE, Item::Planet(planet));
        }
    }
    Ok(())
}
