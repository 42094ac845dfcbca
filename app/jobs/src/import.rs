//! Imports, searches and exports hands.

use std::cell::RefCell;

use imports::desk::Desk;

thread_local! {
    static DESK: RefCell<Desk> = RefCell::default();
}

pub fn run(request: &str, bytes: Vec<u8>) -> String {
    DESK.with_borrow_mut(|desk| desk.answer(request, bytes))
}
