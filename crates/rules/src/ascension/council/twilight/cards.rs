//! The cards and abilities that work differently when several agendas share one ballot.

use crate::ascension::LATER_EDITION;
use crate::common::agenda::VOTES_CAST;
use crate::common::prelude::*;
use crate::common::targets;
use crate::common::voting::{self, Cast};
use crate::ti3::options::council::paper::cards::*;
use crate::ti3::options::council::paper::{BEFORE_COUNT, CONVENING, PAPER, ballots, paper, strike};

const COUNCIL_DISSOLVED: CardId = CardId(240);

type Revision = fn(Card) -> Card;

pub fn install(rules: &mut Builder) {
    let is_later = rules.has(&LATER_EDITION);
    let mark =
        |card: Card| if is_later { card.standing_in("its text in version 4.0") } else { card };
    rules.card(mark(council_dissolved()));
    let revised: [(CardId, Revision); 6] = [
        (DETERMINE_POLICY, determine_policy),
        (DISCREDIT, discredit),
        (FANTASTIC_RHETORIC, fantastic_rhetoric),
        (THUGS, thugs),
        (VETO, veto),
        (BRIBERY, bribery),
    ];
    revised.into_iter().for_each(|(id, revise)| rules.revise_card(id, |card| mark(revise(card))));
    rules.revise_card(XXCHA_VETO, |card| xxcha_veto(card, is_later));
    rules.revise_card(COUNCIL_ELDER, council_elder);
}

fn before_the_count() -> Ability {
    Ability::play(BEFORE_COUNT).when(|pos, _| !paper(pos).is_empty())
}

fn council_dissolved() -> Card {
    let summary =
        "Before the votes are counted: all voting is cancelled, and the agendas are discarded.";
    Card::new(COUNCIL_DISSOLVED, deck::ACTION, "Council Dissolved", summary)
        .ability(before_the_count().does(|cx, _| {
            paper(cx.pos()).into_iter().for_each(|card| strike(cx, card));
            Ok(())
        }))
        .needing(Level::Turns)
}

fn determine_policy(card: Card) -> Card {
    let summary = "Before the agendas are chosen: pick a card from the political deck, which must \
                   be voted on too. Then shuffle the deck.";
    card.rewritten(summary)
        .ruling("It comes on top of the agendas that the holder of Assembly chooses.")
        .ability(Ability::play(CONVENING).does(|cx, play| {
            if let Some(card) = search_the_deck(cx, play)? {
                cx.in_play.push(card);
                cx.push(PAPER, card);
            }
            Ok(())
        }))
        .needing(Level::Turns)
}

fn discredit(card: Card) -> Card {
    let summary = "After the votes on an agenda are counted: one player's votes on it are ignored.";
    let ignore = Ability::play(VOTES_CAST)
        .choosing("whose votes?", |pos, play| {
            targets::opponent_who(pos, play, |it| !voting::choice_of(pos, it).is_empty())
        })
        .does(|cx, play| {
            cx.ballots.retain(|ballot| !play.chose(ballot.voter));
            Ok(())
        });
    card.rewritten(summary).ability(ignore).needing(Level::Empires)
}

fn fantastic_rhetoric(card: Card) -> Card {
    let summary = "Before the votes are counted: you have 10 more votes, all on one agenda.";
    let sway = before_the_count()
        .when(|pos, play| voting::may_vote(pos, play.player))
        .choosing("on which agenda?", |pos, _| agendas_where(pos, |vote| vote.can_be_held(pos)))
        .does(|cx, play| {
            let mut lines = ballots::sealed(cx.pos());
            ballots::add(cx, &mut lines, play.player, play.target()?, 10)?;
            ballots::seal(cx, lines);
            Ok(())
        });
    card.rewritten(summary).ability(sway).needing(Level::Empires)
}

fn thugs(card: Card) -> Card {
    let summary = "Before the votes are counted: one opponent takes part in no voting this round.";
    card.rewritten(summary)
        .ability(
            before_the_count()
                .choosing("who may not vote?", targets::opponent)
                .does(effects::for_the_round),
        )
        .forbid::<Cast>(While::InEffect, "Thugs keep you from voting", |_, by, it| {
            by.names(it.player)
        })
        .needing(Level::Turns)
}

fn bribery(card: Card) -> Card {
    let summary = "After votes are counted: each trade good that you pay adds 1 to your votes on \
                   every agenda that you voted on.";
    let bribe = Ability::play(VOTES_CAST)
        .when(|pos, play| {
            pos[play.player].goods > 0 && !voting::choice_of(pos, play.player).is_empty()
        })
        .does(bribe);
    card.rewritten(summary)
        .ruling("It counts for the agenda at hand and those after it, as earlier ones are settled.")
        .ability(bribe)
        .needing(Level::Empires)
}

fn bribe(cx: &mut Cx, &Play { player, card, .. }: &Play) -> Flow {
    let text = "How many trade goods do you pay?";
    let paid = cx.choose_number(player, card, text, (1, cx[player].goods))?;
    goods::lose(cx, card, player, paid);
    let mut lines = ballots::sealed(cx.pos());
    lines.iter_mut().filter(|it| it.voter == player).for_each(|it| it.votes += paid);
    ballots::seal(cx, lines);
    cx.ballots.iter_mut().filter(|it| it.voter == player).for_each(|it| it.votes += paid);
    Ok(())
}
