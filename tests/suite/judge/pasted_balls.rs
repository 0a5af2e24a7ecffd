//! The ball problem's cases among titles, labels, code and comments.

use turnwise::judge::InputErrorKind::*;
use turnwise::judge::ball;

use super::assert_refused;

const CASE: &str = "3 4 0 3 [[1,2],[2,1]]";

/// In each form `@` stands for the case's five fields with commas.
const FORMS: &[&str] = &[
    "solution(@)",
    "print(solution(@))  # 6",
    "console.log(solution(@)); // 6",
    "assert solution(@) == 6, \"case 1 failed\"",
    "6 == solve (@)",
    "result = x = solution(@)",
    "assertEquals(\"case 1\", 6, new Solution().solution(@));",
    "expect(solution(@)).toBe(6)",
    "cout << solution(@) << endl;",
    "print(\"#1\", 'see http://a', solution(@))  # solution(1, 1, 0, 0, [])",
    "print(f\"Case #{i}:\", solution(@))",
    "print(f\"#1: {solution(@)}\")",
    "print(f\"Test #{i}: {solution(@)} is what a line that is far too long to look along prints\")",
    "console.log(`#1 ${solution(@)}`);",
    "print(\"#%d\" % solution(@))",
    "print(\"#{} {}\".format(1, solution(@)))",
    "check(@, 6)",
    "check(@\n) == 6",
    "Console.WriteLine(solution(3, 4, 0, 3, new int[,] {{1,2},{2,1}}));",
    "console.log(\n  solution(\n    @\n  )\n);",
    "int main() {\n  printf(\"%d\", solution(@));\n}",
    "solution(3, 4,\n  0, 3, new int[][]{{1,2},{2,1}})",
    "solution(n=3,\n  m=4, x=0, y=3, queries=[[1,2],[2,1]])",
    "solution(n: 3,\n  m: 4, x: 0, y: 3, queries: [[1,2],[2,1]])",
    "{\"n\": 3, \"m\": 4, \"x\": 0, \"y\": 3, \"queries\": [[1,2],[2,1]], \"result\": 6}",
    "n: 3 m: 4 x: 0 y: 3 queries: [[1,2],[2,1]]",
    "Input: @",
    "Input：@ Output: 6",
    "Input: [@]",
    "Input: n = 3, m = 4, x = 0, y = 3, queries = [[1,2],[2,1]]\nOutput: 6",
    "Input: 3 4 0 3 [\n[1,2],\n[2,1]]",
    "- **Input:** `@`",
    "Case #1: @",
    "C#: @",
    "Expected result: @",
    "Sample input number 1 (easy): @",
    "Test(1): @",
    "1: @",
    "테스트 1\n입력값 〉\t@\n기댓값 〉\t6\n실행 결과 〉\t테스트를 통과하였습니다.\n테스트 1 〉 통과 (0.01ms, 10MB)",
    "입력값 \u{232a} @\n테스트 결과 (~˘▾˘)~\n2개 중 2개 성공",
    "@\nresult = 6",
    "@\n---\n**Example 2**\n> a note\n| n | m | x | y | queries |\n|:-:|--|\n[Level 3]",
    "@ #6",
    "@//6",
    "3, 4, # sides\n0, 3, [ // the list\n[1,2], # [0,9]\n[2,1]]",
    "3,4,0,3,\"[[1,2],[2,1]]\",6\r\n,,,,,",
    "\"3\";\"4\";\"0\";\"3\";\"[[1,2],[2,1]]\";\"6\"",
    "3,4,0,3,\"[[1,2],[2,1]]\",1e+18,",
    "```python\n@\n```",
    "| `3` | `4` | `0` | `3` | `[[1,2],[2,1]]` | `6` |",
];

#[test]
fn each_form_is_its_case_wherever_it_stands() {
    let (case, other) = (ball::read(CASE).unwrap(), ball::read("2 2 0 0 []").unwrap());
    for form in FORMS.iter().map(|form| form.replace('@', "3, 4, 0, 3, [[1,2],[2,1]]")) {
        assert_eq!(ball::answer(&form).as_deref(), Ok("6\n"), "{form}");
        let text = format!("{form}\n{form}\n2 2 0 0 []\n{form}\n");
        assert_eq!(ball::read(text), Ok([&case[..], &case, &other, &case].concat()), "{form}");
    }
    let three =
        "print([solution(2, 2, 0, 0, []), '#2', solution(3, 1, 0, 0, [[2,9]])]); f(1,1,0,0,())";
    assert_eq!(ball::answer(three).unwrap(), "1\n3\n1\n");
}

#[test]
fn titles_are_skipped_above_between_and_below() {
    for title in [
        "Example [1]",
        "1 ≤ n ≤ 109\n0 ≤ x < n\n1 ≤ queries의 행의 개수 ≤ 200,000",
        "- 1 <= n, m <= 1,000,000,000 (10^9)\n0<=y<m\nn: 1 ≤ n ≤ 10^9\n0, 1 ≤ x",
        "0행 1열에 닿는 시작점은 2개입니다.",
        "2 starts end on row 0, column 1 after query(3, 10).",
        "dr = [0, 0, -1, 1]\nif (x < 0 || x >= n || y < 0 || y >= m) {\n0 -> {\n}",
        "for (int i = 0, x = 0; i < 4; i++)",
        "Format: n m x y queries",
        "Example [1] of the problem [easy]",
        "Sample input 1 of 2 (easy)",
        "The 2D ball problem [easy]",
        "Problem 87391 about a rolling ball [easy]",
        "Sizes 1 2 [easy]",
        "Step 1 of the guide) read it",
        "My solution(1)",
        "Brackets [\n",
        "long solution(int n, int m, int x, int y, int[][] queries) {",
        "def solution(n, m, x, y, queries):",
        "func solution(_ n:Int, _ m:Int, _ x:Int, _ y:Int, _ queries:[[Int]]) -> Int64 {",
        "fn solution(n: u32, m: u32, x: u32, y: u32, queries: &[[u32; 2]]) -> u64 {",
        "queries: [[command, dx]]",
        "Queries\n=======",
        "n x m",
        "Target (x, y), grid (n, m)",
        "Sides (m, n), then x, y",
        "n m x y queries, n m x y queries",
        "x is the row, y the column, n the rows, m the columns, queries the list",
        "With x=0, y=1, n=2, m=5, queries as above",
        "https://example.com/87391",
        "// 2 2 0 0 [[0,1]]",
        "#2 2 0 0 [[0,1]]",
        "입출력 예 #1 [설명]",
        "f(\"a\") # f(\"b\", solution(2, 2, 0, 0, []))",
        "f(\"a # ', solution(2, 2, 0, 0, []))",
        "f(\"a\n# \", solution(2, 2, 0, 0, []))",
        "Say \"# \", solution(2, 2, 0, 0, [])",
        "print(a + \",\" + b) # 2 2 0 0 [[0,1]] is a case in a comment that goes on too long to look along",
        "Off #off 2 2 0 0 [[0,1]]",
        "Off //2 2 0 0 [[0,1]]",
        "#TODO! 2 2 0 0 [[0,1]]",
        "#TODO, 2 2 0 0 [[0,1]]",
        "Off # 2 2 0 0 [[0,1]]",
    ] {
        let text = format!("{title}\n{CASE}\n{title}\n[2, 2, 0, 0, []]\n{title}");
        assert_eq!(ball::answer(text).as_deref(), Ok("6\n1\n"), "{title}");
    }
    for title in ["\"2 cases\"", "`n` = rows", "?!", "① Sample"] {
        assert_eq!(ball::answer(format!("{title}\n{CASE}")).as_deref(), Ok("6\n"), "{title}");
    }
}

#[test]
fn no_damaged_case_is_dropped_wherever_it_stands() {
    for damaged in [
        "l 2 0 0 []",
        "l 2 0 0 ()",
        "l 2 0 0 [",
        "l (2) 0 0 []",
        "l 2 0 0 new int[][]{}",
        "So n=2, m=b, x=c, y=d, queries=[]",
        "So [[0,1]]",
        "So ( {-1",
        "Input 2 2 0 0 []",
        "Input: 2 2 0 []",
        "Input: 2 2 0 0 [[-1,1]]",
        "Input: 2 2 0 0 [[a,b]]",
        "Input: 2 2 0 0 [] Input: 2 2 0 0 []",
        "Example #1 2 2 0 0 []",
        "#N/A,2,0,0,[]",
        "\"#DIV/0!\";2;0;0;[]",
        "#NAME?\t2\t0\t0\t[]",
        "- 2 2 0 0 []",
        "queries = []",
        "queries: [],",
        "x = 0",
        "solution(2, 2, 0, [])",
        "solution(2, 2, 0, 0)",
        "print(solution(2, 2,",
        "Input: 2 2 0 0 ［［0,1］］",
        "solution(2, 2, 0, 0, []",
        "f(2, 2, 0, 0, arrayOf(intArrayOf(0, 1)))",
        "solution(2, 2, 0, 0, []) + [[0,1]]",
        "l 2 0 0 []; solution(2, 2, 0, 0, [])",
        "f(a) 2 2 0 0 []",
        "Input: n=2, m=2, target=(0, 0), queries=[]",
        "Input: [2, 2, 0, 0] []",
        "Input: (2, 2) (0, 0) []",
        "check(2, 2, 0, 0, new ArrayList<>());",
        "Input: 2 2 0 0 with no queries at all []",
    ] {
        for text in [
            format!("{damaged}\n{CASE}"),
            format!("{CASE}\n{damaged}"),
            format!("solution(1,1,0,0,[])\nA note\n{damaged}\n{CASE}"),
        ] {
            assert!(ball::read(&text).is_err(), "{text}");
        }
    }
}

#[test]
fn faults_among_the_cases_are_placed() {
    assert_refused(
        ball::answer,
        &[
            (
                Unexpected,
                &[
                    "§f(int n, int m, int y, int x, const vector<vector<int>>& queries) {\n5 5 1 0 []",
                    "§def f(n: int, m: int, y: int, x: int, q: list):\n5 5 1 0 []",
                    "§long solution(int m, int n, int x, int y, int[][] queries) {\n5 4 1 0 []",
                    "§m, n, x, y, queries = 5, 4, 0, 3, [[1,2]]",
                    "3;4;0§,3;[]",
                    "3 4 0 3 new int§{}",
                    "3 4 0 3 new int[§5][]{}",
                    "3 4 0 3 new int[]§{}",
                    "3 4 0 3 new int[,§{}",
                    "3,4,0,3,[],1,§000",
                    "3,4,0,3,[],\"1,§000",
                ],
            ),
            (NotANumber, &["Input: §l 2 0 0 []", "3,\"\"§,0,3,[]"]),
            (OutOfRange, &["입력값 〉 2, 2, §2, 0, []"]),
            (Bracket, &["print(solution§(2, 2, 0, 0, []", "2 2 0 0 §[[0,1] // ]"]),
            (Empty, &["§// 2 2 0 0 []", "§```\n```"]),
        ],
    );
}

#[test]
fn a_backslash_before_a_bracket_is_ignored() {
    let escaped = |text: &str| {
        let escape = |text: String, bracket| text.replace(bracket, &format!("\\{bracket}"));
        "[]{}".chars().fold(text.into(), escape)
    };
    for form in FORMS.iter().map(|form| form.replace('@', "3, 4, 0, 3, [[1,2],[2,1]]")) {
        let text = escaped(&format!("[Level 3]\n{form}\n[2, 2, 0, 0,\n[]]"));
        assert_eq!(ball::answer(&text).as_deref(), Ok("6\n1\n"), "{text}");
    }
    let long = format!("[9, 9, 0, 0,\n[{}]]", "[0,1],[3,20],".repeat(50));
    assert_eq!(ball::read(escaped(&long)), Ok(ball::read(&long).unwrap()));
}

/// Each would take minutes if any part of the line were read again and again.
#[test]
fn long_lines_take_linear_time() {
    let rows = [
        ("f(\"#\",", Ok("6\n".into())),
        ("a #1 ", Ok("6\n".into())),
        ("solution(1 ", Ok("6\n".into())),
        ("\"a\":[", Ok("6\n".into())),
        ("queries=[] n=1 m=1 x=0 y=0 ", Ok("1\n".repeat(30_000) + "6\n")),
        ("n ", Ok("6\n".into())),
        ("|\n", Ok("6\n".into())),
        ("a:", Ok("6\n".into())),
        ("f(1,1,0,0,[]) ", Ok("1\n".repeat(30_000) + "6\n")),
        ("\u{200b}\n", Ok("6\n".into())),
    ];
    for (unit, expected) in rows {
        let (done, wait) = std::sync::mpsc::channel();
        let text = format!("a {}\n{CASE}", unit.repeat(30_000));
        std::thread::spawn(move || done.send(ball::answer(text)));
        assert_eq!(wait.recv_timeout(std::time::Duration::from_secs(20)), Ok(expected), "{unit}");
    }
}
