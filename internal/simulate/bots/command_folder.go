package bots

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// inOwnFolder returns a command that runs in the folder of the student's program, with its paths made absolute.
// If no word names the program's file, as in "python3 -m ann", the command runs in the working folder.
func inOwnFolder(words []string) Command {
	dir := folderOf(words)
	if dir == "" {
		return Command{Words: words}
	}
	dir, _ = filepath.Abs(dir)
	program := words[0]
	if filepath.Base(program) != program {
		program, _ = filepath.Abs(program)
	}
	return Command{Words: append([]string{program}, absolutePaths(words[1:], dir)...), Dir: dir}
}

// folderOf finds the folder of the student's program in a command, or returns "".
func folderOf(words []string) string {
	// An interpreter may be given by its path, as in venv/bin/python, so its name decides.
	name := filepath.Base(words[0])
	if _, err := exec.LookPath(name); name != words[0] && (len(words) == 1 || err != nil && !strings.HasPrefix(name, "python")) {
		return filepath.Dir(words[0])
	}
	isFirstOperand := true
	for i, word := range words[1:] {
		switch {
		case slices.Contains([]string{"-cp", "-classpath", "--class-path"}, words[i]):
			first, _, _ := strings.Cut(word, string(filepath.ListSeparator))
			if isFolder(first) {
				return first
			}
			return ""
		case isFile(word) && (isFirstOperand || interpreterOf(word) != nil):
			return filepath.Dir(word)
		}
		isFirstOperand = isFirstOperand && strings.HasPrefix(word, "-")
	}
	return ""
}

// absolutePaths rewrites the relative paths among some arguments, so that they mean the same to a program that runs in dir.
// A path may be a whole argument, the value in --name=value, or part of a list such as a class path.
func absolutePaths(args []string, dir string) []string {
	here, err := os.Getwd()
	if err != nil || here == dir {
		return args
	}
	rewritten := make([]string, len(args))
	for i, arg := range args {
		cut := 0
		if !isPath(arg) {
			cut = strings.IndexByte(arg, '=') + 1
		}
		parts := strings.Split(arg[cut:], string(filepath.ListSeparator))
		for j, part := range parts {
			if isPath(part) {
				parts[j] = here + string(filepath.Separator) + part
			}
		}
		rewritten[i] = arg[:cut] + strings.Join(parts, string(filepath.ListSeparator))
	}
	return rewritten
}

// isPath reports whether a word is a relative path: to something that exists, or into a folder that does.
func isPath(word string) bool {
	if word == "" || filepath.IsAbs(word) || os.IsPathSeparator(word[0]) {
		return false
	}
	folder, _ := filepath.Split(word)
	return isFile(word) || isFolder(word) || isFolder(folder)
}
