//! A group's own cards, put into a ruleset. The game deals, offers and scores them, and the players
//! resolve what they say.

use std::sync::{Mutex, PoisonError};

use custodian_table::{CardPack, DeckId, OwnCard, OwnKind, RaceId, RulesChoice};

use crate::RulesError;
use crate::common::agenda::Agenda;
use crate::common::prelude::*;
use crate::common::research::{Needs, Racial, Technology};
use crate::common::scoring::{Objective, Reward, Score};
use crate::common::voting::Vote;

pub(crate) static MODULE: Module = Module {
    name: "own-cards",
    title: "Your own cards",
    summary: "Cards that the group has entered.",
    rule: rule("own-cards"),
    builds_on: &[],
    install: |rules| rules.amends_all(),
};

/// Whose a race objective is.
pub(crate) struct Destined(pub RaceId);

const TIMINGS: [Window; 14] = [
    window::ACTION,
    window::ANY_TIME,
    window::STRATEGY_PHASE,
    window::ACTIVATED,
    window::SHIPS_MOVED,
    window::BEFORE_BATTLE,
    window::BEFORE_ROUND,
    window::DICE_ROLLED,
    window::AFTER_COMBAT,
    window::BEFORE_INVASION,
    window::PLANET_GAINED,
    window::BEFORE_VOTES,
    window::BEFORE_SCORING,
    window::STATUS_PHASE,
];
const VOTES: [Vote; 4] = [Vote::ForOrAgainst, Vote::Player, Vote::Planet(|_, _| true), Vote::Law];
const COLOURS: [Colour; 5] =
    [Colour::Colourless, Colour::Red, Colour::Green, Colour::Blue, Colour::Yellow];

/// What [`OwnCard::sort`] may be. If it is empty, it is the first of these.
pub fn sorts(kind: OwnKind) -> Vec<&'static str> {
    match kind {
        OwnKind::Action => TIMINGS.map(|window| window.timing).into(),
        OwnKind::Agenda | OwnKind::Law => VOTES.map(Vote::name).into(),
        OwnKind::Technology => COLOURS.map(Colour::name).into(),
        _ => Vec::new(),
    }
}

/// Whether a pack can be used, under rules that have room for every kind of card.
pub fn check(pack: &CardPack) -> Result<(), RulesError> {
    let widest =
        crate::choose("ascension-later", &["shards-of-the-throne", "paths-of-destiny"], &[])?;
    crate::compile(&RulesChoice { pack: Some(pack.clone().into()), ..widest }).map(drop)
}

/// A ruleset's texts last as long as the program, so each different value is kept once for good.
fn keep<T: PartialEq + Clone + Sync>(kept: &Mutex<Vec<&'static T>>, value: &T) -> &'static T {
    let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
    kept.iter().copied().find(|&known| known == value).unwrap_or_else(|| {
        let new = &*Box::leak(Box::new(value.clone()));
        kept.push(new);
        new
    })
}

const fn deck_of(kind: OwnKind) -> DeckId {
    match kind {
        OwnKind::StageOne => deck::STAGE_ONE,
        OwnKind::StageTwo => deck::STAGE_TWO,
        OwnKind::Secret => deck::SECRET,
        OwnKind::RaceObjective => deck::DESTINY,
        OwnKind::Action => deck::ACTION,
        OwnKind::Agenda | OwnKind::Law => deck::POLITICAL,
        OwnKind::Technology => deck::TECHNOLOGY,
    }
}

fn is_named(name: &str, other: &str) -> bool {
    name.to_lowercase() == other.to_lowercase()
}

/// Cards for a race or a deck that these rules lack are left out, so that one pack serves them all.
pub(crate) fn install(rules: &mut Builder, pack: &CardPack) -> Result<(), String> {
    static PACKS: Mutex<Vec<&CardPack>> = Mutex::new(Vec::new());
    pack.check()?;
    let pack = keep(&PACKS, pack);
    let has_destinies = rules.has(&crate::ascension::variants::destiny::PATHS_OF_DESTINY);
    let fits = |card: &OwnCard| {
        card.race.is_none_or(|race| rules.has_race(race))
            && (has_destinies || card.kind != OwnKind::RaceObjective)
    };
    let own: Vec<_> = pack.numbered().filter(|(_, card)| fits(card)).collect();
    let replaced = rules.cards().filter(|card| own.iter().any(|(_, own)| replaces(own, card)));
    for card in replaced.map(|card| card.id).collect::<Vec<_>>() {
        rules.remove_card(card);
    }
    for &(id, card) in &own {
        let printed =
            print(rules, pack, id, card).map_err(|fault| format!("\"{}\" {fault}", card.name))?;
        rules.card(printed.by_hand());
    }
    Ok(())
}

/// A drawn card gives way to one of its name, and a race's technologies to any of its own.
fn replaces(own: &OwnCard, card: &Card) -> bool {
    card.deck == deck_of(own.kind)
        && match card.detail::<Racial>() {
            Some(racial) => own.race == Some(racial.race),
            None => own.kind != OwnKind::Technology && is_named(&own.name, card.name),
        }
}

fn print(
    rules: &Builder,
    pack: &CardPack,
    id: CardId,
    own: &'static OwnCard,
) -> Result<Card, String> {
    let deck = deck_of(own.kind);
    if !own.name.chars().any(char::is_alphanumeric) {
        return Err("needs a name with a letter or a digit".into());
    }
    if rules.cards().any(|other| other.deck == deck && is_named(&own.name, other.name)) {
        return Err("is the name of another card of its kind".into());
    }
    let sorts = sorts(own.kind);
    let sort = sorts
        .iter()
        .position(|sort| is_named(sort, &own.sort))
        .or(own.sort.is_empty().then_some(0));
    let sort = sort.ok_or_else(|| {
        format!("cannot have \"{}\"; choose one of: {}", own.sort, sorts.join("; "))
    })?;
    let card = Card::new(id, deck, &own.name, &own.text);
    Ok(match (own.kind, own.race) {
        (OwnKind::Action, _) => card.ability(
            Ability::play(TIMINGS[sort]).when(is_concerned).needing(Level::Turns).does(remind),
        ),
        (OwnKind::Agenda | OwnKind::Law, _) => {
            card.with(Agenda { law: own.kind == OwnKind::Law, vote: VOTES[sort] }).ability(
                Ability::part(window::CARRIED)
                    .also(window::REJECTED)
                    .needing(Level::Turns)
                    .does(remind),
            )
        }
        (OwnKind::Technology, race) => {
            let card = card.with(Technology {
                colour: COLOURS[sort],
                needs: Needs::All(needs(rules, pack, own)?),
            });
            race.into_iter()
                .fold(card, |card, race| card.with(Racial { race, cost: own.cost.max(1) }))
        }
        (OwnKind::RaceObjective, None) => return Err("needs a race".into()),
        (_, race) => race
            .into_iter()
            .fold(card, |card, race| card.with(Destined(race)))
            .with(Objective { reward: Reward::Points(own.points), needs: Vec::new() })
            .forbid::<Score>(
                While::Always,
                "A steward cannot judge whether it is met",
                |pos, by, it| by.card() == Some(it.card) && pos.is_bot(it.player),
            ),
    })
}

fn needs(rules: &Builder, pack: &CardPack, own: &OwnCard) -> Result<&'static [CardId], String> {
    static LISTS: Mutex<Vec<&Vec<CardId>>> = Mutex::new(Vec::new());
    let find = |name: &String| {
        let known = rules
            .cards()
            .filter(|card| card.deck == deck::TECHNOLOGY)
            .map(|card| (card.id, card.name));
        let plain = pack.numbered().filter(|(_, card)| {
            card.kind == OwnKind::Technology && card.race.is_none_or(|race| own.race == Some(race))
        });
        let mut all = known.chain(plain.map(|(id, card)| (id, card.name.as_str())));
        let found = all.find(|(_, other)| is_named(name, other) && !is_named(name, &own.name));
        found
            .map(|(id, _)| id)
            .ok_or_else(|| format!("needs \"{name}\", which is no other technology of these rules"))
    };
    let list: Vec<CardId> = own.needs.iter().map(find).collect::<Result<_, _>>()?;
    Ok(keep(&LISTS, &list).as_slice())
}

/// A card of a combat is for those who fight, and any other for the player whom the moment is about.
fn is_concerned(pos: Position, play: &Play) -> bool {
    match pos.get(slot::ATTACKER) {
        Some(_) => crate::common::combat::is_fighting(pos, play.player),
        None => pos.get(slot::SYSTEM).is_none() || pos.is(slot::SUBJECT, play.player),
    }
}

fn remind(cx: &mut Cx, play: &Play) -> Flow {
    cx.remind(play.card, msg!("Resolve {} by hand", play.card));
    Ok(())
}
