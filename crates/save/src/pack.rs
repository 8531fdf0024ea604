//! How a value becomes bits: the [`Pack`] trait, and macros that derive it from a list of fields.

use std::any::TypeId;

use crate::SaveError;
use crate::bits::{Reader, Writer, unzigzag, zigzag};
use crate::error::{OUT_OF_RANGE, Read};

/// No count in a game comes near this, and no sum or product of two such counts overflows.
const GREATEST_NUMBER: u32 = 9_999;

/// Every value takes at least one bit, so no list is longer than the save that holds it.
pub trait Pack: Sized {
    fn write(&self, to: &mut Writer);
    fn read(from: &mut Reader) -> Read<Self>;
}

/// Packs a struct as a versioned section: its fields in order, each by its [`Pack`] or, after
/// `as`, by a module's `write` and `read`.
///
/// A new field goes at the end of `later { .. }`, and takes its default in older saves.
macro_rules! record {
    ($name:ident { $($field:ident $(as $codec:ident)?),* $(,)? }
     $(later { $($later:ident $(as $later_codec:ident)?),* $(,)? })?) => {
        impl $crate::pack::Pack for $name {
            fn write(&self, to: &mut $crate::bits::Writer) {
                let Self { $($field,)* $($($later,)*)? } = self;
                $crate::pack::write_version::<Self>(&[$($(stringify!($later)),*)?], to);
                $(record!(@codec write $($codec)?)($field, to);)*
                $($(record!(@codec write $($later_codec)?)($later, to);)*)?
            }

            fn read(from: &mut $crate::bits::Reader) -> $crate::error::Read<Self> {
                let _held = $crate::pack::read_version::<Self>(&[$($(stringify!($later)),*)?], from)?;
                Ok(Self {
                    $($field: record!(@codec read $($codec)?)(from)?,)*
                    $($($later: if _held.contains(&stringify!($later)) {
                        record!(@codec read $($later_codec)?)(from)?
                    } else {
                        Default::default()
                    },)*)?
                })
            }
        }
    };
    (@codec $way:ident) => { $crate::pack::Pack::$way };
    (@codec $way:ident $codec:ident) => { $codec::$way };
}

/// Packs an enum as a permanent tag of `width` bits, then the variant's fields. Tags may outgrow
/// the width.
macro_rules! choice {
    ($name:ident, $width:literal bits {
        $($tag:literal => $variant:ident $(($($part:ident),*))? $({ $($field:ident),* })?),* $(,)?
    }) => {
        impl $crate::pack::Pack for $name {
            fn write(&self, to: &mut $crate::bits::Writer) {
                match self {$(
                    Self::$variant $(($($part),*))? $({ $($field),* })? => {
                        to.short($tag, $width);
                        $($($crate::pack::Pack::write($part, to);)*)?
                        $($($crate::pack::Pack::write($field, to);)*)?
                    }
                )*}
            }

            fn read(from: &mut $crate::bits::Reader) -> $crate::error::Read<Self> {
                match from.short($width)? {
                    $($tag => {
                        $($(let $part = $crate::pack::Pack::read(from)?;)*)?
                        $($(let $field = $crate::pack::Pack::read(from)?;)*)?
                        Ok(Self::$variant $(($($part),*))? $({ $($field),* })?)
                    })*
                    _ => Err($crate::SaveError::Newer),
                }
            }
        }
    };
}

pub(crate) use {choice, record};

/// A record's version is how many `later` fields it has. It is written where the record first occurs.
pub fn write_version<T: 'static>(later: &[&str], to: &mut Writer) {
    if !to.versioned.contains(&TypeId::of::<T>()) {
        to.versioned.push(TypeId::of::<T>());
        to.count(later.len());
    }
}

/// Those of a record's `later` fields that this save holds.
pub fn read_version<'a, T: 'static>(later: &'a [&str], from: &mut Reader) -> Read<&'a [&'a str]> {
    let version = match from.versions.iter().find(|(record, _)| *record == TypeId::of::<T>()) {
        Some(&(_, version)) => version,
        None => {
            let version = from.count()?;
            from.versions.push((TypeId::of::<T>(), version));
            version
        }
    };
    later.get(..version).ok_or(SaveError::Newer)
}

pub fn narrow<Wide, T: TryFrom<Wide>>(number: Wide) -> Read<T> {
    T::try_from(number).map_err(|_| OUT_OF_RANGE)
}

pub fn write_list<T: Pack>(list: &[T], to: &mut Writer) {
    to.count(list.len());
    list.iter().for_each(|value| value.write(to));
}

impl<T: Pack> Pack for Vec<T> {
    fn write(&self, to: &mut Writer) {
        write_list(self, to);
    }

    fn read(from: &mut Reader) -> Read<Self> {
        (0..from.count()?).map(|_| T::read(from)).collect()
    }
}

impl<T: Pack> Pack for std::sync::Arc<T> {
    fn write(&self, to: &mut Writer) {
        T::write(self, to);
    }

    fn read(from: &mut Reader) -> Read<Self> {
        T::read(from).map(Self::new)
    }
}

impl<T: Pack> Pack for Option<T> {
    fn write(&self, to: &mut Writer) {
        to.flag(self.is_some());
        self.iter().for_each(|value| value.write(to));
    }

    fn read(from: &mut Reader) -> Read<Self> {
        from.flag()?.then(|| T::read(from)).transpose()
    }
}

impl<A: Pack, B: Pack> Pack for (A, B) {
    fn write(&self, to: &mut Writer) {
        self.0.write(to);
        self.1.write(to);
    }

    fn read(from: &mut Reader) -> Read<Self> {
        Ok((A::read(from)?, B::read(from)?))
    }
}

impl<T: Pack + Copy + Default, const N: usize> Pack for [T; N] {
    fn write(&self, to: &mut Writer) {
        self.iter().for_each(|value| value.write(to));
    }

    fn read(from: &mut Reader) -> Read<Self> {
        let mut values = [T::default(); N];
        for value in &mut values {
            *value = T::read(from)?;
        }
        Ok(values)
    }
}

impl Pack for bool {
    fn write(&self, to: &mut Writer) {
        to.flag(*self);
    }

    fn read(from: &mut Reader) -> Read<Self> {
        from.flag()
    }
}

impl Pack for u16 {
    fn write(&self, to: &mut Writer) {
        to.golomb((*self).into(), 0);
    }

    fn read(from: &mut Reader) -> Read<Self> {
        narrow(from.golomb(0)?)
    }
}

impl Pack for u32 {
    fn write(&self, to: &mut Writer) {
        to.golomb((*self).into(), 10);
    }

    fn read(from: &mut Reader) -> Read<Self> {
        narrow(from.golomb(10)?)
    }
}

impl Pack for i32 {
    fn write(&self, to: &mut Writer) {
        to.golomb(zigzag((*self).into()), 2);
    }

    fn read(from: &mut Reader) -> Read<Self> {
        let number: Self = narrow(unzigzag(from.golomb(2)?))?;
        if number.unsigned_abs() <= GREATEST_NUMBER { Ok(number) } else { Err(OUT_OF_RANGE) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, PartialEq)]
    struct Before {
        goods: i32,
    }

    #[derive(Debug, PartialEq)]
    struct After {
        goods: i32,
        mines: Vec<i32>,
    }

    record!(Before { goods });
    record!(After { goods } later { mines });

    #[test]
    fn a_later_field_takes_its_default_in_an_older_save() {
        let old = Writer::pack(&vec![Before { goods: 3 }, Before { goods: 4 }]);
        let expected = [3, 4].map(|goods| After { goods, mines: Vec::new() });
        assert_eq!(Reader::new(&old).whole::<Vec<After>>().unwrap(), expected);
    }

    #[test]
    fn a_later_field_makes_a_save_too_new_for_an_older_release() {
        let after = After { goods: 3, mines: vec![1] };
        let new = Writer::pack(&after);
        assert_eq!(Reader::new(&new).whole(), Ok(after));
        assert_eq!(Reader::new(&new).whole::<Before>(), Err(SaveError::Newer));
    }
}
