//! Imports, searches and exports hands.

use std::cell::RefCell;

use imports::worker::Worker;

thread_local! {
    static WORKER: RefCell<Worker> = RefCell::default();
}

pub fn run(request: &str, bytes: Vec<u8>) -> String {
    WORKER.with_borrow_mut(|worker| worker.answer(request, bytes))
}
