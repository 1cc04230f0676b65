//! Whole games of the built-in levels, and what they score.

use std::collections::BTreeSet;
use std::sync::Arc;

use baldosa_core::{
    Action as _, Diagnostics, Game, LevelText, Message, Rng, Seat, Settings, Stream,
};
use baldosa_workshop::{Action, Sheet, State, Workshop};

/// Two `crew`s, with one action in `fumbles` left to chance.
fn play(level: usize, seed: u64, noise: Option<u32>, time: &str) -> (Workshop, State) {
    let LevelText::Fixed(text) = Workshop::ABOUT.levels[level - 1].text else {
        panic!("not a file")
    };
    let level = Workshop::read(text, &mut Diagnostics::default()).unwrap();
    let settings = Settings::resolve(Workshop::ABOUT.settings, [("time", time)]).unwrap();
    let game = Workshop::new(Arc::new(level), &settings.with_rules(Workshop::ABOUT.rules), 2);
    let mut bots =
        [0, 1].map(|seat| Workshop::bot("crew", Rng::new(seed, Stream::Seat(seat))).unwrap());
    let (mut state, mut rng) = (game.start(seed), Rng::new(seed, Stream::Seat(2)));
    while game.outcome(&state).is_none() {
        let actions = [0, 1].map(|index| match noise.is_some_and(|odds| rng.one_in(odds)) {
            true => rng.pick(Action::ALL).0,
            false => bots[index].act(&game.view(&state), Seat { index, people: 0 }),
        });
        game.step(&mut state, &actions, &mut ());
    }
    (game, state)
}

#[test]
fn each_level_is_won_with_three_stars_and_scores_what_its_sheet_does() {
    for level in 1..=27 {
        let (game, state) = play(level, 0, None, "normal");
        let sheet = Sheet::read(&game.stats(&state)["sheet"].to_string()).unwrap();
        assert_eq!(
            (game.stars(&state), game.score(&state)),
            (3, sheet.score().total),
            "level {level}"
        );
    }
}

#[test]
fn every_bonus_is_earned_in_one_played_game_and_missed_in_another() {
    const BONUSES: [&str; 8] = [
        "line-cooperation",
        "line-efficiency",
        "line-completeness",
        "line-order",
        "line-chaos",
        "line-time",
        "in-time",
        "keys-kept",
    ];
    let sloppy = (0..20)
        .flat_map(|seed| [(seed, Some(8), "normal"), (seed, Some(4 + seed as u32 % 2), "double")]);
    let games = [(0, None, "normal"), (0, Some(1), "normal")].into_iter().chain(sloppy);
    let (mut earned, mut missed, mut missed_though_complete) =
        (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    for (seed, noise, time) in games {
        let (game, state) = play(27, seed, noise, time);
        let rows = game.summary(&state);
        for bonus in BONUSES {
            let is_its =
                |label: &Message| matches!(label, Message::Id(id, _) if id.ends_with(bonus));
            if rows.iter().any(|row| is_its(&row.label) && row.value != Some(0_i64.into())) {
                earned.insert(bonus);
            } else {
                missed.insert(bonus);
                missed_though_complete.extend(game.outcome(&state).unwrap().won.then_some(bonus));
            }
        }
    }
    assert_eq!([earned, missed], [BONUSES.into(), BONUSES.into()]);
    // The other two come with any complete finale.
    let avoidable = BONUSES
        .into_iter()
        .filter(|bonus| !["line-cooperation", "line-completeness"].contains(bonus));
    assert_eq!(missed_though_complete, avoidable.collect());
}
