//! Messages and errors, in English as Python's own are.

use std::sync::LazyLock;

use baldosa_arcade::Error;
use baldosa_core::{Language, Translator};
use baldosa_paint::{ColorDepth, Line, Painter};
use pyo3::PyErr;
use pyo3::exceptions::{PyOSError, PyValueError};

static TRANSLATOR: LazyLock<Translator> = LazyLock::new(|| {
    Translator::new(Language::English, baldosa_arcade::texts().chain([baldosa_paint::TEXTS]))
});

pub(crate) fn painter() -> Painter<'static> {
    Painter { translator: &TRANSLATOR, ascii: false }
}

pub(crate) fn text(lines: &[Line], colors: ColorDepth) -> String {
    Vec::from_iter(lines.iter().map(|line| line.ansi(colors))).join("\n")
}

pub(crate) fn exception(error: Error) -> PyErr {
    match error {
        Error::Usage(message) => PyValueError::new_err(painter().translate(&message)),
        Error::File(message) => PyOSError::new_err(painter().translate(&message)),
        Error::Invalid(file) => {
            let lines = painter().diagnostics(
                &file.name,
                &file.text,
                file.board.as_ref(),
                &file.diagnostics,
            );
            PyValueError::new_err(text(&lines, ColorDepth::None))
        }
    }
}
