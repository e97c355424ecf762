//! The explanation in words: the rule, one sum, and the traps that this board holds.

use guohezu::Point;
use itertools::Itertools;

use super::scene::{Scene, sources};

pub fn sentences(scene: &Scene) -> Vec<String> {
    let mut sentences = lesson(scene);
    sentences.insert(1, sum(scene, scene.focus));
    sentences
}

/// The rule, and then the traps.
pub fn lesson(scene: &Scene) -> Vec<String> {
    let rule = tr!(
        "The pawn enters a point from above or from the left, so f(x,y) = f(x-1,y) + f(x,y-1) \
         counts the paths to it. A free start counts 1, and a point it may not enter counts 0.",
        "卒只能从上方或左方走到一个点，所以路径条数满足递推式 f(x,y) = f(x-1,y) + f(x,y-1)。\
         起点能走时记 1，不能走的点记 0。"
    );
    let mut sentences = vec![rule];
    sentences.extend(blocked_ends(scene));
    sentences.extend(zero(scene));
    sentences.extend(cut_edges(scene));
    sentences.extend(horses_outside(scene));
    sentences.extend(overflow(scene));
    sentences
}

pub fn sum(scene: &Scene, focus: Point) -> String {
    let count = scene.count(focus);
    if let Some(obstacle) = scene.obstacle(focus) {
        let why = obstacle.describe(focus);
        return tr!("f{focus} = 0, because {why}.", "f{focus} = 0，因为 {why}。");
    }
    let addends = scene.addends(focus);
    let names = addends
        .iter()
        .map(|addend| format!("f{addend}"))
        .join(" + ");
    let counts = addends
        .iter()
        .map(|&addend| scene.count(addend))
        .join(" + ");
    let reduced = scene.modulus.iter().map(|m| format!(" (mod {m})")).join("");
    match addends.len() {
        0 => tr!(
            "f{focus} = {count}{reduced}: the pawn starts here.",
            "f{focus} = {count}{reduced}：卒从这里出发。"
        ),
        1 => tr!(
            "f{focus} = {names} = {count}{reduced}: on the edge there is only one way in.",
            "f{focus} = {names} = {count}{reduced}：边上的点只有一个来源。"
        ),
        _ => format!("f{focus} = {names} = {counts} = {count}{reduced}"),
    }
}

fn blocked_ends(scene: &Scene) -> impl Iterator<Item = String> {
    let why = |point| Some(scene.obstacle(point)?.describe(point));
    let start = why(Point::START).map(|why| {
        tr!(
            "The pawn cannot start, as {why}, so every count is 0. Do not set f(0,0) to 1 unchecked.",
            "{why}，卒无法出发，所以处处都是 0。不要不加判断就令 f(0,0) = 1。"
        )
    });
    let end = why(scene.board.end()).map(|why| {
        tr!(
            "The pawn cannot finish, as {why}. The answer is 0, whatever its neighbours count.",
            "{why}，卒无法到达终点。不管相邻的点是多少，答案都是 0。"
        )
    });
    start.into_iter().chain(end)
}

/// Why a free point counts 0 although the pawn can start.
fn zero(scene: &Scene) -> Option<String> {
    let (focus, exact) = (scene.focus, scene.exact(scene.focus));
    let is_blocked = |point| scene.board.is_blocked(point);
    if scene.count(focus) != 0 || is_blocked(Point::START) || is_blocked(focus) {
        return None;
    }
    if exact != 0 {
        return Some(tr!(
            "There are paths: their number, {exact}, is a multiple of the modulus.",
            "路径是存在的：路径条数 {exact} 恰好是模数的倍数。"
        ));
    }
    let stops = |&point: &Point| {
        let is_on_the_way = point.x <= focus.x && point.y <= focus.y;
        is_on_the_way && is_blocked(point) && sources(point).any(|p| scene.exact(p) > 0)
    };
    let stops = list(scene.points().filter(stops));
    Some(tr!(
        "The count is 0 because every way to {focus} is cut, at {stops}.",
        "答案是 0，因为通往 {focus} 的路全被挡住了，挡路的点：{stops}。"
    ))
}

fn cut_edges(scene: &Scene) -> impl Iterator<Item = String> {
    let cut = |is_on_edge: fn(&Point) -> bool| {
        let mut edge = scene.points().filter(is_on_edge);
        let cut = edge.find(|&point| scene.board.is_blocked(point))?;
        (cut != Point::START && edge.any(|point| !scene.board.is_blocked(point))).then_some(cut)
    };
    let row = cut(|point| point.x == 0).map(|cut| {
        tr!(
            "The first row is cut at {cut}: the points after it count 0, not 1.",
            "第一行在 {cut} 被截断：它右边的点都是 0，不是 1。"
        )
    });
    let column = cut(|point| point.y == 0).map(|cut| {
        tr!(
            "The first column is cut at {cut}: the points below it count 0, not 1.",
            "第一列在 {cut} 被截断：它下面的点都是 0，不是 1。"
        )
    });
    row.into_iter().chain(column)
}

pub fn horses_outside(scene: &Scene) -> impl Iterator<Item = String> {
    let end = scene.board.end();
    let horses = scene.board.horses();
    let strays = horses.filter(move |horse| horse.x > end.x || horse.y > end.y);
    strays.map(
        |horse| match list(scene.points().filter(|&point| horse.controls(point))) {
            none if none.is_empty() => tr!(
                "The horse at {horse} is off the board and reaches none of it.",
                "{horse} 处的马在棋盘外，控制不到棋盘上的点。"
            ),
            points => tr!(
                "The horse at {horse} is off the board, but still controls {points}.",
                "{horse} 处的马在棋盘外，但仍然控制着 {points}。"
            ),
        },
    )
}

fn overflow(scene: &Scene) -> Option<String> {
    let first_past = |bits: u32| {
        scene
            .points()
            .find(|&point| scene.count(point) >> (bits - 1) > 0)
    };
    let beyond_64 = first_past(64).map(|point| {
        tr!(
            "f{point} is too large for a signed 64-bit integer: use big integers, or a modulus.",
            "f{point} 超出了 64 位有符号整数的范围：要用高精度，或者取模。"
        )
    });
    let beyond_32 = first_past(32).map(|point| {
        tr!(
            "f{point} is too large for a signed 32-bit integer: use 64 bits (long long).",
            "f{point} 超出了 32 位有符号整数的范围：要用 64 位整数（long long）。"
        )
    });
    beyond_64.or(beyond_32)
}

fn list(mut points: impl Iterator<Item = Point>) -> String {
    let mut names = Vec::from_iter(points.by_ref().take(9).map(|point| point.to_string()));
    names.extend(points.next().map(|_| "...".into()));
    names.join(&tr!(", ", "、"))
}
