package textfile

// noWaiting is a flag for opening a file. WebAssembly has no pipes, and needs none.
const noWaiting = 0
