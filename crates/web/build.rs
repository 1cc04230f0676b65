//! A file that is added to the page must be embedded too.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
