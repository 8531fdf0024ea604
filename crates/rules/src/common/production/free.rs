//! Units that a card or counter gives away, up to some worth.

use custodian_table::Term;

use super::{check_purchase, wares};
use crate::common::limits;
use crate::common::prelude::*;
use crate::common::setup::stands_on_planets;

/// Asks for units of some types that would cost no more than `worth`. The dearest are suggested.
pub fn choose_free(
    cx: &mut Cx,
    rule: impl Into<Citation>,
    player: PlayerId,
    hex: Hex,
    worth: i32,
    offered: impl Fn(UnitType) -> bool,
) -> Flow<Answer> {
    let text = msg!("Take units worth up to {}", Currency::Resources.amount(worth));
    let blank = Prompt::allocate(player, question::DEPLOY, rule, text);
    cx.ask(|pos| offer(pos, blank.clone(), hex, worth, &offered))
}

/// Lets a player place ships in a system that would cost no more than `worth`.
pub fn free_ships(
    cx: &mut Cx,
    rule: impl Into<Citation>,
    player: PlayerId,
    hex: Hex,
    worth: i32,
) -> Flow {
    let rule = rule.into();
    let ships: Vec<_> = wares(cx.pos()).filter(|&it| !stands_on_planets(cx.pos(), it)).collect();
    let answer = choose_free(cx, rule.clone(), player, hex, worth, |it| ships.contains(&it))?;
    for kind in ships {
        pieces::place(cx, rule.clone(), player, (answer.amount(kind), kind), hex);
    }
    cx.call(limits::ENFORCE.call());
    Ok(())
}

fn offer(
    pos: Position,
    blank: Prompt,
    hex: Hex,
    worth: i32,
    offered: &dyn Fn(UnitType) -> bool,
) -> Prompt {
    let player = blank.player;
    let mut price = Limit::at_most(worth, Block::new(blank.rule.clone(), blank.text.clone()));
    let (mut prompt, mut wishes) = (blank, Vec::new());
    for kind in wares(pos).filter(|&kind| offered(kind)) {
        let values = unit_values(pos, player, kind);
        let most =
            (worth / values.cost.max(1) * values.batch).min(pieces::spare(pos, player, kind));
        if most > 0 {
            price.terms.push(Term { item: kind.into(), weight: values.cost, batch: values.batch });
            let verdict = check_purchase(pos, player, kind, hex);
            prompt.candidates.push(Candidate::new(kind).up_to(most).checked(verdict));
            wishes.insert(0, (kind.into(), most));
        }
    }
    prompt.within(price.shown_as("Resources")).suggesting_up_to(wishes)
}
