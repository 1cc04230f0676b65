//! The sandbox, tried with harmless probes against a file, a process and listeners of the test's own.
#![cfg(target_os = "linux")]

use std::collections::BTreeSet;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixListener;
use std::process::{Command, Stdio};

use crate::bots::{PATIENT, has};
use crate::dir::TestDir;
use crate::grade::TINY;

const PROBES: &str = include_str!("../bots/probes.py");
const ALWAYS_ALLOWED: [&str; 4] =
    ["import_own_module", "start_thread", "write_own_folder", "write_temporary_file"];

/// Runs `probes.py` through a command, and returns the probes that worked.
fn allowed_by(words: &str) -> BTreeSet<String> {
    let dir = TestDir::with(&[
        ("a.toml", TINY),
        ("secret.txt", "x"),
        ("class/ana/helper.py", ""),
        ("class/ben/bot.py", ""),
    ]);
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _unix = UnixListener::bind(dir.0.path().join("socket")).unwrap();
    let mut other = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    let (folder, ports) = (
        dir.0.path().display(),
        [tcp.local_addr(), udp.local_addr()].map(|address| address.unwrap().port()),
    );
    let targets =
        format!("TARGETS = ({:?}, {}, {}, {})", folder.to_string(), other.id(), ports[0], ports[1]);
    dir.write("class/ana/bot.py", &PROBES.replace("TARGETS = (\"\", 0, 0, 0)", &targets));
    let output = dir.command(words).env("PASSWORD", "x").output().unwrap();
    drop(other.stdin.take());
    other.wait().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    let list = text.rsplit_once("allowed=").unwrap_or_else(|| panic!("{text}")).1;
    list.split(';').next().unwrap().split_whitespace().map(str::to_owned).collect()
}

#[test]
fn every_probe_works_outside_the_sandbox_and_only_harmless_ones_inside() {
    let outside = allowed_by("grade a.toml class/ana/bot.py --step down --no-sandbox");
    assert_eq!(outside.len(), PROBES.matches("@probe").count(), "{outside:?}");
    for words in [
        "grade a.toml class/ana/bot.py --step down".to_owned(),
        "grade a.toml class --step down --json".to_owned(),
        format!("tournament snake-versus class --bot random {PATIENT}"),
        format!("run vacuum --level 1 --sandbox --bot class/ana/bot.py {PATIENT}"),
        format!(
            "compare vacuum --level 1 --episodes 1 --sandbox --bot 'exec:python3 class/ana/bot.py' {PATIENT}"
        ),
    ] {
        assert_eq!(Vec::from_iter(allowed_by(&words)), ALWAYS_ALLOWED, "{words}");
    }
}

#[test]
fn a_program_with_too_many_threads_is_ended() {
    let source = "import threading, time
for _ in range(70):
    threading.Thread(target=time.sleep, args=(9,), daemon=True).start()
time.sleep(9)";
    let dir = TestDir::with(&[("a.toml", TINY), ("bot.py", source)]);
    assert!(dir.run("grade a.toml bot.py --step down").out.contains("over 64 threads"));
}

#[test]
fn whole_programs_play_in_the_sandbox_as_outside_it() {
    for (program, file) in [("python3", "bot.py"), ("node", "bot.mjs"), ("java", "Bot.java")] {
        if has(program) {
            let dir = TestDir::with(&[]);
            dir.run(&format!("new-bot vacuum {file}"));
            let words = format!(
                "run vacuum --level 1 --seed 1 --json --bot 'exec:{program} {file}' {PATIENT}"
            );
            assert_eq!(
                dir.run(&format!("{words} --sandbox")).field("outcome")[0],
                "clean",
                "{file}"
            );
        }
    }
}

/// A filter that refuses Landlock's first call stands in for a kernel that lacks it.
#[test]
fn where_there_is_no_sandbox_grading_must_be_told_to_go_without() {
    let script = "import ctypes, os, struct, sys
code = [(0x20, 0, 0, 0), (0x15, 0, 1, 444), (6, 0, 0, 0x50026), (6, 0, 0, 0x7FFF0000)]
code = ctypes.create_string_buffer(b''.join(struct.pack('HBBI', *line) for line in code))
prctl = ctypes.CDLL(None).prctl
assert prctl(38, 1, 0, 0, 0) == prctl(22, 2, struct.pack('HP', 4, ctypes.addressof(code))) == 0
os.execv(sys.argv[1], sys.argv[1:])";
    let dir = TestDir::with(&[("a.toml", TINY), ("bot.py", crate::grade::PERFECT)]);
    let run = |words: &str| {
        let mut python = Command::new("python3");
        python
            .args(["-c", script, env!("CARGO_BIN_EXE_baldosa"), "--lang", "en"])
            .args(words.split(' '));
        let output = python.current_dir(dir.0.path()).output().unwrap();
        (
            output.status.code().unwrap(),
            String::from_utf8([output.stdout, output.stderr].concat()).unwrap(),
        )
    };
    for (words, status, text) in [
        ("grade a.toml bot.py", 2, "add --no-sandbox"),
        ("run vacuum --bot bot.py --sandbox", 2, "cannot be confined"),
        ("grade a.toml bot.py --no-sandbox", 0, "Mark: 8 of 8"),
    ] {
        let answer = run(words);
        assert!(answer.0 == status && answer.1.contains(text), "{words}: {answer:?}");
    }
}
