package screen_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/scene"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/ui/prose"
	"dungeonescape/internal/ui/screen"
)

var names = []string{"Zoë", "山田太郎", "👩‍🚀 Al", "Jose\u0301", strings.Repeat("名", core.MaxName)}

func firstTurn(t *testing.T, r load.Request, names ...string) (seen *scene.Scene) {
	r.BuiltIn = true
	if r.Adventure == "" || r.Adventure == load.DefaultAdventure {
		r.Sets = append(r.Sets, "merchant.at_start=false")
	}
	gametest.PromptAfter(t, gametest.Fresh(t, r), nil, func(p *core.Prompt) { seen = new(scene.Narrator).Scene(p, false) }, names...)
	return seen
}

func turn(s screen.Screen, seen *scene.Scene) []string { return slices.Concat(s.Turn(seen)...) }

func TestWidth(t *testing.T) {
	for text, want := range map[string]int{"Zoë": 3, "Jose\u0301": 4, "山田": 4, "👩‍🚀": 2, "\x1b[1;7mX\x1b[0m": 1} {
		if got := screen.Width(text); got != want {
			t.Errorf("%q is %d wide, want %d", text, got, want)
		}
	}
}

func TestWrap(t *testing.T) {
	for text, want := range map[string]string{
		"one two three": "one two|three", "  one two three": "  one|  two|  three", "a\n\nb": "a||b", "山田太郎さん": "山田太郎|さん",
	} {
		if got := strings.Join(screen.Wrap(text, 8), "|"); got != want {
			t.Errorf("%q wraps to %q, want %q", text, got, want)
		}
	}
}

func TestTable(t *testing.T) {
	if got, want := screen.Table([][]string{{"山田", "1"}, {"a", "22"}}), "山田  1\na     22\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestBarShowsAnyShareAboveNothing(t *testing.T) {
	for share, want := range map[float64]string{-1: "░░░░", 0: "░░░░", 0.01: "█░░░", 0.5: "██░░", 2: "████"} {
		if filled, empty := screen.Bar(share, 4); filled+empty != want {
			t.Errorf("%v is drawn as %s%s", share, filled, empty)
		}
	}
}

func TestNothingIsCutOffAtAnyWidth(t *testing.T) {
	for _, adventure := range load.AdventureIDs(load.Request{BuiltIn: true}) {
		seen := firstTurn(t, load.Request{Adventure: adventure}, names...)
		status := seen.Status
		for columns := 4; columns <= 130; columns++ {
			s := screen.Screen{Columns: columns, Rows: 24, Colour: columns%2 == 0}
			for _, line := range append(turn(s, seen), s.Menu("What now?", []string{"1) Move", "2) Investigate 山田"}, screen.ShortOnes)...) {
				if screen.Width(line) > columns {
					t.Fatalf("%s: wider than %d columns: %q", adventure, columns, line)
				}
			}
			shown := strings.Join(strings.Fields(textfile.Clean(strings.Join(s.Status(status, columns), ""))), "")
			for _, line := range status.All() {
				for word := range strings.FieldsSeq(line.Label + " " + line.Text) {
					if !strings.Contains(shown, word) {
						t.Fatalf("%s: %q is missing at %d columns", adventure, word, columns)
					}
				}
			}
		}
	}
}

func TestATurnLeavesRoomForEventsAndTheMenu(t *testing.T) {
	requests := []load.Request{{Sets: []string{"party.size=20"}}, {Sets: []string{"map.rows=200", "map.columns=200"}}}
	for _, adventure := range load.AdventureIDs(load.Request{BuiltIn: true}) {
		requests = append(requests, load.Request{Adventure: adventure})
	}
	walled := gametest.Cellar(t)
	places := "[map]\nfile = ''\nrows = 30\ncolumns = 5\n[spaces.normal]\nsymbol = '.'\n"
	for row := range 20 {
		places += fmt.Sprintf("[places.p%d]\nrow = %[1]d\ncolumn = 2\nexits = ['east', 'west']\n", row)
	}
	walled.Adventure, walled.Mods = "cellar", []string{gametest.Folder(t, map[string]string{"rules.toml": places})}
	for _, r := range append(requests, walled) {
		if lines := turn(screen.Screen{Columns: 80, Rows: 24, Colour: true}, firstTurn(t, r)); len(lines) > 17 {
			t.Errorf("%+v takes %d rows:\n%s", r, len(lines), textfile.Clean(strings.Join(lines, "\n")))
		}
	}
}

func TestColumnsAreStraight(t *testing.T) {
	lines := turn(screen.Screen{Columns: 80, Rows: 24, Colour: true}, firstTurn(t, load.Request{}, names[:4]...))[:14]
	var bars []int
	for _, line := range lines {
		if screen.Width(line) != 80 {
			t.Errorf("the map's edge is at column %d: %s", screen.Width(line), line)
		}
		if i := strings.IndexAny(line, "█░"); i >= 0 {
			bars = append(bars, screen.Width(line[:i]))
		}
	}
	if len(bars) != 6 || slices.Min(bars) != slices.Max(bars) {
		t.Errorf("bars start at columns %v", bars)
	}
}

func TestDangerIsToldWithoutColour(t *testing.T) {
	status := prose.Status{Gauges: []prose.Gauge{{Label: "Ann", Value: 2, Most: 50, Danger: true}, {Label: "Bo", Value: 40, Most: 50}}}
	if got, want := (screen.Screen{Columns: 80}).Status(status, 80), []string{"Ann  2/50 !", "Bo  40/50"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
