//! The contenders of a comparison or a tournament, as the flags name them.

use std::path::Path;
use std::sync::Arc;

use baldosa_arcade::external::{Launcher, Program};
use baldosa_arcade::{Error, GameEntry, Occupant};
use baldosa_core::Message;
use baldosa_course::Assignment;
use baldosa_host::{ProcessLauncher, SubmissionLauncher, files};
use baldosa_lab::class::{Class, Code, Submission};
use baldosa_lab::{Contender, archive_error};

use crate::console::Console;

pub(super) struct Sources<'a> {
    pub(super) submissions: Option<&'a Path>,
    pub(super) roster: Option<&'a Path>,
    pub(super) bots: &'a [String],
}

/// If the user names none, all the built-in bots compete. No two get the same name.
pub(super) fn read(
    sources: &Sources<'_>,
    game: GameEntry,
    processes: ProcessLauncher,
    console: &mut Console,
) -> Result<Vec<Contender>, Error> {
    let processes = Arc::new(processes);
    let launcher: Arc<dyn Launcher> = processes.clone();
    let named = |name: &str| {
        let occupant = Occupant::bot(game.about, name, Some(&launcher)).map_err(Error::Usage)?;
        Ok(Contender { name: occupant.name().to_owned(), occupant: Ok(occupant) })
    };
    if let Sources { submissions: None, roster: None, bots: [] } = sources {
        return game.about.bots.iter().copied().map(named).collect();
    }
    let mut contenders = Vec::new();
    if let Some(path) = sources.submissions {
        // An assignment of the game tells a student's own file from the starter beside it.
        let mut assignments = Assignment::built_in_ids().filter_map(Assignment::built_in);
        let assignment = assignments.find(|it| it.game.about.id == game.about.id);
        let class = Class::read(path, assignment.as_ref(), false, None)?;
        class.warnings.iter().for_each(|warning| console.warn(warning));
        let names = Vec::from_iter(class.submissions.iter().map(|it| it.student.name.clone()));
        for Submission { student, code } in class.submissions {
            let is_shared = names.iter().filter(|&name| *name == student.name).count() > 1;
            let name = match student.id.filter(|_| is_shared) {
                Some(id) => format!("{} ({id})", student.name),
                None => student.name,
            };
            contenders.push(of_submission(name, code, &processes));
        }
    }
    if let Some(path) = sources.roster {
        let text = files::read(path).map_err(|error| archive_error(path).unwrap_or(error))?;
        let roster = baldosa_lab::roster(path, &text, game, &launcher)?;
        roster.warnings.iter().for_each(|warning| console.warn(warning));
        contenders.extend(roster.contenders);
    }
    for name in sources.bots {
        contenders.push(named(name)?);
    }
    Contender::number_duplicate_names(&mut contenders);
    Ok(contenders)
}

fn of_submission(
    name: String,
    code: Result<Code, Message>,
    launcher: &Arc<ProcessLauncher>,
) -> Contender {
    let occupant = code.map(|Code { language, main, files }| {
        let launcher = SubmissionLauncher { launcher: launcher.clone(), language, files, main };
        Occupant::Program(Arc::new(Program::of_launcher(&name, Arc::new(launcher))))
    });
    Contender { name, occupant }
}
