//! The `baldosa` command. It only wires the other crates together.

mod args;
mod commands;
mod console;
mod help;
mod interrupt;
mod progress;

use std::ffi::OsString;
use std::process::ExitCode;

use baldosa_core::{Language, Texts, Translator};

use console::{Console, Exit};

fn texts() -> Vec<Texts> {
    baldosa_arcade::texts()
        .chain([
            baldosa_api::TEXTS,
            baldosa_course::TEXTS,
            baldosa_lab::TEXTS,
            baldosa_paint::TEXTS,
            baldosa_saves::TEXTS,
            baldosa_tui::TEXTS,
            baldosa_web::TEXTS,
            baldosa_core::texts!(),
        ])
        .collect()
}

fn main() -> ExitCode {
    let words: Vec<OsString> = std::env::args_os().collect();
    let mut console = Console::new(Translator::new(language(&words), texts()));
    let result = help::parse(&words, &mut console).and_then(|args| {
        console.ascii |= args.ascii;
        commands::run(args.command, &mut console)
    });
    let status = result
        .and_then(|()| console.flush())
        .map_or_else(|exit: Exit| console.report(exit), |()| 0);
    ExitCode::from(status)
}

/// `--lang` is read ahead of the other arguments, so that their help and errors follow it.
fn language(words: &[OsString]) -> Language {
    let words: Vec<_> =
        words.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--").collect();
    let spaced =
        words.windows(2).filter(|pair| pair[0] == "--lang").map(|pair| pair[1].to_string());
    let joined = words.iter().filter_map(|word| word.strip_prefix("--lang=").map(str::to_owned));
    let mut locales = spaced.chain(joined).chain(sys_locale::get_locales());
    // `C` is a choice too: it asks for English, whatever comes after it.
    let supported = |locale: String| {
        Language::of_locale(&locale)
            .or((locale == "C" || locale == "POSIX").then_some(Language::English))
    };
    locales.find_map(supported).unwrap_or(Language::English)
}
