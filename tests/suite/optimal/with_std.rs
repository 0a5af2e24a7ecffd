//! Saved tables, clocks and threads.

use std::error::Error;
use std::io::{self, Read};
use std::time::Duration;

use turnwise::cube::solver::LoadError;

use super::*;

pub const HEADER: usize = 44;

pub fn saved(solver: &OptimalSolver) -> Vec<u8> {
    let mut bytes = Vec::new();
    solver.save(&mut bytes).unwrap();
    bytes
}

fn refusal(bytes: &[u8]) -> LoadError {
    OptimalSolver::load(bytes).unwrap_err()
}

fn file(numbers: [u32; 6], contents: &[u8]) -> Vec<u8> {
    let header = [b"turnwise optimal", numbers.map(u32::to_le_bytes).as_flattened()].concat();
    let checksum = |bytes| crc32fast::hash(bytes).to_le_bytes();
    [&header[..], &checksum(&header), contents, &checksum(contents)].concat()
}

/// Gives a few bytes at a time, and is often interrupted.
struct Trickle<'a>(&'a [u8], bool);

impl Read for Trickle<'_> {
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        self.1 = !self.1;
        let count = room.len().min(if self.0.len().is_multiple_of(2) { 7 } else { 5_001 });
        if self.1 {
            Err(io::ErrorKind::Interrupted.into())
        } else {
            self.0.read(&mut room[..count])
        }
    }
}

#[test]
fn the_saved_form_is_pinned() {
    let bytes = saved(&SOLVER);
    let contents = &bytes[HEADER..bytes.len() - 4];
    assert_eq!(contents.len(), 64_430 * (115 / 5 + 4 / 2) + 53_125);
    assert!(bytes == file([1, 6, 115, 4, 4, 53_125], contents), "{:?}", &bytes[..HEADER]);
    assert_eq!(crc32fast::hash(contents), 3_096_339_567);
}

#[test]
fn a_saved_table_loads_and_leaves_what_follows() {
    let bytes = [&saved(&SOLVER)[..], b"more"].concat();
    let mut reader = Trickle(&bytes, false);
    let loaded = OptimalSolver::load(&mut reader).unwrap();
    assert_eq!(reader.0, b"more");
    assert!(saved(&loaded) == saved(&SOLVER));
    assert_eq!(loaded.search(cube(H_PERM)).max_moves(10).run(), search(cube(H_PERM)).run());

    let used = allocation_counter::measure(|| drop(OptimalSolver::load(&bytes[..])));
    assert!(used.bytes_max <= LEAST_BYTES as u64, "{used:?}");
}

#[test]
fn short_damaged_and_foreign_files_are_refused_with_their_cause() {
    let mut bytes = saved(&SOLVER);
    let length = bytes.len();
    for cut in (0..HEADER + 2).chain([length / 2, length - 5, length - 4, length - 1]) {
        let expected = (cut, if cut < HEADER { HEADER } else { length });
        let error = refusal(&bytes[..cut]);
        assert!(
            matches!(error, LoadError::Short { found, needed, .. } if (found, needed) == expected)
        );
    }
    for at in (0..=HEADER).chain([length / 2, length - 60_000, length - 5, length - 1]) {
        bytes[at] ^= 2;
        match refusal(&bytes) {
            LoadError::Foreign => assert!(at < 16),
            LoadError::Version { found, .. } => assert_eq!(found, 1 ^ 2 << (8 * (at - 16))),
            LoadError::DamagedHeader => assert!((20..HEADER).contains(&at)),
            other => assert!(matches!(other, LoadError::DamagedContents) && at >= HEADER),
        }
        bytes[at] ^= 2;
    }
    assert!(matches!(refusal(b"R U"), LoadError::Foreign));
}

#[test]
fn right_checksums_do_not_excuse_nonsense() {
    let least = [1, 1, 1, 1, 0, 1];
    let contents = |byte| vec![byte; 2 * 64_430 + 1];
    let wrong = [(1, 0), (1, 11), (2, 0), (2, 153_091), (3, 0), (3, 15_310), (4, 11), (5, 0)];
    for (index, number) in wrong.into_iter().chain((1..6).map(|index| (index, u32::MAX))) {
        let mut numbers = least;
        numbers[index] = number;
        assert!(matches!(refusal(&file(numbers, &[])), LoadError::DamagedHeader), "{numbers:?}");
    }
    let largest = file([1, 10, 153_090, 15_309, 10, 1 << 24], &[]);
    assert!(matches!(refusal(&largest), LoadError::Short { .. } | LoadError::Table(_)));
    assert!(matches!(refusal(&file(least, &contents(242))), LoadError::DamagedContents));

    // A table that knows nothing is slow, but right.
    let ignorant = OptimalSolver::load(&file(least, &contents(0))[..]).unwrap();
    assert_eq!(ignorant.search(cube("R U2 F")).max_moves(3).run(), search(cube("R U2 F")).run());
}

#[test]
fn a_table_that_hides_solutions_in_any_part_is_refused() {
    let bytes = saved(&SOLVER);
    let (far, near) = (64_430 * 23, 64_430 * 2);
    for (part, furthest) in
        [(0..far, 242), (far..far + near, 0x66), (far + near..far + near + 53_125, 0x55)]
    {
        let mut contents = bytes[HEADER..bytes.len() - 4].to_vec();
        contents[part].iter_mut().skip(1).step_by(7).for_each(|byte| *byte = furthest);
        let forged = file([1, 6, 115, 4, 4, 53_125], &contents);
        assert!(matches!(refusal(&forged), LoadError::DamagedContents), "{furthest}");
    }
}

#[test]
fn failures_of_the_reader_and_the_writer_are_passed_on() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let mut bytes = saved(&SOLVER);
    for cut in [3, 1_000] {
        let error = OptimalSolver::load(bytes[..cut].chain(Broken)).unwrap_err();
        assert!(matches!(error, LoadError::Io(_)) && error.to_string().contains("unplugged"));
        assert!(error.source().is_none(), "a report of the whole chain would say it twice");
    }
    // Only a flush finds that the last byte has no room.
    assert!(SOLVER.save(io::BufWriter::new(&mut bytes[1..])).is_err());
}

#[test]
fn timeouts_stop_searches_and_builds() {
    assert_eq!(search(cube("R U")).timeout(Duration::ZERO).run(), Err(SearchError::Stopped));
    assert!(search(cube("R U")).timeout(Duration::MAX).run().is_ok());
    let builder = OptimalSolver::builder(LEAST_BYTES).timeout(Duration::ZERO);
    assert_eq!(builder.build().unwrap_err(), TableError::Stopped);
}

#[test]
fn a_panic_in_a_closure_reaches_the_caller_and_ends_the_other_threads() {
    let mut asked = 0;
    let stop = move || (asked += 1, assert!(asked != 300, "on purpose"), asked > 20_000).2;
    let search = SOLVER.search(cube(SUPERFLIP)).threads(3).stop_when(stop);
    assert!(std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| search.run())).is_err());
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn work_goes_on_with_the_threads_that_memory_allows() {
    if crate::memory::passed_under_ulimit("-v 200000") {
        return;
    }
    let solver = OptimalSolver::builder(LEAST_BYTES).threads(200).build().unwrap();
    let start = cube("R U F' L2 D B R' U2 F D' L B2");
    let search = |threads| solver.search(start).threads(threads).run().unwrap();
    assert_eq!(search(200), search(1));
    assert!(matches!(OptimalSolver::new(1 << 30), Err(TableError::OutOfMemory { .. })));
}
