use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "uninitialized",
    chinese_name: "变量没有初始化",
    words,
    propose,
    locate: |evidence| evidence.warned(WarningKind::NeverSet),
    mended_by: &[Family::Zero],
    is_shown_by_edit: true,
    ..Mistake::PLAIN
};

fn words(setting: &Setting) -> [String; 2] {
    let roomy = setting.judge.largest + 10;
    [
        tr!(
            "A local variable or array is read before it is set, so it holds whatever was in memory.",
            "函数里的变量或数组还没赋值就被使用了，里面是随机的旧数据。"
        ),
        tr!(
            "Give it a first value, as in long long f[{roomy}][{roomy}] = {{0}}, or declare it outside main.",
            "定义时就赋初值，例如 long long f[{roomy}][{roomy}] = {{0}}，或者把它定义在 main 外面。"
        ),
    ]
}

fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    // Locals start at 0 in the checked build too, so one that changes nothing spares a compile.
    if !evidence.failures().any(Trial::is_unsteady) {
        return Vec::new();
    }
    // That build is itself the cure, if there is no other undefined behaviour for it to hide.
    let is_clean = |trial: &Trial| trial.run.end == End::Exited && trial.traces().next().is_none();
    let is_mild = |warning: &Warning| warning.kind >= WarningKind::NeverSet;
    let is_alone =
        evidence.trials.iter().all(is_clean) && evidence.lab.warnings().iter().all(is_mild);
    let build = if is_alone {
        Build::Checked
    } else {
        Build::Zeroed
    };
    vec![Proof::Cure(Cure::Build(build)).into()]
}
