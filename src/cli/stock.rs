#[derive(clap::Args)]
pub struct Stock {}
impl Stock {
    pub fn run(self) -> super::Outcome {
        todo!()
    }
}
