//! Paying with planets, trade goods and the cards that stand in for those.

use custodian_engine::{Builder, Card, Cx, Flow, Module, Position, query};
use custodian_table::{
    Answer, Arg, Block, Candidate, CardId, Citation, Level, Limit, Message, PlanetId, PlayerId,
    Prompt, msg,
};

use super::board::{count, planet_values};
use super::deck;
use crate::question::{ACTION_CARDS, DISCARD, PAY, POLITICAL_CARDS, TRADE_GOODS};

query! {
    /// The resources or influence that each trade good is worth in a payment.
    GoodWorth { player } -> i32
}

query! {
    /// How many political cards a player may spend as trade goods.
    SpendableCards { player } -> i32
}

/// Marks an action card that may be discarded in place of spending 1 trade good.
pub struct WorthAGood;

/// An action card that is tied to an option. Without that, it is worth 1 trade good (TI3-D16.7).
pub fn tied_to(rules: &Builder, option: &Module, card: Card) -> Card {
    if rules.has(option) { card } else { card.with(WorthAGood) }
}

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

    fn worth_of_a_good(self, pos: Position, player: PlayerId) -> i32 {
        if self == Self::Goods { 1 } else { pos.value(&GoodWorth { player }, 1) }
    }
}

/// What a player's ready planets yield.
pub fn from_planets(pos: Position, player: PlayerId, currency: Currency) -> i32 {
    pos.ready_planets(player).map(|planet| currency.worth(pos, planet)).sum()
}

/// The known action cards in a hand that are worth a trade good.
fn spare_cards(pos: Position<'_>, player: PlayerId) -> impl Iterator<Item = CardId> {
    let is_spare = move |&card: &CardId| pos.rules.card(card).detail::<WorthAGood>().is_some();
    pos.table[player].hand_of(deck::ACTION).filter(is_spare)
}

/// Wherever there are hands of political cards, each is worth a trade good (TI3-D15.3).
fn political_cards(pos: Position, player: PlayerId) -> i32 {
    pos.value(&SpendableCards { player }, pos[player].hand_size(deck::POLITICAL))
}

/// The most that a player could pay now.
pub fn available(pos: Position, player: PlayerId, currency: Currency) -> i32 {
    // To be offered more for holding such a card would give it away. It may still be spent.
    let hidden = if pos[player].always_asked { 0 } else { count(spare_cards(pos, player)) };
    let cards = political_cards(pos, player) + hidden;
    let goods = (pos[player].goods + cards) * currency.worth_of_a_good(pos, player);
    from_planets(pos, player, currency) + goods
}

/// How much of a bill in trade goods and resources a player can pay, and the most influence that
/// is then left.
pub fn influence_after(pos: Position, player: PlayerId, goods: i32, resources: i32) -> (i32, i32) {
    let held = available(pos, player, Currency::Goods);
    let (spare, worth) = ((held - goods).max(0), pos.value(&GoodWorth { player }, 1));
    let planets = pos.ready_planets(player).map(|planet| planet_values(pos, planet));
    let yields = planets.map(|it| (it.resources, it.influence));
    // The most influence left beside each sum of resources, up to the price.
    let mut ways = vec![(0, from_planets(pos, player, Currency::Influence) + spare * worth)];
    for (gives, costs) in yields.chain((0..spare.min(resources)).map(|_| (worth, worth))) {
        for (sum, left) in ways.clone() {
            let way = ((sum + gives).min(resources), left - costs);
            match ways.iter_mut().find(|known| known.0 == way.0) {
                Some(known) => known.1 = known.1.max(way.1),
                None => ways.push(way),
            }
        }
    }
    let (paid, left) = ways.into_iter().max().unwrap_or_default();
    (held.min(goods) + paid, left)
}

/// Asks how a price is paid. The caller has seen to it that the player can afford it.
pub fn pay(
    cx: &mut Cx,
    rule: impl Into<Citation>,
    player: PlayerId,
    currency: Currency,
    price: i32,
) -> Flow {
    pay_sparing(cx, rule.into(), player, currency, price, 0)
}

/// As [`pay`], but the player must be left with `spared` influence to pay next.
pub fn pay_sparing(
    cx: &mut Cx,
    rule: Citation,
    player: PlayerId,
    currency: Currency,
    price: i32,
    spared: i32,
) -> Flow {
    if !cx.tracks(Level::Empires) {
        cx.remind(rule, msg!("{} pays {}", player, currency.amount(price)));
        return Ok(());
    }
    let price = price.min(available(cx.pos(), player, currency));
    if price < 1 {
        return Ok(());
    }
    let answer = cx.ask(|pos| payment(pos, rule.clone(), player, currency, price, spared))?;
    let (planets, goods) = (answer.all::<PlanetId>(), answer.amount(TRADE_GOODS));
    planets.iter().for_each(|&planet| set_exhausted(cx, planet, true));
    cx[player].goods -= goods;
    let goods = goods + spend_cards(cx, &rule, player, &answer)?;
    let (price, spent) = (currency.amount(price), Currency::Goods.amount(goods));
    let line = match (planets.is_empty(), goods) {
        (true, _) => msg!("{} pays {}", player, spent),
        (_, 0) => msg!("{} pays {} with {}", player, price, Arg::list(planets)),
        _ => msg!("{} pays {} with {}, plus {}", player, price, Arg::list(planets), spent),
    };
    cx.log_detail(rule, line);
    Ok(())
}

/// Discards the cards of a payment, and says how many there were.
fn spend_cards(cx: &mut Cx, rule: &Citation, player: PlayerId, answer: &Answer) -> Flow<i32> {
    let mut real = 0;
    let mut political = answer.amount(POLITICAL_CARDS);
    while political > 0 && cx[player].take_unknown(deck::POLITICAL) {
        (real, political) = (real + 1, political - 1);
    }
    for _ in 0..answer.amount(ACTION_CARDS) {
        real += i32::from(cx[player].take_unknown(deck::ACTION));
    }
    let text = msg!("Discard {} political card{s} in payment", political);
    let prompt = Prompt::pick(player, DISCARD, rule.clone(), text).in_secret();
    let among = |pos: Position| prompt.clone().among(pos[player].hand_of(deck::POLITICAL));
    let chosen = match political {
        0 => Answer::default(),
        _ => cx.ask(|pos| among(pos).between(political, political))?,
    };
    let known: Vec<CardId> = [answer.all(), chosen.all()].concat();
    for &card in &known {
        cx[player].take_from_hand(card);
        cx.discard(card);
        cx.log(rule.clone(), msg!("{} spends {} as a trade good", player, card));
    }
    if real > 0 {
        cx.remind(rule.clone(), msg!("{} discards {} card{s} in payment", player, real));
    }
    Ok(real + count(known))
}

pub fn set_exhausted(cx: &mut Cx, planet: PlanetId, exhausted: bool) {
    if let Some(holding) = cx.holding_mut(planet) {
        holding.exhausted = exhausted;
    }
}

/// Something to pay with.
struct Means {
    candidate: Candidate,
    /// Of each.
    worth: i32,
    /// How sorely each is missed.
    loss: i32,
}

/// A trade good counts for more than a planet's yield, because it keeps. Cards are a last resort.
fn means(pos: Position, player: PlayerId, currency: Currency, price: i32) -> Vec<Means> {
    const LOSS_OF_A_GOOD: i32 = 7;
    const LOSS_OF_A_CARD: i32 = 100;
    let of_planet = |planet: PlanetId| {
        let (worth, values) = (currency.worth(pos, planet), planet_values(pos, planet));
        let candidate = Candidate::new(planet).noting(currency.amount(worth));
        Means { candidate, worth, loss: 2 * worth + values.resources + values.influence }
    };
    let mut means: Vec<Means> = pos.ready_planets(player).map(of_planet).collect();
    let (sheet, worth) = (&pos[player], currency.worth_of_a_good(pos, player));
    let mut add = |candidate: Candidate, held: i32, loss: i32| {
        let note = (worth > 1).then(|| msg!("{} each", currency.amount(worth)));
        if means.iter().all(|known| known.candidate.item != candidate.item) {
            means.push(Means {
                candidate: Candidate { note, ..candidate.up_to(held.min(price)) },
                worth,
                loss,
            });
        }
    };
    add(Candidate::word(TRADE_GOODS), sheet.goods, LOSS_OF_A_GOOD);
    for card in spare_cards(pos, player) {
        let copies = count(spare_cards(pos, player).filter(|&other| other == card));
        add(Candidate::new(card), copies, LOSS_OF_A_CARD);
    }
    add(Candidate::word(POLITICAL_CARDS), political_cards(pos, player), LOSS_OF_A_CARD + 1);
    // Only its player knows whether a real hand has such a card.
    if sheet.has_unknown(deck::ACTION)
        && pos.rules.cards().any(|it| it.detail::<WorthAGood>().is_some())
    {
        add(Candidate::word(ACTION_CARDS), sheet.hand_size(deck::ACTION), 9 * LOSS_OF_A_CARD);
    }
    means.retain(|it| it.worth > 0 && it.candidate.most > 0);
    means
}

fn payment(
    pos: Position,
    rule: Citation,
    player: PlayerId,
    currency: Currency,
    price: i32,
    spared: i32,
) -> Prompt {
    /// Outweighs every other loss, so that the suggestion spares what it must.
    const LOSS_OF_INFLUENCE: i32 = 10_000;
    let mut means = means(pos, player, currency, price);
    let influence = |it: &Means| {
        it.candidate.item.get().map_or(it.worth, |it| Currency::Influence.worth(pos, it))
    };
    let reserve = (spared > 0).then(|| {
        means.iter_mut().for_each(|it| it.loss += LOSS_OF_INFLUENCE * influence(it));
        let block = Block::new(rule.clone(), msg!("You have {} influence still to pay", spared));
        Limit::at_most(available(pos, player, Currency::Influence) - spared, block)
            .weighing(means.iter().map(|it| (it.candidate.item, influence(it))))
    });
    let short = Block::new(rule.clone(), msg!("The price is {}", currency.amount(price)));
    // A planet cannot be spent in part, but there is no cause to overpay in trade goods.
    let enough = if currency == Currency::Goods { Limit::exactly } else { Limit::at_least };
    let paid = enough(price, short)
        .shown_as("Paid")
        .weighing(means.iter().map(|it| (it.candidate.item, it.worth)));
    let suggestion = least_wasteful(&means, price);
    let prompt = Prompt::allocate(player, PAY, rule, msg!("Pay {}", currency.amount(price)));
    // For all that others know, any action card might be worth a trade good.
    let may_hide = pos[player].always_asked
        && pos[player].hand_size(deck::ACTION) > 0
        && pos.rules.cards().any(|it| it.detail::<WorthAGood>().is_some());
    let secret = !suggestion.all::<CardId>().is_empty() || may_hide;
    let prompt =
        Prompt { secret, ..prompt }.offering(means.into_iter().map(|it| it.candidate)).within(paid);
    reserve.into_iter().fold(prompt, Prompt::within).suggesting_up_to(suggestion.0)
}

/// The payment that gives up least.
fn least_wasteful(means: &[Means], price: i32) -> Answer {
    // The cheapest way found to each sum, with all sums from the price up counted as the price.
    let mut ways: Vec<(i32, i32, Answer)> = vec![(0, 0, Answer::default())];
    for one in means.iter().flat_map(|it| (0..it.candidate.most).map(move |_| it)) {
        for (sum, lost, mut answer) in ways.clone() {
            answer.add(one.candidate.item, 1);
            let way = ((sum + one.worth).min(price), lost + one.loss, answer);
            match ways.iter_mut().find(|known| known.0 == way.0) {
                Some(known) if known.1 > way.1 => *known = way,
                Some(_) => {}
                None => ways.push(way),
            }
        }
    }
    ways.into_iter().find(|way| way.0 == price).map(|way| way.2).unwrap_or_default()
}
