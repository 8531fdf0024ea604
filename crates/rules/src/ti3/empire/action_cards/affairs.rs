//! Action cards that are played outside battles.

use custodian_engine::PlayFromHand;

use crate::common::prelude::*;
use crate::common::setup::NeedsSpareStrategyCard;
use crate::common::status_phase::CardsDue;
use crate::common::strategic_action::{self, Following};
use crate::common::strategy_phase::{self, Strategy};
use crate::common::targets;
use crate::common::{action_phase, agenda, hand, research, voting};
use crate::ti3::base::action_cards::{SABOTAGE, action, card, in_strategy_phase};
use crate::ti3::trade;

pub fn cards() -> Vec<Card> {
    vec![
        card(
            254,
            "Ruinous Tariffs",
            "After a trade partner of yours collects on agreements: take half of that player's \
             trade goods, rounded up.",
        )
        .ability(
            Ability::play(trade::COLLECTED)
                .when(|pos, play| pos.partners(play.player).any(|it| pos.is(slot::SUBJECT, it)))
                .does(|cx, play| {
                    let partner = cx.need(slot::SUBJECT)?;
                    goods::take(cx, play.card, play.player, partner, (cx[partner].goods + 1) / 2);
                    Ok(())
                }),
        )
        .needing(Level::Empires),
        card(
            351,
            "Advanced Reinforcements",
            "As an action: place 2 free ground forces or 1 free shock troop on one of your \
             planets.",
        )
        .copies(2)
        .ability(
            action()
                .choosing("which troops?", |pos, play| {
                    let is_there = |&kind: &UnitType| {
                        pos.rules.has_unit(kind) && pieces::spare(pos, play.player, kind) > 0
                    };
                    items([GROUND_FORCE, SHOCK_TROOP].into_iter().filter(is_there))
                })
                .choosing("on which planet?", |pos, play| {
                    targets::own_planet_where(pos, play, |it| {
                        pieces::room_on(pos, play.player, it, GROUND_FORCE) > 0
                    })
                })
                .does(|cx, play| {
                    let troops =
                        if play.chose(GROUND_FORCE) { (2, GROUND_FORCE) } else { (1, SHOCK_TROOP) };
                    pieces::place(cx, play.card, play.player, troops, play.target::<PlanetId>()?);
                    Ok(())
                }),
        ),
        card(
            352,
            "Alien Technology",
            "As an action: buy 1 technology for exactly 4 resources. No discount applies.",
        )
        .ability(
            action()
                .when(|pos, play| payment::available(pos, play.player, Currency::Resources) >= 4)
                .does(|cx, play| {
                    cx.call(research::sell_at_fixed_price(play.player, 4));
                    Ok(())
                }),
        )
        .needing(Level::Empires),
        card(
            353,
            "Bribery",
            "After all votes have been cast: add 1 to your votes for each trade good that you pay.",
        )
        .ability(
            Ability::play(agenda::VOTES_CAST)
                .when(|pos, play| {
                    let has_voted = pos
                        .ballots
                        .iter()
                        .any(|it| it.voter == play.player && !it.choice.is_empty());
                    has_voted && pos[play.player].goods > 0
                })
                .does(bribe),
        )
        .modify::<voting::Weight>(While::Owned, |pos, by, _, votes| {
            *votes += by.target().filter(|_| targets::names_agenda(pos, by)).unwrap_or(0);
        })
        .needing(Level::Empires),
        card(
            354,
            "Equipment Sabotage",
            "As an action: destroy the PDS on one enemy planet, up to 2.",
        )
        .copies(2)
        .ability(
            action()
                .choosing("on which planet?", |pos, play| {
                    targets::held_planet_where(pos, |it| {
                        pos.owner(it) != Some(play.player) && board::has_garrison(pos, it, PDS)
                    })
                })
                .does(|cx, play| {
                    pieces::destroy(
                        cx,
                        play.card,
                        &pieces::first(2, board::garrison(cx.pos(), play.target()?, PDS)),
                    );
                    Ok(())
                }),
        ),
        card(
            355,
            "First Strike",
            "Right after the strategy phase: take a turn before anybody else. Play then goes in \
             the usual order.",
        )
        .copies(2)
        .ability(Ability::play(action_phase::BEGINS).does(|cx, play| {
            cx.call(action_phase::TURN.by(play.player));
            Ok(())
        }))
        .needing(Level::Turns),
        card(
            356,
            "Flawless Strategy",
            "As an action: use the primary ability of a strategy card that nobody picked. The \
             others may use its secondary.",
        )
        .with(NeedsSpareStrategyCard)
        .ability(
            action()
                .choosing("which strategy card?", |pos, _| {
                    let acts = |&card: &CardId| {
                        pos.rules
                            .card(card)
                            .detail::<Strategy>()
                            .is_some_and(|it| it.follow_cost.is_some())
                    };
                    items(strategy_phase::unpicked(pos).filter(acts))
                })
                .does(|cx, play| {
                    cx.call(strategic_action::call(play.player, play.target()?));
                    Ok(())
                }),
        )
        .needing(Level::Turns),
        card(
            357,
            "Master of Fate",
            "In the status phase, before action cards are dealt: draw one for each player, look \
             at them and give one to each. Everyone is then dealt 1 fewer.",
        )
        .ability(Ability::play(window::BEFORE_DRAWS).does(deal_fates))
        .modify::<CardsDue>(While::InEffect, |_, _, _, cards| *cards -= 1),
        card(
            358,
            "Strategic Planning",
            "In the strategy phase: secondary abilities cost you no strategy counter this round.",
        )
        .copies(2)
        .ability(in_strategy_phase().does(effects::for_the_round))
        .modify::<Following>(While::Owned, |_, _, _, terms| terms.counters = 0)
        .needing(Level::Turns),
        card(
            359,
            "Temporary Stability",
            "Before the first strategy pick: no action card but Sabotage may be played until the \
             status phase. Anybody may end this by discarding 3 action cards.",
        )
        .ruling("You may discard the 3 cards on your own turn.")
        .ability(Ability::play(window::BEFORE_PICKS).does(|cx, play| {
            cx.effects.push(Effect::new(play.card, Until::RoundEnds));
            Ok(())
        }))
        .needing(Level::Turns)
        .forbid::<PlayFromHand>(While::InEffect, "A temporary stability holds", |pos, _, it| {
            pos.phase != Phase::Status
                && pos.rules.card(it.card).deck == deck::ACTION
                && it.card != SABOTAGE
        })
        .ability(
            Ability::may(While::InEffect, window::ANY_TIME)
                .when(|pos, play| hand::size(pos, play.player) >= 3)
                .does(|cx, play| {
                    cx.effects.retain(|effect| effect.card != play.card);
                    hand::discard(cx, play.card, play.player, 3)
                }),
        ),
    ]
}

fn bribe(cx: &mut Cx, play: &Play) -> Flow {
    let (player, text) = (play.player, "How many trade goods do you pay for votes?");
    let paid = cx.choose_number(player, play.card, text, (1, cx[player].goods))?;
    goods::lose(cx, play.card, player, paid);
    let agenda = cx.need(slot::AGENDA)?;
    cx.effects.push(play.lasting(Until::ActionEnds).on(agenda).on(paid));
    voting::recount(cx, player);
    Ok(())
}

/// The cards lie in the dealer's hand until they are given out. Real ones are given out on the table.
fn deal_fates(cx: &mut Cx, play: &Play) -> Flow {
    let (dealer, players) = (play.player, cx.clockwise_from(play.player));
    cx.effects.push(Effect::new(play.card, Until::PhaseEnds));
    if cx.has_real_cards(dealer) {
        return players.into_iter().try_for_each(|player| hand::draw(cx, play.card, player, 1));
    }
    let mut drawn = Vec::new();
    for _ in &players {
        drawn.extend(cx.draw_to_hand(dealer, deck::ACTION)?);
    }
    for player in players {
        let text = msg!("Which card does {} get?", player);
        let prompt = Prompt::pick(dealer, custodian_engine::CHOOSE, play.card, text).in_secret();
        let prompt = prompt.among(drawn.iter().copied()).between(1, 1);
        if let Some(card) = cx.ask(|_| prompt.clone())?.first() {
            remove_one(&mut drawn, &card);
            cx[dealer].take_from_hand(card);
            cx[player].add_to_hand(deck::ACTION, card);
            cx.tell(player, card, msg!("{} gets {}", player, card));
        }
    }
    cx.call(crate::common::limits::ENFORCE.call());
    Ok(())
}
