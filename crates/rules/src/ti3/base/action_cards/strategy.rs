//! Action cards for strategy cards and command counters.

use super::{card, in_strategy_phase};
use crate::common::counters;
use crate::common::prelude::*;
use crate::common::setup::NeedsSpareStrategyCard;
use crate::common::status_phase::Return;
use crate::common::strategic_action::Follow;
use crate::common::strategy_phase::{self, Pick, held, may_pick, namesake, unpicked};
use crate::common::targets;
use crate::ti3::base::strategy_cards::{IMPERIAL, INITIATIVE};

pub fn cards() -> Vec<Card> {
    vec![
        card(330, "Command Summit", "In the strategy phase: add 2 counters to your command pool.")
            .ability(in_strategy_phase().does(|cx, play| {
                counters::gain_in(cx, play.card, play.player, Pool::Command, 2);
                Ok(())
            })),
        card(
            331,
            "Policy Paralysis",
            "After a primary ability: one opponent cannot use that card's secondary.",
        )
        .ability(
            Ability::play(window::AFTER_PRIMARY)
                .choosing("which opponent?", |pos, play| {
                    targets::opponent_who(pos, play, |it| !pos.is(slot::SUBJECT, it))
                })
                .does(effects::for_the_action),
        )
        .forbid::<Follow>(While::InEffect, "Your policy is paralysed", |_, by, it| {
            by.names(it.player)
        })
        .needing(Level::Empires),
        card(
            332,
            "Political Stability",
            "In the status phase: keep a strategy card other than Imperial or Initiative for the \
             next round, instead of picking one.",
        )
        .ruling(
            "With the variant strategy cards it stays in the deck, and any of them may be kept.",
        )
        .ability(
            Ability::play(window::STATUS_PHASE)
                .choosing("keep which card?", |pos, play| {
                    items(
                        held(pos, play.player)
                            .filter(|&card| ![IMPERIAL, INITIATIVE].contains(&namesake(pos, card))),
                    )
                })
                .does(effects::for_the_round),
        )
        .forbid::<Return>(While::Owned, "It is kept for the next round", |_, by, it| {
            by.names(it.card)
        })
        .needing(Level::Turns),
        strategy_phase::disgracing(card(
            333,
            "Public Disgrace",
            "After another player picks a strategy card: that player puts it back and picks \
             another.",
        ))
        .needing(Level::Turns),
        strategic_flexibility(),
        card(
            335,
            "Strategic Shift",
            "Before the first pick: one strategy card cannot be picked this round.",
        )
        .with(NeedsSpareStrategyCard)
        .ability(
            Ability::play(window::BEFORE_PICKS)
                .choosing("which card?", |pos, _| items(unpicked(pos)))
                .does(effects::for_the_round),
        )
        .forbid::<Pick>(While::InEffect, "It cannot be picked this round", |_, by, it| {
            by.names(it.card)
        })
        .needing(Level::Turns),
    ]
}

/// Its notes remember how many bonus counters came with each pick.
fn strategic_flexibility() -> Card {
    let summary = "After all strategy cards are picked: swap one of yours for one that nobody \
                   picked. Bonus counters stay on the card that you return.";
    card(334, "Strategic Flexibility", summary)
        .ruling(
            "For each of those counters you give back a trade good or a command counter. The new \
             card counts as picked. Giving up Initiative does not change the Speaker.",
        )
        .with(NeedsSpareStrategyCard)
        .ability(
            Ability::must(While::Always, window::PICK_STANDS)
                .when_mine()
                .when(|pos, _| pos.get(slot::STRATEGY).is_some_and(|card| pos.bonus(card) > 0))
                .does(|cx, play| {
                    let card = cx.need(slot::STRATEGY)?;
                    let note = Effect::note(play.card, play.player, Until::PhaseEnds);
                    let bonus = cx.bonus(card);
                    cx.effects.push(note.on(card).on(bonus));
                    Ok(())
                }),
        )
        .ability(
            in_strategy_phase()
                .choosing("give up which card?", |pos, play| items(held(pos, play.player)))
                .choosing("for which?", |pos, play| items(may_pick(pos, play.player)))
                .does(|cx, play| {
                    let [old, new] = play.all()[..] else { return Ok(()) };
                    return_bonus(cx, play, old)?;
                    cx[play.player].lose(old);
                    cx[play.player].gain(new);
                    cx.call(window::PICK_STANDS.about(play.player).with(slot::STRATEGY, new));
                    strategy_phase::receive(cx, new)
                }),
        )
        .needing(Level::Turns)
}

/// Undoes the exchange of the bonus counters that lay on a card.
fn return_bonus(cx: &mut Cx, play: &Play, card: CardId) -> Flow {
    let note = cx.effects_of(play.card, Face::Note).find(|note| note.names(card));
    let Some(bonus) = note.and_then(Effect::target::<i32>) else { return Ok(()) };
    let player = play.player;
    cx.set_bonus(card, bonus);
    if !cx.tracks(Level::Board) {
        cx.remind(play.card, msg!("{} gives back {} bonus counter{s}", player, bonus));
        return Ok(());
    }
    let answer = cx.ask(|pos| {
        let text = msg!("Give back what {} bonus counter{s} brought you", bonus);
        let pools = Pool::ALL.map(|pool| Candidate::new(pool).up_to(pos[player].pools[pool]));
        let goods = Candidate::word(question::TRADE_GOODS).up_to(pos[player].goods);
        Prompt::pick(player, custodian_engine::CHOOSE, play.card, text)
            .offering([goods].into_iter().chain(pools).filter(Candidate::is_allowed))
            .between(bonus, bonus)
    })?;
    goods::lose(cx, play.card, player, answer.amount(question::TRADE_GOODS));
    for pool in Pool::ALL {
        counters::lose(cx, play.card, player, pool, answer.amount(pool));
    }
    Ok(())
}
