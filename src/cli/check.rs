#[derive(clap::Args)]
pub struct Check {}
impl Check {
    pub fn run(self) -> super::Outcome {
        todo!()
    }
}
