//! `serve --bot NAME=COMMAND`: the programs that a page may choose by name.

use std::sync::Arc;

use baldosa_arcade::external::{BotLimits, Launcher, PYTHON, Program};
use baldosa_arcade::{CATALOG, PERSON, battlesnake};
use baldosa_core::{Message, msg};
use baldosa_host::ProcessLauncher;

use crate::args::{MOVE_TIME, SLOW_START};

/// Each seat of each room can start one, and a trained model may take a gigabyte.
const MOST_PROCESSES: usize = 16;
const LONGEST_NAME: usize = 32;

pub(super) fn offered_programs(flags: &[String]) -> Result<Vec<Arc<Program>>, Message> {
    let limits = BotLimits {
        start_time: Some(SLOW_START),
        move_time: Some(MOVE_TIME),
        request_time: Some(battlesnake::TIMEOUT),
    };
    let launcher: Arc<dyn Launcher> =
        Arc::new(ProcessLauncher::new(limits, None, None).limited_to(MOST_PROCESSES));
    let built_in = CATALOG.iter().flat_map(|game| game.about.bots).copied();
    let mut taken = Vec::from_iter(built_in.chain([PERSON]));
    let mut programs = Vec::new();
    for flag in flags {
        let parts = flag.split_once('=').map(|(name, bot)| (name.trim(), bot.trim()));
        let Some((name, bot)) =
            parts.filter(|&(name, bot)| is_name(name) && Program::is_named_by(bot))
        else {
            let given = Message::excerpt(flag);
            return Err(msg!(
                "cli-bad-offered-bot",
                given = given,
                most = LONGEST_NAME,
                python = PYTHON
            ));
        };
        if taken.iter().any(|other| other.eq_ignore_ascii_case(name)) {
            return Err(msg!("cli-bot-name-taken", name = name));
        }
        taken.push(name);
        programs.push(Arc::new(Program::of_name(bot, &launcher)?.offered_as(name)));
    }
    Ok(programs)
}

fn is_name(name: &str) -> bool {
    let is_allowed = |c: char| c.is_alphanumeric() || " -_.".contains(c);
    (1..=LONGEST_NAME).contains(&name.chars().count()) && name.chars().all(is_allowed)
}
