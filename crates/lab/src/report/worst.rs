//! Each contender's worst game, with the ways to see it again.

use baldosa_arcade::Occupant;
use baldosa_arcade::external::quoted;
use baldosa_core::{Settings, msg};
use maud::{Markup, html};

use super::{Report, data_url};
use crate::Episode;
use crate::comparison::level_name;

impl Report<'_> {
    pub(super) fn worst_games(&self) -> Markup {
        let games = self
            .ranking
            .iter()
            .zip(1..)
            .filter_map(|(&contender, rank)| Some((self.results.worst(contender)?, rank)));
        html! {
            section {
                h2 { (self.translate(msg!("lab-worst"))) }
                p { (self.translate(msg!("lab-worst-note"))) }
                @for (episode, rank) in games { (self.worst_game(episode, rank)) }
            }
        }
    }

    fn worst_game(&self, episode: &Episode, rank: usize) -> Markup {
        let comparison = self.results.comparison;
        let seed = comparison.seed + episode.round;
        let summary = msg!(
            "lab-worst-game",
            level = level_name(&comparison.levels[episode.level]),
            seed = seed,
            outcome = comparison.game().outcome_name(episode.outcome),
            score = episode.score,
            ticks = episode.ticks,
        );
        let log = |log: &str| {
            Vec::from_iter(log.lines().map(|line| self.translate(line.into()))).join("\n")
        };
        html! {
            article {
                h3 { (self.name(episode.team[0])) }
                p { (self.translate(summary)) }
                @if let Some(failure) = &episode.failure {
                    p.problem { (self.translate(failure.message())) }
                    @if !failure.log.is_empty() { pre { (log(&failure.log)) } }
                }
                @if let Some(replay) = &episode.replay {
                    @let file = format!("{}-{seed}-bot{rank}.json", replay.label());
                    @let url = data_url("application/json", replay.to_json().as_bytes());
                    div.way {
                        a href=(url) download=(file) { (self.translate(msg!("lab-save-replay"))) }
                        code { "baldosa replay " (file) }
                    }
                }
                div.way {
                    span { (self.translate(msg!("lab-play-again"))) }
                    code { (self.translate(self.command(episode).into())) }
                }
            }
        }
    }

    /// The command that has the bot play the same game on screen.
    fn command(&self, episode: &Episode) -> String {
        let comparison = self.results.comparison;
        let (level, contender) =
            (&comparison.levels[episode.level], &comparison.contenders[episode.team[0]]);
        let (bot, folder) = match &contender.occupant {
            Ok(Occupant::Program(program)) => (program.argument(), program.folder.as_ref()),
            other => (other.as_ref().map_or("", Occupant::name).to_owned(), None),
        };
        let (source, mut name) = (&level.source, level.source.name.clone());
        if folder.is_some() && source.is_file() {
            name = std::path::absolute(&name).map_or(name, |path| path.display().to_string());
        }
        let (game, seed) = (comparison.game().about, comparison.seed + episode.round);
        let mut command = folder
            .map(|folder| format!("cd {} && ", quoted(&folder.to_string_lossy())))
            .unwrap_or_default();
        command +=
            &format!("baldosa play {} --humans 0 --level {} --seed {seed}", game.id, quoted(&name));
        if level.seats.len() > 1 {
            command += &format!(" --players {}", level.seats.len());
        }
        // Once there are several versions, the command names one, so that it outlives the next.
        if game.rules > 1 {
            command += &format!(" --rules {}", level.settings.rules());
        }
        let usual = source.configure(&Default::default()).map(|config| config.settings);
        for (key, value) in level.settings.iter() {
            if !usual.iter().flat_map(Settings::iter).any(|pair| pair == (key, value)) {
                command += &format!(" --set {key}={value}");
            }
        }
        let rivals = level.seats[1..].iter().filter(|_| comparison.game().is_per_seat);
        let bots = [quoted(&bot)].into_iter().chain(rivals.map(|rival| rival.name().to_owned()));
        bots.fold(command, |command, bot| command + " --bot " + &bot)
    }
}
