//! Measures the ticks a second through the bot protocol, with a trivial Python bot on `classic`.

use std::process::ExitCode;
use std::sync::Arc;
use std::time::Instant;

use baldosa_arcade::external::{BotLimits, Launcher};
use baldosa_arcade::{GameEntry, LevelSource, Options};
use baldosa_host::ProcessLauncher;

const TICKS: u64 = 200_000;
const TARGET: f64 = 10_000.0;
/// A bot that reads every line as a real one would, and never finishes its game.
const BOT: &str = r#"
import json, sys
for line in sys.stdin:
    print(json.dumps({"tick": json.loads(line)["tick"], "action": "wait"}), flush=True)
"#;

fn main() -> ExitCode {
    let second = Some(std::time::Duration::from_secs(5));
    let limits = BotLimits { start_time: second, move_time: second, request_time: None };
    let launcher: Option<Arc<dyn Launcher>> =
        Some(Arc::new(ProcessLauncher::new(limits, None, None)));
    let options =
        Options { bots: vec![format!("exec:python3 -c '{BOT}'")], launcher, ..Options::default() };
    let classic = LevelSource::named(GameEntry::named("vacuum").unwrap(), "classic").unwrap();
    let classic = classic.configure(&options).unwrap();
    let mut rates = [0, 1, 2, 3, 4].map(|seed| {
        let (began, mut game) = (Instant::now(), classic.start(seed));
        game.finish(TICKS);
        assert_eq!(game.ticks(), TICKS, "{:?}", game.failure);
        TICKS as f64 / began.elapsed().as_secs_f64()
    });
    rates.sort_by(f64::total_cmp);
    let [least, _, median, _, most] = rates;
    println!("{median:.0} ticks a second ({least:.0} to {most:.0}); the target is {TARGET}");
    if median >= TARGET { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
