//! What every game's editor must do, with any text and any edit.

use std::collections::BTreeSet;

use baldosa_arcade::{CATALOG, GameEntry, Level, LevelSource, Options, texts};
use baldosa_core::editor::{Choices, Edit, Field, FieldKind, Tool, Toolbox};
use baldosa_core::{Cell, Language, Message, Rng, Stream, Translator};

/// The blank level, and each built-in one.
fn starts(game: GameEntry) -> Vec<String> {
    let text = |source: LevelSource| {
        source.configure(&Options::default()).unwrap().level(0).text.to_string()
    };
    let built_in = LevelSource::built_in(game).into_iter().map(text);
    [game.about.editor.blank.to_owned()].into_iter().chain(built_in).collect()
}

fn toolbox(game: GameEntry, text: &str) -> Toolbox {
    (game.about.editor.toolbox)(text, &Choices::new())
}

fn words(Toolbox { palette, settings }: &Toolbox) -> Vec<Message> {
    let mut words = Vec::new();
    for section in palette.iter().chain(settings) {
        words.push(section.title.clone());
        for tool in &section.tools {
            words.extend([tool.name.clone()].into_iter().chain(tool.about.clone()));
        }
        for field in &section.fields {
            words.push(field.label.clone());
            if let FieldKind::Word(choices) = &field.takes {
                words.extend(choices.iter().map(|(_, name)| name.clone()));
            }
        }
    }
    words
}

#[test]
fn every_tool_has_art_and_a_unique_name_in_both_languages() {
    let translators = Language::ALL.map(|language| Translator::new(language, texts()));
    for &game in CATALOG {
        let art = game.about.art.concat();
        for toolbox in starts(game).iter().map(|text| toolbox(game, text)) {
            for sprite in toolbox.tools().flat_map(|tool| &tool.icon) {
                assert!(art.contains(&format!("<g id=\"{}\"", sprite.name)), "{}", sprite.name);
            }
            for translator in &translators {
                assert!(words(&toolbox).iter().all(|word| !translator.translate(word).is_empty()));
                let names = BTreeSet::from_iter(
                    toolbox.tools().map(|tool| translator.translate(&tool.name)),
                );
                let ids = BTreeSet::from_iter(toolbox.tools().map(|tool| &tool.id));
                assert_eq!(names.len(), ids.len(), "{names:?}");
            }
        }
    }
}

#[test]
fn a_redundant_edit_leaves_the_text_unchanged() {
    for &game in CATALOG {
        for text in starts(game) {
            let toolbox = toolbox(game, &text);
            let set =
                |field: &Field| Edit::Set { key: field.key.clone(), value: field.value.clone() };
            let nowhere = |tool: &Tool| Edit::Paint { tool: tool.id.clone(), cells: Vec::new() };
            let given = toolbox.fields().filter(|field| !field.value.is_empty());
            for edit in given.map(set).chain(toolbox.tools().take(2).map(nowhere)) {
                assert_eq!((game.about.editor.edit)(&text, &edit).as_ref(), Ok(&text), "{edit:?}");
            }
        }
    }
}

fn any_edit(rng: &mut Rng, toolbox: &Toolbox) -> Edit {
    let (tools, fields) = (Vec::from_iter(toolbox.tools()), Vec::from_iter(toolbox.fields()));
    if !fields.is_empty() && rng.one_in(3) {
        let field = rng.pick(&fields);
        let value = match &field.takes {
            FieldKind::Line => rng.pick(&["", "ñ \"a\" '''", "x\ny = 1 # \\"]).to_owned(),
            FieldKind::Number(range) => rng.pick(&[*range.start(), *range.end()]).to_string(),
            FieldKind::Flag => rng.one_in(2).to_string(),
            FieldKind::Word(words) => rng.pick(&Vec::from_iter(words)).0.clone(),
        };
        return Edit::Set { key: field.key.clone(), value };
    }
    let (tool, places) = (rng.pick(&tools), Vec::from_iter((-1..16).chain([-128, 127])));
    let at = Cell::new(rng.pick(&places), rng.pick(&places));
    let line = [0, 1, 2].map(|step| Cell::new(0, step));
    let offsets = if tool.stamp.is_empty() { &line[..] } else { &tool.stamp };
    Edit::Paint {
        tool: tool.id.clone(),
        cells: offsets.iter().map(|&offset| at + offset).collect(),
    }
}

#[test]
fn no_edit_loses_the_board_or_a_comment_and_a_field_shows_what_it_was_given() {
    for &game in CATALOG {
        for (start, seed) in starts(game).into_iter().zip(0..) {
            let comments = Vec::from_iter(
                start.lines().filter(|line| line.starts_with("# ") && line.contains("e ")),
            );
            let (mut text, mut rng) = (start.clone(), Rng::new(seed, Stream::Level));
            for _ in 0..40 {
                let edit = any_edit(&mut rng, &toolbox(game, &text));
                let Ok(after) = (game.about.editor.edit)(&text, &edit) else { continue };
                assert!((game.sketch)(&after).is_some(), "{edit:?} on\n{text}");
                assert!(
                    comments.iter().all(|comment| after.contains(comment)),
                    "{edit:?} on\n{text}"
                );
                if let Edit::Set { key, value } = &edit {
                    let toolbox = toolbox(game, &after);
                    let shown = toolbox.fields().find(|field| field.key == *key);
                    assert!(shown.is_none_or(|field| field.value == *value), "{edit:?} on\n{text}");
                }
                text = after;
            }
        }
    }
}

#[test]
fn half_typed_text_is_edited_or_refused_with_a_message() {
    let translator = Translator::new(Language::Spanish, texts());
    for &game in CATALOG {
        for (start, seed) in starts(game).into_iter().zip(0..) {
            let mut rng = Rng::new(seed, Stream::Level);
            let places = Vec::from_iter(start.char_indices().map(|(at, _)| at));
            for _ in 0..40 {
                let from = rng.pick(&places);
                let to = start.floor_char_boundary(from + rng.pick(&[0, 1, 4, 30, 9999]));
                let typed = rng.pick(&["", "\n", "ñ", "'''", "[", "#", "A", "a", "1", "=", ";"]);
                let text = [&start[..from], typed, &start[to..]].concat();
                let edit = any_edit(&mut rng, &toolbox(game, &text));
                match (game.about.editor.edit)(&text, &edit) {
                    Ok(after) => {
                        let (level, faults) = Level::check(game, "draft", &after);
                        assert_eq!(level.is_none(), faults.diagnostics.has_errors());
                        assert!((game.sketch)(&after).is_some(), "{edit:?} on\n{text}");
                    }
                    Err(why) => assert!(!translator.translate(&why).is_empty()),
                }
            }
        }
    }
}
