//! The result of a daily level, as one line that a player can pass on.

use baldosa_arcade::{Options, Viewpoint};
use baldosa_core::{Message, msg};

use super::Playthrough;

impl Playthrough {
    /// The line also names whatever made the game differ from everyone else's. Rivals who share a
    /// screen have no line.
    pub(crate) fn share_line(
        &self,
        viewpoint: Viewpoint,
        earned: u8,
        streak: Option<Message>,
    ) -> Option<Message> {
        let config = &self.levels[self.index];
        let daily = config
            .source
            .daily()
            .filter(|_| self.current.has_people() && self.current.has_score(viewpoint))?;
        let (game, review) = (daily.game, self.review());
        let usual = config.source.configure(&Options { humans: Some(1), ..Options::default() });
        let settings = config.settings.iter().zip(usual.as_ref().ok()?.settings.iter());
        let changes =
            settings.filter(|(chosen, usual)| chosen != usual).map(|((key, value), _)| {
                let value = msg!("setting-word", word = value.to_string());
                msg!("setting-is", label = game.message(&format!("label-{key}")), value = value)
            });
        let assist = |bot| msg!("with-assist", bot = msg!("bot-name", name = bot));
        let details = [
            msg!("share-points", points = self.score(viewpoint)),
            Message::clock(self.time().as_secs()),
        ];
        let details =
            (details.into_iter()).chain(streak).chain(review.assist.map(assist)).chain(changes);
        let stars = (0..game.about.stars).map(|star| if star < earned { '★' } else { '☆' });
        Some(msg!(
            "share-line",
            game = game.message("name"),
            date = daily.date.to_string(),
            stars = String::from_iter(stars),
            details = Message::list(details),
        ))
    }
}
