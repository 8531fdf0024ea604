//! Civilization and Industry, which take the places of Political and Imperial.

use custodian_table::Slot;

use super::events::{self, DISSOLVE_THE_COUNCIL};
use super::{RULE, emperor};
use crate::common::agenda::{self, AGENDA, OUTCOME};
use crate::common::cards::{primary, secondary};
use crate::common::prelude::*;
use crate::common::setup::stands_on_planets;
use crate::common::strategy_phase::Namesake;
use crate::common::targets;
use crate::common::{hand, planets, production, voting};
use crate::ti3::base::strategy_cards::{IMPERIAL, POLITICAL, numbered};
use crate::ti3::options::council::variant::put_in_place;

const CIVILIZATION: CardId = CardId(923);
const INDUSTRY: CardId = CardId(924);
const SESSION: Sequence = Sequence::unseen("civilization");
/// The agendas that have been drawn, to choose between.
const DRAWN: Slot<CardId> = Slot::new(115);

pub fn install(rules: &mut Builder) {
    put_in_place(rules, civilization());
    put_in_place(rules, industry());
    rules.sequence(SESSION, [Step::unseen("draw", draw), Step::unseen("choose", choose)]);
    rules.insert_after(AGENDA, "table", Step::unseen("decree", decree));
}

fn civilization() -> Card {
    const PRICE: i32 = 2;
    fn is_dissolved(pos: Position, _: &Play) -> bool {
        pos.effects_of(DISSOLVE_THE_COUNCIL, Face::Front).next().is_some()
    }
    let summary = "Primary: draw 2 agendas, keep 1 and discard the other. The Lazax decide its \
                   outcome alone; anybody else puts it to the vote. Secondary: pay 2 influence to \
                   draw 2 action cards.";
    numbered(CIVILIZATION, 3, 1, "Civilization", summary)
        .with(Namesake(POLITICAL))
        .ability(
            primary().when(is_dissolved).does(|cx, play| hand::draw(cx, play.card, play.player, 2)),
        )
        .ability(primary().when(|pos, play| !is_dissolved(pos, play)).does(|cx, play| {
            cx.call(SESSION.by(play.player).with_all(DRAWN, []));
            Ok(())
        }))
        .needing(Level::Turns)
        .ability(
            secondary()
                .needing(Level::Empires)
                .when(|pos, play| {
                    payment::available(pos, play.player, Currency::Influence) >= PRICE
                })
                .does(|cx, play| {
                    payment::pay(cx, play.card, play.player, Currency::Influence, PRICE)?;
                    hand::draw(cx, play.card, play.player, 2)
                }),
        )
}

fn draw(cx: &mut Cx) -> Flow {
    if cx.get_all(DRAWN).len() < 2
        && let Some(card) = cx.draw(cx.actor()?, deck::POLITICAL)?
    {
        cx.in_play.push(card);
        if !events::unfold(cx, card)? {
            cx.push(DRAWN, card);
        }
        cx.repeat();
    }
    Ok(())
}

fn choose(cx: &mut Cx) -> Flow {
    let (player, drawn) = (cx.actor()?, cx.get_all(DRAWN));
    let kept = cx.choose(player, CIVILIZATION, "Which agenda do you keep?", |_| drawn.clone())?;
    drawn.into_iter().filter(|&card| Some(card) != kept).for_each(|card| agenda::repeal(cx, card));
    cx.call(agenda::call(player, kept).with_all(OUTCOME, []));
    Ok(())
}

/// The Lazax need no vote on an agenda that they have brought.
fn decree(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    if cx.is(slot::STRATEGY, CIVILIZATION) && emperor(cx.pos()) == Some(player) {
        let outcome = voting::name_outcome(cx, player, RULE, msg!("What do you decree?"))?;
        cx.set_all(OUTCOME, outcome);
        cx.jump("resolve");
    }
    Ok(())
}

/// The player's activated and controlled systems that have a space dock.
fn works(pos: Position, play: &Play) -> Vec<Item> {
    targets::system_where(pos, |hex| {
        pos.has_counter(play.player, hex)
            && board::has_dock(pos, play.player, hex)
            && planets::controls_system(pos, play.player, hex)
    })
}

fn dock_sites(pos: Position, play: &Play) -> Vec<Item> {
    let has_piece = pieces::spare(pos, play.player, SPACE_DOCK) > 0;
    targets::own_planet_where(pos, play, |it| {
        has_piece && pieces::room_on(pos, play.player, it, SPACE_DOCK) > 0
    })
}

fn manufacture(cx: &mut Cx, play: &Play, hex: Hex, worth: i32) -> Flow {
    let player = play.player;
    let dock = board::owned(cx.pos(), player, SPACE_DOCK).find(|dock| dock.system == hex);
    let planet = dock.and_then(Unit::planet);
    let order =
        production::choose_free(cx, play.card, player, hex, worth, |kind| kind != SPACE_DOCK)?;
    for (item, amount) in order.0 {
        let kind = item.get().unwrap_or_default();
        let place = planet
            .filter(|_| stands_on_planets(cx.pos(), kind))
            .map_or(hex.into(), pieces::Place::from);
        pieces::place(cx, play.card, player, (amount, kind), place);
    }
    Ok(())
}

fn industry() -> Card {
    let summary = "Primary: place a free space dock on one of your planets. Or take free units \
                   worth up to 4 in a system that you control and have activated, and that has \
                   your space dock. Secondary: take free units worth up to 2 in such a system.";
    numbered(INDUSTRY, 8, 1, "Industry", summary)
        .with(Namesake(IMPERIAL))
        .ability(
            primary()
                .choosing("a dock on which planet, or units in which system?", |pos, play| {
                    [dock_sites(pos, play), works(pos, play)].concat()
                })
                .does(|cx, play| match play.get() {
                    Some(hex) => manufacture(cx, play, hex, 4),
                    None => {
                        pieces::place(
                            cx,
                            play.card,
                            play.player,
                            (1, SPACE_DOCK),
                            play.target::<PlanetId>()?,
                        );
                        Ok(())
                    }
                }),
        )
        .ability(
            secondary()
                .choosing("in which system?", works)
                .does(|cx, play| manufacture(cx, play, play.target()?, 2)),
        )
}
