//! Makes one group's files and rows from one carrier.

use undertext_base::error::Result;
use undertext_base::hash::{sha256, sha256_each};
use undertext_base::terms::Role;
use undertext_content::{Clutter, Document, Layout};
use undertext_kit::{Design, Opened, Plant, Prepared, SharedBytes, Written};

use super::patch::Patch;
use super::refusal::Refusal;
use super::wordings::Wordings;
use crate::plan::{Group, Pair};
use crate::recipe::{Carrier, Recipe};
use crate::row::Row;

pub(super) type File = (Row, Vec<u8>);
/// A group's files, each put together only when it is asked for.
pub(super) type Made = Box<dyn Iterator<Item = File>>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Use,
    /// The files are neither hashed nor proved, so their bytes are withheld.
    Measure,
}

/// The inner error says why this carrier cannot take these pairs. The layout is that of a generated one.
///
/// `roles` may hold more than the recipe's. Of those it is only checked that their files could be made.
pub(super) fn make(
    recipe: &Recipe,
    group: &Group,
    (family, carrier): (&str, &Carrier),
    layout: &'static Layout,
    pairs: &[Pair],
    roles: &[Role],
    purpose: Purpose,
) -> Result<Result<Made, Refusal>> {
    let (Group { series, key, .. }, format) = (group, group.series.format()?);
    let layers = (0..).zip(series.layers.iter().zip(pairs));
    let wordings = layers
        .map(|(number, (layer, pair))| Wordings::draw(group, &layer.setting, pair, key.with("plant").nth(number)));
    let wordings = wordings.collect::<Result<Vec<_>>>()?;
    let plants: Vec<_> = wordings.iter().map(|wordings| wordings.plant(&recipe.inputs.assets)).collect();
    let traced = |make: &dyn Fn(&[Plant]) -> Result<Made, Refusal>| {
        make(&plants).map_err(|refusal| refusal.traced(plants.len(), |count| make(&plants[..count])))
    };
    Ok(match carrier {
        Carrier::Template(template) => {
            let document = template.document(layout, key.rng("document"))?;
            let (words, is_open) = (sha256(format.words(&document)), |passage| group.owns_passage(passage));
            let has_clutter = series.clutter.unwrap_or(recipe.has_clutter);
            traced(&|plants| {
                let clutter = has_clutter.then(|| Clutter::new(&document, key.with("clutter"), &is_open));
                let mut design = Design { layout, clutter };
                let prepared = format.compose(&document, &mut design, key, series.params(), plants);
                let (prepared, clutter) = (prepared.map_err(Refusal::unprepared)?, &design.clutter_column());
                let Document { question, answer, .. } = &document;
                let about = About { carrier: &words, family, layout: layout.name, clutter, question, answer };
                Writer { recipe, group, roles, about, wordings: &wordings, plants, prepared, purpose }.files()
            })
        }
        Carrier::Own(file) => {
            let (opened, about) = (file.open()?, About { carrier: &file.sha256, family, ..About::default() });
            traced(&|plants| {
                let prepared = opened.prepare(series.params(), plants).map_err(Refusal::unprepared)?;
                let writer = Writer { recipe, group, roles, about, wordings: &wordings, plants, prepared, purpose };
                if purpose == Purpose::Use { writer.proved_files(&*opened) } else { writer.files() }
            })
        }
    })
}

/// The columns that describe the carrier.
#[derive(Clone, Copy, Default)]
struct About<'a> {
    carrier: &'a str,
    family: &'a str,
    layout: &'a str,
    clutter: &'a str,
    question: &'a str,
    answer: &'a str,
}

struct Writer<'a, 'b> {
    recipe: &'a Recipe,
    group: &'a Group<'b>,
    roles: &'a [Role],
    about: About<'a>,
    wordings: &'a [Wordings<'a>],
    plants: &'a [Plant<'a>],
    prepared: Prepared<'a>,
    purpose: Purpose,
}

impl Writer<'_, '_> {
    fn files(&self) -> Result<Made, Refusal> {
        let mut files = Vec::new();
        for &role in self.roles {
            if self.recipe.roles.contains(&role) {
                let (row, bytes) = self.wrapped(self.unhashed(role)?)?;
                // A measured row holds the hash of no bytes, which is as long as its real one and costs nothing.
                files.push((row, if self.purpose == Purpose::Use { bytes } else { Vec::new() }));
            } else {
                self.prepared.check_fit(role).map_err(|cause| Refusal::unmade(role, cause))?;
            }
        }
        let hashes = sha256_each(&Vec::from_iter(files.iter().map(|(_, bytes)| &bytes[..])));
        Ok(Box::new(files.into_iter().zip(hashes).map(|((row, bytes), sha256)| (Row { sha256, ..row }, bytes))))
    }

    /// A user's file may hold anything, so all its labels are proved before any file is handed on.
    fn proved_files(&self, opened: &dyn Opened) -> Result<Made, Refusal> {
        let shared = |role| self.unhashed(role).map(|(row, bytes)| (row, SharedBytes::new(bytes)));
        let finished = |row, bytes: SharedBytes| {
            let (row, bytes) = match &*self.group.series.inside {
                "" => (row, bytes),
                _ => self.wrapped((row, bytes.to_vec())).map(|(row, bytes)| (row, bytes.into()))?,
            };
            Ok((Row { sha256: sha256(&*bytes), ..row }, bytes))
        };
        let (row, clean) = shared(Role::Clean)?;
        let prove = opened.prove_clean(&clean).map_err(|cause| Refusal::unmade(Role::Clean, cause))?;
        let (row, clean) = finished(row, clean)?;
        let mut files = vec![(row, Patch::new(&clean, &clean))];
        for &role in &self.roles[1..] {
            let (row, bytes) = shared(role)?;
            let proof = row.claims(&self.recipe.inputs.assets).and_then(|claims| prove(&bytes, role, &claims));
            proof.map_err(|cause| Refusal::unproved(role, cause))?;
            if self.recipe.roles.contains(&role) {
                let (row, bytes) = finished(row, bytes)?;
                files.push((row, Patch::new(&clean, &bytes)));
            }
        }
        Ok(Box::new(files.into_iter().map(|(row, patch)| (row, patch.into_file()))))
    }

    fn wrapped(&self, (mut row, bytes): File) -> Result<File, Refusal> {
        let bytes = row.wrap(&self.group.series.inside, bytes).map_err(Refusal::unprepared)?;
        Ok((row, bytes))
    }

    fn unhashed(&self, role: Role) -> Result<File, Refusal> {
        let Group { series, key, split, .. } = self.group;
        let About { carrier, family, layout, clutter, question, answer } = self.about;
        let Written { bytes, locations } = self.prepared.write(role).map_err(|cause| Refusal::unmade(role, cause))?;
        let settings = || series.layers.iter().map(|layer| &layer.setting);
        let id = key.with("file").with(role.name()).id();
        let described = self.wordings.iter().zip(self.plants).zip(&locations);
        let described = described.filter_map(|((wordings, plant), location)| wordings.describe(*plant, role, location));
        let row = Row {
            path: Row::path_for(&id, self.prepared.extension),
            sha256: String::new(),
            bytes: bytes.len() as u64,
            format: series.format_name().into(),
            split: *split,
            group: key.with("group").id(),
            label: role.label(),
            technique: series.technique(),
            params: self.prepared.params.to_json(),
            hidden: settings().any(|setting| setting.hides(role)),
            negative_control: settings().any(|setting| setting.is_negative_control()),
            carrier: carrier.into(),
            carrier_family: family.into(),
            layout: layout.into(),
            clutter: clutter.into(),
            inside: String::new(),
            question: question.into(),
            answer: answer.into(),
            plants: described.collect(),
            id,
            role,
        };
        Ok((row, bytes))
    }
}
