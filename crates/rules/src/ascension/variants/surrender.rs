//! Surrender: a player leaves the game, and what is left of the empire is auctioned.

use custodian_engine::CHOOSE;
use custodian_table::{Kind, Slot};

use crate::ascension::frontier::patch_rule;
use crate::ascension::{LATER_EDITION, PATCH};
use crate::common::planets::{self, Gained};
use crate::common::prelude::*;
use crate::common::scoring::{self, Earn};
use crate::common::status_phase::STATUS_PHASE;
use crate::common::{limits, rotation};
use crate::ti3::options::exploration::landfall::DOMAIN;

const RULE: Citation = rule("SA4-297");
const SALE_RULE: Citation = rule("SA4-304");
const CARD: CardId = CardId(1291);
const SALE: Sequence = Sequence::new("surrender", "Auction of a surrendered empire");
/// The home planet that stays neutral.
const LAST_STAND: Slot<PlanetId> = Slot::new(204);
const CHOOSER: Slot<PlayerId> = Slot::new(205);

pub static SURRENDER: Module = Module {
    name: "surrender",
    title: "Surrender",
    summary: "A player who has passed may give up. That empire is then auctioned for influence.",
    rule: RULE,
    builds_on: &[&PATCH],
    install: |rules| {
        let summary = "As you pass, you may surrender. You lose your special objectives and 1 \
                       more point, and in the status phase your planets and fleets are auctioned.";
        let may = |pos: Position, play: &Play| {
            pos[play.player].passed && !heirs(pos, play.player).is_empty()
        };
        let give_up = Ability::may(While::Always, window::TURN_ENDS)
            .when_mine()
            .when(may)
            .needing(Level::Turns);
        let card = patch_rule(CARD, "Surrender", summary).ability(give_up.does(surrender));
        rules.card(card.forbid::<Earn>(While::Owned, "You have surrendered", |_, _, _| true));
        let sales = Step::new("surrender", "Auction surrendered empires", SALE_RULE, |cx| {
            if let Some(player) = cx.next_of(|pos| {
                pos.play_order().into_iter().filter(|&it| has_surrendered(pos, it)).collect()
            }) {
                cx.call(SALE.by(player).with(CHOOSER, cx.speaker));
            }
            Ok(())
        });
        rules.insert_after(STATUS_PHASE, "refresh", sales);
        let sell =
            Step::new("sell", "Auction a planet or fleet", SALE_RULE, sell).needing(Level::Board);
        rules.sequence(
            SALE,
            [
                Step::unseen("disband", disband).needing(Level::Board),
                sell,
                Step::unseen("leave", leave).closing(),
            ],
        );
    },
};

fn has_surrendered(pos: Position, player: PlayerId) -> bool {
    pos.effects_of(CARD, Face::Front).any(|effect| effect.owner == Some(player))
}

/// The players who go on, in the Rotation Cycler's direction from the one after `player`.
fn heirs(pos: Position, player: PlayerId) -> Vec<PlayerId> {
    rotation::after(pos, player).into_iter().filter(|&other| !has_surrendered(pos, other)).collect()
}

fn surrender(cx: &mut Cx, play: &Play) -> Flow {
    const LASTING: [custodian_table::DeckId; 6] =
        [deck::STAGE_ONE, deck::STAGE_TWO, deck::SECRET, deck::POLITICAL, deck::ACTION, DOMAIN];
    let (player, rules) = (play.player, cx.rules);
    cx.effects.push(play.lasting(Until::Discarded));
    cx[player].scores.retain(|score| LASTING.contains(&rules.card(score.source).deck));
    scoring::add_points(cx, CARD, player, -1);
    if cx.speaker == player
        && let Some(&next) = heirs(cx.pos(), player).first()
    {
        cx.speaker = next;
        cx.log(RULE, msg!("{} becomes the Speaker", next));
    }
    Ok(())
}

fn disband(cx: &mut Cx) -> Flow {
    let (pos, player) = (cx.pos(), cx.actor()?);
    let homes = board::home_planets(pos, player).filter(|&it| pos.owner(it) == Some(player));
    let last_stand = homes.min_by_key(|&it| -planet_values(pos, it).resources);
    // Nobody else could take over a race's own pieces.
    let goes = |unit: &&Unit| {
        matches!(pos.rules.unit(unit.kind).class, UnitClass::Passenger | UnitClass::Rover)
            || unit.kind == FLAGSHIP
            || unit.kind == SPACE_DOCK && (Some(unit.system) != pos[player].home || unit.in_space())
    };
    let disbanded = pieces::ids(pos.units.of(player).filter(goes));
    cx.units.remove(&disbanded);
    cx.set_all(LAST_STAND, last_stand);
    if let Some(planet) = last_stand {
        let room = 5 - count(board::garrison(cx.pos(), planet, GROUND_FORCE));
        pieces::place(cx, RULE, player, (room.min(3), GROUND_FORCE), planet);
    }
    Ok(())
}

/// Planets, and the systems of fleets.
fn lots(pos: Position, player: PlayerId) -> Vec<Item> {
    let planets = pos.planets_of(player).filter(|&planet| !pos.is(LAST_STAND, planet));
    [items(planets), items(pos.hexes().filter(|&hex| board::has_fleet(pos, player, hex)))].concat()
}

fn sell(cx: &mut Cx) -> Flow {
    let (seller, chooser) = (cx.actor()?, cx.need(CHOOSER)?);
    let mut bidders = rotation::from(cx.pos(), chooser);
    bidders.retain(|&bidder| !has_surrendered(cx.pos(), bidder));
    let Some(&chooser) = bidders.first() else { return Ok(()) };
    let text = "Which planet, or the fleet in which system, is auctioned next?";
    let Some(lot) = cx.choose::<Item>(chooser, SALE_RULE, text, |pos| lots(pos, seller))? else {
        return Ok(());
    };
    cx.set(CHOOSER, bidders.get(1).copied().unwrap_or(chooser));
    let (buyer, price) = auction(cx, lot, bidders)?;
    cx.log(SALE_RULE, msg!("{} buys {} for {} influence", buyer, lot, price));
    payment::pay(cx, SALE_RULE, buyer, Currency::Influence, price)?;
    hand_over(cx, seller, buyer, lot);
    cx.call(limits::ENFORCE.call());
    cx.repeat();
    Ok(())
}

/// The first bidder must open. Whoever passes is out.
fn auction(cx: &mut Cx, lot: Item, mut bidders: Vec<PlayerId>) -> Flow<(PlayerId, i32)> {
    let mut lead: Option<(PlayerId, i32)> = None;
    while let Some(&player) =
        bidders.first().filter(|&&it| lead.is_none_or(|(leader, _)| leader != it))
    {
        let to_beat = lead.map_or(-1, |(_, bid)| bid);
        let answer = cx.ask(|pos| {
            let most = payment::available(pos, player, Currency::Influence);
            let text = match lead {
                Some((leader, bid)) => {
                    msg!("{} bids {} influence for {}. Bid more, or 0 to pass", leader, bid, lot)
                }
                None => msg!("Open the bidding for {}, in influence", lot),
            };
            let worth = lot.get().map_or(2, |planet| 1 + planet_values(pos, planet).resources);
            let bid = if to_beat < worth.min(most) { to_beat + 1 } else { 0 };
            let kind = Kind::Number { least: 0, most: if most > to_beat { most } else { 0 } };
            Prompt::new(kind, player, CHOOSE, SALE_RULE, text).suggesting(Answer::one(bid))
        })?;
        bidders.remove(0);
        if let Some(bid) = answer.first().filter(|&bid: &i32| bid > to_beat) {
            lead = Some((player, bid));
            bidders.push(player);
        }
    }
    Ok(lead.unwrap_or_default())
}

/// The buyer's own pieces take the place of the seller's, while they last.
fn hand_over(cx: &mut Cx, seller: PlayerId, buyer: PlayerId, lot: Item) {
    let is_sold = |unit: &&Unit| unit.planet().map_or(unit.system.into(), Item::Planet) == lot;
    let mut excess = Vec::new();
    for unit in cx.units.of(seller).filter(is_sold).copied().collect::<Vec<_>>() {
        excess.extend((pieces::spare(cx.pos(), buyer, unit.kind) == 0).then_some(unit.id));
        cx.units.get_mut(unit.id).into_iter().for_each(|unit| unit.owner = buyer);
    }
    pieces::destroy(cx, SALE_RULE, &excess);
    if let Some(planet) = lot.get() {
        planets::take(cx, SALE_RULE, buyer, planet, Gained::ByCard);
        payment::set_exhausted(cx, planet, cx.rules.has(&LATER_EDITION));
    }
}

fn leave(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    cx.effects.retain(|effect| (effect.card, effect.owner) != (CARD, Some(player)));
    if !cx.tracks(Level::Board) {
        cx.remind(SALE_RULE, msg!("Auction the planets and fleets of {}", player));
    }
    if !cx[player].eliminated {
        limits::eliminate(cx, player);
    }
    Ok(())
}
