//! `battlesnake-server`: one of our bots, for Battlesnake's engine to play.

use std::net::{Ipv4Addr, SocketAddrV4};
use std::sync::Arc;

use baldosa_arcade::battlesnake::{self, ServedGame};
use baldosa_arcade::external::Launcher;
use baldosa_arcade::{Error, Occupant};
use baldosa_core::msg;

use super::report::failure_lines;
use crate::args::BattlesnakeServer;
use crate::console::{Console, Exit, INVALID};

/// An engine gives a bot no time to load, so it is loaded beforehand for this many games at once.
const READY_GAMES: u64 = 4;

pub(super) fn serve(args: &BattlesnakeServer, console: &mut Console) -> Result<(), Exit> {
    let launcher: Arc<dyn Launcher> = Arc::new(args.launcher()?.keeping_runners());
    let about = battlesnake::game().about;
    let bot = Occupant::bot(about, &args.served_bot, Some(&launcher)).map_err(Error::Usage)?;
    if let Some(failure) = ServedGame::warm_up(&bot, READY_GAMES) {
        console.print_error(failure_lines(&failure, None, console.painter()));
        return Err(Exit::Status(INVALID));
    }
    let host = if args.on_network { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    let (socket, name) = (SocketAddrV4::new(host, args.bot_port), bot.name().to_owned());
    let server = baldosa_web::BattlesnakeServer::bind(
        socket,
        bot,
        console.translator,
        console.warning_printer(),
    );
    Ok(server.map_err(Error::Usage)?.run(|port| {
        let id = if args.on_network { "cli-serving-bot-on-network" } else { "cli-serving-bot" };
        let line = msg!(id, bot = name, address = format!("http://{}:{port}", Ipv4Addr::LOCALHOST));
        // The server keeps running even if standard output is closed.
        console.print([console.translate(&line).into()]).ok();
        console.flush().ok();
    })?)
}
