package save

import (
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

// started is a save with one answer in it.
func started(t *testing.T) (w *Writer, warnings *[]error) {
	content, warnings := gametest.Fresh(t, gametest.Cellar(t)), new([]error)
	w, err := Start(Disk{}, filepath.Join(t.TempDir(), "a.save"), NewHeader("cellar", 1, nil, load.Request{}), content.Bundle, func(err error) { *warnings = append(*warnings, err) })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(w.Close)
	w.Checkpoint(gametest.NewGame(content, nil, nil))
	w.Answered("east")
	return w, warnings
}

func TestASaveThatIsDisturbedInPlayIsWrittenWhole(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an open file cannot be moved there")
	}
	replace := func(path, text string) {
		gametest.Write(t, path+".tmp", text)
		os.Rename(path+".tmp", path)
	}
	for name, disturb := range map[string]func(path string){
		"deleted":             func(path string) { os.Remove(path) },
		"its folder deleted":  func(path string) { os.RemoveAll(filepath.Dir(path)) },
		"replaced by a copy":  func(path string) { replace(path, gametest.Read(t, path)) },
		"cut short, in place": func(path string) { os.Truncate(path, 100) },
		"replaced by another": func(path string) { replace(path, "someone's essay") },
	} {
		w, warnings := started(t)
		first := w.Name()
		disturb(first)
		w.Answered("south")
		if err := w.Sync(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		gametest.List(t, name, read(t, w.Name()).AllAnswers(), "east", "south")
		if moved := name == "replaced by another"; moved != (w.Name() != first) || moved != (len(*warnings) == 1) || moved && gametest.Read(t, first) != "someone's essay" {
			t.Errorf("%s: saved in %s, with the warnings %v", name, w.Name(), *warnings)
		}
	}
}

func TestASaveOpensAsEditorsResaveIt(t *testing.T) {
	utf16 := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder()
	for name, resave := range map[string]func(string) string{
		"a blank last line": func(text string) string { return text + "\r\n \n" },
		"a byte-order mark": func(text string) string { return "\ufeff" + text },
		"UTF-16":            func(text string) string { text, _ = utf16.String(strings.ReplaceAll(text, "\n", "\r\n")); return text },
	} {
		w, _ := started(t)
		w.Close()
		gametest.Write(t, w.Name(), resave(gametest.Read(t, w.Name())))
		file, next, err := Continue(Disk{}, w.Name(), func(err error) { t.Errorf("%s: %v", name, err) })
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		gametest.List(t, name, file.AllAnswers(), "east")
		next.game = w.game
		next.Answered("south")
		next.Close()
		gametest.List(t, name+", played on", read(t, w.Name()).AllAnswers(), "east", "south")
	}
}

func TestAParserSharesOnlyTheContentThatItExpects(t *testing.T) {
	w, _ := started(t)
	plain := read(t, w.Name())
	for content, isShared := range map[*load.Bundle]bool{plain.Content: true, plain.Content.With("score.win=1"): false} {
		file, err := NewParser(content).Parse(w.Name(), []byte(gametest.Read(t, w.Name())))
		if err != nil || !reflect.DeepEqual(file, plain) || (file.Content == content) != isShared {
			t.Errorf("expecting its own content is %v: %v", isShared, err)
		}
	}
}
