//! Several answers in one tap: everybody declines an offer, or an order is paid as suggested.

use custodian_engine::{MoveError, REACT, slot};
use custodian_rules::question::{BARGAIN, PAY, PRODUCE, SECONDARY, TRADE_GOODS};
use custodian_table::{Answer, Frame, Item, Key, PlayerId, Prompt, Question, Table, Word};

use crate::Game;

/// The stewards at a table make fewer decisions than this while one offer goes round.
const LONGEST_ROUND: u32 = 500;

/// What tells one offer from the next of its kind.
#[derive(PartialEq)]
struct Occasion {
    question: Question,
    /// Who set it off: the actor of the outermost sequence that has one.
    instigator: Option<Vec<Item>>,
    window: Option<Key>,
    depth: usize,
}

impl Occasion {
    fn of(table: &Table, prompt: &Prompt) -> Self {
        let begun = || table.frames.iter().filter(|frame| frame.has_begun());
        let actor = |frame: &Frame| frame.arg(slot::ACTOR.id).map(<[Item]>::to_vec);
        Self {
            question: prompt.question,
            instigator: begun().find_map(actor),
            window: table.get(slot::WINDOW),
            depth: begun().count(),
        }
    }
}

fn refusal(prompt: &Prompt) -> Option<Answer> {
    let goes_round = [SECONDARY, REACT, BARGAIN].contains(&prompt.question);
    let mut refusals = [Word::NO, Word::PASS].into_iter().map(Answer::one);
    refusals.find(|answer| goes_round && prompt.check(answer).is_ok())
}

impl Game {
    /// The payment that would be suggested for an order of units. No other answer is tried out in
    /// advance, as that might show dice or cards that are yet to come.
    pub fn payment_for(&self, prompt: &Prompt, order: &Answer) -> Option<Answer> {
        let mut game = (prompt.question == PRODUCE).then(|| self.clone())?;
        game.answer(prompt.player, order.clone()).ok()?;
        game.payment_due(prompt.player)
    }

    pub(crate) fn payment_due(&self, player: PlayerId) -> Option<Answer> {
        let due = self.prompts().iter().find(|it| (it.player, it.question) == (player, PAY));
        // Cards are never spent without a look at them.
        let is_plain =
            |&(item, _): &(Item, i32)| item == TRADE_GOODS || matches!(item, Item::Planet(_));
        due?.suggestion.clone().filter(|payment| payment.0.iter().all(is_plain))
    }

    /// Whether the open prompt is an offer that goes round the table.
    pub fn can_all_decline(&self) -> bool {
        self.prompts().first().and_then(refusal).is_some()
    }

    /// Declines the open offer for every person who has yet to answer it. Stewards decide for
    /// themselves. After an error, the game is as it was before.
    pub fn all_decline(&mut self) -> Result<(), MoveError> {
        let Some(first) = self.prompts().first() else { return Ok(()) };
        let occasion = Occasion::of(self.table(), first);
        let mut game = self.clone();
        let mut declined = Vec::new();
        for _ in 0..LONGEST_ROUND {
            let Some(prompt) = game.prompts().first() else { break };
            let (player, now) = (prompt.player, Occasion::of(game.table(), prompt));
            if now.instigator != occasion.instigator || now.depth < occasion.depth {
                break;
            }
            match refusal(prompt) {
                _ if game.awaits_steward() => _ = game.run_stewards(1).map_err(MoveError::Fault)?,
                Some(no) if now == occasion && !declined.contains(&player) => {
                    declined.push(player);
                    game.answer(player, no)?;
                }
                _ => break,
            }
        }
        *self = game;
        Ok(())
    }
}
