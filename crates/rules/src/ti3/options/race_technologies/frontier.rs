//! Racial technologies that change the map, or what may go where on it.

use custodian_engine::{Deck, Glyph, Wormhole};
use custodian_table::{DeckId, Place};

use super::{Set, racial};
use crate::common::galaxy::tokens;
use crate::common::limits::FleetLimit;
use crate::common::movement::Stops;
use crate::common::paths::Links;
use crate::common::planets::{self, Gained};
use crate::common::prelude::*;
use crate::common::research::Gain;
use crate::common::targets;
use crate::common::{status_phase, strategy_phase};
use crate::ti3::base::races::{JOL_NAR, YSSARIL, is_unused, use_up};
use crate::ti3::empire::races::{MUAAT, SAAR, WINNU};
use crate::ti3::shards::races::{ARBOREC, CREUSS};

const WORMHOLE_TOKENS: DeckId = DeckId(24);

pub fn install_tokens(rules: &mut Builder) {
    let name = "wormhole token";
    rules.deck(Deck { id: WORMHOLE_TOKENS, slug: "token", name, precedence: 4 });
    let tokens =
        [(654, "Slave alpha", "α", Wormhole::Alpha), (655, "Slave beta", "β", Wormhole::Beta)];
    for (id, name, label, wormhole) in tokens {
        let summary = "A wormhole of this letter, placed by the Slave Wormhole Generator.";
        let card = Card::new(CardId(id), WORMHOLE_TOKENS, name, summary);
        rules.card(card.with(tokens::marker(Glyph::Disc, label)).governed_by(wormhole));
    }
}

pub fn cards() -> Vec<Card> {
    [conduits, shuttles, chaos_mapping, nova_seed, gate_folding, bioplasmosis, wormhole_generator]
        .into_iter()
        .map(|card| card())
        .collect()
}

fn conduits() -> Card {
    fn far_end(pos: Position, play: &Play) -> Vec<Item> {
        let is_apart = |hex: Hex| play.get().is_none_or(|other: Hex| hex.distance(other) > 1);
        targets::system_where(pos, |hex| {
            is_apart(hex) && planets::controls_system(pos, play.player, hex)
        })
    }
    let summary = "Once in each round, when you activate a system that you control, two systems \
                   that you control count as adjacent for that move.";
    racial(647, (JOL_NAR, Set::Empire, 6), "Spatial Conduit Network", summary)
        .ability(
            Ability::may(While::Held, window::ACTIVATED)
                .when_mine()
                .when(is_unused)
                .when(|pos, play| match pos.get_all(slot::SYSTEM)[..] {
                    [hex] => planets::controls_system(pos, play.player, hex),
                    _ => false,
                })
                .choosing("join which system?", far_end)
                .choosing("to which?", far_end)
                .does(|cx, play| {
                    use_up(cx, play);
                    effects::for_the_action(cx, play)
                }),
        )
        .modify::<Links>(While::Owned, |_, by, it, links| {
            if by.names(it.system) {
                let ends = by.targets.iter().filter_map(|end| end.get());
                let new: Vec<Hex> =
                    ends.filter(|end| *end != it.system && !links.contains(end)).collect();
                links.extend(new);
            }
        })
}

fn shuttles() -> Card {
    let summary = "As the status phase begins, you may move your ground forces from one system to \
                   your planets in that system and in adjacent ones. No system with enemy ships \
                   may take part.";
    racial(648, (YSSARIL, Set::Empire, 3), "Shuttle Logistics", summary).ability(
        Ability::may(While::Held, status_phase::BEGINS)
            .choosing("from which system?", |pos, play| {
                targets::system_where(pos, |hex| {
                    let troops = passengers(pos, play.player, hex).0;
                    let stops = shuttle_stops(pos, play.player, hex);
                    board::enemy_fleet(pos, play.player, hex).is_none()
                        && troops
                            .iter()
                            .any(|it| stops.iter().any(|&to| it.top.planet() != Some(to)))
                })
            })
            .does(shuttle),
    )
}

fn passengers(pos: Position, player: PlayerId, hex: Hex) -> Lineup {
    Lineup::of(pos, board::owned(pos, player, GROUND_FORCE).filter(|unit| unit.system == hex))
}

fn shuttle_stops(pos: Position, player: PlayerId, from: Hex) -> Vec<PlanetId> {
    let systems = [from].into_iter().chain(board::adjacent(pos, from));
    let clear = systems.filter(|&hex| board::enemy_fleet(pos, player, hex).is_none());
    let planets = clear.flat_map(|hex| pos.planets_in(hex));
    planets.filter(|&it| pos.owner(it) == Some(player) && has_room(pos, player, it)).collect()
}

fn has_room(pos: Position, player: PlayerId, planet: PlanetId) -> bool {
    pieces::room_on(pos, player, planet, GROUND_FORCE) > 0
}

fn shuttle(cx: &mut Cx, play: &Play) -> Flow {
    let (player, hex) = (play.player, play.target()?);
    let blank = |text| Prompt::pick(player, custodian_engine::CHOOSE, play.card, text);
    let answer = cx.ask(|pos| {
        let troops = passengers(pos, player, hex);
        blank("Which ground forces move?").offering(troops.candidates()).between(1, i32::MAX)
    })?;
    let troops = passengers(cx.pos(), player, hex).picked(&answer);
    let all = count(&troops);
    let answer = cx.ask(|pos| {
        let stops = shuttle_stops(pos, player, hex).into_iter();
        blank("Where do they go?")
            .offering(stops.map(|it| Candidate::new(it).up_to(all)))
            .between(all, all)
    })?;
    let stops: Vec<PlanetId> = answer.all();
    for (&troop, &planet) in troops.iter().zip(&stops) {
        pieces::set_down(cx, troop, planet);
    }
    let to = Arg::list(answer.0.iter().map(|&(planet, _)| planet));
    cx.log(play.card, msg!("{} moves {} to {}", player, pieces::listed(cx.pos(), &troops), to));
    Ok(())
}

fn chaos_mapping() -> Card {
    let summary = "You may activate asteroid fields and stop in them. You may have 3 ships there, \
                   whatever your fleet supply.";
    racial(649, (SAAR, Set::Shards, 2), "Chaos-Mapping", summary)
        .modify::<Stops>(While::Held, |_, _, it, stops| {
            *stops |= it.anomaly == Anomaly::AsteroidField
        })
        .modify::<FleetLimit>(While::Held, |pos, _, it, limit| {
            if pos.anomaly(it.system) == Some(Anomaly::AsteroidField) {
                *limit = Some(3);
            }
        })
}

/// Its note says that it has left the game.
fn nova_seed() -> Card {
    const NOVA_SEED: CardId = CardId(650);
    const COLLAPSE: Window = Window::new("collapse", "Once the planets are gone");
    let summary = "As an action, remove this card from the game to turn a system that you control \
                   into a supernova. It cannot be Mecatol Rex, a home system, or adjacent to a \
                   special system. Your ships there survive and may leave, but not return.";
    racial(NOVA_SEED.0, (MUAAT, Set::Shards, 3), "Nova Seed", summary)
        .ruling(
            "Its planets, wormholes and tokens leave the game, with all that was on the planets.",
        )
        .ability(
            Ability::may(While::Held, window::ACTION)
                .choosing("which system?", |pos, play| {
                    targets::system_where(pos, |hex| {
                        hex != Hex::CENTRE
                            && !board::is_home(pos, hex)
                            && planets::controls_system(pos, play.player, hex)
                            && board::adjacent(pos, hex).all(|next| pos.anomaly(next).is_none())
                    })
                })
                .does(|cx, play| {
                    cx[play.player].lose(play.card);
                    cx.effects.push(Effect::note(play.card, play.player, Until::Discarded));
                    for planet in cx.pos().planets_in(play.target()?).collect::<Vec<_>>() {
                        planets::turn_neutral(cx, play.card, planet);
                    }
                    cx.invoke(play.card, COLLAPSE, play.player, &play.targets);
                    Ok(())
                }),
        )
        .ability(Ability::part(COLLAPSE).does(collapse))
        .forbid::<Gain>(While::Always, "It has left the game", |pos, _, it| {
            it.technology == NOVA_SEED && pos.note(NOVA_SEED, it.player).is_some()
        })
}

fn collapse(cx: &mut Cx, play: &Play) -> Flow {
    let hex: Hex = play.target()?;
    cx.log(play.card, msg!("{} becomes a supernova", cx.pos().lasting_name(hex.into())));
    let places: Vec<Place> =
        cx.pos().planets_in(hex).map(Place::from).chain([hex.into()]).collect();
    cx.tokens.retain(|token| !places.contains(&token.place));
    let supernova = cx.rules.tiles().find(|tile| tile.anomaly == Some(Anomaly::Supernova));
    cx.lay(hex, supernova.map(|tile| tile.id));
    Ok(())
}

/// Takes a planet unless it is the player's already. Its domain counters go unseen.
fn settle(cx: &mut Cx, play: &Play, planet: PlanetId) {
    if cx.owner(planet).is_none() {
        planets::take(cx, play.card, play.player, planet, Gained::ByCard);
    }
}

fn is_open(pos: Position, player: PlayerId, planet: PlanetId) -> bool {
    pos.owner(planet).is_none_or(|owner| owner == player) && has_room(pos, player, planet)
}

fn gate_folding() -> Card {
    let summary = "As the status phase begins, you may place 1 free ground force on Mecatol Rex \
                   if it is neutral or yours. You take the planet, and any domain counters there \
                   are discarded.";
    racial(651, (WINNU, Set::Shards, 4), "Lazax Gate Folding", summary).ability(
        Ability::may(While::Held, status_phase::BEGINS)
            .choosing("on which planet?", |pos, play| {
                items(planets::mecatol_rex(pos).filter(|&rex| is_open(pos, play.player, rex)))
            })
            .does(|cx, play| {
                let planet = play.target()?;
                settle(cx, play, planet);
                pieces::place(cx, play.card, play.player, (1, GROUND_FORCE), planet);
                Ok(())
            }),
    )
}

fn bioplasmosis() -> Card {
    let summary = "As the strategy phase begins, you may move 1 ground force from one of your \
                   planets to a planet in an adjacent system that is yours or neutral. Any domain \
                   counter there is discarded.";
    racial(652, (ARBOREC, Set::Both, 3), "Bioplasmosis", summary).ability(
        Ability::may(While::Held, strategy_phase::BEGINS)
            .choosing("from which planet?", targets::garrisoned_planet)
            .choosing("to which planet?", |pos, play| {
                let from = play.get().and_then(|planet| pos.system_of(planet));
                let near = from.into_iter().flat_map(|hex| board::adjacent(pos, hex));
                let planets = near.flat_map(|hex| pos.planets_in(hex));
                items(planets.filter(|&planet| is_open(pos, play.player, planet)))
            })
            .does(|cx, play| {
                let [_, to] = play.all()[..] else { return Ok(()) };
                settle(cx, play, to);
                planets::ferry(cx, play, 1)
            }),
    )
}

/// Its notes name the tokens that have moved in this round, by anybody's hand (TI3-D18.3).
fn wormhole_generator() -> Card {
    let summary = "As the status phase begins, you may place or move your alpha or beta wormhole \
                   token. It goes to a system that is not a home, and is empty or holds a unit or \
                   planet of yours.";
    racial(653, (CREUSS, Set::Shards, 5), "Slave Wormhole Generator", summary).ability(
        Ability::may(While::Held, status_phase::BEGINS)
            .choosing("which token?", |pos, play| {
                let moved = |token| pos.effects_of(play.card, Face::Note).any(|it| it.names(token));
                items(pos.rules.cards_in(WORMHOLE_TOKENS).map(|it| it.id).filter(|&it| !moved(it)))
            })
            .choosing("to which system?", |pos, &Play { player, .. }| {
                targets::system_where(pos, |hex| {
                    !board::is_home(pos, hex)
                        && (planets::is_empty_system(pos, hex)
                            || board::is_present(pos, player, hex))
                })
            })
            .does(|cx, play| {
                let token: CardId = play.target()?;
                cx.effects.push(Effect::note(play.card, play.player, Until::RoundEnds).on(token));
                tokens::clear(cx, token);
                tokens::place(cx, token, play.target::<Hex>()?, None);
                Ok(())
            }),
    )
}
