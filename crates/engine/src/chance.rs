//! Dice and draws. They are prompts like any other, which the seeded generator answers.

use custodian_table::{
    Answer, CardId, Citation, DeckId, FromItem, Item, Kind, Message, PlayerId, Prompt, Question,
    msg, remove_one, rule,
};

use crate::{Cx, Flow};

pub const ROLL: Question = Question("roll");
pub const DRAW: Question = Question("draw");

impl Cx<'_> {
    /// The faces of some ten-sided dice.
    pub fn roll(
        &mut self,
        player: PlayerId,
        rule: impl Into<Citation>,
        text: impl Into<Message>,
        dice: i32,
    ) -> Flow<Vec<i32>> {
        if dice < 1 {
            return Ok(Vec::new());
        }
        let prompt = Prompt::new(Kind::Roll { dice }, player, ROLL, rule, text);
        Ok(self.ask(|_| prompt.clone())?.all())
    }

    /// One die of any size. It is not rolled if it has only one face.
    pub fn roll_between(
        &mut self,
        player: PlayerId,
        rule: Citation,
        text: Message,
        (least, most): (i32, i32),
    ) -> Flow<i32> {
        if most <= least {
            return Ok(least);
        }
        let prompt = Prompt::new(Kind::Die { least, most }, player, ROLL, rule, text);
        Ok(self.ask(|_| prompt.clone())?.first().unwrap_or(least))
    }

    /// One of some things at random. One that is given twice is twice as likely.
    pub fn draw_lot<T: FromItem + Into<Item> + Copy>(
        &mut self,
        player: PlayerId,
        text: impl Into<Message>,
        lots: &[T],
    ) -> Flow<Option<T>> {
        if lots.len() < 2 {
            return Ok(lots.first().copied());
        }
        let mut prompt = Prompt::new(Kind::Draw, player, DRAW, rule("chance"), text);
        prompt.secret = !self.has_real_cards(player);
        Ok(self.ask(|_| prompt.clone().among(lots.iter().copied()))?.first())
    }

    /// Draws a card into a hand, and returns it unless it is a real one, which stays unknown.
    pub fn draw_to_hand(&mut self, player: PlayerId, deck: DeckId) -> Flow<Option<CardId>> {
        if self.has_real_cards(player) {
            self[player].add_unknown(deck);
            return Ok(None);
        }
        let drawn = self.draw(player, deck)?;
        drawn.iter().for_each(|&card| self[player].add_to_hand(deck, card));
        Ok(drawn)
    }

    /// Takes the top card of a deck, if it has one. The caller puts it somewhere.
    pub fn draw(&mut self, player: PlayerId, deck: DeckId) -> Flow<Option<CardId>> {
        if self.has_real_cards(player) {
            self.pile_mut(deck).shuffle();
        }
        if self.watched {
            // A view does not know its decks, so play on it stops here.
            self.ask(|_| Prompt::new(Kind::Draw, player, DRAW, rule("chance"), "Which card?"))?;
        }
        let pile = self.pile_mut(deck);
        if pile.size() == 0 {
            pile.shuffled = std::mem::take(&mut pile.discards);
        }
        if !pile.top.is_empty() {
            return Ok(Some(pile.top.remove(0)));
        }
        if pile.shuffled.is_empty() {
            return Ok((!pile.bottom.is_empty()).then(|| pile.bottom.remove(0)));
        }
        let cards = pile.shuffled.clone();
        let name = Message::from(self.rules.deck(deck).map_or("card", |deck| deck.name));
        let drawn = self.draw_lot(player, msg!("Which {} is drawn?", name), &cards)?;
        Ok(drawn.filter(|card| remove_one(&mut self.pile_mut(deck).shuffled, card)))
    }

    pub(crate) fn generate(&mut self, prompt: &Prompt) -> Answer {
        let roll = match prompt.kind {
            Kind::Roll { dice } => Some((dice, 1..=Kind::DIE_FACES)),
            Kind::Die { least, most } => Some((1, least..=most)),
            _ => None,
        };
        if let Some((dice, faces)) = roll {
            let faces: Vec<i32> = faces.collect();
            let stream = &mut self.generators.dice;
            return Answer::list((0..dice).filter_map(|_| stream.choose(&faces).copied()));
        }
        let lots: Vec<Item> =
            prompt.allowed().flat_map(|lot| (0..lot.most).map(|_| lot.item)).collect();
        Answer::list(self.generators.decks.choose(&lots).copied())
    }
}
