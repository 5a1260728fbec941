//! The library against a plain search that shares no code with it.

mod formula;
mod judge_input;
mod naive;
mod poj3414;
mod search;
