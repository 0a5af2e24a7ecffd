mod balls;
mod cubes;
mod memory;
mod named_balls;
mod pasted_balls;

use turnwise::judge::InputErrorKind::{self, *};
use turnwise::judge::{InputError, MAX_INPUT_BYTES, ball, cubing};

const CUBING: &str = "4\n1\nL-\n2\nF+ B+\n4\nU- D- L+ R+\n10\nL- U- L+ U- L- U- U- L+ U+ U+\n";
const CUBING_ANSWER: &str = "rww\nrww\nrww\nbbb\nwww\nggg\ngwg\nowr\nbwb\ngwo\nwww\nrww\n";
const BALL: &str =
    "2 2 0 0 [[2,1],[0,1],[1,1],[0,1],[2,1]]\n2 5 0 1 [[3,1],[2,2],[1,1],[2,3],[0,1],[2,1]]\n";

/// The same text as different editors and shells save it.
fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let mut forms: Vec<Vec<u8>> = [
        text.into(),
        text.trim_end().into(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \n\n"),
        text.replace(' ', "\t"),
        text.replace(' ', "\u{a0}"),
        text.replace('\n', " // 2 2 0 0 [[0,1]] R+\n# 1\n"),
        text.replace('\n', "#2\u{2028}"),
        format!("```text\n{text}```\n"),
        format!("[Level 3] 공 이동 😀\n{text}\nThe end"),
        format!("\u{feff}{text}"),
        format!("Sample Input 2\n① Sample\n\n예제 [입력] (1)\n--- a = 3\n{text}"),
    ]
    .map(String::into_bytes)
    .into();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        forms.push(format!("\u{feff}예제 😀\n{text}").encode_utf16().flat_map(order).collect());
    }
    forms
}

/// Each text has `§` where the fault is.
fn assert_refused(
    answer: fn(String) -> Result<String, InputError>,
    faults: &[(InputErrorKind, &[&str])],
) {
    for (kind, marked) in
        faults.iter().flat_map(|(kind, texts)| texts.iter().map(move |text| (*kind, text)))
    {
        let before = marked.split_once('§').unwrap().0;
        let place = (
            1 + before.matches('\n').count(),
            1 + before.rsplit('\n').next().unwrap().chars().count(),
        );
        let error = answer(marked.replace('§', "")).expect_err(marked);
        assert_eq!(
            (error.kind(), (error.line(), error.column())),
            (kind, place),
            "{marked:?}: {error}"
        );
        assert!(!error.to_string().contains(char::is_control));
    }
}

#[test]
fn both_samples_however_they_are_saved() {
    for input in saved_forms(CUBING) {
        assert_eq!(cubing::answer(input).unwrap(), CUBING_ANSWER);
    }
    for input in saved_forms(BALL) {
        assert_eq!(ball::answer(input).unwrap(), "4\n2\n");
    }
}

#[test]
fn other_encodings_and_sizes_are_refused() {
    let inputs: [(&[u8], usize); 3] =
        [(b"1\n0\n\xff", 3), (b"\xff\xfe1\0\n\0\n", 2), (b"\xff\xfe\n\0\0\xd8", 2)];
    for (input, line) in inputs {
        let error = cubing::answer(input).unwrap_err();
        assert_eq!((error.kind(), error.line()), (Encoding, line));
    }
    // UTF-16 without its mark.
    let wide = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert!(cubing::answer(wide(CUBING)).is_err() && ball::answer(wide(BALL)).is_err());
    let zeros = vec![0; MAX_INPUT_BYTES + 1];
    assert_eq!(ball::answer(&zeros).unwrap_err().kind(), TooLarge);
}
