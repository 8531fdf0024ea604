//! The agendas that players show, and how the holder of Assembly chooses among them.

use custodian_engine::CHOOSE;
use custodian_table::Kind;

use super::{PAPER, paper};
use crate::ascension::LATER_EDITION;
use crate::ti3::options::council::variant::{ASSEMBLY, assembly};
use crate::ti3::prelude::*;

const TAKE: Word = Word("become Speaker");
const GIVE: Word = Word("make another player Speaker");
const FROM_HAND: Word = Word("a card from your hand");

/// The agenda that lies face up in front of a player.
pub fn shown(pos: Position, player: PlayerId) -> Option<CardId> {
    pos.cards_of(player, deck::POLITICAL).next().map(|card| card.id)
}

/// A real card is named as one from the deck is.
pub(super) fn show(cx: &mut Cx, player: PlayerId) -> Flow {
    let old = shown(cx.pos(), player);
    let is_real = cx[player].has_unknown(deck::POLITICAL) || !cx.tracks(Level::Board);
    let answer = cx.ask(|pos| {
        let text = "Which agenda do you show this round?";
        Prompt::pick(player, question::PROPOSE_AGENDA, rule("SA4-254"), text)
            .offering(old.map(|card| Candidate::new(card).noting("shown now")))
            .among(pos[player].hand_of(deck::POLITICAL))
            .or_words(is_real.then_some(FROM_HAND))
            .between(1, 1)
            .suggesting_up_to(old.map(|card| (card.into(), 1)))
            .in_secret()
    })?;
    let new = match answer.first() {
        Some(card) if Some(card) == old => return Ok(()),
        Some(card) => cx[player].take_from_hand(card).then_some(card),
        None => {
            cx[player].take_unknown(deck::POLITICAL);
            cx.draw(player, deck::POLITICAL)?
        }
    };
    let Some(card) = new else { return Ok(()) };
    if let Some(old) = old {
        take_back(cx, player, old);
    }
    cx[player].gain(card);
    cx.log(card, msg!("{} shows the agenda {}", player, card));
    Ok(())
}

fn take_back(cx: &mut Cx, player: PlayerId, card: CardId) {
    cx[player].lose(card);
    if !cx.has_real_cards(player) {
        return cx[player].add_to_hand(deck::POLITICAL, card);
    }
    cx.pile_mut(deck::POLITICAL).shuffle_in(card);
    if cx.tracks(Level::Board) {
        cx[player].add_unknown(deck::POLITICAL);
    }
}

pub(super) fn choose(cx: &mut Cx) -> Flow {
    let (player, is_later) = (cx.actor()?, cx.rules.has(&LATER_EDITION));
    let is_small = cx.clockwise_from(player).len() <= 4;
    let answer = cx.ask(|pos| {
        let may_give =
            require(!is_later || pos.speaker != player, rule("SAL-250"), "You are the Speaker");
        Prompt::pick(player, CHOOSE, rule("SA4-256"), "How do you convene the council?")
            .offering([
                Candidate::word(TAKE).noting("and choose among the others' agendas"),
                Candidate::word(GIVE).noting("and choose among all agendas").checked(may_give),
            ])
            .suggesting(Answer::one(TAKE))
    })?;
    if answer.amount(TAKE) > 0 {
        cx.speaker = player;
        cx.log(ASSEMBLY, msg!("{} is the Speaker", player));
        let most = if is_small && is_later { 2 } else { 3 };
        let range = (if is_small { 2 } else { 3 }, most);
        return include(cx, "Which agendas come to the vote?", range, Some(player)).map(drop);
    }
    let play = Play { player, card: ASSEMBLY, targets: Vec::new() };
    assembly::make_speaker(cx, &play, Some(player), "It must be another player")?;
    include(cx, "Which agenda comes to the vote?", (1, 1), None)?;
    let more = if is_small && is_later { 2 } else { 3 };
    let added = include(cx, "Add further agendas to the vote?", (0, more), None)?;
    let prompt = Prompt::pick(player, CHOOSE, rule("SA4-260"), "Discard any shown agendas?");
    let answer = cx.ask(|pos| offer(pos, prompt.clone(), (0, more - added), None))?;
    for card in answer.all() {
        take_up(cx, card);
        cx.discard(card);
        cx.log(card, msg!("{} discards {}", player, card));
    }
    Ok(())
}

/// The shown agendas, of which one player's may be barred.
fn offer(
    pos: Position,
    prompt: Prompt,
    (least, most): (i32, i32),
    barred: Option<PlayerId>,
) -> Prompt {
    let candidate = |owner: PlayerId| {
        let verdict = require(Some(owner) != barred, rule("SA4-257"), "It is your own");
        Some(Candidate::new(shown(pos, owner)?).noting(msg!("of {}", owner)).checked(verdict))
    };
    let owners = pos.clockwise_from(prompt.player).into_iter();
    prompt.offering(owners.filter_map(candidate)).between(least, most).suggesting_up_to([])
}

fn take_up(cx: &mut Cx, card: CardId) {
    cx.players.iter_mut().for_each(|player| _ = player.lose(card));
}

/// Puts some shown agendas on the paper, and says how many.
fn include(
    cx: &mut Cx,
    text: &'static str,
    range: (i32, i32),
    barred: Option<PlayerId>,
) -> Flow<i32> {
    let prompt = Prompt::pick(cx.actor()?, question::PROPOSE_AGENDA, rule("SA4-257"), text);
    let answer = cx.ask(|pos| offer(pos, prompt.clone(), range, barred))?;
    for card in answer.all() {
        take_up(cx, card);
        cx.in_play.push(card);
        cx.push(PAPER, card);
    }
    Ok(answer.total())
}

pub(super) fn order(cx: &mut Cx) -> Flow {
    let (player, mut cards) = (cx.actor()?, paper(cx.pos()));
    if cards.len() > 1 {
        let text = "In which order are the agendas resolved?";
        let prompt = Prompt::new(Kind::Order, player, CHOOSE, rule("SA4-261"), text)
            .among(cards.iter().copied())
            .suggesting(Answer::list(cards));
        cards = cx.ask(|_| prompt.clone())?.all();
    }
    cx.set_all(PAPER, cards.iter().copied());
    cx.log(rule("SA4-261"), msg!("On the ballot, in order: {}", Arg::list(cards)));
    Ok(())
}
