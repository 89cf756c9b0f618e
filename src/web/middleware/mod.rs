//! What happens before every handler, and after.

mod finish;
mod guard;

pub use finish::{Problem, finish};
pub use guard::{MAX_BODY_BYTES, UPLOAD_BYTES_AT_ONCE, guard};
