//! Dice on the table, and throwing them.

use custodian_engine::ROLL;
use custodian_table::{Kind, Table};

use crate::common::prelude::*;

/// The dice of one player's units of one type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Salvo {
    pub player: PlayerId,
    pub kind: UnitType,
    /// The lowest face that hits, after every modifier.
    pub needs: i32,
    pub dice: i32,
    pub hits: i32,
    /// The natural 10s, if some rule reads them.
    pub tens: i32,
    /// Whether they are fired into another system, if some rule asks. It is not kept once rolled.
    pub distant: bool,
}

impl Salvo {
    /// Dice that have yet to be thrown.
    pub const fn new(player: PlayerId, kind: UnitType, needs: i32, dice: i32) -> Self {
        Self { player, kind, needs, dice, hits: 0, tens: 0, distant: false }
    }

    /// The dice on the table.
    pub fn all(table: &Table) -> Vec<Self> {
        let read = |&[player, kind, needs, dice, hits, tens]: &[Item; 6]| {
            let salvo = Self::new(player.get()?, kind.get()?, needs.get()?, dice.get()?);
            Some(Self { hits: hits.get()?, tens: tens.get()?, ..salvo })
        };
        table.get_all(slot::SALVOS).as_chunks().0.iter().filter_map(read).collect()
    }

    pub fn of(table: &Table, player: PlayerId) -> impl Iterator<Item = Self> + Clone {
        Self::all(table).into_iter().filter(move |salvo| salvo.player == player)
    }

    pub fn hits_of(table: &Table, player: PlayerId) -> i32 {
        Self::of(table, player).map(|salvo| salvo.hits).sum()
    }

    pub const fn can_hit(self) -> bool {
        self.needs <= Kind::DIE_FACES
    }

    pub(crate) fn items(self) -> [Item; 6] {
        let Self { player, kind, needs, dice, hits, tens, .. } = self;
        [player.into(), kind.into(), needs.into(), dice.into(), hits.into(), tens.into()]
    }
}

/// The faces of each salvo of a throw, unless a player said only how many real dice hit.
pub struct Faces(Option<Vec<Vec<i32>>>);

impl Faces {
    /// How many dice of one salvo show a face in a range, if that is known.
    pub fn within(&self, at: usize, range: std::ops::RangeInclusive<i32>) -> Option<i32> {
        Some(count(self.0.as_ref()?.get(at).into_iter().flatten().filter(|it| range.contains(it))))
    }

    /// How many dice of one salvo show a 10, or at most a lower face. The player is asked if that
    /// is not known.
    pub fn showing(
        &self,
        cx: &mut Cx,
        rule: &Citation,
        (at, salvo): (usize, Salvo),
        face: i32,
    ) -> Flow<i32> {
        let is_exact = matches!(face, 1 | Kind::DIE_FACES);
        let shows = |it: i32| it == face || !is_exact && it < face;
        if let Some(faces) = &self.0 {
            return Ok(count(faces.get(at).into_iter().flatten().filter(|&&it| shows(it))));
        }
        let most = if face >= salvo.needs { salvo.hits } else { salvo.dice - salvo.hits };
        let shown = if is_exact { msg!("a {}", face) } else { msg!("{} or less", face) };
        let text = msg!("How many {} dice show {}?", salvo.kind, shown);
        let kind = Kind::Number { least: 0, most };
        let prompt = Prompt::new(kind, salvo.player, custodian_engine::CHOOSE, rule.clone(), text);
        Ok(cx.ask(|_| prompt.clone().suggesting(Answer::one(0)))?.first().unwrap_or(0))
    }
}

/// Rolls one player's salvos, and counts their hits afresh. `reasons` go with them, in order.
pub fn throw(
    cx: &mut Cx,
    rule: Citation,
    title: Message,
    salvos: &mut [Salvo],
    reasons: &[Option<Message>],
) -> Flow<Faces> {
    let dice: i32 = salvos.iter().map(|salvo| salvo.dice).sum();
    let Some(player) = salvos.first().map(|salvo| salvo.player).filter(|_| dice > 0) else {
        return Ok(Faces(Some(Vec::new())));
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
    let faces = if let Some(hits) = answer.counted_hits() {
        share_out(hits, salvos);
        cx.log_detail(rule, msg!("{}. {} rolls {} hit{s} of {}", title, player, hits, dice));
        None
    } else {
        let mut faces = answer.all::<i32>().into_iter();
        let read = |salvo: &mut Salvo| {
            let faces: Vec<i32> = (0..salvo.dice).filter_map(|_| faces.next()).collect();
            salvo.hits = count(faces.iter().filter(|&&face| face >= salvo.needs));
            let rolled = msg!("{} {} rolls {}", player, salvo.kind, Arg::list(faces.clone()));
            let result = msg!("needing {}: {} hit{s}", salvo.needs, salvo.hits);
            cx.log_detail(rule.clone(), msg!("{}. {}, {}", title.clone(), rolled, result));
            faces
        };
        Some(salvos.iter_mut().map(read).collect())
    };
    let luck = &mut cx[player].luck;
    for salvo in salvos {
        let faces_that_hit = (Kind::DIE_FACES + 1 - salvo.needs).clamp(0, Kind::DIE_FACES);
        luck.hits = luck.hits.saturating_add_signed(salvo.hits);
        luck.expected_tenths =
            luck.expected_tenths.saturating_add_signed(salvo.dice * faces_that_hit);
    }
    Ok(Faces(faces))
}

/// A bare count of hits is put down to the units that were likeliest to score them.
fn share_out(mut hits: i32, salvos: &mut [Salvo]) {
    let mut best_first: Vec<&mut Salvo> = salvos.iter_mut().collect();
    best_first.arrange_by(|salvo| (salvo.needs, salvo.kind));
    for salvo in best_first {
        salvo.hits = hits.min(salvo.dice);
        hits -= salvo.hits;
    }
}

/// Rolls some dice for a rule, and says how many reach a number.
pub fn test(cx: &mut Cx, rule: &Citation, title: &'static str, mut salvo: Salvo) -> Flow<i32> {
    throw(cx, rule.clone(), title.into(), std::slice::from_mut(&mut salvo), &[])?;
    Ok(salvo.hits)
}
