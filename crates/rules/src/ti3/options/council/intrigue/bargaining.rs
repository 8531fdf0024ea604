//! Buying votes with promissory notes, and whatever else binds a vote.

use custodian_table::Slot;

use super::notes;
use crate::common::agenda::{self, OUTCOME};
use crate::common::prelude::*;
use crate::common::voting::{self, Caster, Pledge};

/// Each bound player, followed by that player's choice.
const PLEDGES: Slot<Item> = Slot::new(83);
/// Pairs of a player who has offered a note in this council, and the player to whom.
pub(super) const OFFERS: Slot<PlayerId> = Slot::new(84);
/// The same, of the notes that have changed hands.
pub(super) const GIFTS: Slot<PlayerId> = Slot::new(85);
/// Pairs of a player who casts another's votes, and that other.
const CASTERS: Slot<PlayerId> = Slot::new(86);

pub const BEGINS: Window = Window::new("bargaining-begins", "As bargaining begins");
pub const ENDS: Window = Window::new("bargaining-ends", "As bargaining ends");
/// About the giver.
pub const NOTE_GIVEN: Window = Window::new("note-given", "A promissory note has been given");

pub(super) fn install(rules: &mut Builder) {
    rules
        .modify::<Pledge>(rule("TI3-D16.6"), |pos, _, it, choice| *choice = pledge(pos, it.player));
    rules.modify::<Caster>(rule("TI3-D16.6"), |pos, _, it, who| {
        *who = caster(pos, it.player).unwrap_or(*who)
    });
}

pub(super) fn clear(cx: &mut Cx) {
    cx.set_all(PLEDGES, []);
    [OFFERS, GIFTS, CASTERS].into_iter().for_each(|list| cx.set_all(list, []));
}

pub(super) fn pairs(pos: Position, list: Slot<PlayerId>) -> Vec<[PlayerId; 2]> {
    pos.get_all(list).as_chunks().0.to_vec()
}

fn add_pair(cx: &mut Cx, list: Slot<PlayerId>, pair: [PlayerId; 2]) {
    pair.into_iter().for_each(|player| cx.push(list, player));
}

/// The choice to which a player is bound, which is empty if there is none.
pub fn pledge(pos: Position, player: PlayerId) -> Vec<Item> {
    let seats = agenda::current(pos).map_or(1, |(_, it)| it.vote.seats().unsigned_abs());
    let pledges = pos.get_all(PLEDGES);
    let mut each = pledges.chunks(1 + seats as usize).filter_map(<[Item]>::split_first);
    each.find(|(voter, _)| **voter == Item::Player(player))
        .map(|(_, choice)| choice.to_vec())
        .unwrap_or_default()
}

/// The other player who casts a player's votes.
pub fn caster(pos: Position, player: PlayerId) -> Option<PlayerId> {
    pairs(pos, CASTERS).into_iter().find(|&[_, voter]| voter == player).map(|[caster, _]| caster)
}

/// Whether a player still has a vote to bargain with. The first binding stands.
pub(super) fn check_free(pos: Position, player: PlayerId) -> Result<(), Block> {
    require(voting::may_vote(pos, player), rule("TI3-D16.6"), msg!("{} cannot vote", player))?;
    let free = pledge(pos, player).is_empty() && caster(pos, player).is_none();
    require(free, rule("TI3-D16.6"), msg!("The vote of {} is bound already", player))
}

pub(super) fn is_free(pos: Position, player: PlayerId) -> bool {
    check_free(pos, player).is_ok()
}

pub(super) fn bind(cx: &mut Cx, cited: Citation, player: PlayerId, choice: &[Item]) {
    if is_free(cx.pos(), player) && !choice.is_empty() {
        [&[player.into()], choice].concat().into_iter().for_each(|item| cx.push(PLEDGES, item));
        cx.log(cited, msg!("{} is bound to vote: {}", player, voting::named(choice)));
    }
}

pub(super) fn take_over_votes(cx: &mut Cx, play: &Play, voter: PlayerId) {
    add_pair(cx, CASTERS, [play.player, voter]);
    cx.log(play.card, msg!("{} will cast the votes of {}", play.player, voter));
}

pub(super) fn give(cx: &mut Cx, note: CardId, giver: PlayerId, holder: PlayerId) {
    notes::hand_over(cx, note, giver, holder);
    add_pair(cx, GIFTS, [giver, holder]);
    cx.open(NOTE_GIVEN.about(giver));
}

/// The vote that is asked for, while a player considers an offer.
pub fn vote_asked_for(pos: Position) -> Vec<Item> {
    pos.get_all(OUTCOME)
}

pub(super) fn next_offer(cx: &mut Cx) -> Flow {
    let Some(giver) = cx.next_of(|pos| pos.clockwise_from(pos.speaker)) else { return Ok(()) };
    let answer = cx.ask(|pos| {
        let candidate = |other: PlayerId| {
            let note = msg!("{} vote{s}", voting::votes(pos, other));
            Candidate::new(other).noting(note).checked(check_free(pos, other))
        };
        let others =
            pos.clockwise_after(giver).into_iter().filter(|_| notes::has_any_left(pos, giver));
        let text = "Offer a promissory note for somebody's vote?";
        Prompt::pick(giver, question::BARGAIN, rule("TI3-D16.6"), text)
            .offering(others.map(candidate))
            .or_pass()
    })?;
    answer.first().map_or(Ok(()), |voter| offer(cx, giver, voter))
}

fn offer(cx: &mut Cx, giver: PlayerId, voter: PlayerId) -> Flow {
    let choice =
        voting::name_outcome(cx, giver, rule("TI3-D16.6"), msg!("How is {} to vote?", voter))?;
    let note = notes::pick(cx, giver, voter)?;
    add_pair(cx, OFFERS, [giver, voter]);
    let vote = voting::named(&choice);
    cx.log(
        rule("TI3-D16.6"),
        msg!("{} offers {} a promissory note to vote: {}", giver, voter, vote.clone()),
    );
    let (cited, text) = match note {
        CardId::NONE => {
            (rule("TI3-D16.6"), msg!("Take the note of {}, and vote: {}?", giver, vote))
        }
        _ => (note.into(), msg!("Take {} from {}, and vote: {}?", note, giver, vote)),
    };
    let prompt = yes_or_no(voter, question::ACCEPT_NOTE, cited, text, Ok(()));
    cx.set_all(OUTCOME, choice.iter().copied());
    let answer = cx.ask(|_| Prompt { secret: note != CardId::NONE, ..prompt.clone() })?;
    cx.set_all(OUTCOME, []);
    if said_yes(&answer) {
        give(cx, note, giver, voter);
        bind(cx, rule("TI3-D16.6"), voter, &choice);
    } else {
        cx.log(rule("TI3-D16.6"), msg!("{} turns it down", voter));
    }
    Ok(())
}
