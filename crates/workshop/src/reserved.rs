//! A list that has room for all that it may ever hold, so that play never allocates.

use std::ops::{Deref, DerefMut};

/// Unlike a plain `Vec`, it keeps its capacity when it is cloned.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Reserved<T>(Vec<T>);

impl<T> Reserved<T> {
    pub(crate) fn new(capacity: usize) -> Self {
        Self(Vec::with_capacity(capacity))
    }
}

impl<T: Copy> Clone for Reserved<T> {
    fn clone(&self) -> Self {
        let mut copy = Self::new(self.capacity());
        copy.extend_from_slice(self);
        copy
    }
}

impl<T> Deref for Reserved<T> {
    type Target = Vec<T>;

    #[inline]
    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T> DerefMut for Reserved<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}
