//! A political card, from being drawn to being resolved; and the laws that it leaves behind.

use custodian_table::{Key, Progress, Slot, Table};

use super::prelude::*;
use super::voting::{self, Vote};
use super::{limits, scoring};

pub const AGENDA: Sequence = Sequence::new("agenda", "Galactic council");

/// Before they are counted.
pub const VOTES_CAST: Window = Window::new("votes-cast", "All votes have been cast");

/// The part of a law that tidies up after it, once it has ended.
pub const ENDED: Window = Window::new("law-ended", "As the law ends");

/// Where the card comes from, if not from the top of the deck.
const ORIGIN: Slot<Key> = Slot::new(75);
const HAND: Key = Key::of("hand");
const DOCKET: Key = Key::of("docket");
/// What the council has decided, if that has been settled before the card is resolved.
pub const OUTCOME: Slot<Item> = Slot::new(76);

const TOP_CARD: Word = Word("the top card of the deck");
const FROM_HAND: Word = Word("a card from your hand");

query! {
    /// Whether a player who has political cards may put the top one of the deck to the vote.
    MayDrawBlind { player } -> bool
}

/// What is printed on a political card, its outcomes apart.
#[derive(Clone, Copy, Debug)]
pub struct Agenda {
    /// Whether it stays in play once carried.
    pub law: bool,
    pub vote: Vote,
}

/// Marks a political card that is set aside for the next one while something holds.
pub struct Redraw {
    pub reason: &'static str,
    pub applies: fn(Position) -> bool,
}

/// Marks a law whose victory points go when it does.
pub struct LendsPoints;

pub fn install(rules: &mut Builder) {
    rules.sequence(
        AGENDA,
        [
            Step::unseen("begin", begin),
            Step::new("draw", "Draw a political card", rule("TI3-D11.7"), draw)
                .around(&[window::AGENDA_READ]),
            Step::unseen("table", table),
            Step::new("vote", "Vote", rule("TI3-D11.7"), voting::next_voter)
                .about::<voting::VotingInfluence>()
                .about::<voting::Votes>()
                .about::<voting::Cast>()
                .around(&[window::BEFORE_VOTES]),
            Step::unseen("votes-cast", |cx| {
                cx.open(VOTES_CAST.open());
                Ok(())
            }),
            Step::new("resolve", "Resolve the outcome", rule("TI3-D11.9"), resolve),
            Step::unseen("close", close).closing(),
        ],
    );
}

/// A call that puts the top political card to the vote, or one that lies in play.
pub fn call(player: PlayerId, card: Option<CardId>) -> Frame {
    AGENDA.by(player).with_all(slot::AGENDA, card).with(slot::CANCELLED, false)
}

/// A call in which a player puts a political card from the hand to the vote, or else the top one.
pub fn from_hand(player: PlayerId) -> Frame {
    call(player, None).with(ORIGIN, HAND)
}

/// A call in which a player puts one of the [`docket`] to the vote.
pub fn from_docket(player: PlayerId) -> Frame {
    call(player, None).with(ORIGIN, DOCKET)
}

/// The political cards that lie face up, waiting to be put to the vote.
pub fn docket(pos: Position) -> Vec<CardId> {
    let is_heard =
        |card: CardId| pos.frames.iter().any(|it| it.arg(slot::AGENDA.id) == Some(&[card.into()]));
    let in_force = |card| pos.effects_of(card, Face::Front).any(|it| it.until == Until::Discarded);
    let political =
        pos.in_play.iter().copied().filter(|&it| pos.rules.card(it).deck == deck::POLITICAL);
    political.filter(|&card| !in_force(card) && !is_heard(card)).collect()
}

/// Whether what is being voted on is a political card, as a title is not.
pub fn is_political(pos: Position) -> bool {
    pos.get(slot::AGENDA).is_some_and(|card| pos.rules.card(card).deck == deck::POLITICAL)
}

/// The agenda before the council.
pub fn current(pos: Position) -> Option<(CardId, Agenda)> {
    let card = pos.get(slot::AGENDA)?;
    Some((card, *pos.rules.card(card).detail()?))
}

/// The table as it would be if a card were put before the council, which is called if need be.
pub fn as_if_proposed(table: &Table, card: CardId) -> Table {
    let mut table = table.clone();
    if table.frames.iter().all(|frame| frame.sequence != AGENDA.key || !frame.has_begun()) {
        let call = call(table.speaker, Some(card));
        table.frames.push(Frame { step: Key::of("draw"), progress: Progress::Before, ..call });
    }
    table.set(slot::AGENDA, card);
    table
}

/// The table as it would be if the present agenda were about to be resolved with an outcome.
pub fn as_if_decided(table: &Table, outcome: &[Item]) -> Option<Table> {
    let mut table = table.clone();
    let at = table.frames.iter().rposition(|it| it.sequence == AGENDA.key && it.has_begun())?;
    table.frames.truncate(at + 1);
    let frame = table.frames.last_mut()?;
    (frame.step, frame.progress) = (Key::of("resolve"), Progress::Before);
    frame.put(OUTCOME.id, outcome.to_vec());
    Some(table)
}

/// The laws in play, oldest first.
pub fn laws(pos: Position<'_>) -> impl Iterator<Item = &Effect> {
    pos.table.effects.iter().filter(move |effect| {
        let is_law = pos.rules.card(effect.card).detail::<Agenda>().is_some_and(|it| it.law);
        is_law && effect.face == Face::Front && effect.until == Until::Discarded
    })
}

/// Ends the lasting effect of a card, which stays where it lies.
pub fn suspend(cx: &mut Cx, card: CardId) {
    cx.effects.retain(|effect| effect.card != card || effect.face == Face::Against);
    cx.invoke(card, ENDED, cx.speaker, &[]);
    if cx.rules.card(card).detail::<LendsPoints>().is_some() {
        for player in cx.player_ids() {
            scoring::add_points(cx, card, player, -cx[player].points_from(card));
        }
    }
}

/// Passes a law that a player holds to another.
pub fn hand_over(cx: &mut Cx, card: CardId, heir: PlayerId) {
    let held = cx.effects.iter_mut().filter(|it| (it.card, it.face) == (card, Face::Front));
    held.for_each(|effect| effect.owner = Some(heir));
    cx.log(card, msg!("{} passes to {}", card, heir));
}

/// Why a card must give way to the next one, if it must.
pub fn redraw(pos: Position, card: CardId) -> Option<&'static str> {
    pos.rules.card(card).detail::<Redraw>().filter(|it| (it.applies)(pos)).map(|it| it.reason)
}

/// Discards a card that stayed in play.
pub fn repeal(cx: &mut Cx, card: CardId) {
    suspend(cx, card);
    if remove_one(&mut cx.in_play, &card) {
        cx.discard(card);
    }
    cx.log(card, msg!("{} is discarded", card));
}

/// Discards every law.
pub fn repeal_all(cx: &mut Cx) {
    let all: Vec<_> = laws(cx.pos()).map(|law| law.card).collect();
    all.into_iter().for_each(|law| repeal(cx, law));
}

fn begin(cx: &mut Cx) -> Flow {
    cx.ballots.clear();
    cx.set(slot::CANCELLED, false);
    if cx.get(slot::AGENDA).is_none() {
        cx.set_all(slot::AGENDA, []);
        cx.call(window::BEFORE_AGENDA.about(cx.actor()?));
    }
    Ok(())
}

pub fn draw(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    if cx.get(slot::AGENDA).is_none() {
        let drawn = take_card(cx, player)?;
        cx.in_play.extend(drawn);
        cx.set_all(slot::AGENDA, drawn);
    }
    // A card that is called off is followed by the top one of the deck.
    if cx.get(ORIGIN).is_some() {
        cx.set_all(ORIGIN, []);
    }
    let Some((card, agenda)) = current(cx.pos()) else {
        cx.leave();
        return Ok(());
    };
    cx.log(card, msg!("The council takes up {}", card));
    if let Some(reason) = redraw(cx.pos(), card) {
        cx.log(card, reason.into());
        cx.set(slot::CANCELLED, true);
    } else if !agenda.vote.can_be_held(cx.pos()) {
        cx.log(rule("TI3-C09"), msg!("There is nothing to elect"));
        cx.set(slot::CANCELLED, true);
    } else if is_political(cx.pos()) {
        cx.call(window::AGENDA_READ.about(player));
    }
    Ok(())
}

/// A card from a real hand is named as one from the deck is.
fn take_card(cx: &mut Cx, player: PlayerId) -> Flow<Option<CardId>> {
    let origin = cx.get(ORIGIN);
    let answer = cx.ask(|pos| {
        let text = "Which political card do you put to the vote?";
        let prompt = Prompt::pick(player, question::PROPOSE_AGENDA, rule("TI3-D11.7"), text);
        match origin {
            Some(HAND) => {
                let may_draw = pos.value(&MayDrawBlind { player }, false);
                let is_real = may_draw && pos[player].has_unknown(deck::POLITICAL);
                let words = [is_real.then_some(FROM_HAND), may_draw.then_some(TOP_CARD)];
                let prompt = prompt.among(pos[player].hand_of(deck::POLITICAL));
                prompt.or_words(words.into_iter().flatten()).in_secret()
            }
            Some(DOCKET) => prompt.among(docket(pos)),
            _ => prompt,
        }
        .between(1, 1)
    })?;
    if let Some(card) = answer.first() {
        _ = cx[player].take_from_hand(card) || remove_one(&mut cx.in_play, &card);
        return Ok(Some(card));
    }
    if origin == Some(HAND) && answer.amount(TOP_CARD) == 0 {
        cx[player].take_unknown(deck::POLITICAL);
    }
    cx.draw(player, deck::POLITICAL)
}

pub fn table(cx: &mut Cx) -> Flow {
    if cx.need(slot::CANCELLED)? {
        return draw_another(cx);
    }
    cx.call(window::BEFORE_VOTES.open());
    Ok(())
}

fn draw_another(cx: &mut Cx) -> Flow {
    repeal(cx, cx.need(slot::AGENDA)?);
    cx.set_all(slot::AGENDA, []);
    cx.jump("begin");
    Ok(())
}

/// An elected player owns the law; anything else that is elected is its target.
pub fn resolve(cx: &mut Cx) -> Flow {
    let Some((card, agenda)) = current(cx.pos()) else { return Ok(()) };
    // The last law may have been discarded since the card was read out.
    if !agenda.vote.can_be_held(cx.pos()) {
        cx.log(rule("TI3-C09"), msg!("There is nothing to elect"));
        return draw_another(cx);
    }
    let (actor, mut outcome) = (cx.actor()?, cx.get_all(OUTCOME));
    if outcome.is_empty() {
        outcome = voting::decide(cx, agenda.vote)?;
    } else {
        cx.set_all(OUTCOME, []);
    }
    if outcome == [question::AGAINST.item()] {
        cx.log(card, msg!("{} is voted down", card));
        cx.invoke(card, window::REJECTED, actor, &[]);
        return Ok(());
    }
    let mut effect = Effect::new(card, Until::Discarded);
    if outcome == [question::FOR.item()] {
        cx.log(card, msg!("{} is carried", card));
    } else {
        cx.log(card, msg!("{}: the council elects {}", card, voting::named(&outcome)));
        match outcome[..] {
            [Item::Player(elected)] => effect.owner = Some(elected),
            _ => effect.targets = outcome,
        }
    }
    cx.invoke(card, window::CARRIED, effect.owner.unwrap_or(actor), &effect.targets);
    if agenda.law {
        cx.effects.push(effect);
    }
    Ok(())
}

pub fn close(cx: &mut Cx) -> Flow {
    let card = cx.need(slot::AGENDA)?;
    let stays = cx.effects_of(card, Face::Front).any(|effect| effect.until == Until::Discarded);
    if !stays && remove_one(&mut cx.in_play, &card) {
        cx.discard(card);
    }
    cx.ballots.clear();
    cx.call(limits::ENFORCE.call());
    Ok(())
}
