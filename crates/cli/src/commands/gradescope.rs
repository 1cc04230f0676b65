//! `gradescope`: writes the zip that makes Gradescope grade an assignment.

use std::{env, fs};

use baldosa_arcade::Error;
use baldosa_core::msg;
use baldosa_course::Cases;
use baldosa_lab::class::gradescope;

use super::{assignments, output};
use crate::args::Gradescope;
use crate::console::{Console, Exit};

pub(super) fn gradescope(args: &Gradescope, console: &mut Console) -> Result<(), Exit> {
    let Cases { assignment, seed, .. } = assignments::find(&args.assignment, args.seed, None)?;
    let path = args.program.clone().map_or_else(env::current_exe, Ok)?;
    let program = fs::read(&path).map_err(|error| Error::reading(&path, &error))?;
    if !gradescope::can_run(&program) {
        return Err(Error::Usage(msg!("cli-needs-linux-program", path = path.as_path())).into());
    }
    output::check_not_in_use(&args.out, &[&args.assignment, &path])?;
    let language = console.translator.language().code();
    let flags = format!(
        "--lang {language} --seed {seed}{}",
        if args.no_sandbox { " --no-sandbox" } else { "" }
    );
    output::replace(&args.out, gradescope::autograder(&assignment, &program, &flags))?;
    let done =
        msg!("cli-autograder-written", path = args.out.as_path(), points = assignment.points());
    Ok(console.print([console.translate(&done).into()])?)
}
