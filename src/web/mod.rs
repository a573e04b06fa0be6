//! `serve`, and `import --listen`: HTTP on the loopback address. See docs/study.md.
//!
//! | File | Job |
//! |---|---|
//! | `server` | Listening until it is cancelled |
//! | `guard` | Who may ask, and the headers of every answer |
//! | `routes`, `site` | The address of each question, and what the requests share |
//! | `message` | An answer, as JSON |
//! | `problems`, `folder`, `history`, `drafts`, `editing` | Questions that run no program |
//! | `jobs`, `work` | Those that do: the queue, and what each job is |
//! | `listen` | Competitive Companion's requests |
//! | `page/` | The page, which shows what it is sent and decides nothing |

mod drafts;
mod editing;
mod folder;
mod guard;
mod history;
mod jobs;
mod listen;
mod message;
mod problems;
mod routes;
mod server;
mod site;
mod work;

pub(crate) use listen::receive_problems;
pub(crate) use server::Server;
pub(crate) use site::Site;
