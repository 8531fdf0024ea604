//! Cards and abilities that gain planets, or bring troops and wormholes to them.

use custodian_engine::Colour::{Blue, Green, Yellow};
use custodian_engine::{Glyph, Marker, Wormhole};
use custodian_table::Token;

use super::strategy_cards::DIPLOMACY;
use super::{barracks, construction, muster, spend_strategy_token};
use crate::common::cards::ability;
use crate::common::decree::gain_goods;
use crate::common::planets::Gained;
use crate::common::status_phase;
use crate::ti4::factions::{ARBOREC, CREUSS, SAAR, SOL, WINNU, XXCHA};
use crate::ti4::prelude::*;
use crate::ti4::round::{ACTED, TURN_BEGINS};
use crate::ti4::technology::{self, is_ready, only_for, technology};
use crate::ti4::{adjacency, note};

pub const PEACE_ACCORDS: CardId = CardId(1891);
const WORMHOLE_TOKENS: [CardId; 2] = [CardId(1892), CardId(1893)];

pub fn cards() -> Vec<Card> {
    let [alpha, beta] = WORMHOLE_TOKENS;
    let token = |id, name, wormhole: Wormhole, label| {
        Card::new(
            id,
            deck::TITLE,
            name,
            "The system in which this token lies has a wormhole of this kind.",
        )
        .governed_by(wormhole)
        .with(Marker { glyph: Glyph::Disc, label })
    };
    vec![
        ability(
            SOL,
            1890,
            "Orbital Drop",
            "As an action, spend 1 strategy token to place 2 infantry on one of your planets.",
        )
        .ability(
            Ability::may(While::Held, window::ACTION)
                .when(targets::has_strategy_counter)
                .choosing("On which planet?", barracks)
                .does(|cx, play| {
                    spend_strategy_token(cx, play);
                    muster(cx, play, 2)
                }),
        ),
        note::faction_note(
            1894,
            SOL,
            "Military Support",
            "At the start of Sol's turn: Sol loses 1 strategy token, if there is one, and you \
             place 2 infantry on one of your planets. Return this note.",
        )
        .ability(
            note::play_on_owner(TURN_BEGINS).choosing("On which planet?", barracks).does(
                |cx, play| {
                    let owner = note::give_back(cx, play)?;
                    counters::lose(cx, play.card, owner, Pool::Strategy, 1);
                    muster(cx, play, 2)
                },
            ),
        ),
        ability(SAAR, 1895, "Scavenge", "After you gain a planet, gain 1 trade good.").ability(
            Ability::must(While::Held, window::PLANET_GAINED)
                .when_mine()
                .needing(Level::Empires)
                .does(|cx, play| gain_goods(cx, play, 1)),
        ),
        ability(
            WINNU,
            1896,
            "Reclamation",
            "After a tactical action in which you gained Mecatol Rex, place 1 PDS and 1 space \
             dock on it.",
        )
        .ability(
            Ability::must(While::Held, window::PLANET_GAINED)
                .when_mine()
                .when(|pos, _| {
                    pos.is(slot::BY_LANDING, true)
                        && pos.get(slot::PLANET) == planets::mecatol_rex(pos)
                })
                .does(|cx, play| {
                    let planet = cx.need(slot::PLANET)?;
                    cx.effects
                        .push(Effect::note(play.card, play.player, Until::PhaseEnds).on(planet));
                    Ok(())
                }),
        )
        .ability(
            Ability::must(While::Held, ACTED)
                .when_mine()
                .when(|pos, play| pos.note(play.card, play.player).is_some())
                .does(|cx, play| {
                    let planet = cx.note(play.card, play.player).and_then(Effect::target);
                    cx.forget_note(play.card, play.player);
                    if let Some(planet) = planet.filter(|&it| cx.owner(it) == Some(play.player)) {
                        [PDS, SPACE_DOCK].into_iter().for_each(|kind| {
                            construction::build(cx, play.card, play.player, kind, planet)
                        });
                    }
                    Ok(())
                }),
        ),
        ability(
            XXCHA,
            PEACE_ACCORDS.0,
            "Peace Accords",
            "After you resolve either ability of Diplomacy, you may gain a planet without units, \
             other than Mecatol Rex, in or next to a system with a planet of yours.",
        )
        .ability(
            Ability::may(While::Held, window::AFTER_PRIMARY)
                .also(window::FOLLOWED)
                .when_mine()
                .when(|pos, _| targets::strategy_is(pos, DIPLOMACY))
                .choosing("Which planet?", peaceful)
                .does(|cx, play| {
                    planets::take(cx, play.card, play.player, play.target()?, Gained::ByCard);
                    Ok(())
                }),
        ),
        technology(
            CardId(1897),
            "Transit Diodes",
            Yellow,
            &[Yellow; 2],
            "At the start of your turn, you may exhaust this card to take up to 4 of your ground \
             forces from anywhere and put them on your planets.",
        )
        .ability(
            Ability::may(While::Held, TURN_BEGINS)
                .when_mine()
                .when(is_ready)
                .when(|pos, play| {
                    board::owned(pos, play.player, INFANTRY).next().is_some()
                        && !barracks(pos, play).is_empty()
                })
                .does(|cx, play| {
                    technology::exhaust(cx, play);
                    transit(cx, play)
                }),
        ),
        technology(
            CardId(1898),
            "Bioplasmosis",
            Green,
            &[Green; 2],
            "At the end of the status phase, you may move any of your infantry from your planets \
             to others of yours in the same or an adjacent system.",
        )
        .with(only_for(ARBOREC))
        .ability(
            Ability::may(While::Held, window::STATUS_PHASE)
                .repeatable()
                .choosing("From which planet?", |pos, play| {
                    targets::own_planet_where(pos, play, |it| rooted(pos, it).next().is_some())
                })
                .choosing("To which planet?", |pos, play| {
                    let from = play.get::<PlanetId>();
                    let near = adjacency::in_or_beside(
                        pos,
                        play.player,
                        from.and_then(|it| pos.system_of(it)).unwrap_or_default(),
                    );
                    let mut planets = barracks(pos, play);
                    planets.retain(|it| {
                        it.get() != from
                            && it
                                .get()
                                .and_then(|it| pos.system_of(it))
                                .is_some_and(|hex| near.contains(&hex))
                    });
                    planets
                })
                .does(|cx, play| {
                    let [from, to] = play.all::<PlanetId>()[..] else { return Ok(()) };
                    let moved = cx.choose_number(
                        play.player,
                        play.card,
                        "How many infantry move?",
                        (1, count(rooted(cx.pos(), from))),
                    )?;
                    for unit in pieces::first(moved, rooted(cx.pos(), from)) {
                        pieces::set_down(cx, unit, to);
                        cx.units.mark(unit, Marks::NAMED);
                    }
                    cx.log(
                        play.card,
                        msg!("{} moves {} infantry from {} to {}", play.player, moved, from, to),
                    );
                    Ok(())
                }),
        ),
        token(alpha, "Creuss alpha wormhole", Wormhole::Alpha, "α"),
        token(beta, "Creuss beta wormhole", Wormhole::Beta, "β"),
        technology(
            CardId(1899),
            "Wormhole Generator",
            Blue,
            &[Blue; 2],
            "At the start of the status phase, place or move a Creuss wormhole token: into a \
             system with a planet of yours, or one that is no home and has no other player's \
             ships.",
        )
        .with(only_for(CREUSS))
        .ability(
            placing_a_wormhole(Ability::must(While::Held, status_phase::BEGINS))
                .does(place_wormhole),
        ),
        note::faction_note(
            1900,
            CREUSS,
            "Creuss IFF",
            "At the start of your turn: place or move a Creuss wormhole token into a system with \
             a planet of yours, or one that is no home and has no other player's ships. Return \
             this note.",
        )
        .ability(placing_a_wormhole(note::play(TURN_BEGINS).when_mine()).does(
            |cx, play| {
                note::give_back(cx, play)?;
                place_wormhole(cx, play)
            },
        )),
    ]
}

/// The infantry on a planet that have not just come there.
fn rooted(pos: Position<'_>, planet: PlanetId) -> impl Iterator<Item = &Unit> {
    board::garrison(pos, planet, INFANTRY).filter(|unit| !unit.marks.has(Marks::NAMED))
}

fn peaceful(pos: Position, play: &Play) -> Vec<Item> {
    let is_near = |&hex: &Hex| {
        adjacency::in_or_beside(pos, play.player, hex)
            .into_iter()
            .any(|it| board::owns_planet_in(pos, play.player, it))
    };
    let near = pos.hexes().filter(is_near).flat_map(|hex| pos.planets_in(hex));
    items(near.filter(|&planet| {
        pos.owner(planet) != Some(play.player)
            && Some(planet) != planets::mecatol_rex(pos)
            && pos.units.on(planet).next().is_none()
    }))
}

fn transit(cx: &mut Cx, play: &Play) -> Flow {
    let troops = |pos: Position| Lineup::of(pos, board::owned(pos, play.player, INFANTRY));
    let pick =
        |text: &'static str| Prompt::pick(play.player, custodian_engine::CHOOSE, play.card, text);
    let answer = cx.ask(|pos| {
        pick("Which infantry do you take up?").offering(troops(pos).candidates()).between(1, 4)
    })?;
    let (taken, most) = (troops(cx.pos()).picked(&answer), answer.total());
    let answer = cx.ask(|pos| {
        let planets = barracks(pos, play).into_iter().map(|it| Candidate::new(it).up_to(most));
        pick("Where do you put them?").offering(planets).between(most, most)
    })?;
    taken
        .into_iter()
        .zip(answer.all())
        .for_each(|(unit, planet)| pieces::set_down(cx, unit, planet));
    cx.log(
        play.card,
        msg!(
            "{} brings {} infantry to {}",
            play.player,
            most,
            Arg::list(answer.0.iter().map(|&(it, _)| it))
        ),
    );
    Ok(())
}

fn placing_a_wormhole(ability: Ability) -> Ability {
    ability.choosing("Which token?", |_, _| items(WORMHOLE_TOKENS)).choosing(
        "Into which system?",
        |pos, play| {
            targets::system_where(pos, |hex| {
                board::owns_planet_in(pos, play.player, hex)
                    || !board::is_home(pos, hex)
                        && board::enemy_fleet(pos, play.player, hex).is_none()
            })
        },
    )
}

fn place_wormhole(cx: &mut Cx, play: &Play) -> Flow {
    let (token, hex) = (play.target::<CardId>()?, play.target::<Hex>()?);
    cx.tokens.retain(|it| it.face != Some(token));
    cx.put_token(Token::face_up(deck::TITLE, token, hex));
    cx.log(play.card, msg!("The {} is in {}", token, hex));
    Ok(())
}
