//! Tests of the hazards in combination, and of their page in the manual.

use std::path::Path;

use baldosa_core::{Action as _, Diagnostics, Game, Rng, Seat, Stream};

use super::HAZARD_DEFS;
use crate::action::Action;
use crate::game::Workshop;
use crate::level::Level;
use crate::scenario::{Scenario, bot, structure};

/// A map on which every `x` becomes a random symbol. The rest is what the hazards require.
const YARD: &str = "#a#h#f#k#H#L# @1..W...W..2@ xxxxxxxxxxxxx xxPxAAAAAxPxx x|xxAAAAAxxYx \
                    xxxxAAAAAxxxx xxxxxxxxxxxxx xWxMM----xxRx %3xMM----xx4!";

fn mixed(rng: &mut Rng) -> Scenario {
    let any = Vec::from_iter("........#_=:~G*+UV<>TSO?X".chars());
    let map = String::from_iter(
        YARD.chars().map(|symbol| if symbol == 'x' { rng.pick(&any) } else { symbol }),
    );
    let tables = ["[heat]\n", "[mirages]\n", "[darkness]\n"].map(|table| rng.pick(&[table, ""]));
    let blueprint = structure("xxx.. .yyy. ..zzz", "wood = 'xyz'\nheavy = 'y'\nkey = 'z'");
    Scenario::with(&map, &(blueprint + &tables.concat()))
}

/// Each step of a scenario audits the state, so playing is the whole test.
#[test]
fn no_play_among_mixed_hazards_breaks_an_invariant() {
    let (mut rng, mut emitted) = (Rng::new(3, Stream::Level), Vec::new());
    for round in 0..120 {
        let mut scenario = mixed(&mut rng);
        let mut bots = Vec::from_iter((0..4).map(|seat| bot("crew", seat)));
        // Random actions seldom pick anything up, so bots choose some actions in most rounds.
        let odds = [1, 2, 6][round % 3];
        while scenario.outcome().is_none() && scenario.state.tick < 320 {
            let view = scenario.game.view(&scenario.state);
            let actions = bots.iter_mut().enumerate().map(|(index, bot)| match rng.one_in(odds) {
                true => rng.pick(Action::ALL).0,
                false => bot.act(&view, Seat { index, people: 0 }),
            });
            let actions = actions.collect();
            scenario.step(actions);
        }
        Workshop::scene(&scenario.game.view(&scenario.state));
        emitted.extend(scenario.events.iter().map(|event| event.id));
    }
    let mishaps = "fell crushed flung slipped shoved stolen scrapped burnt shattered mirage lost wasted caught";
    for mishap in mishaps.split(' ') {
        assert!(emitted.iter().any(|id| id.ends_with(mishap)), "no {mishap}");
    }
}

/// The two levels differ only where the crew has not looked, so they must play alike.
#[test]
fn nothing_unlit_shows_in_a_scene_an_event_or_a_bots_play() {
    let hall = "a............. .............. .1..AAA....... .2............ ..............";
    let pairs = [
        (
            format!("{hall} ##########..## .............b"),
            format!("{hall} ##########..## .l~_=W#R?*...."),
            "[darkness]",
        ),
        (format!("{hall} L"), format!("{hall} L...........~b"), "[darkness]"),
        (format!("{hall} ...........?.."), format!("{hall} .............?"), ""),
    ];
    for (one, other, tables) in pairs {
        let blueprint = structure("xxx", "brick = 'x'") + tables;
        let mut twins = [&one, &other].map(|map| Scenario::with(&pad(map), &blueprint));
        let mut bots = [(); 2].map(|()| [bot("crew", 0), bot("crew", 1)]);
        let size = twins[0].game.level.map.size();
        let differ =
            |&cell: &_| twins[0].game.level.spec.map[cell] != twins[1].game.level.spec.map[cell];
        let secrets = Vec::from_iter(size.cells().filter(differ));
        let is_out = |scenario: &Scenario| {
            let lit = scenario.state.hazards.light(&scenario.state.crew);
            let is_beside = |cell| scenario.state.crew.iter().any(|b| b.cell.chebyshev(cell) <= 1);
            secrets.iter().any(|&cell| is_beside(cell) || !tables.is_empty() && lit.contains(cell))
        };
        while !twins.iter().any(is_out) && twins[0].state.tick < 100 {
            let [first, second] = [0, 1].map(|twin| {
                let view = twins[twin].game.view(&twins[twin].state);
                let actions =
                    [0, 1].map(|index| bots[twin][index].act(&view, Seat { index, people: 0 }));
                let scene = Workshop::scene(&view);
                twins[twin].step(actions.into());
                (scene, actions, twins[twin].events.clone())
            });
            assert!(first == second, "{other}, on tick {}", twins[0].state.tick);
        }
        assert!(twins[0].state.tick >= 8, "{other} was seen too soon to prove anything");
    }
}

fn pad(map: &str) -> String {
    Vec::from_iter(map.split(' ').map(|row| format!("{row:.<14}"))).join(" ")
}

#[test]
fn the_manual_has_each_hazard_with_its_settings_and_an_example_that_can_be_won() {
    let page = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/workshop-hazards.md");
    let page = std::fs::read_to_string(page).unwrap();
    let example = |text: &str| {
        text.split("```toml\n").nth(1).unwrap().split("```").next().unwrap().to_owned()
    };
    let frame = example(&page);
    let (top, bottom) = frame.split_once("# The example goes here.").unwrap();
    for def in HAZARD_DEFS {
        let heading = format!("`{}`", def.name);
        let mut sections = page.split("\n### ");
        let section =
            sections.find(|text| text.lines().next().unwrap().contains(&heading)).expect(def.name);
        for setting in def.settings {
            let row = format!(
                "| `{}` | {}–{} | {} |",
                setting.key,
                setting.range.start(),
                setting.range.end(),
                setting.default
            );
            assert!(section.contains(&row), "{heading} lacks {row}");
        }
        let mut found = Diagnostics::default();
        let level = Level::read(&format!("{top}{}{bottom}", example(section)), &mut found);
        assert_eq!(found, Diagnostics::default(), "{heading}");
        let level = level.unwrap();
        assert!(level.hazards().any(|name| name == def.name), "{heading}");
        let scenario = Scenario::of(level, &[]).finish(&["crew", "crew"], 0);
        assert_eq!((scenario.outcome(), scenario.sheet().lost), (Some("complete"), 0), "{heading}");
    }
}
