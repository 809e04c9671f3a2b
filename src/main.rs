//! The site's wasm. It exports the library's `Berth`, through which `loader.js` mounts the site and each `<sail-2d>`.

use sail2d as _;

fn main() {}
