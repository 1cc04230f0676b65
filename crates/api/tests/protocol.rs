//! Generates the page's types from the wire types, and checks that the committed file has them.
//!
//! After changing a wire type, run `UPDATE_PROTOCOL=1 cargo test -p baldosa-api --test protocol`.

use std::collections::BTreeMap;
use std::{env, fs};

use baldosa_api::wire::*;
use ts_rs::{Config, TS, TypeVisitor};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../web/page/js/protocol.d.ts");
const HEADER: &str = "// Generated from the Rust types in crates/api/src/wire. Do not edit.\n";

/// The declaration of each type that it visits, and of every type that those refer to, by name.
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new().with_large_int("number");
        if T::output_path().is_some() && !self.0.contains_key(&T::ident(&config)) {
            let text = format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
            self.0.insert(T::ident(&config), text);
            T::visit_dependencies(self);
        }
        T::visit_generics(self);
    }
}

#[test]
fn the_page_has_the_current_wire_types() {
    type Requests = (Identity, GameRequest, PlaytestRequest, SurveyRequest, Command);
    type Answers = (Failure, Catalog, Preview, DecodedFile, Survey, Proof, OpenedRoom, RoomMessage);
    type Lists = (ListPart<Ranking>, ListPart<SavedReplay>, RoomListing, Daily, Still);
    type Sharing = (Shareable, OpenedLink, Imported);
    type Course =
        (AssignmentListing, HandoutRequest, Handout, CheckRequest, CheckAnswer, CheckState);
    let mut declarations = Declarations(BTreeMap::new());
    declarations.visit::<(Requests, Answers, Lists, Sharing, Course)>();
    let text = HEADER.to_owned() + &String::from_iter(declarations.0.into_values());
    let text = String::from_iter(text.lines().map(|line| format!("{}\n", line.trim_end())));
    if env::var_os("UPDATE_PROTOCOL").is_some() {
        fs::write(FILE, &text).unwrap();
    }
    let committed = fs::read_to_string(FILE).unwrap().replace("\r\n", "\n");
    assert!(committed == text, "protocol.d.ts is out of date; see the top of this test");
}
