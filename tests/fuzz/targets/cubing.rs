//! Whatever is read must read the same once it is written plainly.
#![no_main]

use turnwise::cube::Turn;
use turnwise::judge::cubing;

libfuzzer_sys::fuzz_target!(|data: &[u8]| match cubing::read(data) {
    Ok(cases) => {
        let mut plain = format!("{}\n", cases.len());
        for turns in &cases {
            plain += &format!("{}\n", turns.len());
            for step in turns {
                plain += &format!(
                    "{}{} ",
                    step.face(),
                    if step.turn() == Turn::Clockwise { '+' } else { '-' }
                );
            }
        }
        assert_eq!(cubing::answer(data).unwrap().len(), 12 * cases.len());
        assert_eq!(cubing::read(plain), Ok(cases));
    }
    Err(error) => assert!(!error.to_string().contains(char::is_control)),
});
