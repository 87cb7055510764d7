//! Compiles Lua's unchanged sources with `include/hotbrick.h`, which `lua.h` includes when `LUA_USER_H` names it.

fn main() {
    println!("cargo::rerun-if-changed=include");
    let flags = std::env::var("CFLAGS").unwrap_or_default() + " -Iinclude -DLUA_USER_H=<hotbrick.h>";
    // SAFETY: This program has one thread. The environment is the only way to give `lua-src` a flag.
    unsafe { std::env::set_var("CFLAGS", flags) };
    let built = lua_src::Build::new().debug(false).build(lua_src::Lua54);
    println!("cargo::rustc-link-search=native={}", built.lib_dir().display());
    // The linker may read mlua after this library, so it must keep all of it.
    println!("cargo::rustc-link-lib=static:+whole-archive=lua5.4");
}
