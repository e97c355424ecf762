//! The language of this run.

use std::cell::Cell;
use std::fmt;
use std::sync::LazyLock;

use guohezu::Lang;

/// Formats the English or the Chinese text, so that neither can be left out.
macro_rules! tr {
    ($en:literal, $zh:literal) => {
        match $crate::terminal::lang::current() {
            guohezu::Lang::Zh => format!($zh),
            _ => format!($en),
        }
    };
}

/// Formats both, for words that are shown later, and perhaps in each language.
macro_rules! text {
    ($en:literal, $zh:literal) => {
        $crate::terminal::lang::Text($crate::terminal::lang::in_both(|| tr!($en, $zh)))
    };
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Text(pub [String; 2]);

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0[usize::from(current() == Lang::Zh)].trim_end())
    }
}

/// `--lang`, or else the system's locale. The flag is found here, before the arguments are
/// parsed, because it also decides the help and the parser's own errors.
pub fn current() -> Lang {
    static LANG: LazyLock<Lang> = LazyLock::new(|| {
        let args = std::env::args_os().map(|arg| arg.to_string_lossy().into_owned());
        let args: Vec<String> = args.take_while(|arg| arg != "--").collect();
        let flag = args.windows(2).find_map(|pair| match &pair[0][..] {
            "--lang" => Some(&pair[1][..]),
            _ => pair[1].strip_prefix("--lang="),
        });
        let name = flag.map(String::from).or_else(sys_locale::get_locale);
        if name.is_some_and(|name| name.starts_with("zh")) {
            Lang::Zh
        } else {
            Lang::En
        }
    });
    CHOSEN.get().unwrap_or(*LANG)
}

thread_local!(static CHOSEN: Cell<Option<Lang>> = const { Cell::new(None) });

fn within<T>(lang: Lang, word: impl FnOnce() -> T) -> T {
    let before = CHOSEN.replace(Some(lang));
    let worded = word();
    CHOSEN.set(before);
    worded
}

/// For what other programs will read, which never changes with the language.
pub fn in_english<T>(word: impl FnOnce() -> T) -> T {
    within(Lang::En, word)
}

/// English first.
pub fn in_both<T>(word: impl Fn() -> T) -> [T; 2] {
    [Lang::En, Lang::Zh].map(|lang| within(lang, &word))
}
