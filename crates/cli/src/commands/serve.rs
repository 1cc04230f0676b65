//! `serve`: the arcade in a browser.

use baldosa_arcade::Error;
use baldosa_core::msg;
use baldosa_core::scene::Color;
use baldosa_paint::{Line, Span};
use baldosa_saves::Saves;
use baldosa_web::{Config, Limits, Server};

use crate::args::Serve;
use crate::console::{Console, Stop};

pub(super) fn serve(
    &Serve { port, lan, no_open }: &Serve,
    console: &mut Console,
) -> Result<(), Stop> {
    let (saves, problem) = Saves::open(baldosa_saves::home());
    problem.iter().for_each(|problem| console.warn(problem));
    let (limits, texts, store) = (Limits::default(), crate::texts(), Box::new(saves));
    let server =
        Server::bind(Config { port, lan, limits, texts, store, problem }).map_err(Error::Usage)?;
    Ok(server.run(|server| {
        // The games go on even if nobody reads this.
        announce(server, lan, console).ok();
        if !no_open && server.open_browser().is_err() {
            console.warn(&msg!("cli-no-browser"));
        }
    })?)
}

fn announce(server: &Server, lan: bool, console: &mut Console) -> Result<(), Stop> {
    console.print([console.say(&msg!("cli-serving", link = server.link())).into()])?;
    match server.lan_links().split_first() {
        Some((link, others)) => {
            console.print([console.say(&msg!("cli-lan-link", link = link.as_str())).into()])?;
            // Phones read dark on light, whatever the terminal's own colours.
            let code = baldosa_web::qr_code(link, console.ascii);
            let line =
                |text| Span { background: Some(Color(0)), ..Span::colored(text, Color(0xffffff)) };
            console.print(code.lines().map(|text| Line::from(line(text))))?;
            for other in others {
                console
                    .print([console.say(&msg!("cli-other-link", link = other.as_str())).into()])?;
            }
        }
        None if lan => console.warn(&msg!("cli-no-network")),
        None => {}
    }
    console.print([console.say(&msg!("cli-how-to-stop")).into()])?;
    console.flush()
}
