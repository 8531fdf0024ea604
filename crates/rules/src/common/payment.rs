//! Paying with planets and trade goods.

use custodian_engine::{Cx, Flow, Position};
use custodian_table::{
    Answer, Arg, Block, Candidate, Citation, Item, Level, Limit, Message, PlanetId, PlayerId,
    Prompt, msg,
};

use super::board::planet_values;
use crate::question::{PAY, TRADE_GOODS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Currency {
    Resources,
    Influence,
    /// Trade goods alone.
    Goods,
}

impl Currency {
    /// "3 resources".
    pub fn amount(self, amount: i32) -> Message {
        match self {
            Self::Resources => msg!("{} resource{s}", amount),
            Self::Influence => msg!("{} influence", amount),
            Self::Goods => msg!("{} trade good{s}", amount),
        }
    }

    fn worth(self, pos: Position, planet: PlanetId) -> i32 {
        match self {
            Self::Resources => planet_values(pos, planet).resources,
            Self::Influence => planet_values(pos, planet).influence,
            Self::Goods => 0,
        }
    }
}

/// The most that a player could pay now, trade goods included.
pub fn available(pos: Position, player: PlayerId, currency: Currency) -> i32 {
    let planets: i32 = pos.ready_planets(player).map(|planet| currency.worth(pos, planet)).sum();
    planets + pos[player].goods
}

/// Asks how a price is paid. The caller has seen to it that the player can afford it.
pub fn pay(
    cx: &mut Cx,
    rule: impl Into<Citation>,
    player: PlayerId,
    currency: Currency,
    price: i32,
) -> Flow {
    if !cx.tracks(Level::Empires) {
        cx.remind(rule, msg!("{} pays {}", player, currency.amount(price)));
        return Ok(());
    }
    let (rule, price) = (rule.into(), price.min(available(cx.pos(), player, currency)));
    if price < 1 {
        return Ok(());
    }
    let answer = cx.ask(|pos| payment(pos, rule.clone(), player, currency, price))?;
    let (planets, goods) = (answer.all::<PlanetId>(), answer.amount(TRADE_GOODS));
    planets.iter().for_each(|&planet| set_exhausted(cx, planet, true));
    cx[player].goods -= goods;
    let (price, spent) = (currency.amount(price), Currency::Goods.amount(goods));
    let line = match (planets.is_empty(), goods) {
        (true, _) => msg!("{} pays {}", player, spent),
        (_, 0) => msg!("{} pays {} with {}", player, price, Arg::list(planets)),
        _ => msg!("{} pays {} with {}, plus {}", player, price, Arg::list(planets), spent),
    };
    cx.log_detail(rule, line);
    Ok(())
}

pub fn set_exhausted(cx: &mut Cx, planet: PlanetId, exhausted: bool) {
    if let Some(holding) = cx.holding_mut(planet) {
        holding.exhausted = exhausted;
    }
}

fn payment(
    pos: Position,
    rule: Citation,
    player: PlayerId,
    currency: Currency,
    price: i32,
) -> Prompt {
    let planets = pos.ready_planets(player).map(|planet| (planet, currency.worth(pos, planet)));
    let planets: Vec<_> = planets.filter(|&(_, worth)| worth > 0).collect();
    let goods = pos[player].goods.min(price);
    let short = Block::new(rule.clone(), msg!("The price is {}", currency.amount(price)));
    let paid = Limit::at_least(price, short)
        .shown_as("Paid")
        .weighing(planets.iter().map(|&(planet, worth)| (planet.into(), worth)))
        .counting([TRADE_GOODS]);
    let offered =
        |&(planet, worth): &(PlanetId, i32)| Candidate::new(planet).noting(currency.amount(worth));
    Prompt::allocate(player, PAY, rule, msg!("Pay {}", currency.amount(price)))
        .offering(planets.iter().map(offered))
        .offering((goods > 0).then(|| Candidate::word(TRADE_GOODS).up_to(goods)))
        .within(paid)
        .suggesting_up_to(least_wasteful(pos, &planets, goods, price).0)
}

/// The payment that gives up least. A trade good counts for more than a planet's yield, because
/// it keeps.
fn least_wasteful(pos: Position, planets: &[(PlanetId, i32)], goods: i32, price: i32) -> Answer {
    const LOSS_OF_A_GOOD: i32 = 7;
    let of_planet = |&(planet, worth): &(PlanetId, i32)| {
        let values = planet_values(pos, planet);
        (Item::from(planet), worth, 2 * worth + values.resources + values.influence)
    };
    let of_goods = (0..goods).map(|_| (TRADE_GOODS.item(), 1, LOSS_OF_A_GOOD));
    // The cheapest way found to each sum, with all sums from the price up counted as the price.
    let mut ways: Vec<(i32, i32, Answer)> = vec![(0, 0, Answer::default())];
    for (item, worth, loss) in planets.iter().map(of_planet).chain(of_goods) {
        for (sum, lost, mut answer) in ways.clone() {
            answer.add(item, 1);
            let way = ((sum + worth).min(price), lost + loss, answer);
            match ways.iter_mut().find(|known| known.0 == way.0) {
                Some(known) if known.1 > way.1 => *known = way,
                Some(_) => {}
                None => ways.push(way),
            }
        }
    }
    ways.into_iter().find(|way| way.0 == price).map(|way| way.2).unwrap_or_default()
}
