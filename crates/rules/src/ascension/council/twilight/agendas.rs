//! The agendas that players show, and how the holder of Assembly chooses among them.

use custodian_engine::CHOOSE;
use custodian_table::Kind;

use crate::ascension::LATER_EDITION;
use crate::common::prelude::*;
use crate::ti3::options::council::paper::shown::{self, take_up};
use crate::ti3::options::council::paper::{PAPER, paper};
use crate::ti3::options::council::variant::{ASSEMBLY, assembly};

const TAKE: Word = Word("become Speaker");
const GIVE: Word = Word("make another player Speaker");

pub(super) fn show(cx: &mut Cx, player: PlayerId) -> Flow {
    let text = "Which agenda do you show this round?";
    let answer = cx.ask(|pos| shown::proposal(pos, player, rule("SA4-254"), text))?;
    shown::propose(cx, player, &answer)
}

pub(super) fn choose(cx: &mut Cx) -> Flow {
    let (player, is_later) = (cx.actor()?, cx.rules.has(&LATER_EDITION));
    let is_small = cx.clockwise_from(player).len() <= 4;
    let answer = cx.ask(|pos| {
        let may_give =
            require(!is_later || pos.speaker != player, rule("SAL-250"), "You are the Speaker");
        Prompt::pick(player, CHOOSE, rule("SA4-256"), "How do you convene the council?")
            .offering([
                Candidate::word(TAKE).noting("and choose among the others' agendas"),
                Candidate::word(GIVE).noting("and choose among all agendas").checked(may_give),
            ])
            .suggesting(Answer::one(TAKE))
    })?;
    if answer.amount(TAKE) > 0 {
        cx.speaker = player;
        cx.log(ASSEMBLY, msg!("{} is the Speaker", player));
        let most = if is_small && is_later { 2 } else { 3 };
        let range = (if is_small { 2 } else { 3 }, most);
        return include(cx, "Which agendas come to the vote?", range, Some(player)).map(drop);
    }
    let play = Play { player, card: ASSEMBLY, targets: Vec::new() };
    assembly::make_speaker(cx, &play, Some(player), "It must be another player")?;
    include(cx, "Which agenda comes to the vote?", (1, 1), None)?;
    let more = if is_small && is_later { 2 } else { 3 };
    let added = include(cx, "Add further agendas to the vote?", (0, more), None)?;
    let prompt = Prompt::pick(player, CHOOSE, rule("SA4-260"), "Discard any shown agendas?");
    let answer = cx.ask(|pos| offer(pos, prompt.clone(), (0, more - added), None))?;
    for card in answer.all() {
        take_up(cx, card);
        cx.discard(card);
        cx.log(card, msg!("{} discards {}", player, card));
    }
    Ok(())
}

/// The shown agendas, of which one player's may be barred.
fn offer(
    pos: Position,
    prompt: Prompt,
    (least, most): (i32, i32),
    barred: Option<PlayerId>,
) -> Prompt {
    let verdict = |owner, _| require(Some(owner) != barred, rule("SA4-257"), "It is your own");
    shown::offer(pos, prompt, (least, most), &verdict).suggesting_up_to([])
}

/// Puts some shown agendas on the paper, and says how many.
fn include(
    cx: &mut Cx,
    text: &'static str,
    range: (i32, i32),
    barred: Option<PlayerId>,
) -> Flow<i32> {
    let prompt = Prompt::pick(cx.actor()?, question::PROPOSE_AGENDA, rule("SA4-257"), text);
    let answer = cx.ask(|pos| offer(pos, prompt.clone(), range, barred))?;
    for card in answer.all() {
        take_up(cx, card);
        cx.in_play.push(card);
        cx.push(PAPER, card);
    }
    Ok(answer.total())
}

pub(super) fn order(cx: &mut Cx) -> Flow {
    let (player, mut cards) = (cx.actor()?, paper(cx.pos()));
    if cards.len() > 1 {
        let text = "In which order are the agendas resolved?";
        let prompt = Prompt::new(Kind::Order, player, CHOOSE, rule("SA4-261"), text)
            .among(cards.iter().copied())
            .suggesting(Answer::list(cards));
        cards = cx.ask(|_| prompt.clone())?.all();
    }
    cx.set_all(PAPER, cards.iter().copied());
    cx.log(rule("SA4-261"), msg!("On the ballot, in order: {}", Arg::list(cards)));
    Ok(())
}
