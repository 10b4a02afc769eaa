package scripting

import (
	"cmp"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/internal/problem"
)

// requireModule runs a module, once, in the file's globals.
func requireModule(c call) {
	in := c.r.loading
	module := c.module(cmp.Or(in.requiring, in.file))
	result, started := in.modules[module]
	if started && result == nil {
		c.fail("goes round in a circle through %s; move what is shared to a third module", module.File)
	}
	if !started {
		result = c.runModule(in, module)
	}
	c.l.Push(result)
}

func (c call) runModule(in *instance, module *file) lua.LValue {
	outer := in.requiring
	in.modules[module], in.requiring = nil, module
	defer func() {
		in.requiring = outer
		if in.modules[module] == nil { // it failed, and a pcall may try again
			delete(in.modules, module)
		}
	}()
	result := c.r.vm.Apply(c.r.vm.Load(module.program, in.env), c.arg(1))
	if result == lua.LNil {
		result = lua.LTrue
	}
	in.modules[module] = result
	return result
}

// module finds the one that a file asks for, as "name", "folder.name" or "mod:name".
func (c call) module(from *file) *file {
	mod, name := from.Mod, strings.ToLower(c.text(1))
	if owner, rest, borrowed := strings.Cut(name, ":"); borrowed {
		other, lent := c.r.lib.lent[moduleKey{mod, owner}]
		if !lent {
			c.fail("can load only from the adventure, by its id, or from a mod that this one requires; check the name, or add requires = [%q] to mod.toml", owner)
		}
		mod, name = other, rest
	}
	name = strings.ReplaceAll(name, "/", ".")
	for _, candidate := range []string{name, name + ".init", strings.TrimPrefix(name, "lib.")} {
		if module := c.r.lib.modules[moduleKey{mod, candidate}]; module != nil {
			return module
		}
		if err := c.r.lib.broken[moduleKey{mod, candidate}]; err != nil {
			c.fail("cannot load %s: %v", name, err)
		}
	}
	var known []string
	for key := range c.r.lib.modules {
		if key.mod == mod {
			known = append(known, key.name)
		}
	}
	slices.Sort(known)
	where, fix := "this mod", "put that file there"
	if mod != from.Mod {
		where = cmp.Or(mod, "the adventure")
	}
	if known != nil {
		fix = problem.Hint(name, known)
	}
	c.fail("finds no working lib/%s.lua in %s; %s", strings.ReplaceAll(name, ".", "/"), where, fix)
	return nil
}

// dataOwner is the mod whose game.data the running code gets. A borrowed module keeps its own mod's.
func (r *Runtime) dataOwner() string {
	if r.script.file.borrows {
		path, _ := r.vm.Where()
		if mod, isModule := r.lib.modOf[path]; isModule {
			return mod
		}
	}
	return r.script.Mod
}
