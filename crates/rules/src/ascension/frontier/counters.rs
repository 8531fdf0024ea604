//! The domain counters that the patch changes.

use super::{PATCH_RULE, patch_rule};
use crate::common::combat::{CombatEffect, Salvo, Side, Volley, dice, invasion, neutral, salvo};
use crate::common::galaxy::tokens::{self, Glyph, Token, marker};
use crate::common::planets::{self, Gained};
use crate::common::prelude::*;
use crate::common::production::{self, BEFORE_PRODUCTION};
use crate::common::{landing, limits};
use crate::ti3::options::exploration::domain_counters::{DISGRACE, LAZAX_SURVIVORS, found};
use crate::ti3::options::exploration::landfall::{CLAIMED, FOUND, Guards, Stays};

/// Each token is one trade good that lies on a planet.
const STORE: CardId = CardId(1283);
const LOCALS: [CardId; 3] = [CardId(857), CardId(858), CardId(859)];
const SETTLERS: CardId = CardId(861);
const HIDDEN_FACTORY: CardId = CardId(865);
const HOSTAGES: CardId = CardId(866);

pub fn install(rules: &mut Builder) {
    rules.card(store());
    let summary =
        "Gain 1 of the trade goods that the counter shows. The rest are stored on the planet.";
    rules.revise_card(CardId(851), |card| {
        card.rewritten(summary).ability(found(strike_it_rich::<2>))
    });
    rules.revise_card(CardId(852), |card| {
        card.rewritten(summary).ability(found(strike_it_rich::<4>))
    });
    for locals in LOCALS {
        let summary = "The landing party fights as many neutral ground forces as the counter \
                       shows, which can be bombarded and converted. They recover if it loses. \
                       Discard the counter once the planet is taken.";
        rules.revise_card(locals, |card| {
            card.summary(summary).without(FOUND).ability(found(|cx, play| {
                assault(
                    cx,
                    play,
                    cx.rules.card(play.card).detail().map_or(0, |&Guards(troops)| troops),
                )
            }))
        });
    }
    rules.revise_card(HOSTAGES, |card| {
        let summary = "Roll a die and halve it, rounding down. The planet has that many hostile \
                       locals, and that many stored trade goods. Whoever beats them takes 1 at \
                       once.";
        let spoils = Ability::part(CLAIMED).does(|cx, play| draw_on(cx, play.player, play.all()));
        card.rewritten(summary).with(Stays).ability(found(hostages)).ability(spoils)
    });
    rules.revise_card(HIDDEN_FACTORY, |card| {
        let summary = "Build ships in this system at once, using up to 2 production capacity, for \
                       1 resource less in all.";
        card.rewritten(summary).ability(found(factory))
    });
    rules.revise_card(LAZAX_SURVIVORS, |card| {
        card.summary(
            "If you land here, you have 3 more votes for the rest of the game, unless you are the \
             Nekro. Probing it has no result.",
        )
    });
}

pub fn install_later(rules: &mut Builder) {
    rules.remove_card(DISGRACE);
    let summary = "An opponent chosen at random takes the planet, with 2 free ground forces. Your \
                   landing party goes back aboard, or invades at once.";
    rules.revise_card(SETTLERS, |card| card.rewritten(summary).ability(found(settlers)));
}

fn stored(pos: Position, planet: PlanetId) -> i32 {
    count(pos.tokens_at(planet).filter(|token| token.face == Some(STORE)))
}

pub fn stock(cx: &mut Cx, planet: PlanetId, goods: i32) {
    (0..goods).for_each(|_| cx.put_token(Token::face_up(PATCH_RULE, STORE, planet)));
}

/// Takes 1 trade good from each of some planets that has any.
fn draw_on(cx: &mut Cx, player: PlayerId, planets: Vec<PlanetId>) -> Flow {
    let taken =
        planets.into_iter().filter_map(|it| cx.take_token(&Token::face_up(PATCH_RULE, STORE, it)));
    let taken = count(taken);
    goods::gain(cx, STORE, player, taken);
    Ok(())
}

fn store() -> Card {
    let summary = "The planet's owner takes 1 in the production step of an action in its system, \
                   and 1 as planets are refreshed. Whoever takes the planet by invasion takes 1 \
                   at once.";
    let whenever = |window| {
        Ability::must(While::Always, window).when(|pos, _| pos.tokens_of(STORE).next().is_some())
    };
    patch_rule(STORE, "Stored trade good", summary)
        .with(marker(Glyph::Disc, "+1"))
        .ability(whenever(BEFORE_PRODUCTION).when_mine().does(|cx, play| {
            let here = cx.pos().planets_in(cx.need(slot::SYSTEM)?);
            let own = here.filter(|&planet| cx.owner(planet) == Some(play.player)).collect();
            draw_on(cx, play.player, own)
        }))
        .ability(
            whenever(window::BEFORE_DRAWS)
                .does(|cx, play| draw_on(cx, play.player, cx.planets_of(play.player).collect())),
        )
        .ability(
            whenever(window::PLANET_GAINED)
                .when_mine()
                .when(|pos, _| {
                    pos.is(slot::BY_LANDING, true) && pos.get(slot::FORMER_OWNER).is_some()
                })
                .does(|cx, play| draw_on(cx, play.player, cx.get_all(slot::PLANET))),
        )
}

fn strike_it_rich<const GOODS: i32>(cx: &mut Cx, play: &Play) -> Flow {
    stock(cx, play.target()?, GOODS);
    draw_on(cx, play.player, play.all())
}

/// The stored goods say how many locals there are, since none is taken until they are beaten.
fn hostages(cx: &mut Cx, play: &Play) -> Flow {
    let planet = play.target()?;
    if stored(cx.pos(), planet) == 0 {
        let face = crate::common::effects::roll_one(cx, play)?;
        stock(cx, planet, face / 2);
    }
    if stored(cx.pos(), planet) == 0 {
        tokens::discard(cx, play.card, planet);
    }
    assault(cx, play, stored(cx.pos(), planet))
}

/// Bombards and converts a counter's troops, and then fights those that are left.
fn assault(cx: &mut Cx, play: &Play, mut troops: i32) -> Flow {
    let (player, planet, system) =
        (play.player, play.target::<PlanetId>()?, cx.need(slot::SYSTEM)?);
    let side = Side { player, system, planet: Some(planet), attacking: true };
    // One ship after another, so that the rest are kept for other planets.
    for ship in invasion::bombers(cx.pos(), player, system).copied().collect::<Vec<_>>() {
        if troops > 0 && invasion::check_bombard(cx.pos(), &ship, planet).is_ok() {
            let guns = dice::guns(cx.pos(), [&ship], Volley::Bombardment);
            cx.units.mark(ship.id, Marks::FIRED);
            for dice in dice::aim(cx.pos(), side, Volley::Bombardment, &guns) {
                troops -= salvo::test(cx, &rule("SA4-194"), "Bombardment", dice)?;
            }
        }
    }
    for (source, effect) in side.profile(cx.pos()).0 {
        if let (CombatEffect::Converts { dice, needs }, 1..) = (effect, troops) {
            let won = salvo::test(
                cx,
                &source,
                "Conversion",
                Salvo::new(player, GROUND_FORCE, needs, dice),
            )?
            .min(troops);
            pieces::place(cx, source, player, (won, GROUND_FORCE), planet);
            troops -= won;
        }
    }
    if troops > 0 {
        cx.call(neutral::call(player, (troops, GROUND_FORCE), system, Some(planet)));
    }
    Ok(())
}

fn factory(cx: &mut Cx, play: &Play) -> Flow {
    let (player, hex) = (play.player, cx.need(slot::SYSTEM)?);
    let ships: Vec<_> = production::wares(cx.pos())
        .filter(|&it| !crate::common::setup::stands_on_planets(cx.pos(), it))
        .collect();
    let price = |pos: Position| {
        let term = |&kind: &UnitType| {
            let values = unit_values(pos, player, kind);
            custodian_table::Term { item: kind.into(), weight: values.cost, batch: values.batch }
        };
        let budget = payment::available(pos, player, Currency::Resources) + 1;
        let most = Limit::at_most(budget, Block::new(play.card, "You cannot pay for that"));
        Limit {
            terms: ships.iter().map(term).collect(),
            ..most.shown_as("Resources, of which 1 is free")
        }
    };
    let order = cx.ask(|pos| {
        let ship = |&kind: &UnitType| {
            Candidate::new(kind)
                .up_to(pieces::spare(pos, player, kind).min(2))
                .checked(production::check_purchase(pos, player, kind, hex))
        };
        let bulks = ships.iter().map(|&it| (it.into(), unit_values(pos, player, it).bulk));
        let capacity = Limit::at_most(2, Block::new(play.card, "The factory has a capacity of 2"));
        Prompt::allocate(player, question::DEPLOY, play.card, "Build ships at the hidden factory?")
            .offering(ships.iter().map(ship))
            .within(capacity.shown_as("Capacity").weighing(bulks))
            .within(price(pos))
            .suggesting_up_to([(DESTROYER.into(), 1)])
    })?;
    let cost: i32 = price(cx.pos()).terms.iter().map(|term| term.of(&order)).sum();
    ships
        .iter()
        .for_each(|&kind| pieces::place(cx, play.card, player, (order.amount(kind), kind), hex));
    cx.call(limits::ENFORCE.call());
    payment::pay(cx, play.card, player, Currency::Resources, cost - 1)
}

fn settlers(cx: &mut Cx, play: &Play) -> Flow {
    let (player, planet) = (play.player, play.target()?);
    let opponents = board::opponents(cx.pos(), player);
    let Some(settler) = cx.draw_lot(player, "Whose settlers are they?", &opponents)? else {
        return Ok(());
    };
    let party = pieces::ids(cx.units.on(planet).filter(|unit| unit.owner == player));
    let text = msg!("The settlers are 2 ground forces of {}. Invade them now?", settler);
    let prompt = yes_or_no(player, custodian_engine::CONFIRM, play.card, text, Ok(()));
    let invades = said_yes(&cx.ask(|_| {
        prompt.clone().suggesting(Answer::one(if party.len() > 3 { Word::YES } else { Word::NO }))
    })?);
    landing::reembark(cx, play.card, player, planet);
    planets::take(cx, play.card, settler, planet, Gained::ByCard);
    pieces::place(cx, play.card, settler, (2, GROUND_FORCE), planet);
    party.into_iter().filter(|_| invades).for_each(|unit| pieces::set_down(cx, unit, planet));
    Ok(())
}
