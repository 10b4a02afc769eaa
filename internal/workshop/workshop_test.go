package workshop

import (
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"dungeonescape/internal/browser/page"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/modkit/check"
	"dungeonescape/internal/simulate"
	"dungeonescape/internal/simulate/bots"
)

func written(t *testing.T, files []File) Project {
	texts := map[string]string{}
	for _, f := range files {
		texts[f.Path] = f.Text + string(f.Data)
	}
	return Project{Folder: gametest.Folder(t, texts)}
}

func TestEveryStarterLoadsWithoutAFault(t *testing.T) {
	supplies, _ := Stock(struct{}{})
	manifests, _ := filepath.Glob("../../examples/*/mod.toml")
	gametest.Equal(t, "examples", len(supplies.Examples), len(manifests))
	for _, starter := range append(supplies.Examples, supplies.Scaffolds[:]...) {
		if reading, _ := Read(written(t, starter.Files)); reading.Faults != nil || reading.Things == nil {
			t.Errorf("%s: %v", starter.Name, reading.Faults)
		}
	}
	for _, example := range supplies.Examples {
		onDisk, _ := Import("../../examples/" + example.Name)
		gametest.Equal(t, example.Name+" is whole", reflect.DeepEqual(example.Files, onDisk.Files), true)
	}
}

func TestAFormAddsALineInItsFilesOwnWay(t *testing.T) {
	for _, c := range []struct{ file, old, left, right, want string }{
		{"monsters.txt", "", "Bog Hag", "2", "Bog Hag,2\n"},
		{"monsters.txt", "Imp;1\nOgre;4", "Grub, the Unwashed", "3", "Imp;1\nOgre;4\nGrub, the Unwashed;3\n"},
		{"monsters.txt", "# Hag,1\nhag;2\nImp;1\n", "Hag", "4", "# Hag,1\nImp;1\nHag;4\n"},
		{"riddles.txt", "Who?,me\nWhy?,because\n", "Who?", "you", "Why?,because\nWho?,you\n"},
		{"monsters.txt", "", "# 1", "2", ""},
		{"monsters.txt", "", "Hag", "9", ""},
		{"riddles.txt", "", `Say "hi", then what?`, "bye / ciao", "\"Say \"\"hi\"\", then what?\",bye / ciao\n"},
		{"riddles.txt", "Who?~me\n", "Black, white?", "zebra", "Who?~me\nBlack, white?~zebra\n"},
	} {
		added, err := AddLine(Line{File{Path: c.file, Text: c.old}, [2]string{c.left, c.right}})
		if added.Text != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%s after %q: got %q, %v", c.left, c.old, added.Text, err)
		}
		if err == nil {
			game, _ := written(t, []File{{Path: c.file, Text: added.Text}}).Load()
			if _, err := check.FindSubject(game, added.Subject); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestACopyOfAnyEntryChangesNothing(t *testing.T) {
	supplies, _ := Stock(struct{}{})
	for _, file := range supplies.Game {
		if file.Path != "rules.toml" && !strings.HasPrefix(file.Path, "tables/") && !strings.HasPrefix(file.Path, "events/") {
			continue
		}
		excerpts, _ := Excerpts(file)
		copied := File{Path: excerpts[0].Into.Path}
		for _, excerpt := range excerpts {
			copied.Text += excerpt.Into.Text
		}
		if game, err := written(t, []File{copied, {Path: "mod.toml", Text: `adventure = "escape"`}}).Load(); err != nil || game.Differences() != nil {
			t.Errorf("%s: %v", file.Path, err)
		}
	}
}

func TestBatchesAddUpToOneSimulation(t *testing.T) {
	p := Project{Rules: gametest.File(t, "class.toml", "party.gold = 20\nitems.dust = { price = 9999 }")}
	var batches []Outcomes
	var worker Simulator
	for _, first := range []uint64{21, 1} {
		outcomes, err := worker.Play(Batch{p, first, 20})
		if err != nil {
			t.Fatal(err)
		}
		batches = append(batches, outcomes)
	}
	got, _ := Sum(batches)
	game, _ := p.Load()
	careful, _ := bots.Find("careful", bots.DefaultWits)
	plan := simulate.Plan{Games: 40, Seed: 1, Jobs: 2, MaxTurns: bots.DefaultMaxTurns, Bot: careful}
	want, others, _ := simulate.Compare(t.Context(), game, []*load.Loaded{gametest.Load(t, load.Request{})}, plan)
	gametest.Equal(t, "the interval", got.Own.Interval, want.Interval())
	gametest.Equal(t, "the usual wins", got.Usual.Wins, others[0].Second.Wins)
	gametest.Equal(t, "the lead", got.Lead.Interval, others[0].Lead.Estimate().Interval())
	gametest.List(t, "unused", got.Unused, "items.dust")
}

func TestWhatIsPublishedComesBackAsTheSameGame(t *testing.T) {
	supplies, _ := Stock(struct{}{})
	for _, starter := range append(supplies.Examples, supplies.Scaffolds[:]...) {
		p := written(t, starter.Files)
		game, _ := p.Load()
		request, _, _ := p.open()
		published := page.Of(game, request)
		copied, err := written(t, Source(&published, game.Content.Rules().Adventure.ID)[0].Files).Load()
		if err != nil {
			t.Fatalf("%s: %v", starter.Name, err)
		}
		gametest.List(t, starter.Name+" differs in", game.Identity().Differences(copied.Identity()))
		look, faults := copied.Look()
		gametest.Equal(t, starter.Name+"'s look", fmt.Sprint(look.Theme, look.Pictures, len(faults)), fmt.Sprint(published.Look.Theme, published.Look.Pictures, 0))
	}
}

func TestABrokenModIsNotSharedButIsBackedUpAndOpenedAgain(t *testing.T) {
	p := written(t, []File{{Path: "mod.toml", Text: "name = oops\n"}})
	_, packing := Pack(p)
	_, publishing := Publish(Publishing{Project: p})
	for _, err := range []error{packing, publishing} {
		gametest.Equal(t, fmt.Sprint(err), strings.Contains(fmt.Sprint(err), "mod.toml:1"), true)
	}
	zipped, _ := Backup(p.Folder)
	again, err := Import(gametest.File(t, "mine.zip", string(zipped.Data)))
	if err != nil || again.Files[0].Text != "name = oops\n" {
		t.Errorf("got %v, %v", again, err)
	}
}
