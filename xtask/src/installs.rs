//! Installs the command as a new user would, outside this folder, and tries it there.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Stdio;
use std::{env, fs};

use crate::programs::{cargo, command, passes, root, target};

/// Installs from this repository's last commit, and from the crates that `cargo package` makes.
pub(crate) fn command_line(folder: &Path) -> bool {
    let install = |words: &str, place: &str| {
        let mut install = cargo(&format!("install --quiet {words} --root {place} --target-dir"));
        // Both installs share a target folder, so their dependencies are compiled only once.
        install.arg(target()).current_dir(folder);
        install
    };
    let url = format!("file://{}", root().display());
    passes(install("--locked baldosa", "from-git").args(["--git", &url]))
        && works(&folder.join("from-git/bin"))
        && unpack(folder)
            .is_some_and(|patches| passes(install("--path baldosa", "from-crates").args(patches)))
        && works(&folder.join("from-crates/bin"))
}

/// Unpacks each crate under its name, and returns the flags that make Cargo use them in place of
/// the registry's.
fn unpack(folder: &Path) -> Option<Vec<String>> {
    let unpublished = "--exclude xtask --exclude baldosa-fuzz --exclude baldosa-python \
        --exclude baldosa-wasm --exclude baldosa-compat-0-1-0";
    let mut package =
        cargo(&format!("package --quiet --locked --no-verify --workspace {unpublished}"));
    passes(package.arg("--target-dir").arg(folder)).then_some(())?;
    let mut patches = Vec::new();
    for entry in fs::read_dir(folder.join("package")).ok()?.flatten() {
        let file = entry.file_name().into_string().ok()?;
        let Some(stem) = file.strip_suffix(".crate") else { continue };
        let (name, _version) = stem.rsplit_once('-')?;
        passes(command("tar", "-xzf").arg(entry.path()).current_dir(folder)).then_some(())?;
        fs::rename(folder.join(stem), folder.join(name)).ok()?;
        patches.push(format!(
            "--config=patch.crates-io.{name}.path='{}'",
            folder.join(name).display()
        ));
    }
    Some(patches)
}

/// Tries the `baldosa` that is in a folder, with nothing on the path.
pub(crate) fn works(place: &Path) -> bool {
    let baldosa = |words: &str| {
        let mut baldosa = command(place.join(format!("baldosa{}", env::consts::EXE_SUFFIX)), words);
        baldosa
            .current_dir(place)
            .env("BALDOSA_HOME", "home")
            .env("PATH", "")
            .stdout(Stdio::piped());
        baldosa
    };
    let prints = |words, wanted| {
        baldosa(words)
            .output()
            .is_ok_and(|output| String::from_utf8_lossy(&output.stdout).contains(wanted))
    };
    let serves = || {
        let mut server = baldosa("serve --port 0 --no-open").spawn().ok()?;
        let mut lines = BufReader::new(server.stdout.take()?).lines().map_while(Result::ok);
        let host = lines
            .find_map(|line| Some(line.split("http://").nth(1)?.split('/').next()?.to_owned()));
        let script = host.and_then(|host| get(&host, "/js/main.js"));
        server.kill().and_then(|()| server.wait()).ok()?;
        script
    };
    let works = prints("run snake --level 5 --seed 1 --json", "cleared")
        && prints("run vacuum --level house --seed 1 --json", "clean")
        && prints("run workshop --level 27 --seed 1 --json", "complete")
        && prints("new-bot workshop --template java", "Bot.java")
        && serves().is_some_and(|answer| answer.starts_with("HTTP/1.1 200"));
    println!("{}: {}", place.display(), if works { "works" } else { "FAILED" });
    works
}

fn get(host: &str, path: &str) -> Option<String> {
    let (mut stream, mut answer) = (TcpStream::connect(host).ok()?, String::new());
    write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").ok()?;
    stream.read_to_string(&mut answer).ok().map(|_| answer)
}
