//! Lines of the log.

use custodian_table::{Arg, Citation, LogEntry, Message, Tone};

use crate::bits::{Reader, Writer};
use crate::error::{Read, require};
use crate::pack::{Pack, choice, record};

const DEEPEST_MESSAGE: usize = 16;

record!(LogEntry { message, tone, rule, only_for });
choice!(Tone, 2 bits { 0 => Heading, 1 => Event, 2 => Detail, 3 => Reminder, 4 => Override, 5 => Reason });
choice!(Citation, 2 bits { 0 => Rule(id), 1 => Card(card) });
choice!(Arg, 2 bits {
    0 => Item(item), 1 => List(items), 2 => Units(counts), 3 => Message(message), 4 => Text(text),
});

impl Pack for Message {
    fn write(&self, to: &mut Writer) {
        let Self { id, args } = self;
        id.write(to);
        args.write(to);
    }

    fn read(from: &mut Reader) -> Read<Self> {
        require(from.depth < DEEPEST_MESSAGE, "a message is nested too deeply")?;
        from.depth += 1;
        let (id, args) = Pack::read(from)?;
        from.depth -= 1;
        Ok(Self { id, args })
    }
}
