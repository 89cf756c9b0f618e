//! A set that numbers its keys, and keeps a value beside each.
//!
//! Entries lie in a vector in order of arrival. They are found through an open-addressed index of
//! 32-bit slots. An entry's number needs only the low bits of its slot, so the rest hold part of its
//! hash, and a probe hardly ever visits the wrong entry.
//!
//! HashLife's time goes on waiting for these slots to come from memory. New squares are mostly made
//! of other new squares, so a key is first sought near the keys of its own age, in slots that are
//! still in the cache, and only then by its hash alone.

use super::{EMPTY, NodeId};

pub trait Key: Copy + PartialEq {
    /// The key that is always number [`EMPTY`].
    const EMPTY: Self;
    fn hash(&self) -> u64;
    /// The number of the newest thing that the key refers to.
    fn age(&self) -> Option<NodeId> {
        None
    }
}

/// A folded multiplication, in which every bit of the result depends on every bit of both words.
#[inline(always)]
pub fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a ^ 0x9e37_79b9_7f4a_7c15) * u128::from(b ^ 0xd1b5_4a32_d192_ed03);
    product as u64 ^ (product >> 64) as u64
}

/// A key of age `n` starts its search within `WINDOW` slots of slot `n * SPREAD`.
const SPREAD: usize = 4;
const WINDOW: usize = 64;
const NEAR_PROBES: usize = 4;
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
    pub fn intern(&mut self, key: &K) -> NodeId {
        if *key == K::EMPTY {
            return EMPTY;
        }
        self.find(key, |id| self.key(id) == key).unwrap_or_else(
            #[inline(always)]
            |(position, tag)| {
                let id = self.entries.len() as NodeId;
                self.slots[position] = tag | id;
                self.entries.push((*key, V::default()));
                if self.entries.len() * 2 > self.slots.len() {
                    self.grow();
                }
                id
            },
        )
    }

    #[inline(always)]
    pub fn intern_all<const N: usize>(&mut self, keys: [K; N]) -> [NodeId; N] {
        let mut ids = [EMPTY; N];
        for (id, key) in ids.iter_mut().zip(&keys) {
            *id = self.intern(key);
        }
        ids
    }

    /// The first number on a key's path that `is_it`, or else the vacant slot at the end of the path
    /// and the spare bits to put there.
    #[inline(always)]
    fn find(&self, key: &K, is_it: impl Fn(NodeId) -> bool) -> Result<NodeId, (usize, u32)> {
        let (hash, mask) = (key.hash(), self.slots.len() - 1);
        let tag = (hash >> 32) as u32 & !(mask as u32);
        let mut position =
            key.age().map_or(hash as usize, |age| age as usize * SPREAD + hash as usize % WINDOW);
        let mut probes = 0;
        loop {
            let slot = self.slots[position & mask];
            if slot == VACANT {
                return Err((position & mask, tag));
            }
            if (slot ^ tag) as usize <= mask && is_it(slot ^ tag) {
                return Ok(slot ^ tag);
            }
            probes += 1;
            // An odd stride reaches every slot.
            position = position.wrapping_add(if probes < NEAR_PROBES { 1 } else { (hash >> 8) as usize | 1 });
        }
    }

    #[cold]
    fn grow(&mut self) {
        let size = self.slots.len() * 4;
        self.slots.clear();
        self.slots.resize(size, VACANT);
        for id in 1..self.entries.len() as NodeId {
            if let Err((position, tag)) = self.find(self.key(id), |_| false) {
                self.slots[position] = tag | id;
            }
        }
    }
}
