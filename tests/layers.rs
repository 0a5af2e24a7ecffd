//! Imports run one way, and name where things really are.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each may import only from those before it.
const LAYERS: [&str; 13] = [
    "geometry",
    "bit_set",
    "draw",
    "sort",
    "permutation",
    "facelets",
    "notation",
    "moves",
    "position",
    "nxn",
    "scan",
    "render",
    "solver",
];

/// Pairs of modules of which the first must not import the second, whatever their layers allow.
const APART: [(&str, &str); 11] = [
    ("cube", "grid"),
    ("cube", "judge"),
    ("grid", "cube"),
    ("grid", "judge"),
    ("cube::render", "cube::scan"),
    ("cube::solver", "cube::scan"),
    ("cube::solver", "cube::render"),
    ("cube::solver::engine", "cube::solver::two_phase"),
    ("cube::solver::engine", "cube::solver::step"),
    ("cube::solver::engine", "cube::solver::optimal"),
    ("cube::solver::engine", "cube::solver::nxn"),
];

/// Each module's path, and its code without comments and unit tests.
type Sources = BTreeMap<String, String>;

fn read_sources(folder: &Path, module: &str, sources: &mut Sources) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let inner = if name == "mod" { module.into() } else { format!("{module}::{name}") };
        if path.is_dir() {
            read_sources(&path, &inner, sources);
        } else if path.extension().is_some_and(|ending| ending == "rs") && name != "tests" {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|&line| line != "mod tests {");
            sources.insert(
                inner,
                lines.map(|line| line.split("//").next().unwrap().replace("r#", "")).collect(),
            );
        }
    }
}

/// The paths that the tree at the start of `code` names: two for `a::{b, c}`.
fn paths(code: &mut &str, prefix: &str) -> Vec<String> {
    *code = code.trim_start();
    let end = code.find(|c: char| !(c.is_alphanumeric() || "_:".contains(c))).unwrap();
    let path = format!("{prefix}{}", &code[..end]);
    *code = &code[end..];
    if !code.starts_with('{') {
        return vec![path];
    }
    let mut found = Vec::new();
    while !code.starts_with('}') {
        *code = &code[1..];
        found.extend(paths(code, &path).into_iter().filter(|inner| *inner != path));
        *code = &code[code.find([',', '}']).unwrap()..];
    }
    *code = &code[1..];
    found
}

/// The module that each path in `code` leads to, and the name that it takes from there.
fn imports(module: &str, sources: &Sources) -> BTreeSet<(String, String)> {
    let code = &sources[module];
    let starts = ["crate::", "super::"].into_iter().flat_map(|root| code.match_indices(root));
    let starts =
        starts.filter(|&(at, _)| !code[..at].ends_with("::") && !code[..at].ends_with("(in "));
    let resolve = |path: String| {
        let mut parts: Vec<_> = module.split("::").collect();
        for part in path.split("::").filter(|&part| part != "self") {
            match part {
                "crate" => parts.truncate(1),
                "super" => drop(parts.pop()),
                _ => parts.push(part),
            }
        }
        let depth =
            (1..=parts.len()).rfind(|&end| sources.contains_key(&parts[..end].join("::")))?;
        Some((parts[..depth].join("::"), parts.get(depth).unwrap_or(&"").to_string()))
    };
    starts.flat_map(|(at, _)| paths(&mut &code[at..], "")).filter_map(resolve).collect()
}

fn faults(sources: &Sources) -> Vec<String> {
    let within =
        |module: &str, outer: &str| format!("{module}::").starts_with(&format!("crate::{outer}::"));
    let layer =
        |module: &str| LAYERS.iter().position(|name| within(module, &format!("cube::{name}")));
    let (mut faults, mut needs) = (Vec::new(), BTreeMap::<_, BTreeSet<_>>::new());
    for module in sources.keys() {
        for (other, name) in imports(module, sources) {
            let is_upward = layer(module).is_some() && layer(module) < layer(&other);
            if is_upward || APART.iter().any(|(a, b)| within(module, a) && within(&other, b)) {
                faults.push(format!("{module} must not import {other}"));
            }
            let kinds =
                ["struct", "enum", "trait", "type", "fn", "const", "static", "macro_rules!"];
            let is_there =
                kinds.iter().any(|kind| sources[&other].contains(&format!("{kind} {name}")));
            if layer(module).is_some() && !name.is_empty() && !is_there {
                faults.push(format!("{module} takes {name} through a re-export in {other}"));
            }
            if other != *module {
                needs.entry(module.clone()).or_default().insert(other);
            }
        }
    }
    // Take away each module that needs none of the others, or that none needs. Cycles are left.
    while let Some(outside) = needs.keys().find(|&module| {
        needs[module].iter().all(|other| !needs.contains_key(other))
            || needs.values().all(|needed| !needed.contains(module))
    }) {
        needs.remove(&outside.clone());
    }
    faults.extend(needs.keys().map(|module| format!("{module} is in a cycle")));
    faults
}

#[test]
fn imports_run_one_way_by_real_paths() {
    let mut sources = Sources::new();
    read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "crate", &mut sources);
    assert!(sources.contains_key("crate::cube::position::kernel"));
    assert_eq!(faults(&sources).join("\n"), "");
}

#[test]
fn each_kind_of_fault_is_found() {
    let sources = [
        ("crate::cube", "pub use scan::Scan;"),
        ("crate::cube::geometry", "use super::{scan::{self, Scan}, Scan as Other}; struct Face;"),
        ("crate::cube::scan", "use crate::cube::geometry::Face; struct Scan;"),
    ];
    let found = faults(&sources.map(|(path, code)| (path.into(), code.into())).into()).join("\n");
    for fault in ["geometry must not import", "Scan through a re-export", "scan is in a cycle"] {
        assert!(found.contains(fault), "{found}");
    }
}
