//! Sorting that adds little to the download.
//!
//! The standard sorts are compiled anew for each type and key, at some 8 KB of WebAssembly apiece.
//! These share one copy, which sorts positions.

use std::cmp::Ordering;

/// Stable sorts.
pub trait Arrange<T> {
    fn arrange(&mut self)
    where
        T: Ord;

    /// Each key is worked out once.
    fn arrange_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Arrange<T> for [T] {
    fn arrange(&mut self)
    where
        T: Ord,
    {
        if !self.is_sorted() {
            let swaps = swaps(self.len(), &|a, b| self[a].cmp(&self[b]));
            swaps.into_iter().enumerate().for_each(|(at, with)| self.swap(at, with));
        }
    }

    fn arrange_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        if self.len() > 1 {
            let keys: Vec<K> = self.iter().map(key).collect();
            let swaps = swaps(keys.len(), &|a, b| keys[a].cmp(&keys[b]));
            swaps.into_iter().enumerate().for_each(|(at, with)| self.swap(at, with));
        }
    }
}

/// For each position in turn, the one to swap it with.
#[inline(never)]
fn swaps(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut from: Vec<usize> = (0..len).collect();
    from.sort_by(|&a, &b| compare(a, b));
    for at in 0..len {
        // What lay at an earlier position has since been swapped away.
        while from[at] < at {
            from[at] = from[from[at]];
        }
    }
    from
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_short_list_is_sorted_and_equals_keep_their_order() {
        for number in 0..4_usize.pow(6) {
            let mut list: Vec<_> = (0..6).map(|at| (number >> (2 * at) & 3, at)).collect();
            let (mut whole, mut expected) = (list.clone(), list.clone());
            expected.sort();
            list.arrange_by(|&(key, _)| key);
            whole.arrange();
            assert_eq!((&list, &whole), (&expected, &expected));
        }
    }
}
