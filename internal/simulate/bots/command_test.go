package bots

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
)

func TestSplitWords(t *testing.T) {
	// Each line's words are joined by |, on Unix and then on Windows if that differs.
	for line, want := range map[string][]string{
		`run "a\d" 'b\n' c\t`:              {`run|a\d|b\n|c\t`},
		`python C:\bots\new\ann.py`:        {`python|C:\bots\new\ann.py`},
		`"C:\Program Files\py.exe"  ""  x`: {`C:\Program Files\py.exe||x`},
		`a"b c"'d "e"' "it's"`:             {`ab cd "e"|it's`},
		`my\ bot "say \"hi\""`:             {`my bot|say "hi"`, `my\|bot|say \hi\`},
		`run \\server\ann "C:\a b\\"`:      {`run|\server\ann|C:\a b\`, `run|\\server\ann|C:\a b\\`},
		`run "a;b" 'c|d'`:                  {`run|a;b|c|d`},
		`run bot(1).py $HOME #2 *`:         {`run|bot(1).py|$HOME|#2|*`},
		`run "open`:                        {``},
		`run | tee log`:                    {``},
		`run 2>log`:                        {``},
	} {
		for escapes, want := range map[bool]string{true: want[0], false: want[len(want)-1]} {
			if got := strings.Join(splitWords(line, escapes), "|"); got != want {
				t.Errorf("%s, with escapes %v: got %s, want %s", line, escapes, got, want)
			}
		}
	}
}

func TestAProgramRunsInItsOwnFolder(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the commands are for Unix")
	}
	here := t.TempDir()
	t.Chdir(here)
	for _, name := range []string{"ann/bot.sh", "ann/run", "ann/odd.pl", "data/w.txt", "top.sh", "bin/java", "bin/python3", "venv/python3"} {
		mode := map[bool]os.FileMode{true: 0o755, false: 0o644}[filepath.Ext(name) == ""]
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil || os.WriteFile(name, nil, mode) != nil {
			t.Fatal("cannot write", name)
		}
	}
	t.Setenv("PATH", filepath.Join(here, "bin")+":"+os.Getenv("PATH"))
	// Each gives the folder and then the words, with @ for the working folder.
	for line, want := range map[string]string{
		"ann":                                   "@/ann sh @/ann/bot.sh",
		"ann/bot.sh fast data/w.txt":            "@/ann sh @/ann/bot.sh fast @/data/w.txt",
		"sh -e ann/odd.pl --weights=data/w.txt": "@/ann sh -e @/ann/odd.pl --weights=@/data/w.txt",
		"./ann/run data/new.log 1/2 /tmp":       "@/ann @/ann/run @/data/new.log 1/2 /tmp",
		"env X=1 sh ann/bot.sh":                 "@/ann env X=1 sh @/ann/bot.sh",
		"venv/python3 ann/bot.sh":               "@/ann @/venv/python3 @/ann/bot.sh",
		"java -cp ann:data Bot":                 "@/ann java -cp @/ann:@/data Bot",
		"sh top.sh data/w.txt":                  "@ sh top.sh data/w.txt",
		"venv/python3 -m ann data/w.txt":        " venv/python3 -m ann data/w.txt",
	} {
		command, err := ParseCommand(line)
		got := strings.ReplaceAll(strings.Join(slices.Insert(command.Words, 0, command.Dir), " "), here, "@")
		if err != nil || got != want {
			t.Errorf("%s: got %q, %v; want %q", line, got, err, want)
		}
	}
}
