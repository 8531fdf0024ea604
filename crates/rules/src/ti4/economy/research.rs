//! Research: prerequisites by colour, and what stands in for them.

use custodian_table::Slot;

use super::nekro;
use super::strategy_cards::TECHNOLOGY;
use crate::common::cards::ability;
use crate::common::research::{
    self, Discount, Gain, MODEL, Qualified, RESEARCH, Shortcut, Technology,
};
use crate::common::strategic_action::Following;
use crate::ti4::factions::{JOL_NAR, L1Z1X};
use crate::ti4::note;
use crate::ti4::prelude::*;
use crate::ti4::technology::{self, only_for, technology};

/// About the player, with the technology as the card. Gaining one in another way does not open it.
pub const RESEARCHED: Window = Window::new("researched", "A technology has been researched");
/// In that window, whether the player took a [`Shortcut`].
const SHORTCUT: Slot<bool> = Slot::new(162);

query! {
    /// The cards that a player may exhaust to skip a prerequisite of some colour.
    Waivers { player } -> Vec<(CardId, Colour)>
}

query! {
    /// How many of a technology's prerequisites a player may ignore.
    Ignored { player, technology: CardId } -> i32
}

pub fn install(rules: &mut Builder) {
    rules.replace_step(RESEARCH, Step::unseen("choose", choose));
    rules.modify::<Discount>(rule("TI4-79"), |_, _, _, discount| *discount = 0);
    rules.modify::<Qualified>(rule("TI4-79"), |pos, _, it, is_qualified| {
        *is_qualified = *is_qualified || plan(pos, it.player, it.technology).is_some();
    });
    rules.forbid::<Gain>(
        rule("TI4-86"),
        "Your faction has its own upgrade for that unit",
        |pos, _, it| {
            let unit = technology::upgraded(pos, it.technology);
            let is_own = |card: CardId| {
                research::racial(pos, card).is_some() && research::is_open_to(pos, it.player, card)
            };
            unit.is_some()
                && research::racial(pos, it.technology).is_none()
                && research::all(pos)
                    .any(|(card, _)| technology::upgraded(pos, card) == unit && is_own(card))
        },
    );
    cards().into_iter().for_each(|card| rules.card(card));
}

/// What a player could exhaust for one prerequisite of a colour, the least missed first.
fn covers(pos: Position, player: PlayerId, colour: Colour) -> Vec<Item> {
    let mut planets: Vec<_> = pos.ready_planets(player).collect();
    planets.retain(|&planet| pos.rules.planet(planet).specialties.contains(&colour));
    planets.arrange_by(|&planet| planet_values(pos, planet).resources);
    let mut cards = pos.value(&Waivers { player }, Vec::new());
    cards.retain(|(card, waived)| *waived == colour && !pos[player].used.contains(card));
    [items(cards.into_iter().map(|(card, _)| card)), items(planets)].concat()
}

fn resources(pos: Position, cover: Item) -> i32 {
    cover.get().map_or(0, |planet| planet_values(pos, planet).resources)
}

/// The cheapest way to make up for the prerequisites that a player lacks, if there is any.
pub fn plan(pos: Position, player: PlayerId, technology: CardId) -> Option<Vec<(Colour, Item)>> {
    let lacking = pos.rules.card(technology).detail::<Technology>()?.needs.lacking(pos, player);
    let mut plan: Vec<(Colour, Item)> = Vec::new();
    let mut ignored = pos.value(&Ignored { player, technology }, 0);
    for colour in lacking {
        match covers(pos, player, colour).into_iter().find(|&it| !plan.contains(&(colour, it))) {
            Some(cover) => plan.push((colour, cover)),
            None => ignored -= 1,
        }
    }
    plan.arrange_by(|&(_, cover)| resources(pos, cover));
    plan.truncate(plan.len().saturating_sub(usize::try_from(ignored).ok()?));
    Some(plan)
}

/// The resources that a player has beyond a technology's price, once the plan has been carried out.
pub fn slack(pos: Position, player: PlayerId, technology: CardId, base: Option<i32>) -> i32 {
    let plan = plan(pos, player, technology).unwrap_or_default();
    payment::available(pos, player, Currency::Resources)
        - research::price(pos, player, technology, base)
        - plan.into_iter().map(|(_, cover)| resources(pos, cover)).sum::<i32>()
}

/// Whether a player could research anything at a price.
pub fn is_possible(pos: Position, player: PlayerId, price: Option<i32>) -> bool {
    if research::substitute(pos, player).is_some() {
        return research::is_possible(pos, player, price);
    }
    research::all(pos).any(|(card, _)| {
        research::check(pos, player, card, price).is_ok() && slack(pos, player, card, price) >= 0
    })
}

fn offer(pos: Position, player: PlayerId, base: Option<i32>) -> Prompt {
    let mut prompt = research::offer(pos, player, base);
    prompt.text = match base {
        Some(price @ 1..) => {
            msg!("Research a technology for {}", Currency::Resources.amount(price))
        }
        _ => msg!("Research a technology"),
    };
    for candidate in prompt.candidates.iter_mut().filter(|it| it.is_allowed()) {
        let Some(card) = candidate.item.get() else { continue };
        let covers = plan(pos, player, card).unwrap_or_default();
        if !covers.is_empty() {
            candidate.note =
                Some(msg!("exhausts {}", Arg::list(covers.into_iter().map(|(_, it)| it))));
            let reason = "A planet cannot both stand for a prerequisite and pay";
            candidate.blocked =
                require(slack(pos, player, card, base) >= 0, rule("TI4-79"), reason).err();
        }
    }
    prompt
}

fn choose(cx: &mut Cx) -> Flow {
    let (player, base) = (cx.actor()?, cx.get(slot::PRICE));
    if cx.get(MODEL).is_some() {
        return nekro::copy(cx, player);
    }
    let substitute = research::substitute(cx.pos(), player);
    let chosen = match substitute.filter(|_| base.is_none()) {
        Some(card) => Some(card),
        None => cx.ask(|pos| offer(pos, player, base))?.first(),
    };
    let Some(card) = chosen else { return Ok(()) };
    let price = research::price(cx.pos(), player, card, base);
    let is_shortcut = !research::is_qualified(cx.pos(), player, card);
    cover(cx, player, card, slack(cx.pos(), player, card, base))?;
    payment::pay(cx, rule("TI4-79"), player, Currency::Resources, price)?;
    if substitute.is_some() {
        cx.invoke(card, research::INSTEAD, player, &[]);
    } else {
        research::gain(cx, player, card);
        cx.open(RESEARCHED.about(player).with(slot::CARD, card).with(SHORTCUT, is_shortcut));
    }
    Ok(())
}

/// Exhausts something for each prerequisite that is lacking, but nothing that the price needs.
fn cover(cx: &mut Cx, player: PlayerId, technology: CardId, mut slack: i32) -> Flow {
    for (colour, _) in plan(cx.pos(), player, technology).unwrap_or_default() {
        let cheapest = covers(cx.pos(), player, colour).first().copied();
        slack += cheapest.map_or(0, |it| resources(cx.pos(), it));
        let text = msg!("What do you exhaust for a {} prerequisite?", Message::from(colour.name()));
        let answer = cx.ask(|pos| {
            let affordable =
                covers(pos, player, colour).into_iter().filter(|&it| resources(pos, it) <= slack);
            let prompt =
                Prompt::pick(player, custodian_engine::CHOOSE, rule("TI4-79"), text.clone());
            prompt.among(affordable).between(1, 1).suggesting_up_to(cheapest.map(|it| (it, 1)))
        })?;
        slack -= answer.first().map_or(0, |it| resources(cx.pos(), it));
        planets::exhaust(cx, rule("TI4-79"), answer.all());
        if let Some(card) = answer.first() {
            cx[player].mark_used(card);
            cx.log(card, msg!("{} exhausts {}", player, card));
        }
    }
    Ok(())
}

fn cards() -> Vec<Card> {
    vec![
        ability(
            JOL_NAR,
            1870,
            "Brilliant",
            "When you spend a token on the secondary ability of Technology, you may resolve its \
             primary ability instead.",
        )
        .modify::<Following>(While::Held, |_, _, it, terms| {
            terms.primary_instead |= it.card == TECHNOLOGY
        }),
        ability(
            JOL_NAR,
            1871,
            "Analytical",
            "When you research anything but a unit upgrade, you may ignore 1 prerequisite.",
        )
        .modify::<Ignored>(While::Held, |pos, _, it, ignored| {
            *ignored += i32::from(technology::upgraded(pos, it.technology).is_none())
        }),
        technology(
            CardId(1872),
            "Inheritance Systems",
            Colour::Yellow,
            &[Colour::Yellow; 2],
            "When you research, you may exhaust this card and pay 2 resources to ignore all \
             prerequisites.",
        )
        .with(only_for(L1Z1X))
        .ruling("It is used only for a technology that your specialties cannot reach.")
        .modify::<Shortcut>(While::Held, |pos, by, it, price| {
            if by.card().is_some_and(|card| !pos[it.player].used.contains(&card)) {
                *price = Some(2);
            }
        })
        .ability(
            Ability::must(While::Held, RESEARCHED)
                .when_mine()
                .when(|pos, _| pos.is(SHORTCUT, true))
                .does(|cx, play| {
                    technology::exhaust(cx, play);
                    Ok(())
                }),
        ),
        note::faction_note(
            1873,
            JOL_NAR,
            "Research Agreement",
            "After the Jol-Nar research a technology that belongs to no faction: gain it too, and \
             return this note.",
        )
        .ability(
            note::play_on_owner(RESEARCHED)
                .when(|pos, play| {
                    pos.get(slot::CARD).is_some_and(|card| {
                        research::racial(pos, card).is_none() && may_gain(pos, play.player, card)
                    })
                })
                .does(|cx, play| {
                    research::gain(cx, play.player, cx.need(slot::CARD)?);
                    note::give_back(cx, play).map(drop)
                }),
        ),
    ]
    .into_iter()
    .map(|card| card.needing(Level::Empires))
    .collect()
}

/// Whether a technology could be given to a player, whatever it requires.
pub fn may_gain(pos: Position, player: PlayerId, technology: CardId) -> bool {
    let colour = research::colour(pos, technology);
    !pos[player].cards.contains(&technology)
        && pos.permits(&Gain { player, technology, colour, bought: false }).is_ok()
}
