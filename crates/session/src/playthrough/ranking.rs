//! Which ranking a playthrough's result belongs in.

use std::collections::BTreeMap;
use std::path::Path;

use baldosa_arcade::store::{ASSIST, Ranking};
use sha2::{Digest, Sha256};

use super::Playthrough;

impl Playthrough {
    /// The ranking that the current level, or the whole continuous campaign, belongs to.
    pub(crate) fn ranking(&self) -> Ranking {
        let range =
            if self.is_continuous { 0..self.levels.len() } else { self.index..self.index + 1 };
        let configs = &self.levels[range];
        let (first, about) = (&configs[0].source, self.current.level.game.about);
        let mut digest = Sha256::new();
        let mut settings = BTreeMap::<String, Vec<String>>::new();
        for (index, config) in configs.iter().enumerate() {
            // NUL is a safe separator, since no level's text holds one.
            digest.update(if index == 0 { "" } else { "\0" });
            // The levels that a source makes from different seeds share one ranking.
            let is_fixed = !config.source.is_seeded() && !config.source.is_generated();
            match is_fixed {
                true => digest.update(config.level(self.current.seed).plain_text()),
                false => digest.update(&config.source.name),
            }
            // A setting that only shapes the level is already covered by a fixed level's text.
            for (key, value) in config.settings.iter() {
                if !is_fixed || !about.level_settings.contains(&key) {
                    settings.entry(key.to_owned()).or_default().push(value.to_string());
                }
            }
        }
        let one_value_or_each_levels = |(key, values): (String, Vec<String>)| {
            let are_equal = values.iter().all(|value| *value == values[0]);
            (key, if are_equal { values[0].clone() } else { values.join(",") })
        };
        settings.extend(self.review().assist.map(|bot| (ASSIST.to_owned(), vec![bot.to_owned()])));
        let level = match (self.is_continuous, &first.world) {
            (false, _) => first.lasting_name(),
            (true, Some(world)) => world.id.to_owned(),
            (true, None) => {
                Path::new(&first.name).with_file_name("").to_string_lossy().into_owned()
            }
        };
        Ranking {
            game: about.id.to_owned(),
            level,
            digest: digest.finalize().iter().map(|byte| format!("{byte:02x}")).collect(),
            rules: configs[0].settings.rules(),
            settings: settings.into_iter().map(one_value_or_each_levels).collect(),
            players: self.current.seats().len() as u32,
        }
    }
}
