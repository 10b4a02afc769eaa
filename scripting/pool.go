package scripting

import "sync"

// Pool lends runtimes. A runtime that has been used already has its Lua state and has run its
// files, which takes about as long as a whole game. A Pool is safe for concurrent use.
type Pool struct {
	// SkipsRunaways is given to each runtime.
	SkipsRunaways bool

	lib  *Library
	lock sync.Mutex
	idle []*Runtime
}

// NewPool returns an empty pool of this library's runtimes.
func (lib *Library) NewPool() *Pool { return &Pool{lib: lib} }

// Get returns an idle runtime, or a new one if there is none.
func (p *Pool) Get() *Runtime {
	p.lock.Lock()
	defer p.lock.Unlock()
	last := len(p.idle) - 1
	if last < 0 {
		r := p.lib.NewRuntime()
		r.SkipsRunaways = p.SkipsRunaways
		return r
	}
	r := p.idle[last]
	p.idle = p.idle[:last]
	return r
}

// Put returns a runtime to the pool. The Play of the game that used it must have returned.
func (p *Pool) Put(r *Runtime) {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.idle = append(p.idle, r)
}
