//! What cards do to a ballot of several agendas, where the options that have one agree.

use super::{BEFORE_COUNT, CHOSEN, ballots, paper, strike};
use crate::common::agenda::Agenda;
use crate::common::counters;
use crate::common::prelude::*;
use crate::common::targets;
use crate::common::voting::Vote;

pub const XXCHA_VETO: CardId = CardId(84);
pub const DETERMINE_POLICY: CardId = CardId(241);
pub const DISCREDIT: CardId = CardId(242);
pub const FANTASTIC_RHETORIC: CardId = CardId(243);
pub const THUGS: CardId = CardId(244);
pub const VETO: CardId = CardId(246);
pub const BRIBERY: CardId = CardId(353);
pub const COUNCIL_ELDER: CardId = CardId(470);

fn political_agendas(pos: Position, _: &Play) -> Vec<Item> {
    items(paper(pos).into_iter().filter(|&card| pos.rules.card(card).deck == deck::POLITICAL))
}

pub fn agendas_where(pos: Position, test: impl Fn(Vote) -> bool) -> Vec<Item> {
    let passes =
        |&card: &CardId| pos.rules.card(card).detail().is_some_and(|it: &Agenda| test(it.vote));
    items(paper(pos).into_iter().filter(passes))
}

/// Lets a player take any card from the political deck, which is then shuffled.
pub fn search_the_deck(cx: &mut Cx, play: &Play) -> Flow<Option<CardId>> {
    let text = "Which agenda comes before the council?";
    let chosen = cx.choose(play.player, play.card, text, |pos| {
        let pile = pos.pile(deck::POLITICAL).into_iter();
        let mut cards: Vec<_> = pile.flat_map(|pile| pile.cards()).collect();
        cards.arrange_by(|&card| pos.rules.card(card).name);
        cards
    })?;
    cx.pile_mut(deck::POLITICAL).shuffle();
    Ok(chosen.filter(|&card| cx.pile_mut(deck::POLITICAL).take(card)))
}

fn discard_agenda(cx: &mut Cx, play: &Play) -> Flow {
    play.target().map(|card| strike(cx, card))
}

pub fn veto(card: Card) -> Card {
    let veto =
        Ability::play(CHOSEN).choosing("which agenda?", political_agendas).does(discard_agenda);
    card.rewritten("Before the votes are cast: discard one of the agendas. None replaces it.")
        .ability(veto)
        .needing(Level::Turns)
}

/// It comes before the ballots are written, or after.
pub fn xxcha_veto(card: Card, is_early: bool) -> Card {
    let (window, summary) = match is_early {
        true => (
            CHOSEN,
            "Right after the agendas are chosen, you may spend 1 strategy counter to discard one.",
        ),
        false => (
            BEFORE_COUNT,
            "Before the votes are counted, you may spend 1 strategy counter to discard one agenda.",
        ),
    };
    let veto = Ability::may(While::Held, window)
        .when(targets::has_strategy_counter)
        .choosing("which agenda?", political_agendas)
        .does(|cx, play| {
            counters::spend(cx, play.player, Pool::Strategy, 1);
            discard_agenda(cx, play)
        });
    card.rewritten(summary).ability(veto).needing(Level::Turns)
}

pub fn council_elder(card: Card) -> Card {
    let summary = "Before the votes are counted, the elected player may discard this to be the \
                   only one whose votes count in one election.";
    let decide = Ability::may(While::Owned, BEFORE_COUNT)
        .choosing("which election?", |pos, _| {
            agendas_where(pos, |it| !matches!(it, Vote::ForOrAgainst))
        })
        .does(|cx, play| {
            ballots::retain(cx, &|_, it| it.voter == play.player || !play.chose(it.agenda));
            effects::discard_self(cx, play)
        });
    card.rewritten(summary).ability(decide).needing(Level::Empires)
}
