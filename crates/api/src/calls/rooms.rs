//! Opens a room with a game, a draft, a saved replay or a replay file.

use std::collections::BTreeMap;

use baldosa_arcade::{GameEntry, Options, Playback, decode};
use baldosa_core::{Message, msg};
use baldosa_session::{Content, Playthrough, Seeds};

use crate::{Call, RoomSetup, wire};

impl Call<'_> {
    pub fn game_room(self, request: wire::GameRequest) -> Result<RoomSetup, Message> {
        let (levels, first) = match &request.level {
            Some(name) => {
                self.api.series(&request.game, name).map(|(levels, index)| (levels, Some(index)))?
            }
            None => {
                let world = self.api.game(&request.game)?.worlds().into_iter().nth(request.world);
                let world = world.ok_or_else(|| msg!("web-no-level", name = request.world))?;
                (self.api.built_in_levels(&request.game)?[world.levels].to_vec(), None)
            }
        };
        check_offered(levels[0].game, &request.settings)?;
        let options = Options {
            humans: Some(request.people),
            players: request.seats,
            bots: Vec::from_iter(request.bot),
            offered: self.api.programs.clone(),
            settings: Vec::from_iter(request.settings),
            ..Options::default()
        };
        let seeds = match (request.seed, &levels[first.unwrap_or(0)]) {
            (Some(seed), level) if level.is_generated() => Seeds::Fixed(seed),
            (Some(seed), level) if level.is_seeded() => Seeds::Previewed(seed, self.api.fresh_seed),
            _ => Seeds::Fresh(self.api.fresh_seed),
        };
        let playthrough = Playthrough::new(&levels, first, &options, seeds);
        let content = Content::game(playthrough.map_err(|error| error.message())?);
        Ok(RoomSetup { content, is_listed: request.invites })
    }

    pub fn playtest_room(self, request: &wire::PlaytestRequest) -> Result<RoomSetup, Message> {
        let level = self.valid_level(&request.draft)?;
        let options = Options {
            humans: Some(request.people),
            players: request.seats,
            bots: Vec::from_iter(
                (request.people == 0).then(|| level.game.about.default_bot.to_owned()),
            ),
            ..Options::default()
        };
        let playthrough = Playthrough::playtest(
            level,
            &options,
            Seeds::fixed_or(request.seed, self.api.fresh_seed),
        );
        let content = Content::game(playthrough.map_err(|error| error.message())?);
        Ok(RoomSetup { content, is_listed: false })
    }

    pub fn saved_replay_room(self, name: &str) -> Result<RoomSetup, Message> {
        Ok(self.replay_room(self.saved_playback(name)?))
    }

    pub fn replay_file_room(self, name: &str, bytes: &[u8]) -> Result<RoomSetup, Message> {
        let playback = decode(name, bytes).and_then(|text| Playback::read(name, &text));
        Ok(self.replay_room(playback.map_err(|error| error.message())?))
    }

    pub(super) fn replay_room(self, playback: Playback) -> RoomSetup {
        RoomSetup { content: Content::replay(playback, self.api.fresh_seed), is_listed: false }
    }
}

/// Only the menus' values are taken. Others, such as a board of a million cells, could slow down
/// every other room.
pub(super) fn check_offered(
    game: GameEntry,
    choices: &BTreeMap<String, String>,
) -> Result<(), Message> {
    let is_offered = |(key, value): &(&String, &String)| {
        let mut settings = game.about.settings.iter();
        settings.any(|setting| {
            setting.key == *key && setting.menu_values().any(|offer| offer == *value)
        })
    };
    choices.iter().find(|choice| !is_offered(choice)).map_or(Ok(()), |(key, value)| {
        let [key, value] = [key, value].map(|text| Message::excerpt(text));
        Err(msg!("web-not-offered", key = key, value = value))
    })
}
