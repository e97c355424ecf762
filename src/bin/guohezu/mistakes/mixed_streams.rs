//! `scanf` or `printf` is used beside streams that no longer keep step with them.
//!
//!     ios::sync_with_stdio(false);    →    (nothing)

use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    part: Some(Part::Read),
    fixes,
    ..Mistake::PLAIN
};

fn fixes(parts: &Parts, _: Symptoms) -> Vec<Fix> {
    let why = text!(
        "After this line, cin and cout cannot be mixed with scanf and printf.",
        "有了这一行，cin、cout 就不能和 scanf、printf 混着用了。"
    );
    let has = |name| parts.source.code.contains(name);
    if !(has("cin") && has("scanf") || has("cout") && has("printf")) {
        return Vec::new();
    }
    let calls = parts.source.calls(&["sync_with_stdio"]);
    let cuts = calls.filter_map(|call| call.statement()?.delete());
    vec![Fix::new(why, cuts).obvious()]
}
