//! Numbers as bits, the most significant first.

use std::any::TypeId;

use crate::SaveError;
use crate::error::{OUT_OF_RANGE, Read, require};
use crate::pack::Pack;

const ENDED: SaveError = SaveError::Impossible("it ends too soon");

#[derive(Default)]
pub struct Writer {
    pub bits: Vec<bool>,
    /// The records whose version has been written.
    pub versioned: Vec<TypeId>,
    /// The texts that have been spelled out, and are from now on written as their place here.
    pub phrases: Vec<String>,
}

impl Writer {
    pub fn pack(value: &impl Pack) -> Vec<bool> {
        let mut writer = Self::default();
        value.write(&mut writer);
        writer.bits
    }

    /// Writes a bit and hands it back, so that the caller may branch on it as the reader will.
    pub fn flag(&mut self, bit: bool) -> bool {
        self.bits.push(bit);
        bit
    }

    pub fn fixed(&mut self, number: u64, width: u32) {
        self.bits.extend((0..width).rev().map(|place| number >> place & 1 == 1));
    }

    pub fn unary(&mut self, number: u64) {
        self.bits.extend((0..=number).map(|at| at == number));
    }

    /// An exponential Golomb code: numbers below `2^order` take `order + 1` bits.
    pub fn golomb(&mut self, number: u64, order: u32) {
        let raised = number + (1 << order);
        self.unary((raised.ilog2() - order).into());
        self.fixed(raised, raised.ilog2());
    }

    /// A number that nearly always fits in `width` bits. All ones mean that the excess follows.
    pub fn short(&mut self, number: u64, width: u32) {
        let escape = (1 << width) - 1;
        self.fixed(number.min(escape), width);
        if number >= escape {
            self.golomb(number - escape, width / 2);
        }
    }

    pub fn count(&mut self, count: usize) {
        self.golomb(count as u64, 0);
    }
}

pub struct Reader<'a> {
    rest: &'a [bool],
    /// The version of each record that has been met.
    pub versions: Vec<(TypeId, usize)>,
    pub phrases: Vec<String>,
    /// How many players there must be for every id read so far to name one.
    pub players_named: usize,
    /// How many messages enclose what is being read.
    pub depth: usize,
}

impl<'a> Reader<'a> {
    pub fn new(rest: &'a [bool]) -> Self {
        Self { rest, versions: Vec::new(), phrases: Vec::new(), players_named: 0, depth: 0 }
    }

    /// Reads a value that nothing but padding follows.
    pub fn whole<T: Pack>(&mut self) -> Read<T> {
        let value = T::read(self)?;
        require(!self.rest.contains(&true), "something follows its end")?;
        Ok(value)
    }

    pub fn rest(&self) -> &'a [bool] {
        self.rest
    }

    pub fn take(&mut self, count: usize) -> Read<&'a [bool]> {
        self.rest.split_off(..count).ok_or(ENDED)
    }

    pub fn flag(&mut self) -> Read<bool> {
        self.rest.split_off_first().copied().ok_or(ENDED)
    }

    pub fn fixed(&mut self, width: u32) -> Read<u64> {
        Ok(self.take(width as usize)?.iter().fold(0, |number, &bit| number << 1 | u64::from(bit)))
    }

    pub fn unary(&mut self) -> Read<u64> {
        let zeros = self.rest.iter().position(|&bit| bit).ok_or(ENDED)?;
        self.take(zeros + 1)?;
        Ok(zeros as u64)
    }

    pub fn golomb(&mut self, order: u32) -> Read<u64> {
        let width = self.unary()? + u64::from(order);
        let width = u32::try_from(width).ok().filter(|&width| width <= 40).ok_or(OUT_OF_RANGE)?;
        Ok((1 << width | self.fixed(width)?) - (1 << order))
    }

    pub fn short(&mut self, width: u32) -> Read<u64> {
        let number = self.fixed(width)?;
        Ok(number + if number == (1 << width) - 1 { self.golomb(width / 2)? } else { 0 })
    }

    pub fn count(&mut self) -> Read<usize> {
        crate::pack::narrow(self.golomb(0)?)
    }
}

/// Numbers 0, -1, 1, -2, 2 and so on from 0.
pub fn zigzag(number: i64) -> u64 {
    (number << 1 ^ number >> 63).cast_unsigned()
}

pub fn unzigzag(code: u64) -> i64 {
    (code >> 1).cast_signed() ^ -(code & 1).cast_signed()
}
