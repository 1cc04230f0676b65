//! What a builder can do on a tick.

use baldosa_core::Dir;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Action {
    #[default]
    Wait,
    Step(Dir),
    Use,
    Rotate,
    Mirror,
    Throw,
    Call,
}

impl Action {
    /// The name of the action, which is also the id of its control.
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Wait => "wait",
            Self::Step(dir) => dir.name(),
            Self::Use => "use",
            Self::Rotate => "rotate",
            Self::Mirror => "mirror",
            Self::Throw => "throw",
            Self::Call => "call",
        }
    }

    const fn entry(self) -> (Self, &'static str) {
        (self, self.name())
    }
}

impl baldosa_core::Action for Action {
    const ALL: &[(Self, &str)] = &[
        Self::Wait.entry(),
        Self::Step(Dir::Up).entry(),
        Self::Step(Dir::Down).entry(),
        Self::Step(Dir::Left).entry(),
        Self::Step(Dir::Right).entry(),
        Self::Use.entry(),
        Self::Rotate.entry(),
        Self::Mirror.entry(),
        Self::Throw.entry(),
        Self::Call.entry(),
    ];
}
