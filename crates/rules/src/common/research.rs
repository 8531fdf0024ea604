//! Gaining technologies.

use custodian_table::{RaceId, Slot};

use super::prelude::*;

pub const RESEARCH: Sequence = Sequence::unseen("research").needing(Level::Empires);

/// About the player, with the technology as the card.
pub const GAINED: Window = Window::new("technology-gained", "A technology has been gained");
/// The part of a card that a player gets in a technology's place: see [`Substitute`].
pub const INSTEAD: Window = Window::new("instead-of-technology", "In place of a technology");

/// The only technologies on offer.
pub const AMONG: Slot<CardId> = Slot::new(93);
/// Whether prerequisites are ignored.
pub const WAIVED: Slot<bool> = Slot::new(94);
/// Whether nothing raises or lowers the price.
const FIXED: Slot<bool> = Slot::new(95);
/// Whether the technology comes from something other than a card.
const FOUND: Slot<bool> = Slot::new(96);
/// Whose technology is copied.
pub const MODEL: Slot<PlayerId> = Slot::new(97);

/// What is printed on a technology card.
#[derive(Clone, Copy, Debug)]
pub struct Technology {
    pub colour: Colour,
    pub needs: Needs,
}

/// What else is printed on a technology that belongs to one race.
#[derive(Clone, Copy, Debug)]
pub struct Racial {
    pub race: RaceId,
    /// Paid on top of the usual price.
    pub cost: i32,
}

#[derive(Clone, Copy, Debug)]
pub enum Needs {
    All(&'static [CardId]),
    Any(&'static [CardId]),
    /// A technology of each of these colours.
    Colours(&'static [Colour]),
}

impl Needs {
    pub fn cards(self) -> &'static [CardId] {
        match self {
            Self::All(cards) | Self::Any(cards) => cards,
            Self::Colours(_) => &[],
        }
    }

    /// The colours that a player's technologies leave uncovered, each as often as it is lacking.
    pub fn lacking(self, pos: Position, player: PlayerId) -> Vec<Colour> {
        let Self::Colours(colours) = self else { return Vec::new() };
        let mut lacking = colours.to_vec();
        for owned in pos[player].cards.iter().map(|&card| colour(pos, card)) {
            remove_one(&mut lacking, &owned);
        }
        lacking
    }

    /// Whether the cards that it names are there. For colours, see [`Needs::lacking`].
    pub fn are_met(self, has: impl Fn(CardId) -> bool) -> bool {
        match self {
            Self::Any(cards) => cards.iter().any(|&card| has(card)),
            _ => self.cards().iter().all(|&card| has(card)),
        }
    }

    /// "Cybernetics and Deep Space Cannon".
    pub fn text(self) -> Message {
        match self {
            Self::Any(&[one, other]) => msg!("{} or {}", one, other),
            Self::Any(&[one, two, three]) => msg!("{}, {} or {}", one, two, three),
            Self::Colours(colours) => {
                let alike = colours.chunk_by(PartialEq::eq);
                let parts = alike.map(|it| msg!("{} {}", count(it), Message::from(it[0].name())));
                parts.reduce(|list, next| msg!("{}, {}", list, next)).unwrap_or("nothing".into())
            }
            _ => msg!("{}", Arg::list(self.cards().iter().copied())),
        }
    }
}

query! {
    /// Gaining a technology, bought or free.
    Gain { player, technology: CardId, colour: Colour, bought: bool }
}

query! {
    /// Copying another player's technology.
    Imitate { player, technology: CardId }
}

query! {
    /// Whether a player has what a technology requires.
    Qualified { player, technology: CardId } -> bool
}

query! {
    /// The resources that a technology costs, specialties apart.
    Price { player, technology: CardId, colour: Colour } -> i32
}

query! {
    /// What a racial technology costs on top of the usual price.
    RacialCost { player } -> i32
}

query! {
    /// What it costs a player to ignore a technology's prerequisites, if that can be done.
    Shortcut { player } -> Option<i32>
}

query! {
    /// What one specialty of a planet takes off the price of a technology.
    Discount { player, planet: PlanetId, specialty: Colour, colour: Colour } -> i32
}

query! {
    /// The card whose [`INSTEAD`] a player gets when a card would give a technology.
    Substitute { player } -> Option<CardId>
}

pub fn install(rules: &mut Builder) {
    rules.sequence(RESEARCH, [Step::unseen("prepare", prepare), Step::unseen("choose", choose)]);
}

/// A call by which a card gives a player one technology.
pub fn grant(player: PlayerId) -> Frame {
    RESEARCH.by(player).with_all(slot::PRICE, [])
}

/// As [`grant`], for a technology that comes from no card (TI3-D18.3).
pub fn discover(player: PlayerId) -> Frame {
    grant(player).with(FOUND, true)
}

/// A call that lets a player copy one of another's technologies, whatever it requires.
pub fn copy(player: PlayerId, model: PlayerId) -> Frame {
    discover(player).with(WAIVED, true).with(MODEL, model)
}

/// A call that lets a player buy one technology.
pub fn sell(player: PlayerId, price: i32) -> Frame {
    RESEARCH.by(player).with(slot::PRICE, price)
}

/// As [`sell`], with no discount and no surcharge but a racial technology's own cost.
pub fn sell_at_fixed_price(player: PlayerId, price: i32) -> Frame {
    sell(player, price).with(FIXED, true)
}

/// Every technology that is gained in play comes through here.
pub fn gain(cx: &mut Cx, player: PlayerId, technology: CardId) {
    cx[player].gain(technology);
    cx.log(technology, msg!("{} gains the technology {}", player, technology));
    cx.open(GAINED.about(player).with(slot::CARD, technology));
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

pub fn racial(pos: Position, technology: CardId) -> Option<Racial> {
    pos.rules.card(technology).detail().copied()
}

/// Whether a technology is for all, or for this player's race.
pub fn is_open_to(pos: Position, player: PlayerId, technology: CardId) -> bool {
    racial(pos, technology).is_none_or(|it| pos[player].race == Some(it.race))
}

pub fn colour(pos: Position, technology: CardId) -> Colour {
    pos.rules.card(technology).detail().map_or(Colour::Colourless, |it: &Technology| it.colour)
}

/// The price before discounts in the purchase under way. `None` if the technology is free.
pub fn usual_price(pos: Position) -> Option<i32> {
    pos.get(slot::PRICE)
}

pub fn is_qualified(pos: Position, player: PlayerId, technology: CardId) -> bool {
    let printed = pos.rules.card(technology).detail::<Technology>();
    let met = printed.is_none_or(|printed| {
        printed.needs.are_met(|it| pos.has(player, it))
            && printed.needs.lacking(pos, player).is_empty()
    });
    pos.value(&Qualified { player, technology }, met || pos.is(WAIVED, true))
}

/// What a player pays for a technology, if the usual price is `base` or else nothing.
pub fn price(pos: Position, player: PlayerId, technology: CardId, base: Option<i32>) -> i32 {
    let own = racial(pos, technology).filter(|_| pos.get(MODEL).is_none());
    let own = own.map_or(0, |it| pos.value(&RacialCost { player }, it.cost).max(0));
    let shortcut = pos.value(&Shortcut { player }, None);
    let own = own + shortcut.filter(|_| !is_qualified(pos, player, technology)).unwrap_or(0);
    let Some(base) = base.filter(|_| !pos.is(FIXED, true)) else { return base.unwrap_or(0) + own };
    let colour = colour(pos, technology);
    let discounts =
        pos.ready_planets(player).filter(|_| colour != Colour::Colourless).flat_map(|planet| {
            pos.rules.planet(planet).specialties.iter().map(move |&specialty| {
                pos.value(
                    &Discount { player, planet, specialty, colour },
                    (specialty == colour).into(),
                )
            })
        });
    (pos.value(&Price { player, technology, colour }, base) + own - discounts.sum::<i32>()).max(0)
}

/// Whether a player may gain a technology, for `base` resources before discounts or for nothing.
pub fn check(
    pos: Position,
    player: PlayerId,
    technology: CardId,
    base: Option<i32>,
) -> Result<(), Block> {
    let cited = rule("TI3-D10.6");
    let Some(&Technology { needs, .. }) = pos.rules.card(technology).detail() else {
        return Err(Block::new(cited, "That is not a technology"));
    };
    require(!pos.has(player, technology), cited.clone(), "You have it already")?;
    if pos.get(MODEL).is_some() {
        pos.permits(&Imitate { player, technology })?;
    } else {
        require(is_open_to(pos, player, technology), technology, "It is another race's")?;
    }
    let met =
        is_qualified(pos, player, technology) || pos.value(&Shortcut { player }, None).is_some();
    require(met, cited, msg!("It needs {}", needs.text()))?;
    check_terms(pos, player, technology, base)
}

/// Whether nothing forbids a technology, and the player can pay for it.
fn check_terms(
    pos: Position,
    player: PlayerId,
    technology: CardId,
    base: Option<i32>,
) -> Result<(), Block> {
    let colour = colour(pos, technology);
    pos.permits(&Gain { player, technology, colour, bought: base.is_some() })?;
    let price = price(pos, player, technology, base);
    let affordable = price == 0 || price <= payment::available(pos, player, Currency::Resources);
    require(affordable, rule("TI3-D10.6"), msg!("It costs {}", Currency::Resources.amount(price)))
}

/// The card that stands in for the technologies that cards would give a player.
pub fn substitute(pos: Position, player: PlayerId) -> Option<CardId> {
    pos.value(&Substitute { player }, None).filter(|_| !pos.is(FOUND, true))
}

/// Whether there is a technology to be had, or a card in hand that might put one within reach.
pub fn is_possible(pos: Position, player: PlayerId, base: Option<i32>) -> bool {
    if let Some(card) = substitute(pos, player) {
        return check_terms(pos, player, card, base).is_ok();
    }
    all(pos).any(|(card, _)| check(pos, player, card, base).is_ok())
        || pos.offers(timing(base), player).iter().any(|offer| offer.usable)
}

fn timing(base: Option<i32>) -> Window {
    if base.is_some() { window::BEFORE_BUYING } else { window::BEFORE_GRANT }
}

fn prepare(cx: &mut Cx) -> Flow {
    if !cx.is(WAIVED, true) {
        cx.call(timing(cx.get(slot::PRICE)).about(cx.actor()?));
    }
    Ok(())
}

pub fn offer(pos: Position, player: PlayerId, base: Option<i32>) -> Prompt {
    let (model, substitute) = (pos.get(MODEL), substitute(pos, player));
    let priced = |card: CardId| {
        let price = price(pos, player, card, base);
        let note = (base.is_some() || price > 0).then(|| Currency::Resources.amount(price));
        Candidate { note, ..Candidate::new(card) }
    };
    let is_listed = |&card: &CardId| {
        let there = model.map_or(is_open_to(pos, player, card), |model| pos.has(model, card));
        let named = pos.get(AMONG).is_none() || pos.is(AMONG, card);
        there && named && substitute.is_none() && !pos.has(player, card)
    };
    let text = match (model, base) {
        (Some(model), _) => msg!("Copy a technology of {}", model),
        (_, Some(_)) => msg!("Buy a technology"),
        (_, None) => msg!("Take a free technology"),
    };
    let listed = all(pos).map(|(card, _)| card).filter(is_listed);
    Prompt::pick(player, question::RESEARCH, rule("TI3-D10.6"), text)
        .offering(listed.map(|card| priced(card).checked(check(pos, player, card, base))))
        .offering(substitute.map(|it| priced(it).checked(check_terms(pos, player, it, base))))
        .or_pass()
}

fn choose(cx: &mut Cx) -> Flow {
    let (player, base) = (cx.actor()?, cx.get(slot::PRICE));
    let substitute = substitute(cx.pos(), player);
    let gift =
        substitute.filter(|&it| base.is_none() && check_terms(cx.pos(), player, it, base).is_ok());
    let chosen =
        if gift.is_some() { gift } else { cx.ask(|pos| offer(pos, player, base))?.first() };
    let Some(card) = chosen else { return Ok(()) };
    let price = price(cx.pos(), player, card, base);
    payment::pay(cx, rule("TI3-D10.6"), player, Currency::Resources, price)?;
    match substitute {
        Some(_) => cx.invoke(card, INSTEAD, player, &[]),
        None => gain(cx, player, card),
    }
    Ok(())
}
