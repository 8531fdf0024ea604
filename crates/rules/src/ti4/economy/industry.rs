//! Production, and the cards that change it or produce by themselves.

use custodian_engine::Colour::{Blue, Green, Red, Yellow};
use custodian_table::Slot;

use super::{barracks, muster, spend_strategy_token};
use crate::common::board::PlanetValues;
use crate::common::cards::ability;
use crate::common::combat;
use crate::common::decree::gain_goods;
use crate::common::movement::Stops;
use crate::common::production::{
    self, Buy, Combined, Make, PRODUCTION, Producer, Subsidy, WORTH, WorksOnTheMove, WorksWhenNew,
};
use crate::common::status_phase;
use crate::common::tactical_action::Activate;
use crate::ti4::factions::{ARBOREC, MENTAK, MUAAT, SAAR, WINNU, YIN};
use crate::ti4::prelude::*;
use crate::ti4::round::TURN_BEGINS;
use crate::ti4::technology::{self, SARWEEN_TOOLS, is_ready, only_for, technology};
use crate::ti4::{adjacency, note};

const DUHA_MENAIMON: CardId = CardId(1643);
const THE_INFERNO: CardId = CardId(1644);
const GENESIS: CardId = CardId(1645);

/// About the player, before the order.
const USING: Window = Window::new("using-production", "Your units are about to produce");
/// The planet whose resources and influence are swapped for this production.
const SWAPPED: Slot<PlanetId> = Slot::new(163);
/// The only types that this production may make, if a card says.
const WRECKS: Slot<UnitType> = Slot::new(164);

/// More units than any planet's resources can pay for.
const ANY_NUMBER: i32 = 20;

pub fn install(rules: &mut Builder) {
    rules.modify::<Combined>(rule("TI4-59"), |_, _, _, combined| *combined = true);
    rules.modify::<WorksOnTheMove>(rule("TI4-59"), |_, _, _, works| *works = true);
    rules.modify::<WorksWhenNew>(rule("TI4-68"), |_, _, _, works| *works = true);
    rules.modify::<pieces::Lifts>(rule("TI4-22"), |_, _, _, lifts| *lifts = true);
    rules.forbid::<Buy>(rule("TI4-86"), "It needs the War Sun technology", |pos, _, it| {
        it.kind == WAR_SUN && !may_build_war_suns(pos, it.player)
    });
    rules.replace_step(PRODUCTION, Step::unseen("prepare", prepare));
    [technologies(), abilities()].into_iter().flatten().for_each(|card| rules.card(card));
    flagships(rules);
}

pub fn may_build_war_suns(pos: Position, player: PlayerId) -> bool {
    pos[player].race == Some(MUAAT) || technology::has_upgrade(pos, player, WAR_SUN)
}

fn prepare(cx: &mut Cx) -> Flow {
    let (player, hex) = (cx.actor()?, cx.need(slot::SYSTEM)?);
    if !production::is_by_card(cx.pos()) && !Producer::all(cx.pos(), player, hex).is_empty() {
        cx.set_all(SWAPPED, []);
        cx.open(USING.about(player));
    }
    Ok(())
}

fn after_production() -> Ability {
    Ability::must(While::Held, window::PRODUCED)
        .when_mine()
        .when(|pos, _| !production::is_by_card(pos))
}

fn can_pay(pos: Position, play: &Play) -> bool {
    payment::available(pos, play.player, Currency::Resources) > 0
}

fn technologies() -> Vec<Card> {
    vec![
        technology(
            SARWEEN_TOOLS,
            "Sarween Tools",
            Yellow,
            &[],
            "When your units use Production, the total cost is 1 less.",
        )
        .modify::<Subsidy>(While::Held, |_, _, _, subsidy| *subsidy += 1),
        technology(
            CardId(1882),
            "Integrated Economy",
            Yellow,
            &[Yellow; 3],
            "After you gain a planet, you may produce units on it whose total cost is at most its \
             resources.",
        )
        .ability(
            Ability::must(While::Held, window::PLANET_GAINED).when_mine().when(can_pay).does(
                |cx, play| {
                    let planet = cx.need(slot::PLANET)?;
                    let (hex, worth) = (
                        cx.pos().system_of(planet).unwrap_or_default(),
                        planet_values(cx.pos(), planet).resources,
                    );
                    cx.call(
                        production::by_card(play.player, hex, Some(planet), ANY_NUMBER)
                            .with(WORTH, worth),
                    );
                    Ok(())
                },
            ),
        ),
        technology(
            CardId(1883),
            "Chaos Mapping",
            Blue,
            &[Blue],
            "Other players cannot activate an asteroid field that holds your ships. At the start \
             of your turn, you may produce 1 unit in a system where you have a unit with \
             Production.",
        )
        .with(only_for(SAAR))
        .forbid::<Activate>(
            While::Always,
            "It is an asteroid field that is charted by another player",
            |pos, by, it| {
                pos.anomaly(it.system) == Some(Anomaly::AsteroidField)
                    && board::ships(pos, it.system).any(|ship| {
                        ship.owner != it.player
                            && by.card().is_some_and(|card| pos.has(ship.owner, card))
                    })
            },
        )
        .ability(
            Ability::may(While::Held, TURN_BEGINS)
                .when_mine()
                .when(can_pay)
                .choosing("In which system?", |pos, play| {
                    targets::system_where(pos, |hex| {
                        board::has_units(pos, play.player, hex)
                            && !Producer::all(pos, play.player, hex).is_empty()
                    })
                })
                .does(|cx, play| {
                    cx.call(production::by_card(play.player, play.target()?, None, 1));
                    Ok(())
                }),
        ),
        technology(
            CardId(1884),
            "Magmus Reactor",
            Red,
            &[Red; 2],
            "Your ships may move into supernovas. After your units use Production in a system \
             that holds a war sun or adjoins a supernova, gain 1 trade good.",
        )
        .with(only_for(MUAAT))
        .modify::<Stops>(While::Held, |_, _, it, stops| *stops |= it.anomaly == Anomaly::Supernova)
        .ability(
            after_production()
                .when(|pos, play| {
                    let hex = targets::active_system(pos);
                    board::ships(pos, hex).any(|ship| ship.kind == WAR_SUN)
                        || adjacency::adjoining(pos, play.player, hex)
                            .into_iter()
                            .any(|it| pos.anomaly(it) == Some(Anomaly::Supernova))
                })
                .does(|cx, play| gain_goods(cx, play, 1)),
        ),
        technology(
            CardId(1885),
            "Salvage Operations",
            Yellow,
            &[Yellow; 2],
            "After you win or lose a space combat, gain 1 trade good. If you won, you may produce \
             there 1 ship of a type that was destroyed in it.",
        )
        .with(only_for(MENTAK))
        .ability(
            Ability::must(While::Held, window::AFTER_COMBAT)
                .when(targets::in_space_battle)
                .when(|pos, _| pos.get(slot::WINNER).is_some())
                .does(salvage),
        )
        .forbid::<Buy>(While::Held, "No ship of this type was destroyed", |pos, _, it| {
            pos.get(WRECKS).is_some() && !pos.is(WRECKS, it.kind)
        }),
        technology(
            CardId(1886),
            "Hegemonic Trade Policy",
            Yellow,
            &[Yellow; 2],
            "When your units use Production, you may exhaust this card to swap the resources and \
             influence of one of your planets for that use.",
        )
        .with(only_for(WINNU))
        .ability(
            Ability::may(While::Held, USING)
                .when_mine()
                .when(is_ready)
                .choosing("Which planet?", |pos, play| {
                    targets::own_planet_where(pos, play, |it| {
                        planet_values(pos, it).influence > planet_values(pos, it).resources
                    })
                })
                .does(|cx, play| {
                    technology::exhaust(cx, play);
                    cx.set(SWAPPED, play.target()?);
                    effects::for_the_action(cx, play)
                }),
        )
        .modify::<PlanetValues>(
            While::InEffect,
            |pos, _, &PlanetValues(planet), values| {
                if pos.is(SWAPPED, planet) {
                    std::mem::swap(&mut values.resources, &mut values.influence);
                }
            },
        ),
        technology(
            CardId(1887),
            "Yin Spinner",
            Green,
            &[Green; 2],
            "After your units use Production, place 1 infantry on one of your planets in that \
             system.",
        )
        .with(only_for(YIN))
        .ability(
            after_production()
                .choosing("On which planet?", |pos, play| {
                    let mut planets = barracks(pos, play);
                    planets.retain(|it| {
                        it.get().and_then(|it| pos.system_of(it)) == pos.get(slot::SYSTEM)
                    });
                    planets
                })
                .does(|cx, play| muster(cx, play, 1)),
        ),
    ]
}

fn salvage(cx: &mut Cx, play: &Play) -> Flow {
    goods::gain(cx, play.card, play.player, 1);
    let mut wrecks = combat::sides(cx)?.map(|side| combat::losses(cx.pos(), side)).concat();
    wrecks
        .retain(|&kind| matches!(cx.rules.unit(kind).class, UnitClass::Ship | UnitClass::Fighter));
    if cx.is(slot::WINNER, play.player) && !wrecks.is_empty() {
        cx.call(
            production::by_card(play.player, cx.need(slot::SYSTEM)?, None, 1)
                .with_all(WRECKS, wrecks),
        );
    }
    Ok(())
}

fn abilities() -> Vec<Card> {
    const FIGHTERS: Word = Word("2 fighters");
    vec![
        ability(
            ARBOREC,
            1880,
            "Mitosis",
            "Your space docks cannot produce infantry. At the start of the status phase, place 1 \
             infantry on one of your planets.",
        )
        .forbid::<Make>(While::Held, "Your space docks cannot produce infantry", |_, _, it| {
            (it.producer, it.kind) == (SPACE_DOCK, INFANTRY)
        })
        .ability(
            Ability::must(While::Held, status_phase::BEGINS)
                .choosing("Where does your infantry grow?", barracks)
                .does(|cx, play| muster(cx, play, 1)),
        ),
        ability(
            MUAAT,
            1881,
            "Star Forge",
            "As an action, spend 1 strategy token to place 2 fighters or 1 destroyer in a system \
             with one of your war suns.",
        )
        .ability(
            Ability::may(While::Held, window::ACTION)
                .when(targets::has_strategy_counter)
                .choosing("In which system?", |pos, play| {
                    targets::system_where(pos, |hex| {
                        board::has_ship(pos, play.player, hex, WAR_SUN)
                    })
                })
                .choosing_word("What do you place?", &[FIGHTERS, Word("1 destroyer")])
                .does(|cx, play| {
                    spend_strategy_token(cx, play);
                    let units = if play.chose(FIGHTERS) { (2, FIGHTER) } else { (1, DESTROYER) };
                    pieces::place(cx, play.card, play.player, units, play.target::<Hex>()?);
                    Ok(())
                }),
        ),
        note::faction_note(
            1888,
            ARBOREC,
            "Stymie",
            "As an action, put this note in your play area. The Arborec cannot produce in or next \
             to a system with your units, homes apart. Return it if you activate a system with \
             Arborec units.",
        )
        .ability(note::play(window::ACTION).does(note::lay_out))
        .ability(note::until_attacked())
        .forbid::<Buy>(
            While::InEffect,
            "The holder of your note has units too near",
            |pos, by, it| {
                let is_near = |holder| {
                    adjacency::in_or_beside(pos, it.player, it.system)
                        .into_iter()
                        .any(|hex| !board::is_home(pos, hex) && board::has_units(pos, holder, hex))
                };
                by.names(it.player) && by.player.is_some_and(is_near)
            },
        ),
    ]
}

fn flagship_system(pos: Position, play: &Play) -> Vec<Item> {
    items(board::owned(pos, play.player, FLAGSHIP).map(|ship| ship.system))
}

/// What three flagships do besides fighting.
fn flagships(rules: &mut Builder) {
    rules.revise_card(DUHA_MENAIMON, |card| {
        let produces = Ability::must(While::Held, window::ACTIVATED)
            .when_mine()
            .when(can_pay)
            .when(|pos, play| targets::has_here(pos, play, FLAGSHIP));
        card.ability(produces.does(|cx, play| {
            cx.call(production::by_card(play.player, cx.need(slot::SYSTEM)?, None, 5));
            Ok(())
        }))
    });
    rules.revise_card(THE_INFERNO, |card| {
        let action = Ability::may(While::Held, window::ACTION)
            .when(targets::has_strategy_counter)
            .when(|pos, play| pieces::spare(pos, play.player, CRUISER) > 0);
        card.ability(action.choosing("In which system?", flagship_system).does(|cx, play| {
            spend_strategy_token(cx, play);
            pieces::place(cx, play.card, play.player, (1, CRUISER), play.target::<Hex>()?);
            Ok(())
        }))
    });
    rules.revise_card(GENESIS, |card| {
        card.ability(
            Ability::must(While::Held, window::STATUS_PHASE)
                .choosing("In which system?", flagship_system)
                .does(|cx, play| {
                    let hex = play.target()?;
                    cx.log(
                        play.card,
                        msg!("{} places 1 infantry in the space of {}", play.player, hex),
                    );
                    Producer::whole(play.player, hex).embark(cx, INFANTRY, 1);
                    Ok(())
                }),
        )
    });
}
