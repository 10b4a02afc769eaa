package lua51

import (
	"cmp"
	"runtime"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

const heapInterval = 2 * time.Millisecond

// longRunners counts the VMs whose heap guard is active. It is global because
// the heap is: Go cannot say which goroutine holds what.
var longRunners atomic.Int64

// heapGuard notices a script that holds on to memory which the budget did not
// charge for. It measures growth since the script began, so what the host
// holds does not count, and it allows for each script running at the same time.
type heapGuard struct {
	allowance int64

	active    bool
	lastCheck time.Duration
	base      int64
	sharers   int64 // the most long runners seen at once
}

// exceeded takes the time for which the script has run.
func (g *heapGuard) exceeded(ran time.Duration) bool {
	if ran-g.lastCheck < heapInterval {
		return false
	}
	g.lastCheck = ran
	size := heapBytes()
	if !g.active {
		g.active, g.base = true, size
		longRunners.Add(1)
	}
	g.base = min(g.base, size)
	g.sharers = max(g.sharers, longRunners.Load())
	limit := g.base + g.allowance*g.sharers
	// The margin spaces out the collections of a script just under the limit.
	if size < limit+g.allowance/8 {
		return false
	}
	runtime.GC() // garbage is not the script's fault
	return heapBytes() > limit
}

func (g *heapGuard) rest() {
	if g.active {
		longRunners.Add(-1)
	}
	*g = heapGuard{allowance: g.allowance}
}

func heapBytes() int64 {
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

// hoardInterval is the instructions between looks at what scripts keep. They buy about a mebibyte.
const hoardInterval = 1 << 16

// hoardGuard notices scripts that keep a little more at each prompt or call,
// and so never trouble the heap guard. It measures from the least that it has seen.
type hoardGuard struct {
	allowance int64
	spent     int
	least     int64
}

func (g *hoardGuard) due() bool { return g.spent >= hoardInterval }

// exceeded allows for what each other script at work may hold.
func (g *hoardGuard) exceeded(each int64) bool {
	size := heapBytes()
	g.spent, g.least = 0, min(size, cmp.Or(g.least, size))
	limit := g.least + g.allowance + each*longRunners.Load()
	if size < limit+g.allowance/8 {
		return false
	}
	runtime.GC()
	return heapBytes() > limit
}
