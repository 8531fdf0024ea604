//! Treaties, by which a player may share another's victory.

use custodian_table::RaceId;

use super::{LAZAX, SCENARIO, player_of};
use crate::common::prelude::*;
use crate::common::setup::SETUP;
use crate::common::targets;
use crate::common::{counters, tactical_action};
use crate::deck::TREATY;
use crate::ti3::base::races::{HACAN, JOL_NAR, LETNEV, NORR, SOL, XXCHA};

const RULE: Citation = rule("TI3-D17.8");
const FIRST: u16 = 960;
const EMBASSY: CardId = CardId(925);

/// About the giver.
pub const GIVEN: Window = Window::new("treaty-given", "A treaty has been given");

/// What is printed on a treaty.
#[derive(Clone, Copy)]
struct Treaty {
    owner: RaceId,
    rank: i32,
    /// A race that must be in the game for the treaty to be.
    against: Option<RaceId>,
}

/// Each has the same effect. What it asks of its holder binds nobody.
macro_rules! treaty {
    ($owner:expr, $name:expr, $rank:literal, $asks:literal, $against:expr) => {
        (
            $name,
            concat!(
                "Rank ",
                $rank,
                ". It asks you to ",
                $asks,
                ". If its owner wins, you may win too."
            ),
            Treaty { owner: $owner, rank: $rank, against: $against },
        )
    };
}

macro_rules! treaties_of {
    ($owner:expr, $name:literal) => {
        [
            treaty!($owner, concat!($name, " Peace Treaty"), 1, "leave its owner in peace", None),
            treaty!(
                $owner,
                concat!($name, " Common Foe"),
                2,
                "attack its owner's left neighbour",
                None
            ),
            treaty!(
                $owner,
                concat!($name, " Partners in War"),
                3,
                "attack its owner's right neighbour",
                None
            ),
            treaty!($owner, concat!($name, " Freedom Fighters"), 4, "attack the Lazax", None),
        ]
    };
}

const PRINTED: [&[(&str, &str, Treaty)]; 7] = [
    &treaties_of!(SOL, "Sol"),
    &treaties_of!(LETNEV, "Letnev"),
    &treaties_of!(HACAN, "Hacan"),
    &treaties_of!(JOL_NAR, "Jol-Nar"),
    &treaties_of!(XXCHA, "Xxcha"),
    &treaties_of!(NORR, "N'orr"),
    &[
        treaty!(LAZAX, "Lazax Defender of the Throne", 1, "defend Mecatol Rex", None),
        treaty!(LAZAX, "Lazax Peacekeeper", 2, "attack the N'orr", Some(NORR)),
        treaty!(LAZAX, "Lazax Containment", 3, "attack Sol", Some(SOL)),
        treaty!(LAZAX, "Lazax Oppressors", 4, "attack the Letnev", Some(LETNEV)),
        treaty!(LAZAX, "Lazax Trade Regulator", 5, "attack the Hacan", Some(HACAN)),
        treaty!(LAZAX, "Lazax Tech Regulator", 6, "attack the Jol-Nar", Some(JOL_NAR)),
        treaty!(LAZAX, "Lazax Truth Dealer", 7, "attack the Xxcha", Some(XXCHA)),
    ],
];

pub fn install(rules: &mut Builder) {
    for (&(name, summary, treaty), id) in PRINTED.into_iter().flatten().zip(FIRST..) {
        rules.card(Card::new(CardId(id), TREATY, name, summary).governed_by(treaty));
    }
    let summary = "As an action, activate another player's home system, other than Mecatol Rex, \
                   and give that player one of your race's treaties in secret. That player then \
                   discards any one treaty face down.";
    rules.card(
        Card::new(EMBASSY, SCENARIO, "Give a treaty", summary).ability(
            Ability::may(While::Always, window::ACTION)
                .when(|pos, play| {
                    pos[play.player].has_unknown(TREATY) || !own(pos, play.player).is_empty()
                })
                .choosing("to whom?", |pos, play| {
                    targets::opponent_who(pos, play, |other| {
                        let home = pos[other].home.filter(|&home| home != Hex::CENTRE);
                        home.is_some_and(|home| {
                            tactical_action::check(pos, play.player, home).is_ok()
                        })
                    })
                })
                .does(give),
        ),
    );
    rules.insert_after(
        SETUP,
        "forces",
        Step::new("treaties", "Take your treaties", RULE, hand_out),
    );
}

fn hand_out(cx: &mut Cx) -> Flow {
    for card in cx.rules.cards_in(TREATY) {
        let Some(&Treaty { owner, against, .. }) = card.detail() else { continue };
        let is_needed = against.is_none_or(|race| player_of(cx.pos(), race).is_some());
        match player_of(cx.pos(), owner).filter(|_| is_needed) {
            Some(player) if cx.has_real_cards(player) => cx[player].add_unknown(TREATY),
            Some(player) => cx[player].add_to_hand(TREATY, card.id),
            None => {}
        }
    }
    Ok(())
}

fn held(pos: Position<'_>, player: PlayerId) -> impl Iterator<Item = (CardId, Treaty)> + Clone {
    let cards: Vec<_> = pos[player].hand_of(TREATY).collect();
    cards.into_iter().filter_map(move |card| Some((card, *pos.rules.card(card).detail()?)))
}

fn own(pos: Position, player: PlayerId) -> Vec<CardId> {
    held(pos, player)
        .filter(|(_, it)| pos[player].race == Some(it.owner))
        .map(|(card, _)| card)
        .collect()
}

/// The best rank among one player's treaties that another holds.
fn rank_held(pos: Position, holder: PlayerId, owner: PlayerId) -> Option<i32> {
    held(pos, holder)
        .filter(|(_, it)| pos[owner].race == Some(it.owner))
        .map(|(_, it)| it.rank)
        .min()
}

/// How many treaties a player has given away.
pub fn given(pos: Position, player: PlayerId) -> i32 {
    pos.note(EMBASSY, player).and_then(Effect::target).unwrap_or(0)
}

/// The other players who hold a treaty of this one's.
pub fn supporters(pos: Position, owner: PlayerId) -> Vec<PlayerId> {
    pos.clockwise_after(owner)
        .into_iter()
        .filter(|&it| rank_held(pos, it, owner).is_some())
        .collect()
}

/// Whether the treaties are known here, and not only on a real table.
pub fn are_known(pos: Position) -> bool {
    pos.players.iter().all(|player| !player.has_unknown(TREATY))
}

/// Who shares a player's victory: of those who hold no other opponent's treaty, the one with the
/// lowest rank (TI3-D17.9).
pub fn ally(pos: Position, winner: PlayerId) -> Option<PlayerId> {
    let is_true = |&holder: &PlayerId| {
        pos.player_ids().all(|other| {
            [holder, winner].contains(&other) || rank_held(pos, holder, other).is_none()
        })
    };
    supporters(pos, winner).into_iter().filter(is_true).min_by_key(|&it| rank_held(pos, it, winner))
}

fn give(cx: &mut Cx, play: &Play) -> Flow {
    let (giver, taker) = (play.player, play.target::<PlayerId>()?);
    counters::spend(cx, giver, Pool::Command, 1);
    let home = cx[taker].home.unwrap_or_default();
    cx.set_counter(giver, home, true);
    let prompt = Prompt::pick(
        giver,
        custodian_engine::CHOOSE,
        RULE,
        msg!("Which treaty do you give {}?", taker),
    );
    let answer = cx.ask(|pos| {
        let own = own(pos, giver);
        prompt
            .clone()
            .among(own.clone())
            .between(1, 1)
            .suggesting(Answer::list(own.last().copied()))
            .in_secret()
    })?;
    match answer.first() {
        Some(card) => {
            cx[giver].take_from_hand(card);
            cx[taker].add_to_hand(TREATY, card);
            cx.tell(taker, card, msg!("{} gets {}", taker, card));
        }
        None => {
            cx[giver].take_unknown(TREATY);
            cx[taker].add_unknown(TREATY);
        }
    }
    let given = given(cx.pos(), giver) + 1;
    cx.forget_note(EMBASSY, giver);
    cx.effects.push(Effect::note(EMBASSY, giver, Until::Discarded).on(given));
    cx.log(RULE, msg!("{} gives {} a treaty", giver, taker));
    discard_one(cx, taker)?;
    cx.open(GIVEN.about(giver));
    Ok(())
}

/// Suggests keeping the treaties of just one opponent, and otherwise giving up one's own.
pub fn discard_one(cx: &mut Cx, player: PlayerId) -> Flow {
    if cx[player].take_unknown(TREATY) {
        cx.remind(RULE, msg!("{} discards a treaty face down", player));
        return Ok(());
    }
    let prompt = Prompt::pick(player, custodian_engine::CHOOSE, RULE, "Discard which treaty?");
    let answer = cx.ask(|pos| {
        let foreign = held(pos, player).filter(|(_, it)| pos[player].race != Some(it.owner));
        let worst = foreign.clone().max_by_key(|(_, it)| it.rank).map(|(card, _)| card);
        let own = own(pos, player).last().copied();
        let spare = if foreign.count() > 1 { worst } else { own.or(worst) };
        prompt
            .clone()
            .among(pos[player].hand_of(TREATY))
            .between(1, 1)
            .suggesting(Answer::list(spare))
            .in_secret()
    })?;
    if answer.first().is_some_and(|card| cx[player].take_from_hand(card)) {
        cx.log(RULE, msg!("{} discards a treaty face down", player));
    }
    Ok(())
}

/// Shows a player's treaties to one viewer, or to everybody.
pub fn show(cx: &mut Cx, rule: impl Into<Citation>, holder: PlayerId, viewer: Option<PlayerId>) {
    let line = msg!("{} holds {}", holder, Arg::list(cx[holder].hand_of(TREATY)));
    match viewer {
        _ if cx[holder].has_unknown(TREATY) => {
            cx.remind(rule, msg!("The treaties of {} are shown", holder))
        }
        Some(viewer) => cx.tell(viewer, rule, line),
        None => cx.log(rule, line),
    }
}
