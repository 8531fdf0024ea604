//! Putting together the orders of a battle that is fought ship by ship.

use custodian_table::{Answer, Callsign, Candidate, Item, Order, Zone};

use crate::asking::{Asking, Reply};

/// What a ship is dragged to, or what is tapped while one is in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Zone(Zone),
    Enemy(Callsign),
    Planet,
}

impl Goal {
    fn is_of(self, order: Order) -> bool {
        match (self, order) {
            (Self::Zone(zone), Order::Move(_, to)) => zone == to,
            (Self::Enemy(enemy), Order::Fire { target, again: false, .. }) => enemy == target,
            (Self::Planet, Order::Land(..)) => true,
            _ => false,
        }
    }
}

/// Whether a unit can carry out only one of two orders.
fn are_rivals(one: Order, other: Order) -> bool {
    let takes = |order| match order {
        Order::Move(..) | Order::Retreat(..) => Some(None),
        Order::Fire { cannon, again: false, .. } => Some(Some(cannon)),
        _ => None,
    };
    one.unit() == other.unit() && takes(one).is_some() && takes(one) == takes(other)
}

impl Asking {
    /// Whether the question is answered by giving ships their orders.
    pub fn commands_ships(&self) -> bool {
        let is_for_ships = |it: &Candidate| match it.item {
            Item::Order(order) => !matches!(order, Order::Aim(..)),
            _ => false,
        };
        !self.is_single() && self.prompt.candidates.iter().any(is_for_ships)
    }

    /// What one unit could be told, blocked orders included.
    pub fn orders_for(&self, unit: Callsign) -> Vec<(Order, &Candidate)> {
        let orders = self.prompt.candidates.iter().filter_map(|it| Some((it.item.get()?, it)));
        orders.filter(|&(order, _): &(Order, _)| order.unit() == unit).collect()
    }

    pub fn can_command(&self, unit: Callsign) -> bool {
        self.orders_for(unit).iter().any(|(_, candidate)| candidate.is_allowed())
    }

    /// The allowed orders that send a unit or its fire to a goal.
    pub fn ways(&self, unit: Callsign, goal: Goal) -> Vec<Order> {
        let mut orders = self.orders_for(unit);
        orders.retain(|(order, candidate)| goal.is_of(*order) && candidate.is_allowed());
        orders.into_iter().map(|(order, _)| order).collect()
    }

    /// Gives an order once more, in place of a rival if need be. Past the most, it is taken back.
    pub fn give(&self, order: Order) -> Reply {
        let (item, mut draft) = (Item::Order(order), self.draft.clone());
        let rivals = self.draft.all::<Order>().into_iter().rev();
        let mut rivals = rivals.filter(|&it| it != order && are_rivals(it, order));
        while self.prompt.add_up_to(&mut draft, item, 1) == 0 {
            let Some(rival) = rivals.next() else { return self.tap(item) };
            draft.add(rival.into(), -1);
        }
        Reply::Draft(draft)
    }

    /// Sends a unit to a zone, aims all that it can at an enemy, or lands all that it carries.
    pub fn direct(&self, unit: Callsign, goal: Goal) -> Option<Reply> {
        let ways = self.ways(unit, goal);
        if ways.is_empty() {
            let (order, _) = self.orders_for(unit).into_iter().rfind(|it| goal.is_of(it.0))?;
            return Some(self.more(order.into()));
        }
        let stands = |item: Item| {
            item.get().is_none_or(|given| ways.iter().all(|&way| !are_rivals(way, given)))
        };
        let mut draft = Answer(self.draft.0.iter().copied().filter(|it| stands(it.0)).collect());
        for way in ways {
            self.prompt.add_up_to(&mut draft, way.into(), i32::from(u8::MAX));
        }
        Some(Reply::Draft(draft))
    }
}

#[cfg(test)]
mod tests {
    use custodian_table::{Block, Cannon, Limit, PlayerId, Prompt, Question, UnitType, rule};

    use super::*;

    const GUN: Callsign = ship(0, 1);
    const NEAR: Callsign = ship(1, 1);
    const FAR: Callsign = ship(1, 2);

    const fn ship(owner: u8, number: u16) -> Callsign {
        Callsign { owner: PlayerId(owner), kind: UnitType(3), number }
    }

    fn fire(cannon: Cannon, target: Callsign) -> Order {
        Order::Fire { gun: GUN, cannon, target, again: false }
    }

    /// A ship with a Light cannon that reaches one enemy, and two Heavies that reach both.
    fn aiming(draft: &[Order]) -> Asking {
        let block = || Block::new(rule("cannons"), "No");
        let heavies = [NEAR, FAR].map(|target| fire(Cannon::Heavy, target));
        let prompt = Prompt::allocate(PlayerId(0), Question("aim"), rule("aim"), "?")
            .offering([Candidate::new(fire(Cannon::Light, NEAR))])
            .offering([Candidate::new(fire(Cannon::Light, FAR)).checked(Err(block()))])
            .offering(heavies.map(|order| Candidate::new(order).up_to(2)))
            .within(Limit::at_most(2, block()).counting(heavies));
        Asking { draft: answer(draft), ..Asking::new(prompt) }
    }

    fn answer(orders: &[Order]) -> Answer {
        let mut answer = Answer::default();
        orders.iter().for_each(|&order| answer.add(order.into(), 1));
        answer
    }

    #[test]
    fn a_new_target_takes_only_the_cannons_that_reach_it() {
        let (light, heavy) = (fire(Cannon::Light, NEAR), fire(Cannon::Heavy, NEAR));
        let far = fire(Cannon::Heavy, FAR);
        let aimed = aiming(&[light, heavy]).direct(GUN, Goal::Enemy(FAR));
        assert_eq!(aimed, Some(Reply::Draft(answer(&[light, far, far]))));
    }

    #[test]
    fn one_cannon_is_turned_at_a_time_and_then_holds_its_fire() {
        let (near, far) = (fire(Cannon::Heavy, NEAR), fire(Cannon::Heavy, FAR));
        assert_eq!(aiming(&[near, near]).give(far), Reply::Draft(answer(&[near, far])));
        assert_eq!(aiming(&[far, far]).give(far), Reply::Draft(Answer::default()));
    }
}
