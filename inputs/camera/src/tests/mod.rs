//! Films of a puppet, watched picture by picture and then as real video files.

mod files;
mod films;
mod puppet;
