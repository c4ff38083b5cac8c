fn main() {
    // The corpus is compiled into the binary, and cargo can't see that by itself.
    println!("cargo::rerun-if-changed=corpus");
}
