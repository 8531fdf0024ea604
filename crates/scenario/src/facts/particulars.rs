//! What tells one unit from others of its type: `at D2 hp 3 lost Medium number 4`.

use custodian_engine::Position;
use custodian_rules::battle;
use custodian_table::{Cannon, Unit, UnitState, Zone};

use crate::Problem;
use crate::notation::spelling::fold;

const KEYS: [&str; 6] = ["number", "at", "record", "hp", "lost", "cannons"];
const SHAPE: Problem = Problem::Shape("1 cruiser number 2 at D2 hp 3 lost Medium");

/// Each of [`KEYS`] that is mentioned, with the words that follow it.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Particulars(Vec<(&'static str, String)>);

impl Particulars {
    /// Parts a unit's name from the particulars that follow it.
    pub fn split(text: &str) -> (String, Self) {
        let (mut name, mut said) = (Vec::new(), Vec::<(&str, String)>::new());
        for word in text.split_whitespace() {
            match (KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(word)), said.last_mut()) {
                (Some(key), _) => said.push((key, String::new())),
                (None, Some((_, value))) => *value = format!("{value} {word}").trim().into(),
                (None, None) => name.push(word),
            }
        }
        (name.join(" "), Self(said))
    }

    fn all(pos: Position, unit: &Unit) -> [String; 6] {
        let (state, piece) = (unit.state, battle::piece(pos, unit));
        let lost: Vec<&str> = state.lost.list().into_iter().map(Cannon::name).collect();
        [
            state.number.to_string(),
            state.zone.name().replace("zone ", ""),
            state.record.to_string(),
            piece.as_ref().map_or(1, |piece| piece.hit_points).to_string(),
            if lost.is_empty() { "nothing".into() } else { lost.join(" ") },
            piece.map_or(0, |piece| piece.cannons.len()).to_string(),
        ]
    }

    /// Those in which a unit differs from a new one, but for what follows from the others.
    pub fn of(pos: Position, unit: &Unit) -> Self {
        let state = UnitState { record: unit.state.record, ..UnitState::default() };
        let new = Self::all(pos, &Unit { state, ..*unit });
        let told =
            KEYS.into_iter().zip(Self::all(pos, unit)).zip(new).filter(|((key, own), new)| {
                if *key == "record" { own != "0" } else { own != new && *key != "cannons" }
            });
        Self(told.map(|(told, _)| told).collect())
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Whether they say how damaged the unit is.
    pub fn tell_damage(&self) -> bool {
        self.0.iter().any(|(key, _)| matches!(*key, "hp" | "lost" | "cannons"))
    }

    pub fn fit(&self, pos: Position, unit: &Unit) -> bool {
        let all: Vec<_> = KEYS.into_iter().zip(Self::all(pos, unit)).collect();
        self.0
            .iter()
            .all(|(key, said)| all.iter().any(|(it, own)| it == key && fold(own) == fold(said)))
    }

    /// Makes them true of a new unit.
    pub fn give(&self, pos: Position, unit: &mut Unit) -> Result<(), Problem> {
        // Hit points are counted down from the most, which the record may raise.
        for (key, said) in KEYS.iter().flat_map(|key| self.0.iter().filter(move |it| it.0 == *key))
        {
            match *key {
                "number" => unit.state.number = said.parse::<u8>().map_err(|_| SHAPE)?.into(),
                "record" => unit.state.record = said.parse().map_err(|_| SHAPE)?,
                "at" => unit.state.zone = zone(said).ok_or(SHAPE)?,
                "lost" => unit.state.lost = cannons(said).ok_or(SHAPE)?.into_iter().collect(),
                "hp" => {
                    let most = battle::piece(pos, unit).map_or(0, |piece| piece.most_hit_points);
                    let left = said.parse().ok().filter(|left| (1..=most).contains(left));
                    let beyond =
                        || Problem::Impossible(format!("that unit has at most {most} hit points"));
                    unit.state.damage = u16::try_from(most - left.ok_or_else(beyond)?).unwrap_or(0);
                    unit.damaged = unit.state.damage > 0;
                }
                _ => return Err(Problem::OnlyExpected),
            }
        }
        Ok(())
    }

    /// With a space before each.
    pub fn words(&self) -> String {
        self.0.iter().map(|(key, said)| format!(" {key} {said}")).collect()
    }
}

fn zone(said: &str) -> Option<Zone> {
    Zone::ALL.into_iter().find(|zone| fold(zone.name()).trim_start_matches("zone") == fold(said))
}

fn cannons(said: &str) -> Option<Vec<Cannon>> {
    let (folded, mut cannons) = (fold(said), Vec::new());
    let mut rest = folded.trim_start_matches("nothing");
    while !rest.is_empty() {
        let first = |cannon: Cannon| Some((cannon, rest.strip_prefix(&fold(cannon.name()))?));
        let (cannon, after) = Cannon::ALL.into_iter().find_map(first)?;
        cannons.push(cannon);
        rest = after;
    }
    Some(cannons)
}
