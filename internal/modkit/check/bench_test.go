package check

import (
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func BenchmarkCheck(b *testing.B) {
	for _, c := range []struct{ name, mod string }{
		{"a-puzzle-and-a-phase", "../../../examples/clockmaker"},
		{"a-formula", "../../../examples/d20"},
		{"an-endless-loop", gametest.Folder(b, map[string]string{"events/spin.lua": `on("turn", "spin", function() while true do end end)`})},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				Scripts(load.Inspect(load.Request{BuiltIn: true, Mods: []string{c.mod}}))
			}
		})
	}
}
