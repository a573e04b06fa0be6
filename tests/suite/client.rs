//! A running `banrye serve`, and requests to it. The benchmark uses it too.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use serde_json::Value;

pub struct Served {
    pub child: Child,
    pub url: String,
    pub host: String,
    pub token: String,
}

impl Served {
    /// The child is `serve --json --no-open --port 0`, with its output piped.
    pub fn of(mut child: Child) -> Served {
        let mut line = String::new();
        BufReader::new(child.stdout.as_mut().unwrap())
            .read_line(&mut line)
            .unwrap();
        let url = serde_json::from_str::<Value>(&line).unwrap()["url"]
            .as_str()
            .unwrap()
            .to_owned();
        let (host, token) = url
            .strip_prefix("http://")
            .unwrap()
            .split_once("/?token=")
            .unwrap();
        Served {
            child,
            host: host.to_owned(),
            token: token.to_owned(),
            url,
        }
    }

    /// Sends a request as it is written. In HTTP/1.0 an answer ends where its connection does.
    pub fn send(&self, head: &str, body: &str) -> BufReader<TcpStream> {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let (first, headers) = head.split_once('\n').unwrap_or((head, ""));
        let request = format!("{first} HTTP/1.0\n{headers}\n\n").replace('\n', "\r\n") + body;
        stream.write_all(request.as_bytes()).unwrap();
        BufReader::new(stream)
    }

    /// The same as the page would send it. `path` may have a query, and a null body makes it a GET.
    pub fn begin(&self, path: &str, body: &Value) -> BufReader<TcpStream> {
        let (method, body) = if body.is_null() {
            ("GET", String::new())
        } else {
            ("POST", body.to_string())
        };
        let sign = if path.contains('?') { '&' } else { '?' };
        let Served { host, token, .. } = self;
        self.send(&format!("{method} /api/{path}{sign}token={token}\nHost: {host}\nContent-Type: application/json\nContent-Length: {}", body.len()), &body)
    }

    /// The last line of the answer.
    pub fn ask(&self, path: &str, body: &Value) -> Value {
        last_line(self.begin(path, body))
    }
}

pub fn whole(mut answer: impl Read) -> String {
    let mut text = String::new();
    answer.read_to_string(&mut text).unwrap();
    text
}

pub fn last_line(answer: impl Read) -> Value {
    let text = whole(answer);
    serde_json::from_str(text.lines().last().unwrap()).expect(&text)
}

impl Drop for Served {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
