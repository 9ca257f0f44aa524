use super::*;

fn options(json: &str) -> Options {
    Options::new(Given { values: serde_json::from_str(json).unwrap(), ..Given::default() })
}

#[test]
fn numbers_are_read_however_they_were_typed() {
    for typed in ["3", "3.0", r#"" 3 ""#] {
        let json = format!(r#"{{"n": {typed}}}"#);
        assert_eq!(options(&json).number("n", "", 1_u32, 0..=9), Ok(3));
        assert_eq!(options(&json).number("n", "", 1.0, 0.0..=9.0), Ok(3.0));
    }
}

#[test]
fn numbers_that_do_not_fit_are_refused_with_the_range() {
    for typed in ["NaN", "inf", "-1", "1e300", "fast", "2,5"] {
        let error = Options::default().with("n", typed).number("n", "", 1.0, 0.0..=9.0);
        let expected = format!("`n` is \"{typed}\", but must be a number from 0 to 9.");
        assert_eq!(error.unwrap_err().to_string(), expected);
    }
    assert!(options(r#"{"n": 2.5}"#).number("n", "", 1, 0..=9).is_err());
}

#[test]
fn names_ignore_case_and_spaces_and_slips_get_a_suggestion() {
    let among = [("linear", 0), ("radial", 1)];
    assert_eq!(Options::default().with("s", " RADIAL ").choice("s", "", &among), Ok(1));
    let error = Options::default().with("s", "radail").choice("s", "", &among).unwrap_err();
    assert_eq!(error.problem, "cannot be \"radail\". Did you mean `radial`?");
}

#[test]
fn an_error_in_a_row_names_the_row() {
    let error = options(r#"{"track": {"segments": [{"length": 1}, {"lenght": 1}]}}"#)
        .section("track", |track| {
            track.rows("segments", "", |row| {
                let length = row.optional_number("length", "", 0..=9)?;
                row.required("length", length)
            })
        })
        .unwrap_err();
    assert_eq!(
        error.to_string(),
        "`track.segments[1].lenght` is not a setting. Did you mean `length`?"
    );
}

#[test]
fn a_key_outside_its_section_is_pointed_home() {
    let mut options = options(r#"{"max_speed": 3}"#);
    options.section("rules", |rules| rules.number("max_speed", "", 1, 0..=9)).unwrap();
    assert!(options.finish().unwrap_err().problem.contains("`rules.max_speed`"));
}

#[test]
fn a_file_starts_at_the_folder_that_set_it() {
    let mut options = options(r#"{"a": "x.png", "b": "x.png", "c": "C:\temp\new"}"#);
    options.given.folders.insert("a".into(), "class".into());
    assert_eq!(options.file("a", ""), Ok(Some(PathBuf::from("class").join("x.png"))));
    assert_eq!(options.file("b", ""), Ok(Some("x.png".into())));
    assert!(options.file("c", "").unwrap_err().problem.contains("single quotes"));
}
