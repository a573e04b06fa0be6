//! `serve`, and `import --listen`: HTTP on the loopback address. See docs/study.md.
//!
//! | File | Job |
//! |---|---|
//! | `server` | Listening until it is cancelled |
//! | `guard` | Who may ask, and the headers of every answer |
//! | `routes`, `site` | The address of each question, and what the requests share |
//! | `message` | An answer, as JSON |
//! | `problems`, `readiness`, `study`, `review`, `folder`, `history`, `drafts`, `editing`, `parts` | Questions that run no program |
//! | `jobs`; `work`, `group`, `collections` | Those that do, or take long: the queue; and each kind of job |
//! | `listen` | Competitive Companion's requests |
//! | `page/` | The page, which shows what it is sent and decides nothing |

mod collections;
mod drafts;
mod editing;
mod folder;
mod group;
mod guard;
mod history;
mod jobs;
mod listen;
mod message;
mod parts;
mod problems;
mod readiness;
mod review;
mod routes;
mod server;
mod site;
mod study;
mod work;

pub(crate) use listen::receive_problems;
pub(crate) use server::Server;
pub(crate) use site::Site;
