//! `start`: writes an assignment's handout, and the code to start from.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::Path;

use baldosa_arcade::Error;
use baldosa_arcade::external::{SourceLanguage, quoted};
use baldosa_core::{Message, msg, text};
use baldosa_course::Assignment;
use baldosa_host::Sandbox;
use baldosa_paint::Line;

use super::assignments;
use crate::args::Start;
use crate::console::{Console, Exit};

const HANDOUT: &str = "handout.md";
/// The copy of a teacher's own assignment, with which the student checks their work.
const ASSIGNMENT: &str = "assignment.toml";

pub(super) fn start(args: &Start, console: &mut Console) -> Result<(), Exit> {
    let (assignment, code) = (
        assignments::find(&args.assignment, None, None)?.assignment,
        template(args.template.as_deref())?,
    );
    let is_built_in = Assignment::built_in(&args.assignment.to_string_lossy()).is_some();
    let name = if is_built_in { &assignment.id } else { ASSIGNMENT };
    let mut files = vec![
        (code.bot_file(), assignment.starter(code, console.translator.language())),
        (HANDOUT, assignment.handout(code, name, console.translator)),
    ];
    files.extend((!is_built_in).then(|| (ASSIGNMENT, assignment.text.clone())));
    let files =
        Vec::from_iter(files.into_iter().map(|(name, text)| (args.folder.join(name), text)));

    // Nothing is written if anything would be lost.
    if let Some((path, _)) =
        files.iter().find(|(path, text)| fs::read(path).is_ok_and(|old| old != text.as_bytes()))
    {
        return Err(Error::File(msg!("cli-start-exists", path = path.as_path())).into());
    }
    fs::create_dir_all(&args.folder).map_err(|error| Error::writing(&args.folder, &error))?;
    files.iter().try_for_each(|(path, text)| write_unless_there(path, text))?;

    let [bot, handout] = [0, 1].map(|index| files[index].0.as_path());
    let assignment = files.get(2).map_or(name.into(), |(path, _)| path.to_string_lossy());
    let flag = if Sandbox::new().is_ok() { "" } else { " --no-sandbox" };
    let command =
        format!("  baldosa grade {} {}{flag}", quoted(&assignment), quoted(&bot.to_string_lossy()));
    let lines = [
        console.translate(&msg!("cli-started", handout = handout, bot = bot)),
        text::printable(&command),
    ];
    Ok(console.print(lines.map(Line::from))?)
}

fn template(name: Option<&str>) -> Result<SourceLanguage, Error> {
    let Some(name) = name else { return Ok(SourceLanguage::Python) };
    let by_id = SourceLanguage::ALL.into_iter().find(|code| code.id().eq_ignore_ascii_case(name));
    by_id.or_else(|| SourceLanguage::of_file(&format!(".{name}"))).ok_or_else(|| {
        Error::Usage(msg!(
            "cli-unknown-language",
            known = Message::list(SourceLanguage::ALL.map(SourceLanguage::id))
        ))
    })
}

fn write_unless_there(path: &Path, text: &str) -> Result<(), Error> {
    match File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes())) {
        Err(error) if error.kind() != ErrorKind::AlreadyExists || !path.is_file() => {
            Err(Error::writing(path, &error))
        }
        _ => Ok(()),
    }
}
