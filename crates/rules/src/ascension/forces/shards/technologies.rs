//! The later edition's changes to the technologies of Shards of the Throne.

use custodian_engine::CHOOSE;
use custodian_table::Slot;

use super::super::NEWER_TREE;
use crate::common::movement::{self, Range};
use crate::common::paths::Approach;
use crate::common::prelude::*;
use crate::common::production::{Capacity, PRODUCTION, Produce, Producer, by_a_dock};
use crate::common::research::Needs::All;
use crate::common::targets;
use crate::common::voting::Votes;
use crate::ti3::base::races::{is_unused, use_up};
use crate::ti3::base::technologies::{ANTIMASS_DEFLECTORS, NEURAL_MOTIVATOR, of_colour};
use crate::ti3::options::council::variant::diplomacy::Subverts;
use crate::ti3::shards::technologies::{
    DURANIUM_ARMOR, GRAVITY_DRIVE, NEURAL_COMPUTING, TRANSFABRICATION,
};

/// About the player, before any production.
const DOCKS_OPEN: Window = Window::new("docks-open", "A space dock is about to produce");
/// The capacity that Transfabrication gives the first dock to produce.
const SALVAGED: Slot<i32> = Slot::new(133);
/// What each dock that stands idle adds.
const LENT: i32 = 3;

pub fn install(rules: &mut Builder) {
    rules.revise_card(DURANIUM_ARMOR, |card| card.standing_in("Shards of the Throne"));
    rules.revise_card(TRANSFABRICATION, transfabrication);
    rules.insert_after(
        PRODUCTION,
        "prepare",
        Step::unseen("transfabricate", |cx| {
            let player = cx.actor()?;
            if cx.pos().has(player, TRANSFABRICATION) {
                cx.set(SALVAGED, 0);
                cx.call(DOCKS_OPEN.about(player));
            }
            Ok(())
        }),
    );
    for (old, new) in [(GRAVITY_DRIVE, ion_drive()), (NEURAL_COMPUTING, xeno_psychology())] {
        rules.remove_card(old);
        rules.card(new.standing_in(NEWER_TREE));
    }
}

fn xeno_psychology() -> Card {
    let summary = "You have 3 more votes. You may annex a planet that has ground units: its owner \
                   loses 1, and you take the planet if none is left.";
    of_colour(Colour::Green)(CardId(1102), "Xeno Psychology", All(&[NEURAL_MOTIVATOR]), summary)
        .modify::<Votes>(While::Held, |_, _, _, votes| *votes += 3)
        .modify::<Subverts>(While::Held, |_, _, _, subverts| *subverts = true)
}

/// The ship is singled out until it has moved.
fn ion_drive() -> Card {
    let summary = "Once in each round, one of your ships other than a war sun moves 1 further.";
    of_colour(Colour::Blue)(CardId(1103), "Ion Drive", All(&[ANTIMASS_DEFLECTORS]), summary)
        .ruling("It is offered when you activate a system that a ship could reach only by it.")
        .with(RemindsAt("move"))
        .ability(
            Ability::may(While::Held, window::ACTIVATED)
                .when_mine()
                .when(is_unused)
                .choosing("which ship?", just_short)
                .does(|cx, play| {
                    use_up(cx, play);
                    cx.units.mark(play.target()?, Marks::NAMED);
                    cx.effects.push(Effect::new(play.card, Until::ActionEnds).of(play.player));
                    Ok(())
                }),
        )
        .modify::<Range>(While::Owned, |_, _, it, range| {
            *range += i32::from(it.ship.marks.has(Marks::NAMED) && it.kind != SPACE_DOCK)
        })
        .ability(Ability::must(While::Owned, window::SHIPS_MOVED).does(|cx, play| {
            cx.units.change_all(|unit| {
                if unit.owner == play.player && unit.kind != SPACE_DOCK {
                    unit.marks.clear(Marks::NAMED)
                }
            });
            Ok(())
        }))
}

/// The ships that are 1 move short of an active system.
fn just_short(pos: Position, play: &Play) -> Vec<Item> {
    let approaches: Vec<_> = pos
        .get_all(slot::SYSTEM)
        .into_iter()
        .map(|hex| Approach::new(pos, play.player, hex))
        .collect();
    let ships = pos
        .units
        .of(play.player)
        .filter(|it| it.in_space() && !matches!(it.kind, WAR_SUN | SPACE_DOCK));
    targets::stacks(
        pos,
        ships.filter(|ship| {
            let range = movement::range(pos, ship);
            let reaches =
                |approach, range| movement::routes_within(pos, ship, approach, range).is_ok();
            range > 0
                && !movement::is_hindered(pos, play.player, ship.system, Anomaly::Nebula)
                && approaches.iter().any(|it| !reaches(it, range) && reaches(it, range + 1))
        }),
    )
}

/// Its notes name the sites of the docks that it has exhausted in this round.
fn transfabrication(card: Card) -> Card {
    let summary = "When one of your space docks produces, you may scuttle ships in its system. \
                   Each adds its cost in resources, and the capacity that it would use. You may \
                   also exhaust other docks of yours in systems that you have not activated, for \
                   3 capacity each.";
    card.rewritten(summary)
        .standing_in(NEWER_TREE)
        .ruling(
            "An exhausted dock produces nothing more in that round. The capacity goes to the \
             first dock that produces.",
        )
        .ability(
            Ability::may(While::Held, DOCKS_OPEN)
                .when_mine()
                .when(|pos, play| {
                    Producer::all(pos, play.player, targets::active_system(pos))
                        .iter()
                        .any(|it| it.is_dock())
                        && !fodder(pos, play.player).0.is_empty()
                })
                .does(recycle),
        )
        .modify::<Capacity>(While::Held, |pos, _, _, capacity| {
            *capacity += pos.get(SALVAGED).unwrap_or(0)
        })
        .ability(Ability::must(While::Held, window::PRODUCED).when_mine().when(by_a_dock).does(
            |cx, _| {
                cx.set(SALVAGED, 0);
                Ok(())
            },
        ))
        .forbid::<Produce>(While::Held, "The dock is exhausted", |pos, _, it| {
            it.kind == SPACE_DOCK
                && pos
                    .effects_of(TRANSFABRICATION, Face::Note)
                    .any(|note| note.owner == Some(it.player) && note.names(it.site))
        })
}

/// The ships that could be scuttled, and the docks that could be exhausted.
fn fodder(pos: Position, player: PlayerId) -> Lineup {
    let here = targets::active_system(pos);
    let ships =
        board::fleet(pos, player, here).filter(|it| unit_values(pos, player, it.kind).cost > 0);
    let is_idle = |dock: &&Unit| {
        dock.system != here
            && !pos.has_counter(player, dock.system)
            && Producer::of(dock).check(pos).is_ok()
    };
    Lineup::of(pos, ships.chain(board::owned(pos, player, SPACE_DOCK).filter(is_idle)))
}

fn recycle(cx: &mut Cx, play: &Play) -> Flow {
    let player = play.player;
    let prompt = Prompt::allocate(
        player,
        CHOOSE,
        play.card,
        "Which ships do you scuttle, and which docks do you exhaust?",
    );
    let answer = cx.ask(|pos| {
        prompt.clone().offering(fodder(pos, player).candidates()).suggesting(Answer::default())
    })?;
    let chosen = fodder(cx.pos(), player)
        .picked(&answer)
        .into_iter()
        .filter_map(|id| cx.units.get(id).copied());
    let (docks, ships): (Vec<Unit>, Vec<Unit>) = chosen.partition(|it| it.kind == SPACE_DOCK);
    let values = ships.iter().map(|it| unit_values(cx.pos(), player, it.kind));
    let resources = values.clone().map(|it| 2 * it.cost / it.batch.max(1)).sum::<i32>() / 2;
    let capacity = values.map(|it| it.bulk).sum::<i32>() + LENT * count(&docks);
    pieces::destroy(cx, play.card, &pieces::ids(&ships));
    cx.effects.extend(docks.iter().map(|dock| {
        Effect::note(play.card, player, Until::RoundEnds).on(Producer::of(dock).site())
    }));
    let owed = cx.need(slot::PRICE)?;
    cx.set(slot::PRICE, owed - resources);
    cx.set(SALVAGED, capacity);
    cx.log(
        play.card,
        msg!(
            "{} gains {} and {} capacity",
            player,
            Currency::Resources.amount(resources),
            capacity
        ),
    );
    Ok(())
}
