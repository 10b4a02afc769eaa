package tests

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func (p *tab) line() string { return p.find(".command input", "").MustProperty("value").Str() }

func (p *tab) tabTo(label string) {
	p.t.Helper()
	for presses := 0; !strings.Contains(p.text("button:focus"), label); presses++ {
		if presses == 40 {
			p.t.Fatalf("Tab never reaches %q", label)
		}
		p.press(input.Tab)
	}
}

func TestTheKeyboardAlonePlays(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	p := openPlain(t)
	p.drop(zipOf(t, gametest.Cellar(t).Content))
	p.tabTo("Start")
	p.press(input.Enter, input.ArrowDown, input.Digit2)
	p.says(".news", "You wake.")
	gametest.Equal(t, "what has the focus", p.text("#question:focus"), "What now?")

	p.press(input.Slash, input.KeyP, input.KeyO, input.Tab)
	p.until(`document.querySelector(".command input").value !== "po"`)
	gametest.Equal(t, "the completed line", p.line(), "ponder ")
	p.press(input.Enter, input.KeyX, input.Enter, input.ArrowUp, input.ArrowUp)
	gametest.Equal(t, "the recalled line", p.line(), "ponder ")
	p.press(input.Escape, input.Digit1, input.KeyY)
	p.says(".news", "Wrong.")

	p.tabTo("the way out")
	p.press(input.Enter)
	p.says("h1", "Victory")
	p.inspect("victory")
	p.push("The same seed again")
	p.says(".news", "You are in a cellar.")
}

func TestATapOnTheMapTravelsOnAPhone(t *testing.T) {
	t.Parallel()
	p := openPlain(t)
	p.startCellar("")
	p.MustSetViewport(360, 740, 2, true)
	box := p.find(".board", "").MustShape().Box()
	const rows, columns, row, column = 6, 10, 3, 2
	p.Touch.MustTap(box.X+box.Width*(column+0.5)/columns, box.Y+box.Height*(row+0.5)/rows)
	p.until(`document.querySelector(".turn").textContent !== "Turn 0"`)
	gametest.List(t, "the answers", replayed(t, p.download("Download")).AllAnswers(), "south", "south", "east")
}

// beforeLast opens a won game as it stood before the last answer that starts with some text.
func (p *tab) beforeLast(answer string) {
	p.t.Helper()
	dir, _ := gametest.Release(p.t, "1.2")
	text := gametest.Read(p.t, filepath.Join(dir, "saves", "escape-escaped.save"))
	p.drop(gametest.File(p.t, "cut.save", text[:strings.LastIndex(text, `{"answer":"`+answer)]))
}

func TestEnterWalksOutAfterAClick(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	p := openPlain(t)
	p.beforeLast("attack")
	p.readCard()
	p.push("Attack")
	p.readCard()
	p.says("#question", "The way out is open")
	p.press(input.Enter)
	p.says("h1", "Victory")
}

func TestTheAnnouncedMoveShowsAboveALongMenu(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	var sets []string
	for id, item := range gametest.Load(t, load.Request{}).Content.Rules().Items {
		if item.Price > 0 {
			sets = append(sets, "--set", "items."+id+".start=1")
		}
	}
	crowded := nativeSave(t, []string{"leave", "y", "fight"}, append(sets, "--seed", "2", "--names", "Ann,Bo,Cy,Di,Ed", "--set", "party.fullness=5")...)
	p := openPlain(t)
	for name, open := range map[string]func(){"boss": func() { p.beforeLast("friend") }, "crowded": func() { p.drop(crowded) }} {
		open()
		p.says(".threat", "Unless you hit")
		p.wasTold = true
		for _, at := range []size{phone, laptop, desktop} {
			p.resize(at)
			p.wantDecisionInSight()
		}
		p.inspect("long-menu-" + name)
	}
}
