//! Runs a [`Program`] on a meter.

use std::collections::BTreeMap;

use crate::edits::Edits;
use crate::error::{Error, Position, shorten};
use crate::functions::{self, Args, Behaviour};
use crate::limits::{self, Limit, Meter};
use crate::syntax::{Arm, Block, Call, Node, Operand, Pipeline, Program, Slot, Statement, Term};
use crate::value::{Entries, Value};

type Result<T, E = Error> = std::result::Result<T, E>;
type Callback<'a> = &'a mut dyn FnMut(&[&str]) -> Result<Vec<u8>, String>;

/// How many keys the error for a missing one lists.
const LISTED_KEYS: usize = 30;

pub(crate) fn render(
    program: &Program,
    values: &BTreeMap<String, Vec<u8>>,
    extra: Callback,
) -> Result<(Vec<u8>, bool)> {
    let root = Value::root(values);
    let mut renderer = Renderer {
        program,
        extra,
        variables: vec![root.clone()],
        meter: Meter::default(),
        edits: Edits::default(),
        depth: 0,
        printed_nil: false,
        output: Vec::new(),
    };
    renderer.block(&program.main, &root)?;
    Ok((renderer.output, renderer.printed_nil))
}

#[derive(PartialEq)]
enum Flow {
    Next,
    Break,
    Continue,
}

struct Renderer<'a> {
    program: &'a Program,
    extra: Callback<'a>,
    /// The frame of the template that is running.
    variables: Vec<Value>,
    meter: Meter,
    edits: Edits,
    depth: usize,
    printed_nil: bool,
    output: Vec<u8>,
}

impl Renderer<'_> {
    fn step(&mut self, at: Position) -> Result<()> {
        self.meter.step().map_err(|limit| at.error(limit))
    }

    fn charge(&mut self, bytes: usize, at: Position) -> Result<()> {
        self.meter.charge(bytes).map_err(|limit| at.error(limit))
    }

    fn nested<T>(&mut self, at: Position, run: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == limits::RENDER_DEPTH {
            return Err(at.error(Limit::RenderDepth));
        }
        self.depth += 1;
        let result = run(self);
        self.depth -= 1;
        result
    }

    fn write(&mut self, bytes: &[u8], at: Position) -> Result<()> {
        if self.output.len() + bytes.len() > limits::OUTPUT_BYTES {
            return Err(at.error(Limit::Output));
        }
        self.output.extend_from_slice(bytes);
        Ok(())
    }

    fn set(&mut self, slot: Slot, value: Value) {
        if self.variables.len() <= slot {
            self.variables.resize(slot + 1, Value::Nil);
        }
        self.variables[slot] = value;
    }

    fn block(&mut self, block: &Block, dot: &Value) -> Result<Flow> {
        for node in block {
            let flow = self.node(node, dot)?;
            if flow != Flow::Next {
                return Ok(flow);
            }
        }
        Ok(Flow::Next)
    }

    fn node(&mut self, node: &Node, dot: &Value) -> Result<Flow> {
        let at = node.at;
        self.step(at)?;
        match &node.statement {
            Statement::Text(text) => self.write(text.as_bytes(), at)?,
            Statement::Action(pipeline) => self.action(pipeline, dot, at)?,
            Statement::Choice { arms, otherwise } => {
                return self.nested(at, |this| this.choose(arms, otherwise, dot));
            }
            Statement::Range { over, body, otherwise } => {
                return self.nested(at, |this| this.range(over, body, otherwise, dot));
            }
            Statement::Template { index, dot: argument } => {
                self.nested(at, |this| this.template(*index, argument.as_ref(), dot))?;
            }
            Statement::Break => return Ok(Flow::Break),
            Statement::Continue => return Ok(Flow::Continue),
        }
        Ok(Flow::Next)
    }

    fn action(&mut self, pipeline: &Pipeline, dot: &Value, at: Position) -> Result<()> {
        let value = self.pipeline(pipeline, dot)?;
        // Helm prints nothing where Go prints "<no value>".
        if !pipeline.sets.is_empty() || value.is_nil() {
            self.printed_nil |= pipeline.sets.is_empty();
            return Ok(());
        }
        let text = functions::to_text(&value).map_err(|fault| at.error(fault))?;
        self.write(&text, at)
    }

    fn choose(&mut self, arms: &[Arm], otherwise: &Block, dot: &Value) -> Result<Flow> {
        for arm in arms {
            let value = self.pipeline(&arm.condition, dot)?;
            if value.is_true() {
                return self.block(&arm.body, if arm.sets_dot { &value } else { dot });
            }
        }
        self.block(otherwise, dot)
    }

    fn range(
        &mut self,
        over: &Pipeline,
        body: &Block,
        otherwise: &Block,
        dot: &Value,
    ) -> Result<Flow> {
        let at = over.first.at;
        let value = self.pipeline(over, dot)?;
        let turns: Box<dyn Iterator<Item = (Value, Value)>> = match &value {
            Value::Nil => Box::new(std::iter::empty()),
            Value::Int(count) if over.sets.len() < 2 => {
                Box::new((0..*count).map(|turn| (Value::Nil, Value::Int(turn))))
            }
            Value::List(list) => Box::new((0..).map(Value::Int).zip(list.items.iter().cloned())),
            Value::Map(map) => Box::new(
                map.items.iter().map(|(key, item)| (Value::String(key.clone()), item.clone())),
            ),
            _ => {
                return Err(
                    at.error("range needs a list, a map or, with one variable at most, an integer")
                );
            }
        };
        let mut turns = turns.peekable();
        if turns.peek().is_none() {
            return self.block(otherwise, dot);
        }
        for (key, item) in turns {
            self.step(at)?;
            for (slot, value) in over.sets.iter().rev().zip([item.clone(), key]) {
                self.set(*slot, value);
            }
            if self.block(body, &item)? == Flow::Break {
                break;
            }
        }
        Ok(Flow::Next)
    }

    fn template(&mut self, index: usize, argument: Option<&Pipeline>, dot: &Value) -> Result<()> {
        let dot = match argument {
            Some(pipeline) => self.pipeline(pipeline, dot)?,
            None => Value::Nil,
        };
        let outer = std::mem::replace(&mut self.variables, vec![dot.clone()]);
        self.block(&self.program.named[index], &dot)?;
        self.variables = outer;
        Ok(())
    }

    fn pipeline(&mut self, pipeline: &Pipeline, dot: &Value) -> Result<Value> {
        let mut value = self.operand(&pipeline.first, dot)?;
        for stage in &pipeline.stages {
            value = self.call(stage, Some(value), dot)?;
        }
        for slot in &pipeline.sets {
            self.set(*slot, value.clone());
        }
        Ok(value)
    }

    fn operand(&mut self, operand: &Operand, dot: &Value) -> Result<Value> {
        let at = operand.at;
        self.step(at)?;
        let mut value = match &operand.term {
            Term::Dot => dot.clone(),
            Term::Variable(slot) => self.variables.get(*slot).cloned().unwrap_or(Value::Nil),
            Term::Literal(value) => value.clone(),
            Term::Call(call) => self.call(call, None, dot)?,
            Term::Group(pipeline) => self.nested(at, |this| this.pipeline(pipeline, dot))?,
        };
        value = self.edits.latest(value, &mut self.meter).map_err(|fault| at.error(fault))?;
        for name in &operand.fields {
            self.charge(name.len(), at)?;
            value = field(&value, name).map_err(|message| at.error(message))?;
        }
        Ok(value)
    }

    fn call(&mut self, call: &Call, piped: Option<Value>, dot: &Value) -> Result<Value> {
        self.step(call.at)?;
        let mut args = Vec::new();
        for operand in &call.args {
            let value = self.operand(operand, dot)?;
            if matches!(call.function.behaviour, Behaviour::StopsAt(truth) if truth == value.is_true())
            {
                return Ok(value);
            }
            args.push(value);
        }
        args.extend(piped);
        self.apply(call.function.behaviour, &args)
            .map_err(|message| call.at.error(format!("{}: {message}", call.function.name)))
    }

    fn apply(&mut self, behaviour: Behaviour, args: &[Value]) -> Result<Value, String> {
        let metered = |limit: Limit| limit.to_string();
        for arg in args {
            self.meter.charge(behaviour.cost_of_reading(arg)).map_err(metered)?;
        }
        let last = || args.last().cloned().unwrap_or(Value::Nil);
        let made = match behaviour {
            Behaviour::StopsAt(_) => return Ok(last()),
            Behaviour::Picks(pick) => return pick(Args(args)).map_err(|fault| fault.to_string()),
            Behaviour::Fails => return Err(self.complaint(args)),
            Behaviour::Requires => {
                return match last() {
                    Value::Nil => Err(self.complaint(args)),
                    Value::String(text) if text.is_empty() => Err(self.complaint(args)),
                    value => Ok(value),
                };
            }
            Behaviour::Makes(make) | Behaviour::MakesSlowly(make) => {
                make(Args(args)).map_err(|fault| fault.to_string())?
            }
            Behaviour::Metered(make) => {
                make(Args(args), &mut self.meter).map_err(|fault| fault.to_string())?
            }
            Behaviour::Timed(make) => {
                self.meter.timed(|_| make(Args(args))).map_err(|fault| fault.to_string())?
            }
            Behaviour::Changes(change) => {
                let changed = change(Args(args), &mut self.edits, &mut self.meter);
                return changed.map_err(|fault| fault.to_string());
            }
            Behaviour::Extra => {
                let args: Option<Vec<_>> = args.iter().map(|arg| self.literal(arg)).collect();
                let args = args.ok_or("write each argument out as a quoted string")?;
                Value::string((self.extra)(&args)?)
            }
        };
        self.meter.charge(behaviour.cost_of_reading(&made).max(made.weight())).map_err(metered)?;
        Ok(made)
    }

    /// The text of `value`, if the template spells it out and it is therefore no secret.
    fn literal<'v>(&self, value: &'v Value) -> Option<&'v str> {
        match value {
            Value::String(text) if self.program.literals.contains(text) => {
                str::from_utf8(text).ok()
            }
            _ => None,
        }
    }

    fn complaint(&self, args: &[Value]) -> String {
        let message = args.first().and_then(|message| self.literal(message));
        shorten(message.unwrap_or("the message is not shown, since it is computed")).to_owned()
    }
}

fn field(value: &Value, name: &str) -> Result<Value, String> {
    let shown = shorten(name);
    let no_field = || format!("this value has no field {shown:?}");
    let map = match value {
        Value::Map(map) => map,
        Value::Record(record) => return record.field(name).cloned().ok_or_else(no_field),
        Value::Time(time) => return functions::time::method(time, name).ok_or_else(no_field),
        _ => return Err(format!("cannot read key {shown:?} of something that is not a map")),
    };
    match map.items.get(name.as_bytes()) {
        Some(item) => Ok(item.clone()),
        None if map.is_root => Err(missing_key(shown, &map.items)),
        // The keys of any other map may have come out of a value.
        None => Err(format!("this map has no key {shown:?}")),
    }
}

fn missing_key(name: &str, entries: &Entries) -> String {
    let mut keys = entries.keys().filter_map(|key| str::from_utf8(key).ok()).map(shorten);
    let listed = keys.clone().take(LISTED_KEYS).collect::<Vec<_>>().join(", ");
    let known = match entries.len() {
        0 => "there are no keys".to_owned(),
        1..=LISTED_KEYS => format!("the keys are: {listed}"),
        count => format!("the keys are: {listed} and {} more", count - LISTED_KEYS),
    };
    let dotted = keys.find(|key| key.strip_prefix(name).is_some_and(|rest| rest.starts_with('.')));
    let hint = dotted.map(|key| format!("; to read {key}, write index . {key:?}"));
    format!("no key {name:?} ({known}){}", hint.unwrap_or_default())
}
