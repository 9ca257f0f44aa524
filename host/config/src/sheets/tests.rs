use std::io::{Cursor, Write};

use headlong_core::options::{Value, words};

/// Each question as `question = answer / wrong / wrong`, or the refusal.
fn read_tab(name: &str, bytes: &[u8], tab: Option<&str>) -> Result<Vec<String>, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, bytes).unwrap();
    let rows = super::read_file(headlong_games::GAMES[0].sheet.unwrap(), &path, tab)
        .map_err(|error| format!("{error:#}"))?;
    let line = |row: &Value| {
        let Value::Table(row) = row else { panic!("{row}") };
        let mut line = [&row["question"], &row["answer"]].map(|it| words(it).unwrap()).join(" = ");
        if let Some(Value::List(wrong)) = row.get("wrong") {
            line.extend(wrong.iter().map(|it| format!(" / {}", words(it).unwrap())));
        }
        line
    };
    Ok(rows.iter().map(line).collect())
}

fn read(text: &str) -> Result<Vec<String>, String> {
    read_tab("a.csv", text.as_bytes(), None)
}

#[test]
fn every_layout_of_one_quiz_reads_alike() {
    for sheet in [
        "question,answer,wrong,wrong\nSky?,blue,red,tan\nSnow?,white,pink,grey",
        "Question,Option A,Option B,Option C,Answer\nSky?,red,blue,tan,B\nSnow?,white,pink,grey,a",
        "question,option_a,option_b,option_c,correct_option\nSky?,red,blue,tan,option_b\nSnow?,white,pink,grey,option_a",
        "Question,choice1,choice2,choice3,Key\nSky?,red,blue,tan,2\nSnow?,white,pink,grey,1",
        "question,optionA,optionB,optionC,answerIndex\nSky?,red,blue,tan,1\nSnow?,white,pink,grey,0",
        "Answer;Question;A;B;C\nBlue;Sky?;red;blue;tan\nA;Snow?;white;pink;grey",
        "question, a, b, c, answer\n\"Sky?\", \"red\", \"blue\", \"tan\", \"blue\"\nSnow?, white, pink, grey, white",
        "Question,Answer,Option 1,Option 2\nSky?,blue,red,tan\nSnow?,white,pink,grey",
        "Question,Correct Answer,Incorrect Answers\nSky?,blue,red; tan\nSnow?,white,pink;grey",
        "Question,Correct Answer,Incorrect Answers\nSky?,blue,\"red, tan\"\nSnow?,white,\"pink, grey\"",
        "Question,Options,Answer\nSky?,red|blue|tan,blue\nSnow?,white|pink|grey,white",
        "Question,Answers,Correct\nSky?,A) red B) blue C) tan,B\nSnow?,A) white B) pink C) grey,A) white",
        "question,choices,answer\nSky?,\"['red', 'blue', 'tan']\",2\nSnow?,\"['white', 'pink', 'grey']\",1",
        "Q,A,B,C,Ans\nSky?,A. red,B. blue,C. tan,B. blue\nSnow?,A. white,B. pink,C. grey,A. white",
        "Pregunta;Respuesta correcta;Incorrecta 1;Incorrecta 2\rSky?;blue;red;tan\rSnow?;white;pink;grey",
        "```csv\nquestion,answer,wrong,wrong\nSky?\0,blue,red,tan\nSnow?,white,pink,grey\n```",
        "Sky?,red,blue,tan,B\nSnow?,white,pink,grey,A",
        "1,Sky?,blue,red,blue,tan\n2,Snow?,white,white,pink,grey",
        // Kahoot, Blooket, Quizizz and Gimkit.
        ",Quiz template\n,Question - max 120 characters,Answer 1 - max 75 characters,Answer 2 - max 75 characters,Answer 3 - max 75 characters,Answer 4 - max 75 characters,\"Time limit (sec) – 5, 10\",Correct answer(s) - choose at least one\n1,Sky?,red,blue,tan,,20,2\n2,Snow?,white,pink,grey,,20,1\n3,,,,,,,\n4,,,,,,20,",
        "\"Blooket\nImport Template\",,,\nQuestion #,Question Text,Answer 1,Answer 2,\"Answer 3\n(Optional)\",\"Time Limit (sec)\n(Max: 300 seconds)\",\"Correct Answer(s)\n(Only include Answer #)\"\n1,Sky?,red,blue,tan,20,2\n2,Snow?,white,pink,grey,20,1\n3,,,,,,",
        "Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer,Time in seconds,Image Link,Answer explanation\nText of the question (required),Question Type,Text for option 1,Text for option 2,Text for option 3,The correct option,Time,Link,Why\nSky?,Multiple Choice,red,blue,tan,2,20,,Air\nFun?,Poll,yes,no,,,20,,\nSnow?,Multiple Choice,white,pink,grey,1,20,,",
        "Gimkit Spreadsheet Import Template,,,\nQuestion,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional),Incorrect Answer 3 (Optional)\nSky?,blue,red,tan,\nSnow?,white,pink,grey,",
    ] {
        let expected = ["Sky? = blue / red / tan", "Snow? = white / pink / grey"];
        assert_eq!(read(sheet), Ok(expected.map(String::from).into()), "{sheet}");
    }
}

#[test]
fn flash_cards_need_no_headings() {
    for sheet in [
        "Term,Definition\nsun,sol\nsea,mar",
        "Front;Back\nsun;sol\nsea;mar",
        "English,Spanish\nsun,sol\nsea,mar",
        "#separator:tab\nsun\tsol\nsea\tmar",
        "sun,sol\nsea,mar",
    ] {
        assert_eq!(read(sheet).unwrap(), ["sun = sol", "sea = mar"], "{sheet}");
    }
}

#[test]
fn what_only_looks_like_a_key_or_a_list_stays_as_typed() {
    let long_note = format!("question,answer,wrong,explanation\nUp?,yes,no,{}", "so ".repeat(200));
    for (sheet, expected) in [
        ("question,answer,wrong\nFirst letter?,A,B", "First letter? = A / B"),
        (
            "question,answer,wrong\nCity?,\"Lima, Peru\",\"Quito, Ecuador\"",
            "City? = Lima, Peru / Quito, Ecuador",
        ),
        ("question,answer,wrong\nEnd?,a;,b;", "End? = a; / b;"),
        ("question,a,b,c,answer text\n1+1,3,4,2,2", "1+1 = 2 / 3 / 4"),
        ("question,a,b,c,answer number\n1+3,3,4,2,2", "1+3 = 4 / 3 / 2"),
        ("question,a,b,c,answer\n4+4,6,8,2,8\n1+1,3,4,2,2", "4+4 = 8 / 6 / 2"),
        (
            "Question,Answer 1,Answer 2,Answer 3,Correct answer(s)\nEven?,2,3,4,\"1,3\"",
            "Even? = 2 / 3",
        ),
        ("question,answer,wrong,translation\nUp?,yes,no,¿Arriba?", "Up? = yes / no"),
        (
            "question,answer,wrong\nSize?,5\" wide, \"6\"\", or so\"",
            "Size? = 5\" wide / 6\", or so",
        ),
        (&long_note, "Up? = yes / no"),
    ] {
        assert_eq!(read(sheet).unwrap()[0], expected);
    }
}

#[test]
fn a_sheet_that_could_mean_two_things_is_refused_with_both() {
    for (sheet, parts) in [
        (
            "question,a,b,c,answer\n1+1,3,4,2,2",
            ["line 2", "\"2\" (the answer itself)", "\"4\" (an option's number"],
        ),
        (
            "question,a,b,answer\n1+1,3,4,2",
            ["line 2", "\"2\" (the answer itself)", "\"4\" (an option's number"],
        ),
        (
            "question,a,b,answer\nSecond?,B,A,B",
            ["line 2", "\"B\" (the answer itself)", "\"A\" (an option's letter"],
        ),
        ("question,a,b,c,answer index\nSky?,red,blue,tan,1", ["line 2", "\"blue\"", "\"red\""]),
        (
            "question,answer,wrong\nSky?,blue,red;tan",
            ["line 2", "one answer", "[\"red\", \"tan\"]"],
        ),
        (
            "question,answer,wrong answers\nKilo?,1000,\"10,000\"",
            ["line 2", "one answer", "[\"10\", \"000\"]"],
        ),
        ("Sky?,blue,red,tan", ["no row has the headings", "\"blue\"", "\"tan\""]),
        ("a,b;c\nd,e;f", ["a.csv", "commas", "semicolons"]),
        (
            "question,answer,wrong,,note\nSky?,blue,red,tan,",
            ["line 2", "\"tan\"", "an answer or a note"],
        ),
        (
            "question,answer,other answer\nSky?,blue,red",
            ["line 2", "\"other answer\"", "an answer or a note"],
        ),
        (
            "question,answer,first,second\nSky?,blue,red,blue",
            ["line 2", "\"second\"", "an answer or a note"],
        ),
        (
            "question,a,b,answer\nSky?,red,blue,2\nSnow?,white,tan,3",
            ["line 3", "\"3\"", "none of its options"],
        ),
        (
            "question,a,b,answer\nSky?,red,blue,blue\nSnow?,white,tan,wite",
            ["line 3", "\"wite\"", "none of its options"],
        ),
        ("PK\u{3}\u{4}", ["a.csv", "a workbook", ".xlsx"]),
        ("question,a,b\nSky?,red,blue", ["a.csv", "no column says", "`answer`"]),
    ] {
        let refusal = read(sheet).expect_err(sheet);
        assert!(parts.iter().all(|part| refusal.contains(part)), "{sheet}\n{refusal}");
    }
}

#[test]
fn excels_encodings_read_alike() {
    let text = "question\tanswer\twrong\r\nThe café is…\tfermé\tdéjà ouvert\r\n";
    let windows: Vec<u8> = text.chars().map(|it| if it == '…' { 0x85 } else { it as u8 }).collect();
    let marked = format!("\u{feff}{text}");
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), marked.as_bytes(), &windows, &little, &big] {
        assert_eq!(read_tab("a.txt", bytes, None).unwrap(), ["The café is… = fermé / déjà ouvert"]);
    }
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn an_xlsx_is_read_as_shown_from_the_tab_that_is_meant() {
    let text = |words: &str| format!("<c t='inlineStr'><is><t>{words}</t></is></c>");
    let tab = |question: &str| {
        let headings = ["question", "answer", "wrong", "wrong"].map(text).concat();
        let numbers =
            "<c s='1'><v>0.5</v></c><c s='2'><v>0.25</v></c><c><v>0.30000000000000004</v></c>";
        let rows = format!("<row>{headings}</row><row>{}{numbers}</row>", text(question));
        format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")
    };
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let book = zipped(&[
        (
            "_rels/.rels",
            &format!(
                "<Relationships><Relationship Id='a' Type='{kind}/officeDocument' Target='xl/workbook.xml'/></Relationships>"
            ),
        ),
        (
            "xl/workbook.xml",
            &format!(
                "<workbook xmlns:r='{kind}'><sheets><sheet name='Week 1' r:id='a'/><sheet name='Week 2' r:id='b'/></sheets></workbook>"
            ),
        ),
        (
            "xl/_rels/workbook.xml.rels",
            &format!(
                "<Relationships><Relationship Id='a' Type='{kind}/worksheet' Target='worksheets/a.xml'/><Relationship Id='b' Type='{kind}/worksheet' Target='worksheets/b.xml'/></Relationships>"
            ),
        ),
        (
            "xl/styles.xml",
            "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='9'/><xf numFmtId='12'/></cellXfs></styleSheet>",
        ),
        ("xl/worksheets/a.xml", &tab("One?")),
        ("xl/worksheets/b.xml", &tab("Half?")),
    ]);
    assert_eq!(read_tab("a.xlsx", &book, Some("week 2")).unwrap(), ["Half? = 50% / 1/4 / 0.3"]);
    let refusal = read_tab("a.xlsx", &book, None).unwrap_err();
    assert!(
        refusal.contains("\"Week 1\" or of \"Week 2\"") && refusal.contains("quiz.tab"),
        "{refusal}"
    );
    assert!(read_tab("a.xlsx", &book[..500], None).unwrap_err().contains("not a whole workbook"));
}

#[test]
fn an_ods_is_read_as_shown() {
    let cell = |kind: &str, value: &str, shown: &str| {
        format!(
            "<table:table-cell office:value-type=\"{kind}\"{value}><text:p>{shown}</text:p></table:table-cell>"
        )
    };
    let headings = ["question", "answer", "wrong"].map(|name| cell("string", "", name)).concat();
    let row = cell("string", "", "Half?")
        + &cell("percentage", " office:value=\"0.5\"", "50%")
        + &cell("date", " office:date-value=\"2020-05-01\"", "1 May");
    let rows = [headings, row].map(|cells| format!("<table:table-row>{cells}</table:table-row>"));
    let book = zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        (
            "content.xml",
            &format!("<table:table table:name=\"One\">{}</table:table>", rows.concat()),
        ),
    ]);
    assert_eq!(read_tab("a.ods", &book, None).unwrap(), ["Half? = 50% / 1 May"]);
}
