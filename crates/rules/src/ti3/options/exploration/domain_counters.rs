//! The domain counters of Distant Suns.

use custodian_engine::{CHOOSE, CONFIRM, Marker};

use super::distant_suns;
use super::landfall::{
    CLAIMED, DOMAIN, FOUND, Stays, counter, guarded_by_fighters, guarded_by_troops,
};
use crate::common::galaxy::tokens::{Back, Glyph, Resistance, Token, Wormhole, marker};
use crate::common::planets::{self, Gained};
use crate::common::prelude::*;
use crate::common::voting::{Cast, Votes};
use crate::common::{landing, limits, production, research, targets};

pub const LAZAX_SURVIVORS: CardId = CardId(860);
pub const DISGRACE: CardId = CardId(871);

/// Marks the counters that are dealt, and says where Territorial Distant Suns puts them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Risk {
    Low,
    High,
}
use Risk::{High, Low};

const fn disc(label: &'static str) -> Marker {
    marker(Glyph::Disc, label)
}

const fn warning(label: &'static str) -> Marker {
    marker(Glyph::Warning, label)
}

pub fn found(resolve: fn(&mut Cx, &Play) -> Flow) -> Ability {
    Ability::part(FOUND).does(resolve)
}

/// A counter with so many copies.
fn dealt(card: Card, copies: u8, risk: Risk) -> Card {
    card.copies(copies).with(risk)
}

pub fn base() -> Vec<Card> {
    const LOCALS: &str = "The landing party fights as many neutral ground forces as the counter \
                          shows, with no bombardment. They recover if it loses. Discard the \
                          counter once the planet is taken.";
    const WEALTH: &str = "Gain as many trade goods as the counter shows.";
    let locals =
        |id, name, troops, label| guarded_by_troops(counter(id, name, LOCALS), troops, label);
    vec![
        dealt(counter(850, "Peaceful Annexation", "Nothing happens."), 12, Low)
            .governed_by(disc("–"))
            .with(Back(Glyph::Disc)),
        dealt(counter(851, "Natural Wealth 2", WEALTH), 5, Low)
            .with(disc("+2"))
            .ability(found(goods::<2>)),
        dealt(counter(852, "Natural Wealth 4", WEALTH), 4, High)
            .with(disc("+4"))
            .ability(found(goods::<4>)),
        dealt(technological_society(), 2, High),
        dealt(industrial_society(), 2, High),
        dealt(radiation(), 4, High),
        dealt(biohazard(), 4, Low),
        dealt(locals(857, "Hostile Locals 1", 1, "H1"), 5, Low),
        dealt(locals(858, "Hostile Locals 2", 2, "H2"), 2, High),
        dealt(locals(859, "Hostile Locals 3", 3, "H3"), 1, High),
        dealt(lazax_survivors(), 2, High),
        dealt(settlers(), 2, Low),
        dealt(discovery(862, DOMAIN, Wormhole::Alpha), 1, High),
        dealt(discovery(863, DOMAIN, Wormhole::Beta), 1, High),
        disgrace(),
    ]
}

pub fn shattered_empire() -> Vec<Card> {
    const AMBUSH: &str = "Your fleet fights as many neutral fighters as the counter shows, with \
                          no barrage. If it loses, the landing party dies and the fighters \
                          recover. Discard the counter once they are beaten.";
    let ambush =
        |id, name, ships, label| guarded_by_fighters(counter(id, name, AMBUSH), ships, label);
    vec![
        dealt(native_intelligence(), 4, Low),
        dealt(hidden_factory(), 3, High),
        dealt(hostage_situation(), 4, Low),
        dealt(automated_defense_system(), 3, High),
        dealt(ambush(868, "Fighter Ambush 1", 1, "F1"), 2, Low),
        dealt(ambush(869, "Fighter Ambush 2", 2, "F2"), 2, High),
        dealt(ambush(870, "Fighter Ambush 3", 3, "F3"), 1, High),
    ]
}

pub fn goods<const AMOUNT: i32>(cx: &mut Cx, play: &Play) -> Flow {
    goods::gain(cx, play.card, play.player, AMOUNT);
    Ok(())
}

/// Asks whether a player wants a free unit, if there is a piece for it.
pub fn offer_unit(cx: &mut Cx, play: &Play, kind: UnitType, place: pieces::Place) -> Flow {
    let spare = pieces::spare(cx.pos(), play.player, kind) > 0;
    let verdict = require(spare, rule("TI3-D1.9"), "You have no piece of this type left");
    let text = msg!("{}: place a free {} at {}?", play.card, kind, place);
    if agrees(cx, play, text, verdict)? {
        pieces::place(cx, play.card, play.player, (1, kind), place);
        cx.call(limits::ENFORCE.call());
    }
    Ok(())
}

/// Yes is suggested, if it is allowed.
fn agrees(cx: &mut Cx, play: &Play, text: Message, verdict: Result<(), Block>) -> Flow<bool> {
    let prompt = yes_or_no(play.player, CONFIRM, play.card, text, verdict);
    Ok(said_yes(&cx.ask(|_| prompt.clone().suggesting_up_to([(Word::YES.item(), 1)]))?))
}

/// Kills up to `most` of the landing party's ground forces.
fn kill_landers(cx: &mut Cx, play: &Play, most: i32) -> Flow {
    let landed = board::stationed(cx.pos(), play.player, play.target()?, GROUND_FORCE);
    let killed = pieces::first(most, landed);
    pieces::destroy(cx, play.card, &killed);
    Ok(())
}

fn technological_society() -> Card {
    let summary = "The player on your left picks a technology whose prerequisites you have. You \
                   gain it free.";
    counter(853, "Technological Society", summary)
        .with(disc("T"))
        .ruling("A race technology cannot be picked.")
        .ability(found(|cx, play| {
            let player = play.player;
            let picker = targets::on_the_left(cx.pos(), player);
            let open = |pos: Position| {
                let all = research::all(pos).map(|(card, _)| card);
                let plain = all.filter(|&card| research::racial(pos, card).is_none());
                plain.filter(|&card| research::check(pos, player, card, None).is_ok()).collect()
            };
            let text = msg!("{}: which technology does {} gain?", play.card, player);
            if let Some(technology) = cx.choose(picker, play.card, text, open)? {
                research::gain(cx, player, technology);
            }
            Ok(())
        }))
}

fn industrial_society() -> Card {
    let summary = "The planet comes to you ready, and you may place a free space dock on it.";
    counter(854, "Industrial Society", summary).with(disc("I")).with(Stays).ability(
        Ability::part(CLAIMED).does(|cx, play| {
            let planet: PlanetId = play.target()?;
            planets::ready(cx, play.card, vec![planet]);
            offer_unit(cx, play, SPACE_DOCK, planet.into())
        }),
    )
}

fn radiation() -> Card {
    counter(855, "Radiation", "All ground forces of the landing die, and the counter is discarded.")
        .with(warning("R"))
        .ruling("Mechanized units are unharmed, and so take the planet.")
        .ability(found(|cx, play| kill_landers(cx, play, i32::MAX)))
}

fn biohazard() -> Card {
    let summary = "The first ground force of each landing dies. Discard the counter once the \
                   planet is taken.";
    counter(856, "Biohazard", summary)
        .with(warning("B"))
        .with(Stays)
        .with(Resistance(1))
        .ability(found(|cx, play| kill_landers(cx, play, 1)))
}

fn lazax_survivors() -> Card {
    let summary = "If you land here, you have 3 more votes for the rest of the game. If you probe \
                   it, you gain 1 victory point and 3 action cards instead. The Nekro gain \
                   nothing either way.";
    counter(LAZAX_SURVIVORS.0, "Lazax Survivors", summary)
        .with(disc("L"))
        .ability(found(|cx, play| {
            if distant_suns::is_welcome(cx.pos(), play.player) {
                cx.effects.push(Effect::new(play.card, Until::Discarded).of(play.player));
            }
            Ok(())
        }))
        .modify::<Votes>(While::Owned, |_, _, _, votes| *votes += 3)
}

/// Its effect is given a target as the vote that it bars begins, and so is gone by the next.
fn disgrace() -> Card {
    let summary = "You have razed the Lazax Survivors, and have no vote on the next agenda.";
    let spend = Ability::must(While::Owned, window::BEFORE_VOTES).does(|cx, play| {
        let is_own = |it: &Effect| (it.card, it.owner) == (DISGRACE, Some(play.player));
        cx.effects.retain(|effect| !is_own(effect));
        if play.targets.is_empty() {
            cx.effects.push(play.lasting(Until::ActionEnds).on(play.player));
        }
        Ok(())
    });
    counter(DISGRACE.0, "Razed Survivors", summary)
        .ability(spend.needing(Level::Turns))
        .forbid::<Cast>(While::Owned, "You have razed the Lazax Survivors", |_, _, _| true)
}

fn settlers() -> Card {
    let summary = "The landing party goes back aboard. Roll a die: on 6 or more you take the \
                   planet with 2 free ground forces, and otherwise an opponent chosen at random \
                   does.";
    counter(861, "Settlers", summary).with(disc("S")).ability(found(|cx, play| {
        let (player, planet) = (play.player, play.target()?);
        landing::reembark(cx, play.card, player, planet);
        let faces = cx.roll(player, play.card, "The settlers are yours on 6 or more", 1)?;
        cx.log(play.card, msg!("{} rolls {}", player, Arg::list(faces.iter().copied())));
        let (settler, how) = if faces.iter().all(|&face| face >= 6) {
            (Some(player), Gained::ByLanding)
        } else {
            let opponents = board::opponents(cx.pos(), player);
            (cx.draw_lot(player, "Whose settlers are they?", &opponents)?, Gained::ByCard)
        };
        if let Some(settler) = settler {
            planets::take(cx, play.card, settler, planet, how);
            pieces::place(cx, play.card, settler, (2, GROUND_FORCE), planet);
        }
        Ok(())
    }))
}

/// One that is found on a planet moves to the system's space.
pub fn discovery(id: u16, deck: custodian_table::DeckId, wormhole: Wormhole) -> Card {
    let (name, summary, label) = match wormhole {
        Wormhole::Alpha => ("Alpha Wormhole Discovery", "The system gains an alpha wormhole.", "α"),
        _ => ("Beta Wormhole Discovery", "The system gains a beta wormhole.", "β"),
    };
    let card = Card::new(CardId(id), deck, name, summary).with(disc(label)).with(Stays);
    card.with(wormhole).ability(found(|cx, play| {
        if let Some(planet) = play.get::<PlanetId>() {
            let token = Token::face_up(DOMAIN, play.card, planet);
            let place = cx.need(slot::SYSTEM)?.into();
            cx.take_token(&token);
            cx.put_token(Token { place, ..token });
        }
        Ok(())
    }))
}

fn native_intelligence() -> Card {
    let summary = "Look in secret at one face-down domain counter on any planet.";
    counter(864, "Native Intelligence", summary).with(disc("N")).ability(found(|cx, play| {
        let (player, here) = (play.player, cx.need(slot::SYSTEM)?);
        let answer = cx.ask(|pos| {
            let unknown = pos.planets().filter(|&it| distant_suns::is_unknown(pos, player, it));
            let away = |&planet: &PlanetId| pos.system_of(planet).map(|hex| hex.distance(here));
            let nearest = unknown.clone().filter(|it| away(it).is_some()).min_by_key(away);
            Prompt::pick(player, CHOOSE, play.card, "Which planet's counter do you look at?")
                .among(unknown)
                .between(1, 1)
                .suggesting_up_to(nearest.map(|planet| (planet.into(), 1)))
        })?;
        answer.first().map_or(Ok(()), |planet| distant_suns::look(cx, player, planet))
    }))
}

fn hidden_factory() -> Card {
    let summary = "Place free ships worth up to 2 resources in this system.";
    counter(865, "Hidden Factory", summary).with(disc("HF")).ability(found(|cx, play| {
        production::free_ships(cx, play.card, play.player, cx.need(slot::SYSTEM)?, 2)
    }))
}

fn hostage_situation() -> Card {
    let summary = "Pay 1 trade good for each ground force that has landed, or lose them all.";
    counter(866, "Hostage Situation", summary).with(warning("HS")).ability(found(|cx, play| {
        let (pos, player) = (cx.pos(), play.player);
        let ransom = count(board::stationed(pos, player, play.target()?, GROUND_FORCE));
        let can_pay = (1..=payment::available(pos, player, Currency::Goods)).contains(&ransom);
        let text = msg!("Pay {} trade good{s}, or lose the ground forces that landed?", ransom);
        match agrees(cx, play, text, require(can_pay, play.card, "You cannot pay for them all"))? {
            true => payment::pay(cx, play.card, player, Currency::Goods, ransom),
            false => kill_landers(cx, play, ransom),
        }
    }))
}

fn automated_defense_system() -> Card {
    let summary = "Roll 2 dice at each landing. Each 6 or more costs you 1 ship in the system and \
                   1 of the ground forces that landed. Whoever takes the planet discards the \
                   counter, and may place a free PDS there.";
    counter(867, "Automated Defense System", summary)
        .with(warning("AD"))
        .with(Stays)
        .with(Resistance(2))
        .ruling("You choose the ships, and they are destroyed, not damaged.")
        .ability(found(|cx, play| {
            let (player, hex) = (play.player, cx.need(slot::SYSTEM)?);
            let faces = cx.roll(player, play.card, "The defense system hits on 6", 2)?;
            let hits = count(faces.iter().filter(|&&face| face >= 6));
            cx.log(play.card, msg!("{} rolls {}: {} hit{s}", play.card, Arg::list(faces), hits));
            kill_landers(cx, play, hits)?;
            let fleet = |pos: Position| board::fleet(pos, player, hex).copied().collect();
            let text = msg!("{}: lose {} ship{s}", play.card, hits);
            let lost = choose_losses(cx, player, play.card, text, hits, fleet)?;
            pieces::destroy(cx, play.card, &lost);
            Ok(())
        }))
        .ability(
            Ability::part(CLAIMED)
                .does(|cx, play| offer_unit(cx, play, PDS, play.target::<PlanetId>()?.into())),
        )
}
