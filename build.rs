//! The stock pack is embedded, so a change to it must rebuild the binary.

fn main() {
    println!("cargo::rerun-if-changed=levels");
    println!("cargo::rerun-if-changed=scripts");
    println!("cargo::rerun-if-changed=templates");
}
