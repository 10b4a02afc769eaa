package main

import (
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
)

func TestAFilesNameCannotForgeANote(t *testing.T) {
	if testing.Short() || runtime.GOOS == "windows" {
		t.Skip("starts a process, and needs a line break in a file's name")
	}
	dir := gametest.ReleasedClass(t, "1.1")
	gametest.Write(t, dir+"/in/abbotann_101_5001_x\nforged\x1b[2J.save", "hello")
	gametest.Write(t, dir+"/in/who\nforged_999_5002_x.txt", "hello")
	cmd := exec.Command("dungeon", "grade", "lab1.assignment", "in", "--roster", "gradebook.csv", "--canvas")
	var notes strings.Builder
	cmd.Dir, cmd.Stderr = dir, &notes
	if err := cmd.Run(); err != nil || strings.Count(notes.String(), " forged") < 2 {
		t.Fatal(err, notes.String())
	}
	for line := range strings.Lines(notes.String()) {
		if !strings.HasPrefix(line, "note: ") || strings.Contains(line, "\x1b") {
			t.Errorf("%q", line)
		}
	}
}
