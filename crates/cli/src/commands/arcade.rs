//! The bare command and `play`: the arcade in the terminal.

use std::io::{self, IsTerminal};

use baldosa_arcade::external::Program;
use baldosa_arcade::store::{SharedStore, Store};
use baldosa_arcade::{
    CATALOG, Error, GameEntry, Level, LevelSource, Link, MAX_TICKS, Options, Playback,
};
use baldosa_core::{Campaign, Diagnostic, Message, Translator, msg};
use baldosa_host::{Saver, fresh_seed};
use baldosa_saves::Saves;
use baldosa_session::{Playthrough, Seeds};
use baldosa_tui::{Context, MAX_PEOPLE, Start};

use super::levels::{sources, warn_of_unused_settings};
use super::report::{bots_of, failure_lines, final_report, player_names};
use crate::args::Play;
use crate::console::{Console, Exit};

pub(super) fn has_terminal() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

pub(super) fn open(console: &mut Console) -> Result<(), Exit> {
    if !has_terminal() {
        return play_demo(console);
    }
    let (saves, problem) = Saves::open(baldosa_saves::home());
    run_terminal(Start::Menu, saves, problem, console)
}

/// Bots play the first level of each game.
fn play_demo(console: &mut Console) -> Result<(), Exit> {
    for &entry in CATALOG {
        let mut game =
            LevelSource::built_in(entry)[0].configure(&Options::default())?.start(fresh_seed());
        game.finish(MAX_TICKS);
        console.print(final_report(
            &game,
            &game.result(),
            player_names(bots_of(&game)),
            console.painter(),
        ))?;
    }
    Ok(console.print([console.translate(&msg!("cli-no-terminal-hint")).into()])?)
}

pub(super) fn play(args: &Play, console: &mut Console) -> Result<(), Exit> {
    if !Link::is_in(&args.setup.game) {
        return play_levels(GameEntry::named(&args.setup.game)?, None, args, console);
    }
    let start = match Link::read(&args.setup.game).map_err(invalid_link)? {
        Link::Level { game, name, text } if args.setup.level.is_none() => {
            let level = Level::read(GameEntry::named(&game)?, &name, &text)?;
            return play_levels(level.game, Some(level), args, console);
        }
        Link::Replay(replay) if !args.has_choices() => {
            Start::Replay(Box::new(Playback::of_link(&replay)?))
        }
        Link::Challenge(challenge) if !args.has_choices() => {
            Start::Play(Box::new(Playthrough::challenge(challenge).map_err(invalid_link)?))
        }
        _ => return Err(Error::Usage(msg!("cli-link-with-flags")).into()),
    };
    require_terminal()?;
    let (saves, problem) = Saves::open(baldosa_saves::home());
    run_terminal(start, saves, problem, console)
}

pub(super) fn invalid_link(cause: Message) -> Error {
    Error::invalid("#/link", "", Diagnostic::error("invalid-link", cause))
}

fn require_terminal() -> Result<(), Error> {
    has_terminal().then_some(()).ok_or_else(|| Error::Usage(msg!("cli-needs-terminal")))
}

/// Plays the level from a link if there is one, and else those that the arguments name.
fn play_levels(
    game: GameEntry,
    linked: Option<Level>,
    args: &Play,
    console: &mut Console,
) -> Result<(), Exit> {
    // If an external bot is named for a one-seat game, the user watches it play.
    let has_program = args.bot.iter().any(|bot| Program::is_named_by(bot));
    let humans = args.humans.unwrap_or(usize::from(!has_program || game.about.default_players > 1));
    if humans > MAX_PEOPLE {
        return Err(Error::Usage(msg!("cli-too-many-people", most = MAX_PEOPLE)).into());
    }
    let options =
        args.setup.options(Some(humans), &args.bot, Some(args.external.launcher(false)?))?;
    let level = args.setup.level.as_deref();
    // A built-in level comes with those after it, so that the player can go on.
    let index = level.and_then(|level| LevelSource::index_of(game, level));
    let is_chosen = level.is_some() || linked.is_some();
    let sources = match linked {
        Some(level) => vec![level.into()],
        None if !is_chosen && game.about.campaign == Campaign::Continuous => {
            game.worlds()[0].sources()
        }
        None => sources(game, level.filter(|_| index.is_none()))?,
    };
    let seeds = Seeds::fixed_or(args.setup.seed, fresh_seed);
    let mut playthrough = Playthrough::new(&sources, index, &options, seeds)?;
    warn_of_unused_settings(
        index.map_or(&sources, |index| &sources[index..=index]),
        &options,
        console,
    );
    require_terminal()?;

    let (saves, problem) =
        if humans > 0 { Saves::open(baldosa_saves::home()) } else { (Saves::in_memory(), None) };
    if !is_chosen && game.about.campaign == Campaign::Unlocking {
        let unplayed = game
            .stars(&saves.progress().unwrap_or_default())
            .into_iter()
            .position(|stars| stars == Some(0));
        playthrough = Playthrough::new(&sources, unplayed, &options, seeds)?;
    }
    run_terminal(Start::Play(Box::new(playthrough)), saves, problem, console)
}

pub(super) fn run_terminal(
    start: Start,
    store: Saves,
    problem: Option<Message>,
    console: &mut Console,
) -> Result<(), Exit> {
    let mut context = Context {
        translator: Translator::new(console.translator.language(), crate::texts()),
        texts: crate::texts(),
        ascii: console.ascii,
        colors: console.colors,
        // The arcade shows the saver's problems itself.
        saver: Saver::start(SharedStore::new(store), |_| {})?,
        problems: Vec::from_iter(problem),
        failures: Vec::new(),
        warnings: Vec::new(),
        share_line: None,
        wants_browser: false,
    };
    let ending = baldosa_tui::run(start, &mut context);
    context.problems.extend(context.saver.finish());
    context.problems.dedup();
    context.problems.iter().chain(&context.warnings).for_each(|problem| console.warn(problem));
    for failure in &context.failures {
        console.print_error(failure_lines(failure, None, console.painter()));
    }
    if let Some(line) = &context.share_line {
        console.print([context.translator.translate(line).into()])?;
    }
    match ending? {
        Some(signal) => Err(Exit::by_signal(signal)),
        None if context.wants_browser => {
            drop(context);
            super::serve::from_menu(console)
        }
        None => Ok(()),
    }
}
