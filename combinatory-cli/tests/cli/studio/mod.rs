//! The studio's server, without a browser. The page has its own tests, in `web/tests`.

mod client;
mod guards;
mod puzzle;

use serde_json::Value as Json;

use self::client::{Answer, Studio};

impl Studio {
    #[track_caller]
    fn ask(&self, route: &str, question: &Json) -> Json {
        let mut answer = self.post(route, question.to_string());
        let line = answer.line().unwrap();
        assert_eq!(answer.status, 200, "{line}");
        line
    }

    fn get(&self, path: &str) -> Answer {
        self.send(&[&format!("GET {path} HTTP/1.0"), &self.host()], b"")
    }
}

impl Answer {
    #[track_caller]
    fn assert_refused(mut self, status: u16, part: &str) {
        assert_eq!(self.status, status, "{self:?}");
        let refusal = self.line().unwrap();
        assert!(refusal["error"].as_str().unwrap().contains(part), "expected {part:?} in {refusal}");
    }
}
