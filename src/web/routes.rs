//! The page, and the address of each question.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{DefaultBodyLimit, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router, middleware};
use serde::de::DeserializeOwned;

use super::collections::{Change, FIRST_COLLECTION};
use super::group::Group;
use super::guard::{self, MOST_BODY_MB};
use super::message::Message;
use super::server::Server;
use super::site::{Site, Spoken};
use super::work::Work;
use super::{editing, jobs};
use crate::control::CancelToken;
use crate::error::{ErrorKind, Result};
use crate::render::player;
use crate::render::site::Start;
use crate::words::{self, Lang};

const SCRIPTS: [&str; 20] = [
    include_str!("page/server.js"),
    include_str!("page/drafts.js"),
    include_str!("page/typing.js"),
    include_str!("page/undo.js"),
    include_str!("page/editor.js"),
    include_str!("page/watching.js"),
    include_str!("page/progress.js"),
    include_str!("page/results.js"),
    include_str!("page/desk.js"),
    include_str!("page/bench.js"),
    include_str!("page/parts.js"),
    include_str!("page/list.js"),
    include_str!("page/statement.js"),
    include_str!("page/own.js"),
    include_str!("page/history.js"),
    include_str!("page/study.js"),
    include_str!("page/review.js"),
    include_str!("page/members.js"),
    include_str!("page/collections.js"),
    include_str!("page/main.js"),
];

type Answer<Asked> = fn(&Site, Asked, Lang) -> Result<Message>;

impl Site {
    /// Answers requests until it is cancelled.
    pub(crate) fn serve(self, server: Server) -> Result<()> {
        let page = include_str!("page/index.html").replace("{token}", &self.guard.token);
        let file = |kind: &'static str, text: String| {
            get(async move || ([(header::CONTENT_TYPE, kind)], text))
        };
        let guard = self.guard.clone();
        let cancel = self.cancel.clone();
        let routes = Router::new()
            .route("/", get(async move || Html(page)))
            .route(
                "/page.js",
                file(
                    "text/javascript; charset=utf-8",
                    player::SCRIPT.to_owned() + &SCRIPTS.concat(),
                ),
            )
            .route(
                "/page.css",
                file(
                    "text/css; charset=utf-8",
                    [player::STYLE, include_str!("page/site.css")].concat(),
                ),
            )
            .route("/api/start", asked(Site::start))
            .route("/api/problems", asked(Site::problems))
            .route("/api/problem", asked(Site::problem))
            .route("/api/files", asked(Site::files))
            .route("/api/file", asked(Site::file))
            .route("/api/submissions", asked(Site::submissions))
            .route("/api/submission", asked(Site::submission))
            .route("/api/colours", posted(Site::colours))
            .route("/api/drafts", asked(Site::drafts))
            .route("/api/draft", posted(Site::save_draft))
            .route(
                "/api/text",
                post(|State(site), Query(spoken), bytes: Bytes| {
                    answer(site, spoken, move |_, _, _| editing::text_of(&bytes))
                }),
            )
            .route(
                "/api/describe",
                post(|State(site), Query(spoken), Json(typed)| {
                    answer(site, spoken, |_, lang, cancel| {
                        editing::describe(typed, lang, cancel)
                    })
                }),
            )
            .route("/api/stop", posted(Site::stop))
            .route("/api/recognise", posted(Site::recognise))
            .route("/api/draft-description", posted(Site::draft_description))
            .route("/api/starter", posted(Site::starter))
            .route("/api/keep", posted(Site::keep_parts))
            .route("/api/forget", posted(Site::forget_parts))
            .route("/api/collections", asked(Site::collections))
            .route("/api/study-files", asked(Site::study_files))
            .route("/api/study", posted(Site::study))
            .route("/api/review", asked(Site::review))
            .route("/api/mistake", asked(Site::mistake))
            .route("/api/job", post(jobs::begin::<Work>))
            .route("/api/group", post(jobs::begin::<Group>))
            .route("/api/collection", post(jobs::begin::<Change>))
            .layer(DefaultBodyLimit::max((MOST_BODY_MB << 20) as usize))
            .layer(middleware::from_fn_with_state(guard, guard::guard));
        server.run(routes.with_state(Arc::new(self)), &cancel)
    }

    fn start(&self, _: Spoken, lang: Lang) -> Result<Message> {
        let settings = self.workspace.setup.settings()?;
        let labels = words::explain::page::labels()
            .into_iter()
            .chain(words::web::labels());
        let with_sources = settings
            .languages
            .values()
            .filter(|language| !language.source.is_empty());
        Ok(Message::of(Start {
            lang: lang.code(),
            labels: labels
                .map(|(name, text)| (name, text.get(lang).to_owned()))
                .collect(),
            languages: with_sources
                .map(|language| language.name.as_str())
                .collect(),
            extensions: &settings.extensions,
            first_collection: FIRST_COLLECTION,
            folder: self
                .folder
                .as_ref()
                .map(|folder| folder.root.to_string_lossy()),
        }))
    }
}

/// Cancels a token when it is dropped, as a request's future is once its reader has gone.
struct CancelOnDrop(CancelToken);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// Answers on another thread, as that may read files. The work is given a token that ends with the request.
async fn answer(
    site: Arc<Site>,
    spoken: Spoken,
    work: impl FnOnce(&Site, Lang, &CancelToken) -> Result<Message> + Send + 'static,
) -> Response {
    let lang = site.lang_of(&spoken);
    let _turn = site.questions.acquire().await;
    let cancel = site.cancel.child();
    let _request = CancelOnDrop(cancel.clone());
    let shared = site.clone();
    match tokio::task::spawn_blocking(move || work(&shared, lang, &cancel)).await {
        Ok(Ok(value)) => value.into_response(),
        Ok(Err(error)) => (
            if error.kind() == ErrorKind::Io {
                StatusCode::NOT_FOUND
            } else {
                StatusCode::BAD_REQUEST
            },
            Message::failure(&error, lang),
        )
            .into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

fn asked<Asked: DeserializeOwned + Send + 'static>(work: Answer<Asked>) -> MethodRouter<Arc<Site>> {
    get(move |State(site), Query(spoken), Query(asked)| {
        answer(site, spoken, move |site, lang, _| work(site, asked, lang))
    })
}

fn posted<Asked: DeserializeOwned + Send + 'static>(
    work: Answer<Asked>,
) -> MethodRouter<Arc<Site>> {
    post(move |State(site), Query(spoken), Json(asked)| {
        answer(site, spoken, move |site, lang, _| work(site, asked, lang))
    })
}
