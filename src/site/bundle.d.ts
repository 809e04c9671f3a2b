/** The wasm's address, which `scripts/bundle` supplies. */
declare const WASM: string;
