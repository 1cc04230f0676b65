//! A program that a server offers is an assist, and one from the command line is not.

use std::sync::Arc;
use std::time::Duration;

use baldosa_arcade::external::{BotLimits, Cause, Connection, Launcher, Log, Program};
use baldosa_arcade::{GameEntry, LevelSource, Options};
use baldosa_core::Message;
use serde_json::{Value, json};

/// A launcher, and a program that waits on the tick that it was last sent.
#[derive(Debug, Default)]
struct Waiter(Value);

impl Launcher for Waiter {
    fn limits(&self) -> BotLimits {
        BotLimits::default()
    }

    fn launch(&self, _: &Program, _: &str, _: u64) -> Result<Box<dyn Connection>, Cause> {
        Ok(Box::new(Self::default()))
    }
}

impl Connection for Waiter {
    fn send(&mut self, line: &str) {
        self.0 = serde_json::from_str::<Value>(line).unwrap()["tick"].take();
    }

    fn time_since_send(&self) -> Duration {
        Duration::ZERO
    }

    fn receive(&mut self, _: Duration) -> Result<Option<Vec<u8>>, Cause> {
        Ok(Some(json!({ "tick": self.0, "action": "wait" }).to_string().into()))
    }

    fn explain_silence(&mut self) -> Message {
        unreachable!("it always answers")
    }

    fn close(self: Box<Self>, _: Option<&str>) -> Log {
        Log::default()
    }
}

#[test]
fn only_an_offered_program_is_an_assist() {
    let launcher: Arc<dyn Launcher> = Arc::new(Waiter::default());
    let offered = vec![Arc::new(Program::new("waiter", &launcher).unwrap().offered_as("Ada"))];
    let level = LevelSource::built_in_at(GameEntry::named("workshop").unwrap(), 0);
    let assists = ["Ada", "exec:waiter"].map(|bot| {
        let (bots, launcher, offered) = (vec![bot.into()], Some(launcher.clone()), offered.clone());
        let options = Options { humans: Some(1), bots, launcher, offered, ..Options::default() };
        let mut game = level.configure(&options).unwrap().start(0);
        game.tick(&mut Vec::new());
        game.review().assist
    });
    assert_eq!(assists, [Some("program"), None]);
}
