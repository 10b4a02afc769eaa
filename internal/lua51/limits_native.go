//go:build !wasm

package lua51

// slowness multiplies the limit on a script's time.
const slowness = 1
