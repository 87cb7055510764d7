//! Keeps documents in memory, for tests.

use std::any::Any;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;

use crate::app::host::Storage;

#[derive(Default)]
pub struct Memory(RefCell<BTreeMap<String, Vec<u8>>>);

impl Storage for Memory {
    fn is_there(&self) -> bool {
        true
    }

    fn shown(&self, name: &str) -> String {
        name.into()
    }

    fn lock(&self, _: &str) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }

    fn write_file(&self, name: &str, bytes: &[u8]) -> Option<String> {
        self.write(name, bytes).ok().map(|()| name.into())
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        panic!("{name} is damaged")
    }
}
