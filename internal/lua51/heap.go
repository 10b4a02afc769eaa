package lua51

import (
	"cmp"
	"runtime"
	"runtime/metrics"
	"sync/atomic"
	"time"
)

const heapInterval = 2 * time.Millisecond

// longRunners counts the VMs whose heap guard is active. It is global because all VMs share one heap, and Go cannot say
// which goroutine holds what.
var longRunners atomic.Int64

// heapGuard detects a script that holds too much memory despite the instruction budget. It measures heap growth since
// the script began, so the host's memory does not count, and it raises the limit for each other script running at the
// same time.
type heapGuard struct {
	allowance int64

	active    bool
	lastCheck time.Duration
	base      int64
	sharers   int64 // the highest value of longRunners seen
}

// exceeded reports whether the heap has grown past the allowance. ran is how long the script has run.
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
	// The margin keeps a script that is just under the limit from forcing a collection at every check.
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

// hoardInterval is the number of instructions between checks by hoardGuard. That many can allocate about 1 MiB.
const hoardInterval = 1 << 16

// hoardGuard detects scripts that keep a little more memory at each prompt or call, too slowly for heapGuard to notice.
// It measures growth from the smallest heap that it has seen.
type hoardGuard struct {
	allowance int64
	spent     int
	least     int64
}

func (g *hoardGuard) due() bool { return g.spent >= hoardInterval }

// exceeded reports whether the heap has grown past the allowance, plus each bytes for every long-running script.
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
