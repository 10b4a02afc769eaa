package main

import (
	"cmp"
	"errors"
	"io/fs"
	"math"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"dungeonescape/internal/load"
	"dungeonescape/internal/modkit/check"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/store"
	"dungeonescape/internal/textfile"
)

// testReport is how one mod's tests went. Its exported fields are the JSON.
type testReport struct {
	Path   string             `json:"path"`
	Passed int                `json:"passed"`
	Failed int                `json:"failed"`
	Tests  []check.TestResult `json:"tests"`
	// Error says why no test was run, if none was.
	Error string `json:"error,omitempty"`
}

type modTesting struct {
	content contentFlags
	json    bool
	tests   string
}

func testCommand() *cobra.Command {
	var t modTesting
	cmd := &cobra.Command{
		Use:     "test DIR...",
		Short:   "Run the Lua tests of a mod or an adventure",
		Example: "  dungeon test trolls\n  dungeon test trolls --tests trolls/tests --json",
		Args:    takes(1, math.MaxInt, "the folder of a mod or an adventure"),
		RunE:    func(_ *cobra.Command, args []string) error { return t.run(expand(args)) },
	}
	t.content.addTo(cmd)
	f := cmd.Flags()
	f.StringVar(&t.content.Adventure, "adventure", "", "the adventure that it belongs to, by `NAME`")
	f.BoolVar(&t.json, "json", false, "print one JSON object for each DIR, with a result for each test")
	f.StringVar(&t.tests, "tests", "", "run the tests in `PATH`, a Lua file or a folder, in place of each DIR's own")
	return cmd
}

func (t *modTesting) run(paths []string) (failure error) {
	given, err := readTests(t.tests)
	if err != nil {
		return err
	}
	for _, path := range paths {
		r, err := t.test(path, given)
		r.Path = path
		if err != nil {
			r.Error = textfile.Clean(err.Error())
		}
		if err != nil || r.Failed > 0 {
			failure = errReported
		}
		if t.json {
			r.Tests = append([]check.TestResult{}, r.Tests...)
			showJSON(r)
			continue
		}
		if len(paths) > 1 {
			show("%s:", path)
		}
		r.show()
	}
	return failure
}

// test runs the given tests on a mod or an adventure, or its own if none are given.
func (t *modTesting) test(path string, files []load.File) (testReport, error) {
	p, faults := load.Open(t.content.Request, path)
	if p != nil && files == nil {
		files, faults = p.Tests()
	}
	if p == nil || faults.Fatal() {
		return testReport{}, faults
	}
	r, err := runTests(contentFlags{Request: p.In(t.content.Request)}, p, files)
	if err == nil && r.Tests == nil {
		err = problem.At(cmp.Or(t.tests, path), 0, `has no tests; add tests/my_test.lua, holding test("its name", function(game, t) ... end)`)
	}
	return r, err
}

// readTests reads a Lua file, or every one under a folder. It returns nil if path is "".
func readTests(path string) (files []load.File, err error) {
	if path == "" {
		return nil, nil
	}
	err = filepath.WalkDir(path, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return problem.At(name, 0, "%s; give --tests a Lua file, or a folder of them", store.Reason(err))
		} else if entry.IsDir() || !strings.EqualFold(filepath.Ext(name), ".lua") {
			return nil
		}
		data, err := textfile.Read(name, textfile.MaxScript)
		if err != nil {
			return err
		}
		text, err := textfile.Decode(name, data)
		files = append(files, load.File{Path: name, Text: text})
		return err
	})
	if err == nil && files == nil {
		err = problem.At(path, 0, "has no Lua files; give --tests a Lua file, or a folder of them")
	}
	return files, err
}

// showTests runs a package's own tests, and prints their results.
func showTests(content contentFlags, p *load.Package) error {
	files, faults := p.Tests()
	if faults != nil {
		return faults
	}
	r, err := runTests(content, p, files)
	r.show()
	if r.Failed > 0 {
		return errReported
	}
	return err
}

func runTests(content contentFlags, p *load.Package, files []load.File) (r testReport, err error) {
	game, err := content.load()
	if err != nil {
		return r, err
	}
	r.Tests = check.RunTests(game, p, files)
	for _, test := range r.Tests {
		if test.Passed {
			r.Passed++
		} else {
			r.Failed++
		}
	}
	return r, nil
}

func (r *testReport) show() {
	for _, test := range r.Tests {
		if test.Passed {
			show("ok    %s", test.Name)
		} else {
			show("FAIL  %s", test.Name)
			warn(errors.New(test.Error))
		}
	}
	if r.Error != "" {
		warn(errors.New(r.Error))
	} else if r.Tests != nil {
		show("%d passed, %d failed", r.Passed, r.Failed)
	}
}
