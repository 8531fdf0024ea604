//! Gaining technologies.

use super::prelude::*;

const RESEARCH: Sequence = Sequence::unseen("research").needing(Level::Empires);

/// What is printed on a technology card.
#[derive(Clone, Copy, Debug)]
pub struct Technology {
    pub colour: Colour,
    pub needs: Needs,
}

#[derive(Clone, Copy, Debug)]
pub enum Needs {
    All(&'static [CardId]),
    Any(&'static [CardId]),
}

impl Needs {
    pub fn cards(self) -> &'static [CardId] {
        let (Self::All(cards) | Self::Any(cards)) = self;
        cards
    }

    pub fn are_met(self, has: impl Fn(CardId) -> bool) -> bool {
        match self {
            Self::All(cards) => cards.iter().all(|&card| has(card)),
            Self::Any(cards) => cards.iter().any(|&card| has(card)),
        }
    }

    /// "Cybernetics and Deep Space Cannon".
    pub fn text(self) -> Message {
        match self {
            Self::Any(&[one, other]) => msg!("{} or {}", one, other),
            _ => msg!("{}", Arg::list(self.cards().iter().copied())),
        }
    }
}

query! {
    /// Gaining a technology, bought or free.
    Gain { player, technology: CardId, colour: Colour, bought: bool }
}

query! {
    /// Whether a player has what a technology requires.
    Qualified { player, technology: CardId } -> bool
}

query! {
    /// The resources that a technology costs, specialties apart.
    Price { player, colour: Colour } -> i32
}

query! {
    /// What one specialty takes off the price of a technology.
    Discount { player, specialty: Colour, colour: Colour } -> i32
}

pub fn install(rules: &mut Builder) {
    rules.sequence(RESEARCH, [Step::unseen("prepare", prepare), Step::unseen("choose", choose)]);
}

/// A call that gives a player one technology.
pub fn grant(player: PlayerId) -> Frame {
    RESEARCH.by(player).with_all(slot::PRICE, [])
}

/// A call that lets a player buy one technology.
pub fn sell(player: PlayerId, price: i32) -> Frame {
    RESEARCH.by(player).with(slot::PRICE, price)
}

/// Every technology of the game.
pub fn all(pos: Position<'_>) -> impl Iterator<Item = (CardId, Technology)> + Clone {
    pos.rules.cards_in(deck::TECHNOLOGY).filter_map(|card| Some((card.id, *card.detail()?)))
}

pub fn known(
    pos: Position<'_>,
    player: PlayerId,
) -> impl Iterator<Item = (CardId, Technology)> + Clone {
    all(pos).filter(move |&(card, _)| pos.has(player, card))
}

/// What a player pays for a technology whose price before discounts is `base`.
pub fn price(pos: Position, player: PlayerId, colour: Colour, base: i32) -> i32 {
    let specialties = pos.ready_planets(player).flat_map(|it| pos.rules.planet(it).specialties);
    let discount = |&specialty: &Colour| {
        pos.value(&Discount { player, specialty, colour }, (specialty == colour).into())
    };
    (pos.value(&Price { player, colour }, base) - specialties.map(discount).sum::<i32>()).max(0)
}

/// Whether a player may gain a technology, for `base` resources before discounts or for nothing.
pub fn check(
    pos: Position,
    player: PlayerId,
    technology: CardId,
    base: Option<i32>,
) -> Result<(), Block> {
    let cited = rule("TI3-D10.6");
    let Some(&Technology { colour, needs }) = pos.rules.card(technology).detail() else {
        return Err(Block::new(cited, "That is not a technology"));
    };
    require(!pos.has(player, technology), cited.clone(), "You have it already")?;
    let met = pos.value(&Qualified { player, technology }, needs.are_met(|it| pos.has(player, it)));
    require(met, cited.clone(), msg!("It needs {}", needs.text()))?;
    pos.permits(&Gain { player, technology, colour, bought: base.is_some() })?;
    let price = base.map_or(0, |base| price(pos, player, colour, base));
    let affordable = price == 0 || price <= payment::available(pos, player, Currency::Resources);
    require(affordable, cited, msg!("It costs {}", Currency::Resources.amount(price)))
}

/// Whether there is a technology to be had, or a card in hand that might put one within reach.
pub fn is_possible(pos: Position, player: PlayerId, base: Option<i32>) -> bool {
    all(pos).any(|(card, _)| check(pos, player, card, base).is_ok())
        || pos.offers(timing(base), player).iter().any(|offer| offer.usable)
}

fn timing(base: Option<i32>) -> Window {
    if base.is_some() { window::BEFORE_BUYING } else { window::BEFORE_GRANT }
}

fn prepare(cx: &mut Cx) -> Flow {
    cx.call(timing(cx.get(slot::PRICE)).about(cx.actor()?));
    Ok(())
}

fn offer(pos: Position, player: PlayerId, base: Option<i32>) -> Prompt {
    let candidate = |(card, Technology { colour, .. }): (CardId, Technology)| {
        let note = base.map(|base| Currency::Resources.amount(price(pos, player, colour, base)));
        Candidate { note, ..Candidate::new(card) }.checked(check(pos, player, card, base))
    };
    let text = if base.is_some() { "Buy a technology" } else { "Take a free technology" };
    Prompt::pick(player, question::RESEARCH, rule("TI3-D10.6"), text)
        .offering(all(pos).filter(|&(card, _)| !pos.has(player, card)).map(candidate))
        .or_pass()
}

fn choose(cx: &mut Cx) -> Flow {
    let (player, base) = (cx.actor()?, cx.get(slot::PRICE));
    let Some(card) = cx.ask(|pos| offer(pos, player, base))?.first() else { return Ok(()) };
    let printed = cx.rules.card(card).detail::<Technology>();
    let price = base.zip(printed).map_or(0, |(base, it)| price(cx.pos(), player, it.colour, base));
    payment::pay(cx, rule("TI3-D10.6"), player, Currency::Resources, price)?;
    cx[player].gain(card);
    cx.log(card, msg!("{} gains the technology {}", player, card));
    Ok(())
}
