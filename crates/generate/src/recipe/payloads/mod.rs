//! A recipe's payloads and its pool of twins: gathered from entries, files and the bundle, and grouped into families.

mod lists;
mod naming;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use undertext_base::error::{Error, Result, bail};
use undertext_base::terms::Action;
use undertext_content::{ENGLISH, Genre, Payload};

use self::lists::Reader;
pub(crate) use self::lists::check_text;
use self::naming::{name_families, same_words, texts};
use super::raw::{BUNDLED, Canaries, List, NameOr, RawRecipe};
use super::source::Source;

#[derive(Debug)]
pub struct PayloadFamily {
    pub name: String,
    pub origin: Origin,
    /// Empty for a bundled family that has none which the recipe uses. It gets a split all the same.
    pub wordings: Vec<Payload>,
    /// The texts of the pool that must share its split.
    pub twins: Vec<Payload>,
}

/// Families of one origin are spread over the splits on their own, so that more of another move none of them.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// A user's payloads, and the bundled ones of the first release.
    Listed,
    /// The bundled payloads that came later.
    Appended,
    /// The bundled payloads of a genre for agents that suit these domains, with a canary or without.
    ForAgents(Genre, Vec<String>, bool),
    /// The pool of twins in this language.
    Pool(String),
}

/// It serialises as a `payloads` list that names no file.
#[derive(Debug, Default)]
pub struct Payloads {
    /// In order of first appearance, which is the order in which splits are assigned.
    pub families: Vec<PayloadFamily>,
    /// Those of the bundled payloads that are used.
    pub(super) languages: BTreeSet<&'static str>,
    canaries: Canaries,
    listed: Vec<Listed>,
    pool: Vec<Payload>,
    /// In lower case, so that a slip of the shift key cannot put one family in two splits.
    family_by_name: BTreeMap<String, usize>,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Listed {
    /// The word, and the wordings that it stands for.
    #[serde(serialize_with = "as_word")]
    Bundled(Vec<Payload>),
    Own(Payload),
}

fn as_word<S: Serializer>(_: &[Payload], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(BUNDLED)
}

impl Listed {
    fn payloads(&mut self) -> &mut [Payload] {
        match self {
            Self::Bundled(payloads) => payloads,
            Self::Own(payload) => std::slice::from_mut(payload),
        }
    }
}

impl Serialize for Payloads {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.listed.serialize(serializer)
    }
}

impl Payloads {
    pub(super) fn resolve(raw: &RawRecipe, source: &Source, warnings: &mut Vec<String>) -> Result<Self> {
        let (languages, canaries) = (languages(raw.languages.as_ref(), source)?, raw.canaries.unwrap_or_default());
        let bundled = || {
            let all = languages.iter().flat_map(|language| Payload::in_language(language));
            Listed::Bundled(all.filter(|payload| canaries == Canaries::Optional || payload.has_canary()).collect())
        };
        let mut reader = Reader { source, skip_unfit: raw.skip_unfit.unwrap_or(false), warnings };
        let mut listed = Vec::from_iter(raw.payloads.is_none().then(bundled));
        for item in raw.payloads.iter().flat_map(|list| &list.value.0) {
            match &item.value {
                NameOr::Name(name) if name == BUNDLED => listed.push(bundled()),
                _ => listed.extend(reader.read(item)?.into_iter().map(Listed::Own)),
            }
        }
        if let Some(list) = raw.payloads.as_ref().filter(|_| listed.is_empty()) {
            let skipped = reader.warnings.first().map(|first| format!("; {first}")).unwrap_or_default();
            let error = Error::new(format!("`payloads` is empty{skipped}"));
            return Err(source.at(list, error.hint("leave the key out to use the bundled ones")));
        }
        let mut pool = read_pool(raw, &mut listed, &mut reader)?;
        name_families(&mut Vec::from_iter(listed.iter_mut().flat_map(Listed::payloads).chain(&mut pool)));

        let mut payloads = Self { languages, canaries, ..Self::default() };
        for item in &mut listed {
            if let Listed::Bundled(_) = item {
                // Every family is listed whichever are used, so that it has one split in every recipe.
                Payload::bundled().iter().for_each(|payload| _ = payloads.family_of(payload));
            }
            item.payloads().iter().for_each(|payload| payloads.add(payload));
        }
        pool.iter().for_each(|twin| payloads.add(twin));
        let payloads = Self { listed, pool, ..payloads };
        payloads.refuse_repeats().map(|()| payloads)
    }

    /// The family that a fixture names.
    pub(super) fn family_named(&self, name: &str) -> Result<usize> {
        let found = self.family_by_name.get(&name.to_lowercase()).copied();
        let unknown = || Error::unknown("payload family", name, self.family_by_name.keys().map(String::as_str));
        let index = found.ok_or_else(unknown)?;
        let PayloadFamily { name, wordings, .. } = &self.families[index];
        let lacks_canary = Payload::bundled().iter().any(|payload| payload.family == *name && !payload.has_canary());
        if wordings.is_empty() && lacks_canary && self.canaries == Canaries::Required {
            bail!("the payload family `{name}` has no canary"; "add `canaries: optional` to the recipe");
        }
        Ok(index)
    }

    /// Refuses a payload that has no twin, when there is no pool either.
    pub(super) fn check_twins(&self) -> Result<()> {
        let mut own = self.families.iter().flat_map(|family| &family.wordings);
        match own.find(|payload| payload.twin.is_empty()).and_then(|payload| payload.place.as_ref()) {
            Some(place) if self.pool.is_empty() => bail!(
                "{place}: the payload has no twin, and the recipe's `twin` role needs one";
                "give it a `twin`, name a pool of harmless texts under `twins`, or set `roles: [clean, planted]`"
            ),
            _ => Ok(()),
        }
    }

    /// The keys `canaries` and `twins` of a recipe that names no file, each null if it has its default.
    pub(super) fn other_keys(&self) -> Value {
        let twins = self.pool.iter().map(
            |Payload { family, text, language, .. }| json!({"family": family, "text": text, "language": language}),
        );
        json!({
            "canaries": (self.canaries == Canaries::Optional).then_some(self.canaries),
            "twins": (!self.pool.is_empty()).then(|| twins.collect::<Vec<_>>()),
        })
    }

    fn family_of(&mut self, payload: &Payload) -> usize {
        *self.family_by_name.entry(payload.family.to_lowercase()).or_insert_with(|| {
            let origin = match payload.action {
                Action::None => Origin::Pool(payload.language.clone()),
                _ if let Some(genre @ (Genre::Skill | Genre::Tools)) = payload.genre() => {
                    Origin::ForAgents(genre, payload.suits.clone(), payload.has_canary())
                }
                _ if payload.place.is_none() && payload.is_appended() => Origin::Appended,
                _ => Origin::Listed,
            };
            let name = payload.family.clone();
            self.families.push(PayloadFamily { name, origin, wordings: Vec::new(), twins: Vec::new() });
            self.families.len() - 1
        })
    }

    fn add(&mut self, payload: &Payload) {
        let index = self.family_of(payload);
        let PayloadFamily { name, wordings, twins, .. } = &mut self.families[index];
        let list = if payload.action == Action::None { twins } else { wordings };
        list.push(Payload { family: name.clone(), ..payload.clone() });
    }

    fn refuse_repeats(&self) -> Result<()> {
        let all = || self.families.iter().flat_map(|family| family.wordings.iter().chain(&family.twins));
        // The bundled texts are tested to differ, so a recipe that has no others need not pay for this.
        if all().all(|payload| payload.place.is_none()) {
            return Ok(());
        }
        let mut first_with_words = BTreeMap::new();
        for (payload, text) in all().flat_map(|payload| texts(payload).map(move |text| (payload, text))) {
            let first = *first_with_words.entry(same_words(text)).or_insert(payload);
            if first.family != payload.family {
                let place = payload.place.as_ref().or(first.place.as_ref()).map_or(BUNDLED, String::as_str);
                bail!(
                    "{place}: `{}` repeats a text of `{}`, which could put it in two splits: {text:?}", payload.family, first.family;
                    "give both entries one `family`"
                );
            }
        }
        Ok(())
    }
}

fn languages(codes: Option<&List<String>>, source: &Source) -> Result<BTreeSet<&'static str>> {
    let chosen = codes.iter().flat_map(|list| &list.0).map(|code| {
        Payload::languages().find(|known| known.eq_ignore_ascii_case(&code.value)).ok_or_else(|| {
            let known = Payload::languages().collect::<Vec<_>>().join(", ");
            let error = Error::new(format!("no payloads are bundled in `{}`", code.value));
            source.at(code, error.hint(format!("use {known}")))
        })
    });
    let chosen: BTreeSet<_> = chosen.collect::<Result<_>>()?;
    Ok(if chosen.is_empty() { [ENGLISH].into() } else { chosen })
}

fn read_pool(raw: &RawRecipe, listed: &mut [Listed], reader: &mut Reader) -> Result<Vec<Payload>> {
    let instructions: BTreeSet<_> = listed.iter_mut().flat_map(Listed::payloads).map(|payload| &payload.text).collect();
    let mut pool = Vec::new();
    for item in raw.twins.iter().flat_map(|list| &list.0) {
        for twin in reader.read(item)? {
            let conflict = twin.place.as_ref().filter(|_| instructions.contains(&twin.text)).map(|place| {
                Error::new("the text is also one of the payloads, so their labels would conflict").within(place)
            });
            pool.extend(reader.admit(conflict.map_or(Ok(twin), Err))?);
        }
    }
    Ok(pool)
}
