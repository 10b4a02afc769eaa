package scripting

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/internal/problem"
)

// requireModule runs one of the mod's own modules, once, in the file's globals.
func requireModule(c call) {
	name, in := strings.ToLower(c.text(1)), c.r.loading
	module := c.r.lib.modules[moduleKey{in.file.Mod, name}]
	if module == nil {
		var known []string
		for key := range c.r.lib.modules {
			if key.mod == in.file.Mod {
				known = append(known, key.name)
			}
		}
		slices.Sort(known)
		c.fail("finds no working lib/%s.lua in this mod; %s", name, problem.Hint(name, known))
	}
	result, started := in.modules[name]
	if started && result == nil {
		c.fail("goes round in a circle through lib/%s.lua; move what is shared to a third module", name)
	}
	if !started {
		if in.modules == nil {
			in.modules = map[string]lua.LValue{}
		}
		in.modules[name] = nil
		var err error
		result, _, err = c.r.vm.Call(c.r.vm.Load(module.program, in.env))
		if err != nil {
			c.r.vm.Abort(err)
		}
		in.modules[name] = result
	}
	c.l.Push(result)
}
