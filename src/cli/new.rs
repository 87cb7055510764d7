#[derive(clap::Args)]
pub struct New {}
impl New {
    pub fn run(self) -> super::Outcome {
        todo!()
    }
}
