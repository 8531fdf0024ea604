//! Hands of political cards, the Assembly's agenda and the Voice of the Council.

use super::{each, rule_card};
use crate::common::agenda::{self, MayDrawBlind};
use crate::common::counters;
use crate::common::prelude::*;
use crate::common::status_phase::STATUS_PHASE;
use crate::common::strategic_action::BEFORE_PRIMARY;
use crate::common::voting::Votes;
use crate::ti3::options::council::political_hand::{self, HandLimit};
use crate::ti3::options::council::variant::ASSEMBLY;
use crate::ti3::options::council::variant::assembly::CONVENED;
use crate::ti3::options::council::voice::{self, VOICE};

const EXCHANGE: CardId = CardId(1152);

query! {
    /// The votes that the Voice of the Council adds to its holder's.
    VoiceVotes { player } -> i32
}

query! {
    /// Calling an election for the Voice of the Council.
    CallElection { player }
}

pub(super) fn install(rules: &mut Builder) {
    rules.modify::<payment::SpendableCards>(rule("SA4-038"), |_, _, _, cards| *cards = 0);
    rules.modify::<HandLimit>(rule("SA4-041"), |_, _, _, most| *most = 7);
    rules.modify::<MayDrawBlind>(rule("SA4-145"), |_, _, _, may| *may = true);
    let draw = Step::new("politics", "Draw a political card", rule("SA4-040"), |cx| {
        each(cx, |cx, player| political_hand::draw(cx, rule("SA4-040"), player, 1))
    });
    rules.insert_after(STATUS_PHASE, "receive", draw.needing(Level::Board));
    rules.card(exchange());
    rules.revise_card(ASSEMBLY, |card| {
        card.summary(
            "Primary: draw 1 political card and 2 action cards. Then become Speaker and name \
             another player to put a political card to the vote, or make another player Speaker \
             and put one to the vote yourself. The Speaker must change. The card comes from the \
             hand or from the top of the deck. Secondary: ready planets of yours whose resources \
             and influence total at most 6.",
        )
    });
    rules.revise_card(VOICE, revise_voice);
}

fn exchange() -> Card {
    let summary = "At any time, discard 2 political cards to draw 1.";
    let has_two = |pos: Position, play: &Play| pos[play.player].hand_size(deck::POLITICAL) >= 2;
    let swap = |cx: &mut Cx, play: &Play| {
        political_hand::discard_one(cx, rule("SA4-039"), play.player)?;
        political_hand::discard_one(cx, rule("SA4-039"), play.player)?;
        political_hand::draw(cx, rule("SA4-039"), play.player, 1)
    };
    let exchange =
        |window| Ability::may(While::Always, window).repeatable().when(has_two).does(swap);
    rule_card(EXCHANGE, "Exchange Political Cards", summary)
        .ruling("It is offered on your own turn, and when you are about to supply an agenda.")
        .ability(exchange(window::ANY_TIME))
        .ability(exchange(window::BEFORE_AGENDA).when_mine())
}

fn revise_voice(card: Card) -> Card {
    let summary = "During Assembly, before the agenda, anybody may call its election for 1 \
                   strategy counter. The elected player takes this title from its holder. It is \
                   worth 1 victory point and 5 votes for as long as it is held.";
    let call = Ability::must(While::Always, CONVENED).when(may_call).does(|cx, play| {
        if calls_election(cx, play.player)? {
            cx.call(agenda::call(play.player, Some(VOICE)));
        }
        Ok(())
    });
    card.summary(summary)
        .without(BEFORE_PRIMARY)
        .ability(call.needing(Level::Turns))
        .modify::<Votes>(While::Held, |pos, _, it, votes| {
            *votes += pos.value(&VoiceVotes { player: it.player }, 5)
        })
}

/// One Assembly has one election.
pub(super) fn may_call(pos: Position, &Play { player, .. }: &Play) -> bool {
    (!pos.tracks(Level::Board) || pos[player].pools[Pool::Strategy] > 0)
        && pos.effects_of(VOICE, Face::Note).next().is_none()
        && pos.permits(&CallElection { player }).is_ok()
}

pub(super) fn calls_election(cx: &mut Cx, player: PlayerId) -> Flow<bool> {
    let text = msg!("Call an election for the {}, for 1 strategy counter?", VOICE);
    let called = voice::wants_election(cx, player, text)?;
    if called {
        counters::lose(cx, rule("SA4-146"), player, Pool::Strategy, 1);
        cx.effects.push(Effect::note(VOICE, player, Until::ActionEnds));
        cx.log(rule("SA4-146"), msg!("{} calls an election for the {}", player, VOICE));
    }
    Ok(called)
}
