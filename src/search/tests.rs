//! The search against fake runners, on 2661, whose inputs are the numbers from 1 to 80.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::runners::{Runners, WarmRunner};
use super::{Conclusion, Findings, Minimal, Search, rules, search};
use crate::control::{CancelToken, Control, Cutoff};
use crate::error::Result;
use crate::folders::Folders;
use crate::judge::Outcome;
use crate::jury::{Case, Checker, Jury};
use crate::problem::Problem;
use crate::run::{Ending, Execution, Limits, Outputs, Runner, Setup, Texts};
use crate::verdict::Verdict;

const RUNNERS: [Runner; 3] = [Runner::SameProcess, Runner::ForkServer, Runner::Cold];

#[derive(Clone, Copy, PartialEq)]
enum Does {
    Right,
    Wrong,
    /// It never ends. The fake says so at once, as a real runner does after its patience.
    Hang,
    /// The right answer, after this many thousandths of the time limit.
    Take(u32),
    CancelTheSearch,
    /// It is right in every other cold run, and wrong warm.
    Toss,
}

/// What the program does under a runner, for an input.
type Script = fn(Runner, u32) -> Does;

struct Fake<'a> {
    jury: &'a Jury<'a>,
    script: Script,
    given_up: AtomicUsize,
    cold_runs: AtomicU64,
}

impl Fake<'_> {
    fn act(&self, runner: Runner, input: &[u8]) -> (Does, Vec<u8>) {
        let length: u32 = str::from_utf8(input).unwrap().trim().parse().unwrap();
        let does = (self.script)(runner, length);
        let mut output = Vec::new();
        let lucky = runner == Runner::Cold && self.cold_runs.load(Relaxed).is_multiple_of(2);
        if does != Does::Wrong && (does != Does::Toss || lucky) {
            self.jury.problem.solve(input, None, &mut output).unwrap();
        }
        if does == Does::CancelTheSearch {
            self.jury.control.cancel.cancel();
        }
        (does, output)
    }
}

impl Runners for Fake<'_> {
    fn limits(&self) -> Limits {
        self.jury.problem.limits
    }

    fn run_cold(&self, case: Case, allowance: Duration, _: Cutoff) -> Result<Option<Outcome>> {
        self.cold_runs.fetch_add(1, Relaxed);
        let (does, output) = self.act(Runner::Cold, &case.input);
        self.jury.control.cancel.check()?;
        let (time, code) = match does {
            Does::Hang => (allowance, None),
            Does::Take(thousandths) => (self.limits().time * thousandths / 1000, Some(0)),
            _ => (Duration::ZERO, Some(0)),
        };
        let ending = if time > self.limits().time || code.is_none() {
            Ending::OutOfTime
        } else {
            Ending::Clean
        };
        let execution = Execution {
            printed: Vec::new(),
            ending,
            output,
            errors: Vec::new(),
            code,
            time,
            wall: time,
            memory_kb: 1,
            system_calls: 0,
            bytes_read: 0,
        };
        Outcome::judge(
            case,
            execution,
            self.limits(),
            "fake",
            Checker::new(self.jury),
        )
    }

    fn warm_runner(&self, _: Duration) -> Option<Box<dyn WarmRunner + '_>> {
        Some(Box::new(self))
    }

    fn current(&self) -> Runner {
        RUNNERS[self.given_up.load(Relaxed)]
    }

    fn step_down(&self, from: Runner) {
        self.given_up.fetch_max(
            1 + RUNNERS.iter().position(|&it| it == from).unwrap(),
            Relaxed,
        );
    }

    fn starts_slowly(&self) -> bool {
        false
    }
}

impl WarmRunner for &Fake<'_> {
    fn advance(&mut self, inputs: &Texts, outputs: &mut Outputs, _: Cutoff) -> Result<Runner> {
        let runner = self.current();
        let (does, output) = self.act(runner, inputs.get(outputs.len()));
        let ends_in_time = !matches!(does, Does::Hang | Does::Take(_));
        outputs.push((runner != Runner::Cold && ends_in_time).then_some(&output));
        Ok(runner)
    }
}

/// The findings of a search with no time limit, and its number of cold runs.
fn run(script: Script) -> (Findings, u64) {
    let problem = Problem::built_in("2661").unwrap();
    let unused = tempfile::tempdir().unwrap();
    let setup = Setup::new(Folders::under(&unused));
    let control = Control::default().cancelled_by(&CancelToken::new());
    let jury = Jury::new(&problem, &setup, &control);
    let fake = Fake {
        jury: &jury,
        script,
        given_up: AtomicUsize::new(0),
        cold_runs: AtomicU64::new(0),
    };
    let options = Search {
        time: Duration::MAX,
        jobs: 1,
        ..Search::default()
    };
    (
        search(&jury, &fake, &options, &[]).unwrap(),
        fake.cold_runs.into_inner(),
    )
}

fn failure(findings: &Findings) -> (&str, Verdict, Minimal) {
    let Conclusion::Fails(outcome, minimal) = &findings.conclusion else {
        panic!("nothing failed")
    };
    (
        str::from_utf8(&outcome.case.input).unwrap(),
        outcome.verdict(),
        *minimal,
    )
}

fn when(condition: bool, does: Does) -> Does {
    if condition { does } else { Does::Right }
}

#[test]
fn a_faithful_runner_is_kept_and_proves_the_smallest() {
    let (findings, _) = run(|_, n| when(n >= 17, Does::Wrong));
    assert_eq!(
        failure(&findings),
        ("17\n", Verdict::WrongAnswer, Minimal::Proved)
    );
    assert_eq!(
        (findings.stepped_down, findings.runner),
        (false, Runner::SameProcess)
    );
}

#[test]
fn a_runner_that_hides_a_failure_is_given_up_and_its_passes_are_tried_again() {
    // The input 32 is always audited. By then the runner has wrongly passed 9 to 31.
    let (findings, _) = run(|runner, n| when(n >= 9 && runner != Runner::SameProcess, Does::Wrong));
    assert_eq!(
        failure(&findings),
        ("9\n", Verdict::WrongAnswer, Minimal::Proved)
    );
    assert_eq!(
        (findings.stepped_down, findings.runner),
        (true, Runner::ForkServer)
    );
}

#[test]
fn when_every_warm_runner_hides_it_the_search_ends_cold() {
    let (findings, _) = run(|runner, n| when(n >= 9 && runner == Runner::Cold, Does::Wrong));
    assert_eq!(
        failure(&findings),
        ("9\n", Verdict::WrongAnswer, Minimal::Proved)
    );
    assert_eq!(
        (findings.stepped_down, findings.runner),
        (true, Runner::Cold)
    );
}

#[test]
fn a_runner_that_invents_a_failure_blames_nobody() {
    let (findings, _) =
        run(|runner, n| when(n == 40 && runner == Runner::SameProcess, Does::Wrong));
    assert!(matches!(findings.conclusion, Conclusion::AllPass));
    assert_eq!(
        (findings.stepped_down, findings.runner, findings.enumerated),
        (true, Runner::ForkServer, 80)
    );
}

#[test]
fn a_runner_that_hangs_on_a_quick_run_is_given_up() {
    let (findings, cold_runs) =
        run(|runner, n| when(n == 40 && runner != Runner::Cold, Does::Hang));
    assert!(matches!(findings.conclusion, Conclusion::AllPass));
    assert_eq!(
        (findings.stepped_down, findings.runner),
        (true, Runner::Cold)
    );
    assert!(cold_runs >= 80);
}

#[test]
fn a_run_too_long_for_a_warm_runner_is_no_fault_of_the_runner() {
    let (findings, _) = run(|_, n| when(n == 40, Does::Take(900)));
    assert!(matches!(findings.conclusion, Conclusion::AllPass));
    assert_eq!(
        (findings.stepped_down, findings.runner),
        (false, Runner::SameProcess)
    );
}

#[test]
fn a_program_that_hangs_times_out_and_is_never_proved_smallest() {
    let (findings, _) = run(|_, n| when(n >= 40, Does::Hang));
    assert_eq!(
        failure(&findings),
        ("40\n", Verdict::TimeLimitExceeded, Minimal::Local)
    );
    assert!(!findings.stepped_down);
}

#[test]
fn a_marginal_time_out_gives_way_to_a_firm_failure_and_stands_without_one() {
    let (firm, _) = run(|_, n| {
        if n == 5 {
            Does::Take(1500)
        } else {
            when(n == 60, Does::Take(2000))
        }
    });
    assert_eq!(failure(&firm).0, "60\n");
    let (marginal, _) = run(|_, n| when(n == 5, Does::Take(1500)));
    assert_eq!(failure(&marginal).0, "5\n");
}

#[test]
fn a_failure_that_comes_and_goes_is_flaky() {
    let (findings, _) = run(|_, n| when(n >= 20, Does::Toss));
    assert!(matches!(findings.conclusion, Conclusion::Flaky(_)));
}

#[test]
fn a_failure_hidden_between_audits_is_found_at_a_corner() {
    let (findings, _) = run(|runner, n| when(n >= 79 && runner == Runner::Cold, Does::Wrong));
    assert_eq!(failure(&findings).0, "79\n");
    assert!(findings.stepped_down);
}

#[test]
fn a_runner_that_declines_most_runs_is_not_reported_as_warm() {
    let (findings, _) = run(|_, _| Does::Take(600));
    assert!(matches!(findings.conclusion, Conclusion::AllPass));
    assert_eq!(findings.runner, Runner::Cold);
}

#[test]
fn a_cancelled_search_claims_nothing() {
    let (findings, _) =
        run(|runner, n| when(n >= 30 && runner == Runner::Cold, Does::CancelTheSearch));
    assert!(findings.interrupted && matches!(findings.conclusion, Conclusion::NoneFound));
}

#[test]
fn audits_come_at_every_eightfold_place() {
    assert_eq!(
        Vec::from_iter((0..5000).filter(|&place| rules::is_audited(place))),
        [3, 31, 255, 2047]
    );
}
