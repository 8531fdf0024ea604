//! Racial technologies for trade goods, production and research.

use super::{AltersAbility, Set, racial};
use crate::common::board::Values;
use crate::common::payment::GoodWorth;
use crate::common::prelude::*;
use crate::common::production::{self, Output};
use crate::common::research::Shortcut;
use crate::common::setup::stands_on_planets;
use crate::common::targets;
use crate::common::{combat, counters, hand, limits};
use crate::ti3::base::races::{HACAN, L1Z1X, MENTAK, is_unused, use_up};
use crate::ti3::base::strategy_cards::TECHNOLOGY;
use crate::ti3::empire::races::{SAAR, WINNU, YIN};
use crate::ti3::shards::races::ARBOREC;

query! {
    /// How many of the trade goods from Production Centers are given away.
    Tithe { player } -> i32
}

pub fn cards() -> Vec<Card> {
    vec![
        production_centers(),
        racial(
            622,
            (L1Z1X, Set::Shards, 5),
            "Inheritance Systems",
            "When the Technology card gives you a technology, you may pay 2 more resources to \
             ignore its prerequisites.",
        )
        .modify::<Shortcut>(While::Held, |pos, _, _, price| {
            *price = price.or(targets::strategy_is(pos, TECHNOLOGY).then_some(2))
        }),
        salvage_operations(),
        racial(
            624,
            (MENTAK, Set::Shards, 4),
            "Mirror Computing",
            "Each trade good that you spend is worth 2 resources or 2 influence.",
        )
        .modify::<GoodWorth>(While::Held, |_, _, _, worth| *worth = 2),
        racial(
            625,
            (SAAR, Set::Empire, 3),
            "Floating Factory",
            "Your space docks produce up to 5 units, support 5 fighters and move 1 further.",
        )
        .with(AltersAbility)
        .modify::<Output>(While::Held, |_, _, it, units| *units += i32::from(it.kind == SPACE_DOCK))
        .modify::<Values>(While::Held, |_, _, unit, values| {
            if unit.kind == SPACE_DOCK {
                (values.fighter_capacity, values.movement) = (5, values.movement + 1);
            }
        }),
        bioptic_recyclers(),
        racial(
            627,
            (YIN, Set::Shards, 2),
            "Yin Spinner",
            "Whenever one of your space docks produces, place 1 free ground force on its planet. \
             It does not count against the dock's limit.",
        )
        .ability(
            Ability::must(While::Held, window::PRODUCED)
                .when_mine()
                .when(production::by_a_dock)
                .does(|cx, play| {
                    if let Some(planet) = cx.get(slot::PLANET) {
                        pieces::place(cx, play.card, play.player, (1, GROUND_FORCE), planet);
                    }
                    Ok(())
                }),
        )
        .with(RemindsAt("produce")),
        racial(
            628,
            (ARBOREC, Set::Shards, 5),
            "Spore Acceleration",
            "Each of your ground forces may produce 1 more unit.",
        )
        .with(AltersAbility)
        .modify::<Output>(While::Held, |_, _, it, units| {
            *units += i32::from(it.kind == GROUND_FORCE && *units > 0)
        })
        .with(RemindsAt("produce")),
    ]
}

fn production_centers() -> Card {
    let summary = "As an action, once in each round, while you have fewer than 6 trade goods: \
                   spend 1 strategy counter to gain 6, and then give 2 to another player.";
    racial(621, (HACAN, Set::Empire, 3), "Production Centers", summary)
        .ability(
            Ability::may(While::Held, window::ACTION)
                .when(is_unused)
                .when(targets::has_strategy_counter)
                .when(|pos, play| pos[play.player].goods < 6)
                .choosing("who gets a share?", |pos, play| items(pos.clockwise_after(play.player)))
                .does(|cx, play| {
                    use_up(cx, play);
                    counters::spend(cx, play.player, Pool::Strategy, 1);
                    goods::gain(cx, play.card, play.player, 6);
                    let tithe = cx.pos().value(&Tithe { player: play.player }, 2);
                    goods::take(cx, play.card, play.target()?, play.player, tithe);
                    Ok(())
                }),
        )
        .needing(Level::Empires)
}

fn salvage_operations() -> Card {
    let summary = "Gain 2 trade goods after each of your space battles. If you won it, you may \
                   build there one ship of a type that was destroyed in it, at its usual cost.";
    racial(623, (MENTAK, Set::Empire, 4), "Salvage Operations", summary)
        .ability(
            Ability::must(While::Held, window::AFTER_COMBAT).when(targets::in_space_battle).does(
                |cx, play| {
                    goods::gain(cx, play.card, play.player, 2);
                    Ok(())
                },
            ),
        )
        .ability(salvage(|pos, play| salvageable(pos, play.player, None)))
        .with(RemindsAt("battle"))
}

/// Builds one of some ships after a won battle.
pub fn salvage(wrecks: fn(Position, &Play) -> Vec<Item>) -> Ability {
    Ability::may(While::Held, window::AFTER_COMBAT)
        .when(targets::in_space_battle)
        .when(|pos, play| pos.is(slot::WINNER, play.player))
        .choosing("build which ship?", wrecks)
        .does(|cx, play| {
            let (kind, hex) = (play.target()?, cx.need(slot::SYSTEM)?);
            let cost = unit_values(cx.pos(), play.player, kind).cost;
            payment::pay(cx, play.card, play.player, Currency::Resources, cost)?;
            pieces::place(cx, play.card, play.player, (1, kind), hex);
            cx.call(limits::ENFORCE.call());
            Ok(())
        })
}

/// The types of ship that a player could salvage. The lack of one technology may be `waived`.
pub fn salvageable(pos: Position, player: PlayerId, waived: Option<CardId>) -> Vec<Item> {
    let is_waived = |kind, block: Block| {
        waived.is_some_and(|it| block.rule == it.into()) && pieces::spare(pos, player, kind) > 0
    };
    let wrecks: Vec<_> = pos.player_ids().flat_map(|owner| combat::losses(pos, owner)).collect();
    let funds = payment::available(pos, player, Currency::Resources);
    items(production::wares(pos).filter(|&kind| {
        wrecks.contains(&kind)
            && !stands_on_planets(pos, kind)
            && unit_values(pos, player, kind).cost <= funds
            && production::check_purchase(pos, player, kind, targets::active_system(pos))
                .err()
                .is_none_or(|block| is_waived(kind, block))
    }))
}

fn bioptic_recyclers() -> Card {
    let summary = "As an action, once in each round, discard an action card to gain 2 trade goods \
                   or 1 command counter.";
    racial(626, (WINNU, Set::Empire, 3), "Bioptic Recyclers", summary)
        .ruling("This follows the errata. The first printing has no limit for each round.")
        .ability(recycling(window::ACTION).when(is_unused).does(|cx, play| {
            use_up(cx, play);
            recycle(cx, play)
        }))
        .needing(Level::Empires)
}

const GOODS: Word = Word("2 trade goods");
const COUNTER: Word = Word("1 command counter");

/// Declares what an action card is recycled into.
pub fn recycling(window: Window) -> Ability {
    Ability::may(While::Held, window)
        .when(|pos, play| !pos.tracks(Level::Board) || hand::size(pos, play.player) > 0)
        .choosing_word("gain what?", &[GOODS, COUNTER])
}

pub fn recycle(cx: &mut Cx, play: &Play) -> Flow {
    hand::discard(cx, play.card, play.player, 1)?;
    if play.chose(COUNTER) {
        return counters::gain(cx, play.card, play.player, 1);
    }
    goods::gain(cx, play.card, play.player, 2);
    Ok(())
}
