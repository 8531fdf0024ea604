//! Voice of the Council: an elected title that is worth a victory point.

use custodian_engine::{CONFIRM, Deck};

use super::variant::ASSEMBLY;
use crate::common::agenda::{self, Agenda};
use crate::common::prelude::*;
use crate::common::scoring;
use crate::common::strategic_action::BEFORE_PRIMARY;
use crate::common::strategy_phase::namesake;
use crate::common::voting::{self, Vote};
use crate::ti3::base::strategy_cards::POLITICAL;
use crate::ti3::empire::SHATTERED_EMPIRE;

const TITLE: Deck = Deck { id: deck::TITLE, slug: "title", name: "title", precedence: 4 };
pub const VOICE: CardId = CardId(520);

pub static VOICE_OF_THE_COUNCIL: Module = Module {
    name: "voice-of-the-council",
    title: "Voice of the Council",
    summary: "The holder of Political or Assembly may call an election for a title worth 1 \
              victory point.",
    rule: rule("TI3-133"),
    builds_on: &[&SHATTERED_EMPIRE],
    install: |rules| {
        rules.deck(TITLE);
        rules.card(voice());
    },
};

fn voice() -> Card {
    let summary = "The elected player takes this title from its holder. It is worth 1 victory \
                   point for as long as it is held.";
    Card::new(VOICE, TITLE.id, "Voice of the Council", summary)
        .with(Agenda { law: false, vote: Vote::Player })
        .ruling(
            "It is not a political card: it cannot be vetoed, and no representatives attend its \
             election.",
        )
        .ability(
            Ability::must(While::Always, BEFORE_PRIMARY)
                .when_mine()
                .when(|pos, _| {
                    pos.get(slot::STRATEGY)
                        .is_some_and(|it| [POLITICAL, ASSEMBLY].contains(&namesake(pos, it)))
                })
                .does(call_election),
        )
        .ability(Ability::part(window::CARRIED).does(hand_over))
        .needing(Level::Turns)
}

fn call_election(cx: &mut Cx, play: &Play) -> Flow {
    if wants_election(cx, play.player, msg!("Call an election for the {}?", VOICE))? {
        cx.call(agenda::call(play.player, Some(VOICE)));
    }
    Ok(())
}

/// It is suggested to a player who lacks the title, and whom nobody alone could outvote.
pub fn wants_election(cx: &mut Cx, player: PlayerId, text: Message) -> Flow<bool> {
    let answer = cx.ask(|pos| {
        let votes = |it| if voting::may_vote(pos, it) { voting::votes(pos, it) } else { 0 };
        let leads = pos.clockwise_after(player).into_iter().all(|it| votes(it) < votes(player));
        let advice = if leads && !pos.has(player, VOICE) { Word::YES } else { Word::NO };
        yes_or_no(player, CONFIRM, rule("TI3-133"), text.clone(), Ok(()))
            .suggesting(Answer::one(advice))
    })?;
    Ok(said_yes(&answer))
}

fn hand_over(cx: &mut Cx, play: &Play) -> Flow {
    if cx.pos().has(play.player, VOICE) {
        return Ok(());
    }
    for former in cx.player_ids() {
        cx[former].lose(VOICE);
        scoring::revoke(cx, VOICE, former);
    }
    cx[play.player].gain(VOICE);
    scoring::award(cx, VOICE, play.player);
    Ok(())
}
