//! `completions` and `man`: the help, in the forms that shells and `man` read.

use std::io;

use clap_complete::Shell;
use clap_mangen::Man;

use crate::console::{Console, Exit};
use crate::help;

pub(super) fn completions(shell: Shell, console: &mut Console) -> Result<(), Exit> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut help::command(console), "baldosa", &mut script);
    print(&script, console)
}

/// One page, with a section for each command.
pub(super) fn man(console: &mut Console) -> Result<(), Exit> {
    let (mut root, mut page) = (help::command(console), Vec::new());
    root.build();
    let whole = Man::new(root.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    for command in [&root].into_iter().chain(root.get_subcommands()) {
        page.extend(section(command)?.bytes());
    }
    print(&page, console)
}

fn section(command: &clap::Command) -> io::Result<String> {
    let (man, mut roff) = (Man::new(command.clone()), Vec::new());
    man.render_synopsis_section(&mut roff)?;
    man.render_description_section(&mut roff)?;
    man.render_options_section(&mut roff)?;
    // Its own headings become paragraphs of this one section.
    let roff = String::from_utf8_lossy(&roff);
    let lines = roff.lines().map(|line| if line.starts_with(".SH") { ".PP" } else { line });
    let name = command.get_name().to_uppercase();
    Ok(format!(".SH {name}\n{}\n", Vec::from_iter(lines).join("\n")))
}

fn print(text: &[u8], console: &mut Console) -> Result<(), Exit> {
    Ok(console.print_raw(String::from_utf8_lossy(text).trim_end())?)
}
