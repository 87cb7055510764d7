//! Implements `hotbrick check`, which has the bot play a pack's levels and reports errors and balance.

use std::process::ExitCode;

use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::common::{Exit, PackArgs, SkillArg, counted, games_bar};
use crate::play::LEVEL_FLAG;
use crate::problem::{Problem, printable, shortened};
use crate::sim::Difficulty;
use crate::terminal;
use crate::tools::check::{Balance, Report, TrialOptions, check};

#[derive(clap::Args)]
pub struct CheckArgs {
    #[command(flatten)]
    pack: PackArgs,
    /// How many times the bot plays each level
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u64).range(1..=1000))]
    seeds: u64,
    #[command(flatten)]
    skill: SkillArg,
    /// Play only this level
    #[arg(long, value_name = "N|NAME")]
    level: Option<String>,
    /// What `game.difficulty` says
    #[arg(long, value_parser = ["easy", "normal", "hard"], default_value = "normal")]
    difficulty: String,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

fn as_json(problems: &[Problem]) -> Vec<serde_json::Value> {
    problems.iter().map(|it| json!({ "file": it.file, "line": it.line, "message": it.message })).collect()
}

fn print_table(levels: &[Balance]) {
    let name = |level: &Balance| printable(&shortened(&level.name, 32)).replace(['\n', '\t'], " ");
    let width = levels.iter().map(|level| name(level).width()).fold(5, usize::max);
    terminal::print_line(format!("  #  {:width$}  cleared    time  lives lost    score  rank", "level"));
    for level in levels {
        let name = name(level);
        let padding = " ".repeat(width - name.width());
        let time = level.median_seconds.map_or("-".into(), |seconds| format!("{seconds:.0} s"));
        let Balance { number, lives_lost, score, rank, .. } = level;
        let rate = level.clear_rate.map_or("-".into(), |rate| format!("{:.0}%", rate * 100.0));
        terminal::print_line(format!(
            "{number:3}  {name}{padding}  {rate:>7}  {time:>6}  {lives_lost:10.1}  {score:7}  {rank:4}"
        ));
    }
}

impl CheckArgs {
    pub fn run(self) -> Exit {
        let bar = games_bar();
        let difficulty = Difficulty::named(&self.difficulty).unwrap_or_default();
        let options = TrialOptions { seeds: self.seeds, skill: self.skill.get(), difficulty, level: self.level };
        let report = match self.pack.open() {
            Ok(mut pack) => check(pack.scan(), &options, &bar),
            Err(problem) => Report { errors: vec![problem], ..Report::default() },
        };
        bar.finish_and_clear();
        let Report { errors, warnings, levels, .. } = &report;
        errors.iter().find(|error| error.file == LEVEL_FLAG).cloned().map_or(Ok(()), Err)?;
        warnings.iter().for_each(terminal::warn);
        errors.iter().for_each(|error| terminal::print_error(error.in_full()));
        if self.json {
            terminal::print_json(
                &json!({ "errors": as_json(errors), "warnings": as_json(warnings), "levels": levels }),
            );
        } else {
            terminal::print_line(format!("{}, {}", counted(errors.len(), "error"), counted(warnings.len(), "warning")));
            if !levels.is_empty() {
                print_table(levels);
            }
            for (level, is_hard) in report.out_of_order() {
                let verdict = if is_hard { "hard" } else { "easy" };
                terminal::print_line(format!("Level {} is out of order: too {verdict} for its place", level.number));
            }
        }
        Ok(ExitCode::from(u8::from(!errors.is_empty())))
    }
}
