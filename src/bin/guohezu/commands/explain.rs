//! `guohezu explain`: the table of counts, drawn and put into words.

use std::path::PathBuf;
use std::process::ExitCode;

use guohezu::Point;

use super::count;
use crate::draw::{Scene, page, story, svg, text};
use crate::terminal::files::{Output, has_extension, note_written};
use crate::terminal::stop::{Stop, note};
use crate::terminal::{screen, values};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    count: count::Args,

    #[arg(long, value_name = "X,Y", value_parser = values::point, allow_hyphen_values = true)]
    #[arg(help = tr!("Explain this point instead of the end", "讲解这个点，而不是终点"))]
    at: Option<Point>,

    #[arg(long, value_name = "DRRD...", help = tr!(
        "Draw this path: D is a step down, R a step right",
        "画出这条路径：D 表示向下，R 表示向右"
    ))]
    path: Option<String>,

    #[arg(long, value_name = "FILE", help = tr!(
        "Write a picture to this file instead",
        "改为把图片写入这个文件"
    ))]
    svg: Option<PathBuf>,

    #[arg(long, value_name = "FILE", help = tr!(
        "Write a page instead, which steps through the table, sets a quiz and prints a worksheet",
        "改为写出一个网页：可以逐步填表、做练习、打印练习纸"
    ))]
    html: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<ExitCode, Stop> {
    let mut scene = Scene::new(args.count.board.only()?).map_err(|too_large| {
        let command = args.count.command_line();
        too_large.advise(&tr!(
            "to count, run: {command}",
            "只求路径条数可运行：{command}"
        ))
    })?;
    scene.modulus = args.count.modulus;
    if let Some(point) = args.at {
        scene.focus_on(point)?;
    }
    if let Some(steps) = &args.path {
        scene.walk(steps)?;
    }
    if args.svg.is_some() && args.svg == args.html {
        return Err(Stop::from(tr!(
            "--svg and --html need a file each",
            "--svg 和 --html 不能写入同一个文件"
        )));
    }
    let inputs = Vec::from_iter(args.count.board.file().cloned());
    let wanted = [
        (
            &args.svg,
            &["svg"][..],
            svg::picture as fn(&Scene) -> String,
        ),
        (&args.html, &["html", "htm"], page::page),
    ];
    let mut files = Vec::new();
    for (path, extensions, draw) in wanted {
        if let Some(path) = path {
            let file = Output::new(path, extensions, &inputs)?;
            files.push((path, extensions, draw, file));
        }
    }
    for (path, extensions, draw, file) in &files {
        file.write(draw(&scene).as_bytes())?;
        note_written(path);
        if path.extension().is_some() && !has_extension(path, extensions) {
            let kind = extensions[0].to_uppercase();
            note(&tr!(
                "the file is {kind}, whatever its name says",
                "不管扩展名是什么，这个文件的格式是 {kind}"
            ));
        }
    }
    if files.is_empty() {
        screen::show(&text::panels(&scene))?;
        screen::show(&(text::legend(&scene) + "\n"))?;
        for sentence in story::sentences(&scene) {
            screen::show(&screen::paragraph("- ", &sentence))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
