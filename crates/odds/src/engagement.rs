//! A fight in a position, and the questions that can be asked about it.

use custodian_engine::Position;
use custodian_rules::fight::Procedure;

use crate::field::{ATTACKER, DEFENDER, Field, Round};
use crate::force::Force;
use crate::{Fight, Odds, OddsError, Order, Standing, omissions};

#[derive(Clone)]
pub struct Engagement<'a> {
    /// A seat's view serves as well as the game, since no hand is read.
    pub pos: Position<'a>,
    pub fight: Fight,
    /// The round that is fought next, or 0 if the cannons have yet to fire.
    pub round: i32,
    /// The attacker's, and then the defender's.
    pub orders: [Order; 2],
}

impl<'a> Engagement<'a> {
    /// A fight that has yet to begin, with the usual casualty orders.
    pub fn new(pos: Position<'a>, fight: Fight) -> Self {
        Self { pos, fight, round: 0, orders: Default::default() }
    }

    pub fn odds(&self) -> Result<Odds, OddsError> {
        let (field, start) = self.fought()?;
        Ok(Odds::of(&field, start, omissions::all(&field, &start)))
    }

    /// How it stands as the rounds begin, and then after each of the next few. What is undecided by
    /// then is the chance that a retreat announced in that round still takes place.
    pub fn by_round(&self, rounds: usize) -> Result<Vec<Standing>, OddsError> {
        let (mut field, _) = self.opened()?;
        let mut standings = vec![Standing::of(&field)];
        for round in 0..rounds {
            field.fight_round(if round == 0 { Round::Present } else { Round::Later })?;
            standings.push(Standing::of(&field));
        }
        Ok(standings)
    }

    /// The field at the end, and the forces at the start.
    pub(crate) fn fought(&self) -> Result<(Field<'a>, [Force; 2]), OddsError> {
        let (mut field, start) = self.opened()?;
        if field.begins_differently() {
            field.fight_round(Round::Present)?;
        }
        field.fight_on()?;
        Ok((field, start))
    }

    fn opened(&self) -> Result<(Field<'a>, [Force; 2]), OddsError> {
        let procedure = self.fight.procedure(self.pos);
        if procedure == Procedure::ShipByShip {
            return Err(OddsError::ShipByShip);
        }
        let (mut field, start) = Field::new(self)?;
        match (self.fight.planet, self.round) {
            (None, ..=0) => field.open_in_space(self.fight, procedure)?,
            (Some(_), ..=0) => field.open_on_the_ground(self.fight)?,
            _ => {}
        }
        if self.fight.planet.is_some() {
            field.bring_up_ships(self.fight);
        }
        field.hold_reactions()?;
        let mends = [ATTACKER, DEFENDER].map(|side| field.stance(side, 0, Round::Present).mends);
        if mends != [0, 0] {
            field.advance(&mut |field, pair, chance| {
                let pair = [ATTACKER, DEFENDER]
                    .map(|side| field.armies[side].mended(pair[side], mends[side]));
                field.keep(pair, chance);
            })?;
        }
        Ok((field, start))
    }
}
