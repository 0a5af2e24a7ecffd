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
        format!("\u{feff}{text}"),
        format!("Sample Input 2\n① Sample\n\n예제 [입력] (1)\n--- a = 3\n{text}"),
    ]
    .map(String::into_bytes)
    .into();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        forms.push(format!("\u{feff}{text}").encode_utf16().flat_map(order).collect());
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
fn cubing_as_people_type_it() {
    for text in [
        CUBING.to_lowercase(),
        CUBING.replace('-', "−"),
        CUBING.replace('-', "–"),
        CUBING.replace(' ', "\n"),
    ] {
        assert_eq!(cubing::answer(text).unwrap(), CUBING_ANSWER);
    }
    assert_eq!(cubing::answer("0").unwrap() + &cubing::answer("1\n0").unwrap(), "www\nwww\nwww\n");
    assert_eq!(cubing::read(CUBING).unwrap()[2].to_string(), "U' D' L R");
}

#[test]
fn cubing_faults() {
    assert_refused(
        cubing::answer,
        &[
            (Empty, &["§", "§Title\n\n"]),
            (NotANumber, &["§-1\n1\nL-", "§1.5", "1\n§L-", "§１\n0"]),
            (
                WrongCount,
                &[
                    "2\n1\nL-§\n",
                    "1\n2\nL-§",
                    "2\n2\nL-\n§1\nR+",
                    "1\n1\nL- §R+",
                    "1\n0\n§0",
                    "99999999999999999999999\n0§",
                    "1\n99999999999999\nL-§",
                ],
            ),
            (
                UnknownTurn,
                &["1\n1\n§Q+", "1\n1\n§L", "1\n1\n§L'", "1\n2\n§L+R+", "1\n1\n§\u{1b}[2J"],
            ),
        ],
    );
}

#[test]
fn ball_cases_as_people_paste_them() {
    let expected = ball::read("20 5 0 1 [[3,1],[2,1000]]\n".repeat(2)).unwrap();
    let forms = [
        "20,5,0,1,[[3,1],[2,1000]],",
        "20\t5\t0\t1\t[[3, 1], [2, 1000]]\t2",
        "| 20 | 5 | 0 | 1 | [[3,1],[2,1000]] | 18446744073709551616 |",
        "n = 20, m = 5, x = 0, y = 1, queries = [[3,1],[2,1000]], result = 2",
        "N=20\nM=5\nx=0\ny=1\nqueries=[[3,1],[2,1000]]",
        "[20, 5, 0, 1, [[3,1],[2,1000]]]",
        "(20, 5, 0, 1, [[3,1],[2,1000]], 2),",
        "{\n20, 5, 0, 1, [[3,1],[2,1000]],\n} 2",
        "20, 5, 0, 1, new int[][] {{3,1},{2,1000}}",
        "2_0 5 0 1 [\n (3,1),\n (2,1_000,),\n] 7",
    ];
    for form in forms {
        assert_eq!(
            ball::read(format!("| n | m |\n|:-:|---|\n{form}\n{form}")).as_ref(),
            Ok(&expected),
            "{form}"
        );
    }
    assert_eq!(
        ball::answer("(1 1 0 0 []), (2 1 0 0 [[2,1]]), n=3 m=1 x=0 y=0 queries=[]").unwrap(),
        "1\n2\n1\n"
    );
    let largest = "4294967295 4294967295 0 0 [[0,4294967296],[2,99999999999999999999999],[1,0]]";
    assert_eq!(ball::answer(largest).unwrap(), format!("{}\n", u64::from(u32::MAX).pow(2)));
}

#[test]
fn ball_faults() {
    assert_refused(
        ball::answer,
        &[
            (Empty, &["§", "§n m x y queries"]),
            (
                OutOfRange,
                &[
                    "§0 2 0 0 []",
                    "1 §4294967296 0 0 []",
                    "2 5 §2 1 []",
                    "2 5 1 §5 []",
                    "2 2 0 0 [[§4,1]]",
                    "2 2 0 0 [[§4294967296,1]]",
                ],
            ),
            (
                NotANumber,
                &[
                    "§10e9 5 0 1 []",
                    "§NaN 2 0 0 [ [0,1]]\n2 2 0 0 []",
                    "§-2 5 0 1 []\n2 2 0 0 []",
                    "2 2 0 0 [[0,§-1]]",
                    "2 2 0 0 [[0,§1.5]]",
                    "§1__0 1 0 0 []",
                    "§1_ 1 0 0 []",
                    "2 §_1 0 0 []",
                    "2,§,2,0,0,[]",
                    "2 2 0 §[]",
                    "2 2§",
                    "2 2 0 0 [] §x",
                    "2 2 0 0 []\n4§",
                    "2 2 0 0 [[§[0,1]]]",
                    "§1\u{200b}0 1 0 0 []",
                ],
            ),
            (WrongCount, &["2 2 0 0 [§[0]]", "2 2 0 0 [§[]]", "2 2 0 0 [§[0,1,000]]"]),
            (
                Bracket,
                &[
                    "2 2 0 0 §[[0,1]",
                    "2 2 0 0 [§[0,1",
                    "2 2 0 0 [[0,1§)]",
                    "§[2 2 0 0 []",
                    "2 2 0 0 [§0,1]",
                    "2 2 0 0 §0 []",
                    "2 2 0 0 [[0,1 §[1,1]]",
                    "[2 2 0 0 []\n§2]",
                ],
            ),
            (
                Unexpected,
                &[
                    "§m = 2, n = 2, x = 0, y = 0, queries = []",
                    "n = 2, m = 2, §y = 0",
                    "2 2 0 0 new §long[][]{}",
                    "2 2 0 0 [] 2 §2 0 0 []",
                ],
            ),
        ],
    );
    assert!(ball::answer("2 5 4 1 []").unwrap_err().to_string().contains("x (the target's row)"));
}

#[test]
fn other_encodings_and_sizes_are_refused() {
    let inputs: [(&[u8], usize); 4] = [
        (b"1\n0\n\xff", 3),
        (b"1\0\n\0", 1),
        (b"\xff\xfe1\0\n\0\n", 2),
        (b"\xff\xfe\n\0\0\xd8", 2),
    ];
    for (input, line) in inputs {
        let error = cubing::answer(input).unwrap_err();
        assert_eq!((error.kind(), error.line()), (Encoding, line));
    }
    let zeros = vec![0; MAX_INPUT_BYTES + 1];
    assert_eq!(ball::answer(&zeros).unwrap_err().kind(), TooLarge);
}
