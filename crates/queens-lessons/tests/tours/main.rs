//! Authors' tours, and the questions that they and Practice ask.

mod forms;
mod marks;
mod practice;
mod secrets;
mod student;
