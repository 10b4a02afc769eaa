package lua51

// slowness multiplies the limit on a script's time. WebAssembly is about ten times slower than native code, and a
// cheap phone is slower again. The limit on instructions still stops an endless loop long before this one.
const slowness = 60
