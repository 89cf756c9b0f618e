//! A set that numbers its keys, and keeps a value beside each.
//!
//! Entries lie in a vector in order of arrival. They are found through buckets of 32-bit slots. An
//! entry's number needs only the low bits of its slot, so the rest hold a *tag*, part of its hash,
//! and a search hardly ever visits the wrong entry.

use std::hint::select_unpredictable;

use prefetch_index::prefetch_index;

use super::{EMPTY, NodeId};
use crate::life::kernel::vectorised;

pub trait Key: Copy {
    /// The key that is always number [`EMPTY`].
    const EMPTY: Self;
    fn hash(&self) -> u64;
    /// Equality, without the branches and calls that `==` makes for arrays.
    fn is(&self, other: &Self) -> bool;
}

/// A folded multiplication, in which every bit of the result depends on every bit of both words.
#[inline(always)]
pub fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ 0x9e37_79b9_7f4a_7c15) * u128::from(b ^ 0xd1b5_4a32_d192_ed03);
    product as u64 ^ (product >> 64) as u64
}

const SLOTS: usize = 8;
const VACANT: u32 = 0;
/// With more entries than this to a bucket, too many spill into the next.
const FULLEST: usize = 5;
/// Below this many buckets, room to spare costs little, so the table grows fourfold and seldom.
const FEW_BUCKETS: usize = 1 << 15;

/// Slots that fill from the front, and are read as one vector.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([u32; SLOTS]);

impl Bucket {
    /// The number in the slot with this tag, if there is one: any other tag leaves high bits set.
    #[inline(always)]
    fn least(&self, tag: u32) -> NodeId {
        self.0.iter().fold(NodeId::MAX, |least, slot| least.min(slot ^ tag))
    }

    #[inline(always)]
    fn vacancy(&mut self) -> Option<&mut u32> {
        let used: u32 = self.0.iter().map(|&slot| u32::from(slot != VACANT)).sum();
        self.0.get_mut(used as usize)
    }
}

#[derive(Debug, Clone)]
pub struct Table<K, V> {
    entries: Vec<(K, V)>,
    buckets: Vec<Bucket>,
}

impl<K: Key, V: Copy + Default> Table<K, V> {
    pub fn new() -> Self {
        Self { entries: vec![(K::EMPTY, V::default())], buckets: vec![Bucket::default(); 8] }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.entries) + size_of_val(&*self.buckets)
    }

    #[inline(always)]
    pub fn key(&self, id: NodeId) -> &K {
        &self.entries[id as usize].0
    }

    #[inline(always)]
    pub fn value(&mut self, id: NodeId) -> &mut V {
        &mut self.entries[id as usize].1
    }

    pub fn reset_values(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.1 = V::default());
    }

    /// The key's number, which is new if the key is.
    #[inline(always)]
    pub fn intern(&mut self, key: &K) -> NodeId {
        if key.is(&K::EMPTY) {
            return EMPTY;
        }
        let ((mut position, tag), new) = (self.home(key), self.entries.len() as NodeId);
        loop {
            for slot in self.buckets[position].0 {
                if slot ^ tag < new && self.key(slot ^ tag).is(key) {
                    return slot ^ tag;
                }
            }
            if let Some(slot) = self.buckets[position].vacancy() {
                *slot = tag | new;
                break;
            }
            position = self.after(position);
        }
        self.entries.push((*key, V::default()));
        if self.entries.len() > FULLEST * self.buckets.len() {
            self.grow();
        }
        new
    }

    /// Interns in three passes, each of which starts to fetch from memory what the next will read.
    pub fn intern_all(&mut self, keys: &[K]) -> Vec<NodeId> {
        let mut ids = vec![EMPTY; keys.len()];
        vectorised(
            #[inline(always)]
            || {
                for key in keys {
                    prefetch_index(&self.buckets, self.home(key).0);
                }
                for (guess, key) in ids.iter_mut().zip(keys) {
                    let (position, tag) = self.home(key);
                    let least = self.buckets[position].least(tag);
                    *guess = select_unpredictable((least as usize) < self.entries.len(), least, EMPTY);
                    // An entry may end in the cache line where the next one starts.
                    prefetch_index(&self.entries, *guess as usize);
                    prefetch_index(&self.entries, *guess as usize + 1);
                }
                for (guess, key) in ids.iter_mut().zip(keys) {
                    if !self.key(*guess).is(key) {
                        *guess = self.intern(key);
                    }
                }
            },
        );
        ids
    }

    /// The bucket where the search for a key starts, and its tag.
    #[inline(always)]
    fn home(&self, key: &K) -> (usize, u32) {
        let (hash, buckets) = (key.hash(), self.buckets.len());
        (hash as usize & (buckets - 1), (hash >> 32) as u32 & !((buckets * SLOTS - 1) as u32))
    }

    #[inline(always)]
    fn after(&self, position: usize) -> usize {
        (position + 1) & (self.buckets.len() - 1)
    }

    #[cold]
    fn grow(&mut self) {
        const AHEAD: usize = 32;
        let size = std::mem::take(&mut self.buckets).len();
        self.buckets.resize(size * if size < FEW_BUCKETS { 4 } else { 2 }, Bucket::default());
        for id in 1..self.entries.len() {
            if let Some((later, _)) = self.entries.get(id + AHEAD) {
                prefetch_index(&self.buckets, self.home(later).0);
            }
            let (mut position, tag) = self.home(&self.entries[id].0);
            loop {
                match self.buckets[position].vacancy() {
                    Some(slot) => break *slot = tag | id as NodeId,
                    None => position = self.after(position),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A lost key would change no cell, only the speed, so the oracle's tests cannot see it.
    #[test]
    fn a_key_keeps_its_number_as_the_table_grows() {
        let keys: Vec<[NodeId; 4]> = (0..200_000).map(|n| [n % 7, n, 0, n / 3]).collect();
        let numbers = Vec::from_iter(0..keys.len() as NodeId);
        let mut table = Table::<_, ()>::new();
        assert!(table.intern_all(&keys) == numbers);
        assert!(table.intern_all(&keys) == numbers);
        assert!(keys.iter().map(|key| table.intern(key)).eq(numbers));
    }
}
