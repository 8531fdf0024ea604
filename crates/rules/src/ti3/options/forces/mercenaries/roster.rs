//! The sixteen mercenaries.

use custodian_engine::{Bearer, Holds, Shape, UnitDef, UnitValues};

use super::{Piece, billets, hire, is_mercenary, piece};
use crate::common::combat::{self, CombatEffect, Profile, Side};
use crate::common::counters::CounterPrice;
use crate::common::movement::PassesEnemies;
use crate::common::prelude::*;
use crate::common::research::{self, Price};
use crate::common::targets;
use crate::common::{hand, strategy_phase};
use crate::ti3::base::technologies::STASIS_CAPSULES;

const FIRST_CARD: u16 = 700;
const FIRST_UNIT: u8 = 17;

/// A mercenary's combat value in space and on the ground, movement and evasion.
const fn values([combat, on_ground, movement, evasion]: [i32; 4]) -> UnitValues {
    UnitValues {
        combat,
        dice: 1,
        on_ground: Some((on_ground, 1)),
        movement,
        evasion: Some(evasion),
        ..UnitValues::NONE
    }
}

pub fn install(rules: &mut Builder) {
    for card in cards() {
        if let (Some(&Piece(id)), Some(&printed)) = (card.detail(), card.detail()) {
            let (name, class, shape) = (card.name, UnitClass::Rover, Shape::Blade);
            rules.unit(UnitDef {
                id,
                name,
                plural: name,
                class,
                shape,
                pieces: Some(1),
                counts_as: None,
                printed,
            });
        }
        rules.card(card);
    }
}

fn mercenary(number: u8, name: &'static str, values: UnitValues, summary: &'static str) -> Card {
    let fallen =
        Ability::must(While::Held, wreck::UNITS_DESTROYED).when(has_fallen).does(|cx, play| {
            cx[play.player].lose(play.card);
            cx.discard(play.card);
            Ok(())
        });
    Card::new(CardId(FIRST_CARD + u16::from(number)), deck::MERCENARY, name, summary)
        .with(Piece(UnitType(FIRST_UNIT + number)))
        .with(values)
        .ability(fallen)
}

fn has_fallen(pos: Position, play: &Play) -> bool {
    piece(pos, play.card).is_some_and(|kind| pos.is(wreck::KINDS, kind))
}

fn serves(pos: Position, side: Side, card: CardId) -> bool {
    let kind = piece(pos, card);
    side.units(pos).iter().any(|unit| Some(unit.kind) == kind)
}

fn is_in_battle(pos: Position, play: &Play) -> bool {
    combat::is_fighting(pos, play.player) && serves(pos, Side::of(pos, play.player), play.card)
}

/// The opponent's units in the battle that pass a test.
fn enemies(pos: Position, play: &Play, test: impl Fn(&Unit) -> bool) -> Vec<Item> {
    let units =
        combat::foe(pos, play.player).map(|foe| Side::of(pos, foe).units(pos)).unwrap_or_default();
    targets::stacks(pos, units.iter().filter(|unit| test(unit)))
}

/// As a space battle or an invasion combat with this mercenary in it begins.
fn as_battle_begins(ability: fn(While, Window) -> Ability) -> Ability {
    ability(While::Held, window::BEFORE_BATTLE)
        .also(window::BEFORE_INVASION)
        .when(is_in_battle)
        .when(|pos, play| !enemies(pos, play, |_| true).is_empty())
}

/// Adds an effect to a space battle with this mercenary in it.
fn in_space(pos: Position, by: Bearer, side: &Side, profile: &mut Profile, effect: CombatEffect) {
    if side.planet.is_none() && by.card().is_some_and(|card| serves(pos, *side, card)) {
        profile.add(by, effect);
    }
}

fn strike(cx: &mut Cx, play: &Play) -> Flow {
    combat::strike(cx, play.card, play.target()?)
}

fn cards() -> Vec<Card> {
    vec![
        mercenary(
            0,
            "52N6",
            UnitValues { evasion: None, sustains_damage: true, ..values([7, 7, 2, 0]) },
            "As a battle begins, name one of your opponent's technologies, which does nothing in \
             it. Racial technologies and Stasis Capsules cannot be named.",
        )
        .ability(
            as_battle_begins(Ability::may)
                .choosing("which technology?", |pos, play| {
                    let known = combat::foe(pos, play.player)
                        .into_iter()
                        .flat_map(|foe| research::known(pos, foe));
                    let open = known.filter(|(card, it)| {
                        *card != STASIS_CAPSULES && Colour::ALL.contains(&it.colour)
                    });
                    items(open.map(|(card, _)| card))
                })
                .does(effects::for_the_battle),
        )
        .modify::<Holds>(While::InEffect, |pos, by, it, holds| {
            *holds &= !(by.names(it.card)
                && by.player.and_then(|own| combat::foe(pos, own)) == Some(it.player));
        }),
        mercenary(1, "Barudin", values([6, 8, 3, 6]), "Your technologies cost 1 less.")
            .modify::<Price>(While::Held, |_, _, _, price| *price -= 1),
        mercenary(
            2,
            "Blake Stryker",
            values([5, 7, 2, 5]),
            "Gain 1 trade good for each space battle that you win with him in it.",
        )
        .ability(
            Ability::must(While::Held, window::AFTER_COMBAT)
                .when(|pos, play| {
                    pos.is(slot::WINNER, play.player) && targets::in_space_battle(pos, play)
                })
                .when(is_in_battle)
                .does(|cx, play| {
                    goods::gain(cx, play.card, play.player, 1);
                    Ok(())
                }),
        ),
        daffren(),
        mercenary(4, "Felrey", values([5, 6, 3, 7]), "As a battle begins, draw 1 action card.")
            .ability(
                as_battle_begins(Ability::must)
                    .does(|cx, play| hand::draw(cx, play.card, play.player, 1)),
            ),
        mercenary(
            5,
            "Hep'kuk",
            values([6, 7, 3, 7]),
            "One of your fighters in the system may be destroyed in his place.",
        )
        .modify::<Side>(While::Held, |pos, by, _, it| {
            if let Some(kind) = by.card().and_then(|card| piece(pos, card)) {
                it.add(by, CombatEffect::FighterStandsIn(kind));
            }
        }),
        mercenary(
            6,
            "Kav'lik",
            values([5, 5, 2, 8]),
            "As a battle begins, destroy 1 enemy fighter or ground force in it.",
        )
        .ability(
            as_battle_begins(Ability::must)
                .choosing("destroy which unit?", |pos, play| {
                    enemies(pos, play, |it| {
                        it.kind == FIGHTER || board::is_a(pos, it, GROUND_FORCE)
                    })
                })
                .does(effects::destroy),
        ),
        mercenary(
            7,
            "Krevvil",
            values([6, 6, 2, 6]),
            "As a battle begins, put 1 hit on an enemy ship or mercenary in it.",
        )
        .modify::<Side>(While::Held, |pos, by, side, it| {
            in_space(pos, by, side, it, CombatEffect::OpeningStrike)
        })
        .ability(
            Ability::must(While::Held, window::BEFORE_INVASION)
                .when(is_in_battle)
                .choosing("hit which mercenary?", |pos, play| {
                    enemies(pos, play, |it| is_mercenary(pos, it.kind))
                })
                .does(strike),
        ),
        mercenary(
            8,
            "Murrag",
            values([6, 5, 2, 6]),
            "When he is destroyed in a battle, put 1 hit on any enemy unit in it.",
        )
        .ability(
            Ability::must(While::Held, wreck::UNITS_DESTROYED)
                .when(has_fallen)
                .when(targets::is_fighting)
                .choosing("hit which unit?", |pos, play| enemies(pos, play, |_| true))
                .does(strike),
        ),
        mercenary(
            9,
            "Nolad",
            UnitValues { dice: 2, capacity: 1, ..values([6, 6, 2, 7]) },
            "In space he rolls 2 dice, and carries 1 unit.",
        ),
        mercenary(
            10,
            "R'una",
            values([5, 9, 2, 4]),
            "In each round of her space battles your opponent scores 1 hit fewer, but never fewer \
             than 1.",
        )
        .modify::<Side>(While::Held, |pos, by, side, it| {
            in_space(pos, by, side, it, CombatEffect::Dampens)
        }),
        mercenary(
            11,
            "Rhelat",
            UnitValues { cannon_dice: 1, ..values([8, 7, 3, 6]) },
            "On a planet he is also a PDS, with your PDS technologies. He does not count towards \
             the limit of 2.",
        ),
        mercenary(
            12,
            "Sara Crane",
            values([6, 6, 3, 7]),
            "Each command counter that you buy through a strategy card costs 1 influence less.",
        )
        .modify::<CounterPrice>(While::Held, |_, _, _, price| *price -= 1),
        mercenary(
            13,
            "Saygra",
            values([7, 7, 2, 5]),
            "As a battle begins, you may pay 1 trade good to add a fighter to it, or on a planet \
             a ground force.",
        )
        .ability(
            as_battle_begins(Ability::may).when(|pos, play| pos[play.player].goods > 0).does(
                |cx, play| {
                    goods::lose(cx, play.card, play.player, 1);
                    match cx.get(slot::PLANET) {
                        Some(planet) => {
                            pieces::place(cx, play.card, play.player, (1, GROUND_FORCE), planet)
                        }
                        None => pieces::place(
                            cx,
                            play.card,
                            play.player,
                            (1, FIGHTER),
                            cx.need(slot::SYSTEM)?,
                        ),
                    }
                    Ok(())
                },
            ),
        ),
        mercenary(
            14,
            "T'ugar",
            values([6, 7, 2, 6]),
            "As a battle begins, look at your opponent's action cards and discard one.",
        )
        .ability(as_battle_begins(Ability::must).does(rob)),
        mercenary(
            15,
            "Urrsik",
            values([5, 7, 3, 6]),
            "He may pass through systems that hold enemy ships.",
        )
        .modify::<PassesEnemies>(While::Held, |pos, by, it, passes| {
            *passes |= by.card().and_then(|card| piece(pos, card)) == Some(it.ship.kind);
        }),
    ]
}

fn rob(cx: &mut Cx, play: &Play) -> Flow {
    let Some(victim) = combat::foe(cx.pos(), play.player) else { return Ok(()) };
    hand::discard_chosen(cx, play, victim, msg!("Discard which card of {}?", victim))
}

fn daffren() -> Card {
    fn held(pos: Position, player: Option<PlayerId>) -> Vec<Item> {
        items(player.into_iter().flat_map(|player| strategy_phase::held(pos, player)))
    }
    let summary = "As the strategy phase ends, once in a round, you may hand him to another \
                   player and swap a strategy card with that player, who cannot refuse.";
    mercenary(3, "Daffren", UnitValues { dice: 2, ..values([9, 8, 2, 7]) }, summary)
        .ruling("He starts again on one of his new employer's planets.")
        .ability(
            Ability::may(While::Held, strategy_phase::ENDS)
                .when(|pos, play| pos.effects_of(play.card, Face::Note).next().is_none())
                .choosing("to whom?", |pos, play| {
                    targets::opponent_who(pos, play, |it| !billets(pos, it).is_empty())
                })
                .choosing("give which card?", |pos, play| held(pos, Some(play.player)))
                .choosing("take which card?", |pos, play| held(pos, play.get()))
                .does(|cx, play| {
                    let (other, [given, taken]) = (play.target()?, &play.all::<CardId>()[..])
                    else {
                        return Ok(());
                    };
                    for (player, lost, gained) in
                        [(play.player, given, taken), (other, taken, given)]
                    {
                        cx[player].lose(*lost);
                        cx[player].gain(*gained);
                    }
                    cx.effects.push(Effect::note(play.card, play.player, Until::PhaseEnds));
                    hire(cx, other, play.card)
                }),
        )
}
