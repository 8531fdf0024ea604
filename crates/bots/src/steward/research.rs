//! Choosing a technology.

use custodian_engine::Position;
use custodian_rules::sheet::{self, research};
use custodian_table::{Answer, CardId, PlayerId, Prompt, Unit};

use super::objectives::prospects;
use super::worth::{best, estate};

/// Each other technology that one opens the way to.
const STEPPING_STONE: f32 = 0.7;

/// What each resource of the price counts for. Resources that are saved may well go unspent.
const THRIFT: f32 = 0.6;
/// What a racial technology is taken to do beyond what shows on the table, for each resource of
/// its own cost. That cost is the designers' measure of it.
const PEDIGREE: f32 = 0.9;

/// The one that does most for the player's forces and objectives, for what it costs.
pub fn choose(pos: Position, prompt: &Prompt) -> Option<Answer> {
    let (me, base) = (prompt.player, research::usual_price(pos));
    let rate = |card: CardId| {
        let mut table = pos.table.clone();
        table[me].gain(card);
        let then = Position { table: &table, ..pos };
        let opened = sheet::technologies(pos).filter(|&(other, it)| {
            let completes =
                || !it.needs.lacking(pos, me).is_empty() && it.needs.lacking(then, me).is_empty();
            !pos.has(me, other)
                && research::is_open_to(pos, me, other)
                && (it.needs.cards().contains(&card) || completes())
        });
        let pedigree = research::racial(pos, card).map_or(0.0, |it| PEDIGREE * it.cost as f32);
        let promise = STEPPING_STONE * opened.count() as f32 + pedigree + reach(then, me);
        let price = research::price(pos, me, card, base) as f32;
        (card, estate(then, me) + prospects(then, me) + promise - THRIFT * price)
    };
    let (card, _) = best(prompt.allowed().filter_map(|it| it.item.get()).map(rate))?;
    Some(Answer::one(card))
}

/// What technologies do that no unit's values show: faster moves from where the ships stand now,
/// and cheaper research.
fn reach(pos: Position, me: PlayerId) -> f32 {
    const LATER_PURCHASES: f32 = 1.0;
    const SOME_PRICE: i32 = 8;
    let ships = pos.units.of(me).filter(|unit| unit.in_space());
    let boost = |ship: &Unit| {
        sheet::move_range(pos, ship) - sheet::unit_values(pos, me, ship.kind).movement
    };
    let saving = SOME_PRICE - research::price(pos, me, CardId::NONE, Some(SOME_PRICE));
    0.5 * ships.map(boost).sum::<i32>() as f32 + LATER_PURCHASES * saving as f32
}
