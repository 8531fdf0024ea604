//! What a bot spends.

use custodian_rules::question::TRADE_GOODS;
use custodian_rules::sheet::{self, Currency};
use custodian_rules::solo;
use custodian_table::{Answer, Arg, Item, msg};

use super::mind::{Mind, yields};

const MOST_GOODS: i32 = 2;

/// The highest resources first, and among those the least influence (SOLO-117).
fn richest_first(mind: &mut Mind) -> Vec<Item> {
    let pos = mind.pos;
    mind.ranked(&|planet| [-yields(pos, planet).resources, yields(pos, planet).influence, 0, 0])
}

pub fn raise(mind: &mut Mind) -> Option<Answer> {
    let (pos, hex) = (mind.pos, *sheet::active_systems(mind.pos).first()?);
    let (cited, enough, most) = match pos[mind.bot].home == Some(hex) {
        true => ("SOLO-118", 6, 6),
        false if solo::builds_war_suns(pos, mind.bot, hex) => ("SOLO-120", 14, 14),
        false => ("SOLO-118", 8, 9),
    };
    let (mut answer, mut raised) = (Answer::default(), 0);
    for planet in richest_first(mind) {
        let resources = yields(pos, planet.get()?).resources;
        if raised < enough && resources > 0 {
            answer.add(planet, 1);
            raised += resources;
        }
    }
    raised += mind.prompt.add_up_to(&mut answer, TRADE_GOODS.item(), MOST_GOODS.min(most - raised));
    let reason = msg!(
        "Its richest planets until it has {}, then up to 2 trade goods until {}: {} in all",
        enough,
        most,
        Currency::Resources.amount(raised)
    );
    mind.because(cited, reason);
    Some(answer)
}

/// Trade goods make up only what the planets lack (SOLO-060, SOLO-148).
pub fn pay(mind: &mut Mind) -> Option<Answer> {
    let (pos, price) = (mind.pos, mind.prompt.limits.first()?.least?);
    let mut order = if mind.prompt.text.args.contains(&Arg::from(Currency::Influence.amount(price)))
    {
        mind.because("SOLO-148", "Influence comes from the planets with the fewest resources");
        mind.ranked(&|planet| [yields(pos, planet).resources, -yields(pos, planet).influence, 0, 0])
    } else {
        mind.because("SOLO-060", "Resources come from the planets with the most");
        richest_first(mind)
    };
    order.push(TRADE_GOODS.item());
    mind.just_enough(&order)
}
