//! Plays the bot's side of the API: it gives any of our bots the positions that an engine sends.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use baldosa_core::{Cell, Message, Outcome, Settings, Size};
use baldosa_snake::versus::{MAX_SNAKES, Setup};
use serde_json::{Value, json};

use super::client::DEADLY;
use super::wire::{Point, Request};
use super::{API_VERSION, game};
use crate::external::Failure;
use crate::{LevelSource, Match, MatchConfig, Occupant, Options, dyn_game};

/// The answer to `GET /`.
pub fn info() -> Value {
    json!({
        "apiversion": API_VERSION,
        "author": "baldosa",
        "color": "#ffcb3d",
        "head": "default",
        "tail": "default",
        "version": env!("CARGO_PKG_VERSION"),
    })
}

/// One snake of one game. Its bot has the first seat.
pub struct ServedGame {
    game: Match,
    /// The position that the bot has been given and has not been heard on.
    asked: Option<Setup>,
}

impl ServedGame {
    /// Has the bot make the first move of so many games at once, and returns any failure. A program
    /// that stays running is then loaded and ready for that many.
    pub fn warm_up(bot: &Occupant, games: u64) -> Option<Failure> {
        let mut games = Vec::from_iter((0..games).map(|seed| Self::config(bot).start(seed)));
        games.iter_mut().for_each(Match::ask_external_bots);
        games.into_iter().find_map(|mut game| {
            game.finish(1);
            game.failure
        })
    }

    /// A game of the bot against the default one.
    fn config(bot: &Occupant) -> MatchConfig {
        let usual = LevelSource::built_in_at(game(), 0).configure(&Options::default());
        let mut config = usual.expect("the defaults are valid");
        config.seats[0] = bot.clone();
        config
    }

    pub fn new(bot: &Occupant, request: &Request) -> Self {
        let (mut config, board) = (Self::config(bot), &request.board);
        let size = format!("{}x{}", board.width, board.height);
        let shrink = shrink(request).map_or("off".to_owned(), |turns| turns.to_string());
        // An external bot is told the settings, which cannot express every game of Battlesnake's.
        for change in [("size", &*size), ("shrink", &*shrink)] {
            if Settings::resolve(game().about.settings, [change]).is_ok() {
                config.set(&[change]);
            }
        }
        let seed = BuildHasherDefault::<DefaultHasher>::new().hash_one(request.key());
        Self { game: config.start(seed), asked: None }
    }

    /// Gives the bot a position, if it has not had it yet. It returns false while the bot is still
    /// busy with an earlier one.
    pub fn ask(&mut self, setup: &Setup, wait: Duration) -> Result<bool, Message> {
        if self.asked.as_ref() == Some(setup) {
            return Ok(true);
        }
        let (game, state) = setup.start()?;
        if self.asked.is_some() && self.game.take_first_action(wait)?.is_none() {
            return Ok(false);
        }
        let mut seats = vec![Occupant::Relayed("".into()); setup.snakes.len()];
        seats[0] = self.game.seats()[0].clone();
        let seed = self.game.seed ^ u64::from(setup.turn);
        self.game.set_position(dyn_game::start_from(state, game, &seats, seed), seats);
        self.asked = Some(setup.clone());
        Ok(true)
    }

    /// The answer to `POST /move`, or `None` if the bot has not given it within `wait`.
    pub fn answer(&mut self, setup: &Setup, wait: Duration) -> Result<Option<Value>, Message> {
        if !self.ask(setup, wait)? {
            return Ok(None);
        }
        let Some((action, note)) = self.game.take_first_action(wait)? else { return Ok(None) };
        self.asked = None;
        let heading = || self.game.game.describe(0)["heading"].take();
        let way = if action == "wait" { heading() } else { action.into() };
        Ok(Some(json!({ "move": way, "shout": note })))
    }

    pub fn end(&mut self, request: &Request) {
        self.game.stop_as(match &request.board.snakes[..] {
            [] => Outcome::loss("draw"),
            [last] if last.id == request.you.id => Outcome::win("won"),
            _ => Outcome::loss("lost"),
        });
    }
}

impl Request {
    /// The request's position, or why no bot can play it.
    pub fn position(&self) -> Result<Setup, Message> {
        let setup = setup(self);
        setup.start()?;
        Ok(setup)
    }
}

fn shrink(Request { game, .. }: &Request) -> Option<u32> {
    let is_royale = game.ruleset.name == "royale" || game.map == "royale";
    is_royale.then_some(game.ruleset.settings.royale.shrink_every_n_turns)
}

/// Deadly hazards become walls. So do the furthest rivals, if there are more than a game has seats.
fn setup(request: &Request) -> Setup {
    let Request { game, turn, board, you } = request;
    let cells =
        |points: &[Point]| Vec::from_iter(points.iter().map(|point| point.cell(board.height)));
    let rivals = board.snakes.iter().filter(|snake| snake.id != you.id);
    let mut snakes =
        Vec::from_iter([you].into_iter().chain(rivals).map(|it| (cells(&it.body), it.health)));
    if snakes.len() > MAX_SNAKES {
        let head = snakes[0].0.first().copied().unwrap_or_default();
        let distance =
            |cell: &Cell| [cell.row.abs_diff(head.row), cell.col.abs_diff(head.col)].map(u32::from);
        snakes[1..]
            .sort_by_key(|(body, _)| body.first().map(|cell| distance(cell).iter().sum::<u32>()));
    }
    let others = snakes.split_off(snakes.len().min(MAX_SNAKES));

    let hazard_damage = game.ruleset.settings.hazard_damage_per_turn.clamp(0, DEADLY.into()) as u8;
    let mut damage = BTreeMap::<Cell, u8>::new();
    for cell in cells(&board.hazards) {
        let total = damage.entry(cell).or_default();
        *total = total.saturating_add(hazard_damage);
    }
    let (mut walls, hazards): (Vec<Cell>, _) =
        damage.keys().partition(|cell| damage[cell] >= DEADLY);
    walls.extend(others.into_iter().flat_map(|(body, _)| body));
    let (size, food) = (Size::new(board.height.into(), board.width.into()), cells(&board.food));
    Setup {
        size,
        walls,
        food,
        hazards,
        hazard_damage,
        shrink: shrink(request),
        turn: *turn,
        snakes,
    }
}
