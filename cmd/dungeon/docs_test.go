package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load/rulefile"
	"dungeonescape/scripting"
)

type block struct{ language, file, text string }

func pages(t *testing.T) []string {
	paths, _ := filepath.Glob(filepath.Join(checkout, "docs", "*.md"))
	if len(paths) == 0 {
		t.Fatal("no pages")
	}
	return append(paths, filepath.Join(checkout, "README.md"))
}

func blocks(t *testing.T, page string) []block {
	var all []block
	for _, m := range regexp.MustCompile("(?ms)^```(\\w*)(?: file=(\\S+))?\n(.*?)^```$").FindAllStringSubmatch(readFile(t, page), -1) {
		all = append(all, block{m[1], m[2], m[3]})
	}
	return all
}

// execLine turns a shell line into testscript, with fewer than the usual 10,000 games.
func execLine(line string) string {
	line, file, redirected := strings.Cut(line, " > ")
	if strings.Contains(line, " simulate") || strings.Contains(line, " tune") || strings.Contains(line, " tournament") {
		line += " --games 150"
	}
	if redirected {
		return "exec " + line + "\ncp stdout " + file + "\n"
	}
	return "exec " + line + "\n"
}

// Each page is followed from top to bottom in an empty folder: its files are
// written, its commands run, and the output that it shows must appear.
func TestPages(t *testing.T) {
	gametest.Slow(t)
	dir := t.TempDir()
	for _, page := range pages(t) {
		var script, files strings.Builder
		for i, b := range blocks(t, page) {
			if b.file != "" {
				fmt.Fprintf(&script, "mkdir %s\ncp block%d %s\n", filepath.Dir(b.file), i, b.file)
				fmt.Fprintf(&files, "-- block%d --\n%s", i, b.text)
			}
			for line := range strings.SplitSeq(strings.TrimSpace(b.text), "\n") {
				command, prompted := strings.CutPrefix(line, "$ ")
				switch {
				case b.language == "sh" && !strings.HasPrefix(line, "go ") || b.language == "console" && prompted:
					script.WriteString(execLine(command))
				case b.language == "console":
					fmt.Fprintf(&script, "stdout '%s'\n", regexp.QuoteMeta(line))
				}
			}
		}
		if strings.Contains(script.String(), "exec python3") {
			// Each of this page's games starts Python, so it plays only one.
			pythonDir, fewer := t.TempDir(), regexp.MustCompile(`--games \d+`).ReplaceAllString(script.String(), "--games 1 --timeout 1m")
			writeFile(t, filepath.Join(pythonDir, "page.txtar"), fewer+files.String())
			t.Run(filepath.Base(page), func(t *testing.T) {
				gametest.Needs(t, "python3")
				runScripts(t, pythonDir)
			})
		} else if script.Len() > 0 {
			writeFile(t, filepath.Join(dir, filepath.Base(page)+".txtar"), script.String()+files.String())
		}
	}
	runScripts(t, dir)
}

// The pages' go commands are run in the checkout, each cut down to its least work.
func TestGoCommands(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	scratch := t.TempDir()
	for _, page := range pages(t) {
		for _, b := range blocks(t, page) {
			for line := range strings.Lines(b.text) {
				line, _, _ = strings.Cut(line, " #")
				args := strings.Fields(strings.ReplaceAll(line, "'", ""))
				if b.language != "sh" || !strings.HasPrefix(line, "go ") {
					continue
				}
				switch {
				case strings.Contains(line, "./web/tests"):
					continue // which takes minutes in a browser
				case strings.Contains(line, "-bench"):
					args = append(args, "-benchtime=1x", "-count=1", "-short")
				case strings.Contains(line, "-generated"):
					args = append(args, "-generated=20")
				case strings.Contains(line, "-update"):
					args = append(args, "-update=false")
				case args[1] == "test":
					continue // which is what is running now
				case strings.Contains(line, "picture"):
					args[len(args)-1] = filepath.Join(scratch, "play.svg")
				case strings.Contains(line, "tools/web -install"):
					args = append(args, "-out", filepath.Join(scratch, "dungeon.html"))
				case strings.Contains(line, "tools/web"):
					continue // which would serve for ever, or build the page once more
				case strings.Contains(line, "release"):
					args = append(args, "-out", scratch, "linux/amd64")
				}
				cmd := exec.Command(args[0], args[1:]...)
				cmd.Dir, cmd.Env = checkout, append(os.Environ(), "GOBIN="+scratch, "DUNGEON_HOME="+scratch)
				if out, err := cmd.CombinedOutput(); err != nil || strings.Contains(line, "-bench") && !strings.Contains(string(out), "Benchmark") {
					t.Errorf("%s: %s%v\n%s", page, line, err, out)
				}
			}
		}
	}
	for _, made := range []string{"dungeon*-linux-amd64.tar.gz", "SHA256SUMS", "dungeon.html"} {
		if found, _ := filepath.Glob(filepath.Join(scratch, made)); found == nil {
			t.Errorf("the release has no %s", made)
		}
	}
}

func TestHelpExamples(t *testing.T) {
	gametest.Slow(t)
	script := "exec dungeon new mod trolls\nexec dungeon new rules class.toml\nexec dungeon --save game.save\n" +
		"exec dungeon --rules class.toml --seed 7 --save ann.save\nexec dungeon --rules class.toml --seed 7 --save bo.save\n"
	const files = "-- quiz.csv --\nTwo and two?,4\n-- gradebook.csv --\nStudent,ID\nAnn,41002\n"
	dir := t.TempDir()
	for _, command := range rootCommand().Commands() {
		if command.Example == "" {
			t.Errorf("%s has no example", command.Name())
		}
		examples := script
		if command.Name() == "new" {
			examples = ""
		} else if command.Name() == "rules" {
			examples += "exec dungeon assign lab1.assignment\n"
		} else if command.Name() == "grade" {
			examples = "exec dungeon assign lab1.assignment\nexec dungeon --assignment lab1.assignment --student 41002 --save submissions/mine.save\n"
		}
		for line := range strings.SplitSeq(command.Example, "\n") {
			examples += execLine(strings.TrimSpace(line))
		}
		writeFile(t, filepath.Join(dir, command.Name()+".txtar"), examples+files)
	}
	runScripts(t, dir)
}

func TestReferencePages(t *testing.T) {
	const mark = "<!-- The rest is generated: go test ./cmd/dungeon -update -->\n"
	for name, generated := range map[string]string{"lua-api.md": "\n" + scripting.Reference(), "rules.md": rulefile.Reference()} {
		path := filepath.Join(checkout, "docs", name)
		written, rest, _ := strings.Cut(readFile(t, path), mark)
		if *update {
			writeFile(t, path, written+mark+generated)
		} else if rest != generated {
			t.Errorf("%s is out of date; run go test ./cmd/dungeon -update", name)
		}
	}
}

func TestLinks(t *testing.T) {
	for _, page := range pages(t) {
		for _, m := range regexp.MustCompile(`\]\(([a-z/.-]+\.md)(?:#([a-z0-9-]+))?`).FindAllStringSubmatch(readFile(t, page), -1) {
			heading := "(?im)^#+ " + strings.ReplaceAll(m[2], "-", `\W+`)
			if !regexp.MustCompile(heading).MatchString(readFile(t, filepath.Join(filepath.Dir(page), m[1]))) {
				t.Errorf("%s: %s has no heading %s", page, m[1], m[2])
			}
		}
	}
}
