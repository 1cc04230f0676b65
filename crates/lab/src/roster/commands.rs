//! Judges whether a cell holds a command, which tells entries from titles and one column from another.

use baldosa_arcade::external::PREFIX;
use baldosa_arcade::{CATALOG, Occupant, battlesnake};

/// Programs that run a bot whose name may have no extension, as in `java Bot`.
const RUNNERS: [&str; 12] = [
    "bash", "cargo", "docker", "dotnet", "go", "java", "make", "node", "py", "python", "python3",
    "sh",
];

/// Whether a cell names a built-in bot, a program that runs bots, a file or a server.
pub(super) fn is_command(cell: &str) -> bool {
    cell.starts_with(PREFIX)
        || CATALOG.iter().any(|game| Occupant::bot(game.about, cell, None).is_ok())
        || cell.split_whitespace().next().is_some_and(|first| RUNNERS.contains(&first))
        || names_a_file(cell)
        || is_server(cell)
}

/// Without a port, an address is likelier to be that of a page about the course or the student.
fn is_server(cell: &str) -> bool {
    let has_port = |port: &str| port.starts_with(|c: char| c.is_ascii_digit());
    battlesnake::is_address(cell) && cell.split(':').skip(2).any(has_port)
}

/// Like [`is_command`], but also takes any cell in lower case, as the names of programs are.
pub(super) fn may_be_command(cell: &str) -> bool {
    is_command(cell) || cell.starts_with(|c: char| c.is_ascii_lowercase()) && !is_address(cell)
}

pub(super) fn names_a_file(cell: &str) -> bool {
    cell.split_whitespace().any(|word| is_path(word.trim_matches(['"', '\''])))
}

fn is_path(word: &str) -> bool {
    let has_extension = word.rsplit_once('.').is_some_and(|(_, extension)| {
        (1..=5).contains(&extension.len()) && extension.chars().all(|c| c.is_ascii_lowercase())
    });
    let has_folder = word.len() > 1 && ["/", "./", "../"].iter().any(|top| word.starts_with(top));
    (has_extension || has_folder) && !is_address(word)
}

/// Whether it is an email or a web address.
fn is_address(word: &str) -> bool {
    word.contains('@') || word.contains("://")
}
