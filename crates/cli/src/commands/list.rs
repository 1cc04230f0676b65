//! `list`: the games, with their levels, bots, settings and keys.

use baldosa_arcade::{CATALOG, Cabinet, Stage};
use baldosa_core::{Control, Key, Message, Setting, msg};
use baldosa_paint::Line;
use serde_json::{Value, json};

use crate::console::{Console, Stop};

const NAME_WIDTH: usize = 12;

pub(super) fn list(game: Option<&str>, json: bool, console: &mut Console) -> Result<(), Stop> {
    let games = match game {
        Some(name) => vec![Cabinet::named(name)?],
        None => CATALOG.to_vec(),
    };
    if json {
        let games = Vec::from_iter(games.into_iter().map(|game| as_json(game, console)));
        return Ok(console.print_as_is(json!({ "games": games }))?);
    }
    games.into_iter().try_for_each(|game| Ok(console.print(as_text(game, console))?))
}

fn setting_help(game: Cabinet, setting: &Setting) -> Message {
    game.says(&format!("setting-{}", setting.key))
}

fn as_text(game: Cabinet, console: &Console) -> Vec<Line> {
    let about = game.about;
    let entry = |name: &str, text: Message| {
        Line::from(format!("  {name:NAME_WIDTH$} {}", console.translate(&text)))
    };
    let names = Message::list([about.id].iter().chain(about.aliases).copied());
    let mut lines = vec![
        console.heading(&msg!("cli-game", name = game.says("name"), names = names)),
        console.translate(&game.says("blurb")).into(),
    ];
    let mut section = |heading: Message, entries: Vec<Line>| {
        lines.extend([Line::default(), console.heading(&heading)]);
        lines.extend(entries);
    };
    section(
        msg!("cli-levels"),
        Stage::built_in(game)
            .iter()
            .chain(&Stage::generated(game))
            .map(|stage| entry(&stage.name, stage.title()))
            .collect(),
    );
    let bots = about.bots.iter().map(|bot| entry(bot, game.says(&format!("bot-{bot}"))));
    section(msg!("cli-bots", default = about.default_bot), bots.collect());
    let setting = |setting: &Setting| {
        let values =
            msg!("cli-setting-values", values = setting.values(), default = setting.default);
        [entry(setting.key, setting_help(game, setting)), entry("", values)]
    };
    section(msg!("cli-settings"), about.settings.iter().flat_map(setting).collect());
    let keys = |control: &Control| {
        let sets = control.keys.iter().filter(|keys| !keys.is_empty());
        let sets =
            sets.map(|keys| console.translate(&Message::list(keys.iter().map(|key| key.name()))));
        entry(
            control.id,
            format!(
                "{:14} {}",
                Vec::from_iter(sets).join(" / "),
                console.translate(&msg!(control.label))
            )
            .into(),
        )
    };
    section(msg!("cli-keys"), about.controls.iter().map(keys).collect());
    lines.push(Line::default());
    lines
}

fn as_json(game: Cabinet, console: &Console) -> Value {
    let (about, say) = (game.about, |message| console.translator.translate(&message));
    let level = |stage: Stage| {
        let players = stage.label().players;
        json!({ "name": stage.name, "title": say(stage.title()), "min_players": players.start(), "max_players": players.end() })
    };
    let bot = |bot: &&str| json!({ "name": bot, "about": say(game.says(&format!("bot-{bot}"))) });
    let setting = |setting: &Setting| json!({ "key": setting.key, "default": setting.default, "values": say(setting.values()), "about": say(setting_help(game, setting)) });
    let control = |control: &Control| {
        let [first, second] =
            control.keys.map(|keys| Vec::from_iter(keys.iter().copied().map(Key::id)));
        json!({ "control": control.id, "first": first, "second": second })
    };
    json!({
        "id": about.id,
        "aliases": about.aliases,
        "name": say(game.says("name")),
        "rules": about.rules,
        "levels": Value::from_iter(Stage::built_in(game).into_iter().map(level)),
        "generated": Value::from_iter(Stage::generated(game).into_iter().map(level)),
        "bots": Vec::from_iter(about.bots.iter().map(bot)),
        "default_bot": about.default_bot,
        "settings": Vec::from_iter(about.settings.iter().map(setting)),
        "keys": Vec::from_iter(about.controls.iter().map(control)),
    })
}
