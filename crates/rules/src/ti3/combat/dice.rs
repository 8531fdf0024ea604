//! Combat rolls. The dice stay on the table until their hits are taken, so that cards can change them.

use custodian_engine::ROLL;
use custodian_table::{FromItem, Kind, Table};

use super::profile::number_in;
use super::{CombatEffect, Side, foe, take_hits};
use crate::ti3::prelude::*;

/// Shots that one side fires alone, whose casualties are removed at once.
const SHOTS: Sequence = Sequence::unseen("shots").needing(Level::Board);

/// The occasion of a combat roll. The order is written into saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Volley {
    SpaceBattle,
    Invasion,
    /// A PDS at ships.
    Cannon,
    Barrage,
    /// Any other shot before a space battle.
    Opening,
    Bombardment,
    /// A PDS at invaders.
    Defence,
    /// A card that strikes a fleet outside combat.
    Card,
}

impl Volley {
    const ALL: [Self; 8] = [
        Self::SpaceBattle,
        Self::Invasion,
        Self::Cannon,
        Self::Barrage,
        Self::Opening,
        Self::Bombardment,
        Self::Defence,
        Self::Card,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::SpaceBattle => "Space battle",
            Self::Invasion => "Invasion combat",
            Self::Cannon => "PDS fire",
            Self::Barrage => "Anti-fighter barrage",
            Self::Opening => "Opening shots",
            Self::Bombardment => "Bombardment",
            Self::Defence => "PDS fire at the invaders",
            Self::Card => "A card strikes your fleet",
        }
    }

    pub const fn rule(self) -> Citation {
        match self {
            Self::SpaceBattle => rule("TI3-040"),
            Self::Invasion => rule("TI3-070"),
            Self::Cannon => rule("TI3-026"),
            Self::Barrage | Self::Opening => rule("TI3-034"),
            Self::Bombardment => rule("TI3-D9.2"),
            Self::Defence => rule("TI3-069"),
            Self::Card => rule("TI3-D8.3"),
        }
    }
}

impl From<Volley> for Item {
    fn from(volley: Volley) -> Self {
        Self::Number(volley as i32)
    }
}

impl FromItem for Volley {
    fn from_item(item: Item) -> Option<Self> {
        Self::ALL.into_iter().find(|&volley| Item::from(volley) == item)
    }
}

/// The dice of one player's units of one type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Salvo {
    pub player: PlayerId,
    pub kind: UnitType,
    /// The lowest face that hits, after every modifier.
    pub needs: i32,
    pub dice: i32,
    pub hits: i32,
}

impl Salvo {
    /// The dice on the table.
    pub fn all(table: &Table) -> Vec<Self> {
        let read = |&[player, kind, needs, dice, hits]: &[Item; 5]| {
            let (player, kind) = (player.get()?, kind.get()?);
            Some(Self { player, kind, needs: needs.get()?, dice: dice.get()?, hits: hits.get()? })
        };
        table.get_all(slot::SALVOS).as_chunks().0.iter().filter_map(read).collect()
    }

    pub fn hits_of(table: &Table, player: PlayerId) -> i32 {
        Self::all(table).iter().filter(|salvo| salvo.player == player).map(|salvo| salvo.hits).sum()
    }

    pub(crate) fn items(self) -> [Item; 5] {
        [
            self.player.into(),
            self.kind.into(),
            self.needs.into(),
            self.dice.into(),
            self.hits.into(),
        ]
    }
}

pub fn install(rules: &mut Builder) {
    let rerolls = Step::unseen("rerolls", |cx| {
        cx.call(window::DICE_ROLLED.open());
        Ok(())
    });
    rules.sequence(SHOTS, [rerolls, Step::unseen("hits", land_shots)]);
}

/// Each modifier on a side's rolls for one type of unit, with its source.
pub fn modifiers(
    pos: Position,
    side: Side,
    kind: UnitType,
    volley: Volley,
) -> Vec<(Citation, i32)> {
    let owned = |(source, amount): (&Citation, i32)| (source.clone(), amount);
    let mut modifiers: Vec<_> = side.profile(pos).bonuses(kind, volley).map(owned).collect();
    if matches!(volley, Volley::SpaceBattle | Volley::Invasion)
        && pos.is(slot::ROUND, 1)
        && let Some(player) = foe(pos, side.player)
    {
        let theirs = Side { player, attacking: !side.attacking, ..side }.profile(pos);
        modifiers.extend(theirs.amounts(number_in!(EnemyFirstRound)).map(owned));
    }
    modifiers
}

/// The lowest face that hits.
pub fn needs(pos: Position, side: Side, kind: UnitType, volley: Volley) -> i32 {
    let bonus: i32 = modifiers(pos, side, kind, volley).iter().map(|(_, amount)| amount).sum();
    unit_values(pos, side.player, kind).combat - bonus
}

/// The dice that some units roll, by type.
pub fn guns<'a>(
    pos: Position,
    units: impl IntoIterator<Item = &'a Unit>,
    volley: Volley,
) -> Vec<(UnitType, i32)> {
    let mut guns: Vec<(UnitType, i32)> = Vec::new();
    for unit in units {
        let values = unit_values(pos, unit.owner, unit.kind);
        let dice = match volley {
            Volley::Barrage => values.barrage_dice,
            Volley::Bombardment => values.bombard_dice,
            _ => values.dice,
        };
        match guns.iter_mut().find(|(kind, _)| *kind == unit.kind) {
            Some((_, total)) => *total += dice,
            None => guns.push((unit.kind, dice)),
        }
    }
    guns.retain(|&(_, dice)| dice > 0);
    guns.sort();
    guns
}

/// Rolls one side's dice in one go, in the order of `guns`.
pub fn roll(cx: &mut Cx, side: Side, volley: Volley, guns: &[(UnitType, i32)]) -> Flow<Vec<Salvo>> {
    let (pos, player) = (cx.pos(), side.player);
    let salvo = |&(kind, dice): &(UnitType, i32)| Salvo {
        player,
        kind,
        needs: needs(pos, side, kind, volley),
        dice,
        hits: 0,
    };
    let mut salvos: Vec<Salvo> = guns.iter().map(salvo).collect();
    let reasons: Vec<_> = guns.iter().map(|&(kind, _)| explain(pos, side, kind, volley)).collect();
    throw(cx, volley.rule(), volley.name().into(), &mut salvos, &reasons)?;
    let profile = side.profile(cx.pos());
    for salvo in salvos.iter_mut().filter(|salvo| salvo.hits < salvo.dice) {
        let rerolls = CombatEffect::RerollsMisses(salvo.kind);
        if let Some((source, _)) = profile.0.iter().find(|(_, effect)| *effect == rerolls) {
            let mut again = [Salvo { dice: salvo.dice - salvo.hits, ..*salvo }];
            throw(cx, source.clone(), msg!("Reroll"), &mut again, &[])?;
            salvo.hits += again[0].hits;
        }
    }
    Ok(salvos)
}

/// "7 printed, +1 Hylar V Assault Laser", if there is any modifier.
fn explain(pos: Position, side: Side, kind: UnitType, volley: Volley) -> Option<Message> {
    let modifiers = modifiers(pos, side, kind, volley);
    let printed = msg!("{} printed", unit_values(pos, side.player, kind).combat);
    let add = |text: Message, (source, amount): &(Citation, i32)| {
        let sign = Message::from(if *amount < 0 { "" } else { "+" });
        match source {
            Citation::Card(card) => msg!("{}, {}{} {}", text, sign, *amount, *card),
            Citation::Rule(_) => msg!("{}, {}{} for the system", text, sign, *amount),
        }
    };
    (!modifiers.is_empty()).then(|| modifiers.iter().fold(printed, add))
}

/// Rolls one player's salvos, and counts their hits afresh. `reasons` go with them, in order.
pub fn throw(
    cx: &mut Cx,
    rule: Citation,
    title: Message,
    salvos: &mut [Salvo],
    reasons: &[Option<Message>],
) -> Flow {
    let dice: i32 = salvos.iter().map(|salvo| salvo.dice).sum();
    let Some(player) = salvos.first().map(|salvo| salvo.player).filter(|_| dice > 0) else {
        return Ok(());
    };
    let groups = salvos.iter().enumerate().map(|(at, salvo)| {
        let note = match reasons.get(at).cloned().flatten() {
            Some(reason) => msg!("hits on {} ({})", salvo.needs, reason),
            None => msg!("hits on {}", salvo.needs),
        };
        Candidate::new(salvo.kind).up_to(salvo.dice).noting(note)
    });
    let prompt = Prompt::new(Kind::Roll { dice }, player, ROLL, rule.clone(), title.clone());
    let prompt = prompt.offering(groups);
    let answer = cx.ask(|_| prompt.clone())?;
    if let Some(hits) = answer.counted_hits() {
        share_out(hits, salvos);
        cx.log_detail(rule, msg!("{}. {} rolls {} hit{s} of {}", title, player, hits, dice));
    } else {
        let mut faces = answer.all::<i32>().into_iter();
        for salvo in salvos.iter_mut() {
            let faces: Vec<i32> = (0..salvo.dice).filter_map(|_| faces.next()).collect();
            salvo.hits = count(faces.iter().filter(|&&face| face >= salvo.needs));
            let rolled = msg!("{} {} rolls {}", player, salvo.kind, Arg::list(faces));
            let result = msg!("needing {}: {} hit{s}", salvo.needs, salvo.hits);
            cx.log_detail(rule.clone(), msg!("{}. {}, {}", title.clone(), rolled, result));
        }
    }
    let luck = &mut cx[player].luck;
    for salvo in salvos {
        let faces_that_hit = (Kind::DIE_FACES + 1 - salvo.needs).clamp(0, Kind::DIE_FACES);
        luck.hits = luck.hits.saturating_add_signed(salvo.hits);
        luck.expected_tenths =
            luck.expected_tenths.saturating_add_signed(salvo.dice * faces_that_hit);
    }
    Ok(())
}

/// A bare count of hits is put down to the units that were likeliest to score them.
fn share_out(mut hits: i32, salvos: &mut [Salvo]) {
    let mut best_first: Vec<&mut Salvo> = salvos.iter_mut().collect();
    best_first.sort_by_key(|salvo| salvo.needs);
    for salvo in best_first {
        salvo.hits = hits.min(salvo.dice);
        hits -= salvo.hits;
    }
}

/// Puts both sides' dice for a round on the table, and lets cards change them.
pub fn lay_out(cx: &mut Cx, volley: Volley, salvos: Vec<Salvo>) {
    cx.set(slot::VOLLEY, volley);
    cx.set_all(slot::SALVOS, salvos.into_iter().flat_map(Salvo::items));
    cx.call(window::DICE_ROLLED.open());
}

/// Rolls one side's shots. The victim takes the hits once cards have had their say.
pub fn shoot(
    cx: &mut Cx,
    side: Side,
    victim: PlayerId,
    volley: Volley,
    guns: &[(UnitType, i32)],
) -> Flow {
    let salvos = roll(cx, side, volley, guns)?;
    if !salvos.is_empty() {
        let shots =
            SHOTS.by(side.player).with(slot::SUBJECT, victim).with(slot::SYSTEM, side.system);
        let items = salvos.into_iter().flat_map(Salvo::items);
        cx.call(shots.with(slot::VOLLEY, volley).with_all(slot::SALVOS, items));
    }
    Ok(())
}

fn land_shots(cx: &mut Cx) -> Flow {
    let (shooter, volley) = (cx.actor()?, cx.need(slot::VOLLEY)?);
    let hits = Salvo::hits_of(cx, shooter);
    cx.log(
        volley.rule(),
        msg!("{}: {} scores {} hit{s}", Message::from(volley.name()), shooter, hits),
    );
    take_hits(cx, cx.need(slot::SUBJECT)?, volley, hits);
    Ok(())
}

/// The types of unit for which `roller` has a die that `player` would want rolled again: a miss
/// of the player's own, or an opponent's hit (TI3-C07).
pub fn worth_rerolling(pos: Position, player: PlayerId, roller: PlayerId) -> Vec<UnitType> {
    let wanted = |salvo: &Salvo| match roller == player {
        true => salvo.hits < salvo.dice && salvo.needs <= Kind::DIE_FACES,
        false => salvo.hits > 0 && salvo.needs > 1,
    };
    let salvos = Salvo::all(&pos).into_iter();
    salvos.filter(|salvo| salvo.player == roller && wanted(salvo)).map(|salvo| salvo.kind).collect()
}

/// Rerolls one of the dice that [`worth_rerolling`] stands for.
pub fn reroll(cx: &mut Cx, play: &Play, roller: PlayerId, kind: UnitType) -> Flow {
    let mut salvos = Salvo::all(cx);
    if let Some(salvo) = salvos.iter_mut().find(|it| (it.player, it.kind) == (roller, kind)) {
        let mut die = [Salvo { dice: 1, ..*salvo }];
        throw(cx, play.card.into(), msg!("Reroll"), &mut die, &[])?;
        salvo.hits += die[0].hits - i32::from(roller != play.player);
    }
    cx.set_all(slot::SALVOS, salvos.into_iter().flat_map(Salvo::items));
    Ok(())
}
