//! The later edition's mercenaries, who go to the highest sealed bid after the Trade card.

use custodian_engine::{CHOOSE, CONFIRM};
use custodian_table::{Kind, Slot};

use super::{each, rule_card};
use crate::common::board::Values;
use crate::common::combat::hits::EVADED;
use crate::common::prelude::*;
use crate::common::strategic_action::STRATEGIC_ACTION;
use crate::common::targets;
use crate::common::{limits, planets, rotation};
use crate::ti3::base::strategy_cards::TRADE;
use crate::ti3::options::forces::mercenaries::{self, MERCENARIES};

const MARKET: Sequence =
    Sequence::new("mercenary-market", "Mercenary auctions").needing(Level::Board);
/// The mercenaries who have been gained in this market, and need no pay.
const GAINED: Slot<CardId> = Slot::new(154);
/// Those who have been bid for in it.
const AUCTIONED: Slot<CardId> = Slot::new(155);
const EVASION: CardId = CardId(1161);

const LEAST_OPENING: i32 = 2;
/// What a mercenary is thought to be worth, for the suggested bid.
const FAIR_BID: i32 = 3;

pub fn later(rules: &mut Builder) {
    if !rules.has(&MERCENARIES) {
        return;
    }
    let market = Step::unseen("mercenaries", |cx| {
        if targets::strategy_is(cx.pos(), TRADE) {
            cx.call(MARKET.by(cx.actor()?).with_all(GAINED, []).with_all(AUCTIONED, []));
            cx.call(limits::ENFORCE.call());
        }
        Ok(())
    });
    rules.insert_after(STRATEGIC_ACTION, "secondaries", market);
    rules.sequence(
        MARKET,
        [
            Step::new("recruit", "Bid for a new mercenary", rule("SAL-362"), recruit),
            Step::new("loyalty", "Bid for others' mercenaries", rule("SAL-369"), test_loyalty),
            Step::new("wages", "Pay mercenaries", rule("SAL-372"), |cx| each(cx, pay_wages)),
        ],
    );
    let summary = "A mercenary evades at most once in each round of a combat.";
    let tire = Ability::must(While::Always, EVADED)
        .when_mine()
        .when(|pos, _| pos.get(slot::ROUND).is_some_and(|round| round > 0))
        .does(|cx, play| {
            let effect = play.lasting(Until::CombatRoundEnds).on(cx.need(slot::UNITS)?);
            cx.effects.push(effect);
            Ok(())
        });
    let card = rule_card(EVASION, "One Evasion a Round", summary).ability(tire);
    rules.card(card.modify::<Values>(While::Owned, |_, by, it, values| {
        values.evasion = values.evasion.filter(|_| !by.names(it.kind));
    }));
}

/// A planet gives its resources or its influence, so it is spent for the greater.
fn worth(pos: Position, planet: PlanetId) -> i32 {
    let values = planet_values(pos, planet);
    values.resources.max(values.influence)
}

fn means(pos: Position, player: PlayerId) -> i32 {
    pos[player].goods + pos.ready_planets(player).map(|planet| worth(pos, planet)).sum::<i32>()
}

/// A player's garrisoned planets, and fleets with room for one more ship.
fn postings(pos: Position, player: PlayerId) -> Vec<Item> {
    let fleets = pos.hexes().filter(|&hex| {
        board::has_fleet(pos, player, hex)
            && limits::headroom(pos, player, hex).ships.is_none_or(|room| room > 0)
    });
    [items(mercenaries::billets(pos, player)), items(fleets)].concat()
}

/// Asks for each sealed bid, shows them all, and has them all paid. No bid is put on the table, so
/// no view can give one away.
fn auction(cx: &mut Cx, card: CardId, opener: Option<PlayerId>) -> Flow<Vec<(PlayerId, i32)>> {
    cx.push(AUCTIONED, card);
    let mut bids = Vec::new();
    for player in rotation::from(cx.pos(), cx.actor()?) {
        let answer = cx.ask(|pos| {
            let least = if opener == Some(player) { LEAST_OPENING } else { 0 };
            let may_win = pos[player].cards.contains(&card) || !postings(pos, player).is_empty();
            let most = if may_win { means(pos, player).max(least) } else { least };
            let is_keen =
                opener.is_none() || opener == Some(player) || pos[player].cards.contains(&card);
            let advice = if is_keen { (most / 4).clamp(least, FAIR_BID) } else { 0 };
            let text = msg!("Your sealed bid for {}. You pay it even if you lose", card);
            Prompt::new(Kind::Number { least, most }, player, CHOOSE, rule("SAL-363"), text)
                .suggesting(Answer::one(advice))
                .under_seal()
        })?;
        bids.push((player, answer.first().unwrap_or(0)));
    }
    bids.retain(|&(_, bid)| bid > 0);
    for &(player, bid) in &bids {
        cx.log(rule("SAL-363"), msg!("{} bids {} for {}", player, bid, card));
    }
    for &(player, bid) in &bids {
        pay(cx, player, bid, if opener == Some(player) { LEAST_OPENING } else { 0 })?;
    }
    Ok(bids)
}

/// Pays a bid, with at least so many trade goods. The smallest planets are suggested first.
fn pay(cx: &mut Cx, player: PlayerId, bid: i32, in_goods: i32) -> Flow {
    const GOODS: Item = question::TRADE_GOODS.item();
    let answer = cx.ask(|pos| {
        let (bid, held) = (bid.min(means(pos, player)), pos[player].goods);
        let in_goods = in_goods.min(held);
        let mut planets: Vec<_> =
            pos.ready_planets(player).map(|it| (it.into(), worth(pos, it))).collect();
        planets.retain(|&(_, worth)| worth > 0);
        planets.arrange_by(|&(_, worth): &(Item, i32)| worth);
        let (mut advice, mut owed) = (Answer::default(), bid - in_goods);
        for &(planet, worth) in &planets {
            advice.add(planet, (owed > 0).into());
            owed -= worth;
        }
        advice.add(GOODS, in_goods + owed.max(0));
        let short = Block::new(rule("SAL-366"), msg!("Your bid was {}", bid));
        let opening = Block::new(rule("SAL-369"), "An opening bid takes 2 trade goods");
        Prompt::allocate(player, CHOOSE, rule("SAL-366"), msg!("Pay your bid of {}", bid))
            .offering(
                planets
                    .iter()
                    .map(|&(it, worth)| Candidate::new(it).noting(msg!("worth {}", worth))),
            )
            .offering([Candidate::word(question::TRADE_GOODS).up_to(held.min(bid))])
            .within(
                Limit::at_least(bid, short).shown_as("Paid").weighing(planets).counting([GOODS]),
            )
            .within(Limit::at_least(in_goods, opening).counting([GOODS]))
            .suggesting(advice)
    })?;
    planets::exhaust(cx, rule("SAL-366"), answer.all());
    goods::lose(cx, rule("SAL-366"), player, answer.amount(GOODS));
    Ok(())
}

/// The highest bidder places the mercenary. The holder of the Trade card breaks a tie.
fn award(cx: &mut Cx, card: CardId, bids: &[(PlayerId, i32)]) -> Flow {
    let best = bids.iter().map(|&(_, bid)| bid).max();
    let broker = cx.actor()?;
    let tied = bids.iter().filter(|&&(_, bid)| Some(bid) == best).map(|&(player, _)| player);
    let prompt = Prompt::pick(
        broker,
        CHOOSE,
        rule("SAL-365"),
        msg!("The bids are tied. Who gets {}?", card),
    );
    let prompt = prompt.among(tied).between(1, 1).suggesting_up_to([(broker.into(), 1)]);
    let Some(winner) = cx.ask(|_| prompt.clone())?.first() else { return Ok(()) };
    let text = msg!("Where does {} start?", card);
    let place = match cx.choose(winner, rule("SAL-365"), text, |pos| postings(pos, winner))? {
        Some(Item::Planet(planet)) => planet.into(),
        Some(Item::System(hex)) => hex.into(),
        _ => return Ok(()),
    };
    mercenaries::enlist(cx, winner, card, place);
    cx.push(GAINED, card);
    Ok(())
}

/// The card lies in the discards while it is bid for, and stays there if nobody wants it.
fn recruit(cx: &mut Cx) -> Flow {
    if cx.pile(deck::MERCENARY).is_none_or(|pile| pile.size() == 0) {
        return Ok(());
    }
    let Some(card) = cx.draw(cx.actor()?, deck::MERCENARY)? else { return Ok(()) };
    cx.discard(card);
    cx.log(card, msg!("{} is for hire", card));
    let bids = auction(cx, card, None)?;
    if bids.is_empty() {
        cx.log(rule("SAL-368"), msg!("Nobody bids, and {} is discarded", card));
    }
    award(cx, card, &bids)
}

/// Each player in turn may open auctions, for those whom nobody has bid for in this market.
fn test_loyalty(cx: &mut Cx) -> Flow {
    let broker = cx.actor()?;
    let Some(player) = cx.next_of(|pos| rotation::from(pos, broker)) else { return Ok(()) };
    while let Some(card) = cx.ask(|pos| poachable(pos, player))?.first() {
        let Some(owner) = mercenaries::unit_of(cx.pos(), card).map(|unit| unit.owner) else {
            break;
        };
        cx.log(rule("SAL-369"), msg!("{} opens an auction for the loyalty of {}", player, card));
        let mut bids = auction(cx, card, Some(player))?;
        let own = bids.iter().find(|&&(it, _)| it == owner).map_or(0, |&(_, bid)| bid);
        bids.retain(|&(_, bid)| bid >= own + 2);
        if bids.iter().map(|&(_, bid)| bid).max() == Some(own + 2) && is_kin(cx, owner, card)? {
            bids.clear();
        }
        if bids.is_empty() {
            cx.log(rule("SAL-370"), msg!("{} stays with {}", card, owner));
        }
        award(cx, card, &bids)?;
    }
    Ok(())
}

/// It is asked only when the margin of 3 would decide the auction.
fn is_kin(cx: &mut Cx, owner: PlayerId, card: CardId) -> Flow<bool> {
    let text = msg!("Is {} of your own race? A rival must then beat your bid by 3", card);
    let prompt = yes_or_no(owner, CONFIRM, rule("SAL-371"), text, Ok(()));
    Ok(said_yes(&cx.ask(|_| prompt.clone().suggesting(Answer::one(Word::NO)))?))
}

fn poachable(pos: Position, player: PlayerId) -> Prompt {
    let others = pos.clockwise_after(player).into_iter().flat_map(|it| mercenaries::hired(pos, it));
    let affords = pos[player].goods >= LEAST_OPENING;
    let verdict = require(affords, rule("SAL-369"), "An opening bid takes 2 trade goods");
    let open = others.filter(|&card| !pos.is(AUCTIONED, card) && !postings(pos, player).is_empty());
    Prompt::pick(player, CHOOSE, rule("SAL-369"), "Open an auction for another's mercenary?")
        .offering(open.map(|card| Candidate::new(card).checked(verdict.clone())))
        .or_pass()
        .suggesting(Answer::one(Word::PASS))
}

fn pay_wages(cx: &mut Cx, player: PlayerId) -> Flow {
    let mut owed = mercenaries::hired(cx.pos(), player);
    owed.retain(|&card| !cx.is(GAINED, card));
    for card in mercenaries::pay_wages(cx, player, owed)? {
        cx.discard(card);
    }
    Ok(())
}
