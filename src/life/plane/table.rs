//! A set that numbers its keys, and keeps a value beside each.
//!
//! Entries lie in a vector in order of arrival. They are found through an open-addressed index of
//! 32-bit slots. An entry's number needs only the low bits of its slot, so the rest hold part of its
//! hash, and a probe hardly ever visits the wrong entry.

use std::hint::select_unpredictable;

use prefetch_index::prefetch_index;

use super::{EMPTY, NodeId};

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

const VACANT: u32 = 0;

#[derive(Debug, Clone)]
pub struct Table<K, V> {
    entries: Vec<(K, V)>,
    slots: Vec<u32>,
}

impl<K: Key, V: Copy + Default> Table<K, V> {
    pub fn new() -> Self {
        Self { entries: vec![(K::EMPTY, V::default())], slots: vec![VACANT; 64] }
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&*self.entries) + size_of_val(&*self.slots)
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
    pub fn intern(&mut self, key: K) -> NodeId {
        // Most keys are in the first slot tried. Any other slot leads to the empty key, at no branch.
        let (position, tag) = self.home(&key);
        let guess = self.slots[position] ^ tag;
        let guess = select_unpredictable((guess as usize) < self.entries.len(), guess, EMPTY);
        if self.key(guess).is(&key) { guess } else { self.search(key, position, tag) }
    }

    /// Starts to fetch from memory the slots that these keys will need.
    #[inline(always)]
    pub fn expect<const N: usize>(&self, keys: [K; N]) {
        for key in keys {
            prefetch_index(&self.slots, self.home(&key).0);
        }
    }

    #[inline(never)]
    fn search(&mut self, key: K, mut position: usize, tag: u32) -> NodeId {
        if key.is(&K::EMPTY) {
            return EMPTY;
        }
        let mask = self.slots.len() - 1;
        while self.slots[position] != VACANT {
            let id = self.slots[position] ^ tag;
            if id as usize <= mask && self.key(id).is(&key) {
                return id;
            }
            position = (position + 1) & mask;
        }
        let id = self.entries.len() as NodeId;
        self.slots[position] = tag | id;
        self.entries.push((key, V::default()));
        if self.entries.len() * 2 > self.slots.len() {
            self.grow();
        }
        id
    }

    /// Where the search for a key starts, and the spare bits of its slot.
    #[inline(always)]
    fn home(&self, key: &K) -> (usize, u32) {
        let (hash, mask) = (key.hash(), self.slots.len() - 1);
        (hash as usize & mask, (hash >> 32) as u32 & !(mask as u32))
    }

    #[cold]
    fn grow(&mut self) {
        let size = self.slots.len() * 4;
        self.slots.clear();
        self.slots.resize(size, VACANT);
        for id in 1..self.entries.len() as NodeId {
            let (mut position, tag) = self.home(self.key(id));
            while self.slots[position] != VACANT {
                position = (position + 1) & (size - 1);
            }
            self.slots[position] = tag | id;
        }
    }
}
