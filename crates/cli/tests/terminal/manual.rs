//! Runs the commands that the manual and the help show, in a terminal.

use super::*;

/// Files that the manual's commands expect the reader to have, by name.
const AT_HAND: [(&str, &str); 11] = [
    ("duel.py", BOT),
    ("duelo.py", BOT),
    ("worksheet.csv", WORKSHEET),
    ("hoja.csv", WORKSHEET),
    ("nivel1.txt", LEVEL),
    ("nivel2.txt", LEVEL),
    ("my-levels/nivel1.txt", LEVEL),
    ("bridge.toml", include_str!("../../../workshop/src/levels/1.toml")),
    ("class.csv", "Ana,greedy"),
    ("class/roster.csv", "Ana,greedy"),
    ("sheet.json", r#"{"level": 1, "structures": [{"slots": 1, "pieces": []}]}"#),
];
const WORKSHEET: &str = "Identifier,Grade,Maximum grade\nParticipant 1,,10";
const BOT: &str = "def choose(view):\n    return 'up'\n";
/// Where the manual expects the reader's Battlesnake.
const BATTLESNAKE: &str = "http://127.0.0.1:8000";
const LEVEL: &str = "4,4\n1,2,2\n;\n";

/// Returns the `baldosa` commands in a page's `sh` blocks. `cargo run` counts as `baldosa`.
fn commands(page: &str) -> Vec<String> {
    let blocks = page.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let text = String::from_iter(blocks).replace("\\\n", "");
    let text = text
        .replace("cargo run --release -- ", "baldosa ")
        .replace("cargo run --release  ", "baldosa ");
    text.lines().filter(|line| line.starts_with("baldosa")).map(str::to_owned).collect()
}

/// Starts a Battlesnake on a free port, and returns it with its address.
fn battlesnake(home: &Path) -> (Terminal, String) {
    let mut server = Terminal::baldosa(home, "battlesnake-server --bot greedy --port 0");
    let screen = server.sees("Ctrl-C").screen();
    (server, screen.split_whitespace().find(|word| word.contains("://")).unwrap().to_owned())
}

/// Runs the commands in order, in one folder. Batches are shortened, and servers listen only on
/// loopback, on a free port.
fn follow(commands: &[String]) {
    let home = TempDir::new().unwrap();
    for (name, text) in AT_HAND {
        fs::create_dir_all(home.path().join(name).parent().unwrap()).unwrap();
        fs::write(home.path().join(name), text).unwrap();
    }
    for name in ["submissions.zip", "entregas.zip"] {
        let mut zip = zip::ZipWriter::new(fs::File::create(home.path().join(name)).unwrap());
        zip.start_file(
            "Ana_1_assignsubmission_file/bot.py",
            zip::write::SimpleFileOptions::default(),
        )
        .unwrap();
        std::io::Write::write_all(&mut zip, BOT.as_bytes()).unwrap();
        zip.finish().unwrap();
    }
    let mut server = None;
    for shown in commands {
        let shown = &match shown.contains(BATTLESNAKE) {
            true => shown
                .replace(BATTLESNAKE, &server.get_or_insert_with(|| battlesnake(home.path())).1),
            false => shown.clone(),
        };
        let mut words = Vec::from_iter(shown.split(" #").next().unwrap().split_whitespace());
        let verb = words.get(1).copied().unwrap_or("play");
        for flag in ["--episodes", "--seed", "--port", "--start-time"] {
            if let Some(at) = words.iter().position(|&word| word == flag) {
                words.drain(at..at + 2);
            }
        }
        words.retain(|&word| word != "--lan");
        words.extend(match verb {
            "serve" => Some("--port 0 --no-open"),
            "battlesnake-server" => Some("--port 0"),
            "tournament" if !cfg!(target_os = "linux") => Some("--episodes 1 --no-sandbox"),
            "run" | "compare" | "tournament" => {
                Some("--episodes 1 --seed 1 --start-time off --move-time off")
            }
            "grade" if !cfg!(target_os = "linux") => Some("--no-sandbox"),
            // Packing this large build would take long.
            "gradescope" if cfg!(all(target_os = "linux", target_arch = "x86_64")) => {
                Some("--program /bin/false")
            }
            "gradescope" => continue,
            _ => None,
        });
        let mut command = Terminal::command("sh".as_ref(), home.path(), "-c");
        command.args([
            &format!("exec \"$0\" {}", words[1..].join(" ")),
            env!("CARGO_BIN_EXE_baldosa"),
        ]);
        let mut session = Terminal::start(command);
        let has_ended =
            session.settles(|own| own.has_taken_the_screen() || own.screen().contains("http://"));
        if !has_ended {
            session.types("\x03");
        }
        let wanted = if has_ended || verb == "serve" { &[0][..] } else { &[0, 130] };
        assert!(wanted.contains(&session.ends()), "{shown}\n{}", session.screen());
    }
}

#[test]
fn the_manuals_commands_work() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = root.join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|path| path.is_file()).chain([root.join("README.md")]);
    let all = Vec::from_iter(pages.map(|path| commands(&fs::read_to_string(path).unwrap())));
    assert!(all.concat().len() > 25);
    all.iter().for_each(|page| follow(page));
}

#[test]
fn the_helps_examples_work() {
    let messages = include_str!("../../locales/en.ftl").lines();
    let examples = messages.filter(|line| line.starts_with("    baldosa")).map(str::trim);
    let mut examples =
        Vec::from_iter(examples.map(|example| example.replace("{ $python }", "python3")));
    assert!(examples.len() > 25);
    examples.sort_by_key(|example| !example.contains("new-bot") && !example.contains("start "));
    follow(&examples);
}

#[test]
fn the_manual_has_no_broken_links() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages =
        [root.clone(), root.join("docs")].into_iter().flat_map(|folder| folder.read_dir().unwrap());
    let pages = pages.map(|entry| entry.unwrap().path());
    for page in pages.filter(|path| path.extension().is_some_and(|extension| extension == "md")) {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let link = link.split(')').next().unwrap();
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target =
                if file.is_empty() { page.clone() } else { page.with_file_name("").join(file) };
            assert!(link.starts_with("https:") || target.exists(), "{link}, in {page:?}");
            let is_heading = |line: &str| {
                let words = line.to_lowercase().replace(['#', '\'', ',', ':'], "");
                line.starts_with('#') && words.trim().replace(' ', "-") == anchor
            };
            let has_anchor = || fs::read_to_string(&target).unwrap().lines().any(is_heading);
            assert!(anchor.is_empty() || has_anchor(), "{link}, in {page:?}");
        }
    }
}
