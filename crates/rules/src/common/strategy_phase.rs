//! The strategy phase, and the order of play that it sets.

use custodian_engine::PlayOrder;

use super::prelude::*;
use super::{counters, limits, rotation, round};

pub const STRATEGY_PHASE: Sequence = Sequence::new("strategy-phase", "Strategy phase");
pub const PICK: Sequence = Sequence::unseen("pick");

/// What is printed on a strategy card.
#[derive(Clone, Copy, Debug)]
pub struct Strategy {
    pub initiative: i32,
    /// The strategy counters that its secondary costs. `None` for a card with no strategic action.
    pub follow_cost: Option<i32>,
}

/// Marks a "II" or "III" card, which counts as the card whose name it bears (TI3-D15.1).
pub struct Namesake(pub CardId);

/// Before anything else in the phase.
pub const BEGINS: Window = Window::new("strategy-phase-begins", "As the strategy phase begins");
/// After the bonus counters have been added.
pub const ENDS: Window = Window::new("strategy-phase-ends", "As the strategy phase ends");

query! {
    /// A player's place in the order of play, lowest first.
    Initiative { player } -> i32
}

query! {
    /// Picking a strategy card.
    Pick { player, card: CardId }
}

query! {
    /// Whether a strategy card of the rules is used in this game.
    InUse { player, card: CardId } -> bool
}

query! {
    /// How many strategy cards each player picks.
    CardsEach { player } -> i32
}

pub fn install(rules: &mut Builder) {
    rules.modify::<PlayOrder>(rule("TI3-004"), |pos, _, _, order| {
        let picking = matches!(pos.phase, Phase::Setup | Phase::Strategy)
            && order.iter().any(|&player| held(pos, player).next().is_none());
        if !picking {
            order.arrange_by(|&player| initiative(pos, player).unwrap_or(i32::MAX));
        }
    });
    rules.sequence(
        STRATEGY_PHASE,
        [
            Step::unseen("begin", begin),
            Step::new("picks", "Pick strategy cards", rule("TI3-003"), picks)
                .about::<Pick>()
                .around(&[BEGINS, window::PICK_STANDS]),
            Step::new("cards", "Play strategy phase cards", rule("TI3-C02"), |cx| {
                cx.call(window::STRATEGY_PHASE.open());
                Ok(())
            })
            .around(&[window::STRATEGY_PHASE]),
            Step::new("bonus", "Add bonus counters", rule("TI3-006"), add_bonuses)
                .around(&[ENDS])
                .closing(),
        ],
    );
    rules.sequence(
        PICK,
        [
            Step::unseen("choose", choose),
            Step::unseen("stand", stand),
            Step::unseen("receive", |cx| receive(cx, cx.need(slot::STRATEGY)?)),
        ],
    );
}

/// The card that a strategy card counts as, for whatever names one.
pub fn namesake(pos: Position, card: CardId) -> CardId {
    pos.rules.card(card).detail().map_or(card, |&Namesake(original)| original)
}

/// A player's strategy cards.
pub fn held(pos: Position<'_>, player: PlayerId) -> impl Iterator<Item = CardId> {
    pos.cards_of(player, deck::STRATEGY).map(|card| card.id)
}

pub fn holder(pos: Position, card: CardId) -> Option<PlayerId> {
    pos.player_ids().find(|&player| pos.has(player, card))
}

/// The strategy cards of this game, by number.
pub fn in_use(pos: Position) -> Vec<CardId> {
    let mut cards: Vec<_> = pos.rules.cards_in(deck::STRATEGY).map(|card| card.id).collect();
    cards.retain(|&card| pos.value(&InUse { player: pos.speaker, card }, true));
    cards.arrange_by(|&card| pos.rules.card(card).detail::<Strategy>().map(|it| it.initiative));
    cards
}

pub fn unpicked(pos: Position<'_>) -> impl Iterator<Item = CardId> {
    in_use(pos).into_iter().filter(move |&card| holder(pos, card).is_none())
}

pub fn may_pick(pos: Position<'_>, player: PlayerId) -> impl Iterator<Item = CardId> {
    unpicked(pos).filter(move |&card| pos.permits(&Pick { player, card }).is_ok())
}

/// Gives a card what Public Disgrace does.
pub fn disgracing(card: Card) -> Card {
    card.ability(
        Ability::play(window::PICKED)
            .when_theirs()
            .when(|pos, _| {
                pos.get(slot::SUBJECT).is_some_and(|player| may_pick(pos, player).next().is_some())
            })
            .does(|cx, play| {
                let ban = play
                    .lasting(Until::PhaseEnds)
                    .on(cx.need(slot::SUBJECT)?)
                    .on(cx.need(slot::STRATEGY)?);
                cx.effects.push(ban);
                effects::cancel(cx, play)
            }),
    )
    .forbid::<Pick>(While::InEffect, "You were made to put it back", |_, by, it| {
        by.names(it.player) && by.names(it.card)
    })
}

/// A player's initiative number, once there is one.
pub fn initiative(pos: Position, player: PlayerId) -> Option<i32> {
    let printed = pos.cards_of(player, deck::STRATEGY).filter_map(Card::detail::<Strategy>);
    let lowest = printed.map(|card| card.initiative).min().unwrap_or(i32::MAX);
    Some(pos.value(&Initiative { player }, lowest)).filter(|&number| number != i32::MAX)
}

/// How many strategy cards each player has in a round (TI3-005).
pub fn cards_each(pos: Position) -> i32 {
    pos.value(&CardsEach { player: pos.speaker }, if pos.players.len() <= 4 { 2 } else { 1 })
}

fn begin(cx: &mut Cx) -> Flow {
    round::begin_phase(cx, Phase::Strategy, "strategy phase");
    cx.open(BEGINS.open());
    cx.call(window::BEFORE_PICKS.open());
    Ok(())
}

/// A card that was kept from the last round stands for a pick.
fn picks(cx: &mut Cx) -> Flow {
    let pickers = |pos: Position| {
        let pass = |pass: i32| {
            let order = rotation::from(pos, pos.speaker).into_iter();
            order.filter(move |&player| count(held(pos, player)) <= pass)
        };
        (0..cards_each(pos)).flat_map(pass).collect()
    };
    if let Some(player) = cx.next_of(pickers) {
        cx.call(PICK.by(player).with(slot::CANCELLED, false));
    }
    Ok(())
}

fn choose(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    if unpicked(cx.pos()).next().is_none() {
        cx.leave();
    } else if let Some(card) = cx.ask(|pos| offer(pos, player))?.first() {
        cx[player].gain(card);
        cx.set(slot::STRATEGY, card);
        cx.log(rule("TI3-003"), msg!("{} picks {}", player, card));
        cx.call(window::PICKED.about(player));
    }
    Ok(())
}

/// A ban gives way when it would leave nothing to pick.
fn offer(pos: Position, player: PlayerId) -> Prompt {
    let permitted = |card: CardId| pos.permits(&Pick { player, card });
    let has_choice = unpicked(pos).any(|card| permitted(card).is_ok());
    let candidate = |card: CardId| {
        let bonus = pos.bonus(card);
        let note = (bonus > 0).then(|| msg!("{} bonus counter{s}", bonus));
        let verdict = match holder(pos, card) {
            Some(holder) => Err(Block::new(rule("TI3-003"), msg!("{} has taken it", holder))),
            None if has_choice => permitted(card),
            None => Ok(()),
        };
        Candidate { note, ..Candidate::new(card) }.checked(verdict)
    };
    Prompt::pick(player, question::PICK_STRATEGY, rule("TI3-003"), "Pick a strategy card")
        .offering(in_use(pos).into_iter().map(candidate))
}

fn stand(cx: &mut Cx) -> Flow {
    let (player, card) = (cx.actor()?, cx.need(slot::STRATEGY)?);
    if cx.is(slot::CANCELLED, true) {
        cx[player].lose(card);
        cx.set(slot::CANCELLED, false);
        cx.jump("choose");
    } else {
        cx.call(window::PICK_STANDS.about(player));
    }
    Ok(())
}

/// Gives a card's new holder its bonus counters, and whatever it does when picked, which has
/// their number as its target.
pub fn receive(cx: &mut Cx, card: CardId) -> Flow {
    let Some(player) = holder(cx.pos(), card) else { return Ok(()) };
    let bonus = cx.bonus(card);
    counters::exchange_bonus(cx, player, bonus)?;
    cx.set_bonus(card, 0);
    cx.invoke(card, window::ON_PICK, player, &[bonus.into()]);
    Ok(())
}

fn add_bonuses(cx: &mut Cx) -> Flow {
    let left: Vec<_> = unpicked(cx.pos()).collect();
    for &card in &left {
        let bonus = cx.bonus(card);
        cx.set_bonus(card, bonus + 1);
    }
    if !left.is_empty() {
        cx.log_detail(rule("TI3-006"), msg!("A bonus counter goes on {}", Arg::list(left)));
    }
    cx.open(ENDS.open());
    cx.call(limits::ENFORCE.call());
    Ok(())
}
