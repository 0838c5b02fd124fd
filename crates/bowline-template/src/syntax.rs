//! A parsed template. Variables, functions and named templates are already resolved.

use std::collections::BTreeSet;

use crate::error::Position;
use crate::functions::Function;
use crate::value::{Bytes, Value};

pub(crate) struct Program {
    pub(crate) main: Block,
    pub(crate) named: Vec<Block>,
    /// The quoted strings of the template: at run time, the only strings that are safe to show.
    pub(crate) literals: BTreeSet<Bytes>,
    /// The first call of a function whose result differs at each render.
    pub(crate) volatile: Option<(Position, &'static str)>,
}

/// The function that the caller offers.
#[derive(Clone, Copy)]
pub(crate) struct Extra {
    pub(crate) name: &'static str,
    pub(crate) arity: usize,
}

pub(crate) type Block = Vec<Node>;

/// Where a variable lives in its template's frame. `$` is slot 0.
pub(crate) type Slot = usize;

pub(crate) struct Node {
    pub(crate) at: Position,
    pub(crate) statement: Statement,
}

pub(crate) enum Statement {
    Text(Box<str>),
    /// Prints the pipeline, unless it sets a variable.
    Action(Pipeline),
    /// `if` or `with`. A chain of `else if` is flat, so its length costs no stack.
    Choice {
        arms: Vec<Arm>,
        otherwise: Block,
    },
    Range {
        over: Pipeline,
        body: Block,
        otherwise: Block,
    },
    Template {
        index: usize,
        dot: Option<Pipeline>,
    },
    Break,
    Continue,
}

pub(crate) struct Arm {
    pub(crate) condition: Pipeline,
    pub(crate) sets_dot: bool,
    pub(crate) body: Block,
}

pub(crate) struct Pipeline {
    pub(crate) sets: Vec<Slot>,
    pub(crate) first: Operand,
    /// Each takes the result so far as its last argument.
    pub(crate) stages: Vec<Call>,
}

pub(crate) struct Operand {
    pub(crate) at: Position,
    pub(crate) term: Term,
    pub(crate) fields: Vec<Box<str>>,
}

pub(crate) enum Term {
    Dot,
    Variable(Slot),
    Literal(Value),
    Call(Call),
    Group(Box<Pipeline>),
}

pub(crate) struct Call {
    pub(crate) at: Position,
    pub(crate) function: Function,
    pub(crate) args: Vec<Operand>,
}
