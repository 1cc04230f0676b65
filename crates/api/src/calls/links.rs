//! Makes links to levels, replays and challenges, and opens them.

use baldosa_arcade::{Level, Link, Playback};
use baldosa_core::{Message, msg};
use baldosa_session::{Content, Playthrough};

use super::editor::AcceptedDraft;
use crate::wire::LinkKind;
use crate::{Call, Encoder, RoomSetup, wire};

impl Call<'_> {
    pub fn level_link(self, draft: &wire::Draft) -> Result<wire::Shareable, Message> {
        let AcceptedDraft { game, name, text, .. } =
            self.accept(self.api.game(&draft.game)?, &draft.name, &draft.text)?;
        let game = game.about.id.to_owned();
        let link = Link::Level { game, name: name.clone(), text: text.clone() };
        Ok(wire::Shareable { fragment: link.fragment(), file_name: name, file_text: text })
    }

    /// A link to a saved replay or, given the name of who played it, to a challenge. The file is
    /// the replay in both cases, since a replay can be taken over from its start.
    pub fn game_link(self, replay: &str, player: Option<&str>) -> Result<wire::Shareable, Message> {
        let (file_name, playback) = (format!("{replay}.json"), self.saved_playback(replay)?);
        let replay = playback.replay();
        let link = match player {
            Some(name) => Link::Challenge(playback.challenge(name)),
            None => Link::Replay(replay.clone()),
        };
        Ok(wire::Shareable { fragment: link.fragment(), file_name, file_text: replay.to_json() })
    }

    pub fn open_link(self, link: &str) -> Result<wire::OpenedLink, Message> {
        match Link::read(link)? {
            Link::Level { game, name, text } => {
                let AcceptedDraft { game, name, text, board } =
                    self.accept(self.api.game(&game)?, &name, &text)?;
                let (kind, title, about) = match Level::read(game, &name, &text) {
                    Ok(level) => (LinkKind::Level, level.heading(), msg!("web-link-level")),
                    Err(error) => (LinkKind::InvalidLevel, game.message("name"), error.message()),
                };
                Ok(wire::OpenedLink {
                    kind,
                    game: game.about.id,
                    title: self.translate(&title),
                    about: self.translate(&about),
                    still: board.map(|board| Encoder::new(self).still(&board)),
                    level: Some((name, text)),
                })
            }
            Link::Replay(replay) => {
                let playback = Playback::of_link(&replay).map_err(|error| error.message())?;
                let (level, result) = (&playback.current().level, playback.own_result());
                let outcome = level.game.outcome_name(result.outcome);
                let about = msg!("web-link-replay", outcome = outcome, points = result.score);
                Ok(self.opened_game(LinkKind::Replay, level, &about))
            }
            Link::Challenge(challenge) => {
                let level = challenge.config()?.level(challenge.seed());
                Ok(self.opened_game(LinkKind::Challenge, &level, &challenge.invitation()))
            }
        }
    }

    fn opened_game(self, kind: LinkKind, level: &Level, about: &Message) -> wire::OpenedLink {
        // A board that is too large for the editor gets no picture.
        let board = self.accept(level.game, "", &level.text).ok().and_then(|draft| draft.board);
        wire::OpenedLink {
            kind,
            game: level.game.about.id,
            title: self.translate(&level.heading()),
            about: self.translate(about),
            still: board.map(|board| Encoder::new(self).still(&board)),
            level: None,
        }
    }

    pub fn link_room(self, link: &str) -> Result<RoomSetup, Message> {
        match Link::read(link)? {
            Link::Level { game, name, text } => self.playtest_room(&wire::PlaytestRequest {
                draft: wire::Draft { game, name, text },
                people: 1,
                seats: None,
                seed: None,
            }),
            Link::Replay(replay) => {
                Ok(self.replay_room(Playback::of_link(&replay).map_err(|error| error.message())?))
            }
            Link::Challenge(challenge) => {
                let content = Content::game(Playthrough::challenge(challenge)?);
                Ok(RoomSetup { content, is_listed: false })
            }
        }
    }
}
