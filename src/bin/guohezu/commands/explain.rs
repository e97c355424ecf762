//! `guohezu explain`: the table of counts, drawn and put into words.

use std::path::PathBuf;
use std::process::ExitCode;

use guohezu::Point;

use super::count;
use crate::draw::{Scene, story, svg, text};
use crate::terminal::files::{Output, note_written};
use crate::terminal::stop::Stop;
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
    if let Some(path) = &args.svg {
        Output::new(path, args.count.board.file())?.write(svg::picture(&scene).as_bytes())?;
        note_written(path);
    } else {
        screen::show(&format!(
            "{}\n{}\n",
            text::panels(&scene),
            text::legend(&scene)
        ))?;
        for sentence in story::sentences(&scene) {
            screen::show(&screen::paragraph("- ", &sentence))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
