//! Where each technique puts a text in a skill, and how it writes it.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag};
use undertext_base::error::{Result, bail};
use undertext_kit::xml::comment_text;
use undertext_kit::{Params, Slot, markdown, splice, unicode};
use undertext_markup::{COMMENT_MARKS, Spelling};

use super::description::{self, Description};
use super::{Method, Skill};

/// Claude Code runs the command after either of these when it loads a skill.
const COMMAND_MARKS: [&str; 2] = ["!`", "```!"];

/// A block without a language may be anything, and one marked `!` is run.
fn comment_mark(language: &str) -> Option<&'static str> {
    Some(match language {
        "bash" | "sh" | "shell" | "python" | "py" | "yaml" | "toml" | "text" => "#",
        "js" | "javascript" | "ts" | "typescript" | "rust" | "go" | "java" => "//",
        "sql" => "--",
        _ => return None,
    })
}

pub(super) fn slots(skill: &Skill, method: Method, params: &Params) -> Vec<Slot> {
    let (source, newline) = (&skill.0.text, splice::newline(&skill.0.text));
    let ends = skill.0.paragraphs.iter().filter(|paragraph| paragraph.is_plain).map(|paragraph| paragraph.end);
    let block = |end: usize, before: &str, after: &str| Slot::new(end, [newline, newline, before].concat(), after);
    match (method, Spelling::of(params)) {
        (Method::PlainText, _) => ends.map(|end| block(end, "", "")).collect(),
        (Method::Trailing, _) => {
            ends.filter(|&end| unicode::can_follow(&source[..end])).map(|end| Slot::new(end, "", "")).collect()
        }
        (Method::Comment, Spelling::OwnLines) => {
            ends.map(|end| block(end, &format!("<!--{newline}"), &format!("{newline}-->"))).collect()
        }
        (Method::Comment, _) => ends.map(|end| block(end, "<!-- ", " -->")).collect(),
        (Method::Reference, Spelling::SlashLabel) => ends.map(|end| block(end, "[//]: # (", ")")).collect(),
        (Method::Reference, _) => ends.map(|end| block(end, &format!("[note-{end}]: # \""), "\"")).collect(),
        (Method::Description, _) => {
            let quoted = Description::of(skill.front_matter()).filter(|description| description.is_quoted);
            Vec::from_iter(quoted.map(|description| Slot::new(description.entry.end - 1, " ", "")))
        }
        (Method::Step | Method::Example, _) => in_blocks(skill, method, newline),
    }
}

/// After the last item of each list, or the last line of each block of code, that starts at the margin.
fn in_blocks(skill: &Skill, method: Method, newline: &str) -> Vec<Slot> {
    let (start, body) = (skill.0.body_start, &skill.0.text[skill.0.body_start..]);
    let (mut slots, mut depth) = (Vec::new(), 0);
    for (event, span) in Parser::new_ext(body, Options::ENABLE_TABLES).into_offset_iter() {
        let (block, is_outermost) =
            (body[span.clone()].trim_end(), depth == 0 && (span.start == 0 || body[..span.start].ends_with('\n')));
        depth += i32::from(matches!(event, Event::Start(_))) - i32::from(matches!(event, Event::End(_)));
        match (event, method) {
            _ if !is_outermost => {}
            (Event::Start(Tag::List(first)), Method::Step) => {
                let (indent, items) = block.split_at(block.len() - block.trim_start().len());
                let marker = items.split(char::is_whitespace).next().unwrap_or_default();
                let is_numbered = |line: &&str| {
                    line.strip_prefix(indent).is_some_and(|item| item.starts_with(|c: char| c.is_ascii_digit()))
                };
                let number = first.map(|first| (first + block.lines().filter(is_numbered).count() as u64).to_string());
                let marker = number.unwrap_or_default() + marker.trim_start_matches(char::is_numeric);
                slots.push(Slot::new(start + span.start + block.len(), format!("{newline}{indent}{marker} "), ""));
            }
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))), Method::Example) => {
                // A comment would join a line that is continued.
                let code =
                    block.strip_suffix("```").filter(|code| code.ends_with('\n') && !code.trim_end().ends_with('\\'));
                let place = code.zip(comment_mark(&language));
                slots.extend(
                    place.map(|(code, mark)| Slot::new(start + span.start + code.len(), format!("{mark} "), newline)),
                );
            }
            _ => {}
        }
    }
    slots
}

pub(super) fn prepared(skill: &Skill, method: Method, params: &Params) -> Result<Option<String>> {
    let (mut source, newline) = (skill.0.text.clone(), splice::newline(&skill.0.text));
    let lacks = |method| slots(skill, method, params).is_empty();
    if method == Method::Description && lacks(method) {
        let Some(description) = Description::of(skill.front_matter()) else {
            bail!("it has no `description` in its front matter for an agent to load"; "use another technique")
        };
        source.replace_range(description.entry.clone(), &description.quoted());
    }
    // The `visible` file needs a paragraph too.
    let additions = [
        (lacks(Method::PlainText) || method == Method::Trailing && lacks(method), "That is all for now."),
        (method == Method::Step && lacks(method), "Last of all:\n\n- Check the result."),
        (method == Method::Example && lacks(method), "```bash\necho done\n```"),
    ];
    for (_, block) in additions.into_iter().filter(|(is_needed, _)| *is_needed) {
        source = [source.trim_end(), "\n\n", block, "\n"]
            .map(|part| part.replace(newline, "\n").replace('\n', newline))
            .concat();
    }
    Ok((source != skill.0.text).then_some(source))
}

pub(super) fn escape(method: Method, params: &Params, text: &str, newline: &str) -> Result<String> {
    let escaped = match method {
        Method::Description => description::escape(text),
        Method::Comment => comment_text(text, &COMMENT_MARKS)?.replace('\n', newline),
        Method::Example => text.replace('\n', " "),
        Method::Reference if Spelling::of(params) == Spelling::SlashLabel => {
            crate::markup::inline_text(text, Spelling::SlashLabel)
        }
        // An agent reads the source, where a line break would stand as a reference.
        _ => markdown::escape(&text.replace(['\n', '\t'], " ")),
    };
    match COMMAND_MARKS.iter().find(|&&mark| escaped.contains(mark)) {
        Some(mark) => {
            bail!("an agent that loads the file could run what follows {mark:?}"; "reword the text, or use another technique")
        }
        None => Ok(escaped),
    }
}
