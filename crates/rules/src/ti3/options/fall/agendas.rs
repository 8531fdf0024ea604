//! The agendas, which take the place of the political cards. Some are the same as one of those.

use super::{emperor, player_of, treaties, victory};
use crate::common::combat::{Bonus, Side};
use crate::common::movement::PassesEnemies;
use crate::common::prelude::*;
use crate::common::production::Produce;
use crate::common::targets;
use crate::common::voting::Electable;
use crate::common::voting::Vote::{ForOrAgainst, Planet, Player};
use crate::common::{counters, hand, limits, planets, research};
use crate::ti3::base::political_cards::{
    abandon_unguarded, agenda, each_if_carried, each_if_rejected, if_carried, if_rejected, law,
    lose_goods,
};
use crate::ti3::base::races::HACAN;
use crate::ti3::trade::Income;

const TEST_OF_LOYALTY: CardId = CardId(943);
const UNKNOWN_THREAT: CardId = CardId(944);

/// A political card as an agenda, if there is one like it.
pub fn carried_over(mut card: Card) -> Option<Card> {
    const ALIKE: [&str; 13] = [
        "Aggressive Strategy",
        "Compensated Disarmament",
        "Defensive Mobilizations",
        "Documenting Research",
        "Fund Research Complex",
        "Minister of Commerce",
        "Minister of War",
        "Official Sanction",
        "Open the Trade Routes",
        "Public Execution",
        "Repeal",
        "Repeal Labor Laws",
        "Trade Embargo",
    ];
    card.copies = 1;
    if card.name == "Checks and Balances" {
        card.summary = "For: each strategy card that is picked must be given to another player \
                        who has none. Against: nothing happens.";
        card.ruling = None;
        return Some(card.without(window::REJECTED));
    }
    ALIKE.contains(&card.name).then_some(card)
}

pub fn install(rules: &mut Builder) {
    [for_everyone(), about_the_lazax()].into_iter().flatten().for_each(|card| rules.card(card));
    rules.forbid::<Electable>(rule("TI3-D17.4"), "It cannot be elected", |pos, _, it| {
        match it.choice {
            Item::Planet(planet) => board::is_home_planet(pos, planet),
            Item::Player(player) => {
                emperor(pos) == Some(player)
                    && [TEST_OF_LOYALTY, UNKNOWN_THREAT].iter().any(|&it| pos.is(slot::AGENDA, it))
            }
            _ => false,
        }
    });
}

fn destroy_where(cx: &mut Cx, play: &Play, test: impl Fn(Position, &Unit) -> bool) -> Flow {
    let doomed = pieces::ids(cx.units.iter().filter(|unit| test(cx.pos(), unit)));
    pieces::destroy(cx, play.card, &doomed);
    cx.call(limits::ENFORCE.call());
    Ok(())
}

fn controlled(pos: Position, player: PlayerId, test: impl Fn(Hex) -> bool) -> Vec<Hex> {
    pos.hexes().filter(|&hex| test(hex) && planets::controls_system(pos, player, hex)).collect()
}

fn for_everyone() -> Vec<Card> {
    vec![
        law(
            930,
            "Birth of a Prophecy",
            Player,
            "The elected player's ground forces get +1 on combat rolls. This is discarded at the \
             end of any round in which that player has bought fewer than 2 ground forces.",
        )
        .modify::<Side>(While::Owned, |_, by, _, it| it.add(by, Bonus::of(1).to(&[GROUND_FORCE])))
        .ability(Ability::must(While::Always, window::PRODUCED).when_mine().does(|cx, play| {
            let noted = cx.note(play.card, play.player).and_then(Effect::target).unwrap_or(0);
            let bought =
                noted + count(cx.get_all(slot::UNITS).into_iter().filter(|&it| it == GROUND_FORCE));
            if bought > noted {
                cx.forget_note(play.card, play.player);
                cx.effects.push(Effect::note(play.card, play.player, Until::RoundEnds).on(bought));
            }
            Ok(())
        }))
        .ability(
            Ability::must(While::Owned, window::ROUND_ENDS)
                .when(|pos, play| {
                    pos.note(play.card, play.player).and_then(Effect::target) < Some(2)
                })
                .does(effects::discard_self),
        ),
        law(
            931,
            "Broad Cloaking Technology",
            ForOrAgainst,
            "For: ships may pass through systems that hold enemy ships. Against: everyone \
             discards 2 action cards at random.",
        )
        .modify::<PassesEnemies>(While::InEffect, |_, _, _, passes| *passes = true)
        .ability(each_if_rejected().does(|cx, play| {
            (0..2).try_for_each(|_| hand::discard_at_random(cx, play.card, play.player))
        })),
        agenda(
            932,
            "Citizens' Weapon Rights",
            ForOrAgainst,
            "For: everyone who controls their home system gains a war sun there. Against: \
             everyone destroys 1 unit of an opponent's.",
        )
        .ability(each_if_carried().does(|cx, play| {
            for home in controlled(cx.pos(), play.player, |hex| cx[play.player].home == Some(hex)) {
                pieces::place(cx, play.card, play.player, (1, WAR_SUN), home);
            }
            Ok(())
        }))
        .ability(
            each_if_rejected()
                .choosing("whose unit?", |pos, play| {
                    targets::opponent_who(pos, play, |it| pos.units.of(it).next().is_some())
                })
                .choosing("destroy which unit?", |pos, play| {
                    targets::stacks(pos, pos.units.iter().filter(|unit| play.chose(unit.owner)))
                })
                .does(effects::destroy),
        ),
        agenda(
            933,
            "Clearing the Wormholes",
            ForOrAgainst,
            "For: as this round ends, every unit in a system with a wormhole is destroyed. \
             Against: everyone puts a counter from the reinforcements in each such system that \
             they control.",
        )
        .ability(if_carried().does(effects::for_the_round))
        .ability(Ability::must(While::InEffect, window::ROUND_ENDS).does(|cx, play| {
            destroy_where(cx, play, |pos, unit| board::has_wormhole(pos, unit.system))
        }))
        .ability(each_if_rejected().does(|cx, play| {
            let gates = controlled(cx.pos(), play.player, |hex| board::has_wormhole(cx.pos(), hex));
            gates.into_iter().try_for_each(|hex| counters::place(cx, play.card, play.player, hex))
        })),
        agenda(
            934,
            "Demilitarization",
            Planet(|_, _| true),
            "Every ship in the elected planet's system is destroyed.",
        )
        .ability(if_carried().does(|cx, play| {
            let hex = cx.pos().system_of(play.target()?);
            destroy_where(cx, play, |_, unit| unit.in_space() && Some(unit.system) == hex)
        })),
        agenda(
            935,
            "Planetary Security",
            ForOrAgainst,
            "For: nothing happens. Against: each planet outside the home systems that has no \
             ground force turns neutral.",
        )
        .unverified(
            "The one source has the outcomes the other way round from the political card of this \
             name.",
        )
        .ability(each_if_rejected().does(abandon_unguarded)),
        law(
            936,
            "Sacred Ground",
            Planet(|_, _| true),
            "Nothing may be produced on the elected planet.",
        )
        .forbid::<Produce>(While::InEffect, "It is sacred ground", |_, by, it| by.names(it.site)),
        agenda(
            937,
            "Scientific Conference",
            ForOrAgainst,
            "For: everyone gains a free technology. Against: everyone gains 1 trade good for each \
             of their technologies.",
        )
        .ability(each_if_carried().does(|cx, play| {
            cx.call(research::grant(play.player));
            Ok(())
        }))
        .ability(each_if_rejected().does(|cx, play| {
            goods::gain(cx, play.card, play.player, count(research::known(cx.pos(), play.player)));
            Ok(())
        }))
        .needing(Level::Empires),
        law(
            938,
            "Subsidized Trade",
            ForOrAgainst,
            "For: every trade agreement is worth 1 more to each partner. Against: the Hacan lose \
             all their trade goods, and everyone else loses 2.",
        )
        .modify::<Income>(While::InEffect, |_, _, it, goods| *goods += it.agreements)
        .ability(each_if_rejected().does(|cx, play| {
            lose_goods(
                cx,
                play,
                if player_of(cx.pos(), HACAN) == Some(play.player) { i32::MAX } else { 2 },
            )
        }))
        .needing(Level::Empires),
    ]
}

/// The part of an outcome that the Lazax resolve.
fn lazax_if_carried() -> Ability {
    each_if_carried().when(|pos, play| emperor(pos) == Some(play.player))
}

fn move_marker<const BY: i32>() -> Ability {
    if_rejected().needing(Level::Turns).does(|cx, play| {
        victory::move_marker(cx, play.card, BY);
        Ok(())
    })
}

fn about_the_lazax() -> Vec<Card> {
    vec![
        agenda(
            939,
            "Broken Allegiances",
            ForOrAgainst,
            "For: the Lazax show their treaties. Against: everyone discards 1 treaty face down.",
        )
        .ability(lazax_if_carried().does(|cx, play| {
            treaties::show(cx, play.card, play.player, None);
            Ok(())
        }))
        .ability(each_if_rejected().does(|cx, play| treaties::discard_one(cx, play.player))),
        agenda(
            940,
            "Desperate Experiments",
            ForOrAgainst,
            "For: the Lazax name a system that they control, and roll a die. On 1-3 they gain any \
             technology, whatever it needs; otherwise every unit there is destroyed. Against: \
             everyone destroys units worth at least 3 in their home system.",
        )
        .ability(
            lazax_if_carried()
                .choosing("in which system?", |pos, play| {
                    items(controlled(pos, play.player, |_| true))
                })
                .does(|cx, play| {
                    if effects::roll_one(cx, play)? > 3 {
                        return destroy_where(cx, play, |_, unit| play.chose(unit.system));
                    }
                    cx.call(research::grant(play.player).with(research::WAIVED, true));
                    Ok(())
                }),
        )
        .ability(each_if_rejected().does(scrap)),
        agenda(
            941,
            "Disbanding the Empire",
            ForOrAgainst,
            "For: the Lazax may send units from the Mecatol Rex system to other systems that \
             their owners control. Against: the round marker goes back 1.",
        )
        .ability(lazax_if_carried().does(disperse))
        .ability(move_marker::<-1>()),
        agenda(
            942,
            "Stifle Imperial Power",
            ForOrAgainst,
            "For: the Lazax lose all their units in one system that they control beside their \
             home. Against: the round marker goes forward 1.",
        )
        .ability(
            lazax_if_carried()
                .choosing("give up which system?", |pos, play| {
                    items(controlled(pos, play.player, |hex| hex.touches(Hex::CENTRE)))
                })
                .does(|cx, play| destroy_where(cx, play, |_, unit| play.chose(unit.system))),
        )
        .ability(move_marker::<1>()),
        agenda(
            TEST_OF_LOYALTY.0,
            "Test of Loyalty",
            Player,
            "The Lazax look at the elected player's treaties. The Lazax cannot be elected.",
        )
        .ability(if_carried().does(|cx, play| {
            treaties::show(cx, play.card, play.player, emperor(cx.pos()).or(Some(play.player)));
            Ok(())
        })),
        agenda(
            UNKNOWN_THREAT.0,
            "Unknown Threat",
            Player,
            "The elected player's objective is shown, and is known for the rest of the game. The \
             Lazax cannot be elected.",
        )
        .ability(
            if_carried()
                .needing(Level::Turns)
                .does(|cx, play| victory::expose(cx, play.card, play.player).map(drop)),
        ),
    ]
}

/// A fighter or a ground force is worth half a resource.
fn scrap(cx: &mut Cx, play: &Play) -> Flow {
    const HALVES: i32 = 6;
    let lineup = |pos: Position| {
        let at_home =
            pos.units.of(play.player).filter(|it| Some(it.system) == pos[play.player].home);
        Lineup::of(pos, at_home).cheapest_first(pos)
    };
    let answer = cx.ask(|pos| {
        let worth = |unit: &Unit| {
            2 * pos.rules.unit(unit.kind).printed.cost / pos.rules.unit(unit.kind).printed.batch
        };
        let lineup = lineup(pos);
        let mut owed = HALVES.min(lineup.0.iter().map(|it| it.count() * worth(&it.top)).sum());
        let enough = Limit::at_least(owed, Block::new(play.card, "They must be worth 3 resources"));
        let cheapest = lineup.0.iter().map(|stack| {
            let each = worth(&stack.top).max(1);
            let taken = stack.count().min((owed.max(0) + each - 1) / each);
            owed -= taken * each;
            (stack.top.id.into(), taken)
        });
        Prompt::allocate(
            play.player,
            question::REMOVE,
            play.card,
            "Destroy units worth at least 3 resources",
        )
        .offering(lineup.candidates())
        .within(enough.weighing(lineup.weights(worth)))
        .suggesting_up_to(cheapest)
    })?;
    pieces::destroy(cx, play.card, &lineup(cx.pos()).picked(&answer));
    Ok(())
}

/// Where a unit could be sent: a system that its owner controls, or a planet in one.
fn exiles(pos: Position, unit: &Unit) -> Vec<Item> {
    let systems = controlled(pos, unit.owner, |hex| hex != Hex::CENTRE).into_iter();
    let has_room = |&planet: &PlanetId| pieces::room_on(pos, unit.owner, planet, unit.kind) > 0;
    match unit.berth {
        Berth::Space => items(systems),
        Berth::Planet(_) => items(systems.flat_map(|hex| pos.planets_in(hex)).filter(has_room)),
        Berth::Aboard(_) => Vec::new(),
    }
}

fn disperse(cx: &mut Cx, play: &Play) -> Flow {
    let prompt =
        Prompt::pick(play.player, custodian_engine::CHOOSE, play.card, "Send which unit away?");
    let offer = |pos: Position| {
        let movable = pos.units.at(Hex::CENTRE).filter(|unit| !exiles(pos, unit).is_empty());
        prompt
            .clone()
            .among(targets::stacks(pos, movable))
            .or_pass()
            .suggesting(Answer::one(Word::PASS))
    };
    while let Some(&unit) = cx.ask(offer)?.first().and_then(|id| cx.units.get(id)) {
        let Some(place) =
            cx.choose::<Item>(play.player, play.card, "Where to?", |pos| exiles(pos, &unit))?
        else {
            break;
        };
        cx.log(play.card, msg!("1 {} of {} is sent to {}", unit.kind, unit.owner, place));
        match place {
            Item::Planet(planet) => pieces::set_down(cx, unit.id, planet),
            _ => cx.units.shift(unit.id, place.get().unwrap_or_default(), Berth::Space),
        }
    }
    Ok(())
}
