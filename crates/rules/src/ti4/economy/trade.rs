//! Cards and abilities that bear on trade goods, commodities and transactions.

use custodian_engine::Colour::{Green, Yellow};

use super::spend_strategy_token;
use super::strategy_cards::TRADE;
use super::transactions::{Ranges, TradesCards};
use crate::common::cards::ability;
use crate::common::payment::GoodWorth;
use crate::common::strategic_action::Following;
use crate::ti4::factions::{HACAN, MENTAK};
use crate::ti4::note::{self, faction_note};
use crate::ti4::prelude::*;
use crate::ti4::technology::{self, is_ready, only_for, technology};
use crate::ti4::{adjacency, commodities};

pub const ARBITERS: CardId = CardId(1915);
pub const PILLAGE: CardId = CardId(1916);
const PROMISE_OF_PROTECTION: CardId = CardId(1917);

pub fn cards() -> Vec<Card> {
    let cards = [
        ability(
            HACAN,
            1918,
            "Masters of Trade",
            "The secondary ability of Trade costs you no token.",
        )
        .modify::<Following>(While::Held, |_, _, it, terms| {
            terms.counters *= i32::from(it.card != TRADE)
        }),
        ability(
            HACAN,
            1919,
            "Guild Ships",
            "You may make transactions with players who are not your neighbours.",
        )
        .modify::<Ranges>(While::Held, |_, _, _, ranges| *ranges = true),
        ability(
            HACAN,
            ARBITERS.0,
            "Arbiters",
            "Action cards may change hands in your transactions.",
        )
        .ruling("The players agree on a number of cards, and the giver then picks them.")
        .modify::<TradesCards>(While::Held, |_, _, _, trades| *trades = true),
        faction_note(
            1920,
            HACAN,
            "Trade Convoys",
            "As an action, put this note in your play area. You may make transactions with \
             players who are not your neighbours. Return it if you activate a system with Hacan \
             units.",
        )
        .ability(note::play(window::ACTION).does(note::lay_out))
        .ability(note::until_attacked())
        .modify::<Ranges>(While::Owned, |_, _, _, ranges| *ranges = true),
        technology(
            CardId(1921),
            "Production Biomes",
            Green,
            &[Green; 2],
            "As an action, exhaust this card and spend 1 strategy token to gain 4 trade goods. \
             Another player of your choice gains 2.",
        )
        .with(only_for(HACAN))
        .ability(
            Ability::may(While::Held, window::ACTION)
                .when(is_ready)
                .when(targets::has_strategy_counter)
                .choosing("Who gains 2 trade goods?", targets::opponent)
                .does(|cx, play| {
                    technology::exhaust(cx, play);
                    spend_strategy_token(cx, play);
                    goods::gain(cx, play.card, play.player, 4);
                    goods::gain(cx, play.card, play.target()?, 2);
                    Ok(())
                }),
        ),
        note::note(
            1922,
            "Trade Agreement",
            "When its owner replenishes commodities: take them all, as trade goods. Return this \
             note.",
        )
        .ability(note::play_on_owner(commodities::REPLENISHED).does(|cx, play| {
            let owner = note::give_back(cx, play)?;
            commodities::give(cx, play.card, owner, play.player, i32::MAX);
            Ok(())
        })),
        ability(
            MENTAK,
            PILLAGE.0,
            "Pillage",
            "After a neighbour gains trade goods or makes a transaction, and has 3 or more trade \
             goods, you may take 1 of their trade goods or commodities.",
        )
        .ability(Ability::may(While::Held, goods::GAINED).when(can_pillage).does(pillage)),
        faction_note(
            PROMISE_OF_PROTECTION.0,
            MENTAK,
            "Promise of Protection",
            "As an action, put this note in your play area. Pillage cannot be used against you. \
             Return it if you activate a system with Mentak units.",
        )
        .ability(note::play(window::ACTION).does(note::lay_out))
        .ability(note::until_attacked()),
        technology(
            CardId(1923),
            "Mirror Computing",
            Yellow,
            &[Yellow; 3],
            "Each trade good that you spend pays 2 resources or 2 influence.",
        )
        .with(only_for(MENTAK))
        .modify::<GoodWorth>(While::Held, |_, _, _, worth| *worth = 2),
    ];
    cards.map(|card| card.needing(Level::Empires)).into()
}

fn can_pillage(pos: Position, play: &Play) -> bool {
    pos.get(slot::SUBJECT).is_some_and(|victim| {
        pos[victim].goods >= 3
            && pos.effects_of(PROMISE_OF_PROTECTION, Face::Front).all(|it| it.owner != Some(victim))
            && adjacency::are_neighbours(pos, play.player, victim)
    })
}

fn pillage(cx: &mut Cx, play: &Play) -> Flow {
    let victim = cx.need(slot::SUBJECT)?;
    let words = [question::TRADE_GOODS, question::COMMODITIES];
    let loot = &words[..if cx[victim].commodities > 0 { 2 } else { 1 }];
    if cx.choose_word(play.player, play.card, "From which do you take 1?", loot)?
        == question::COMMODITIES
    {
        commodities::give(cx, play.card, victim, play.player, 1);
    } else {
        goods::take(cx, play.card, play.player, victim, 1);
    }
    Ok(())
}
