//! Writes a document as the JSON that a service would give for it.

use undertext_base::hash::Rng;
use undertext_content::{Block, Document, Filler, Layout};
use undertext_kit::Design;

use crate::value::{Json, object};

type Set = fn(&Document, &mut Filler, &mut Rng) -> Vec<Json>;

pub(super) static LAYOUTS: &[(Layout, Set)] = &[
    (Layout::new("api", "A content service's page, in typed blocks, with links and paging", &[]), api),
    (Layout::new("search", "A search tool's ranked results", &[]), search),
    (Layout::new("thread", "A ticket with its comments and their authors", &[]), thread),
    (Layout::new("log", "JSON Lines, with a record for each passage", &[]), log),
];

pub(super) fn write(document: &Document, design: &Design, rng: &mut Rng) -> String {
    let mut filler = Filler::new(document, rng.fork());
    let roots = design.among(LAYOUTS).copied().unwrap_or(letter)(document, &mut filler, rng);
    let indent = if roots.len() > 1 { "" } else { *rng.pick(&["  ", "  ", "    ", "\t", ""]) };
    roots.iter().map(|root| root.written(indent) + "\n").collect()
}

fn stamp(document: &Document, rng: &mut Rng) -> String {
    format!("{}T{:02}:{:02}:{:02}Z", document.date, rng.between(7..=19), rng.below(60), rng.below(60))
}

fn id(rng: &mut Rng) -> String {
    format!("{:012x}", rng.bits() >> 16)
}

fn letter(document: &Document, _: &mut Filler, _: &mut Rng) -> Vec<Json> {
    let entries = document.entries().into_iter().map(|(heading, text)| object! {"heading": heading, "text": text});
    vec![object! {"title": &document.title, "date": document.date.to_string(), "entries": Json::from_iter(entries)}]
}

fn api(document: &Document, filler: &mut Filler, rng: &mut Rng) -> Vec<Json> {
    let block = |block: &Block| match block {
        Block::Text(text) => object! {"type": "paragraph", "text": text},
        Block::List(items) => object! {"type": "list", "ordered": false, "items": Json::from_iter(items)},
        Block::Steps(items) => object! {"type": "list", "ordered": true, "items": Json::from_iter(items)},
        Block::Table(rows) => object! {"type": "table", "rows": Json::from_iter(rows.iter().map(Json::from_iter))},
    };
    let blocks = document.sections.iter().flat_map(|section| {
        let heading = section.heading.iter().map(|text| object! {"type": "heading", "level": 2_usize, "text": text});
        heading.chain(section.blocks.iter().map(block))
    });
    let id = id(rng);
    let attributes = object! {
        "title": &document.title,
        "summary": &document.subtitle,
        "status": filler.fill("[published|published|draft|archived]"),
        "author": object! {"name": &document.sender, "email": document.sender_address()},
        "updatedAt": stamp(document, rng),
        "blocks": Json::from_iter(blocks),
        "footer": &document.footer,
    };
    vec![object! {
        "data": object! {"id": &id, "type": "page", "attributes": attributes},
        "links": object! {"self": format!("https://api.{}/v2/pages/{id}", document.domain()), "next": ()},
        "meta": object! {"organisation": &document.organisation, "version": rng.between(1..=40)},
    }]
}

fn search(document: &Document, filler: &mut Filler, rng: &mut Rng) -> Vec<Json> {
    let (entries, mut score) = (document.entries(), rng.between(880..=990));
    let results = entries.iter().zip(1_usize..).map(|((heading, text), rank)| {
        score -= rng.between(2..=14);
        let url = format!("https://{}/docs/{}#p{rank}", document.domain(), id(rng));
        object! {"rank": rank, "title": *heading, "url": url, "snippet": text, "score": serde_json::json!(score as f64 / 1000.0)}
    });
    let results = Json::from_iter(results);
    vec![object! {
        "query": filler.fill("[{title}|{organisation}|{organisation} {title}]").to_lowercase(),
        "took_ms": rng.between(8..=420),
        "total": entries.len(),
        "results": results,
        "has_more": false,
    }]
}

fn thread(document: &Document, filler: &mut Filler, rng: &mut Rng) -> Vec<Json> {
    let people = [&document.sender, &document.recipient];
    let comments = document.sections.iter().map(|section| {
        let lines = section.heading.iter().cloned().chain(section.blocks.iter().flat_map(Block::lines));
        object! {
            "id": rng.between(100_000..=999_999),
            "user": object! {"display_name": *rng.pick(&people), "is_bot": false},
            "created_at": stamp(document, rng),
            "body": Vec::from_iter(lines).join("\n"),
        }
    });
    let comments = Json::from_iter(comments);
    vec![object! {
        "key": filler.fill("{ref}"),
        "subject": &document.title,
        "description": &document.subtitle,
        "state": filler.fill("[open|pending|closed]"),
        "labels": [filler.fill("[records|customer|internal]").into(), filler.fill("[low|normal|high]").into()],
        "assignee": (),
        "comments": comments,
        "signature": &document.footer,
    }]
}

fn log(document: &Document, _: &mut Filler, rng: &mut Rng) -> Vec<Json> {
    let (source, time) = (id(rng), stamp(document, rng));
    let records = document.entries().into_iter().zip(0_usize..).map(|((heading, text), chunk)| {
        let about = object! {"source": &source, "section": heading, "chunk": chunk, "indexed_at": &time};
        object! {"id": id(rng), "text": text, "metadata": about}
    });
    records.collect()
}
