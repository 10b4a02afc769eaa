package bots

import (
	"bytes"
	"context"
	"fmt"
	"os"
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
	// NeedsCompiling is source code in a language that HandedIn does not know.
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

// HandedIn returns the bot in a student's file, compiled if need be. Unless folder is "", both the compiler and the program
// are confined to that folder. A Lua bot needs no confining, since it runs in the sandbox.
func HandedIn(ctx context.Context, file, folder string, limits Limits) (bot Maker, err error) {
	if extensionOf(file) == ".lua" {
		return LuaGuest(file), nil
	}
	if folder != "" {
		err = checkConfinement(ctx, folder)
	}
	if err == nil && isCPlusPlus(file) {
		file, err = compile(ctx, file, folder)
	}
	if err != nil {
		return nil, err
	}
	runner, err := runnerOf(file)
	return Program(ctx, Command{Words: append(runner, file), Dir: filepath.Dir(file)}.confinedTo(folder), limits), err
}

// compile compiles a C++ file with the others beside it that have no main function, and returns the program's path.
func compile(ctx context.Context, file, folder string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, compileTime)
	defer cancel()
	dir, name := filepath.Split(file)
	const program = "compiled.exe" // Windows needs the extension, and other systems ignore it
	compiler := Command{Words: []string{"c++", "-std=c++17", "-O2", "-o", program, "./" + name}, Dir: dir}
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		if isCPlusPlus(entry.Name()) && entry.Name() != name && !hasMain(filepath.Join(dir, entry.Name())) {
			compiler.Words = append(compiler.Words, "./"+entry.Name())
		}
	}
	said, err := compiler.confinedTo(folder).process(ctx).CombinedOutput()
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
