//! Action cards for battles.

use custodian_engine::{CARD_PLAYED, PlayFromHand};
use custodian_table::Key;

use crate::common::board::Values;
use crate::common::combat::retreat::{self, Flee};
use crate::common::combat::{self, CombatEffect, Side, Volley, dice};
use crate::common::prelude::*;
use crate::common::production::{self, Blockaded, Produce};
use crate::common::status_phase;
use crate::common::tactical_action::TACTICAL_ACTION;
use crate::common::targets;
use crate::ti3::base::action_cards::{SABOTAGE, action, before_battle, card};
use crate::ti3::options::exploration::space_mines::{self, SPACE_MINE};

const MINELAYERS: CardId = CardId(225);
const SURPRISE_ASSAULT: CardId = CardId(350);

pub fn install(rules: &mut Builder) {
    [before_the_dice(), after_the_dice()].into_iter().flatten().for_each(|card| rules.card(card));
    rules.card(surprise_assault());
    let produce_early = Step::unseen("surprise", |cx| {
        if cx.effects_of(SURPRISE_ASSAULT, Face::Front).next().is_some() {
            cx.call(production::call(cx.actor()?, cx.need(slot::SYSTEM)?));
        }
        Ok(())
    });
    rules.insert_after(TACTICAL_ACTION, "move", produce_early);
}

fn fleet<'a>(
    pos: Position<'a>,
    player: Option<PlayerId>,
) -> impl Iterator<Item = &'a Unit> + Clone {
    player
        .into_iter()
        .flat_map(move |player| board::fleet(pos, player, targets::active_system(pos)))
}

fn enemy_fleet<'a>(
    pos: Position<'a>,
    play: &Play,
) -> impl Iterator<Item = &'a Unit> + Clone + use<'a> {
    fleet(pos, combat::foe(pos, play.player))
}

fn before_the_dice() -> Vec<Card> {
    vec![
        card(
            340,
            "Communications Breakdown",
            "Before your space battle: no action card but Sabotage may be played until it ends.",
        )
        .copies(2)
        .ability(before_battle().does(effects::for_the_battle))
        .forbid::<PlayFromHand>(
            While::InEffect,
            "Communications have broken down",
            |pos, _, it| pos.rules.card(it.card).deck == deck::ACTION && it.card != SABOTAGE,
        ),
        card(
            341,
            "Enhanced Armor",
            "As an action: your cruisers can sustain damage for the rest of the round.",
        )
        .copies(2)
        .ability(action().does(effects::for_the_round))
        .modify::<Values>(While::Owned, |_, _, unit, values| {
            values.sustains_damage |= unit.kind == CRUISER
        }),
        card(
            342,
            "Experimental Weaponry",
            "Before a round of a space battle: the hits of your dreadnoughts and war suns in it \
             fall on ships other than fighters, while there are any.",
        )
        .copies(2)
        .ability(
            Ability::play(window::BEFORE_ROUND)
                .when(targets::in_space_battle)
                .when(|pos, play| {
                    [DREADNOUGHT, WAR_SUN].iter().any(|&it| targets::has_here(pos, play, it))
                })
                .does(effects::for_one_combat_round),
        )
        .modify::<Side>(While::Owned, |_, by, _, it| {
            it.add(by, CombatEffect::Aims(&[DREADNOUGHT, WAR_SUN]))
        }),
        card(
            343,
            "Flanking Tactic",
            "Before your space battle: your opponent cannot leave it by any means.",
        )
        .copies(2)
        .ability(before_battle().does(effects::for_the_battle))
        .forbid::<Flee>(While::InEffect, "Your fleet is outflanked", |_, by, it| !by.is(it.player)),
        card(
            344,
            "Friendly Fire",
            "Before your space battle, if your opponent has more fighters than other ships in it: \
             half of those fighters are destroyed, rounded down.",
        )
        .copies(4)
        .ability(
            before_battle()
                .when(|pos, play| {
                    let fighters = count(enemy_fleet(pos, play).filter(|it| it.kind == FIGHTER));
                    fighters > 1 && 2 * fighters > count(enemy_fleet(pos, play))
                })
                .does(|cx, play| {
                    let fighters = enemy_fleet(cx.pos(), play).filter(|it| it.kind == FIGHTER);
                    let lost = pieces::first(count(fighters.clone()) / 2, fighters);
                    pieces::destroy(cx, play.card, &lost);
                    Ok(())
                }),
        ),
        card(
            345,
            "Rule by Terror",
            "Before your space battle, if you have a war sun or 2 dreadnoughts in it: your \
             opponent retreats at once or takes 2 hits.",
        )
        .ruling("The opponent chooses, and must take the hits if no retreat is possible.")
        .ability(
            before_battle()
                .when(|pos, play| {
                    let dreadnoughts =
                        fleet(pos, Some(play.player)).filter(|it| it.kind == DREADNOUGHT);
                    targets::has_here(pos, play, WAR_SUN) || count(dreadnoughts) > 1
                })
                .does(terrorise),
        ),
        card(
            346,
            "Target Their Flagship!",
            "Before your space battle: one of your ships fires 1 die at an enemy ship of your \
             choice, and a hit is taken at once. Your ship then rolls no dice in the first round.",
        )
        .copies(2)
        .ability(
            before_battle()
                .choosing("which of your ships fires?", |pos, play| {
                    targets::stacks(pos, fleet(pos, Some(play.player)))
                })
                .choosing("at which ship?", |pos, play| {
                    targets::stacks(pos, enemy_fleet(pos, play))
                })
                .does(snipe),
        )
        .modify::<Side>(While::Owned, |pos, by, side, it| {
            if let Some(kind) = by.target() {
                it.add(
                    by,
                    CombatEffect::ExtraDice(kind, -unit_values(pos, side.player, kind).dice),
                );
            }
        }),
    ]
}

fn terrorise(cx: &mut Cx, play: &Play) -> Flow {
    const STAND: Word = Word("take 2 hits");
    let (Some(victim), hex) = (combat::foe(cx.pos(), play.player), cx.need(slot::SYSTEM)?) else {
        return Ok(());
    };
    let prompt =
        Prompt::pick(victim, custodian_engine::CHOOSE, play.card, "Retreat, or take 2 hits?");
    let answer = cx.ask(|pos| {
        let may_leave = retreat::check(pos, victim, hex).is_ok();
        let refuges = retreat::all_refuges(pos, victim, hex).into_iter().filter(|_| may_leave);
        prompt.clone().among(refuges).or_words([STAND])
    })?;
    match answer.first() {
        Some(to) => retreat::escape(cx, play.card, victim, hex, to)?,
        None => combat::take_hits_from(cx, play.player, victim, Volley::Reprisal, 2),
    }
    Ok(())
}

fn snipe(cx: &mut Cx, play: &Play) -> Flow {
    let [own, target] = play.all::<UnitId>()[..] else { return Ok(()) };
    let Some(kind) = cx.units.get(own).map(|ship| ship.kind) else { return Ok(()) };
    cx.effects.push(Effect::new(play.card, Until::CombatRoundEnds).of(play.player).on(kind));
    let side = Side::of(cx.pos(), play.player);
    let shot = dice::roll(
        cx,
        side,
        Volley::Opening,
        dice::aim(cx.pos(), side, Volley::Opening, &[(kind, 1)]),
    )?;
    if shot.iter().any(|salvo| salvo.hits > 0) {
        combat::strike(cx, play.card, target)?;
    }
    Ok(())
}

/// The types of ship that have just been destroyed.
fn sunk(pos: Position, _: &Play) -> Vec<Item> {
    let flies = |&kind: &UnitType| {
        matches!(pos.rules.unit(kind).class, UnitClass::Ship | UnitClass::Fighter)
    };
    let mut kinds: Vec<_> = pos.get_all(wreck::KINDS).into_iter().filter(flies).collect();
    kinds.arrange();
    kinds.dedup();
    items(kinds)
}

/// The system in which a ship of the player's was just destroyed, with the enemy that is there.
fn killer(pos: Position, play: &Play) -> Option<(Hex, PlayerId)> {
    let hex = pos.get(wreck::SITE)?.get()?;
    Some((hex, board::enemy_fleet(pos, play.player, hex)?))
}

fn after_the_dice() -> Vec<Card> {
    let on_losing = || Ability::play(wreck::UNITS_DESTROYED).when_mine();
    vec![
        card(220, "Direct Hit", "After an enemy ship is damaged in your space battle: destroy it.")
            .ruling(
                "Any damaged enemy ship in the battle may be chosen. Damage before the first \
                 round counts; damage by a PDS or a mine does not.",
            )
            .copies(4)
            .ability(
                Ability::play(window::SHIP_DAMAGED)
                    .repeatable()
                    .when_theirs()
                    .when(targets::in_space_battle)
                    .choosing("destroy which ship?", |pos, play| {
                        targets::stacks(pos, enemy_fleet(pos, play).filter(|it| it.damaged))
                    })
                    .does(effects::destroy),
            )
            .with(combat::Reaction::Finishes),
        card(
            347,
            "Courageous to the End",
            "After one of your ships is destroyed: it fires 2 dice at the enemy fleet in its \
             system, whose hits are taken at once.",
        )
        .copies(2)
        .ability(
            on_losing()
                .when(|pos, play| killer(pos, play).is_some())
                .choosing("which ship?", sunk)
                .does(|cx, play| {
                    let Some((system, victim)) = killer(cx.pos(), play) else { return Ok(()) };
                    let side = Side { system, ..Side::of(cx.pos(), play.player) };
                    dice::shoot(cx, side, victim, Volley::Reprisal, &[(play.target()?, 2)])
                }),
        ),
        card(
            348,
            "Military Foresight",
            "After you lose a ship in a space battle: as the status phase begins, place it for \
             free at one of your space docks.",
        )
        .copies(2)
        .ability(
            on_losing()
                .when(targets::in_space_battle)
                .choosing("which ship?", sunk)
                .does(effects::for_the_round),
        )
        .ability(
            Ability::must(While::Owned, status_phase::BEGINS)
                .choosing("at which space dock?", |pos, play| {
                    targets::system_where(pos, |hex| {
                        board::has_dock(pos, play.player, hex)
                            && board::enemy_fleet(pos, play.player, hex).is_none()
                    })
                })
                .does(|cx, play| {
                    pieces::place(
                        cx,
                        play.card,
                        play.player,
                        (1, play.target()?),
                        play.target::<Hex>()?,
                    );
                    cx.call(crate::common::limits::ENFORCE.call());
                    Ok(())
                }),
        ),
        card(
            349,
            "Faulty Targeting Systems",
            "At any time, do one of these: cancel Minelayers, remove 1 space mine, or make an \
             opponent roll one PDS die again.",
        )
        .copies(2)
        .ability(
            Ability::play(CARD_PLAYED)
                .when_theirs()
                .when(|pos, _| pos.is(slot::CARD, MINELAYERS))
                .does(effects::cancel),
        )
        .ability(
            Ability::play(window::ANY_TIME)
                .choosing("remove a mine from which system?", |pos, _| {
                    targets::system_where(pos, |hex| {
                        pos.tokens_of(SPACE_MINE).any(|it| it.place == hex.into())
                    })
                })
                .does(|cx, play| play.target().map(|hex| space_mines::sweep(cx, play.player, hex))),
        )
        .ability(
            Ability::play(window::DICE_ROLLED)
                .when(|pos, play| pos.is(slot::SUBJECT, play.player))
                .choosing("whose PDS die?", |pos, play| {
                    targets::opponent_who(pos, play, |it| {
                        dice::worth_rerolling(pos, play.player, it).contains(&PDS)
                    })
                })
                .does(|cx, play| dice::reroll(cx, play, play.target()?, PDS)),
        ),
    ]
}

fn surprise_assault() -> Card {
    let summary = "After you activate a system with your blockaded space dock: produce there \
                   straight after movement, ships included. The space battle follows.";
    card(SURPRISE_ASSAULT.0, "Surprise Assault", summary)
        .ruling(
            "This is the activation's production, so nothing produces there again after the \
             battle.",
        )
        .ability(
            Ability::play(window::ACTIVATED)
                .when_mine()
                .when(|pos, play| {
                    let hex = targets::active_system(pos);
                    board::has_dock(pos, play.player, hex)
                        && board::enemy_fleet(pos, play.player, hex).is_some()
                })
                .does(effects::for_the_action),
        )
        .modify::<Blockaded>(While::Owned, |_, _, _, blockaded| *blockaded = false)
        .forbid::<Produce>(While::Owned, "It has produced already", |pos, _, _| {
            pos.frames.iter().any(|frame| frame.step == Key::of("produce"))
        })
}
