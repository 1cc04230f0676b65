//! Snake's entry in the catalog: its settings, bots and keys.

use baldosa_core::generator::Generator;
use baldosa_core::{
    About, Campaign, Control, FolderRule, Form, PresetContext, Setting, art, texts,
};

const FIRST_PACE: usize = 6;
const LAST_PACE: usize = 10;

pub(crate) const ENDLESS: Setting =
    Setting { key: "endless", default: "off", words: &["off", "on"], form: None, suggestions: &[] };

pub(crate) const PACE: Setting = Setting {
    key: "pace",
    default: "6",
    words: &[],
    form: Some(Form::Number { min: 1, max: 30 }),
    suggestions: &["3", "6", "8", "10", "14"],
};

pub(crate) const VARIANT: Setting = Setting {
    key: "variant",
    default: "standard",
    words: &["standard", "original"],
    form: None,
    suggestions: &[],
};

pub(crate) const ABOUT: About = About {
    id: "snake",
    aliases: &["viborita"],
    rules: 1,
    texts: texts!(),
    art: art!("cover", "food", "garden", "island", "marks", "snake"),
    legible_cell: 10,
    cue: crate::event::cue,
    levels: crate::built_in::LEVELS,
    generator: Generator {
        write: crate::generator::write,
        players: 1..=1,
        largest: [crate::pos::SIZE; 5],
    },
    editor: crate::editor::EDITOR,
    campaign: Campaign::Continuous,
    stars: 3,
    default_players: 1,
    training_ticks: Some(2000),
    bots: &["random", "greedy", "planner"],
    default_bot: "planner",
    guided_bot: None,
    starters: baldosa_core::starters!(),
    settings: &[ENDLESS, PACE, VARIANT],
    level_settings: &[],
    presets: rising_pace,
    controls: &[Control::UP, Control::LEFT, Control::DOWN, Control::RIGHT],
    // A Snake file has no signature, so Snake claims any file that no other game recognises.
    recognises: |_, _| 1,
    folder: Some(FolderRule {
        subfolder: "src/niveles",
        pattern: "nivelN.txt",
        place: level_number,
    }),
};

fn rising_pace(PresetContext { stage, stages, .. }: PresetContext) -> Vec<(&'static str, String)> {
    let increase = ((LAST_PACE - FIRST_PACE) * stage).checked_div(stages - 1).unwrap_or(0);
    vec![(PACE.key, (FIRST_PACE + increase).to_string())]
}

fn level_number(file_name: &str) -> Option<u64> {
    file_name.to_ascii_lowercase().strip_prefix("nivel")?.strip_suffix(".txt")?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pace_rises_from_six_to_ten() {
        let pace = |stage, stages| {
            rising_pace(PresetContext { with_person: true, stage, stages }).remove(0).1
        };
        assert_eq!([0, 1, 2, 3, 4].map(|stage| pace(stage, 5)), ["6", "7", "8", "9", "10"]);
        assert_eq!([pace(0, 1), pace(1, 2)], ["6", "10"]);
    }
}
