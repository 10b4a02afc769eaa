package lua51

import (
	"errors"
	"strings"
	"testing"

	lua "github.com/yuin/gopher-lua"
)

// typicalFile has ten lines.
const typicalFile = `local WORDS = { "ember", "hollow", "lantern" }
local function toll(game, params)
  -- The troll takes what there is.
  local paid = math.min(game.gold, params.gold)
  if paid > 0 and not game.hidden then
    game.said = "A troll says '" .. WORDS[paid % #WORDS + 1] .. "' and takes " .. paid .. " gold."
  end
  return paid
end
handler = toll
`

func BenchmarkCompile500Lines(b *testing.B) {
	source := strings.Repeat(typicalFile, 50)
	for b.Loop() {
		mustCompile(b, source)
	}
}

func BenchmarkNewVM(b *testing.B) {
	for b.Loop() {
		NewVM()
	}
}

func BenchmarkRunFileAfresh(b *testing.B) {
	vm, program := NewVM(), mustCompile(b, typicalFile)
	for b.Loop() {
		if _, _, err := vm.Call(vm.Load(program, vm.NewEnv())); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkCall(b *testing.B) {
	for _, c := range []struct{ name, body string }{
		{"empty", ``},
		{"concat", `return "takes " .. 12 .. " gold"`},
		{"match", `return ("  an answer "):match("^%s*(.-)%s*$")`},
		{"loop of 1000", `local n = 0 for i = 1, 1000 do n = n + i end`},
	} {
		b.Run(c.name, func(b *testing.B) {
			m := newMachine()
			fn := m.Load(mustCompile(b, c.body), m.NewEnv())
			for b.Loop() {
				if _, _, err := m.Call(fn); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkChanged(b *testing.B) {
	m := newMachine()
	watch := m.Watch(m.mustRun(b, typicalFile+"return toll").(*lua.LFunction))
	for b.Loop() {
		if name, changed := watch.Changed(); changed {
			b.Fatal(name)
		}
	}
}

// BenchmarkRunaway measures how long each runaway script takes to be stopped. It uses the real limits unless -short is
// given. On a busy machine, the time limit may stop a script before the budget does.
func BenchmarkRunaway(b *testing.B) {
	for _, r := range runaways() {
		b.Run(r.name, func(b *testing.B) {
			vm, program := NewVM(), mustCompile(b, r.source)
			if testing.Short() {
				vm.meter.budget = smallBudget
			}
			for b.Loop() {
				_, _, err := vm.Call(vm.Load(program, vm.NewEnv()))
				if errors.Is(err, ErrGuard) {
					b.Log(err)
				} else if err == nil || !strings.Contains(err.Error(), r.stoppedBy) {
					b.Error(err)
				}
			}
		})
	}
}
