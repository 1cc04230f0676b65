//! The named parts of an observation. Each is one byte, for each cell or for the whole game.

#[derive(Debug)]
pub struct Feature {
    pub name: &'static str,
    pub codes: Codes,
}

/// What a feature's byte means.
#[derive(Clone, Copy, Debug)]
pub enum Codes {
    /// 0 for none of these, or else 1 plus the index of one.
    Classes(&'static [&'static str]),
    /// A bit for each of these, from the lowest.
    Flags(&'static [&'static str]),
    /// A number from 0 to this.
    Amount(u8),
}

impl Codes {
    /// The classes for `1 + dir as u8`.
    pub const DIRECTIONS: Self = Self::Classes(&["up", "down", "left", "right"]);
    /// Any byte.
    pub const BYTE: Self = Self::Amount(u8::MAX);

    pub const fn largest(self) -> u8 {
        match self {
            Self::Classes(names) => names.len() as u8,
            Self::Flags(names) => ((1u16 << names.len()) - 1) as u8,
            Self::Amount(most) => most,
        }
    }
}

/// A number as a byte, which stops at 255.
#[inline]
pub fn amount(number: impl TryInto<u8>) -> u8 {
    number.try_into().unwrap_or(u8::MAX)
}

/// Declares an enum of features, with their list as `ALL`. Its values index a vector of codes.
#[macro_export]
macro_rules! features {
    ($(#[$about:meta])* $vis:vis enum $list:ident {
        $($(#[$doc:meta])* $feature:ident($name:literal, $codes:expr),)*
    }) => {
        $(#[$about])*
        #[derive(Clone, Copy)]
        $vis enum $list {
            $($(#[$doc])* $feature,)*
        }

        impl $list {
            $vis const ALL: &[$crate::training::Feature] =
                &[$($crate::training::Feature { name: $name, codes: $codes }),*];
        }

        impl From<$list> for usize {
            #[inline]
            fn from(feature: $list) -> usize {
                feature as usize
            }
        }

        impl std::ops::Index<$list> for [u8] {
            type Output = u8;

            #[inline]
            fn index(&self, feature: $list) -> &u8 {
                &self[feature as usize]
            }
        }

        impl std::ops::IndexMut<$list> for [u8] {
            #[inline]
            fn index_mut(&mut self, feature: $list) -> &mut u8 {
                &mut self[feature as usize]
            }
        }
    };
}
