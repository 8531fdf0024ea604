//! Proposing agendas, and picking those that come to the vote.

use custodian_engine::CHOOSE;

use crate::common::prelude::*;
use crate::ti3::options::council::paper::cards::DETERMINE_POLICY;
use crate::ti3::options::council::paper::shown::{self, shown};
use crate::ti3::options::council::paper::{PAPER, paper};
use crate::ti3::options::council::political_hand;
use crate::ti3::options::council::variant::{ASSEMBLY, assembly};
use crate::ti3::options::council::voice::{self, VOICE};

const EXCHANGE: Word = Word("discard 2 to draw 1");
/// How many agendas the holder of Assembly may deal with after giving the Speaker's token away.
const MOST: i32 = 4;

/// In the strategy phase, for a player who has no agenda.
pub fn propose(cx: &mut Cx, player: PlayerId) -> Flow {
    if shown(cx.pos(), player).is_some() {
        return Ok(());
    }
    let text = "Which agenda do you propose?";
    let answer = cx.ask(|pos| shown::proposal(pos, player, rule("TACS-021"), text))?;
    shown::propose(cx, player, &answer)
}

/// In the status phase. The exchange of cards shares a prompt with the agenda, to save a question.
pub fn review(cx: &mut Cx, player: PlayerId) -> Flow {
    political_hand::draw(cx, rule("TACS-030"), player, 1)?;
    loop {
        let answer = cx.ask(|pos| {
            let has_two = pos[player].hand_size(deck::POLITICAL) >= 2;
            let verdict = require(has_two, rule("TACS-031"), "It takes 2 cards from your hand");
            let text = "Which agenda do you propose for the next round?";
            shown::proposal(pos, player, rule("TACS-022"), text)
                .offering([Candidate::word(EXCHANGE).checked(verdict)])
        })?;
        if answer.amount(EXCHANGE) == 0 {
            return shown::propose(cx, player, &answer);
        }
        political_hand::discard_one(cx, rule("TACS-031"), player)?;
        political_hand::discard_one(cx, rule("TACS-031"), player)?;
        political_hand::draw(cx, rule("TACS-031"), player, 1)?;
    }
}

/// Whoever takes the Speaker's token has another player pick (TACS-023). Whoever gives it away
/// picks alone (TACS-025).
pub fn choose(cx: &mut Cx) -> Flow {
    let player = cx.actor()?;
    let play = Play { player, card: ASSEMBLY, targets: Vec::new() };
    assembly::make_speaker(cx, &play, Some(cx.speaker), "That player is the Speaker already")?;
    let picker = if cx.speaker == player {
        let others = |pos: Position| pos.clockwise_after(player);
        let named = cx.choose(player, rule("TACS-023"), "Who picks the agendas?", others)?;
        let named = named.unwrap_or(player);
        pick(cx, named, rule("TACS-023"), (3, 3), false)?;
        named
    } else {
        pick(cx, player, rule("TACS-026"), (1, MOST), true)?;
        discard(cx, player)?;
        player
    };
    let text = msg!("Put the {} on the ballot too?", VOICE);
    if cx.rules.has_card(VOICE) && voice::wants_election(cx, picker, text)? {
        cx.push(PAPER, VOICE);
    }
    cx.log(rule("TACS-027"), msg!("On the ballot, in order: {}", Arg::list(paper(cx.pos()))));
    Ok(())
}

fn pick(cx: &mut Cx, picker: PlayerId, cited: Citation, range: (i32, i32), own: bool) -> Flow {
    let answer = cx.ask(|pos| {
        let effects = pos.effects_of(DETERMINE_POLICY, Face::Front);
        let fixed: Vec<CardId> = effects.filter_map(|it| it.target()).collect();
        let verdict = |owner, card| {
            require(
                own || owner != picker || fixed.contains(&card),
                cited.clone(),
                "It is your own",
            )
        };
        let text = "Which agendas come to the vote? They are resolved in the order picked";
        let prompt = Prompt::pick(picker, question::PROPOSE_AGENDA, cited.clone(), text);
        let mut prompt = shown::offer(pos, prompt, range, &verdict);
        let mut wishes = Vec::new();
        for &card in fixed.iter().filter(|&&card| pos.player_ids().any(|it| pos.has(it, card))) {
            let block = Block::new(DETERMINE_POLICY, msg!("{} must be among them", card));
            prompt = prompt.within(Limit::at_least(1, block).counting([card]));
            wishes.push((card.into(), 1));
        }
        wishes.extend(prompt.allowed().map(|candidate| (candidate.item, 1)));
        prompt.suggesting_up_to(wishes)
    })?;
    cx.set_all(PAPER, answer.all());
    Ok(())
}

/// TACS-026
fn discard(cx: &mut Cx, player: PlayerId) -> Flow {
    let cited = rule("TACS-026");
    let answer = cx.ask(|pos| {
        let verdict = |_, card| require(!pos.is(PAPER, card), cited.clone(), "It is on the ballot");
        let prompt = Prompt::pick(player, CHOOSE, cited.clone(), "Discard any proposed agendas?");
        shown::offer(pos, prompt, (0, MOST - count(paper(pos))), &verdict).suggesting_up_to([])
    })?;
    for card in answer.all() {
        shown::take_up(cx, card);
        cx.discard(card);
        cx.log(card, msg!("{} discards {}", player, card));
    }
    Ok(())
}
