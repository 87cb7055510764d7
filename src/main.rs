fn main() -> std::process::ExitCode {
    hotbrick::main()
}
