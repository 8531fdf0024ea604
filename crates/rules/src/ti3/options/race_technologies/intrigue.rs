//! Racial technologies that meddle with other players' actions and cards.

use custodian_engine::CARD_PLAYED;

use super::{AltersAbility, Set, racial};
use crate::common::prelude::*;
use crate::common::strategy_phase::{self, held, holder};
use crate::common::tactical_action::TACTICAL_ACTION;
use crate::common::targets;
use crate::common::{counters, hand, planets};
use crate::ti3::base::races::{
    HACAN, Informer, JOL_NAR, NAALU, SPIED, XXCHA, YSSARIL, is_unused, use_up,
};

pub const DIPLOMATS: CardId = CardId(632);

pub fn install(rules: &mut Builder) {
    let rebuff = Step::unseen("rebuff", |cx| {
        if cx.effects_of(DIPLOMATS, Face::Front).next().is_some() {
            cx.jump("end");
        }
        Ok(())
    });
    rules.insert_after(TACTICAL_ACTION, "activate", rebuff);
}

/// When an opponent activates a system that the player controls.
fn on_intrusion(new: fn(While, Window) -> Ability) -> Ability {
    new(While::Held, window::ACTIVATED)
        .when_theirs()
        .when(|pos, play| planets::controls_system(pos, play.player, targets::active_system(pos)))
}

pub fn cards() -> Vec<Card> {
    vec![
        racial(
            629,
            (HACAN, Set::Shards, 5),
            "Quantum Datahub Node",
            "As the strategy phase ends, you may swap one of your strategy cards for one of a \
             trade partner's, who cannot refuse.",
        )
        .ruling("What a card did when it was picked is neither undone nor repeated.")
        .ability(
            Ability::may(While::Held, strategy_phase::ENDS)
                .choosing("give which card?", |pos, play| items(held(pos, play.player)))
                .choosing("take which card?", |pos, play| {
                    items(pos.partners(play.player).flat_map(|partner| held(pos, partner)))
                })
                .does(swap_strategies),
        )
        .needing(Level::Empires),
        racial(
            630,
            (NAALU, Set::Empire, 5),
            "Telepathic Mind Weapon",
            "An opponent who activates a system that you control at once loses 1 counter from the \
             fleet supply.",
        )
        .ability(on_intrusion(Ability::must).does(effects::sap_the_fleet)),
        racial(
            631,
            (JOL_NAR, Set::Shards, 2),
            "Electro-Resonance Turbines",
            "Gain 3 trade goods whenever an opponent activates a system that you control.",
        )
        .ability(on_intrusion(Ability::must).does(|cx, play| {
            goods::gain(cx, play.card, play.player, 3);
            Ok(())
        })),
        racial(
            DIPLOMATS.0,
            (XXCHA, Set::Empire, 5),
            "Diplomats",
            "Once in each round, when an opponent activates a system that you control, you may \
             spend 1 strategy counter. The opponent's counter goes to the reinforcements, and the \
             action ends.",
        )
        .ability(
            on_intrusion(Ability::may).when(is_unused).when(targets::has_strategy_counter).does(
                |cx, play| {
                    counters::spend(cx, play.player, Pool::Strategy, 1);
                    turn_back(cx, play)
                },
            ),
        ),
        racial(
            633,
            (XXCHA, Set::Shards, 4),
            "Instinct Training",
            "Once in each round you may spend 1 strategy counter to cancel an opponent's action \
             card as it is played, even Sabotage.",
        )
        .ability(
            Ability::may(While::Held, CARD_PLAYED)
                .when_theirs()
                .when(is_unused)
                .when(targets::has_strategy_counter)
                .when(|pos, _| {
                    pos.get(slot::CARD).is_some_and(|it| pos.rules.card(it).deck == deck::ACTION)
                })
                .does(|cx, play| {
                    use_up(cx, play);
                    counters::spend(cx, play.player, Pool::Strategy, 1);
                    effects::cancel(cx, play)
                }),
        ),
        racial(
            634,
            (YSSARIL, Set::Shards, 4),
            "Mageon Implants",
            "When your race ability lets you look at a player's action cards, take the one of \
             your choice.",
        )
        .with(AltersAbility)
        .modify::<Informer>(While::Held, |_, by, _, card| *card = by.card())
        .ability(Ability::part(SPIED).does(steal)),
    ]
}

/// Undoes an activation, and ends its action.
pub fn turn_back(cx: &mut Cx, play: &Play) -> Flow {
    let (intruder, hex) = (cx.need(slot::SUBJECT)?, cx.need(slot::SYSTEM)?);
    use_up(cx, play);
    cx.set_counter(intruder, hex, false);
    cx.log(play.card, msg!("{} is turned back from {}", intruder, hex));
    effects::for_the_action(cx, play)
}

fn swap_strategies(cx: &mut Cx, play: &Play) -> Flow {
    let [given, taken] = play.all()[..] else { return Ok(()) };
    let Some(partner) = holder(cx.pos(), taken) else { return Ok(()) };
    for (player, old, new) in [(play.player, given, taken), (partner, taken, given)] {
        cx[player].lose(old);
        cx[player].gain(new);
    }
    cx.log(play.card, msg!("{} now has {}, and {} has {}", play.player, taken, partner, given));
    Ok(())
}

fn steal(cx: &mut Cx, play: &Play) -> Flow {
    let victim: PlayerId = play.target()?;
    let mut taken = None;
    if !cx[victim].take_unknown(deck::ACTION) {
        let text = "Which card do you take?";
        let prompt =
            Prompt::pick(play.player, custodian_engine::CHOOSE, play.card, text).in_secret();
        taken = cx.ask(|pos| prompt.clone().among(hand::cards(pos, victim)).between(1, 1))?.first();
        let Some(card) = taken else { return Ok(()) };
        cx[victim].take_from_hand(card);
    }
    cx.log(play.card, msg!("{} takes an action card from {}", play.player, victim));
    hand::receive(cx, play.player, taken)
}
