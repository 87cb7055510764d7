//! Starts the `hotbrick` executable, whose code is all in the library.

fn main() -> std::process::ExitCode {
    hotbrick::main()
}
