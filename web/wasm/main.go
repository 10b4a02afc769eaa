//go:build js && wasm

// Command wasm is the engine as the page's workers run it. web/src/worker.ts is the other side.
package main

import (
	"runtime/debug"
	"syscall/js"

	"dungeonescape/internal/browser"
)

// gcPercent trades memory for speed, since collecting garbage in WebAssembly has no second core to run on.
const gcPercent = 400

// startingGCPercent lets the first game load with no collection at all, while the heap is still small.
const startingGCPercent, startingCalls = 1600, 4

func main() {
	debug.SetGCPercent(startingGCPercent)
	type call struct{ name, argument string }
	calls := make(chan call, 1)
	// A function that JavaScript calls must not block, so it only passes the call on. The worker sends one at a time.
	js.Global().Set("callEngine", js.FuncOf(func(_ js.Value, args []js.Value) any {
		calls <- call{args[0].String(), args[1].String()}
		return nil
	}))
	var engine browser.Engine
	for answered := 0; ; answered++ {
		if answered == startingCalls {
			debug.SetGCPercent(gcPercent)
		}
		c := <-calls
		js.Global().Call("engineReplies", string(engine.Call(c.name, []byte(c.argument))))
	}
}
