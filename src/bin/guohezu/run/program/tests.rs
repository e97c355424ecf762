use super::*;
use crate::judge::Judge;
use crate::run::Cache;

#[test]
#[ignore = "needs python3 and a JDK"]
fn every_hosted_run_is_what_the_program_does_alone() {
    let settings = Settings {
        judge: Judge::ANY,
        time_limit: Duration::from_secs(1),
        memory_limit: 512 << 20,
        is_confined: false,
        file_io: None,
        sanitize: false,
        workers: 2,
        cache: Cache::default(),
    };
    let files = walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs"));
    let is_hosted = |path: &Path| {
        // What a wrong C program prints may depend on what lies on its stack.
        pattern!(r"/[^./]+\.(py|java)$|/accepted/plain_table\.c$").is_match(&path.to_string_lossy())
    };
    let mut compared = 0;
    for path in files
        .into_iter()
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| is_hosted(path))
    {
        let text = guohezu::decode(&fs::read(&path).unwrap()).into_owned();
        let named = captures!(r"--judge (\S+)", &text).map_or("luogu", |[name]| name);
        // Each run alone costs the start of an interpreter.
        let cases = Vec::from_iter(
            Judge::named(named)
                .unwrap()
                .directed()
                .into_iter()
                .step_by(20),
        );
        let program = Program::new(&Subject::File(path.clone()), &settings, &text).unwrap();
        let compare = || {
            let executable = program.executable(Build::Judged)?.unwrap();
            let hosted = program.run_hosted(executable, &cases, &[])?;
            assert!(hosted.len() == cases.len() || !path.ends_with("plain_table.c"));
            let alone = program.run_each(executable, &cases[..hosted.len()], usize::MAX)?;
            for (hosted, alone) in hosted.iter().zip(alone) {
                assert_eq!(
                    (hosted.end, &hosted.output),
                    (alone.end, &alone.output),
                    "{path:?}"
                );
            }
            Ok(hosted.len())
        };
        compared += program.compiled(false, compare).unwrap().unwrap_or(0);
    }
    assert!(compared > 300, "{compared}");
}
