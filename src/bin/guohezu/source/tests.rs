use super::*;
use crate::judge::Judge;

const CPP: &str = "#include <iostream>
long long f[25][25]; bool g[25][25];
int main() {
    int n, m, x, y;
    std::cin >> n >> m >> x >> y;
    g[x][y] = true; // the horse
    for (int i = 0; i <= n; i++)
        for (int j = 0; j <= m; j++)
            if (!g[i][j]) f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j];
    std::cout << f[n + 1][m + 1];
}";
const JAVA: &str = "class Main {
    static long[][] f = new long[25][25]; static boolean[][] g = new boolean[25][25];
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), x = in.nextInt(), y = in.nextInt();
        g[x][y] = true; // the horse
        for (int i = 0; i <= n; i++)
            for (int j = 0; j <= m; j++)
                if (!g[i][j]) f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j];
        System.out.println(f[n + 1][m + 1]);
    }
}";
const PYTHON: &str = "import sys
f = [[0] * 25 for _ in range(25)]
g = [[False] * 25 for _ in range(25)]

n, m, x, y = map(int, input().split())
g[x][y] = True # the horse
for i in range(n + 1):
    for j in range(m + 1):
        if not g[i][j]: f[i + 1][j + 1] = f[i][j + 1] + f[i + 1][j]
print(f[n + 1][m + 1])";

fn alike() -> [Source; 3] {
    [
        (CPP, Syntax::Cpp),
        (JAVA, Syntax::Java),
        (PYTHON, Syntax::Python),
    ]
    .map(|(text, syntax)| Source::parse(text, syntax))
}

#[test]
fn the_parts_are_found_in_every_language() {
    for source in alike() {
        let parts = Parts::of(&source, Judge::ANY);
        assert!(
            parts
                .inputs
                .iter()
                .map(|node| node.text())
                .eq(["n", "m", "x", "y"])
        );
        assert_eq!(
            Part::ALL.map(|part| parts.nodes_of(part)[0].line()),
            [5, 6, 7, 10]
        );
        assert_eq!(
            Vec::from_iter(parts.tests().iter().map(|test| test.of("a", "b"))),
            ["g[a][b]"]
        );
    }
}

#[test]
fn one_pattern_serves_every_language() {
    for source in alike() {
        let found = source.find("F[I][J + 1] + F[I + 1][J]");
        assert_eq!(
            Vec::from_iter(found.iter().map(|found| found.1.map(Node::text))),
            [["f", "i", "j"]]
        );
        assert!(source.find::<2>("F[I][I]").is_empty());
    }
}

#[test]
fn a_new_line_takes_the_indent_and_leaves_a_comment_in_place() {
    let expected = [
        "// the horse\n    g[0][0] = 1;\n",
        "// the horse\n        g[0][0] = 1;\n",
        "# the horse\ng[0][0] = 1\n",
    ];
    for (source, expected) in alike().iter().zip(expected) {
        let mark = Parts::of(source, Judge::ANY).marks()[0]
            .whole
            .statement()
            .unwrap();
        assert!(
            spliced(&source.text, &mark.append("g[0][0] = 1;"))
                .unwrap()
                .contains(expected)
        );
    }
}

#[test]
fn a_negation_takes_away_only_a_sign_that_covers_the_whole() {
    let source = Source::parse("", Syntax::Cpp);
    for (condition, negation) in [
        ("!(a || (b && c))", "(a || (b && c))"),
        ("!(a) || (b)", "!(!(a) || (b))"),
    ] {
        assert_eq!(source.negation(condition), negation);
    }
}

#[test]
fn a_quote_from_a_revision_is_of_the_first_text() {
    let first = Revision::new("z = 1\nw = a + b\n");
    let revision = first
        .with(&[
            (0, &Splice::at(0, "y = 0\n")),
            (1, &Splice::new(14..15, "total")),
        ])
        .unwrap();
    let source = revision.source(Syntax::Python);
    let sum = source.all(Kind::Binary).next().unwrap();
    assert_eq!((sum.text(), &*sum.brief()), ("a + total", "a + b"));
    assert_eq!(revision.first_line(sum.line()), Some(2));
}

#[test]
fn a_source_that_is_too_deep_or_too_long_is_not_searched() {
    let sum = |terms: usize| format!("int z = 0{};", " + 0".repeat(terms));
    assert!(Source::is_within_limits(&sum(90), Syntax::C));
    assert!(!Source::is_within_limits(&sum(110), Syntax::C));
    assert!(!Source::is_within_limits(
        &"int z;\n".repeat(3000),
        Syntax::C
    ));
}

#[test]
fn any_edit_can_be_taken_back() {
    let first = Revision::new("a\r\nb\r\n")
        .with(&[(0, &Splice::at(1, "\nc"))])
        .unwrap();
    let altered = first.with(&[(1, &Splice::new(6..7, "d"))]).unwrap();
    assert_eq!(
        [
            altered.text(),
            altered.without(0).text(),
            altered.without(1).text()
        ],
        ["a\r\nc\r\nd\r\n", "a\r\nd\r\n", "a\r\nc\r\nb\r\n"]
    );
    assert_eq!(altered.line_finder()(6), 2);
    let twice = altered.with(&[(2, &Splice::new(6..7, "e"))]).unwrap();
    assert_eq!(twice.without(1).text(), "a\r\nc\r\ne\r\n");
    // The second edit deletes the line that the first added.
    let deleted = first.with(&[(1, &Splice::new(3..6, ""))]).unwrap();
    assert_eq!(deleted.without(0).text(), "a\r\nb\r\n");
    assert!(
        first
            .with(&[(1, &Splice::new(0..4, "")), (2, &Splice::new(3..4, ""))])
            .is_none()
    );
}
