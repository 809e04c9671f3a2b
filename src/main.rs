//! The site's wasm. It exports the library's `Berth`, through which `loader.js` mounts the site and each `<sail-2d>`.

use sail2d as _;

fn main() {}

/// Lighter stand-ins for parts of the standard library. They are the program's choice, so no library may make them.
#[cfg(target_arch = "wasm32")]
#[allow(unsafe_code, reason = "the linker prefers these symbols to the maths library that Rust would bundle")]
mod runtime {
    use js_sys::Math;
    use wasm_bindgen::JsValue;

    #[global_allocator]
    static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

    #[unsafe(no_mangle)]
    extern "C" fn sin(x: f64) -> f64 {
        Math::sin(x)
    }

    #[unsafe(no_mangle)]
    extern "C" fn cos(x: f64) -> f64 {
        Math::cos(x)
    }

    #[unsafe(no_mangle)]
    extern "C" fn exp(x: f64) -> f64 {
        Math::exp(x)
    }

    #[unsafe(no_mangle)]
    extern "C" fn atan2(y: f64, x: f64) -> f64 {
        Math::atan2(y, x)
    }

    #[unsafe(no_mangle)]
    extern "C" fn fmod(x: f64, y: f64) -> f64 {
        (JsValue::from(x) % JsValue::from(y)).unchecked_into_f64()
    }
}
