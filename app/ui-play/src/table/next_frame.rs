//! Puts part of the table off until the frame after a change.
//!
//! A slow phone cannot draw everything that a turn changes in one frame. The tip, the numbers and the three moves go first,
//! and what nobody looks at in that instant follows.

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct NextFrame(Trigger);

impl NextFrame {
    /// Comes round after each change to a signal that `track` reads.
    pub fn after(track: impl Fn() + 'static) -> Self {
        let (frame, is_due) = (Trigger::new(), StoredValue::new(false));
        Effect::new(move || {
            track();
            if !std::mem::replace(&mut *is_due.write_value(), true) {
                // The first callback comes before the change is drawn.
                request_animation_frame(move || {
                    request_animation_frame(move || {
                        if is_due.try_set_value(false).is_none() {
                            frame.notify();
                        }
                    })
                });
            }
        });
        Self(frame)
    }

    /// Read again only when the frame comes round. It is for drawing: nothing that decides a move may lag.
    pub fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn() -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| {
            self.0.track();
            untrack(&read)
        })
    }
}
