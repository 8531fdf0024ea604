//! A seat's link, opened by its player, with the move that is being put together.
//!
//! So that a whole turn fits in one move, the rules run on the seat's own view for as long as only
//! this seat decides, on the supposition that nobody reacts. They stop at any roll or draw. The game
//! master's copy uses a later answer only if it comes to the very same question.

use std::sync::Arc;

use custodian_engine::{Machine, MoveError, Nobody, REACT, Ruleset};
use custodian_save::{Asked, Gift, PostedMove, Prepared, SaveError, SeatLink, StandingOrders};
use custodian_table::{Answer, Block, Message, PlayerId, Prompt, SeatId, Table, Word, msg, rule};

use super::{asked, occasion, orders};
use crate::{Game, GameError, Journal, compiled, components, label};

/// More questions than come up in one turn, those to other players included.
const MOST_FORESEEN: usize = 250;

#[derive(Clone)]
pub struct Correspondence {
    link: SeatLink,
    rules: Arc<Ruleset>,
    /// What the player has chosen, each with its label.
    chosen: Vec<(Prepared, Message)>,
    /// Its answers are those chosen, and those that needed no choice.
    made: PostedMove,
    /// The table as the move would leave it, with the next question if there is one.
    game: Game,
}

impl Correspondence {
    /// Opens the seat link in a text.
    pub fn open(text: &str) -> Result<Self, GameError> {
        let link = SeatLink::find(text).ok_or(SaveError::NotASave)??;
        let rules = compiled::rules(&link.table.rules)?;
        components::check(&rules, &link.table)?;
        let (gifts, answers, remark) = Default::default();
        let made = PostedMove { stamp: link.stamp, gifts, answers, orders: None, remark };
        let game = Game::showing(Machine::new(rules.clone(), link.table.clone()), None);
        let mut opened = Self { link, rules, chosen: Vec::new(), made, game };
        opened.foresee();
        Ok(opened)
    }

    /// The link as it came.
    pub fn link(&self) -> &SeatLink {
        &self.link
    }

    pub fn seat(&self) -> SeatId {
        self.link.stamp.seat
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// That game, with what has happened since the seat's last move as its log.
    pub fn journal(&self) -> Journal {
        let mut game = self.game.clone();
        game.log.clone_from(&self.link.news);
        Journal::new(game)
    }

    /// The move so far.
    pub fn draft(&self) -> &PostedMove {
        &self.made
    }

    /// What the player has chosen so far, in words.
    pub fn choices(&self) -> impl DoubleEndedIterator<Item = &Message> {
        self.chosen.iter().map(|(_, label)| label)
    }

    pub fn orders(&self) -> &StandingOrders {
        self.made.orders.as_ref().unwrap_or(&self.link.orders)
    }

    /// The string for the game master, once there is anything to send.
    pub fn move_string(&self) -> Option<String> {
        let PostedMove { gifts, answers, orders, remark, .. } = &self.made;
        let is_blank = gifts.is_empty() && answers.is_empty() && remark.is_empty();
        (!is_blank || orders.is_some()).then(|| self.made.encode())
    }

    /// Answers the open question, and goes on to the next if that can be foreseen.
    pub fn answer(&mut self, answer: Answer) -> Result<(), MoveError> {
        let idle = || Block::new(rule("turn-to-answer"), "This link asks nothing more of you");
        let prompt = self.game.prompts().first().ok_or_else(idle).map_err(MoveError::Refused)?;
        prompt.check(&answer).map_err(MoveError::Refused)?;
        let label = label::of_own_answer(self.game.pos(), prompt, &answer);
        let occasion = occasion(self.game.table(), prompt);
        self.chosen.push((Prepared { occasion, answer }, label));
        self.foresee();
        Ok(())
    }

    /// Answers with an order, and then with the payment that is suggested for it.
    pub fn answer_and_pay(&mut self, order: Answer) -> Result<(), MoveError> {
        let player = self.game.prompts().first().map(|prompt| prompt.player);
        self.answer(order)?;
        player.and_then(|it| self.game.payment_due(it)).map_or(Ok(()), |it| self.answer(it))
    }

    /// Adds a gift. It is made before the answers, so from what the player had at first.
    pub fn give(&mut self, from: PlayerId, to: PlayerId, goods: i32) -> Result<(), MoveError> {
        let (table, playing) = (self.after_gifts(), self.link.table.clockwise_from(PlayerId(0)));
        let reason = if from == to || !playing.contains(&from) || !playing.contains(&to) {
            msg!("A gift goes from one player in the game to another")
        } else if table[from].seat != self.seat() {
            msg!("You can give only your own trade goods")
        } else if !(1..=table[from].goods).contains(&goods) {
            msg!("{} has {} trade good{s} to give", from, table[from].goods)
        } else {
            match self.made.gifts.iter_mut().find(|gift| (gift.from, gift.to) == (from, to)) {
                Some(gift) => gift.goods += goods,
                None => self.made.gifts.push(Gift { from, to, goods }),
            }
            self.foresee();
            return Ok(());
        };
        Err(MoveError::Refused(Block::new(rule("gifts"), reason)))
    }

    pub fn set_orders(&mut self, orders: StandingOrders) {
        self.made.orders = (orders != self.link.orders).then_some(orders);
        self.foresee();
    }

    /// Sets the words for the game master (TACS-004), as far as they fit.
    pub fn set_remark(&mut self, remark: &str) {
        self.made.remark = remark.trim().chars().take(PostedMove::LONGEST_REMARK).collect();
    }

    /// What [`Correspondence::take_back`] would take back.
    pub fn last_step(&self) -> Option<Message> {
        let gift = |it: &Gift| msg!("giving {} trade good{s} to {}", it.goods, it.to);
        self.choices().next_back().cloned().or_else(|| self.made.gifts.last().map(gift))
    }

    /// Takes back the last answer, or else the last gift. Nothing has been seen by making it.
    pub fn take_back(&mut self) {
        if self.chosen.pop().is_none() {
            self.made.gifts.pop();
        }
        self.foresee();
    }

    fn after_gifts(&self) -> Table {
        let mut table = self.link.table.clone();
        for &Gift { from, to, goods } in &self.made.gifts {
            table[from].goods -= goods;
            table[to].goods += goods;
        }
        table
    }

    /// Plays the move from the link's table, and forgets the choices that no longer fit.
    fn foresee(&mut self) {
        let mut machine = Machine::new(self.rules.clone(), self.after_gifts());
        let mut used = 0;
        self.made.answers.clear();
        self.game = match self.link.asked.clone() {
            Asked::This(prompt) => {
                let is_open = self.settle(&machine, &prompt, &mut used).is_none();
                Game::showing(machine, is_open.then_some(*prompt))
            }
            Asked::ByTheTable if machine.run(&mut Nobody).is_ok() => self.run(machine, &mut used),
            _ => Game::showing(Machine::new(self.rules.clone(), self.after_gifts()), None),
        };
        self.chosen.truncate(used);
    }

    fn run(&mut self, mut machine: Machine, used: &mut usize) -> Game {
        for _ in 0..MOST_FORESEEN {
            let Some((seat, prompt)) = asked(&machine) else { break };
            let answer = match seat == self.seat() && !prompt.kind.is_chance() {
                true => match self.settle(&machine, prompt, used) {
                    Some(answer) => answer,
                    None => return Game::showing(machine, None),
                },
                false if prompt.question == REACT => Answer::one(Word::PASS),
                false => break,
            };
            if prompt.sealed {
                // What follows a seal depends on the others' choices.
                let Some(next) = machine.past_seal(answer) else { break };
                machine = next;
            } else if machine.answer(prompt.player, answer, &mut Nobody).is_err() {
                break;
            }
        }
        Game::showing(Machine::new(self.rules.clone(), machine.table().clone()), None)
    }

    /// The answer to one of the seat's own questions, unless the player has yet to choose it.
    fn settle(&mut self, machine: &Machine, prompt: &Prompt, used: &mut usize) -> Option<Answer> {
        let occasion = occasion(machine.table(), prompt);
        let fits = |it: &&Prepared| it.occasion == occasion && prompt.check(&it.answer).is_ok();
        let chosen = self.chosen.get(*used).map(|(it, _)| it).filter(fits);
        *used += usize::from(chosen.is_some());
        let answer = match (chosen, orders::answer(machine.pos(), prompt, self.orders())) {
            (Some(chosen), _) => chosen.answer.clone(),
            // The game master has these orders too. Only the first answer must be written out.
            (None, Some(ordered)) if !self.made.answers.is_empty() => return Some(ordered),
            (None, ordered) => ordered.or_else(|| prompt.only_answer())?,
        };
        self.made.answers.push(Prepared { occasion, answer: answer.clone() });
        Some(answer)
    }
}
