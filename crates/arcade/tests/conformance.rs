//! What every game in the catalog must do, on each of its built-in levels.

use std::sync::Arc;

use baldosa_arcade::{
    CATALOG, GameEntry, LevelSource, MAX_TICKS, MatchConfig, Options, Playback, Visitor, texts,
    visit_games,
};
use baldosa_core::scene::{Board, Panel, Scene};
use baldosa_core::{
    Action, Diagnostics, Game, Language, Message, Rng, Seat, Stream, Translator, msg,
};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

/// Every built-in level at every crew size, plus the first level with each value that a menu
/// offers.
fn setups(game: GameEntry) -> Vec<MatchConfig> {
    let sources = LevelSource::built_in(game);
    let mut setups: Vec<MatchConfig> = sources.iter().flat_map(at_every_crew_size).collect();
    for setting in game.about.settings {
        for value in [setting.words, setting.suggestions].concat() {
            let settings = vec![(setting.key.to_owned(), value.to_owned())];
            setups.push(sources[0].configure(&Options { settings, ..Options::default() }).unwrap());
        }
    }
    setups
}

fn at_every_crew_size(source: &LevelSource) -> Vec<MatchConfig> {
    let crews = source.configure(&Options::default()).unwrap().level(0).label().players;
    crews
        .map(|players| {
            source.configure(&Options { players: Some(players), ..Options::default() }).unwrap()
        })
        .collect()
}

fn all_setups() -> impl Iterator<Item = MatchConfig> {
    CATALOG.iter().copied().flat_map(setups)
}

/// A game, and a list of actions that are partly a bot's and partly random.
struct Script<G: Game> {
    game: G,
    seed: u64,
    ticks: Vec<Vec<G::Action>>,
}

impl<G: Game> Script<G> {
    /// Random actions alone never get far, so the default bot plays, and `mistakes` override it.
    fn new(setup: &MatchConfig, seed: u64, mistakes: &[Option<usize>]) -> Self {
        let level = G::read(&setup.level(seed).text, &mut Diagnostics::default()).unwrap();
        let seats = setup.seats.len();
        let game = G::new(Arc::new(level), &setup.settings, seats);
        let bot = |seat| G::bot(G::ABOUT.default_bot, Rng::new(seed, Stream::Seat(seat))).unwrap();
        let (mut bots, mut state) = (Vec::from_iter((0..seats).map(bot)), game.start(seed));
        let mut ticks = Vec::new();
        for mistakes in mistakes.chunks_exact(seats) {
            let action = |(index, mistake): (usize, &Option<usize>)| {
                let chosen =
                    bots[index].act(&game.seat_view(&state, index), Seat { index, people: 0 });
                mistake.map_or(chosen, |mistake| G::Action::ALL[mistake % G::Action::ALL.len()].0)
            };
            let actions: Vec<_> = mistakes.iter().enumerate().map(action).collect();
            game.step(&mut state, &actions, &mut ());
            ticks.push(actions);
        }
        Self { game, seed, ticks }
    }

    fn check(&self) {
        let game = &self.game;
        let (mut state, mut twin) = (game.start(self.seed), game.start(self.seed));
        for (tick, actions) in self.ticks.iter().enumerate() {
            assert!(state == twin, "the same seed and actions give the same state, on tick {tick}");
            let (mut clone, was_over) = (state.clone(), game.outcome(&state).is_some());
            let allocations = allocation_counter::measure(|| {
                game.step(&mut state, actions, &mut ());
                game.step(&mut clone, actions, &mut ());
            });
            assert_eq!(allocations.count_total, 0, "stepping allocates nothing");
            assert!(state == clone, "a clone plays as the original does");
            assert!(!was_over || state == twin, "a finished game stays as it is");
            assert_eq!(game.audit(&state), Ok(()), "on tick {tick}");
            for seat in 0..actions.len() {
                let seat_result = (game.seat_score(&state, seat), game.seat_outcome(&state, seat));
                let shared = (game.score(&state), game.outcome(&state));
                assert!(G::PER_SEAT || seat_result == shared, "per-seat results need PER_SEAT");
                assert!(
                    shared.1.is_none() || seat_result.1.is_some(),
                    "every seat gets an outcome"
                );
            }
            // Collecting events must not change the state.
            game.step(&mut twin, actions, &mut Vec::new());
        }
        game.restart(&mut state, !self.seed);
        assert!(state == game.start(!self.seed), "a restart leaves nothing of the game before");
    }
}

struct AnyActions;

impl Visitor for AnyActions {
    fn visit<G: Game>(&mut self) {
        let mistakes = prop_oneof![Just(0.02), Just(0.3), Just(0.99)].prop_flat_map(|chance| {
            prop::collection::vec(prop::option::weighted(chance, 0..360usize), 800)
        });
        for (setup, number) in setups(GameEntry::named(G::ABOUT.id).unwrap()).iter().zip(0..) {
            let rng_seed = RngSeed::Fixed(number);
            let config = ProptestConfig {
                rng_seed,
                cases: 5,
                max_shrink_iters: 200,
                failure_persistence: None,
                ..Default::default()
            };
            let result =
                TestRunner::new(config).run(&(any::<u64>(), &mistakes), |(seed, mistakes)| {
                    Script::<G>::new(setup, seed, &mistakes).check();
                    Ok(())
                });
            assert!(
                result.is_ok(),
                "{} {} {:?}: {result:?}",
                G::ABOUT.id,
                setup.source.name,
                setup.settings
            );
        }
    }
}

#[test]
fn any_actions_keep_the_invariants_repeat_exactly_and_allocate_nothing() {
    visit_games(&mut AnyActions);
}

#[test]
fn the_same_seed_gives_the_same_match_and_its_replay_matches() {
    for setup in all_setups() {
        let (mut plain, mut recorded) = (setup.start(7), setup.start(7).recorded());
        plain.finish(450);
        recorded.finish(450);
        assert_eq!(plain.result(), recorded.result());

        let mut playback = Playback::read("replay", &recorded.replay().unwrap().to_json()).unwrap();
        assert_eq!(playback.result, plain.result());
        playback.seek(u64::MAX);
        let last = playback.current().scene();
        assert_eq!(
            (&last.board.actors, playback.current().result().stats),
            (&plain.scene().board.actors, plain.result().stats)
        );
        playback.seek(0);
        assert_eq!(playback.current().scene(), setup.start(7).scene());
    }
}

#[test]
fn the_default_bots_win_every_built_in_level() {
    for setup in CATALOG
        .iter()
        .copied()
        .flat_map(LevelSource::built_in)
        .flat_map(|source| at_every_crew_size(&source))
    {
        for seed in 0..10 {
            let mut game = setup.start(seed);
            game.finish(MAX_TICKS);
            let result = game.result();
            // Rivals that are the same bot may well draw.
            let is_draw = setup.source.game.is_per_seat && game.outcome().is_some();
            assert!(
                result.outcome.won || is_draw,
                "{} with {:?}, seed {seed}: {result:?}",
                setup.source.name,
                setup.seats
            );
        }
    }
}

/// Returns all of a scene's messages, after checking that its glyphs fill their cells.
fn words_of(scene: Scene) -> Vec<Message> {
    let check = |board: &Board| {
        let tiles = board.size().cells().flat_map(|cell| board.tiles(cell));
        for tile in tiles.chain(board.actors.iter().map(|actor| actor.tile)) {
            assert_eq!(
                [tile.glyph.chars().count(), tile.ascii.len()],
                [board.cell_width; 2],
                "{tile:?}"
            );
        }
    };
    check(&scene.board);
    let rows = |rows: Vec<baldosa_core::scene::Row>| {
        rows.into_iter().flat_map(|row| row.value.into_iter().chain([row.label])).collect()
    };
    let panels = scene.panels.into_iter().flat_map(|panel| match panel {
        Panel::Rows(all) => rows(all),
        Panel::Gauge { row, .. } => rows(vec![*row]),
        Panel::Pictures(pictures) => pictures
            .into_iter()
            .inspect(|(_, board)| check(board))
            .map(|(caption, _)| caption)
            .collect(),
        Panel::Trend { label, .. } => vec![label],
        Panel::Gap => Vec::new(),
    });
    panels.chain(scene.prompts.into_iter().map(|prompt| prompt.text)).collect()
}

#[test]
fn every_bot_plays_and_all_text_shown_exists_in_both_languages() {
    let translators = Language::ALL.map(|language| Translator::new(language, texts()));
    for &game in CATALOG {
        let about = game.about;
        let mut words = vec![game.message("name"), game.message("blurb")];
        words.extend(about.controls.iter().map(|control| msg!(control.label)));
        words.extend(about.settings.iter().flat_map(|s| {
            ["label", "setting"].map(|topic| game.message(&format!("{topic}-{}", s.key)))
        }));
        for (source, &bot) in LevelSource::built_in(game)
            .iter()
            .flat_map(|source| about.bots.iter().map(move |bot| (source, bot)))
        {
            words.extend([source.title(), game.message(&format!("bot-{bot}"))]);
            let mut now = source
                .configure(&Options { bots: vec![bot.to_owned()], ..Options::default() })
                .unwrap()
                .start(3);
            let mut events = Vec::new();
            while now.outcome().is_none() && now.ticks() < 250 {
                (0..5).for_each(|_| now.tick(&mut events));
                words.extend(words_of(now.scene()));
            }
            words.extend(events.iter().map(|event| msg!(event.id, points = event.points)));
            words.extend(
                now.summary()
                    .into_iter()
                    .map(|row| row.label)
                    .chain([game.outcome_name(now.result().outcome)]),
            );
        }
        for (message, translator) in
            words.iter().flat_map(|message| translators.iter().map(move |t| (message, t)))
        {
            assert!(
                !matches!(message, Message::Id(id, _) if *id == translator.translate(message)),
                "{message:?}"
            );
        }
    }
}
