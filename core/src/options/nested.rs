//! Options that hold other options.

use std::mem;

use super::{Declared, Given, Options, Read, Table, Value, declare};

impl Options {
    /// A group of options under one name, such as `[rules]`.
    pub fn section<T>(&mut self, name: &str, read: impl FnOnce(&mut Self) -> Read<T>) -> Read<T> {
        self.asked.push(name.into());
        let value = self.given.values.remove(name).unwrap_or(Value::Table(Table::new()));
        let (result, declared) = self.within(name, value, read)?;
        self.declared.extend(declared);
        Ok(result)
    }

    /// Some of a section's options. The rest are left for a later call of [`section`](Self::section).
    pub fn part_of<T>(&mut self, name: &str, read: impl FnOnce(&mut Self) -> Read<T>) -> Read<T> {
        let (result, rest) = self.section(name, |inner| Ok((read(inner)?, inner.rest())))?;
        self.given.values.insert(name.into(), Value::Table(rest));
        Ok(result)
    }

    /// A list of tables, such as `presses = [{ t = 1, action = "left" }]`. Empty by default.
    /// `read` is also called once on an empty row, to learn its fields.
    pub fn rows<T>(
        &mut self,
        name: &str,
        help: &str,
        mut read: impl FnMut(&mut Self) -> Read<T>,
    ) -> Read<Vec<T>> {
        const ACCEPTS: &str = "a list of tables";
        // Reading an empty row declares its fields, and then fails for lack of them.
        let mut blank =
            Self::new(Given { actions: self.given.actions.clone(), ..Given::default() });
        let _ = read(&mut blank);
        let declared = Declared { fields: blank.declared, ..declare(name, help, "rows", ACCEPTS) };
        let (typed, empty) = (self.take(declared), Value::List(vec![]));
        match self.or_default(typed, empty.clone(), empty) {
            Value::List(rows) => (rows.into_iter().enumerate())
                .map(|(index, row)| Ok(self.within(&format!("{name}[{index}]"), row, &mut read)?.0))
                .collect(),
            other => Err(self.mismatch(name, &other, &format!("{ACCEPTS}, like [{{ ... }}]"))),
        }
    }

    /// Takes every value not yet asked for, to be read by someone else.
    pub fn rest(&mut self) -> Table {
        mem::take(&mut self.given.values)
    }

    fn within<T>(
        &mut self,
        name: &str,
        value: Value,
        read: impl FnOnce(&mut Self) -> Read<T>,
    ) -> Read<(T, Vec<Declared>)> {
        let Value::Table(values) = value else {
            return Err(self.mismatch(name, &value, "a table of settings"));
        };
        let mut inner = Self::new(mem::take(&mut self.given));
        inner.prefix = self.key(name) + ".";
        let outer = mem::replace(&mut inner.given.values, values);
        let result = read(&mut inner).and_then(|result| inner.finish().map(|()| result));
        self.given = inner.given;
        self.given.values = outer;
        Ok((result?, inner.declared))
    }
}
