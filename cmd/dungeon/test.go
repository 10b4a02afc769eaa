package main

import (
	"fmt"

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
		RunE:    func(_ *cobra.Command, args []string) error { return runTests(content, args[0]) },
	}
	content.addTo(cmd)
	cmd.Flags().StringVar(&content.Adventure, "adventure", "", "the adventure that it belongs to, by `NAME`")
	return cmd
}

func runTests(content contentFlags, dir string) error {
	files, isAdventure, mod, faults := load.Tests(content.Request, dir)
	if faults != nil {
		return faults
	}
	if isAdventure {
		content.Content = dir
	} else {
		content.Mods = append(content.Mods, dir)
	}
	game, err := content.load()
	if err != nil {
		return err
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
	if passed+failed == 0 {
		return problem.At(dir, 0, `has no tests; add tests/my_test.lua, holding test("its name", function(game, t) ... end)`)
	}
	fmt.Fprintf(stdout, "%d passed, %d failed\n", passed, failed)
	if failed > 0 {
		return errReported
	}
	return nil
}
