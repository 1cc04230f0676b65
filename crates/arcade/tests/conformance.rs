//! What every game in the catalog must do, on each of its built-in levels.

use std::sync::Arc;

use baldosa_arcade::{
    CATALOG, Cabinet, MAX_TICKS, Options, Playback, Prepared, Stage, Visitor, texts, visit_games,
};
use baldosa_core::scene::{Board, Panel, Scene};
use baldosa_core::{
    Action, Diagnostics, Game, Language, Message, Rng, Seat, Stream, Translator, msg,
};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

/// Every built-in level at every crew size, and the first under each value that a menu offers.
fn setups(game: Cabinet) -> Vec<Prepared> {
    let stages = Stage::built_in(game);
    let mut setups: Vec<Prepared> = stages.iter().flat_map(at_every_crew_size).collect();
    for setting in game.about.settings {
        for value in [setting.words, setting.suggestions].concat() {
            let settings = vec![(setting.key.to_owned(), value.to_owned())];
            setups.push(stages[0].prepare(&Options { settings, ..Options::default() }).unwrap());
        }
    }
    setups
}

fn at_every_crew_size(stage: &Stage) -> Vec<Prepared> {
    let crews = stage.prepare(&Options::default()).unwrap().level(0).label().players;
    crews
        .map(|players| {
            stage.prepare(&Options { players: Some(players), ..Options::default() }).unwrap()
        })
        .collect()
}

fn all_setups() -> impl Iterator<Item = Prepared> {
    CATALOG.iter().copied().flat_map(setups)
}

/// A game under its own type, with the actions of a play that is part skill and part chance.
struct Script<G: Game> {
    game: G,
    seed: u64,
    ticks: Vec<Vec<G::Action>>,
}

impl<G: Game> Script<G> {
    /// Random actions alone never get far, so the default bot plays, and `slips` override it.
    fn new(setup: &Prepared, seed: u64, slips: &[Option<usize>]) -> Self {
        let level = G::read(&setup.level(seed).text, &mut Diagnostics::default()).unwrap();
        let seats = setup.seats.len();
        let game = G::new(Arc::new(level), &setup.settings, seats);
        let bot = |seat| G::bot(G::ABOUT.default_bot, Rng::new(seed, Stream::Seat(seat))).unwrap();
        let (mut bots, mut state) = (Vec::from_iter((0..seats).map(bot)), game.start(seed));
        let mut ticks = Vec::new();
        for slips in slips.chunks_exact(seats) {
            let action = |(index, slip): (usize, &Option<usize>)| {
                let own = bots[index].act(&game.view(&state), Seat { index, people: 0 });
                slip.map_or(own, |slip| G::Action::ALL[slip % G::Action::ALL.len()].0)
            };
            let actions: Vec<_> = slips.iter().enumerate().map(action).collect();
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
            // Listening to events changes nothing.
            game.step(&mut twin, actions, &mut Vec::new());
        }
        game.restart(&mut state, !self.seed);
        assert!(state == game.start(!self.seed), "a restart leaves nothing of the game before");
    }
}

struct AnyActions;

impl Visitor for AnyActions {
    fn visit<G: Game>(&mut self) {
        let slips = prop_oneof![Just(0.02), Just(0.3), Just(0.99)].prop_flat_map(|chance| {
            prop::collection::vec(prop::option::weighted(chance, 0..360usize), 800)
        });
        for (setup, number) in setups(Cabinet::named(G::ABOUT.id).unwrap()).iter().zip(0..) {
            let rng_seed = RngSeed::Fixed(number);
            let config = ProptestConfig {
                rng_seed,
                cases: 5,
                max_shrink_iters: 200,
                failure_persistence: None,
                ..Default::default()
            };
            let verdict = TestRunner::new(config).run(&(any::<u64>(), &slips), |(seed, slips)| {
                Script::<G>::new(setup, seed, &slips).check();
                Ok(())
            });
            assert!(
                verdict.is_ok(),
                "{} {} {:?}: {verdict:?}",
                G::ABOUT.id,
                setup.stage.name,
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
        let (mut plain, mut recorded) = (setup.begin(7), setup.begin(7).recorded());
        plain.finish(450);
        recorded.finish(450);
        assert_eq!(plain.verdict(), recorded.verdict());

        let mut playback = Playback::read("replay", &recorded.replay().unwrap().to_json()).unwrap();
        assert_eq!(playback.verdict, plain.verdict());
        playback.seek(u64::MAX);
        let last = playback.now().scene();
        assert_eq!(
            (&last.board.actors, playback.now().verdict().stats),
            (&plain.scene().board.actors, plain.verdict().stats)
        );
        playback.seek(0);
        assert_eq!(playback.now().scene(), setup.begin(7).scene());
    }
}

#[test]
fn the_default_bots_win_every_built_in_level() {
    for setup in CATALOG
        .iter()
        .copied()
        .flat_map(Stage::built_in)
        .flat_map(|stage| at_every_crew_size(&stage))
    {
        for seed in 0..10 {
            let mut game = setup.begin(seed);
            game.finish(MAX_TICKS);
            let verdict = game.verdict();
            assert!(
                verdict.outcome.won,
                "{} with {:?}, seed {seed}: {verdict:?}",
                setup.stage.name, setup.seats
            );
        }
    }
}

/// All that a scene says, after checking that its glyphs fill their cells.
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
fn every_bot_plays_and_all_that_is_shown_has_words_in_both_languages() {
    let translators = Language::ALL.map(|language| Translator::new(language, texts()));
    for &game in CATALOG {
        let about = game.about;
        let mut words = vec![game.says("name"), game.says("blurb")];
        words.extend(about.controls.iter().map(|control| msg!(control.label)));
        words.extend(about.settings.iter().flat_map(|s| {
            ["label", "setting"].map(|topic| game.says(&format!("{topic}-{}", s.key)))
        }));
        for (stage, &bot) in Stage::built_in(game)
            .iter()
            .flat_map(|stage| about.bots.iter().map(move |bot| (stage, bot)))
        {
            words.extend([stage.title(), game.says(&format!("bot-{bot}"))]);
            let mut now = stage
                .prepare(&Options { bots: vec![bot.to_owned()], ..Options::default() })
                .unwrap()
                .begin(3);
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
                    .chain([game.outcome_name(now.verdict().outcome)]),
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
