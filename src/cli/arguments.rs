//! The command line's grammar. Its help is in `words::help`.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum};

use super::console::spoken as h;
use crate::collections::Format;
use crate::verdict::Verdict;
use crate::words::help as say;

#[derive(Parser)]
#[command(name = "banrye", version, about = h(say::banrye()), after_help = h(say::exit_codes()), max_term_width = 100)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    // `Console::new` has read these two already.
    #[arg(long, global = true, display_order = 100, help = h(say::json()))]
    json: bool,
    #[arg(long, global = true, display_order = 100, value_parser = ["ko", "en"], help = h(say::lang()))]
    lang: Option<String>,
}

// Deferred, so that only the chosen command's options are built: it shows in the time to start.
#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Command {
    #[command(about = h(say::list()))]
    List(List),
    #[command(about = h(say::show()))]
    Show(Show),
    #[command(about = h(say::solve()))]
    Solve(Solve),
    #[command(about = h(say::validate()))]
    Validate(Validate),
    #[command(about = h(say::generate()))]
    Gen(Gen),
    #[command(about = h(say::check()))]
    Check(Check),
    #[command(about = h(say::judge()))]
    Judge(Judge),
    #[command(about = h(say::run()))]
    Run(Run),
    #[command(about = h(say::find()))]
    Find(Watched),
    #[command(about = h(say::why()))]
    Why(Why),
    #[command(about = h(say::explain()))]
    Explain(Explain),
    #[command(about = h(say::serve()))]
    Serve(Serve),
    #[command(about = h(say::describe()))]
    Describe(Describe),
    #[command(about = h(say::new()))]
    New(New),
    #[command(about = h(say::import()))]
    Import(Import),
    #[command(about = h(say::export()))]
    Export(Export),
    #[command(subcommand, about = h(say::library()))]
    Library(Library),
    #[command(about = h(say::doctor()))]
    Doctor,
    #[command(about = h(say::completions()))]
    Completions { shell: clap_complete::Shell },
    #[command(about = h(say::man()))]
    Man,
}

#[derive(Args)]
pub(super) struct List {
    #[arg(help = h(say::query()))]
    pub query: Vec<String>,
    #[arg(long, value_name = "TAG", help = h(say::tag()))]
    pub tag: Vec<String>,
    #[arg(long, value_name = "TIER", value_delimiter = ',', help = h(say::tier()))]
    pub tier: Vec<String>,
    #[arg(long, value_parser = ["solved", "tried", "new", "unsolved"], help = h(say::progress()))]
    pub progress: Option<String>,
    #[arg(long, value_name = "FILE", help = h(say::from_list()))]
    pub from: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct Show {
    #[arg(value_name = "P", help = h(say::problem()))]
    pub problem: String,
    #[arg(long, help = h(say::solution()))]
    pub solution: bool,
}

#[derive(Args)]
pub(super) struct Given {
    #[arg(value_name = "P", help = h(say::problem()))]
    pub problem: String,
    #[arg(help = h(say::file()))]
    pub file: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct Solve {
    #[command(flatten)]
    pub given: Given,
    #[arg(long, value_name = "M", group = "what", help = h(say::method()))]
    pub method: Option<String>,
    #[arg(long, group = "what", help = h(say::moves()))]
    pub moves: bool,
    #[arg(long, group = "what", help = h(say::count()))]
    pub count: bool,
    #[arg(long = "move", value_name = "K", group = "what", help = h(say::kth_move()))]
    pub kth_move: Option<u128>,
    #[arg(long, value_name = "K", group = "what", help = h(say::pegs()))]
    pub pegs: Option<u128>,
    #[arg(long, group = "what", help = h(say::cards()))]
    pub cards: bool,
}

#[derive(Args)]
pub(super) struct Validate {
    #[command(flatten)]
    pub given: Given,
    #[arg(long, help = h(say::strict()))]
    pub strict: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Size {
    Small,
    Max,
}

#[derive(Args)]
pub(super) struct Gen {
    #[arg(value_name = "P", required_unless_present_any = ["spec", "validator"], help = h(say::problem()))]
    pub problem: Option<String>,
    #[arg(long, value_name = "TEXT|FILE", help = h(say::spec()))]
    pub spec: Option<String>,
    #[arg(long, value_name = "PROGRAM", help = h(say::validator()))]
    pub validator: Option<PathBuf>,
    #[arg(long, value_name = "S", default_value_t = 1, help = h(say::seed()))]
    pub seed: u64,
    #[arg(long, help = h(say::size()))]
    pub size: Option<Size>,
}

#[derive(Args)]
pub(super) struct Check {
    #[arg(value_name = "P", help = h(say::problem()))]
    pub problem: String,
    #[arg(help = h(say::input_file()))]
    pub input: PathBuf,
    #[arg(help = h(say::output_file()))]
    pub output: PathBuf,
}

// What makes a problem, or changes one.
#[derive(Args, Default)]
pub(super) struct Parts {
    #[arg(long = "ref", value_name = "PROGRAM", help = h(say::reference()))]
    pub reference: Option<PathBuf>,
    #[arg(long, value_name = "TEXT|FILE", help = h(say::spec()))]
    pub spec: Option<String>,
    #[arg(long = "gen", value_name = "PROGRAM", help = h(say::generator()))]
    pub generator: Option<PathBuf>,
    #[arg(long, value_name = "PROGRAM", help = h(say::validator()))]
    pub validator: Option<PathBuf>,
    #[arg(long, value_name = "NAME", help = h(say::function()))]
    pub function: Option<String>,
    #[arg(long, value_name = "tokens|nocase|lines|float:EPS", conflicts_with = "checker", help = h(say::compare()))]
    pub compare: Option<String>,
    #[arg(long, value_name = "PROGRAM", help = h(say::checker()))]
    pub checker: Option<PathBuf>,
    #[arg(long, value_name = "PROGRAM", conflicts_with_all = ["checker", "compare", "function"], help = h(say::interactor()))]
    pub interactor: Option<PathBuf>,
    #[arg(long, value_name = "SECONDS", help = h(say::time_limit()))]
    pub time_limit: Option<f64>,
    #[arg(long, value_name = "MB", help = h(say::memory_limit()))]
    pub memory_limit: Option<u64>,
}

// A program, and the problem that it is held to.
#[derive(Args)]
pub(super) struct Target {
    #[arg(value_name = "[P] PROGRAM", required = true, help = h(say::program()))]
    pub names: Vec<PathBuf>,
    #[arg(long, value_name = "NAME", help = h(say::compiler()))]
    pub compiler: Option<String>,
    #[command(flatten)]
    pub parts: Parts,
    #[arg(long, help = h(say::keep()))]
    pub keep: bool,
    #[arg(long, help = h(say::forget()))]
    pub forget: bool,
}

// What the real judge said.
#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Rejection {
    Wa,
    Tle,
    Mle,
    Re,
}

impl From<Rejection> for Verdict {
    fn from(rejection: Rejection) -> Verdict {
        match rejection {
            Rejection::Wa => Verdict::WrongAnswer,
            Rejection::Tle => Verdict::TimeLimitExceeded,
            Rejection::Mle => Verdict::MemoryLimitExceeded,
            Rejection::Re => Verdict::RuntimeError,
        }
    }
}

#[derive(Args)]
pub(super) struct Judge {
    #[command(flatten)]
    pub target: Target,
    #[arg(long, ignore_case = true, help = h(say::verdict()))]
    pub verdict: Option<Rejection>,
    #[arg(long, help = h(say::mine()))]
    pub mine: bool,
    #[arg(long, help = h(say::watch()))]
    pub watch: bool,
    #[arg(long, value_name = "OUT", help = h(say::html_report()))]
    pub html: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct Run {
    #[command(flatten)]
    pub target: Target,
    #[arg(long, value_name = "FILE", help = h(say::file()))]
    pub input: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct Find {
    #[command(flatten)]
    pub target: Target,
    #[arg(long, ignore_case = true, help = h(say::verdict()))]
    pub verdict: Option<Rejection>,
    #[arg(long, value_name = "SECONDS", help = h(say::time()))]
    pub time: Option<f64>,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..), help = h(say::runs()))]
    pub runs: Option<u64>,
    #[arg(long, value_name = "S", default_value_t = 1, help = h(say::seed()))]
    pub seed: u64,
    #[arg(long, value_name = "J", value_parser = clap::value_parser!(u16).range(1..=256), help = h(say::jobs()))]
    pub jobs: Option<u16>,
    #[arg(long, help = h(say::cold()))]
    pub cold: bool,
    #[arg(long, value_name = "OUT", help = h(say::html_report()))]
    pub html: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct Watched {
    #[command(flatten)]
    pub find: Find,
    #[arg(long, help = h(say::watch_search()))]
    pub watch: bool,
}

#[derive(Args)]
pub(super) struct Why {
    #[command(flatten)]
    pub find: Find,
    #[arg(long, value_name = "FILE", help = h(say::failing_input()))]
    pub input: Option<PathBuf>,
    #[arg(long, help = h(say::fix()))]
    pub fix: bool,
}

#[derive(Args)]
pub(super) struct Explain {
    #[command(flatten)]
    pub given: Given,
    #[arg(long, value_name = "M", help = h(say::method_shown()))]
    pub method: Option<String>,
    #[arg(long, value_name = "OUT", help = h(say::html()))]
    pub html: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["method", "html"], help = h(say::compare_methods()))]
    pub compare: bool,
}

#[derive(Args)]
pub(super) struct Serve {
    #[arg(help = h(say::served_folder()))]
    pub folder: Option<PathBuf>,
    #[arg(long, value_name = "N", help = h(say::port()))]
    pub port: Option<u16>,
    #[arg(long, help = h(say::no_open()))]
    pub no_open: bool,
}

#[derive(Args)]
pub(super) struct Describe {
    #[arg(value_name = "P", required_unless_present = "statement", help = h(say::problem()))]
    pub problem: Option<String>,
    #[arg(long, value_name = "FILE", help = h(say::statement()))]
    pub statement: Option<PathBuf>,
    #[arg(long, num_args = 2, value_names = ["INPUT", "OUTPUT"], help = h(say::sample()))]
    pub sample: Vec<PathBuf>,
    #[arg(long, requires = "problem", help = h(say::keep_draft()))]
    pub keep: bool,
    #[arg(long, requires = "problem", conflicts_with_all = ["keep", "statement", "sample", "starter"], help = h(say::forget()))]
    pub forget: bool,
    #[arg(long, value_name = "OUT", help = h(say::starter()))]
    pub starter: Option<PathBuf>,
}

#[derive(Args)]
pub(super) struct New {
    #[arg(help = h(say::id()))]
    pub id: PathBuf,
    #[arg(long, help = h(say::title()))]
    pub title: Option<String>,
    #[command(flatten)]
    pub parts: Parts,
    #[arg(long, num_args = 2, value_names = ["INPUT", "OUTPUT"], help = h(say::sample()))]
    pub sample: Vec<PathBuf>,
    #[arg(long, help = h(say::force()))]
    pub force: bool,
}

#[derive(Args)]
pub(super) struct Import {
    #[arg(required_unless_present = "listen", help = h(say::import_path()))]
    pub path: Option<PathBuf>,
    #[arg(long, value_name = "PORT", num_args = 0..=1, default_missing_value = "4244", conflicts_with = "path", help = h(say::listen()))]
    pub listen: Option<u16>,
    #[arg(long, value_name = "DIR", help = h(say::into()))]
    pub into: Option<PathBuf>,
    #[arg(long, help = h(say::force()))]
    pub force: bool,
}

#[derive(Args)]
pub(super) struct Export {
    #[arg(value_name = "P", help = h(say::problem()))]
    pub problem: String,
    #[arg(long, help = h(say::format()))]
    pub to: Format,
    #[arg(help = h(say::into()))]
    pub dir: PathBuf,
    #[arg(long, help = h(say::force()))]
    pub force: bool,
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Library {
    #[command(about = h(say::library_add()))]
    Add {
        #[arg(value_name = "FOLDER|URL", help = h(say::library_source()))]
        source: String,
        #[arg(long, help = h(say::library_name()))]
        name: Option<String>,
        #[arg(long, help = h(say::accepted()))]
        accepted: bool,
        #[arg(long, conflicts_with = "accepted", help = h(say::my_backup()))]
        mine: bool,
    },
    #[command(about = h(say::library_list()))]
    List,
    #[command(about = h(say::library_update()))]
    Update {
        #[arg(help = h(say::library_name()))]
        name: Option<String>,
    },
    #[command(about = h(say::library_remove()))]
    Remove {
        #[arg(help = h(say::library_name()))]
        name: String,
    },
}
