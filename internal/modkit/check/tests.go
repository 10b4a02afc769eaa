package check

import (
	"dungeonescape/core"
	"dungeonescape/internal/load"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
	"dungeonescape/scripting"
)

// TestResult is how one of a mod's Lua tests went.
type TestResult struct {
	Name   string `json:"name"`
	File   string `json:"file"`
	Passed bool   `json:"passed"`
	Error  string `json:"error,omitempty"`
}

// RunTests runs some files of tests on a game that has the package in it.
func RunTests(game *load.Loaded, p *load.Package, files []load.File) (all []TestResult) {
	mod := p.Name
	if p.IsAdventure {
		mod = ""
	}
	wording := func(v core.View, e core.Event) string { return prose.For(v).Text(e.Message) }
	for _, file := range files {
		results, err := game.Scripts.RunTests(scripting.Source{Mod: mod, File: file.Path, Text: file.Text}, game.Content, wording)
		if err != nil {
			results = append(results, scripting.TestResult{Name: file.Path, Err: err})
		}
		for _, result := range results {
			test := TestResult{Name: textfile.Clean(result.Name), File: file.Path, Passed: result.Err == nil}
			if !test.Passed {
				test.Error = textfile.Clean(result.Err.Error())
			}
			all = append(all, test)
		}
	}
	return all
}
