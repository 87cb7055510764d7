#[derive(clap::Args)]
pub struct Import {}
impl Import {
    pub fn run(self) -> super::Outcome {
        todo!()
    }
}
