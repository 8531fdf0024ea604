//! Simulated early turns: a short procedure that stands in for the opening rounds.
//!
//! A claim is a command counter in the system. Units go out to it by an ordinary move and landing.

use custodian_engine::{Deck, Holds};
use custodian_table::{DeckId, Term};

use crate::common::combat::invasion;
use crate::common::limits::{self, FleetLimit};
use crate::common::movement::{self, Range};
use crate::common::prelude::*;
use crate::common::production::Buy;
use crate::common::setup::{SETUP, stands_on_planets};
use crate::common::{hand, landing, research, round, scoring};
use crate::ti3::base::races::Inalienable;
use crate::ti3::empire::{SHATTERED_EMPIRE, tiles};

const RULE: Citation = rule("TI3-134");
const DECK: DeckId = DeckId(25);
/// In effect throughout, to switch abilities and technologies off.
const HEAD_START: CardId = CardId(730);
const ALLOWANCE: i32 = 3;
const TECHNOLOGY_PRICE: i32 = 4;

const EARLY_TURNS: Sequence =
    Sequence::new("early-turns", "Simulated early turns").needing(Level::Board);
const SETTLE: Sequence = Sequence::unseen("settle-claim").needing(Level::Board);

pub static SIMULATED_EARLY_TURNS: Module = Module {
    name: "simulated-early-turns",
    title: "Simulated Early Turns",
    summary: "Skip the opening: claim 2 systems, buy units and a technology, and then begin.",
    rule: RULE,
    builds_on: &[&SHATTERED_EMPIRE],
    install,
};

fn install(rules: &mut Builder) {
    rules.deck(Deck { id: DECK, slug: "set-up", name: "set-up rule", precedence: 5 });
    rules.card(head_start());
    let step = Step::new("early-turns", "Simulate the early turns", RULE, |cx| {
        cx.call(EARLY_TURNS.call());
        Ok(())
    });
    rules.insert_after(SETUP, "secrets", step);
    rules.sequence(
        EARLY_TURNS,
        [
            Step::unseen("begin", |cx| {
                cx.effects.push(Effect::new(HEAD_START, Until::PhaseEnds));
                Ok(())
            }),
            Step::new("claim", "Claim a system", RULE, |cx| each(cx, claim)),
            Step::new("claim-again", "Claim a second system", RULE, |cx| each(cx, claim)),
            Step::new("buy", "Buy units and a technology", RULE, |cx| each(cx, buy)),
            Step::new("place", "Place units", RULE, |cx| each(cx, settle)),
            Step::unseen("clear", clear).closing(),
            Step::new("objective", "Reveal an objective", RULE, |cx| {
                scoring::reveal(cx, cx.speaker)
            }),
            Step::new("refresh", "Draw a card and refresh planets", RULE, |cx| each(cx, refresh)),
        ],
    );
    rules.sequence(
        SETTLE,
        [
            Step::unseen("move", movement::begin),
            Step::unseen("land", landing::land_anywhere),
            Step::unseen("take", invasion::next_planet),
            Step::unseen("end", |cx| {
                round::end_action(cx);
                Ok(())
            }),
        ],
    );
}

fn head_start() -> Card {
    let summary = "During the simulated early turns, race abilities and technologies do nothing, \
                   and any ship can reach the systems that you claim.";
    Card::new(HEAD_START, DECK, "Head start", summary)
        .modify::<Holds>(While::InEffect, |pos, _, it, holds| {
            let card = pos.rules.card(it.card);
            *holds &= ![deck::ABILITY, deck::TECHNOLOGY].contains(&card.deck)
                || card.detail::<Inalienable>().is_some();
        })
        .modify::<Range>(While::InEffect, |_, _, _, range| *range = 3)
        .modify::<FleetLimit>(While::InEffect, |pos, _, it, limit| {
            *limit = limit.filter(|_| pos[it.player].home != Some(it.system));
        })
}

fn each(cx: &mut Cx, step: fn(&mut Cx, PlayerId) -> Flow) -> Flow {
    cx.next_of(|pos| pos.clockwise_from(pos.speaker)).map_or(Ok(()), |player| step(cx, player))
}

fn claim(cx: &mut Cx, player: PlayerId) -> Flow {
    let answer = cx.ask(|pos| {
        let bases: Vec<Hex> =
            pos.doorstep(player).into_iter().chain(pos.activated(player)).collect();
        let is_free = |&hex: &Hex| {
            bases.iter().any(|base| base.touches(hex))
                && !board::is_home(pos, hex)
                && pos.player_ids().all(|other| !pos.has_counter(other, hex))
                && movement::check_arrival(pos, player, hex).is_ok()
        };
        let free: Vec<Hex> = pos.hexes().filter(is_free).collect();
        let worth = |&&hex: &&Hex| {
            let yields = pos.planets_in(hex).map(|planet| planet_values(pos, planet));
            yields.map(|it| 2 * it.resources + it.influence).sum::<i32>()
        };
        let best = free.iter().max_by_key(worth).map_or(Word::PASS.item(), |&hex| hex.into());
        let may_pass = (bases.len() > 1 || free.is_empty()).then_some(Word::PASS);
        Prompt::pick(player, custodian_engine::CHOOSE, RULE, "Claim a system")
            .among(free)
            .or_words(may_pass)
            .suggesting(Answer::one(best))
    })?;
    if let Some(hex) = answer.first() {
        cx.set_counter(player, hex, true);
        cx.log(RULE, msg!("{} claims {}", player, hex));
    }
    Ok(())
}

/// The home planets on which a type of unit has room, the richest first.
fn sites(pos: Position, player: PlayerId, kind: UnitType) -> Vec<(PlanetId, i32)> {
    let mut planets: Vec<_> = board::home_planets(pos, player).collect();
    planets.arrange_by(|&planet| (-planet_values(pos, planet).resources, planet));
    planets.into_iter().map(|planet| (planet, pieces::room_on(pos, player, planet, kind))).collect()
}

fn market(pos: Position, player: PlayerId) -> Prompt {
    let (sheet, system) = (&pos[player], pos[player].home.unwrap_or_default());
    let income: i32 =
        board::home_planets(pos, player).map(|it| planet_values(pos, it).resources).sum();
    let budget = income + ALLOWANCE + sheet.goods;
    let mut spent = Limit::at_most(budget, Block::new(RULE, msg!("You can spend {}", budget)))
        .shown_as("Resources");
    let text = msg!("Spend up to {} resources. What is left over is lost", budget);
    let mut prompt = Prompt::allocate(player, custodian_engine::CHOOSE, RULE, text);
    for kind in pos.rules.units().filter(|unit| unit.printed.cost > 0).map(|unit| unit.id) {
        let values = unit_values(pos, player, kind);
        let room = sites(pos, player, kind).iter().map(|(_, room)| room).sum();
        let most = pieces::spare(pos, player, kind)
            .min(room)
            .min(budget / values.cost.max(1) * values.batch);
        let offer =
            Candidate::new(kind).up_to(most).noting(msg!("{} for {}", values.batch, values.cost));
        prompt.candidates.push(offer.checked(pos.permits(&Buy { player, kind, system })));
        spent.terms.push(Term { item: kind.into(), weight: values.cost, batch: values.batch });
    }
    let knows = |card: CardId| sheet.cards.contains(&card);
    let is_open = |&(card, it): &(CardId, research::Technology)| {
        research::racial(pos, card).is_none() && !knows(card) && it.needs.are_met(knows)
    };
    let technologies: Vec<Item> = items(research::all(pos).filter(is_open).map(|(card, _)| card));
    let one = Limit::at_most(1, Block::new(RULE, "You may buy only 1 technology"));
    let carriers = 2 - count(board::owned(pos, player, CARRIER));
    prompt
        .offering(
            technologies
                .iter()
                .map(|&it| Candidate::new(it).noting(msg!("costs {}", TECHNOLOGY_PRICE))),
        )
        .within(spent.weighing(technologies.iter().map(|&it| (it, TECHNOLOGY_PRICE))))
        .within(one.counting(technologies.iter().copied()))
        .suggesting_up_to(
            [(CARRIER.into(), carriers), (GROUND_FORCE.into(), 2)]
                .into_iter()
                .chain(technologies.iter().map(|&it| (it, 1)))
                .chain([(GROUND_FORCE.into(), 4), (DESTROYER.into(), 1)]),
        )
}

fn buy(cx: &mut Cx, player: PlayerId) -> Flow {
    let order = cx.ask(|pos| market(pos, player))?;
    let home = cx[player].home.unwrap_or_default();
    cx[player].goods = 0;
    order.all().into_iter().for_each(|technology| research::gain(cx, player, technology));
    for kind in order.all::<UnitType>() {
        let site = sites(cx.pos(), player, kind).into_iter().find(|&(_, room)| room > 0);
        let planet =
            site.filter(|_| stands_on_planets(cx.pos(), kind)).map(|(planet, _)| planet.into());
        pieces::put(cx, player, 1, kind, planet.unwrap_or(home.into()));
    }
    cx.log(RULE, msg!("{} buys {}", player, Arg::units(order.all())));
    Ok(())
}

fn settle(cx: &mut Cx, player: PlayerId) -> Flow {
    for hex in cx.activated(player).collect::<Vec<_>>() {
        cx.call(SETTLE.by(player).with(slot::SYSTEM, hex).with(slot::MOVED, false));
    }
    Ok(())
}

/// What was gained here counts as held from the start.
fn clear(cx: &mut Cx) -> Flow {
    cx.effects.retain(|effect| effect.card != HEAD_START);
    cx.systems.iter_mut().for_each(|system| system.counters.clear());
    cx.units.change_all(|unit| unit.marks = Marks::default());
    cx.holdings.iter_mut().for_each(|it| (it.exhausted, it.gained_this_round) = (false, false));
    cx.call(limits::ENFORCE.call());
    Ok(())
}

fn refresh(cx: &mut Cx, player: PlayerId) -> Flow {
    hand::draw(cx, RULE, player, 1)?;
    tiles::refresh::use_refresh_abilities(cx, player)
}
