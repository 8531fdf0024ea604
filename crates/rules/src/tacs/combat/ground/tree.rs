//! The twelve promotions, and what one ground force has paid toward each.

use custodian_engine::Deck;
use custodian_table::{DeckId, RulesChoice};

use self::Promotion::*;
use crate::common::prelude::*;
use crate::tacs::invented::{PROMOTION_COSTS, PROMOTION_NEEDS};

/// The commonest come first, as they then save shortest. Saves depend on the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promotion {
    AttackerOne,
    AttackerTwo,
    DefenderOne,
    AttackerThree,
    OccupierA,
    Berserker,
    DefenderTwo,
    ImmunityA,
    OccupierB,
    Resister,
    ImmunityB,
    ImmunityC,
}

pub(super) const ATTACKING: [Promotion; 4] = [AttackerOne, AttackerTwo, AttackerThree, Berserker];
pub(super) const DEFENDING: [Promotion; 3] = [DefenderOne, DefenderTwo, Resister];

#[rustfmt::skip]
const TEXTS: [(Promotion, &str, &str); 12] = [
    (AttackerOne, "Attacker I", "It hits on 7. Costs 1 kill."),
    (AttackerTwo, "Attacker II", "It hits on 6. Costs 1 kill, after Attacker I."),
    (AttackerThree, "Attacker III", "It hits on 5. Usually costs 1 kill, after Attacker II."),
    (Berserker, "Berserker", "It rolls 2 dice. Usually costs 2 kills, after Attacker III."),
    (OccupierA, "Occupier A", "If it survives a won invasion, the enemy PDS is captured. Costs 1 kill, after Attacker II."),
    (OccupierB, "Occupier B", "If it survives a won invasion, the enemy space dock is captured. Usually costs 1 kill, after Occupier A."),
    (DefenderOne, "Defender I", "Enemy ground forces need 1 more to hit it. Costs 2 kills."),
    (DefenderTwo, "Defender II", "Enemy ground forces need 2 more in all to hit it. Usually costs 2 kills, after Defender I."),
    (Resister, "Resister", "It takes 2 hits in one activation to destroy it. Usually costs 2 kills, after Defender II."),
    (ImmunityA, "Immunity A", "It cannot be bombarded. Usually costs 1 kill, after Defender I."),
    (ImmunityB, "Immunity B", "No PDS can fire at it. Usually costs 1 kill, after Immunity A."),
    (ImmunityC, "Immunity C", "X-89 Bacterial Weapon does not harm it. Usually costs 2 kills, after Immunity A."),
];

impl Promotion {
    pub const DECK: DeckId = DeckId(34);

    /// Branch by branch.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        TEXTS.iter().map(|&(promotion, ..)| promotion)
    }

    pub const fn card(self) -> CardId {
        CardId(1451 + self as u16)
    }

    pub fn of(card: CardId) -> Option<Self> {
        Self::all().find(|promotion| promotion.card() == card)
    }

    /// In kills.
    pub fn cost(self, choice: &RulesChoice) -> i32 {
        let invented = match self {
            AttackerOne | AttackerTwo | OccupierA => return 1,
            DefenderOne => return 2,
            AttackerThree => &PROMOTION_COSTS[0],
            Berserker => &PROMOTION_COSTS[1],
            OccupierB => &PROMOTION_COSTS[2],
            DefenderTwo => &PROMOTION_COSTS[3],
            Resister => &PROMOTION_COSTS[4],
            ImmunityA => &PROMOTION_COSTS[5],
            ImmunityB => &PROMOTION_COSTS[6],
            ImmunityC => &PROMOTION_COSTS[7],
        };
        invented.under(choice)
    }

    /// The promotion that must be complete before it is begun.
    pub fn needs(self, choice: &RulesChoice) -> Option<Self> {
        let invented = match self {
            AttackerOne | DefenderOne => return None,
            AttackerTwo => return Some(AttackerOne),
            AttackerThree | OccupierA => return Some(AttackerTwo),
            DefenderTwo => return Some(DefenderOne),
            Resister => return Some(DefenderTwo),
            Berserker => &PROMOTION_NEEDS[0],
            OccupierB => &PROMOTION_NEEDS[1],
            ImmunityA => &PROMOTION_NEEDS[2],
            ImmunityB => &PROMOTION_NEEDS[3],
            ImmunityC => &PROMOTION_NEEDS[4],
        };
        Self::of(CardId(invented.under(choice).try_into().ok()?))
    }
}

pub(super) fn install(rules: &mut Builder) {
    rules.deck(Deck { id: Promotion::DECK, slug: "promotion", name: "promotion", precedence: 4 });
    let invented = "The table of promotions is lost, so its cost is invented, and for most its \
                    prerequisite. They can be changed at set-up.";
    for (promotion, name, summary) in TEXTS {
        let card = Card::new(promotion.card(), Promotion::DECK, name, summary);
        let is_known = matches!(promotion, AttackerOne | AttackerTwo | OccupierA | DefenderOne);
        let ruling = (!is_known).then_some(invented);
        rules.card(ruling.into_iter().fold(card.governed_by(promotion), Card::ruling));
    }
}

/// The kills that a ground force has put toward each promotion, two bits for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record(pub u32);

impl Record {
    pub fn paid(self, promotion: Promotion) -> i32 {
        (self.0 >> (2 * promotion as u32) & 3).cast_signed()
    }

    #[must_use]
    pub fn with(self, promotion: Promotion, kills: i32) -> Self {
        let shift = 2 * promotion as u32;
        Self(self.0 & !(3 << shift) | kills.clamp(0, 3).cast_unsigned() << shift)
    }

    pub fn has(self, choice: &RulesChoice, promotion: Promotion) -> bool {
        self.paid(promotion) > 0 && self.paid(promotion) >= promotion.cost(choice)
    }

    #[must_use]
    pub fn completing(self, choice: &RulesChoice, promotion: Promotion) -> Self {
        self.with(promotion, promotion.cost(choice))
    }

    /// Whether a kill may go toward a promotion (TACS-144).
    pub fn check(self, choice: &RulesChoice, promotion: Promotion) -> Result<(), Block> {
        require(!self.has(choice, promotion), rule("TACS-144"), "It has that already")?;
        match promotion.needs(choice).filter(|&earlier| !self.has(choice, earlier)) {
            Some(it) => Err(Block::new(rule("TACS-144"), msg!("It needs {} first", it.card()))),
            None => Ok(()),
        }
    }

    /// "Attacker II" and "half of Defender I". A higher grade stands for those below it.
    pub fn names(self, choice: &RulesChoice) -> Vec<Message> {
        let mut names = Vec::new();
        for promotion in Promotion::all().filter(|&it| self.paid(it) > 0) {
            let higher = match promotion {
                AttackerOne => Some(AttackerTwo),
                AttackerTwo => Some(AttackerThree),
                DefenderOne => Some(DefenderTwo),
                _ => None,
            };
            if !self.has(choice, promotion) {
                names.push(msg!("half of {}", promotion.card()));
            } else if higher.is_none_or(|higher| !self.has(choice, higher)) {
                names.push(msg!("{}", promotion.card()));
            }
        }
        names
    }
}
