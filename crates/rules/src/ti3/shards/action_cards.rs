//! The action cards of Shards of the Throne, but for those of Political Intrigue. Two are new
//! printings, which keep their numbers.

use crate::common::combat::{self, CombatEffect, Side, invasion};
use crate::common::prelude::*;
use crate::common::research::{self, RacialCost};
use crate::common::targets;
use crate::common::{scoring, strategic_action};
use crate::ti3::base::action_cards::{action, before_battle, card, star_of_death};
use crate::ti3::base::strategy_cards::POLITICAL;
use crate::ti3::options::council::intrigue;
use crate::ti3::options::council::variant::ASSEMBLY;
use crate::ti3::options::forces::leaders::KillsLeaders;
use crate::ti3::options::forces::{FLAGSHIPS, MECHANIZED_UNITS, MERCENARIES, mercenaries};
use crate::ti3::options::race_technologies::RACE_TECHNOLOGIES;

pub fn install(rules: &mut Builder) {
    let tied = [
        (&FLAGSHIPS, vec![beacon_of_hope()]),
        (&RACE_TECHNOLOGIES, vec![mighty_empire()]),
        (&MECHANIZED_UNITS, for_mechanized_units()),
        (&MERCENARIES, for_mercenaries()),
    ];
    for (option, cards) in tied {
        cards.into_iter().for_each(|card| rules.card(payment::tied_to(rules, option, card)));
    }
    intrigue::action_cards::install(rules);
    for_every_game().into_iter().for_each(|card| rules.card(card));
}

/// After a unit of the player's opponent in a combat has been destroyed.
fn after_a_kill() -> Ability {
    Ability::play(wreck::UNITS_DESTROYED).when(targets::is_fighting).when(|pos, play| {
        combat::foe(pos, play.player).is_some_and(|foe| pos.is(slot::SUBJECT, foe))
    })
}

fn for_every_game() -> Vec<Card> {
    let summary = "Before planetary landings: a planet in a system with your war sun loses all \
                   its units, leaders and mercenaries included, turns neutral and is irradiated. \
                   The next ground forces to land there all die, which ends the radiation.";
    let mut star_of_death = star_of_death().with(KillsLeaders);
    star_of_death.summary = summary;
    vec![
        star_of_death,
        card(
            281,
            "Ghost Ship",
            "As an action: place a free destroyer in a system that has a wormhole and no enemy \
             ships, and is not a home.",
        )
        .ability(
            action()
                .when(|pos, play| pieces::spare(pos, play.player, DESTROYER) > 0)
                .choosing("in which system?", |pos, play| {
                    targets::system_where(pos, |hex| {
                        board::has_wormhole(pos, hex)
                            && !targets::is_home(pos, hex)
                            && board::enemy_fleet(pos, play.player, hex).is_none()
                    })
                })
                .does(|cx, play| {
                    pieces::place(
                        cx,
                        play.card,
                        play.player,
                        (1, DESTROYER),
                        play.target::<Hex>()?,
                    );
                    Ok(())
                }),
        ),
        card(
            370,
            "Council Disbanded",
            "As the Political or Assembly card is used: its primary and secondary abilities are \
             both cancelled.",
        )
        .ability(
            Ability::play(strategic_action::BEFORE_PRIMARY)
                .when_theirs()
                .when(|pos, _| {
                    [POLITICAL, ASSEMBLY].iter().any(|&it| targets::strategy_is(pos, it))
                })
                .does(effects::cancel),
        )
        .needing(Level::Turns),
        card(
            371,
            "Moment of Triumph",
            "Right after you destroy an enemy flagship or war sun in a battle: gain 1 victory \
             point.",
        )
        .ability(
            after_a_kill()
                .when(|pos, _| pos.is(wreck::KINDS, FLAGSHIP) || pos.is(wreck::KINDS, WAR_SUN))
                .does(|cx, play| {
                    scoring::add_points(cx, play.card, play.player, 1);
                    Ok(())
                }),
        ),
    ]
}

fn beacon_of_hope() -> Card {
    card(
        372,
        "A Beacon of Hope",
        "Before a space battle with your flagship in it: each natural 10 that you roll in its \
         rounds is 2 hits.",
    )
    .copies(3)
    .ability(
        before_battle()
            .when(|pos, play| targets::has_here(pos, play, FLAGSHIP))
            .does(effects::for_the_battle),
    )
    .modify::<Side>(While::Owned, |_, by, _, it| it.add(by, CombatEffect::Criticals(&[], 1)))
}

fn mighty_empire() -> Card {
    card(
        373,
        "A Mighty Empire",
        "When you buy one of your race's technologies: its own cost is 1 less for each of your \
         victory points.",
    )
    .copies(2)
    .ability(
        Ability::play(window::BEFORE_BUYING)
            .also(window::BEFORE_GRANT)
            .when_mine()
            .when(|pos, play| {
                let is_wanted = |card: CardId| {
                    research::racial(pos, card).is_some()
                        && research::is_open_to(pos, play.player, card)
                        && !pos.has(play.player, card)
                };
                pos[play.player].score() > 0 && research::all(pos).any(|(card, _)| is_wanted(card))
            })
            .does(effects::for_the_action),
    )
    .modify::<RacialCost>(While::Owned, |pos, _, it, cost| *cost -= pos[it.player].score())
    .needing(Level::Empires)
}

/// A side's units of one type in the invasion that is beginning.
fn troops(pos: Position, player: Option<PlayerId>, kind: UnitType) -> Vec<Item> {
    let planet = pos.get(slot::PLANET).filter(|&planet| {
        pos.get(slot::ATTACKER).is_some_and(|it| invasion::is_invading(pos, it, planet))
    });
    let units = player
        .zip(planet)
        .into_iter()
        .flat_map(|(player, planet)| board::stationed(pos, player, planet, kind));
    targets::stacks(pos, units)
}

fn for_mechanized_units() -> Vec<Card> {
    let before_invasion = || Ability::play(window::BEFORE_INVASION).when(targets::is_fighting);
    vec![
        card(
            374,
            "Geomagnetic Mines",
            "As your invasion combat begins: destroy 1 enemy mechanized unit in it.",
        )
        .copies(2)
        .ability(
            before_invasion()
                .choosing("destroy which unit?", |pos, play| {
                    troops(pos, combat::foe(pos, play.player), MECHANIZED)
                })
                .does(effects::destroy),
        ),
        card(
            375,
            "Overrun",
            "As an invasion combat with your mechanized unit in it begins: destroy 1 enemy ground \
             force there.",
        )
        .copies(3)
        .ability(
            before_invasion()
                .when(|pos, play| !troops(pos, Some(play.player), MECHANIZED).is_empty())
                .choosing("destroy which unit?", |pos, play| {
                    troops(pos, combat::foe(pos, play.player), GROUND_FORCE)
                })
                .does(effects::destroy),
        ),
    ]
}

fn for_mercenaries() -> Vec<Card> {
    vec![
        card(
            376,
            "Collect Bounty",
            "After you destroy an enemy mercenary in a battle: gain 5 trade goods.",
        )
        .copies(2)
        .ability(
            after_a_kill()
                .when(|pos, _| {
                    pos.get_all(wreck::KINDS)
                        .into_iter()
                        .any(|it| mercenaries::is_mercenary(pos, it))
                })
                .does(|cx, play| {
                    goods::gain(cx, play.card, play.player, 5);
                    Ok(())
                }),
        ),
        card(377, "Hired Gun", "As an action: hire the top mercenary of the deck.")
            .copies(2)
            .ability(action().when(|pos, play| mercenaries::can_hire(pos, play.player)).does(
                |cx, play| {
                    let Some(card) = cx.draw(play.player, deck::MERCENARY)? else { return Ok(()) };
                    // It lies on the deck until it has a planet.
                    cx.pile_mut(deck::MERCENARY).top.insert(0, card);
                    mercenaries::hire(cx, play.player, card)
                },
            )),
        card(
            378,
            "The Hand That Takes",
            "After a player leaves a mercenary unpaid: destroy any 1 unit in that mercenary's \
             system.",
        )
        .copies(2)
        .ability(
            Ability::play(mercenaries::UNPAID)
                .choosing("destroy which unit?", |pos, _| {
                    let units = pos.units.at(targets::active_system(pos));
                    targets::stacks(
                        pos,
                        units.filter(|it| board::class(pos, it) != UnitClass::Passenger),
                    )
                })
                .does(effects::destroy),
        ),
    ]
}
