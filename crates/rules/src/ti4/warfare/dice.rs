//! Rolling for a round of combat, and for the abilities of units.

use custodian_table::Kind;

use crate::common::combat::salvo::Faces;
use crate::common::combat::{CombatEffect, Salvo, Side, Volley, dice, foe, hits, number_in, round};
use crate::ti4::prelude::*;

/// One roll of barrage, bombardment or space cannon.
pub struct Shots {
    pub side: Side,
    pub victim: PlayerId,
    pub volley: Volley,
    /// Each with the roll that is printed on its unit.
    pub salvos: Vec<Salvo>,
}

impl Shots {
    pub fn of<'a>(
        pos: Position,
        (side, victim): (Side, PlayerId),
        volley: Volley,
        units: impl IntoIterator<Item = &'a Unit>,
    ) -> Self {
        let printed = |(kind, dice)| {
            Salvo::new(side.player, kind, dice::armament(pos, side.player, kind, volley).0, dice)
        };
        let salvos = dice::guns(pos, units, volley).into_iter().map(printed).collect();
        Self { side, victim, volley, salvos }
    }

    /// Adds the die that a card gives, once for the whole roll (TI4-E2).
    #[must_use]
    pub fn with_extra_shot(mut self, pos: Position) -> Self {
        if let Some(best) = self.salvos.iter_mut().min_by_key(|salvo| salvo.needs) {
            best.dice += i32::from(self.side.profile(pos).has(CombatEffect::ExtraShot));
        }
        self
    }

    pub fn dice(&self) -> i32 {
        self.salvos.iter().map(|salvo| salvo.dice).sum()
    }

    /// Rolls them, and says how many hit.
    pub fn roll(mut self, cx: &mut Cx, cited: Citation) -> Flow<i32> {
        let mut reasons = Vec::new();
        for salvo in &mut self.salvos {
            let foe = Some(self.victim);
            let modifiers =
                dice::modifiers_against(cx.pos(), self.side, foe, salvo.kind, self.volley);
            reasons.push(dice::reckoning(salvo.needs, &modifiers));
            salvo.needs -= modifiers.iter().map(|(_, amount)| amount).sum::<i32>();
        }
        let title = match cited {
            Citation::Card(card) => msg!("{}", card),
            Citation::Rule(_) => self.volley.name().into(),
        };
        dice::throw(cx, cited.clone(), title.clone(), &mut self.salvos, &reasons)?;
        let hits = self.salvos.iter().map(|salvo| salvo.hits).sum();
        if !self.salvos.is_empty() {
            cx.log(cited, msg!("{}: {} scores {} hit{s}", title, self.side.player, hits));
        }
        Ok(hits)
    }
}

/// Rolls a side's dice for a round, with the rerolls that it need not be asked about.
pub fn roll_round(cx: &mut Cx, side: Side) -> Flow<Vec<Salvo>> {
    let (mut salvos, volley) = (round::salvos(cx.pos(), side), side.volley());
    cast(cx, side, volley.rule(), volley.name().into(), &mut salvos)?;
    for (source, effect) in side.profile(cx.pos()).0 {
        if effect == CombatEffect::RerollsRound {
            reroll_misses(cx, side, source, &mut salvos)?;
        }
    }
    Ok(salvos)
}

pub fn misses(salvo: &Salvo) -> i32 {
    if salvo.can_hit() { salvo.dice - salvo.hits } else { 0 }
}

/// Throws each of a side's missed dice once more (TI4-63).
pub fn reroll_misses(cx: &mut Cx, side: Side, source: Citation, salvos: &mut [Salvo]) -> Flow {
    let own = |salvo: &Salvo| salvo.player == side.player && misses(salvo) > 0;
    let mut again: Vec<Salvo> = salvos.iter().copied().filter(own).collect();
    again.iter_mut().for_each(|it| *it = Salvo::new(it.player, it.kind, it.needs, misses(it)));
    cast(cx, side, source, msg!("Reroll"), &mut again)?;
    for (salvo, again) in salvos.iter_mut().filter(|it| own(it)).zip(again) {
        (salvo.hits, salvo.tens) = (salvo.hits + again.hits, salvo.tens + again.tens);
    }
    Ok(())
}

/// Throws some of a side's combat dice, and reads off whatever their faces mean to it.
pub fn cast(
    cx: &mut Cx,
    side: Side,
    cited: Citation,
    title: Message,
    salvos: &mut [Salvo],
) -> Flow {
    let (profile, is_real) = (side.profile(cx.pos()), cx.has_real_dice(side.player));
    // A bare count of real dice does not say which units hit, so those that matter roll apart.
    let apart =
        |salvo: &Salvo| is_real && profile.0.iter().any(|(_, it)| it.singles_out(salvo.kind));
    for group in salvos.chunk_by_mut(|a, b| !apart(a) && !apart(b)) {
        let reasons: Vec<_> =
            group.iter().map(|it| dice::explain(cx.pos(), side, it, side.volley())).collect();
        let faces = dice::throw(cx, cited.clone(), title.clone(), group, &reasons)?;
        for (at, salvo) in group.iter_mut().enumerate() {
            for (source, least) in profile.amounts(number_in!(CriticalFrom)) {
                if profile.source(|it| it.reads_tens(salvo.kind)).is_some() {
                    salvo.tens = criticals(cx, source, &faces, (at, *salvo), least)?;
                }
            }
        }
        if let Some(source) = profile.source(|it| it == CombatEffect::BuysHits) {
            buy_hits(cx, side.player, source, &faces, group)?;
        }
    }
    Ok(())
}

fn criticals(
    cx: &mut Cx,
    source: &Citation,
    faces: &Faces,
    (at, salvo): (usize, Salvo),
    least: i32,
) -> Flow<i32> {
    if let Some(known) = faces.within(at, least..=Kind::DIE_FACES) {
        return Ok(known);
    }
    let text = msg!("How many {} dice show {} or more?", salvo.kind, least);
    ask_count(cx, salvo.player, source, text, (salvo.hits, 0))
}

fn ask_count(
    cx: &mut Cx,
    player: PlayerId,
    source: &Citation,
    text: Message,
    (most, usual): (i32, i32),
) -> Flow<i32> {
    let kind = Kind::Number { least: 0, most };
    let prompt = Prompt::new(kind, player, custodian_engine::CHOOSE, source.clone(), text);
    Ok(cx.ask(|_| prompt.clone().suggesting(Answer::one(usual)))?.first().unwrap_or(0))
}

/// Sells a hit for each die that missed by 1. Without the faces, the player says how many did.
fn buy_hits(
    cx: &mut Cx,
    player: PlayerId,
    source: &Citation,
    faces: &Faces,
    salvos: &mut [Salvo],
) -> Flow {
    let (mut near, mut is_known) = (Vec::new(), true);
    for (at, salvo) in salvos.iter().enumerate() {
        let known = faces.within(at, salvo.needs - 1..=salvo.needs - 1);
        is_known &= known.is_some();
        near.push(known.unwrap_or(salvo.dice - salvo.hits));
    }
    let most = near.iter().sum::<i32>().min(cx[player].goods);
    let text = msg!("How many dice that missed by 1 become hits, for 1 trade good each?");
    let pos = cx.pos();
    let targets = foe(pos, player).map(|it| Side::of(pos, it).units(pos)).unwrap_or_default();
    let bearable: i32 = targets.iter().map(|ship| 1 + hits::absorbs(pos, ship)).sum();
    let wanted = bearable - salvos.iter().map(|salvo| salvo.hits).sum::<i32>();
    let usual = if is_known { most.min(wanted).max(0) } else { 0 };
    let mut bought = ask_count(cx, player, source, text, (most, usual))?;
    goods::lose(cx, source.clone(), player, bought);
    for (salvo, near) in salvos.iter_mut().zip(near) {
        salvo.hits += near.min(bought);
        bought -= near.min(bought);
    }
    Ok(())
}

/// Puts dice on the table, in the place of those that lay there.
pub fn lay_out(cx: &mut Cx, salvos: Vec<Salvo>) {
    cx.set_all(slot::SALVOS, salvos.into_iter().flat_map(Salvo::items));
}
