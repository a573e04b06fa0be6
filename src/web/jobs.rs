//! Work that runs programs: a few jobs at once, a few more waiting, and each ended when its reader goes.
//!
//! A job's answer is a stream of JSON lines: its `job` number, its `progress` ten times a second, what is
//! known `soFar`, and then its result or an `error`.

use std::collections::HashMap;
use std::convert::Infallible;
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::Json;
use axum::body::Body;
use axum::extract::{Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use tokio::sync::{Semaphore, mpsc};
use tokio::time::timeout;

use super::history::Numbered;
use super::message::Message;
use super::site::{Site, Spoken};
use crate::control::{CancelToken, Control, Progress};
use crate::error::{Error, Result};
use crate::render::site::{JobNews, Stopped};
use crate::threads::lock;
use crate::words::{Lang, Text, web as say};

const MOST_RUNNING: usize = 2;
const MOST_WAITING: usize = 8;
const TICK: Duration = Duration::from_millis(100);

/// What the page may ask to have done.
pub(super) trait Job: serde::de::DeserializeOwned + Send + 'static {
    /// `so_far` is given each part of the result that is known before the whole.
    fn perform(
        self,
        site: &Site,
        lang: Lang,
        control: &Control,
        so_far: &dyn Fn(Message),
    ) -> Result<Message>;

    /// Whether nobody waits for it, so that it takes no other job's turn.
    fn is_in_background(&self) -> bool {
        false
    }

    /// What it is taken to be doing before it has said.
    fn first_stage(&self) -> Progress {
        Progress::Compiling
    }
}

pub(super) struct Jobs {
    turns: Semaphore,
    background_turns: Semaphore,
    /// Those that run or wait, by their numbers.
    tokens: Mutex<HashMap<i64, CancelToken>>,
    last_number: AtomicI64,
}

impl Default for Jobs {
    fn default() -> Self {
        Jobs {
            turns: Semaphore::new(MOST_RUNNING),
            background_turns: Semaphore::new(1),
            tokens: Mutex::default(),
            last_number: AtomicI64::new(0),
        }
    }
}

impl Site {
    pub(super) fn stop(&self, Numbered { id }: Numbered, _: Lang) -> Result<Message> {
        let stopped = lock(&self.jobs.tokens)
            .get(&id)
            .map(CancelToken::cancel)
            .is_some();
        Ok(Message::of(Stopped { stopped }))
    }
}

pub(super) async fn begin<Work: Job>(
    State(site): State<Arc<Site>>,
    Query(spoken): Query<Spoken>,
    Json(work): Json<Work>,
) -> Response {
    let lang = site.lang_of(&spoken);
    let cancel = site.cancel.child();
    let number = site.jobs.last_number.fetch_add(1, Relaxed) + 1;
    {
        let mut tokens = lock(&site.jobs.tokens);
        if tokens.len() >= MOST_RUNNING + MOST_WAITING {
            return (
                StatusCode::TOO_MANY_REQUESTS,
                Message::failure(&Error::usage(say::too_many_jobs(tokens.len())), lang),
            )
                .into_response();
        }
        tokens.insert(number, cancel.clone());
    }
    let (lines, mut receiver) = mpsc::channel(16);
    tokio::spawn(async move {
        _ = lines.try_send(Message::of(JobNews::Begun { job: number }));
        let result = follow(&site, work, lang, &cancel, &lines).await;
        lock(&site.jobs.tokens).remove(&number);
        _ = lines
            .send(result.unwrap_or_else(|error| Message::failure(&error, lang)))
            .await;
    });
    let stream = futures_util::stream::poll_fn(move |context| {
        receiver
            .poll_recv(context)
            .map(|line| line.map(|Message(line)| Ok::<_, Infallible>(line)))
    });
    (
        [(header::CONTENT_TYPE, "application/x-ndjson")],
        Body::from_stream(stream),
    )
        .into_response()
}

/// Waits for a turn, does the work on another thread, and tells of it meanwhile.
async fn follow(
    site: &Arc<Site>,
    work: impl Job,
    lang: Lang,
    cancel: &CancelToken,
    lines: &mpsc::Sender<Message>,
) -> Result<Message> {
    // A line that cannot be delivered is how a closed tab shows.
    let tell = |progress: Text, share| {
        let line = Message::of(JobNews::Progress {
            progress: progress.get(lang),
            share,
        });
        if let Err(mpsc::error::TrySendError::Closed(_)) = lines.try_send(line) {
            cancel.cancel();
        }
    };
    let turns = if work.is_in_background() {
        &site.jobs.background_turns
    } else {
        &site.jobs.turns
    };
    let mut turn = std::pin::pin!(turns.acquire());
    let _turn = loop {
        match timeout(TICK, &mut turn).await {
            Ok(turn) => break turn,
            Err(_) => tell(say::waiting(), None),
        }
        cancel.check()?;
    };
    let latest = Arc::new(Mutex::new(work.first_stage()));
    let heard = latest.clone();
    let site = site.clone();
    let control = Control::default()
        .cancelled_by(cancel)
        .on_progress(move |progress| *lock(&heard) = progress);
    let parts = lines.clone();
    let so_far = move |part| _ = parts.try_send(part);
    let mut working =
        tokio::task::spawn_blocking(move || work.perform(&site, lang, &control, &so_far));
    loop {
        if let Ok(done) = timeout(TICK, &mut working).await {
            return done.map_err(std::io::Error::other)?;
        }
        let progress = *lock(&latest);
        tell(progress.text(), progress.share());
    }
}
