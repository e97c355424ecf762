use super::prelude::*;

pub static MISTAKE: Mistake = Mistake {
    id: "float-rounding",
    chinese_name: "用了浮点数",
    words,
    forms,
    propose,
    mended_by: &[Family::Whole],
    is_shown_by_edit: true,
    ..Mistake::PLAIN
};

fn words(setting: &Setting) -> [String; 2] {
    let wide = setting.wide_type();
    [
        tr!(
            "It counts or prints in floating point, which rounds or adds a decimal point.",
            "用浮点数计算或输出，会丢掉精度或多出小数点。"
        ),
        tr!(
            "Use whole numbers ({wide}) throughout, in divisions too.",
            "全程使用整数（{wide}），除法也要用整除。"
        ),
    ]
}

fn forms(judge: Judge) -> Vec<Hypothesis> {
    let forms = [32, 64].map(|bits| Hypothesis::from(Flaw::Float { bits }).rare());
    judge.modulus.map_or(forms.into(), |_| Vec::new())
}

fn propose(evidence: &Evidence) -> Vec<Hypothesis> {
    let see = |trial: &Trial| {
        let reading = trial.reading.as_ref()?;
        // Among other numbers, a fraction may be a timing.
        let is_count = reading.is_alone || trial.agrees(Model(&[]));
        (is_count && reading.spelling.contains(['.', 'e', 'E']))
            .then(|| Sighting::harmful(None, None))
    };
    vec![evidence.trace(Aspect::Form, see)]
}
