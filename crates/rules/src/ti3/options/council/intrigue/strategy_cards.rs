//! Political II and Assembly II, one of which takes the number 3.

use crate::common::cards::{primary, secondary};
use crate::common::prelude::*;
use crate::common::setup::SETUP;
use crate::common::strategy_phase::Namesake;
use crate::common::targets;
use crate::common::{agenda, hand, planets};
use crate::ti3::base::strategy_cards::{Convene, POLITICAL, numbered};
use crate::ti3::options::council::political_hand;
use crate::ti3::options::council::variant::{
    ASSEMBLY, VARIANT_STRATEGY_CARDS, assembly::make_speaker, put_in_place,
};

pub const POLITICAL_TWO: CardId = CardId(18);
pub const ASSEMBLY_TWO: CardId = CardId(19);

pub fn install(rules: &mut Builder) {
    if rules.has(&VARIANT_STRATEGY_CARDS) {
        return put_in_place(rules, assembly());
    }
    put_in_place(rules, political());
    let step = Step::new("docket", "Turn up 2 political cards", rule("TI3-141"), |cx| {
        fill_docket(cx, cx.speaker)
    });
    rules.insert_after(SETUP, "secrets", step);
}

fn fill_docket(cx: &mut Cx, player: PlayerId) -> Flow {
    for _ in agenda::docket(cx.pos()).len()..2 {
        if let Some(card) = cx.draw(player, deck::POLITICAL)? {
            cx.in_play.push(card);
            cx.log(card, msg!("{} is turned up for a later council", card));
        }
    }
    Ok(())
}

fn political() -> Card {
    const PRICE: i32 = 2;
    let summary = "Primary: put one of the 2 face-up political cards before a council, then turn \
                   up another in its place. Secondary, for 2 influence more: draw 2 action cards.";
    numbered(POLITICAL_TWO, 3, 1, "Political II", summary)
        .with(Namesake(POLITICAL))
        .ruling("A card that is vetoed is followed by the top card of the deck.")
        .ability(primary().does(|cx, play| {
            cx.call(window::COUNCIL_CALLED.about(play.player));
            Ok(())
        }))
        .ability(
            primary().when(|pos, play| pos.permits(&Convene { player: play.player }).is_ok()).does(
                |cx, play| {
                    cx.call(agenda::from_docket(play.player));
                    Ok(())
                },
            ),
        )
        .ability(primary().does(|cx, play| fill_docket(cx, play.player)))
        .needing(Level::Turns)
        .ability(
            secondary()
                .needing(Level::Empires)
                .when(|pos, play| {
                    payment::available(pos, play.player, Currency::Influence) >= PRICE
                })
                .when(may_draw)
                .does(|cx, play| {
                    payment::pay(cx, play.card, play.player, Currency::Influence, PRICE)?;
                    hand::draw(cx, play.card, play.player, 2)
                }),
        )
}

fn may_draw(pos: Position, play: &Play) -> bool {
    pos.permits(&hand::Draw { player: play.player }).is_ok()
}

fn assembly() -> Card {
    let summary = "Primary: draw 2 political cards. Name any player to put a political card \
                   before a council, and make any other player Speaker. Secondary: draw 1 action \
                   card, and ready 1 of your planets outside home systems.";
    numbered(ASSEMBLY_TWO, 3, 1, "Assembly II", summary)
        .with(Namesake(ASSEMBLY))
        .ability(primary().does(|cx, play| political_hand::draw(cx, play.card, play.player, 2)))
        .ability(
            primary().choosing("who puts a political card to the vote?", targets::any_player).does(
                |cx, play| {
                    let proposer = play.target()?;
                    cx.call(agenda::from_hand(proposer));
                    make_speaker(cx, play, Some(proposer), "That player puts the card to the vote")
                },
            ),
        )
        .needing(Level::Turns)
        .ability(
            secondary().when(may_draw).does(|cx, play| hand::draw(cx, play.card, play.player, 1)),
        )
        .ability(
            secondary()
                .choosing("ready which planet?", |pos, play| {
                    targets::own_planet_where(pos, play, |it| {
                        !planets::is_ready(pos, it) && !board::is_home_planet(pos, it)
                    })
                })
                .does(effects::ready),
        )
        .needing(Level::Empires)
}
