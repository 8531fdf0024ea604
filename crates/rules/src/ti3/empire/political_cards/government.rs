//! Political cards about the council itself, action cards and command counters.

use crate::common::agenda::{self as council, AGENDA, OUTCOME, Redraw};
use crate::common::prelude::*;
use crate::common::status_phase::CountersDue;
use crate::common::strategy_phase::namesake;
use crate::common::targets;
use crate::common::voting::Vote::{ForOrAgainst, Player};
use crate::common::{counters, hand, voting};
use crate::ti3::base::political_cards::{
    agenda, each_if_carried, each_if_rejected, foremost, gain_goods, if_rejected, law,
};
use crate::ti3::base::strategy_cards::POLITICAL;

const VETO_POWER: CardId = CardId(501);
const PEACE_PRIZE: CardId = CardId(502);

pub fn cards() -> Vec<Card> {
    const COUNTER: Word = Word("1 command counter");
    vec![
        law(
            499,
            "Political Focus",
            ForOrAgainst,
            "For: whoever picks the Political card gains 1 command counter or 2 trade goods. \
             Against: the council votes on the top political card at once.",
        )
        .ruling("Another card is drawn in a game without the Political card.")
        .with(Redraw {
            reason: "The Political card is not in this game",
            applies: |pos| {
                pos.rules.cards_in(deck::STRATEGY).all(|it| namesake(pos, it.id) != POLITICAL)
            },
        })
        .ability(
            Ability::must(While::InEffect, window::PICK_STANDS)
                .needing(Level::Turns)
                .when_mine()
                .when(|pos, _| targets::strategy_is(pos, POLITICAL))
                .choosing_word("what do you gain?", &[COUNTER, Word("2 trade goods")])
                .does(|cx, play| {
                    if play.chose(COUNTER) {
                        return counters::gain(cx, play.card, play.player, 1);
                    }
                    goods::gain(cx, play.card, play.player, 2);
                    Ok(())
                }),
        )
        .ability(if_rejected().needing(Level::Turns).does(|cx, play| {
            cx.call(council::call(play.player, None));
            Ok(())
        })),
        agenda(
            500,
            "Unconventional Measures",
            ForOrAgainst,
            "For: everyone may draw 1 action card. Against: everyone discards all their action \
             cards.",
        )
        .ruling("The card is drawn unasked, as a player at the hand limit can discard it again.")
        .ability(each_if_carried().does(|cx, play| hand::draw(cx, play.card, play.player, 1)))
        .ability(each_if_rejected().does(|cx, play| {
            hand::discard_all(cx, play.card, play.player);
            Ok(())
        })),
        law(
            VETO_POWER.0,
            "Veto Power",
            Player,
            "Right after the council has passed a law, the elected player may discard this to \
             discard that law without effect.",
        )
        .ruling("Neither outcome of a vetoed law applies.")
        .governed_by(Veto),
        law(
            PEACE_PRIZE.0,
            "Vorhal Peace Prize",
            ForOrAgainst,
            "For: in each status phase, the players with the smallest fleet supply gain 1 more \
             command counter. Against: those players gain 3 trade goods now.",
        )
        .with(RemindsAt("receive"))
        .modify::<CountersDue>(While::InEffect, |pos, _, it, due| {
            *due += i32::from(pos.note(PEACE_PRIZE, it.player).is_some())
        })
        .ability(Ability::must(While::InEffect, window::BEFORE_DRAWS).when(is_meekest).does(
            |cx, play| {
                // Noted first, since the counters that others then gain may change who has fewest.
                cx.effects.push(Effect::note(play.card, play.player, Until::PhaseEnds));
                Ok(())
            },
        ))
        .ability(each_if_rejected().when(is_meekest).does(|cx, play| gain_goods(cx, play, 3))),
    ]
}

/// Marks the card that the council's veto step looks for.
struct Veto;

pub fn install(rules: &mut Builder) {
    rules.insert_after(AGENDA, "votes-cast", Step::unseen("veto", veto));
}

fn is_meekest(pos: Position, play: &Play) -> bool {
    foremost(pos, |player| -pos[player].pools[Pool::Fleet]).contains(&play.player)
}

fn veto(cx: &mut Cx) -> Flow {
    let holder = cx.effects_of(VETO_POWER, Face::Front).find_map(|effect| effect.owner);
    let bill = council::current(cx.pos()).filter(|(_, it)| it.law && it.vote.can_be_held(cx.pos()));
    let (Some(holder), Some((card, agenda))) = (holder, bill) else { return Ok(()) };
    let mut outcome = cx.get_all(OUTCOME);
    if outcome.is_empty() {
        outcome = voting::decide(cx, agenda.vote)?;
    }
    let text = msg!("{}: the council has decided {}. Veto it?", card, voting::named(&outcome));
    if outcome != [question::AGAINST.item()]
        && !cx[holder].eliminated
        && cx.confirm(holder, VETO_POWER, text)?
    {
        cx.log(VETO_POWER, msg!("{} vetoes {}", holder, card));
        council::repeal(cx, VETO_POWER);
        outcome.clear();
        cx.jump("close");
    }
    cx.set_all(OUTCOME, outcome);
    Ok(())
}
