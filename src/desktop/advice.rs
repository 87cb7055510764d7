//! Says what to do when the window or the graphics card cannot be used, in the terms of the system at hand.

pub const NO_DISPLAY: &str = if cfg!(target_os = "linux") {
    "cannot open a window, since there is no display. Start it from a desktop, or under `xvfb-run`; `hotbrick run` plays without a window"
} else {
    "cannot open a window, since there is no display. Start it from a desktop"
};

pub const NO_DRIVER: &str = if cfg!(target_os = "linux") {
    "cannot draw, since there is no Vulkan driver. On Debian or Ubuntu: `sudo apt install libvulkan1 mesa-vulkan-drivers`; `hotbrick run` plays without one"
} else if cfg!(windows) {
    "cannot draw, since no graphics card supports DirectX 12 or Vulkan. Install the newest driver from the card's maker"
} else {
    "cannot draw, since no graphics card supports Metal"
};

pub const NO_LIBRARY: &str = if cfg!(target_os = "linux") {
    "cannot open a window, since a system library is missing. On Debian or Ubuntu: `sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6`"
} else {
    "cannot open a window. Install the system's updates and the newest graphics driver"
};
