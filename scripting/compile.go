package scripting

import (
	"runtime"
	"slices"
	"strings"
	"sync"

	"dungeonescape/internal/lua51"
	"dungeonescape/internal/parallel"
)

// Programs are sources that are being compiled. None has been run yet.
type Programs struct {
	files     []*file
	compiling sync.WaitGroup
	// lent maps a mod, and a name that it uses in require("name:module"), to the mod that the name means.
	lent map[moduleKey]string
}

// Compile starts compiling sources, which must be in the order of their layers. It works
// in the background, so that the rules can be read meanwhile. Load waits for it and reports any errors.
func Compile(sources []Source) *Programs {
	p := &Programs{files: make([]*file, len(sources)), lent: map[moduleKey]string{}}
	p.compiling.Go(func() {
		parallel.Each(len(sources), runtime.GOMAXPROCS(0), func(i int) {
			program, err := lua51.Compile(sources[i].File, sources[i].Text)
			p.files[i] = &file{Source: sources[i], program: program, err: err}
		})
	})
	return p
}

// Lend lets a mod require("name:module") from a lender, which is "" for the adventure.
func (p *Programs) Lend(lender, name, mod string) {
	p.lent[moduleKey{mod, strings.ToLower(name)}] = lender
}

// Rename makes each string in the scripts that is a key of names read as that key's value. It is for monsters that a
// later layer has renamed, so that scripts which know them by name still do.
func (p *Programs) Rename(names map[string]string) {
	p.compiling.Wait()
	for _, f := range p.files {
		if f.err == nil && slices.ContainsFunc(lua51.Words(f.Text), func(w lua51.Word) bool { return names[w.Text] != "" }) {
			f.program, f.err = lua51.CompileRenamed(f.File, f.Text, names)
		}
	}
}
