//! Whatever is read must read the same once it is written plainly.
#![no_main]

use turnwise::judge::ball::{self, Case};

libfuzzer_sys::fuzz_target!(|data: &[u8]| match ball::read(data) {
    Ok(cases) => {
        let (mut plain, mut answers) = (String::new(), String::new());
        for Case { grid, target, queries, .. } in &cases {
            let pairs: Vec<_> =
                queries.iter().map(|query| [query.direction() as u32, query.distance()]).collect();
            plain += &format!(
                "{} {} {} {} {pairs:?}\n",
                grid.rows(),
                grid.cols(),
                target.row,
                target.col
            );
            answers += &format!("{}\n", grid.route(queries).count_starts(*target).unwrap());
        }
        assert_eq!(ball::answer(data), Ok(answers));
        assert_eq!(ball::read(plain), Ok(cases));
    }
    Err(error) => assert!(!error.to_string().contains(char::is_control)),
});
