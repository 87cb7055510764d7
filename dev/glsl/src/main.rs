//! Usage: `hotbrick-glsl SHADER.wgsl... FOLDER`. It joins the shaders, and writes each entry point
//! into the folder as GLSL for WebGL 2.

use std::error::Error;
use std::path::PathBuf;

use naga::back::glsl;
use naga::valid::{Capabilities, ValidationFlags, Validator};

/// Returns the name and the GLSL of each entry point.
fn translate(wgsl: &str) -> Result<Vec<(String, String)>, Box<dyn Error>> {
    // These values are equal at all corners, and `flat` is slow where a browser has to emulate WebGL's choice of corner.
    let wgsl = wgsl.replace("@interpolate(flat)", "").replace("IS_BOTTOM_UP = false", "IS_BOTTOM_UP = true");
    let module = naga::front::wgsl::parse_str(&wgsl).map_err(|error| error.emit_to_string(&wgsl))?;
    let info = Validator::new(ValidationFlags::all(), Capabilities::empty()).validate(&module)?;
    // The default flags turn the picture upside down, as wgpu's own OpenGL back end needs it.
    let options = glsl::Options {
        version: glsl::Version::Embedded { version: 300, is_webgl: true },
        writer_flags: glsl::WriterFlags::empty(),
        ..glsl::Options::default()
    };
    let write = |entry: &naga::EntryPoint| {
        let pipeline =
            glsl::PipelineOptions { shader_stage: entry.stage, entry_point: entry.name.clone(), multiview: None };
        let mut source = String::new();
        glsl::Writer::new(&mut source, &module, &info, &options, &pipeline, Default::default())?.write()?;
        Ok((entry.name.clone(), source))
    };
    module.entry_points.iter().map(write).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [shaders @ .., folder] = &paths[..] else { return Err("give WGSL files and a folder".into()) };
    std::fs::create_dir_all(folder)?;
    for (name, source) in translate(&shaders.iter().map(std::fs::read_to_string).collect::<Result<String, _>>()?)? {
        std::fs::write(folder.join(name).with_extension("glsl"), source)?;
    }
    Ok(())
}
