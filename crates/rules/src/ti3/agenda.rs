//! A political card, from being drawn to being resolved; and the laws that it leaves behind.

use super::limits;
use super::prelude::*;
use super::voting::{self, Vote};

pub const AGENDA: Sequence = Sequence::new("agenda", "Galactic council");

/// What is printed on a political card, its outcomes apart.
#[derive(Clone, Copy, Debug)]
pub struct Agenda {
    /// Whether it stays in play once carried.
    pub law: bool,
    pub vote: Vote,
}

pub fn install(rules: &mut Builder) {
    rules.sequence(
        AGENDA,
        [
            Step::unseen("begin", begin),
            Step::new("draw", "Draw a political card", rule("TI3-D11.7"), draw)
                .around(&[window::AGENDA_READ]),
            Step::unseen("table", table),
            Step::new("vote", "Vote", rule("TI3-D11.7"), voting::next_voter)
                .about::<voting::Votes>()
                .about::<voting::Cast>()
                .around(&[window::BEFORE_VOTES]),
            Step::new("resolve", "Resolve the outcome", rule("TI3-D11.9"), resolve),
            Step::unseen("close", close).closing(),
        ],
    );
}

/// A call that puts the top political card to the vote, or one that lies in play.
pub fn call(player: PlayerId, card: Option<CardId>) -> Frame {
    AGENDA.by(player).with_all(slot::AGENDA, card).with(slot::CANCELLED, false)
}

/// The agenda before the council.
pub fn current(pos: Position) -> Option<(CardId, Agenda)> {
    let card = pos.get(slot::AGENDA)?;
    Some((card, *pos.rules.card(card).detail()?))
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
}

/// Discards a card that stayed in play.
pub fn repeal(cx: &mut Cx, card: CardId) {
    suspend(cx, card);
    if remove_one(&mut cx.in_play, &card) {
        cx.discard(card);
    }
    cx.log(card, msg!("{} is discarded", card));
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

fn draw(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    if cx.get(slot::AGENDA).is_none() {
        let drawn = cx.draw(player, deck::POLITICAL)?;
        cx.in_play.extend(drawn);
        cx.set_all(slot::AGENDA, drawn);
    }
    let Some((card, agenda)) = current(cx.pos()) else {
        cx.leave();
        return Ok(());
    };
    cx.log(card, msg!("The council takes up {}", card));
    if agenda.vote.can_be_held(cx.pos()) {
        cx.call(window::AGENDA_READ.about(player));
    } else {
        cx.log(rule("TI3-C09"), msg!("There is nothing to elect"));
        cx.set(slot::CANCELLED, true);
    }
    Ok(())
}

fn table(cx: &mut Cx) -> Flow {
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
fn resolve(cx: &mut Cx) -> Flow {
    let Some((card, agenda)) = current(cx.pos()) else { return Ok(()) };
    // The last law may have been discarded since the card was read out.
    if !agenda.vote.can_be_held(cx.pos()) {
        cx.log(rule("TI3-C09"), msg!("There is nothing to elect"));
        return draw_another(cx);
    }
    let (actor, outcome) = (cx.actor()?, voting::decide(cx, agenda.vote)?);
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

fn close(cx: &mut Cx) -> Flow {
    let card = cx.need(slot::AGENDA)?;
    let stays = cx.effects_of(card, Face::Front).any(|effect| effect.until == Until::Discarded);
    if !stays && remove_one(&mut cx.in_play, &card) {
        cx.discard(card);
    }
    cx.ballots.clear();
    cx.call(limits::ENFORCE.call());
    Ok(())
}
