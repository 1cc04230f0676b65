//! Battlesnake's API from both sides, against servers that each test starts on loopback.
#![cfg(unix)]

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread;

use serde_json::{Value, json};

use crate::bots::{PATIENT, has};
use crate::dir::{TestDir, run};

const INFO: &str = r#"{"apiversion": "1"}"#;

/// A server's process, which ends with the test.
struct Server(Child, String);

impl Server {
    /// `address` takes the first line that the server prints.
    fn start(mut command: Command, address: fn(&str) -> String) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next();
        Self(child, address(&line.unwrap().unwrap()))
    }

    /// The bot that was written from the API's documentation alone, which logs what it is sent.
    fn strict(dir: &TestDir) -> Self {
        let mut command = Command::new("python3");
        command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bots/battlesnake.py"));
        command.arg(dir.0.path().join("log")).stderr(Stdio::null());
        Self::start(command, |port| format!("http://127.0.0.1:{port}"))
    }

    fn ours(dir: &TestDir, bot: &str) -> Self {
        let mut command = dir.command(&format!("battlesnake-server --port 0 --bot {bot}"));
        command.stderr(Stdio::null());
        Self::start(command, |line| line.split(' ').find(|it| it.contains("://")).unwrap().into())
    }

    /// Returns the status and the body.
    fn post(&self, path: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(self.1.trim_start_matches("http://")).unwrap();
        let length = body.len();
        let head = format!("POST {path} HTTP/1.0\r\n{headers}Content-Length: {length}\r\n\r\n");
        stream.write_all((head + body).as_bytes()).unwrap();
        let response = std::io::read_to_string(stream).unwrap();
        (response[9..12].parse().unwrap(), response.split_once("\r\n\r\n").unwrap().1.into())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// The path and the body of each request that a mock has had.
type Requests = Arc<Mutex<Vec<(String, Value)>>>;

fn ok(body: &str) -> String {
    format!("HTTP/1.0 200 OK\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

/// A server that sends `info` for `GET /`, and `moves[turn]` or else the last of them for a move. It
/// leaves the connection open, so a response that is cut short never ends.
fn mock(info: &str, moves: &[&str]) -> (String, Requests) {
    let (listener, requests) = (TcpListener::bind("127.0.0.1:0").unwrap(), Requests::default());
    let (address, log) = (format!("http://{}", listener.local_addr().unwrap()), requests.clone());
    let (info, moves) = (info.to_owned(), Vec::from_iter(moves.iter().map(|&it| it.to_owned())));
    let answer = move |stream: TcpStream| {
        let mut reader = BufReader::new(&stream);
        let head = reader.by_ref().lines().map_while(Result::ok).take_while(|it| !it.is_empty());
        let head = Vec::from_iter(head.map(|line| line.to_lowercase()));
        let length = head.iter().find_map(|it| it.strip_prefix("content-length: ")?.parse().ok());
        let body: Value =
            serde_json::from_reader(reader.take(length.unwrap_or(0))).unwrap_or_default();
        let (path, turn) = (head[0].split(' ').nth(1).unwrap(), body["turn"].as_u64());
        log.lock().unwrap().push((path.to_owned(), body));
        let response = match path {
            "/" => &info,
            "/move" => &moves[(turn.unwrap() as usize).min(moves.len() - 1)],
            _ => &ok(""),
        };
        (&stream).write_all(response.as_bytes()).ok();
        stream
    };
    thread::spawn(move || Vec::from_iter(listener.incoming().flatten().map(answer)));
    (address, requests)
}

fn bodies(requests: &Requests, path: &str) -> Vec<Value> {
    let requests = requests.lock().unwrap();
    requests.iter().filter(|(found, _)| found == path).map(|(_, body)| body.clone()).collect()
}

/// Plays the strict bot, checks that it found no fault, and returns the bodies that it was sent.
fn play_strict(flags: &str) -> (Value, Vec<Value>) {
    let dir = TestDir::with(&[]);
    let server = Server::strict(&dir);
    let flags = flags.replace("STRICT", &server.1);
    let result = dir.run(&format!("run snake-versus --seed 1 --json {PATIENT} {flags}")).json();
    let log = Vec::<Value>::from_iter(dir.read("log").lines().map(|it| it.parse().unwrap()));
    log.iter().for_each(|request| assert_eq!(request["faults"], json!([]), "{request}"));
    let count = |path: &str| log.iter().filter(|request| request["path"] == path).count();
    assert!(count("/start") == count("/end") && count("/move") > count("/end"));
    let posts = log.iter().filter(|request| request["path"] != "/");
    (result[0].clone(), posts.map(|request| request["body"].clone()).collect())
}

#[test]
fn a_bot_written_from_the_documentation_finds_no_fault() {
    if !has("python3") {
        return;
    }
    let (result, bodies) = play_strict("--bot STRICT --bot flood-fill");
    assert_eq!(bodies.last().unwrap()["turn"], result["ticks"]);
    assert_eq!(bodies[2]["you"]["shout"], "turn 0");

    let (result, bodies) = play_strict("--bot STRICT --bot STRICT --bot random --set rounds=3");
    let ids = BTreeSet::from_iter(bodies.iter().map(|it| it["game"]["id"].as_str()));
    assert_eq!(result["stats"]["rounds"], ids.len());
    assert!(ids.len() > 1);
}

#[test]
fn walls_are_sent_as_deadly_hazards_even_beside_a_shrinking_board() {
    if !has("python3") {
        return;
    }
    for (flags, name, damage, copies) in
        [("", "standard", 100, 1), ("--set shrink=5", "royale", 14, 8)]
    {
        let (_, bodies) =
            play_strict(&format!("--bot STRICT --bot greedy --level pillars {flags}"));
        let (rules, hazards) = (&bodies[0]["game"]["ruleset"], &bodies[0]["board"]["hazards"]);
        assert!(rules["name"] == name && rules["settings"]["hazardDamagePerTurn"] == damage);
        let on_first = hazards.as_array().unwrap().iter().filter(|&cell| *cell == hazards[0]);
        assert_eq!(on_first.count(), copies);
    }
}

#[test]
fn a_late_or_bad_answer_repeats_the_last_move_and_the_game_goes_on() {
    let (elsewhere, redirected) = mock(&ok(INFO), &[&ok(r#"{"move": "down"}"#)]);
    let redirect =
        format!("HTTP/1.0 307 Moved\r\nLocation: {elsewhere}/move\r\nContent-Length: 0\r\n\r\n");
    let huge = ok(&json!({ "move": "down", "shout": "a".repeat(70_000) }).to_string());
    for (response, cause) in [
        ("", "no answer came in 1000 ms"),
        ("HTTP/1.0 200 OK\r\nContent-Length: 99\r\n\r\n{", "no answer came in 1000 ms"),
        ("HTTP/1.0 500 Oops\r\nContent-Length: 0\r\n\r\n", "status 500"),
        (&redirect, "never followed"),
        (&huge, "over 64 KiB"),
        (&ok("down"), "not a JSON object"),
        (&ok(r#"{"move": "DOWN"}"#), "has no \"move\""),
    ] {
        let (right, up) = (ok(r#"{"move": "right"}"#), ok(r#"{"move": "up"}"#));
        let (address, requests) = mock(&ok(INFO), &[&right, response, &up]);
        let flags = "--set size=19x19 --seed 3 --max-ticks 3 --move-time 1 --json";
        let answer = run(&format!("run snake-versus --bot {address} --bot flood-fill {flags}"));
        assert!(answer.err.contains(cause), "{}", answer.err);
        assert_eq!(answer.json()[0]["seats"][0]["missed_moves"], 1, "{cause}");
        let [start, after] = [0, 2].map(|turn| bodies(&requests, "/move")[turn]["you"].clone());
        let moved =
            |axis| after["head"][axis].as_i64().unwrap() - start["head"][axis].as_i64().unwrap();
        assert_eq!([moved("x"), moved("y")], [2, 0], "{cause}");
        assert!(!cause.contains("ms") || after["latency"] == "1000");
    }
    assert!(redirected.lock().unwrap().is_empty());
}

#[test]
fn with_no_valid_move_on_the_first_turn_a_snake_goes_up() {
    let (address, requests) = mock(&ok(INFO), &[&ok("{}")]);
    run(&format!("run snake-versus --bot {address} --bot greedy --seed 1 --max-ticks 1"));
    let [start, end] = ["/start", "/end"].map(|path| bodies(&requests, path).remove(0));
    let y = |body: &Value| body["you"]["head"]["y"].as_i64().unwrap();
    assert!(y(&end) == y(&start) + 1 && start["game"]["timeout"] == 500);
    let compared = run(&format!("compare snake-versus --bot {address} --episodes 2"));
    assert_eq!(compared.err.matches("gave no valid move").count(), 1);
}

#[test]
fn a_server_that_is_no_battlesnake_fails_with_the_cause() {
    for (info, cause) in [
        (&*ok("<html>"), "not a JSON object"),
        (&ok(r#"{"apiversion": "2"}"#), "apiversion"),
        ("HTTP/1.0 404 Not Found\r\nContent-Length: 0\r\n\r\n", "status 404"),
    ] {
        let (address, requests) = mock(info, &[]);
        let answer =
            run(&format!("run snake-versus --bot {address} --bot greedy --json {PATIENT}"));
        assert!(
            answer.field("outcome")[0] == "bot-failed" && answer.out.contains(cause),
            "{cause}"
        );
        assert_eq!(requests.lock().unwrap().len(), 1);
    }
}

#[test]
fn a_wrong_address_or_game_is_refused_before_any_request() {
    let (address, requests) = mock(&ok(INFO), &[]);
    for (game, bot, cause) in [
        ("snake", address.clone(), "plays only snake-versus"),
        ("snake-versus", address.replace("http", "https"), "not an address"),
        ("snake-versus", address.replace("http://", ""), "not an address"),
        ("snake-versus", format!("{address}/?key=1"), "not an address"),
    ] {
        let answer = run(&format!("run {game} --bot {bot}"));
        assert!(answer.status == 2 && answer.err.contains(cause), "{bot}: {}", answer.err);
    }
    assert!(requests.lock().unwrap().is_empty());
}

#[test]
fn names_and_shouts_stay_text() {
    let shout = format!("\u{1b}[2J<script>{}", "a".repeat(300));
    let (address, requests) =
        mock(&ok(INFO), &[&ok(&json!({ "move": "up", "shout": shout }).to_string())]);
    let roster = format!("Nombre;URL\n=Ana <b>;{address}/\nLuis;greedy\n");
    let dir = TestDir::with(&[("class.csv", &roster)]);
    let flags = "--roster class.csv --episodes 1 --seed 1 --summary s.csv --report r.html";
    let rated = dir.run(&format!("tournament snake-versus {flags} {PATIENT}"));
    assert!(dir.read("s.csv").contains("\n'=Ana <b>,2,"), "{}", rated.err);
    assert!(dir.read("r.html").contains("=Ana &lt;b&gt;") && !dir.read("r.html").contains("<b>"));
    let heard = bodies(&requests, "/end").remove(0)["you"]["shout"].take();
    assert_eq!(heard, shout[..256]);

    let played =
        dir.run(&format!("run snake-versus --bot {address} --seed 1 --record . {PATIENT}"));
    assert!(dir.read("snake-versus-standard-1.json").contains("<script>"));
    assert!(!(played.out + &played.err).contains('\u{1b}'));
}

/// A snake with its head in the bottom left corner, whose only safe move is up.
fn cornered() -> Value {
    let body = json!([{ "x": 0, "y": 0 }, { "x": 1, "y": 0 }, { "x": 2, "y": 0 }]);
    let you = json!({ "id": "a", "health": 50, "body": body });
    let board = json!({ "width": 7, "height": 9, "food": [], "hazards": [], "snakes": [you] });
    json!({ "game": { "id": "g", "timeout": 20_000 }, "turn": 5, "board": board, "you": you })
}

#[test]
fn the_server_offers_each_built_in_bot_on_loopback() {
    let dir = TestDir::with(&[]);
    for bot in ["random", "greedy", "flood-fill", "search"] {
        let server = Server::ours(&dir, bot);
        assert!(server.1.starts_with("http://127.0.0.1:"));
        let (status, body) = server.post("/move", "", &cornered().to_string());
        assert!(status == 200 && body.parse::<Value>().unwrap()["move"] == "up", "{bot}: {body}");
    }
    let server = Server::ours(&dir, "flood-fill");
    let flags = format!("--level pillars --seed 1 --episodes 5 --json {PATIENT}");
    let games =
        dir.run(&format!("run snake-versus --bot random --bot {} {flags}", server.1)).json();
    assert!(games.iter().all(|game| game["seats"][1]["missed_moves"].is_null()));
    assert!(games.iter().filter(|game| game["stats"]["winner"] == 1).count() >= 4);
}

#[test]
fn a_served_program_plays_the_same_games_as_it_does_directly() {
    let dir = TestDir::with(&[]);
    if !has("python3") || dir.run("new-bot snake-versus bot.py").status != 0 {
        return;
    }
    let (bot, flags) = ("'exec:python3 bot.py'", "--level ring --seed 1 --episodes 2 --json");
    let server = Server::ours(&dir, bot);
    let [direct, served] = [bot, &server.1].map(|bot| {
        dir.run(&format!("run snake-versus --bot {bot} --bot greedy {flags} {PATIENT}"))
    });
    assert_eq!(
        ["ticks", "stats"].map(|it| direct.field(it)),
        ["ticks", "stats"].map(|it| served.field(it))
    );
    assert!(direct.field("ticks")[0].as_u64() > Some(5));
}

#[test]
fn a_served_function_keeps_its_processes_but_forgets_each_game() {
    let bot = "import os\nopen('loads', 'a').write(f'{os.getpid()} ')\nmoves = ['down', 'up']\n\
        def choose(view):\n    return moves.pop()";
    let dir = TestDir::with(&[("bot.py", bot)]);
    if !has("python3") {
        return;
    }
    let (server, request) = (Server::ours(&dir, "bot.py"), cornered().to_string());
    for _ in 0..6 {
        let answers = ["/start", "/move", "/end"].map(|path| server.post(path, "", &request).1);
        assert!(answers[1].contains("up"), "{answers:?}");
    }
    assert_eq!(BTreeSet::from_iter(dir.read("loads").split_whitespace()).len(), 4);
}

#[test]
fn an_interrupted_tournament_plays_again_the_games_that_a_server_spoiled() {
    let (address, requests) = mock(&ok(INFO), &[&ok("{}")]);
    let (dir, games) = (TestDir::with(&[]), || bodies(&requests, "/end").len());
    let words = format!("tournament snake-versus --bot {address} --bot random --jobs 1 {PATIENT}");
    dir.interrupt(&format!("{words} --episodes 100000"), || games() > 3);
    let before = games();
    assert_eq!(dir.run(&format!("{words} --episodes 1 --json")).field("games")[0], 2);
    // The try-out, and both games.
    assert!(games() - before >= 3);
}

#[test]
fn the_server_refuses_bad_requests_and_pages_and_goes_on() {
    let dir = TestDir::with(&[]);
    let (server, good) = (Server::ours(&dir, "search"), cornered().to_string());
    for (pointer, value) in [
        ("/board/width", json!(0)),
        ("/board/height", json!(255)),
        ("/you/body", json!([])),
        ("/you/body/0/y", json!(-32768)),
        ("/you/health", json!("full")),
        ("/board/food", json!([{ "x": 7, "y": 0 }])),
    ] {
        let mut request = cornered();
        *request.pointer_mut(pointer).unwrap() = value;
        assert_eq!(server.post("/move", "", &request.to_string()).0, 400, "{pointer}");
    }
    assert_eq!(server.post("/move", "", "{").0, 400);
    assert_eq!(server.post("/move", "Origin: http://localhost\r\n", &good).0, 403);
    assert_eq!(server.post("/other", "", &good).0, 404);
    assert_eq!(server.post("/move", "", &" ".repeat((1 << 20) + 1)).0, 413);
    assert_eq!(["/start", "/move", "/end"].map(|path| server.post(path, "", &good).0), [200; 3]);
}

#[test]
fn a_full_server_refuses_a_new_game_until_another_ends() {
    let dir = TestDir::with(&[]);
    let server = Server::ours(&dir, "random");
    let status = |path, game: u32| {
        let mut request = cornered();
        request["game"]["id"] = game.to_string().into();
        server.post(path, "", &request.to_string()).0
    };
    assert!((0..64).all(|game| status("/start", game) == 200));
    assert_eq!([status("/start", 64), status("/move", 0)], [503, 200]);
    assert_eq!([status("/end", 0), status("/start", 64)], [200, 200]);
}
