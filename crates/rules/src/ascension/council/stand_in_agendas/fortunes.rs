//! Stand-in political cards about wealth, leaders and troops.

use custodian_engine::CHOOSE;

use crate::ascension::council::{commerce, half_resources};
use crate::ascension::frontier::{roll_fate_of_captive, store_wealth};
use crate::common::board::{PlanetValues, Values};
use crate::common::prelude::*;
use crate::common::targets;
use crate::common::voting::Vote::{self, ForOrAgainst};
use crate::common::{combat, counters, planets, scoring, strategy_phase};
use crate::ti3::base::political_cards::{
    agenda, each_if_carried, each_if_rejected, foremost, gain_goods, give_up, if_carried,
    if_rejected, law, lose_goods, voted_for,
};
use crate::ti3::options::exploration::facilities;
use crate::ti3::options::forces::leaders::{self, abilities::Versatile};
use crate::ti3::trade::HOSTILITY;

const PAX_MAGNIFICA: CardId = CardId(1207);

pub fn cards() -> Vec<Card> {
    vec![
        amnesty(),
        aeon_of_legend(),
        agenda(
            1202,
            "Anti-Piracy Task Force",
            ForOrAgainst,
            "For: everyone scuttles 2 ships other than fighters, and half their fighters, rounded \
             down. Against: everyone loses all but 1 of their trade goods, those on agreements \
             included.",
        )
        .ruling("The one that is kept is in the player's stock, if that has any.")
        .ability(each_if_carried().does(|cx, play| {
            give_up(cx, play, 2, |pos, unit| board::class(pos, unit) == UnitClass::Ship)
        }))
        .ability(each_if_carried().does(|cx, play| {
            let half = count(board::owned(cx.pos(), play.player, FIGHTER)) / 2;
            give_up(cx, play, half, |_, unit| unit.kind == FIGHTER)
        }))
        .ability(each_if_rejected().needing(Level::Empires).does(|cx, play| {
            commerce::cut_piles(cx, play.player, (cx[play.player].goods == 0).into());
            lose_goods(cx, play, cx[play.player].goods - 1)
        })),
        agenda(
            1203,
            "Conscription Campaign",
            ForOrAgainst,
            "For: those who voted for it may buy ground forces for 1 influence each, up to 3 on \
             each of their planets. Against: those who voted for it exhaust a planet.",
        )
        .ability(each_if_carried().when(voted_for).does(conscript))
        .ability(
            each_if_rejected()
                .needing(Level::Empires)
                .when(voted_for)
                .does(|cx, play| planets::exhaust_some(cx, play.card, play.player, 1)),
        ),
        law(
            1204,
            "Industrial Hub Fortifications",
            ForOrAgainst,
            "For: space docks also act as PDS. Against: all space docks are refreshed.",
        )
        .ruling("A dock that was built this round may produce once it is refreshed.")
        .modify::<Values>(While::InEffect, |pos, _, it, values| {
            if it.kind == SPACE_DOCK {
                values.cannon_dice = unit_values(pos, it.player, PDS).cannon_dice;
            }
        })
        .ability(if_rejected().does(|cx, _| {
            cx.units.change_all(|unit| unit.marks.0 &= !Marks::NEW.0);
            Ok(())
        })),
        lord_of_the_merchants(),
        massive_dig(),
        agenda(
            PAX_MAGNIFICA.0,
            "Pax Magnifica",
            Vote::Among("Votes are spent", |_| vec![PAX_MAGNIFICA.into()]),
            "Each player spends their votes, any number of times: 2 buy a trade good, 4 a command \
             counter and 10 a victory point.",
        )
        .ruling("Vote for the card itself to spend your votes on it.")
        .ability(each_if_carried().needing(Level::Empires).does(spend_votes)),
        agenda(1208, "Relics of the Past", Vote::Player, "The elected player gains 5 trade goods.")
            .ability(if_carried().needing(Level::Empires).does(|cx, play| gain_goods(cx, play, 5))),
    ]
}

/// Those with the cheapest ships, and whoever is alone in last place.
fn weakest(pos: Position) -> Vec<PlayerId> {
    let poorest = foremost(pos, |player| {
        let kinds: Vec<_> = pos.units.of(player).map(|unit| unit.kind).collect();
        -half_resources(pos, player, &kinds)
    });
    let last = foremost(pos, |player| -scoring::own_points(pos, player));
    [poorest, if last.len() == 1 { last } else { Vec::new() }].concat()
}

fn amnesty() -> Card {
    let summary = "For: those whose ships cost least in all gain 4 trade goods, and so does a \
                   player who is alone in last place. Against: for the rest of the round, a \
                   hostile action against one of those costs exhausting or giving up a planet.";
    agenda(1200, "Amnesty for the Fallen", ForOrAgainst, summary)
        .ruling("A planet is given up only by an attacker who has no ready one.")
        .ability(if_carried().does(|cx, play| {
            weakest(cx.pos()).into_iter().for_each(|it| goods::gain(cx, play.card, it, 4));
            Ok(())
        }))
        .ability(if_rejected().does(|cx, play| {
            let targets = items(weakest(cx.pos()));
            cx.effects.push(Effect { targets, ..Effect::against(play.card, Until::RoundEnds) });
            Ok(())
        }))
        .ability(
            Ability::must(While::Against, HOSTILITY)
                .when_mine()
                .when(|pos, play| pos.get(slot::VICTIM).is_some_and(|it| play.chose(it)))
                .when(|pos, play| pos.note(play.card, play.player).is_none())
                .does(atone),
        )
}

fn atone(cx: &mut Cx, &Play { player, card, .. }: &Play) -> Flow {
    cx.effects.push(Effect::note(card, player, Until::ActionEnds));
    if cx.ready_planets(player).next().is_some() {
        return planets::exhaust_some(cx, card, player, 1);
    }
    let own = |pos: Position| pos.planets_of(player).collect();
    let planet = cx.choose(player, card, "Which planet do you give up?", own)?;
    planet.into_iter().for_each(|planet| planets::turn_neutral(cx, card, planet));
    Ok(())
}

fn aeon_of_legend() -> Card {
    let summary = "For: in this round and the next, every leader has the abilities of all kinds \
                   of leader. Against: each player may roll the fate of their captive leaders, or \
                   revive 1 killed leader on one of their planets.";
    agenda(1201, "An Aeon of Legend", ForOrAgainst, summary)
        .ability(if_carried().does(|cx, play| {
            cx.effects.push(Effect::new(play.card, Until::NextRoundEnds));
            Ok(())
        }))
        .modify::<Versatile>(While::InEffect, |_, _, _, versatile| *versatile = true)
        .ability(each_if_rejected().when(|pos, _| pos.rules.has(&leaders::LEADERS)).does(recall))
}

/// A player's leaders who are captives, each with the captor.
fn in_captivity(pos: Position, player: PlayerId) -> Vec<(PlayerId, UnitType)> {
    let held_by = |captor| {
        let own = leaders::captives(pos, captor).into_iter().filter(|&(it, _)| it == player);
        own.map(move |(_, kind)| (captor, kind))
    };
    pos.player_ids().flat_map(held_by).collect()
}

fn recall(cx: &mut Cx, &Play { player, card, .. }: &Play) -> Flow {
    const ROLL: Word = Word("roll for your captives");
    let captives = in_captivity(cx.pos(), player);
    let answer = cx.ask(|pos| {
        let mut killed = pos[player].race.map_or(&[][..], leaders::leaders_of).to_vec();
        let living = pos.units.of(player).map(|unit| unit.kind);
        living
            .chain(captives.iter().map(|&(_, kind)| kind))
            .for_each(|it| _ = remove_one(&mut killed, &it));
        Prompt::pick(player, CHOOSE, card, "Revive a leader, or roll for your captives?")
            .among(killed)
            .or_words((!captives.is_empty()).then_some(ROLL))
            .or_pass()
    })?;
    if let Some(kind) = answer.first() {
        let text = msg!("On which planet does your {} return?", kind);
        let planet = cx.choose(player, card, text, |pos| pos.planets_of(player).collect())?;
        planet.into_iter().for_each(|it: PlanetId| pieces::place(cx, card, player, (1, kind), it));
    }
    let rolled = captives.into_iter().filter(|_| answer.amount(ROLL) > 0);
    rolled.into_iter().try_for_each(|(captor, kind)| roll_fate_of_captive(cx, captor, player, kind))
}

fn conscript(cx: &mut Cx, &Play { player, card, .. }: &Play) -> Flow {
    let answer = cx.ask(|pos| {
        let site = |planet| {
            let most = pieces::room_on(pos, player, planet, GROUND_FORCE).min(3);
            Candidate::new(Item::Landing(GROUND_FORCE, planet)).up_to(most)
        };
        let sites: Vec<_> = pos.planets_of(player).map(site).collect();
        let most = payment::available(pos, player, Currency::Influence);
        let limit = Limit::at_most(most, Block::new(card, "Each costs 1 influence"));
        let limit = limit.shown_as("Influence").counting(sites.iter().map(|it| it.item));
        let cheap = payment::from_planets(pos, player, Currency::Influence);
        let wishes: Vec<_> = sites.iter().zip(0..cheap).map(|(it, _)| (it.item, 1)).collect();
        Prompt::allocate(player, question::DEPLOY, card, "Buy ground forces, for 1 influence each")
            .offering(sites)
            .within(limit)
            .suggesting_up_to(wishes)
    })?;
    payment::pay(cx, card, player, Currency::Influence, answer.total())?;
    for (item, amount) in answer.0 {
        if let Item::Landing(kind, planet) = item {
            pieces::place(cx, card, player, (amount, kind), planet);
        }
    }
    Ok(())
}

fn lord_of_the_merchants() -> Card {
    let summary = "The elected player gains 3 trade goods as each round begins. Whoever beats \
                   that player in a combat takes 1 of their trade goods.";
    law(1205, "Lord of the Merchants", Vote::Player, summary)
        .ability(
            Ability::must(While::Owned, strategy_phase::BEGINS)
                .needing(Level::Empires)
                .does(|cx, play| gain_goods(cx, play, 3)),
        )
        .ability(
            Ability::must(While::Owned, window::AFTER_COMBAT)
                .when(targets::is_fighting)
                .when(|pos, play| {
                    combat::foe(pos, play.player).is_some_and(|foe| pos.is(slot::WINNER, foe))
                })
                .does(|cx, play| {
                    goods::take(cx, play.card, cx.need(slot::WINNER)?, play.player, 1);
                    Ok(())
                }),
        )
}

fn massive_dig() -> Card {
    let summary = "The elected planet has no influence. It gains a refinery and 10 Natural \
                   Wealth, and loses 3 ground forces and 1 PDS.";
    let is_held: fn(Position, PlanetId) -> bool = |pos, planet| pos.owner(planet).is_some();
    law(1206, "Massive Dig", Vote::Planet(is_held), summary)
        .ruling("The refinery replaces any facility.")
        .modify::<PlanetValues>(While::InEffect, |_, by, it, values| {
            values.influence *= i32::from(!by.names(it.0));
        })
        .ability(if_carried().does(|cx, play| {
            let planet = play.target()?;
            planets::kill_garrison(cx, play.card, planet, 3);
            let cannon = pieces::first(1, board::garrison(cx.pos(), planet, PDS));
            pieces::destroy(cx, play.card, &cannon);
            facilities::put_refinery(cx, planet);
            store_wealth(cx, planet, 10);
            Ok(())
        }))
}

fn spend_votes(cx: &mut Cx, &Play { player, card, .. }: &Play) -> Flow {
    const POINTS: Word = Word("victory points");
    const COUNTERS: Word = Word("command counters");
    const WARES: [(Word, i32); 3] = [(POINTS, 10), (COUNTERS, 4), (question::TRADE_GOODS, 2)];
    let ballot = cx.ballots.iter().find(|it| it.voter == player && !it.choice.is_empty());
    let votes = ballot.map_or(0, |ballot| ballot.votes);
    let ware = |(word, price): (Word, i32)| {
        Candidate::word(word).up_to(votes / price).noting(msg!("{} votes each", price))
    };
    let budget = Limit::at_most(votes, Block::new(card, msg!("You have {} vote{s}", votes)));
    let prompt = Prompt::allocate(player, CHOOSE, card, msg!("Spend your {} vote{s}", votes))
        .offering(WARES.map(ware))
        .within(budget.shown_as("Votes").weighing(WARES.map(|(it, price)| (it.item(), price))))
        .suggesting_up_to(WARES.map(|(word, _)| (word.item(), votes)));
    let answer = cx.ask(|_| prompt.clone())?;
    goods::gain(cx, card, player, answer.amount(question::TRADE_GOODS));
    counters::gain(cx, card, player, answer.amount(COUNTERS))?;
    scoring::add_points(cx, card, player, answer.amount(POINTS));
    Ok(())
}
