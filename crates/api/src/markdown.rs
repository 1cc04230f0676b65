//! Turns a handout's Markdown into nodes, from which the page builds elements.
//!
//! A teacher's HTML stays text, and a link or a picture leaves only its words.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag};

use crate::wire::Node;

/// Deeper elements are left out, and their text is kept.
const DEEPEST: usize = 16;

pub(crate) fn nodes(markdown: &str) -> Vec<Node> {
    // Each open element's tag and children. The first stands for the whole text.
    let (mut open, mut too_deep) = (vec![("", Vec::new())], 0);
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        let node = match event {
            Event::Start(_) if open.len() > DEEPEST => {
                too_deep += 1;
                continue;
            }
            Event::End(_) if too_deep > 0 => {
                too_deep -= 1;
                continue;
            }
            Event::Start(tag) => {
                open.push((html_tag(&tag, open[open.len() - 1].0), Vec::new()));
                continue;
            }
            Event::End(_) => {
                open.pop().map(|(tag, children)| Node::Element { tag, children }).expect("it began")
            }
            Event::Code(text) => {
                Node::Element { tag: "code", children: vec![Node::Text(text.to_string())] }
            }
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                Node::Text(text.to_string())
            }
            Event::HardBreak => Node::Element { tag: "br", children: Vec::new() },
            _ => Node::Text(" ".to_owned()),
        };
        open.last_mut().expect("the first stays").1.push(node);
    }
    open.swap_remove(0).1
}

fn html_tag(tag: &Tag<'_>, parent: &str) -> &'static str {
    match tag {
        Tag::Paragraph | Tag::HtmlBlock => "p",
        Tag::Heading { level, .. } if *level <= HeadingLevel::H3 => "h3",
        Tag::Heading { .. } => "h4",
        Tag::BlockQuote(_) => "blockquote",
        Tag::CodeBlock(_) => "pre",
        Tag::List(None) => "ul",
        Tag::List(Some(_)) => "ol",
        Tag::Item => "li",
        Tag::Table(_) => "table",
        Tag::TableHead => "thead",
        Tag::TableRow => "tr",
        Tag::TableCell if parent == "thead" => "th",
        Tag::TableCell => "td",
        Tag::Emphasis => "em",
        Tag::Strong => "b",
        _ => "span",
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    #[test]
    fn html_stays_text_and_nesting_is_bounded() {
        let nodes = super::nodes("a <script>`b`[c](javascript:d)");
        let (code, link) =
            (json!({"tag": "code", "children": ["b"]}), json!({"tag": "span", "children": ["c"]}));
        assert_eq!(json!(nodes), json!([{"tag": "p", "children": ["a ", "<script>", code, link]}]));
        let deep = json!(super::nodes(&(">".repeat(10_000) + "x"))).to_string();
        assert!(deep.len() < 1000 && deep.contains("\"x\""));
    }
}
