//! A bot's answer to whatever else a card puts to it (SOLO-R28). What this leaves open is random.

use custodian_rules::{deck, question};
use custodian_table::{Answer, Citation, Item, Kind, PlanetId, Pool, Unit, UnitId, Word};

use super::losses;
use super::mind::{Mind, price, worth};

pub fn advise(mind: &mut Mind) -> Option<Answer> {
    let (pos, bot, prompt) = (mind.pos, mind.bot, mind.prompt);
    match prompt.question {
        // It spends and scores only where its charts say so.
        question::PRODUCE | question::MOVE_SHIPS => return Some(Answer::default()),
        question::SCORE | question::RESEARCH => return Some(Answer::one(Word::PASS)),
        question::DEPLOY | question::LOAD => return prompt.suggestion.clone(),
        _ if mind.is_offered(Word::YES) => return Some(Answer::one(Word::YES)),
        _ if mind.is_offered(Pool::Command) => return Some(Answer::one(Pool::Command)),
        _ => {}
    }
    let unit = |id: UnitId| pos.units.get(id);
    let order = if let Some(first) = mind.all().into_iter().find_map(unit) {
        if first.owner == bot {
            return losses::suffer(mind);
        }
        mind.because("SOLO-186", "It aims at the dearest units");
        let rank = |it: &Unit| [-price(pos, it), it.damaged.into(), 0, 0];
        mind.ranked(&|id| unit(id).map_or([0; 4], rank))
    } else if mind.all::<PlanetId>().is_empty() {
        return matches!(prompt.kind, Kind::Number { .. }).then(|| prompt.suggestion.clone())?;
    } else if matches!(prompt.rule, Citation::Card(it) if pos.rules.card(it).deck == deck::POLITICAL)
    {
        mind.because("SOLO-180", "The lowest resources and influence together");
        mind.ranked(&|planet| [worth(pos, planet), 0, 0, 0])
    } else {
        mind.because("SOLO-186", "The highest resources and influence together");
        mind.ranked(&|planet| [-worth(pos, planet), 0, 0, 0])
    };
    Some(prompt.fill(order.into_iter().map(|item: Item| (item, i32::MAX))))
}
