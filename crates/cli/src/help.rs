//! Parses the arguments, with clap's help and errors in the user's language.

use std::ffi::OsString;

use baldosa_arcade::external::PYTHON;
use baldosa_arcade::{CATALOG, Error};
use baldosa_core::{Message, msg};
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, CommandFactory, FromArgMatches};

use crate::args::{Arguments, Command};
use crate::console::{Console, Exit};

pub(crate) fn parse(words: &[OsString], console: &mut Console) -> Result<Arguments, Exit> {
    let matches = command(console).try_get_matches_from(words);
    match matches.and_then(|matches| Arguments::from_arg_matches(&matches)) {
        Ok(Arguments { command: Some(Command::Help { command }), .. }) => {
            let words = ["baldosa"].into_iter().chain(command.as_deref()).chain(["--help"]);
            parse(&Vec::from_iter(words.map(OsString::from)), console)
        }
        Ok(arguments) => Ok(arguments),
        Err(error) if error.use_stderr() => {
            Err(Error::Usage(msg!("cli-usage-error", fault = explain(&error))).into())
        }
        Err(help) => {
            console.print_styled(help.render().ansi())?;
            console.flush()?;
            Err(Exit::Status(0))
        }
    }
}

pub(crate) fn command(console: &Console) -> clap::Command {
    let flag = |name: &'static str, short, action| {
        Arg::new(name).long(name).short(short).action(action).display_order(99)
    };
    let root = (Arguments::command()
        .disable_help_subcommand(true)
        .disable_help_flag(true)
        .disable_version_flag(true))
    .arg(flag("help", 'h', ArgAction::Help).global(true))
    .arg(flag("version", 'V', ArgAction::Version))
    .subcommand_help_heading(console.translate(&msg!("cli-commands")))
    .mut_subcommands(|command| translated(command, console));
    translated(root, console)
}

fn translated(command: clap::Command, console: &Console) -> clap::Command {
    let name = command.get_name().to_owned();
    let games = Message::list(
        CATALOG.iter().map(|game| format!("{} ({})", game.about.id, game.about.aliases.join(", "))),
    );
    let style = *command.get_styles().get_header();
    let heading = |id: &'static str| format!("{style}{}:{style:#}", console.translate(&msg!(id)));
    let examples = console
        .translate(&msg!(format!("cli-examples-{name}"), python = PYTHON))
        .replace('\n', "\n  ");
    command
        .about(console.translate(&msg!(format!("cli-about-{name}"))))
        .help_template(format!(
            "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
            heading("cli-usage")
        ))
        .after_help(format!("{}\n  {examples}", heading("cli-examples")))
        .mut_args(|arg| {
            let help = console.translate(&msg!(
                format!("cli-arg-{}", arg.get_id().as_str().replace('_', "-")),
                games = games.clone(),
                python = PYTHON
            ));
            let heading =
                if arg.is_positional() { msg!("cli-arguments") } else { msg!("cli-options") };
            let takes_value = arg.get_action().takes_values();
            arg.help(help)
                .help_heading(console.translate(&heading))
                .hide_default_value(takes_value)
                .hide_possible_values(takes_value)
        })
}

fn explain(error: &clap::Error) -> Message {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (arg, value) = (part(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let cause = match error.kind() {
        ErrorKind::InvalidSubcommand => {
            msg!("cli-unknown-command", name = part(ContextKind::InvalidSubcommand))
        }
        ErrorKind::UnknownArgument => msg!("cli-unknown-argument", arg = arg),
        ErrorKind::MissingRequiredArgument => msg!("cli-missing-argument", arg = arg),
        ErrorKind::ArgumentConflict => msg!("cli-repeated-argument", arg = arg),
        ErrorKind::InvalidValue if value.is_empty() => msg!("cli-missing-value", arg = arg),
        ErrorKind::ValueValidation if value == "0" => msg!("cli-not-zero", arg = arg),
        ErrorKind::ValueValidation => msg!("cli-not-a-count", arg = arg, value = value),
        ErrorKind::InvalidValue | ErrorKind::TooManyValues => {
            msg!("cli-wrong-value", arg = arg, value = value)
        }
        _ => msg!("cli-unreadable-arguments"),
    };
    match [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand].map(part).concat() {
        guess if guess.is_empty() => cause,
        guess => msg!("cli-did-you-mean", fault = cause, guess = guess),
    }
}
