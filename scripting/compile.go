package scripting

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"dungeonescape/internal/lua51"
)

// Programs are sources that are being compiled. None has been run yet.
type Programs struct {
	files   []compiled
	claimed atomic.Int64 // how many files have been taken up
	pending sync.WaitGroup
	// lent maps a mod, and a name that it uses in require("name:module"), to the mod that the name means.
	lent map[moduleKey]string
}

type compiled struct {
	Source
	program *lua51.Program
	err     error
}

// Compile starts compiling sources, which must be in the order of their layers. It works
// in the background, so that the rules can be read meanwhile. Load waits for it and reports any errors.
func Compile(sources []Source) *Programs {
	p := &Programs{files: make([]compiled, len(sources)), lent: map[moduleKey]string{}}
	for i, source := range sources {
		p.files[i].Source = source
	}
	p.pending.Add(len(sources))
	go p.work()
	return p
}

// Lend lets a mod require("name:module") from a lender, which is "" for the adventure.
func (p *Programs) Lend(lender, name, mod string) {
	p.lent[moduleKey{mod, strings.ToLower(name)}] = lender
}

// Rename makes each string in the scripts that is a key of names read as that key's value. It is for monsters that a
// later layer has renamed, so that scripts which know them by name still do.
func (p *Programs) Rename(names map[string]string) {
	for i := range p.finish() {
		c := &p.files[i]
		if c.err == nil && slices.ContainsFunc(lua51.Words(c.Text), func(w lua51.Word) bool { return names[w.Text] != "" }) {
			c.program, c.err = lua51.CompileRenamed(c.File, c.Text, names)
		}
	}
}

func (p *Programs) work() {
	for i := p.claimed.Add(1) - 1; i < int64(len(p.files)); i = p.claimed.Add(1) - 1 {
		c := &p.files[i]
		c.program, c.err = lua51.Compile(c.File, c.Text)
		p.pending.Done()
	}
}

func (p *Programs) finish() []compiled {
	p.work()
	p.pending.Wait()
	return p.files
}
