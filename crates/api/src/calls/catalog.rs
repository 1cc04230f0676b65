//! The games, their levels and art, and the page's texts.

use std::collections::BTreeMap;

use baldosa_arcade::store::LONGEST_NAME;
use baldosa_arcade::{Backup, LevelSource, Match, Occupant, Options, WorldEntry};
use baldosa_core::{Campaign, Control, Message, Setting, msg};

use super::editor::LONGEST_FILE_NAME;
use super::rooms::check_offered;
use crate::{Call, Encoder, TEXTS, Transport, wire};

impl Call<'_> {
    pub fn catalog(self, transport: &dyn Transport) -> wire::Catalog {
        wire::Catalog {
            games: self.api.levels.iter().map(|levels| self.game(levels)).collect(),
            words: self.page_texts(),
            hosting: transport.hosting(),
            link: transport.link(),
            longest_name: LONGEST_NAME,
            replay_bytes: self.api.limits.replay_bytes,
            draft_bytes: self.api.limits.draft_bytes,
            backup_bytes: Backup::MAX_BYTES,
            longest_file_name: LONGEST_FILE_NAME,
            problem: self.api.store_problem.as_ref().map(|problem| self.translate(problem)),
        }
    }

    /// A game's SVG sheets.
    pub fn art(self, game: &str) -> Result<&'static [&'static str], Message> {
        Ok(self.api.game(game)?.about.art)
    }

    /// A game's music and sound effects.
    pub fn sounds(self, game: &str) -> Result<serde_json::Value, Message> {
        Ok(serde_json::from_str(self.api.game(game)?.sounds).expect("a game's sounds are JSON"))
    }

    /// `seed` and the `choices` that shape a level pick one that is made from its seed.
    pub fn preview(
        self,
        game: &str,
        level: &str,
        seed: Option<u64>,
        mut choices: BTreeMap<String, String>,
    ) -> Result<wire::Preview, Message> {
        let (series, index) = self.api.series(game, level)?;
        let source = &series[index];
        choices.retain(|key, _| source.game.about.level_settings.contains(&key.as_str()));
        check_offered(source.game, &choices)?;
        let configure = |settings| {
            let options = Options { humans: Some(1), settings, ..Options::default() };
            source.configure(&options).map_err(|error| error.message())
        };
        let config = configure(Vec::from_iter(choices))?;
        let started = config.start(source.daily().map(|daily| daily.seed()).or(seed).unwrap_or(0));
        let star_goals = source.label().players.map(|players| {
            let seats = vec![Occupant::Person(""); players];
            let game = Match::new(started.level.clone(), config.settings.clone(), seats, 0);
            game.star_goals().iter().map(|goal| self.translate(goal)).collect()
        });
        let usual = configure(Vec::new())?;
        let settings = usual.settings.iter();
        Ok(wire::Preview {
            still: Encoder::new(self).still(&started.scene().board),
            usual: settings
                .map(|(key, value)| (key, self.value_name(&value.to_string())))
                .collect(),
            star_goals: star_goals.collect(),
            is_seeded: source.is_seeded(),
            takes_level_settings: source.takes_level_settings(),
            text: started.level.text.to_string(),
        })
    }

    /// What a setting's value is called in menus.
    pub(super) fn value_name(self, value: &str) -> String {
        self.translate(&msg!("setting-word", word = value))
    }

    /// Every `page-` message, with `{name}` where each argument goes.
    fn page_texts(self) -> BTreeMap<&'static str, String> {
        let page_text = |line: &'static str| {
            let (id, text) = line.split_once(" = ")?;
            let key = id.strip_prefix("page-")?;
            let names = text.split("{ $").skip(1).filter_map(|rest| rest.split(' ').next());
            let arguments = names.map(|name| (name, format!("{{{name}}}").into())).collect();
            Some((key, self.translate(&Message::Id(id.into(), arguments))))
        };
        TEXTS.en.lines().filter_map(page_text).collect()
    }

    fn game(self, levels: &[LevelSource]) -> wire::Game {
        let (game, about) = (levels[0].game, levels[0].game.about);
        let text = |topic: &str| self.translate(&game.message(topic));
        let control = |control: &Control| wire::Control {
            id: control.id,
            label: self.translate(&msg!(control.label)),
            keys: control.keys.map(|keys| keys.iter().map(|key| key.id()).collect()).into(),
        };
        let setting = |setting: &Setting| wire::Setting {
            key: setting.key,
            label: text(&format!("label-{}", setting.key)),
            about: text(&format!("setting-{}", setting.key)),
            values: setting.menu_values().map(|value| (value, self.value_name(value))).collect(),
            shapes_level: about.level_settings.contains(&setting.key),
        };
        let bot = |&name: &&'static str| wire::Bot {
            name: name.to_owned(),
            label: self.translate(&msg!("bot-name", name = name)),
            about: text(&format!("bot-{name}")),
        };
        let programs = self.api.programs.iter().filter(|it| it.check_game(about.id).is_ok());
        let programs = programs.map(|program| wire::Bot {
            name: program.name.clone(),
            label: program.name.clone(),
            about: self.translate(&msg!("web-offered-bot")),
        });
        let world = |world: &WorldEntry| wire::World {
            name: self.translate(&world.name()),
            levels: [world.levels.start, world.levels.end],
        };
        let editor = &about.editor;
        wire::Game {
            id: about.id,
            name: text("name"),
            blurb: text("blurb"),
            stars: about.stars,
            legible_cell: about.legible_cell,
            in_one_go: about.campaign == Campaign::Continuous,
            seats: about.default_players,
            has_rivals: game.is_per_seat,
            is_guided: about.guided_bot.is_some(),
            usual_bots: [0, 1].map(|people| game.usual_bot(Some(people))),
            bots: about.bots.iter().map(bot).chain(programs).collect(),
            levels: levels.iter().map(|source| self.level(source)).collect(),
            worlds: game.worlds().iter().map(world).collect(),
            modes: LevelSource::modes(game).iter().map(|source| self.level(source)).collect(),
            generated: LevelSource::generated(game)
                .iter()
                .map(|source| self.level(source))
                .collect(),
            editor: wire::Editor {
                extension: editor.extension,
                blank: editor.blank,
                grows: editor.grows,
            },
            controls: about.controls.iter().map(control).collect(),
            settings: about.settings.iter().map(setting).collect(),
        }
    }

    pub(super) fn level(self, source: &LevelSource) -> wire::Level {
        let label = source.label();
        wire::Level {
            name: source.name.clone(),
            title: self.translate(&source.title()),
            seats: [*label.players.start(), *label.players.end()],
            region: label.region.as_ref().map(|region| self.translate(&region.name)),
            island: label.region.as_ref().map_or("island", |region| region.island),
        }
    }
}
