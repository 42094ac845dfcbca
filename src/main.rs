/// It gives freed memory back. The GNU C library keeps each thread's largest burst for good, which under large
/// uploads came to a third of the server's memory.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cardcaddy::cli::run()
}
