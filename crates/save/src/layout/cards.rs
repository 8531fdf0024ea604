//! Sets of cards. Their order says nothing, so only the gaps between their ids are written.

/// Card ids in rising order, copies included.
pub mod sorted {
    use custodian_table::{Arrange, CardId};

    use crate::bits::{Reader, Writer};
    use crate::error::Read;
    use crate::pack::{Pack, narrow};

    const ORDER_BITS: u32 = 3;

    /// Beyond this, a gap is a leap to another box's cards.
    const NEAR: u64 = 7;
    const LEAP_ORDER: u32 = 5;

    /// A Rice code, whose unary part gives way to a Golomb code for a leap.
    fn write_gap(gap: u64, order: u32, to: &mut Writer) {
        to.unary((gap >> order).min(NEAR));
        if let Some(leap) = (gap >> order).checked_sub(NEAR) {
            to.golomb(leap, LEAP_ORDER);
        }
        to.fixed(gap, order);
    }

    /// The first id, then each gap in the code that suits this list best.
    pub fn write(cards: &[CardId], to: &mut Writer) {
        let mut cards = cards.to_vec();
        cards.arrange();
        to.count(cards.len());
        cards.iter().take(1).for_each(|first| first.write(to));
        if cards.len() < 2 {
            return;
        }
        let gaps = || cards.array_windows().map(|[low, high]| u64::from(high.0 - low.0));
        let length = |high: u64| if high < NEAR { high } else { NEAR + 2 * u64::from(LEAP_ORDER) };
        let cost =
            |&order: &u32| gaps().map(|gap| length(gap >> order) + u64::from(order)).sum::<u64>();
        let order = (0..1 << ORDER_BITS).min_by_key(cost).unwrap_or(0);
        to.fixed(order.into(), ORDER_BITS);
        gaps().for_each(|gap| write_gap(gap, order, to));
    }

    pub fn read(from: &mut Reader) -> Read<Vec<CardId>> {
        let count = from.count()?;
        if count == 0 {
            return Ok(Vec::new());
        }
        let mut last = CardId::read(from)?;
        let mut cards = vec![last];
        let order: u32 = if count > 1 { narrow(from.fixed(ORDER_BITS)?)? } else { 0 };
        for _ in 1..count {
            let near = from.unary()?;
            let leap = if near < NEAR { 0 } else { from.golomb(LEAP_ORDER)? };
            let gap = (near + leap) << order | from.fixed(order)?;
            last = CardId(narrow(u64::from(last.0) + gap)?);
            cards.push(last);
        }
        Ok(cards)
    }
}

/// A hand, deck by deck: a mark for each unknown card, then the known ones.
pub mod hand {
    use custodian_table::HandCard;

    use super::sorted;
    use crate::bits::{Reader, Writer};
    use crate::error::Read;
    use crate::pack::Pack;

    pub fn write(hand: &[HandCard], to: &mut Writer) {
        for cards in hand.chunk_by(|a, b| a.deck == b.deck) {
            let known: Vec<_> = cards.iter().filter_map(|card| card.face).collect();
            cards.first().map(|card| card.deck).write(to);
            to.unary((cards.len() - known.len()) as u64);
            sorted::write(&known, to);
        }
        to.flag(false);
    }

    pub fn read(from: &mut Reader) -> Read<Vec<HandCard>> {
        let mut hand = Vec::new();
        while let Some(deck) = Pack::read(from)? {
            hand.extend((0..from.unary()?).map(|_| HandCard { deck, face: None }));
            let known = sorted::read(from)?.into_iter();
            hand.extend(known.map(|card| HandCard { deck, face: Some(card) }));
        }
        Ok(hand)
    }
}
