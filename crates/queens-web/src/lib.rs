//! The WebAssembly boundary: thin wrappers that the element calls, and the canvas painter.
//!
//! Whatever crosses as a `Ts<T>` has its TypeScript type generated from `T`, into the bindings' declarations.

#![doc(hidden)]
#![cfg(target_family = "wasm")]

mod boundary;
mod draft;
mod engine;
mod export;
mod fault;
mod job;
mod language;
mod painter;
mod pointer;
mod program;
mod themes;
