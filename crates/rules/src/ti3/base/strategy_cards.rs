//! The eight strategy cards.

use super::sortie::Sortie;
use crate::common::cards::{primary, secondary};
use crate::common::prelude::*;
use crate::common::strategic_action::Following;
use crate::common::strategy_phase::{Pick, Strategy};
use crate::common::tactical_action::Activate;
use crate::common::targets;
use crate::common::{agenda, bookkeeping, counters, hand, production, research, scoring};
use crate::ti3::trade;

pub const INITIATIVE: CardId = CardId(1);
pub const DIPLOMACY: CardId = CardId(2);
pub const POLITICAL: CardId = CardId(3);
pub const LOGISTICS: CardId = CardId(4);
pub const TRADE: CardId = CardId(5);
pub const WARFARE: CardId = CardId(6);
pub const TECHNOLOGY: CardId = CardId(7);
pub const IMPERIAL: CardId = CardId(8);

query! {
    /// Drawing the political card of the Political primary.
    Convene { player }
}

pub fn install(rules: &mut Builder) {
    [initiative, diplomacy, political, logistics, trade, warfare, technology, imperial]
        .into_iter()
        .for_each(|card| rules.card(card()));
}

fn strategy(
    id: CardId,
    follow_cost: Option<i32>,
    name: &'static str,
    summary: &'static str,
) -> Card {
    Card::new(id, deck::STRATEGY, name, summary)
        .with(Strategy { initiative: id.0.into(), follow_cost })
}

/// A card of an expansion, whose id is not its number.
pub fn numbered(
    id: CardId,
    initiative: i32,
    follow_cost: i32,
    name: &'static str,
    summary: &'static str,
) -> Card {
    Card::new(id, deck::STRATEGY, name, summary)
        .with(Strategy { initiative, follow_cost: Some(follow_cost) })
}

fn initiative() -> Card {
    let summary = "You become Speaker, and secondary abilities cost you no strategy counter this \
                   round. It has no strategic action, and you may not pick it again next round.";
    strategy(INITIATIVE, None, "Initiative", summary)
        .ability(Ability::part(window::ON_PICK).does(|cx, play| {
            cx.speaker = play.player;
            cx.effects.push(Effect::note(INITIATIVE, play.player, Until::NextRoundEnds));
            cx.log(INITIATIVE, msg!("{} is the Speaker", play.player));
            Ok(())
        }))
        .modify::<Following>(While::Held, |_, _, _, terms| terms.counters = 0)
        .forbid::<Pick>(While::Always, "You picked it last round", |pos, _, pick| {
            pick.card == INITIATIVE && pos.note(INITIATIVE, pick.player).is_some()
        })
        .needing(Level::Turns)
}

fn diplomacy() -> Card {
    let summary = "Primary: name an opponent. For this phase neither of you may activate a system \
                   that holds a unit of the other. Secondary: ready up to 2 of your planets \
                   outside home systems.";
    strategy(DIPLOMACY, Some(1), "Diplomacy", summary)
        .ability(primary().choosing("name an opponent", targets::opponent).does(|cx, play| {
            let other: PlayerId = play.target()?;
            cx.log(DIPLOMACY, msg!("{} and {} keep the peace for this phase", play.player, other));
            effects::last(cx, play, Until::PhaseEnds)
        }))
        .forbid::<Activate>(While::InEffect, "Diplomacy keeps the peace there", |pos, by, it| {
            let other = if by.names(it.player) {
                by.player
            } else {
                by.target().filter(|_| by.is(it.player))
            };
            other.is_some_and(|other| board::has_units(pos, other, it.system))
        })
        .ability(
            secondary()
                .choosing_up_to(2, "ready up to 2 planets", |pos, play| {
                    items(
                        pos.exhausted_planets(play.player)
                            .filter(|&it| !board::is_home_planet(pos, it)),
                    )
                })
                .does(effects::ready),
        )
        .needing(Level::Empires)
}

fn political() -> Card {
    let summary = "Primary: draw 3 action cards and gain 1 command counter. The council votes on \
                   the top political card. Then look at the next 3: one goes back on top, the \
                   others to the bottom. Secondary: draw 1 action card.";
    strategy(POLITICAL, Some(1), "Political", summary)
        .ability(primary().does(|cx, play| {
            hand::draw(cx, POLITICAL, play.player, 3)?;
            counters::gain(cx, POLITICAL, play.player, 1)?;
            cx.call(window::COUNCIL_CALLED.about(play.player));
            Ok(())
        }))
        .ability(
            primary().when(|pos, play| pos.permits(&Convene { player: play.player }).is_ok()).does(
                |cx, play| {
                    cx.call(agenda::call(play.player, None));
                    Ok(())
                },
            ),
        )
        .ability(primary().does(stack_the_deck))
        .needing(Level::Turns)
        .ability(
            secondary()
                .when(|pos, play| pos.permits(&hand::Draw { player: play.player }).is_ok())
                .does(|cx, play| hand::draw(cx, POLITICAL, play.player, 1)),
        )
}

fn stack_the_deck(cx: &mut Cx, play: &Play) -> Flow {
    if cx.has_real_cards(play.player) {
        let line = msg!("{} looks at the top 3 political cards, and leaves 1 on top", play.player);
        cx.remind(POLITICAL, line);
        return Ok(());
    }
    let mut seen = Vec::new();
    for _ in 0..3 {
        seen.extend(cx.draw(play.player, deck::POLITICAL)?);
    }
    // They lie on the deck while the player thinks.
    cx.pile_mut(deck::POLITICAL).top.splice(0..0, seen.iter().copied());
    let text = "Which political card stays on top? The others go to the bottom";
    let prompt = Prompt::pick(play.player, custodian_engine::CHOOSE, POLITICAL, text).in_secret();
    let kept = cx.ask(|_| prompt.clone().among(seen.iter().copied()).between(1, 1))?.first();
    let pile = cx.pile_mut(deck::POLITICAL);
    for card in seen.into_iter().filter(|&card| Some(card) != kept) {
        remove_one(&mut pile.top, &card);
        pile.bottom.push(card);
    }
    Ok(())
}

fn logistics() -> Card {
    const PRICE: i32 = 3;
    let summary = "Primary: gain 4 command counters. Secondary, for no strategy counter: gain 1 \
                   command counter for each 3 influence that you pay.";
    strategy(LOGISTICS, Some(0), "Logistics", summary)
        .ability(primary().does(|cx, play| counters::gain(cx, LOGISTICS, play.player, 4)))
        .ability(
            secondary()
                .when(|pos, play| counters::affordable(pos, play.player, PRICE) > 0)
                .does(|cx, play| counters::sell(cx, play, PRICE, i32::MAX)),
        )
        .needing(Level::Empires)
}

fn trade() -> Card {
    const OPEN: Word = Word("open trade");
    const END: Word = Word("end all agreements");
    let summary = "Primary: gain 3 trade goods and collect on your agreements, then let players \
                   make new ones, each with your approval. Or instead end every agreement. \
                   Secondary: collect on the agreements that you had before this action.";
    strategy(TRADE, Some(1), "Trade", summary)
        .ability(primary().does(|cx, play| {
            let choices: &[Word] = if cx.agreements.is_empty() { &[OPEN] } else { &[OPEN, END] };
            if cx.choose_word(play.player, TRADE, "Open trade, or end all agreements?", choices)?
                == END
            {
                trade::end_all(cx, TRADE);
                return Ok(());
            }
            trade::earn(cx, TRADE, play.player, 3);
            trade::collect(cx, play.player);
            cx.call(trade::negotiations(play));
            Ok(())
        }))
        .ability(secondary().when(|pos, play| trade::income(pos, play.player) > 0).does(
            |cx, play| {
                trade::collect(cx, play.player);
                Ok(())
            },
        ))
        .needing(Level::Empires)
}

fn warfare() -> Card {
    let summary = "Primary: take one of your command counters from the board into your command \
                   pool. Secondary: move 1 or 2 of your destroyers or cruisers, each to an \
                   adjacent empty system that is not a home, and put a counter from your \
                   reinforcements there.";
    const SORTIE: Sortie = Sortie { from: |_, _| true, to: |pos, hex| !board::is_home(pos, hex) };
    strategy(WARFARE, Some(1), "Warfare", summary)
        .ability(
            primary()
                .choosing("take back which counter?", |pos, play| items(pos.activated(play.player)))
                .does(|cx, play| {
                    let hex: Hex = play.target()?;
                    cx.set_counter(play.player, hex, false);
                    cx[play.player].pools[Pool::Command] += 1;
                    cx.log(WARFARE, msg!("{} takes back the counter in {}", play.player, hex));
                    Ok(())
                }),
        )
        .ability(
            secondary()
                .when(|pos, play| SORTIE.is_possible(pos, play.player))
                .does(|cx, play| SORTIE.fly(cx, play)),
        )
}

pub const TECHNOLOGY_PRICE: i32 = 8;

fn technology() -> Card {
    let summary = "Primary: gain 1 technology. Secondary: buy 1 technology for 8 resources.";
    strategy(TECHNOLOGY, Some(1), "Technology", summary)
        .ability(free_technology())
        .ability(selling_technology::<TECHNOLOGY_PRICE>(secondary()))
        .needing(Level::Empires)
}

pub fn free_technology() -> Ability {
    primary().when(|pos, play| research::is_possible(pos, play.player, None)).does(|cx, play| {
        cx.call(research::grant(play.player));
        Ok(())
    })
}

pub fn selling_technology<const PRICE: i32>(part: Ability) -> Ability {
    part.when(|pos, play| research::is_possible(pos, play.player, Some(PRICE))).does(|cx, play| {
        cx.call(research::sell(play.player, PRICE));
        Ok(())
    })
}

fn imperial() -> Card {
    let summary = "Primary: reveal the top public objective, then gain 2 victory points. \
                   Secondary: produce at your space docks in one system, activated or not, \
                   without activating it.";
    imperial_without_primary(summary).ability(primary().needing(Level::Turns).does(|cx, play| {
        scoring::reveal(cx, play.player)?;
        scoring::add_points(cx, IMPERIAL, play.player, 2);
        Ok(())
    }))
}

/// The Imperial card as far as the options that rewrite it agree.
pub fn imperial_without_primary(summary: &'static str) -> Card {
    strategy(IMPERIAL, Some(1), "Imperial", summary)
        .ability(at_a_dock(secondary()).does(|cx, play| {
            cx.call(production::call(play.player, play.target()?));
            Ok(())
        }))
        .ability(spend_off_the_board(secondary()))
}

/// Declares the system in which a card lets a player produce.
pub fn at_a_dock(part: Ability) -> Ability {
    part.choosing("produce in which system?", |pos, play| {
        items(production::systems(pos, play.player, 0))
    })
}

/// What is left of producing where planets are tracked and units are not.
pub fn spend_off_the_board(part: Ability) -> Ability {
    part.needing(Level::Empires)
        .when(|pos, _| !pos.tracks(Level::Board))
        .does(|cx, play| bookkeeping::spend(cx, play.player))
}
