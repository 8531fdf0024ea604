//! The five promissory notes of each player.
//!
//! One that has been given is a face-down effect, which its holder owns and which names its giver.
//! A real one is [`CardId::NONE`] until it is played, and may until then be played as any of them.

use custodian_engine::CHOOSE;

use super::{bargaining, targeting};
use crate::common::cards::promissory_note as note;
use crate::common::combat::{self, retreat};
use crate::common::prelude::*;
use crate::common::scoring::{self, Target};
use crate::common::{counters, planets, voting};

pub const VOTING_CONCESSION: CardId = CardId(801);
pub const SUPPORT: CardId = CardId(804);

pub fn given(note: CardId, giver: PlayerId, holder: PlayerId) -> Effect {
    Effect { face: Face::Down, ..Effect::new(note, Until::Discarded).of(holder).on(giver) }
}

/// A note in another player's hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Promise {
    /// [`CardId::NONE`] if this table does not know it.
    pub note: CardId,
    pub giver: PlayerId,
    pub holder: PlayerId,
}

pub fn promises(pos: Position) -> Vec<Promise> {
    let face_down = pos
        .effects
        .iter()
        .filter(|it| it.face == Face::Down && pos.rules.has_card(VOTING_CONCESSION));
    face_down
        .filter_map(|it| Some(Promise { note: it.card, giver: it.target()?, holder: it.owner? }))
        .collect()
}

/// Those of a player's notes that are not known to be with somebody else.
fn left(pos: Position, giver: PlayerId) -> Vec<CardId> {
    let (all, out) = (pos.rules.cards_in(deck::PROMISSORY_NOTE).map(|it| it.id), promises(pos));
    all.filter(|&note| out.iter().all(|it| (it.giver, it.note) != (giver, note))).collect()
}

pub fn has_any_left(pos: Position, giver: PlayerId) -> bool {
    let out = promises(pos).into_iter().filter(|it| it.giver == giver);
    count(out) < count(pos.rules.cards_in(deck::PROMISSORY_NOTE))
}

/// Asks which note a player hands over, unless it is a real one that both can read. The first in
/// the deck give away least.
pub fn pick(cx: &mut Cx, giver: PlayerId, to: PlayerId) -> Flow<CardId> {
    if cx.has_real_cards(giver) && cx.has_real_cards(to) {
        return Ok(CardId::NONE);
    }
    let text = msg!("Which promissory note is for {}?", to);
    let answer = cx.ask(|pos| {
        let prompt =
            Prompt::pick(giver, CHOOSE, rule("TI3-D16.6"), text.clone()).among(left(pos, giver));
        prompt.between(1, 1).suggesting(Answer::list(left(pos, giver).first().copied())).in_secret()
    })?;
    Ok(answer.first().unwrap_or(CardId::NONE))
}

pub fn hand_over(cx: &mut Cx, note: CardId, giver: PlayerId, holder: PlayerId) {
    cx.effects.push(given(note, giver, holder));
    cx.log(rule("TI3-D16.6"), msg!("{} gives {} a promissory note", giver, holder));
    if note != CardId::NONE {
        for party in [giver, holder] {
            cx.tell(party, note, msg!("The note is {}", note));
        }
    }
}

/// Returns a note to its giver.
pub(super) fn take_back(cx: &mut Cx, Promise { note, giver, holder }: Promise) {
    _ = remove_one(&mut cx.effects, &given(note, giver, holder))
        || remove_one(&mut cx.effects, &given(CardId::NONE, giver, holder));
}

/// Those whose note of this name the player may hold, and who pass a test.
pub fn givers(pos: Position, play: &Play, test: &dyn Fn(PlayerId) -> bool) -> Vec<Item> {
    let fits = |it: &Promise| {
        let may_be = it.note == play.card
            || it.note == CardId::NONE && left(pos, it.giver).contains(&play.card);
        it.holder == play.player && may_be && !pos[it.giver].eliminated && test(it.giver)
    };
    let held: Vec<_> = promises(pos).into_iter().filter(fits).collect();
    items(pos.player_ids().filter(|&giver| held.iter().any(|it| it.giver == giver)))
}

/// Returns the note that is being played, and says whose it is.
pub fn redeem(cx: &mut Cx, play: &Play) -> Flow<PlayerId> {
    let giver = play.target()?;
    take_back(cx, Promise { note: play.card, giver, holder: play.player });
    Ok(giver)
}

pub fn played(window: Window, givers: fn(Position, &Play) -> Vec<Item>) -> Ability {
    Ability::may(While::Always, window)
        .needing(Level::Empires)
        .repeatable()
        .choosing("whose note?", givers)
}

pub fn cards() -> Vec<Card> {
    vec![
        note(
            800,
            "Promise of Protection",
            "When the giver's spy targets a representative: it must pick a different one.",
        )
        .ruling("It is played before the target is revealed, and only if there is another.")
        .ability(
            played(targeting::AIMED, |pos, play| {
                givers(pos, play, &|it| {
                    pos.is(targeting::CULPRIT, it) && targeting::victims(pos, it).len() > 1
                })
            })
            .does(|cx, play| redeem(cx, play).and_then(|_| targeting::spare(cx))),
        ),
        note(
            VOTING_CONCESSION.0,
            "Voting Concession",
            "As a council's bargaining begins: the giver must vote the way you do.",
        )
        .ruling("You say how you will vote as you play it, and are bound to that too.")
        .ability(
            played(bargaining::BEGINS, |pos, play| {
                givers(pos, play, &|it| bargaining::is_free(pos, it))
            })
            .does(dictate),
        ),
        note(
            802,
            "Territorial Concession",
            "As a round of a space battle against the giver begins: the giver must retreat, to an \
             adjacent friendly or empty system, and activates that if need be.",
        )
        .ruling(
            "The fleet leaves at once. Any counter that it needs comes from the reinforcements.",
        )
        .ability(
            played(window::BEFORE_ROUND, |pos, play| {
                let foe = combat::foe(pos, play.player)
                    .filter(|_| combat::in_space_battle(pos, play.player));
                givers(pos, play, &|it| Some(it) == foe && !refuges(pos, it).is_empty())
            })
            .does(drive_off),
        ),
        note(
            803,
            "Monetary Concession",
            "As an action: the giver hands you all their trade goods.",
        )
        .ability(
            played(window::ACTION, |pos, play| givers(pos, play, &|it| pos[it].goods > 0)).does(
                |cx, play| {
                    let giver = redeem(cx, play)?;
                    goods::take(cx, play.card, play.player, giver, i32::MAX);
                    Ok(())
                },
            ),
        ),
        note(
            SUPPORT.0,
            "Support of the Throne",
            "While you hold this, you need 1 victory point fewer to win. Those of several players \
             add up.",
        )
        .ruling(
            "A real one is shown on your turn or in the status phase, once it could decide the \
             game.",
        )
        .modify::<Target>(While::Always, |pos, _, it, points| {
            *points -= count(
                pos.effects_of(SUPPORT, Face::Down).filter(|note| note.owner == Some(it.player)),
            );
        })
        .ability(
            played(window::ANY_TIME, unshown_support).also(window::STATUS_PHASE).does(
                |cx, play| {
                    let giver = play.target()?;
                    take_back(cx, Promise { note: CardId::NONE, giver, holder: play.player });
                    cx.effects.push(given(SUPPORT, giver, play.player));
                    scoring::check_victory(cx);
                    Ok(())
                },
            ),
        ),
    ]
}

fn dictate(cx: &mut Cx, play: &Play) -> Flow {
    let (giver, mut choice) = (redeem(cx, play)?, bargaining::pledge(cx.pos(), play.player));
    if choice.is_empty() {
        let text = msg!("How do you vote, and {} with you?", giver);
        choice = voting::name_outcome(cx, play.player, play.card.into(), text)?;
    }
    for voter in [play.player, giver] {
        bargaining::bind(cx, play.card.into(), voter, &choice);
    }
    Ok(())
}

/// Whether a system is empty, or holds units of the player's and of no enemy's.
pub(super) fn is_friendly_or_empty(pos: Position, player: PlayerId, hex: Hex) -> bool {
    let friendly = board::has_units(pos, player, hex) && !board::has_enemy_units(pos, player, hex);
    friendly || planets::is_empty_system(pos, hex)
}

fn refuges(pos: Position, player: PlayerId) -> Vec<Hex> {
    let hex = pos.get(slot::SYSTEM).filter(|_| pos.permits(&retreat::Retreat { player }).is_ok());
    let mut refuges: Vec<_> = hex
        .into_iter()
        .flat_map(|hex| {
            [retreat::refuges(pos, player, hex), retreat::fresh_refuges(pos, player, hex)].concat()
        })
        .collect();
    refuges.retain(|&to| is_friendly_or_empty(pos, player, to));
    refuges
}

fn drive_off(cx: &mut Cx, play: &Play) -> Flow {
    let (giver, from) = (redeem(cx, play)?, cx.need(slot::SYSTEM)?);
    if let Some(to) =
        cx.choose(giver, play.card, "Where does your fleet go?", |pos| refuges(pos, giver))?
    {
        counters::place(cx, play.card, giver, to)?;
        retreat::fall_back(cx, play.card, giver, from, to)?;
    }
    Ok(())
}

/// The givers of real notes that could be Support of the Throne, if those could win the game.
fn unshown_support(pos: Position, play: &Play) -> Vec<Item> {
    let unshown = givers(pos, play, &|it| left(pos, it).contains(&SUPPORT));
    let decisive =
        pos[play.player].score() + count(&unshown) >= scoring::victory_target(pos, play.player);
    if decisive { unshown } else { Vec::new() }
}
