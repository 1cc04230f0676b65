//! `new-bot`: writes a starter bot, and tells how to run it.

use std::fs::File;
use std::io::{ErrorKind, Write};
use std::path::Path;

use baldosa_arcade::external::{PREFIX, SourceLanguage, quoted, starter_in};
use baldosa_arcade::{Error, GameEntry};
use baldosa_core::{Message, msg};
use baldosa_paint::Line;

use crate::args::NewBot;
use crate::console::{Console, Exit};

struct Template {
    language: SourceLanguage,
    /// Its extension picks the game's starter.
    file: &'static str,
    /// What every game's starter ends with.
    tail: &'static str,
}

const TEMPLATES: [Template; 3] = [
    Template { language: SourceLanguage::Python, file: "bot.py", tail: "" },
    Template { language: SourceLanguage::JavaScript, file: "bot.mjs", tail: "" },
    Template { language: SourceLanguage::Java, file: "Bot.java", tail: include_str!("Json.java") },
];

pub(super) fn new_bot(args: &NewBot, console: &mut Console) -> Result<(), Exit> {
    let GameEntry { about, is_per_seat, .. } = GameEntry::named(&args.game)?;
    let offered = TEMPLATES.iter().filter_map(|template| {
        let starter =
            about.starters.iter().find(|(extension, _)| has_extension(template.file, extension))?;
        Some((template, *starter))
    });
    // Without `--template`, the file's name tells it.
    let is_wanted = |(template, (extension, _)): &(&Template, (&str, _))| match (
        &args.template,
        &args.bot_file,
    ) {
        (Some(name), _) => template.language.id().eq_ignore_ascii_case(name),
        (None, Some(file)) => has_extension(file, extension),
        (None, None) => true,
    };
    let found = offered.clone().find(is_wanted);
    let found = found.filter(|(_, (extension, _))| {
        args.bot_file.iter().all(|file| has_extension(file, extension))
    });
    let (template, (_, starter)) = found.ok_or_else(|| {
        let known = offered
            .map(|(template, (extension, _))| format!("{} (.{extension})", template.language.id()));
        Error::Usage(msg!("cli-unknown-template", known = Message::list(known)))
    })?;

    let path = args.bot_file.as_deref().unwrap_or(template.file);
    let text = starter_in(console.translator.language(), &[starter, template.tail].join("\n"));
    File::create_new(path).and_then(|mut file| writeln!(file, "{}", text.trim_end())).map_err(
        |error| match error.kind() {
            ErrorKind::AlreadyExists => Error::File(msg!("cli-bot-exists", path = path)),
            _ => Error::writing(path.as_ref(), &error),
        },
    )?;

    let safe_path = if path.starts_with('-') { format!("./{path}") } else { path.to_owned() };
    let bot =
        quoted(&format!("{PREFIX}{} {}", template.language.interpreter(), quoted(&safe_path)));
    let (game, mark) = (about.id, about.default_bot);
    let (watch, topic, measure) = match is_per_seat {
        true => {
            let rivals =
                String::from_iter(about.bots.iter().map(|rival| format!(" --bot {rival}")));
            (
                format!(" --bot {mark}"),
                "cli-bot-tournament",
                format!("tournament {game} --no-sandbox --bot {bot}{rivals}"),
            )
        }
        false => (
            String::new(),
            "cli-bot-compare",
            format!("compare {game} --level generated-2 --bot {bot} --bot {mark}"),
        ),
    };
    let lines = [
        console.translate(&msg!("cli-bot-written", path = path)),
        format!("  baldosa play {game} --humans 0 --bot {bot}{watch}"),
        console.translate(&msg!(topic)),
        format!("  baldosa {measure}"),
    ];
    Ok(console.print(lines.map(|line| Line::from(baldosa_core::text::printable(&line))))?)
}

fn has_extension(file: &str, extension: &str) -> bool {
    Path::new(file).extension().is_some_and(|actual| actual == extension)
}
