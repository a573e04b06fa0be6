//! Where a user's files and tools are.

use std::env;
use std::path::PathBuf;

/// For a user with no home.
pub(crate) fn spare_home() -> PathBuf {
    env::temp_dir().join(format!("banrye-{}", rustix::process::getuid().as_raw()))
}

/// Here compilers take any path.
pub(crate) fn plain_folder(folder: PathBuf) -> PathBuf {
    folder
}

/// Where a command of this name may be, the likeliest first.
pub(crate) fn places_of_tool(name: &str) -> Vec<PathBuf> {
    if name.contains('/') {
        return vec![name.into()];
    }
    // macOS's own are stubs that follow this variable, which a program's run does not get.
    let is_a_stub = cfg!(target_os = "macos") && ["java", "javac"].contains(&name);
    let jdk = if is_a_stub {
        env::var_os("JAVA_HOME")
    } else {
        None
    };
    jdk.map(|home| PathBuf::from(home).join("bin"))
        .into_iter()
        .chain(env::var_os("PATH").iter().flat_map(env::split_paths))
        .map(|folder| folder.join(name))
        .collect()
}
