//! The two sets of rules that the setting `variant` chooses between.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variant {
    Standard,
    /// The rules of the course project that the level format comes from.
    Original,
}
