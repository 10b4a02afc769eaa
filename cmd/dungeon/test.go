package main

import (
	"github.com/spf13/cobra"

	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/ui/prose"
	"dungeonescape/scripting"
)

func testCommand() *cobra.Command {
	var content contentFlags
	cmd := &cobra.Command{
		Use:     "test DIR",
		Short:   "Run the Lua tests of a mod or an adventure",
		Example: "  dungeon test trolls",
		Args:    takes(1, 1, "the folder of one mod or adventure"),
		RunE: func(_ *cobra.Command, args []string) error {
			p, faults := load.Open(content.Request, args[0])
			if p == nil {
				return faults
			}
			content.Request = p.In(content.Request)
			ran, err := runTests(content, p)
			if err == nil && ran == 0 {
				return problem.At(args[0], 0, `has no tests; add tests/my_test.lua, holding test("its name", function(game, t) ... end)`)
			}
			return err
		},
	}
	content.addTo(cmd)
	cmd.Flags().StringVar(&content.Adventure, "adventure", "", "the adventure that it belongs to, by `NAME`")
	return cmd
}

func runTests(content contentFlags, p *load.Package) (ran int, err error) {
	files, faults := p.Tests()
	if faults != nil {
		return 0, faults
	}
	mod := p.Name
	if p.IsAdventure {
		mod = ""
	}
	game, err := content.load()
	if err != nil {
		return 0, err
	}
	wording := func(v core.View, e core.Event) string { return prose.For(v).Text(e.Message) }
	passed, failed := 0, 0
	for _, file := range files {
		results, err := game.Scripts.RunTests(scripting.Source{Mod: mod, File: file.Path, Text: file.Text}, game.Content, wording)
		if err != nil {
			results = append(results, scripting.TestResult{Name: file.Path, Err: err})
		}
		for _, result := range results {
			if result.Err == nil {
				passed++
				show("ok    %s", result.Name)
			} else {
				failed++
				show("FAIL  %s", result.Name)
				warn(result.Err)
			}
		}
	}
	if passed+failed > 0 {
		show("%d passed, %d failed", passed, failed)
	}
	if failed > 0 {
		err = errReported
	}
	return passed + failed, err
}
