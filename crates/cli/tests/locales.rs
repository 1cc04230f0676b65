//! Checks that both languages have the same messages and arguments, and that the code matches them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use baldosa_arcade::CATALOG;
use fluent_syntax::ast::Entry;

fn files(folder: &Path, wanted: &dyn Fn(&Path) -> bool) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files(&path, wanted)
            } else {
                Vec::from_iter(wanted(&path).then_some(path))
            }
        })
        .collect()
}

fn crates() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// Returns each substring between `open` and the next `close`.
fn between<'a>(text: &'a str, open: &'a str, close: char) -> impl Iterator<Item = &'a str> {
    text.split(open).skip(1).filter_map(move |rest| Some(rest.split_once(close)?.0))
}

/// Each message's id, with the names of its arguments.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for path in files(crates(), &|path| path.ends_with(format!("locales/{language}.ftl"))) {
        let resource = fluent_syntax::parser::parse(fs::read_to_string(&path).unwrap());
        for entry in resource.unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}")).body {
            let Entry::Message(message) = entry else { continue };
            let tree = format!("{:?}", message.value);
            let arguments = between(&tree, "VariableReference { id: Identifier { name: \"", '"')
                .map(str::to_owned)
                .collect();
            assert!(
                messages.insert(message.id.name.clone(), arguments).is_none(),
                "{} is defined twice",
                message.id.name
            );
        }
    }
    messages
}

#[test]
fn spanish_and_english_have_the_same_messages_and_arguments() {
    let (english, spanish) = (messages("en"), messages("es"));
    assert!(english.len() > 300);
    for id in english.keys().chain(spanish.keys()) {
        assert_eq!(english.get(id), spanish.get(id), "{id}");
    }
}

#[test]
fn the_page_has_no_missing_or_unused_messages() {
    let scripts =
        files(&crates().join("web/page/js"), &|path| path.extension().is_some_and(|e| e == "js"));
    let code = String::from_iter(scripts.iter().map(|path| fs::read_to_string(path).unwrap()));
    let named =
        [" t(\"", "(t(\"", "[t(\"", "{t(\""].into_iter().flat_map(|call| between(&code, call, '"'));
    // The settings name each direction by its id.
    let directions =
        ["up", "down", "left", "right", "up-left", "up-right", "down-left", "down-right"];
    let messages = messages("en");
    let words = messages.keys().filter_map(|id| id.strip_prefix("page-"));
    assert_eq!(BTreeSet::from_iter(named.chain(directions)), BTreeSet::from_iter(words));
}

#[test]
fn every_message_that_the_code_names_exists() {
    let messages = messages("en");
    let is_source = |path: &Path| {
        path.extension().is_some_and(|e| e == "rs") && path.iter().any(|part| part == "src")
    };
    for path in files(crates(), &is_source) {
        let text = fs::read_to_string(&path).unwrap();
        let code = text
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .lines()
            .filter(|line| !line.trim().starts_with("//"));
        let code: String = code.map(str::trim).collect();
        // Ids are also passed around as plain strings, and those begin with their crate's name.
        let prefixed = ["vacuum-", "workshop-", "tui-", "cli-", "saves-", "web-"]
            .into_iter()
            .flat_map(|prefix| {
                Vec::from_iter(
                    between(&code, &format!("\"{prefix}"), '"')
                        .map(|rest| format!("{prefix}{rest}")),
                )
            });
        for id in between(&code, "msg!(\"", '"')
            .map(str::to_owned)
            .chain(prefixed)
            .filter(|id| !id.contains('{') && CATALOG.iter().all(|game| game.about.id != id))
        {
            assert!(messages.contains_key(&id), "{id}, in {path:?}");
        }
    }
}
