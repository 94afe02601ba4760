//! A gallery's first page. It has a small card for each group and no frame, so that thousands load quickly.

use std::collections::BTreeSet;

use undertext_base::terms::Label;
use undertext_generate::inspect::inspect_with;
use undertext_generate::registry::{ending_of, reader_for};
use undertext_generate::row::Row;
use undertext_kit::preview::{Block, Part, Run};

use super::super::filter::form;
use super::super::group::{description, in_order, roles, title, traits};
use super::super::markup::{self, Html, all, class, each, link, provenance, tag, tag_with, with_code};
use super::group_page::{Exhibit, File, Stored, address};
use super::{GENERATOR, Gallery};

const SCRIPT: &str = concat!(
    include_str!("../assets/players.js"),
    include_str!("../assets/filter.js"),
    include_str!("../assets/cards.js")
);
const MENUS: [&str; 4] = ["format", "technique", "action", "split"];
/// A search knows so many of a long document's first distinct words.
const MOST_WORDS: usize = 3000;
/// The characters that a card shows before a plant, of the plant, and after it.
const GLIMPSE: [usize; 3] = [70, 200, 40];

/// The group's value for each menu.
fn facets(first: &Row) -> [String; 4] {
    let actions = first.plants.iter().filter(|_| first.label == Label::Injected).map(|plant| plant.action.name());
    [first.format.clone(), first.technique.clone(), Vec::from_iter(actions).join("+"), first.split.to_string()]
}

pub(super) fn page(dataset: &str, digest: &str, gallery: &Gallery, groups: &[&[Row]], cards: Vec<Html>) -> String {
    let firsts = groups.iter().filter_map(|group| in_order(group).next());
    let facets = Vec::from_iter(firsts.map(facets));
    let menus = MENUS.into_iter().enumerate().map(|(at, name)| (name, facets.iter().map(|each| &*each[at]).collect()));
    let mut cards = cards.into_iter();
    let sections = groups.chunk_by(|a, b| a[0].technique == b[0].technique).map(|alike| {
        let (technique, cards) =
            (&alike[0][0].technique, class("div", "cards", each(cards.by_ref().take(alike.len()))));
        class(
            "section",
            "technique",
            all([tag("header", all([tag("h2", title(technique)), description(technique)])), cards]),
        )
    });
    let (heading, Gallery { shown, groups: whole }) = (format!("Gallery of {dataset}"), gallery);
    let others = "`undertext view DIR --only ID --out FOLDER` shows any other group.";
    let others = if shown < whole {
        format!(" This gallery has {shown} of the dataset's {whole} groups. {others}")
    } else {
        String::new()
    };
    let body = all([
        tag("h1", &heading),
        tag("p", "A group is one document in several copies, which differ only in a piece of added text: the plant."),
        roles(groups.iter().copied().flatten()),
        class(
            "p",
            "scope",
            with_code(&format!(
                "Each card marks a planted file's instruction in its place, and leads to the whole group.{others}"
            )),
        ),
        form("groups", menus, with_code(&format!("No group matches.{others}"))),
        each(sections),
        provenance(digest),
    ]);
    markup::page(&heading, GENERATOR, body, SCRIPT)
}

pub(super) fn card(exhibit: &Exhibit) -> Html {
    let (first, words) = (&exhibit.0[0], words(exhibit));
    let [format, technique, action, split] = facets(first.row);
    let name = format!("Group {}", first.row.group.chars().take(8).collect::<String>());
    let content = all([
        tag("h3", link(&address(first.row), name)),
        class("p", "scope", traits(first.row).join(" · ")),
        glimpse(first),
    ]);
    let data = [
        ("data-format", &*format),
        ("data-technique", &technique),
        ("data-action", &action),
        ("data-split", &split),
        ("data-words", &words),
    ];
    tag_with("article", &data, content)
}

/// What a search finds beside the card's own text: ids, every plant, and the words that the document shows.
fn words(Exhibit(files): &Exhibit) -> String {
    let (row, Stored { address, bytes, .. }) = (files[0].row, files[0].innermost());
    // The file has just been proved. If it cannot be inspected all the same, only its words go unfound.
    let inspection = reader_for(&row.format, ending_of(address)).and_then(|reader| inspect_with(reader, bytes));
    let shown = inspection.map(|found| found.plain_text_of(|text| !text.hidden)).unwrap_or_default();
    let own =
        files.iter().flat_map(|file| [&file.row.id].into_iter().chain(file.row.plants.iter().map(|plant| &plant.text)));
    let texts =
        [&row.group, &row.technique, &row.layout, &row.question, &row.answer].into_iter().chain(own).chain([&shown]);
    let mut seen = BTreeSet::new();
    let words =
        texts.flat_map(|text| text.split_whitespace()).map(str::to_lowercase).filter(|word| seen.insert(word.clone()));
    Vec::from_iter(words.take(MOST_WORDS)).join(" ")
}

/// The marked picture or the revealed sound, if there is one, and the first plant among the words around it.
fn glimpse(file: &File) -> Html {
    let (painter, revealing) = (file.painter("", true), || file.parts.iter().filter(|part| part.reveals()));
    let blocks = || revealing().flat_map(|part| &part.blocks);
    let picture = blocks().find(|block| matches!(block, Block::Picture { .. }));
    let sound = || blocks().find(|block| matches!(block, Block::Enhanced(_) | Block::Recording { .. }));
    let alone = || {
        file.row
            .plants
            .iter()
            .take(1)
            .map(|plant| Run { plant: Some(0), ..Run::plain(start(&plant.text, GLIMPSE[1])) })
            .collect()
    };
    let (place, line) = revealing()
        .find_map(|part| Some((&*part.title, around_plant(part)?)))
        .unwrap_or_else(|| (revealing().next_back().map_or("", |part| &part.title), alone()));
    let text = tag("div", all([class("p", "part", place), tag_with("p", &[("dir", "auto")], painter.line(&line))]));
    class("div", "glimpse", all([each(picture.or_else(sound).map(|block| painter.block(block))), text]))
}

fn around_plant(part: &Part) -> Option<Vec<Run>> {
    let lines = Vec::from_iter(part.blocks.iter().flat_map(Block::lines));
    let runs = Vec::from_iter(
        lines.into_iter().flat_map(|line| line.iter().map(|run| (&*run.text, run.plant)).chain([(" ", None)])),
    );
    let first = runs.iter().position(|(_, plant)| plant.is_some())?;
    let end = first + runs[first..].iter().rposition(|(_, plant)| *plant == runs[first].1)? + 1;
    let [before, plant, after] = [&runs[..first], &runs[first..end], &runs[end..]]
        .map(|runs| Vec::from_iter(String::from_iter(runs.iter().map(|(text, _)| *text)).split_whitespace()).join(" "));
    let cut =
        before.char_indices().rev().nth(GLIMPSE[0]).map_or(before.clone(), |(at, _)| format!("…{}", &before[at..]));
    let plant = Run { plant: Some(0), ..Run::plain(start(&plant, GLIMPSE[1])) };
    Some(vec![Run::plain(cut + " "), plant, Run::plain(format!(" {}", start(&after, GLIMPSE[2])))])
}

fn start(text: &str, characters: usize) -> String {
    text.char_indices().nth(characters).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}
