//! Lists, copies and clears folders.

use std::path::Path;
use std::{fs, io};

/// The files under a folder, in order, as relative paths with `/` between their parts.
pub(crate) fn files_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        match entry.path().is_dir() {
            true => {
                files.extend(files_in(&entry.path())?.iter().map(|file| format!("{name}/{file}")))
            }
            false => files.push(name),
        }
    }
    files.sort_unstable();
    Ok(files)
}

pub(crate) fn copy_folder(from: &Path, to: &Path) -> io::Result<()> {
    files_in(from)?.iter().try_for_each(|file| {
        fs::create_dir_all(to.join(file).with_file_name(""))?;
        fs::copy(from.join(file), to.join(file)).map(drop)
    })
}

/// Makes an empty folder, in place of any that is there.
pub(crate) fn fresh_folder(folder: &Path) -> io::Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir_all(folder)
}

pub(crate) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}
