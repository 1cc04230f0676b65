//! `serve`: the arcade in a browser.

use std::net::{Ipv4Addr, SocketAddrV4, TcpListener};
use std::sync::Arc;

use baldosa_api::Api;
use baldosa_arcade::Error;
use baldosa_arcade::store::SharedStore;
use baldosa_core::msg;
use baldosa_core::scene::Color;
use baldosa_host::Saver;
use baldosa_paint::{Line, Span};
use baldosa_saves::Saves;
use baldosa_web::{Config, Limits, PublicUrl, Server};

use super::offered_bots::offered_programs;
use crate::args::{DEFAULT_PORT, Serve};
use crate::console::{Console, Exit};

pub(super) fn serve(
    &Serve { port, lan, ref url, no_open, ref offered_bot }: &Serve,
    console: &mut Console,
) -> Result<(), Exit> {
    let public_url = url.as_deref().map(PublicUrl::parse).transpose().map_err(Error::Usage)?;
    // This list outlives the server, because a process cannot be ended from its async runtime.
    let programs = offered_programs(offered_bot).map_err(Error::Usage)?;
    let (saves, problem) = Saves::open(baldosa_saves::home());
    problem.iter().for_each(|problem| console.warn(problem));
    let saver = Arc::new(Saver::start(SharedStore::new(saves), console.warning_printer())?);
    let api = Api::new(baldosa_api::Config {
        texts: crate::texts(),
        store: saver.store.clone(),
        store_problem: problem,
        limits: baldosa_api::Limits::default(),
        fresh_seed: baldosa_host::fresh_seed,
        today: baldosa_host::today,
    })
    .offering(programs.clone());
    let socket =
        SocketAddrV4::new(if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port);
    let config =
        Config { socket, lan, public_url, limits: Limits::default(), api, saver: saver.clone() };
    let served = Server::bind(config).map_err(Error::Usage)?.run(|server| {
        // The server keeps running even if standard output is closed.
        announce(server, lan, url.is_some(), console).ok();
        if !no_open && server.open_browser().is_err() {
            console.warn(&msg!("cli-no-browser"));
        }
    });
    saver.finish().iter().for_each(|problem| console.warn(problem));
    Ok(served?)
}

/// A menu or a double click has no flags, so any free port will do if the usual one is in use.
pub(super) fn from_menu(console: &mut Console) -> Result<(), Exit> {
    let port = TcpListener::bind((Ipv4Addr::LOCALHOST, DEFAULT_PORT)).map_or(0, |_| DEFAULT_PORT);
    serve(&Serve { port, lan: false, url: None, no_open: false, offered_bot: Vec::new() }, console)
}

fn announce(
    server: &Server,
    lan: bool,
    is_proxied: bool,
    console: &mut Console,
) -> Result<(), Exit> {
    console.print([console.translate(&msg!("cli-serving", link = server.link())).into()])?;
    match server.shared_links().split_first() {
        Some((link, others)) => {
            let line = match is_proxied {
                true => msg!("cli-behind-proxy", port = server.port()),
                false => msg!("cli-lan-link", link = link.as_str()),
            };
            console.print([console.translate(&line).into()])?;
            // The colours are fixed, since a phone may not read an inverted code.
            let code = baldosa_web::qr_code(link, console.ascii);
            let line =
                |text| Span { background: Some(Color(0)), ..Span::colored(text, Color(0xffffff)) };
            console.print(code.lines().map(|text| Line::from(line(text))))?;
            for other in others {
                console.print([console
                    .translate(&msg!("cli-other-link", link = other.as_str()))
                    .into()])?;
            }
        }
        None if lan => console.warn(&msg!("cli-no-network")),
        None => {}
    }
    console.print([console.translate(&msg!("cli-how-to-stop")).into()])?;
    console.flush()
}
