//! The eight strategy cards.

use super::{construction, research};
use crate::common::cards::{primary, secondary};
use crate::common::strategic_action::Follow;
use crate::common::strategy_phase::{self, PICK, STRATEGY_PHASE, Strategy};
use crate::common::{
    production,
    research::{grant, sell},
};
use crate::ti4::prelude::*;
use crate::ti4::{commodities, secrets};

pub const LEADERSHIP: CardId = CardId(1861);
pub const DIPLOMACY: CardId = CardId(1862);
pub const POLITICS: CardId = CardId(1863);
pub const CONSTRUCTION: CardId = CardId(1864);
pub const TRADE: CardId = CardId(1865);
pub const WARFARE: CardId = CardId(1866);
pub const TECHNOLOGY: CardId = CardId(1867);
pub const IMPERIAL: CardId = CardId(1868);

const TOKEN_PRICE: i32 = 3;

query! {
    /// The resources that the Technology card asks for a research.
    ResearchFee { player } -> i32
}

pub static REVISED_DIPLOMACY: Module = Module {
    name: "revised-diplomacy",
    title: "Revised Diplomacy",
    summary: "Diplomacy's primary ability readies any 2 of your planets, as its erratum has it.",
    rule: rule("TI4-R02"),
    builds_on: &[&crate::ti4::MODULE],
    install: |rules| {
        let summary = "Primary: choose a system with a planet of yours, but not that of Mecatol \
                       Rex. Every other player places a command token there. Then ready up to 2 \
                       of your planets. Secondary, for 1 strategy token: ready up to 2 of your \
                       planets.";
        rules.revise_card(DIPLOMACY, |card| {
            let primary =
                primary().does(|cx, play| close_system(cx, play).and_then(|_| ready_two(cx, play)));
            card.summary(summary).without(window::PRIMARY).ability(primary.needing(Level::Empires))
        });
    },
};

pub fn install(rules: &mut Builder) {
    rules.remove_step(STRATEGY_PHASE, "cards");
    rules.replace_step(PICK, Step::unseen("receive", receive));
    for card in
        [leadership, diplomacy, politics, construction, trade, warfare, technology, imperial]
    {
        rules.card(card());
    }
}

fn receive(cx: &mut Cx) -> Flow {
    let (player, card) = (cx.actor()?, cx.need(slot::STRATEGY)?);
    goods::gain(cx, rule("TI4-73"), player, cx.bonus(card));
    cx.set_bonus(card, 0);
    Ok(())
}

/// The player's strategy cards, as targets.
pub fn own(pos: Position, play: &Play) -> Vec<Item> {
    items(strategy_phase::held(pos, play.player))
}

/// The other players' strategy cards, as targets.
pub fn others(pos: Position, play: &Play) -> Vec<Item> {
    items(pos.clockwise_after(play.player).into_iter().flat_map(|it| strategy_phase::held(pos, it)))
}

/// Swaps the two strategy cards that a play names: the player's own, and then another's.
pub fn swap(cx: &mut Cx, play: &Play) -> Flow {
    let [given, taken] = play.all::<CardId>()[..] else { return Ok(()) };
    let Some(other) = strategy_phase::holder(cx.pos(), taken) else { return Ok(()) };
    for (player, loses, gains) in [(play.player, given, taken), (other, taken, given)] {
        cx[player].lose(loses);
        cx[player].gain(gains);
    }
    cx.log(play.card, msg!("{} gives {} to {} for {}", play.player, given, other, taken));
    Ok(())
}

fn strategy(id: CardId, name: &'static str, summary: &'static str) -> Card {
    let initiative = i32::from(id.0 - LEADERSHIP.0) + 1;
    Card::new(id, deck::STRATEGY, name, summary)
        .with(Strategy { initiative, follow_cost: Some((id != LEADERSHIP).into()) })
}

fn leadership() -> Card {
    let summary = "Primary: gain 3 command tokens, and buy any number more at 3 influence each. \
                   Secondary, for no token: buy command tokens at 3 influence each.";
    strategy(LEADERSHIP, "Leadership", summary)
        .ability(primary().does(|cx, play| {
            let (pos, player) = (cx.pos(), play.player);
            let spare = if pos.tracks(Level::Board) {
                counters::in_reinforcements(pos, player) - 3
            } else {
                i32::MAX
            };
            let most = counters::affordable(pos, player, TOKEN_PRICE).min(spare);
            let text = "You gain 3 command tokens. How many more do you buy, at 3 influence each?";
            let bought = cx.choose_number(player, play.card, text, (0, most))?;
            payment::pay(cx, play.card, player, Currency::Influence, bought * TOKEN_PRICE)?;
            counters::gain(cx, play.card, player, 3 + bought)
        }))
        .ability(
            secondary()
                .when(|pos, play| counters::affordable(pos, play.player, TOKEN_PRICE) > 0)
                .does(|cx, play| counters::sell(cx, play, TOKEN_PRICE, i32::MAX)),
        )
        .needing(Level::Empires)
}

/// Has every other player place a token in a system of the player's, and says which.
fn close_system(cx: &mut Cx, play: &Play) -> Flow<Option<Hex>> {
    if !cx.tracks(Level::Board) {
        cx.remind(
            play.card,
            msg!("The others each place a command token in a system of {}", play.player),
        );
        return Ok(None);
    }
    let systems = |pos: Position| {
        let capital = planets::mecatol_rex(pos).and_then(|planet| pos.system_of(planet));
        pos.hexes()
            .filter(|&hex| Some(hex) != capital && board::owns_planet_in(pos, play.player, hex))
            .collect()
    };
    let chosen =
        cx.choose(play.player, play.card, "Which of your systems do you close?", systems)?;
    if let Some(hex) = chosen {
        for other in cx.clockwise_after(play.player) {
            counters::place(cx, play.card, other, hex)?;
        }
    }
    Ok(chosen)
}

/// The richest are suggested.
fn ready_two(cx: &mut Cx, play: &Play) -> Flow {
    let answer = cx.ask(|pos| {
        let mut spent: Vec<_> = pos.exhausted_planets(play.player).collect();
        spent
            .arrange_by(|&it| -planet_values(pos, it).resources - planet_values(pos, it).influence);
        Prompt::pick(
            play.player,
            custodian_engine::CHOOSE,
            play.card,
            "Which 2 planets do you ready?",
        )
        .among(spent.clone())
        .between(2, 2)
        .suggesting_up_to(spent.into_iter().map(|planet| (planet.into(), 1)))
    })?;
    planets::ready(cx, play.card, answer.all());
    Ok(())
}

fn diplomacy() -> Card {
    let summary = "Primary: choose a system with a planet of yours, but not that of Mecatol Rex. \
                   Every other player places a command token there, and you ready your planets in \
                   it. Secondary, for 1 strategy token: ready up to 2 of your planets.";
    strategy(DIPLOMACY, "Diplomacy", summary)
        .ability(primary().does(|cx, play| {
            let hex = close_system(cx, play)?;
            let spent =
                cx.exhausted_planets(play.player).filter(|&it| cx.pos().system_of(it) == hex);
            planets::ready(cx, play.card, spent.collect());
            Ok(())
        }))
        .ability(
            secondary()
                .needing(Level::Empires)
                .when(|pos, play| {
                    pos.exhausted_planets(play.player).next().is_some()
                        || pos.has(play.player, super::expansion::PEACE_ACCORDS)
                })
                .does(ready_two),
        )
}

fn politics() -> Card {
    let summary = "Primary: make any player but the present speaker the speaker, and draw 2 \
                   action cards. Look at the top 2 agendas, and put each on the top or the bottom \
                   of the deck. Secondary, for 1 strategy token: draw 2 action cards.";
    strategy(POLITICS, "Politics", summary)
        .ability(
            primary()
                .needing(Level::Turns)
                .choosing("Who becomes the speaker?", |pos, _| {
                    items(pos.clockwise_after(pos.speaker))
                })
                .does(|cx, play| {
                    cx.speaker = play.target()?;
                    cx.log(play.card, msg!("{} is the speaker", cx.speaker));
                    hand::draw(cx, play.card, play.player, 2)?;
                    stack_agendas(cx, play)
                }),
        )
        .ability(
            secondary()
                .needing(Level::Empires)
                .does(|cx, play| hand::draw(cx, play.card, play.player, 2)),
        )
}

fn stack_agendas(cx: &mut Cx, play: &Play) -> Flow {
    let player = play.player;
    if cx.has_real_cards(player) {
        cx.remind(
            play.card,
            msg!("{} looks at the top 2 agendas, and puts each on top or beneath", player),
        );
        return Ok(());
    }
    let seen: Vec<CardId> = [cx.draw(player, deck::POLITICAL)?, cx.draw(player, deck::POLITICAL)?]
        .into_iter()
        .flatten()
        .collect();
    cx.pile_mut(deck::POLITICAL).top.splice(..0, seen.clone());
    cx.tell(player, play.card, msg!("The next agendas are {}", Arg::list(seen.clone())));
    let pick = |text: &'static str| {
        Prompt::pick(player, custodian_engine::CHOOSE, play.card, text)
            .among(seen.clone())
            .in_secret()
    };
    let buried: Vec<CardId> = cx
        .ask(|_| {
            pick("Which agendas go to the bottom of the deck?")
                .between(0, 2)
                .suggesting(Answer::default())
        })?
        .all();
    let first = match buried[..] {
        [] => cx
            .ask(|_| {
                pick("Which agenda comes first?")
                    .between(1, 1)
                    .suggesting(Answer::list(seen.first().copied()))
            })?
            .first(),
        _ => None,
    };
    let pile = cx.pile_mut(deck::POLITICAL);
    pile.top.retain(|card| !buried.contains(card) && Some(*card) != first);
    pile.top.splice(..0, first);
    pile.bottom.extend(buried);
    Ok(())
}

fn construction() -> Card {
    let summary = "Primary: place a space dock or a PDS on a planet of yours, and then one more \
                   PDS. Secondary: put a token from your strategy pool in any system, and place a \
                   space dock or a PDS on a planet of yours there.";
    strategy(CONSTRUCTION, "Construction", summary)
        .ability(primary().does(|cx, play| {
            construction::place(cx, play.card, play.player, &[SPACE_DOCK, PDS]).map(drop)
        }))
        .ability(
            primary()
                .does(|cx, play| construction::place(cx, play.card, play.player, &[PDS]).map(drop)),
        )
        .ability(
            secondary()
                .when(|pos, play| {
                    !construction::sites(pos, play.player, &[SPACE_DOCK, PDS]).is_empty()
                })
                .does(|cx, play| {
                    let hex = construction::place(cx, play.card, play.player, &[SPACE_DOCK, PDS])?;
                    hex.map_or(Ok(()), |hex| counters::place(cx, play.card, play.player, hex))
                }),
        )
        .needing(Level::Empires)
}

fn trade() -> Card {
    let summary = "Primary: gain 3 trade goods and replenish your commodities. Any other players \
                   whom you name replenish theirs for no token. Secondary, for 1 strategy token: \
                   replenish your commodities.";
    strategy(TRADE, "Trade", summary)
        .ability(primary().does(|cx, play| {
            goods::gain(cx, play.card, play.player, 3);
            commodities::replenish(cx, play.card, play.player);
            Ok(())
        }))
        .ability(primary().does(|cx, play| {
            let text = "Who replenishes commodities for no token?";
            for guest in cx.choose_many(play.player, play.card, text, (0, i32::MAX), |pos| {
                pos.clockwise_after(play.player)
            })? {
                cx.effects.push(Effect::note(TRADE, guest, Until::ActionEnds));
                commodities::replenish(cx, play.card, guest);
            }
            Ok(())
        }))
        .ability(
            secondary()
                .when(|pos, play| {
                    pos[play.player].commodities < commodities::most(pos, play.player)
                })
                .does(|cx, play| {
                    commodities::replenish(cx, play.card, play.player);
                    Ok(())
                }),
        )
        .forbid::<Follow>(While::Always, "You have replenished already", |pos, _, it| {
            pos.note(TRADE, it.player).is_some()
        })
        .needing(Level::Empires)
}

fn warfare() -> Card {
    let summary = "Primary: take one of your command tokens off the board and gain it, and then \
                   rearrange your pools. Secondary, for 1 strategy token: produce with one space \
                   dock in your home system.";
    let has_dock = |pos: Position, play: &Play| {
        board::owned(pos, play.player, SPACE_DOCK)
            .any(|dock| Some(dock.system) == pos[play.player].home)
    };
    strategy(WARFARE, "Warfare", summary)
        .ability(primary().does(|cx, play| {
            let (player, text) = (play.player, "Which of your tokens do you take back?");
            if let Some(hex) =
                cx.choose(player, play.card, text, |pos| pos.activated(player).collect())?
            {
                cx.set_counter(player, hex, false);
                cx[player].pools[Pool::Command] += 1;
                cx.log(play.card, msg!("{} takes back the token in {}", player, hex));
            }
            counters::redistribute(cx, player)
        }))
        .ability(
            secondary()
                .when(has_dock)
                .when(|pos, play| {
                    pos[play.player]
                        .home
                        .is_some_and(|home| production::is_possible(pos, play.player, home, false))
                })
                .does(|cx, play| {
                    cx[play.player]
                        .home
                        .into_iter()
                        .for_each(|home| cx.call(production::at_one_dock(play.player, home)));
                    Ok(())
                }),
        )
}

fn fee(pos: Position, play: &Play, printed: i32) -> i32 {
    pos.value(&ResearchFee { player: play.player }, printed)
}

fn technology() -> Card {
    let summary = "Primary: research a technology, and a second if you pay 6 resources. \
                   Secondary, for 1 strategy token and 4 resources: research a technology.";
    strategy(TECHNOLOGY, "Technology", summary)
        .ability(primary().does(|cx, play| {
            cx.call(grant(play.player));
            cx.call(sell(play.player, fee(cx.pos(), play, 6)));
            Ok(())
        }))
        .ability(
            secondary()
                .when(|pos, play| research::is_possible(pos, play.player, Some(fee(pos, play, 4))))
                .does(|cx, play| {
                    cx.call(sell(play.player, fee(cx.pos(), play, 4)));
                    Ok(())
                }),
        )
        .needing(Level::Empires)
}

fn imperial() -> Card {
    let summary = "Primary: you may score a public objective. Then gain 1 point if you control \
                   Mecatol Rex, and otherwise draw a secret objective. Secondary, for 1 strategy \
                   token: draw a secret objective.";
    strategy(IMPERIAL, "Imperial", summary)
        .ability(primary().needing(Level::Turns).does(|cx, play| {
            scoring::score_public(cx, play.player)?;
            let reigns = match cx.tracks(Level::Empires) {
                true => planets::holds_mecatol_rex(cx.pos(), play.player),
                false => cx.confirm(play.player, play.card, "Do you control Mecatol Rex?")?,
            };
            if !reigns {
                return secrets::draw(cx, play.card, play.player);
            }
            scoring::add_points(cx, play.card, play.player, 1);
            Ok(())
        }))
        .ability(
            secondary()
                .needing(Level::Empires)
                .does(|cx, play| secrets::draw(cx, play.card, play.player)),
        )
}
