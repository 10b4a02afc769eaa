package bots

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"dungeonescape/internal/problem"

	"github.com/mattn/go-shellwords"
)

// Command is how to start a student's program.
type Command struct {
	Words []string
	// Dir is the folder to run it in, or "" for the working folder.
	Dir string
	// env is its environment, or nil for the user's own.
	env []string
}

// ParseCommand reads a program's file, its folder, or a command line, and checks that the program exists.
// A script file gets the interpreter for its extension, such as python3 for .py.
func ParseCommand(line string) (Command, error) {
	if isFolder(line) {
		file, err := ProgramIn(line)
		if err != nil {
			return Command{}, err
		}
		line = file
	}
	words := []string{line}
	if !isFile(line) {
		words = splitWords(line, runtime.GOOS != "windows")
		if len(words) == 0 {
			return Command{}, fmt.Errorf("%.80q is not one command; close its quotes, and put pipes or redirections in a script", line)
		}
		if _, err := exec.LookPath(words[0]); err == nil {
			return inOwnFolder(words), nil
		}
	}
	if !isFile(words[0]) {
		return Command{}, fmt.Errorf("there is no file or program %.80q; give a file, or a whole command in quotes, such as \"python3 ann.py\"", words[0])
	}
	runner, err := runnerOf(words[0])
	file, _ := filepath.Abs(words[0])
	return Command{Words: slices.Concat(runner, []string{file}, absolutePaths(words[1:], filepath.Dir(file))), Dir: filepath.Dir(file)}, err
}

// backslash fits a backslash, with the next character if a shell would let it escape that.
var backslash = regexp.MustCompile(`\\[ '"\\$();&|<>]?`)

// splitWords splits a line as a shell does, but a backslash is an ordinary character, as in C:\bots\ann.py. It escapes
// only if escapes is true and it stands before a special character. It returns nil for an open quote, a pipe or a redirection.
func splitWords(line string, escapes bool) []string {
	const ordinary = "\x00" // which hides a backslash from the parser, and cannot be in an argument
	parser := shellwords.NewParser()
	parser.SetExcludeSeparators('(', ')', '`')
	words, err := parser.Parse(backslash.ReplaceAllStringFunc(line, func(found string) string {
		if escapes && len(found) > 1 {
			return found
		}
		return strings.ReplaceAll(found, `\`, ordinary)
	}))
	if err != nil || parser.Position >= 0 {
		return nil
	}
	return problem.Names(words, func(word string) string { return strings.ReplaceAll(word, ordinary, `\`) })
}

// interpreterOf returns the words that run a script with this file's extension, or nil if it is no script.
func interpreterOf(file string) []string {
	python := "python3"
	if runtime.GOOS == "windows" {
		python = "python"
	}
	return map[string][]string{".py": {python}, ".js": {"node"}, ".rb": {"ruby"}, ".sh": {"sh"}, ".jar": {"java", "-jar"}}[extensionOf(file)]
}

// runnerOf is interpreterOf, with an error for a file that cannot be run here.
func runnerOf(file string) ([]string, error) {
	if isSource(file) {
		return nil, fmt.Errorf("%s is source code; compile it, and give the program", file)
	}
	if extensionOf(file) == ".lua" {
		return nil, fmt.Errorf("%s is a Lua bot, which the game runs itself; give it to --bot, or alone to tournament", file)
	}
	runner := interpreterOf(file)
	if runner != nil {
		if _, err := exec.LookPath(runner[0]); err != nil {
			return nil, fmt.Errorf("%s needs %s, which is not installed; install it, or give a whole command in quotes", file, runner[0])
		}
	}
	return runner, nil
}

func isSource(file string) bool {
	return isCPlusPlus(file) || slices.Contains([]string{".c", ".java", ".go", ".rs", ".cs"}, extensionOf(file))
}

func isCPlusPlus(file string) bool { return extensionOf(file) == ".cpp" || extensionOf(file) == ".cc" }

func extensionOf(file string) string { return strings.ToLower(filepath.Ext(file)) }

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.IsDir()
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
