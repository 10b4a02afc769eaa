package bots

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/mattn/go-shellwords"
)

// Command splits a command line as a shell would, and checks that its program exists. A script file gets the
// interpreter for its extension, such as python3 for .py.
func Command(line string) ([]string, error) {
	if info, err := os.Stat(line); err == nil && !info.IsDir() {
		return fileCommand(line)
	}
	parser := shellwords.NewParser()
	escaped := line
	if runtime.GOOS == "windows" {
		escaped = strings.ReplaceAll(line, `\`, `\\`)
	}
	words, err := parser.Parse(escaped)
	if err != nil || len(words) == 0 || parser.Position >= 0 {
		return nil, fmt.Errorf("%.80q is not one command; close its quotes, and put pipes or redirections in a script", line)
	}
	if _, err := exec.LookPath(words[0]); err == nil {
		return words, nil
	}
	if info, err := os.Stat(words[0]); err != nil || info.IsDir() {
		return nil, fmt.Errorf("there is no file or program %.80q; give a file, or a whole command in quotes, such as \"python3 ann.py\"", words[0])
	}
	command, err := fileCommand(words[0])
	return append(command, words[1:]...), err
}

func fileCommand(file string) ([]string, error) {
	python := "python3"
	if runtime.GOOS == "windows" {
		python = "python"
	}
	ending := strings.ToLower(filepath.Ext(file))
	if slices.Contains([]string{".c", ".cc", ".cpp", ".java", ".go", ".rs", ".cs"}, ending) {
		return nil, fmt.Errorf("%s is source code; compile it, and give the program", file)
	}
	runner := map[string][]string{".py": {python}, ".js": {"node"}, ".rb": {"ruby"}, ".sh": {"sh"}, ".jar": {"java", "-jar"}}[ending]
	if runner != nil {
		if _, err := exec.LookPath(runner[0]); err != nil {
			return nil, fmt.Errorf("%s needs %s, which is not installed; install it, or give a whole command in quotes", file, runner[0])
		}
	}
	path, err := filepath.Abs(file)
	return append(runner, path), err
}

// Entrant returns the bot that a tournament argument names: a built-in bot, a Lua file, or a program.
func Entrant(ctx context.Context, word string, timeout time.Duration) (Maker, error) {
	info, err := os.Stat(word)
	switch isFile := err == nil && !info.IsDir(); {
	case !isFile && slices.Contains(Names(), word):
		return Find(word, DefaultWits)
	case isFile && strings.EqualFold(filepath.Ext(word), ".lua"):
		return LuaGuest(word), nil
	}
	command, err := Command(word)
	return Program(ctx, command, timeout), err
}
