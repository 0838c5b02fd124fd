//! Turns tokens into a [`Program`], and refuses all that can be refused without values.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use crate::error::{Error, Position, shorten};
use crate::functions::Function;
use crate::lexer::{self, Kind, Token};
use crate::limits::{self, Limit};
use crate::syntax::{
    Arm, Block, Call, Extra, Node, Operand, Pipeline, Program, Slot, Statement, Term,
};
use crate::value::{Bytes, Value};

type Result<T> = std::result::Result<T, Error>;

pub(crate) fn parse(source: &str, extra: Option<Extra>) -> Result<Program> {
    let mut parser = Parser {
        tokens: lexer::tokenize(source)?,
        next: 0,
        extra,
        depth: 0,
        scope: Scope::new(),
        names: BTreeMap::new(),
        named: Vec::new(),
        literals: BTreeSet::new(),
        volatile: None,
    };
    let main = parser.statements()?;
    if !matches!(parser.peek(0), Kind::End) {
        return Err(parser.at().error("this else or end has no if, with, range or define"));
    }
    let named = parser
        .named
        .into_iter()
        .map(|(at, body)| body.ok_or_else(|| at.error("no template of this name is defined")));
    Ok(Program {
        main,
        named: named.collect::<Result<_>>()?,
        literals: parser.literals,
        volatile: parser.volatile,
    })
}

struct Scope<'a> {
    /// A variable's place here is its slot.
    variables: Vec<&'a str>,
    in_range: bool,
}

impl Scope<'_> {
    fn new() -> Self {
        Scope { variables: vec!["$"], in_range: false }
    }
}

struct Parser<'a> {
    tokens: Vec<Token<'a>>,
    next: usize,
    extra: Option<Extra>,
    depth: usize,
    scope: Scope<'a>,
    names: BTreeMap<Bytes, usize>,
    /// Each named template's first mention, and its body once it is defined.
    named: Vec<(Position, Option<Block>)>,
    literals: BTreeSet<Bytes>,
    volatile: Option<(Position, &'static str)>,
}

impl<'a> Parser<'a> {
    fn token(&self, ahead: usize) -> &Token<'a> {
        &self.tokens[(self.next + ahead).min(self.tokens.len() - 1)]
    }

    fn peek(&self, ahead: usize) -> &Kind<'a> {
        &self.token(ahead).kind
    }

    fn at(&self) -> Position {
        self.token(0).at
    }

    fn take(&mut self) -> Kind<'a> {
        let kind = self.peek(0).clone();
        self.next += 1;
        kind
    }

    fn take_word(&mut self, wanted: &str) -> bool {
        let found = matches!(self.peek(0), Kind::Word(word) if *word == wanted);
        self.next += usize::from(found);
        found
    }

    /// Takes `{{` and `keyword`, if they come next.
    fn take_keyword(&mut self, keyword: &str) -> bool {
        let found = matches!((self.peek(0), self.peek(1)), (Kind::Open, Kind::Word(word)) if *word == keyword);
        self.next += if found { 2 } else { 0 };
        found
    }

    fn close(&mut self) -> Result<()> {
        let at = self.at();
        match self.take() {
            Kind::Close => Ok(()),
            _ => Err(at.error("expected }}")),
        }
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == limits::SYNTAX_DEPTH {
            return Err(self.at().error(Limit::SyntaxDepth));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    /// Stops before `else`, `end` or the end of the text.
    fn statements(&mut self) -> Result<Block> {
        let mut block = Block::new();
        loop {
            let at = self.at();
            if let (Kind::End, _) | (Kind::Open, Kind::Word("else" | "end")) =
                (self.peek(0), self.peek(1))
            {
                return Ok(block);
            }
            let statement = match self.take() {
                Kind::Text(text) => Statement::Text(text.into()),
                _ if self.take_word("define") => {
                    self.define(at)?;
                    continue;
                }
                _ => self.action(at)?,
            };
            block.push(Node { at, statement });
        }
    }

    /// The `}}` of an opening action, and the statements under it.
    fn body(&mut self) -> Result<Block> {
        self.close()?;
        let outer = self.scope.variables.len();
        let block = self.nested(Self::statements)?;
        self.scope.variables.truncate(outer);
        Ok(block)
    }

    fn end(&mut self, opened: Position) -> Result<()> {
        if !self.take_keyword("end") {
            return Err(opened.error("this block has no {{ end }}"));
        }
        self.close()
    }

    fn action(&mut self, at: Position) -> Result<Statement> {
        let statement = match *self.peek(0) {
            Kind::Word("if" | "with") => return self.choice(at),
            Kind::Word("range") => return self.range(at),
            Kind::Word("template" | "block") => return self.template(at),
            Kind::Word("break" | "continue") if !self.scope.in_range => {
                return Err(at.error("break and continue need a range around them"));
            }
            Kind::Word("break" | "continue") => match self.take() {
                Kind::Word("break") => Statement::Break,
                _ => Statement::Continue,
            },
            _ => Statement::Action(self.pipeline(1)?),
        };
        self.close()?;
        Ok(statement)
    }

    fn choice(&mut self, at: Position) -> Result<Statement> {
        let outer = self.scope.variables.len();
        let mut arms = Vec::new();
        let otherwise = loop {
            let sets_dot = self.take_word("with");
            if !sets_dot && !self.take_word("if") {
                break self.body()?;
            }
            arms.push(Arm { condition: self.pipeline(1)?, sets_dot, body: self.body()? });
            if !self.take_keyword("else") {
                break Block::new();
            }
        };
        self.end(at)?;
        self.scope.variables.truncate(outer);
        Ok(Statement::Choice { arms, otherwise })
    }

    fn range(&mut self, at: Position) -> Result<Statement> {
        self.take();
        let outer = self.scope.variables.len();
        let over = self.pipeline(2)?;
        let in_range = mem::replace(&mut self.scope.in_range, true);
        let body = self.body()?;
        self.scope.in_range = in_range;
        let otherwise = if self.take_keyword("else") { self.body()? } else { Block::new() };
        self.end(at)?;
        self.scope.variables.truncate(outer);
        Ok(Statement::Range { over, body, otherwise })
    }

    fn define(&mut self, at: Position) -> Result<()> {
        if self.depth > 0 {
            return Err(at.error("define must stand outside all blocks"));
        }
        let index = self.template_name()?;
        self.definition(index, at)
    }

    fn template(&mut self, at: Position) -> Result<Statement> {
        let defines = matches!(self.take(), Kind::Word("block"));
        let index = self.template_name()?;
        let dot = match self.peek(0) {
            Kind::Close => None,
            _ => Some(self.pipeline(0)?),
        };
        if defines {
            self.definition(index, at)?;
        } else {
            self.close()?;
        }
        Ok(Statement::Template { index, dot })
    }

    fn template_name(&mut self) -> Result<usize> {
        let at = self.at();
        let Kind::Literal(Value::String(name)) = self.take() else {
            return Err(at.error("expected the name of a template, in quotes"));
        };
        Ok(*self.names.entry(name).or_insert_with(|| {
            self.named.push((at, None));
            self.named.len() - 1
        }))
    }

    fn definition(&mut self, index: usize, at: Position) -> Result<()> {
        let outer = mem::replace(&mut self.scope, Scope::new());
        let body = self.body()?;
        self.scope = outer;
        if self.named[index].1.replace(body).is_some() {
            return Err(at.error("a template of this name is already defined"));
        }
        self.end(at)
    }

    fn pipeline(&mut self, most_variables: usize) -> Result<Pipeline> {
        let at = self.at();
        let (names, declares, length) = match [0, 1, 2, 3].map(|ahead| self.peek(ahead)) {
            [Kind::Variable(name), sign @ (Kind::Declare | Kind::Assign), ..] => {
                (vec![*name], matches!(sign, Kind::Declare), 2)
            }
            [
                Kind::Variable(key),
                Kind::Comma,
                Kind::Variable(item),
                sign @ (Kind::Declare | Kind::Assign),
            ] => (vec![*key, *item], matches!(sign, Kind::Declare), 4),
            _ => (Vec::new(), false, 0),
        };
        if names.len() > most_variables {
            return Err(at.error("too many variables are set here"));
        }
        self.next += length;

        let first = self.first_command()?;
        let mut stages = Vec::new();
        while matches!(self.peek(0), Kind::Pipe) {
            self.take();
            stages.push(self.call(true)?);
        }

        // Declared last, so that `$x := f $x` reads the outer one.
        if declares {
            self.scope.variables.extend(&names);
        }
        if self.scope.variables.len() > limits::VARIABLES + 1 {
            return Err(at.error(Limit::Variables));
        }
        let sets = names.iter().map(|name| self.slot(name, at)).collect::<Result<_>>()?;
        Ok(Pipeline { sets, first, stages })
    }

    fn slot(&self, name: &str, at: Position) -> Result<Slot> {
        let slot = self.scope.variables.iter().rposition(|known| *known == name);
        slot.ok_or_else(|| at.error(format!("variable {} is not declared", shorten(name))))
    }

    fn command_ends(&self) -> bool {
        matches!(self.peek(0), Kind::Pipe | Kind::RightParen | Kind::Close | Kind::End)
    }

    fn first_command(&mut self) -> Result<Operand> {
        let at = self.at();
        match self.peek(0) {
            Kind::Word("nil") => Err(at.error("nil can only be an argument")),
            Kind::Word(word) if !matches!(*word, "true" | "false") => {
                Ok(Operand { at, term: Term::Call(self.call(false)?), fields: Vec::new() })
            }
            _ => {
                let operand = self.operand()?;
                if !self.command_ends() {
                    return Err(at.error("only a function takes arguments"));
                }
                Ok(operand)
            }
        }
    }

    fn call(&mut self, piped: bool) -> Result<Call> {
        let at = self.at();
        let Kind::Word(name) = self.take() else {
            return Err(at.error("a function must follow |"));
        };
        let mut args = Vec::new();
        while !self.command_ends() {
            if !self.token(0).after_space {
                return Err(self.at().error("put a space before each argument"));
            }
            args.push(self.operand()?);
        }
        let function = self.function(name, args.len() + usize::from(piped), at)?;
        Ok(Call { at, function, args })
    }

    fn function(&mut self, name: &str, arity: usize, at: Position) -> Result<Function> {
        let function =
            Function::resolve(name, arity, self.extra).map_err(|message| at.error(message))?;
        if function.is_volatile {
            self.volatile.get_or_insert((at, function.name));
        }
        Ok(function)
    }

    fn operand(&mut self) -> Result<Operand> {
        let at = self.at();
        let mut fields = Vec::new();
        let term = match self.take() {
            Kind::Dot => Term::Dot,
            Kind::Field(name) => {
                fields.push(name.into());
                Term::Dot
            }
            Kind::Variable(name) => Term::Variable(self.slot(name, at)?),
            Kind::Literal(value) => {
                if let Value::String(bytes) = &value {
                    self.literals.insert(bytes.clone());
                }
                Term::Literal(value)
            }
            Kind::Word("nil") => Term::Literal(Value::Nil),
            Kind::Word(word @ ("true" | "false")) => Term::Literal(Value::Bool(word == "true")),
            Kind::Word(name) => {
                Term::Call(Call { at, function: self.function(name, 0, at)?, args: Vec::new() })
            }
            Kind::LeftParen => {
                let pipeline = self.nested(|parser| parser.pipeline(0))?;
                if !matches!(self.take(), Kind::RightParen) {
                    return Err(at.error("this parenthesis is not closed"));
                }
                Term::Group(Box::new(pipeline))
            }
            _ => return Err(at.error("expected a value or a function")),
        };
        while let Token { kind: Kind::Field(name), after_space: false, .. } = self.token(0) {
            fields.push((*name).into());
            self.take();
        }
        Ok(Operand { at, term, fields })
    }
}
