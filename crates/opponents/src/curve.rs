//! Soft thresholds. A hand near a threshold mixes its actions, which keeps a bot from being read
//! exactly and a range from being narrowed to nothing.

/// 0 below `middle - half_width`, 1 above `middle + half_width`, and a straight line between.
#[inline]
pub(crate) fn ramp(value: f32, middle: f32, half_width: f32) -> f32 {
    (0.5 + (value - middle) * (0.5 / half_width)).clamp(0.0, 1.0)
}

#[inline]
pub(crate) fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}
