//! What an objective asks for: something to have, or something to pay.

use super::prelude::*;
use super::{counters, hand};

/// The pools from which an objective's counters are paid, the one that is less missed first.
const POOLS: [Pool; 2] = [Pool::Strategy, Pool::Command];

#[derive(Clone, Copy, Debug)]
pub enum Need {
    /// At least so many of something.
    Have(i32, Measure),
    Pay(i32, Currency),
    /// All in resources, or all in influence.
    PayEither(i32),
    /// All three, with no planet or trade good counted twice.
    PayEach {
        goods: i32,
        resources: i32,
        influence: i32,
    },
    /// From the command and strategy pools, in any mix.
    PayCounters(i32),
    /// Action cards to discard.
    PayCards(i32),
}

/// Something about a player that can be counted.
#[derive(Clone, Copy, Debug)]
pub struct Measure {
    /// "planets outside your home system".
    pub name: &'static str,
    pub count: fn(Position, PlayerId) -> i32,
    /// What must be tracked to count it.
    pub level: Level,
    pub of_technologies: bool,
}

query! {
    /// Whether an objective asks a player for half of a price, rounded up.
    Halved { player, need: Need } -> bool
}

query! {
    /// How much of something an objective asks a player to have.
    Raised { player, measure: Measure } -> i32
}

impl Need {
    pub fn is_a_price(self) -> bool {
        !matches!(self, Self::Have(..))
    }

    /// What is asked of a player in the place of what is printed.
    #[must_use]
    pub fn asked_of(self, pos: Position, player: PlayerId) -> Self {
        let half = |price: i32| (price + 1) / 2;
        match self {
            Self::Have(least, measure) => {
                Self::Have(pos.value(&Raised { player, measure }, least), measure)
            }
            _ if !pos.value(&Halved { player, need: self }, false) => self,
            Self::Pay(price, currency) => Self::Pay(half(price), currency),
            Self::PayEither(price) => Self::PayEither(half(price)),
            Self::PayEach { goods, resources, influence } => Self::PayEach {
                goods: half(goods),
                resources: half(resources),
                influence: half(influence),
            },
            Self::PayCounters(price) => Self::PayCounters(half(price)),
            Self::PayCards(price) => Self::PayCards(half(price)),
        }
    }

    /// Whether the table knows enough to tell. If not, the player's word is taken.
    pub fn is_tracked(self, pos: Position) -> bool {
        pos.tracks(match self {
            Self::Have(_, measure) => measure.level,
            Self::PayCounters(_) | Self::PayCards(_) => Level::Board,
            _ => Level::Empires,
        })
    }

    /// What a player has, and what it takes.
    pub fn progress(self, pos: Position, player: PlayerId) -> (i32, i32) {
        let available = |currency| payment::available(pos, player, currency);
        match self.asked_of(pos, player) {
            Self::Have(least, measure) => ((measure.count)(pos, player), least),
            Self::Pay(price, currency) => (available(currency), price),
            Self::PayEither(price) => {
                (available(Currency::Resources).max(available(Currency::Influence)), price)
            }
            Self::PayEach { goods, resources, influence } => {
                let (paid, left) = payment::influence_after(pos, player, goods, resources);
                (paid + left.min(influence), goods + resources + influence)
            }
            Self::PayCards(price) => (hand::size(pos, player), price),
            Self::PayCounters(price) => {
                (POOLS.iter().map(|&pool| pos[player].pools[pool]).sum(), price)
            }
        }
    }

    /// "3 of 5: planets outside your home system".
    pub fn text(self, pos: Position, player: PlayerId) -> Message {
        let (has, needs) = self.progress(pos, player);
        let price = match self {
            Self::Have(_, measure) => {
                return msg!("{} of {}: {}", has, needs, Message::from(measure.name));
            }
            Self::Pay(_, currency) => currency.amount(needs),
            Self::PayEither(_) => msg!("{} resources or influence", needs),
            Self::PayEach { .. } => msg!("{} trade goods, resources and influence", needs),
            Self::PayCounters(_) => msg!("{} command or strategy counters", needs),
            Self::PayCards(_) => msg!("{} action cards", needs),
        };
        msg!("{} of {} to pay", has, price)
    }

    /// Pays whatever there is to pay for a card.
    pub fn settle(self, cx: &mut Cx, card: CardId, player: PlayerId) -> Flow {
        match self.asked_of(cx.pos(), player) {
            Self::Have(..) => Ok(()),
            Self::Pay(price, currency) => payment::pay(cx, card, player, currency, price),
            Self::PayEither(price) => pay_either(cx, card, player, price),
            Self::PayEach { goods, resources, influence } => {
                payment::pay(cx, card, player, Currency::Goods, goods)?;
                payment::pay_sparing(
                    cx,
                    card.into(),
                    player,
                    Currency::Resources,
                    resources,
                    influence,
                )?;
                payment::pay(cx, card, player, Currency::Influence, influence)
            }
            Self::PayCounters(price) => pay_counters(cx, card, player, price),
            Self::PayCards(price) => hand::discard(cx, card, player, price),
        }
    }
}

fn pay_either(cx: &mut Cx, card: CardId, player: PlayerId, price: i32) -> Flow {
    const RESOURCES: Word = Word("resources");
    if !cx.tracks(Level::Empires) {
        cx.remind(card, msg!("{} pays {} resources or {} influence", player, price, price));
        return Ok(());
    }
    let affords = |currency| payment::available(cx.pos(), player, currency) >= price;
    let in_resources = match (affords(Currency::Resources), affords(Currency::Influence)) {
        (true, true) => {
            let words = [RESOURCES, Word("influence")];
            cx.choose_word(player, card, "In what do you pay?", &words)? == RESOURCES
        }
        (in_resources, _) => in_resources,
    };
    let currency = if in_resources { Currency::Resources } else { Currency::Influence };
    payment::pay(cx, card, player, currency, price)
}

fn pay_counters(cx: &mut Cx, card: CardId, player: PlayerId, price: i32) -> Flow {
    if !cx.tracks(Level::Board) {
        cx.remind(card, msg!("{} pays {} command or strategy counters", player, price));
        return Ok(());
    }
    let answer = cx.ask(|pos| {
        let held = POOLS.map(|pool| (Item::from(pool), pos[player].pools[pool].min(price)));
        let held = held.into_iter().filter(|&(_, most)| most > 0);
        Prompt::pick(player, custodian_engine::CHOOSE, card, msg!("Pay {} counters", price))
            .offering(held.clone().map(|(pool, most)| Candidate::new(pool).up_to(most)))
            .between(price, price)
            .suggesting_up_to(held)
    })?;
    POOLS.into_iter().for_each(|pool| counters::lose(cx, card, player, pool, answer.amount(pool)));
    Ok(())
}
