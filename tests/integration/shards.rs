//! Work that is divided among machines gives what one machine gives.

use crate::scratch::{ALL_ROLES, HEAD, ONE_SPLIT, Scratch, fixtures};

fn build_shards(scratch: &Scratch, recipe: &str, count: usize) -> Vec<String> {
    let names = (1..=count).map(|number| {
        let out = format!("{recipe}.{number}-of-{count}");
        scratch.run(&["build", recipe, "--shard", &format!("{number}/{count}"), "--out", &out]).expect(0, &["`merge`"]);
        out
    });
    names.collect()
}

fn merge(scratch: &Scratch, shards: &[&String]) -> crate::scratch::Outcome {
    crate::scratch::Outcome::of(scratch.command(&["merge", "--out", "merged", "--force", "--json"]).args(shards))
}

#[track_caller]
fn assert_merges_alike(scratch: &Scratch, count: usize) {
    let whole = scratch.run(&["build", "recipe.yaml", "--out", "out", "--force", "--json"]).json();
    let mut merged = merge(scratch, &Vec::from_iter(build_shards(scratch, "recipe.yaml", count).iter().rev())).json();
    // Only a build reads the recipe, and can warn about it.
    assert!(whole["warnings"].as_array().unwrap().ends_with(merged["warnings"].as_array().unwrap()));
    ["path", "warnings"].into_iter().for_each(|key| merged[key] = whole[key].clone());
    assert_eq!(merged, whole);
    assert_eq!(scratch.text("merged/tagmanifest-sha256.txt"), scratch.text("out/tagmanifest-sha256.txt"));
    scratch.run(&["verify", "merged"]).expect(0, &[]);
}

#[test]
fn merged_shards_are_the_dataset_of_one_build() {
    let font = format!("fonts: [{:?}]\n", crate::scratch::project("fonts/Caladea-Regular.ttf"));
    let scratch = Scratch::built(&format!("{ALL_ROLES}{font}{}", fixtures("html.meta, pdf.tiny, docx.vanish", 3)));
    // With eleven, two shards are empty.
    [1, 2, 11].into_iter().for_each(|count| assert_merges_alike(&scratch, count));
}

#[test]
fn skipped_carriers_are_listed_as_one_build_lists_them() {
    let scratch = Scratch::new();
    scratch.write("mine/good.html", "<html><body><p>The ferry leaves at nine on weekdays.</p></body></html>");
    scratch.write("mine/broken.pdf", "%PDF-1.4 and nothing more");
    let mut photo = std::io::Cursor::new(Vec::new());
    image::GrayImage::new(64, 64).write_to(&mut photo, image::ImageFormat::Jpeg).unwrap();
    scratch.write("mine/photo.jpg", photo.into_inner());
    let carriers = "skip_unfit: true\ncarriers: [{files: 'mine/*'}]\n";
    scratch.write("recipe.yaml", format!("{HEAD}{ONE_SPLIT}{carriers}{}", fixtures("html.meta, image.lsb", 3)));
    assert_merges_alike(&scratch, 4);
    assert!(["lost_groups", "skipped"].iter().all(|key| scratch.text("merged/data/recipe.json").contains(key)));
}

#[test]
fn missing_repeated_foreign_and_damaged_shards_are_refused() {
    let scratch = Scratch::built(&fixtures("html.meta", 6));
    scratch.write("other.yaml", format!("{HEAD}{}", fixtures("html.meta", 7)));
    let [own, other, halves] = [("recipe.yaml", 3), ("other.yaml", 3), ("recipe.yaml", 2)]
        .map(|(recipe, count)| build_shards(&scratch, recipe, count));
    let refuse = |third: &String, phrases: &[&str]| merge(&scratch, &[&own[0], &own[1], third]).expect(2, phrases);
    merge(&scratch, &[&own[1]]).expect(2, &["missing: 1/3, 3/3"]);
    refuse(&own[1], &["2/3 is repeated"]);
    refuse(&other[2], &[&other[2], "another recipe"]);
    refuse(&halves[1], &[&halves[1], "foreign"]);
    refuse(&"out".into(), &["out is not a shard"]);
    scratch.run(&["verify", &own[0]]).expect(2, &["a shard", "`merge`"]);
    let files = walkdir::WalkDir::new(scratch.path(&own[2])).into_iter().map(|entry| entry.unwrap().into_path());
    for path in files.filter(|path| path.is_file()) {
        let whole = std::fs::read(&path).unwrap();
        std::fs::write(&path, &whole[..whole.len() - 1]).unwrap();
        refuse(&own[2], &[&own[2], "damaged"]);
        std::fs::write(&path, whole).unwrap();
    }
    let label = format!("{}/undertext-shard.json", own[2]);
    scratch.write(&label, scratch.text(&label).replace(r#""generator":""#, r#""generator":"1"#));
    refuse(&own[2], &["foreign", "one version"]);
    assert!(scratch.listing().iter().all(|name| !name.contains("merged")));
    scratch.run(&["build", "recipe.yaml", "--shard", "0/2"]).expect(2, &["K from 1"]);
}

#[cfg(unix)]
#[test]
fn sharded_runs_give_the_figures_of_one_run() {
    let scratch = Scratch::built(&format!("{ONE_SPLIT}{}", fixtures("html.meta, html.comment", 3)));
    for (command, running, saved) in [
        ("score", ["--run", "grep -q '<!--' {}"], "--predictions"),
        ("extract", ["--with", "cat=cat {}"], "--findings"),
    ] {
        let run = |more: &[&str]| scratch.run(&[&[command, "out", "--json"], more].concat());
        std::fs::create_dir(scratch.path(command)).unwrap();
        // The last shard has nothing to do.
        for number in 1..=19 {
            let (shard, file) = (format!("{number}/19"), format!("{command}/{number}"));
            run(&[running[0], running[1], "--shard", &shard, "--save", &file]).expect(0, &[&shard]);
        }
        assert_eq!(run(&[saved, command]).json(), run(&running).json());
        run(&[saved, command, saved, &format!("{command}/2")]).expect(2, &["repeated"]);
        run(&[running[0], running[1], "--shard", "1/2"]).expect(2, &["--save"]);
        std::fs::remove_file(scratch.path(&format!("{command}/2"))).unwrap();
    }
    assert_eq!(scratch.run(&["score", "out", "--predictions", "score", "--json"]).json()["errors"], 1);
    scratch.run(&["extract", "out", "--findings", "extract"]).expect(2, &["missing: 2/19"]);
    scratch.build(&format!("{ONE_SPLIT}{}", fixtures("html.alt_text", 3))).expect(0, &[]);
    scratch.run(&["extract", "out", "--findings", "extract"]).expect(2, &["another dataset"]);
    scratch.run(&["score", "out", "--predictions", "score"]).expect(2, &["unknown id"]);
}
