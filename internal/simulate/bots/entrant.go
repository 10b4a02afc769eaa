package bots

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"dungeonescape/internal/textfile"
)

// compileTime is how long the compiler may take over one student's program.
const compileTime = 2 * time.Minute

// Entrant returns the bot that a tournament argument names: a built-in bot, a Lua file, a program, or a folder that holds one.
func Entrant(ctx context.Context, word string, limits Limits) (Maker, error) {
	if !isFile(word) && slices.Contains(Names(), word) {
		return Find(word, DefaultWits)
	}
	if isFolder(word) {
		file, err := ProgramIn(word)
		if err != nil {
			return nil, err
		}
		word = file
	}
	if isFile(word) && extensionOf(word) == ".lua" {
		return LuaGuest(word), nil
	}
	command, err := ParseCommand(word)
	return Program(ctx, command, limits), err
}

// Readiness says how sure a file that was handed in is to play on this machine.
type Readiness int

// The degrees of Readiness, from the least.
const (
	NotAProgram Readiness = iota
	// NeedsCompiling is source code in a language that Built does not know.
	NeedsCompiling
	// Compiled is a file called bot or bot.exe, which may have been built for another machine.
	Compiled
	// Portable is a script, a Lua bot or C++ source.
	Portable
)

// ReadinessOf goes by a file's name.
func ReadinessOf(name string) Readiness {
	switch {
	case interpreterOf(name) != nil || extensionOf(name) == ".lua" || isCPlusPlus(name):
		return Portable
	case name == "bot" || name == "bot.exe":
		return Compiled
	case isSource(name):
		return NeedsCompiling
	}
	return NotAProgram
}

// ProgramIn returns the file in a folder that is called bot, such as bot.py. It prefers a compiled program to its source.
func ProgramIn(dir string) (string, error) {
	for _, name := range []string{"bot.py", "bot.lua", "bot.js", "bot.rb", "bot.sh", "bot.jar", "bot", "bot.exe", "bot.cpp"} {
		if path := filepath.Join(dir, name); isFile(path) {
			return path, nil
		}
	}
	return "", fmt.Errorf("the folder %s has no program called bot, such as bot.py; give the program's file", dir)
}

// Built compiles a C++ file with the others in its folder that have no main function, and returns the program's path.
// It returns any other file as it is.
func Built(ctx context.Context, file string) (string, error) {
	if !isCPlusPlus(file) {
		return file, nil
	}
	ctx, cancel := context.WithTimeout(ctx, compileTime)
	defer cancel()
	dir, name := filepath.Split(file)
	const program = "compiled.exe" // Windows needs the extension, and other systems ignore it
	cmd := exec.CommandContext(ctx, "c++", "-std=c++17", "-O2", "-o", program, "./"+name)
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if isCPlusPlus(entry.Name()) && entry.Name() != name && !hasMain(filepath.Join(dir, entry.Name())) {
			cmd.Args = append(cmd.Args, "./"+entry.Name())
		}
	}
	cmd.Dir, cmd.WaitDelay = dir, farewell
	said, err := cmd.CombinedOutput()
	if err == nil {
		return filepath.Join(dir, program), nil
	}
	reason := err.Error()
	for line := range strings.Lines(string(said)) {
		if strings.Contains(line, "error") {
			reason = line
			break
		}
	}
	return "", fmt.Errorf("c++ cannot compile %s: %.200s", name, textfile.Line(reason))
}

func hasMain(file string) bool {
	source, _ := os.ReadFile(file)
	return bytes.Contains(source, []byte("int main"))
}
