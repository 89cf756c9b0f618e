fn main() -> std::process::ExitCode {
    lifeboard::cli::main()
}
