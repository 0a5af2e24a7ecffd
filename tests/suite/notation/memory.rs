//! Memory follows the text and the result, and time does too.

use std::hint::black_box;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use allocation_counter::measure;
use turnwise::cube::Dialect::Sign;
use turnwise::cube::{Algorithm, nxn};

use crate::alg;

/// Checks that `work` gives `length` moves, in a few times the memory of `input` bytes and them.
fn assert_lean(input: usize, move_bytes: usize, length: usize, work: impl FnOnce() -> usize) {
    let peak = measure(|| assert_eq!(black_box(work()), length)).bytes_max as usize;
    assert!(peak <= 6 * input + 2 * move_bytes * length, "{peak} bytes for {input} and {length}");
}

#[test]
fn reading_takes_a_small_multiple_of_the_text_and_the_result() {
    let texts = [
        ("[R,U]".repeat(9_000) + "(R)9999999", 0),
        ("(R)'".repeat(10_000), 10_000),
        (format!("[{}R]", ":".repeat(63)).repeat(500), 500),
        (format!("({})0", "R2 U2 ".repeat(10_000)), 0),
        (format!("({})0", "(R)99'".repeat(5_000)), 0),
        ("()".repeat(20_000) + "(R)'", 1),
        ("^(R)".repeat(10_000), 10_000),
        ("R,".repeat(20_000) + "U", 20_001),
    ];
    let big = size_of::<nxn::Move>();
    for (text, length) in &texts {
        let lean = |bytes, work: &dyn Fn() -> Option<usize>| {
            assert_lean(text.len(), bytes, *length, || work().unwrap_or(0));
        };
        lean(1, &|| Some(text.parse::<Algorithm>().ok()?.len()));
        lean(big, &|| Some(nxn::Algorithm::parse(text, 5).ok()?.len()));
        lean(1 + size_of::<std::ops::Range<usize>>(), &|| {
            Some(Algorithm::parse_with_spans(Sign, text).ok()?.1.len())
        });
    }
}

#[test]
fn a_long_text_buys_no_expansion_before_the_limit_is_checked() {
    let text = format!("(R)10000001 //{}", "c".repeat(6_000_000));
    assert!(measure(|| assert!(text.parse::<Algorithm>().is_err())).bytes_max < 2_200_000);
}

#[test]
fn a_usual_solve_is_read_in_one_walk() {
    let text = "x2 (R U R')2 // cross\n[U: [r', D]] (F R) M2 @3.5s (19 STM)";
    assert_eq!(measure(|| assert_eq!(alg(text).len(), 16)).count_total, 1);
    // Only many inverted groups around the same moves call for a second walk.
    let allocations = |text: String| measure(|| drop(alg(&text))).count_total;
    let nested = |depth| "(".repeat(depth) + &"R2 ".repeat(100) + &")'".repeat(depth);
    assert_eq!([allocations(nested(2)), allocations(nested(20))], [1, 2]);
}

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "x86")))]
#[test]
fn memory_that_cannot_be_had_is_an_error() {
    use turnwise::cube::nxn::NxnError;
    use turnwise::cube::{ParseError, ParseErrorKind::OutOfMemory};

    if crate::memory::passed_under_ulimit("-d 32768") {
        return;
    }
    let units = ["R U ", "RU", "[R,U]", "(RU)'", "^(RU)", "R-U' ", "(R)0"];
    let texts = units.map(|unit| unit.repeat(300_000));
    // Takes all the memory but for a little, which is too little for any of the results.
    let mut ballast = Vec::with_capacity(1_000);
    let mut block = Vec::<u8>::new();
    while block.try_reserve_exact(200_000).is_ok() {
        ballast.push(black_box(std::mem::take(&mut block)));
    }
    ballast.pop();
    for (text, unit) in texts.iter().zip(units) {
        let kind = |error: ParseError| error.kind();
        assert_eq!(text.parse::<Algorithm>().map_err(kind).err(), Some(OutOfMemory), "{unit}");
        let with_spans = Algorithm::parse_with_spans(Sign, text);
        assert_eq!(with_spans.map_err(kind).err(), Some(OutOfMemory), "{unit}");
        let big = nxn::Algorithm::parse(text, 5).err();
        assert!(matches!(big, Some(NxnError::Notation(error)) if error.kind() == OutOfMemory));
    }
}

#[test]
fn simplifying_takes_a_small_multiple_of_the_moves() {
    let rows = [
        ("(R U)20000", 40_000),
        ("(R Rw L U Uw D)6000", 24_000),
        ("((R)17 (U)17)1000", 2_000),
        ("((R)2 (U)2)10000", 20_000),
    ];
    for (text, length) in rows {
        let moves = alg(text);
        assert_lean(2 * moves.len(), 0, length, || moves.simplified().len());
    }
}

/// Each of these takes a moment, and would take many minutes if it were quadratic.
#[test]
fn time_is_linear_in_the_text_and_the_result() {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let texts = [
            "((R U)400000)0 ".repeat(100_000),
            "(2f) R ".repeat(100_000),
            "/*\nR99999999999 */ R (4f)\n".repeat(50_000),
            "[r-U']".repeat(100_000),
        ];
        let lengths = texts.map(|text| alg(&text).len());
        let reopened = alg("(R L)50000 R (U U' R2)100000").simplified();
        sender.send((lengths, reopened))
    });
    assert_eq!(
        receiver.recv_timeout(Duration::from_secs(30)),
        Ok(([0, 200_000, 50_000, 200_000], alg("R")))
    );
}
