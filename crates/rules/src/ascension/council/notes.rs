//! Promissory notes as the later edition uses them: for any deal, and apart from the council.

use custodian_engine::Deck;

use super::rule_card;
use crate::ascension::LATER_EDITION;
use crate::common::agenda::VOTES_CAST;
use crate::common::prelude::*;
use crate::common::voting;
use crate::ti3::options::council::intrigue::notes::{self, SUPPORT, VOTING_CONCESSION};
use crate::ti3::shards::SHARDS_OF_THE_THRONE;

const GIVE: CardId = CardId(1160);

pub static PROMISSORY_NOTES: Module = Module {
    name: "promissory-notes",
    title: "Promissory notes",
    summary: "Each player has promissory notes, which may be given as part of any deal.",
    rule: rule("SAL-343"),
    builds_on: &[&LATER_EDITION, &SHARDS_OF_THE_THRONE],
    install: |rules| {
        let name = "promissory note";
        rules.deck(Deck { id: deck::PROMISSORY_NOTE, slug: "note", name, precedence: 4 });
        notes::cards().into_iter().filter(|it| it.id != SUPPORT).for_each(|it| rules.card(it));
        rules.revise_card(VOTING_CONCESSION, voting_concession);
        rules.card(giving());
    },
};

fn giving() -> Card {
    let give = Ability::may(While::Always, window::ANY_TIME)
        .also(window::STATUS_PHASE)
        .also(window::BEFORE_VOTES)
        .needing(Level::Empires)
        .repeatable()
        .when(|pos, play| notes::has_any_left(pos, play.player))
        .choosing("to whom?", |pos, play| items(pos.clockwise_after(play.player)))
        .does(|cx, play| {
            let holder = play.target()?;
            let note = notes::pick(cx, play.player, holder)?;
            notes::hand_over(cx, note, play.player, holder);
            Ok(())
        });
    rule_card(
        GIVE,
        "Give a Promissory Note",
        "Hand one of your notes to another player, face down.",
    )
    .ruling("It is offered on your turn, before each vote and in the status phase.")
    .ability(give)
}

/// There is no bargaining step, and ballots may be secret, so it waits until the votes are known.
fn voting_concession(card: Card) -> Card {
    let dictate = notes::played(VOTES_CAST, |pos, play| {
        let own = voting::choice_of(pos, play.player);
        let differs = |giver| pos.ballots.iter().any(|it| it.voter == giver && it.choice != own);
        notes::givers(pos, play, &|giver| !own.is_empty() && differs(giver))
    });
    card.rewritten("Once the votes on an agenda are cast: the giver's go the way that yours did.")
        .ability(dictate.does(|cx, play| {
            let (giver, choice) =
                (notes::redeem(cx, play)?, voting::choice_of(cx.pos(), play.player).to_vec());
            if let Some(ballot) = cx.ballots.iter_mut().find(|it| it.voter == giver) {
                ballot.choice = choice;
            }
            Ok(())
        }))
}
