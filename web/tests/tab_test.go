package tests

import (
	"fmt"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"dungeonescape/internal/store/save"
)

// patience only stops a broken test from hanging. Nothing is meant to come near it.
const patience = 8 * time.Minute

// tab is a player at a page. Each of its deeds waits until the page has dealt with it.
type tab struct {
	t       testing.TB
	profile *rod.Browser
	*rod.Page
	// wasTold is true if the news of the prompt on the screen came on a card.
	wasTold bool
}

// newProfile is a browser with nothing stored.
func newProfile(t testing.TB) *rod.Browser {
	t.Helper()
	needSite(t)
	profile := failing(t, site.browser).MustIncognito()
	t.Cleanup(profile.MustClose)
	return profile
}

func failing(t testing.TB, b *rod.Browser) *rod.Browser {
	return b.WithPanic(func(err any) { t.Helper(); t.Fatal(err) })
}

func fileAddress(path string) string {
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()
}

// openPlain opens the plain page from the disk, in a new profile.
func openPlain(t testing.TB) *tab {
	t.Helper()
	return openTab(t, newProfile(t), fileAddress(site.plain))
}

func openTab(t testing.TB, profile *rod.Browser, address string) *tab {
	t.Helper()
	p := blankTab(t, profile)
	p.MustNavigate(address)
	return p.settled()
}

// blankTab fails its test if a page in it throws, breaks its security policy or fetches anything.
// It allows a fault that has any of the expected texts in it.
func blankTab(t testing.TB, profile *rod.Browser, expected ...string) *tab {
	p := &tab{t: t, profile: profile}
	p.Page = profile.MustPage().Timeout(patience).WithPanic(func(err any) { t.Helper(); t.Fatal(err) })
	p.MustSetViewport(1280, 800, 1, false)
	var faults sync.Map
	go p.EachEvent(
		func(e *proto.RuntimeExceptionThrown) { faults.Store(e.ExceptionDetails.Exception.Description, true) },
		func(e *proto.LogEntryAdded) {
			if e.Entry.Source == proto.LogLogEntrySourceSecurity && e.Entry.Level == proto.LogLogEntryLevelError {
				faults.Store(e.Entry.Text, true)
			}
		},
		func(e *proto.NetworkRequestWillBeSent) {
			if scheme, _, _ := strings.Cut(e.Request.URL, ":"); e.Type != proto.NetworkResourceTypeDocument && scheme != "blob" && scheme != "data" {
				faults.Store("fetched "+e.Request.URL, true)
			}
		},
	)()
	t.Cleanup(func() {
		for fault := range faults.Range {
			if !slices.ContainsFunc(expected, func(text string) bool { return strings.Contains(fault.(string), text) }) {
				t.Errorf("in the page: %s", fault)
			}
		}
	})
	return p
}

// until waits for a JavaScript expression to be true.
func (p *tab) until(condition string) {
	p.t.Helper()
	p.MustEval(fmt.Sprintf(`async () => { while (!(%s)) await new Promise((done) => setTimeout(done, 5)) }`, condition))
}

func (p *tab) settled() *tab {
	p.t.Helper()
	p.until(`document.querySelector("#screen[aria-busy=false], #progress[value='0']")`)
	return p
}

func (p *tab) reload() {
	p.t.Helper()
	p.MustReload()
	p.settled()
}

func (p *tab) has(selector string) bool { return p.MustHas(selector) }

// text is what the elements that match a selector say, one a line.
func (p *tab) text(selector string) string {
	return p.MustEval(`(s) => [...document.querySelectorAll(s)].map((e) => e.textContent).join("\n")`, selector).Str()
}

func (p *tab) says(selector, wanted string) {
	p.t.Helper()
	if got := p.text(selector); !strings.Contains(got, wanted) {
		p.t.Fatalf("%s says %q, without %q. The page says:\n%s", selector, got, wanted, p.text("#notices, #screen"))
	}
}

// find returns the first element that matches a selector and has some text in it.
func (p *tab) find(selector, text string) *rod.Element {
	p.t.Helper()
	found, err := p.Sleeper(rod.NotFoundSleeper).ElementByJS(rod.Eval(
		`(s, text) => [...document.querySelectorAll(s)].find((e) => (e.textContent + e.ariaLabel).includes(text)) ?? null`, selector, text))
	if err != nil {
		p.t.Fatalf("no %s has %q: %v. The page says:\n%s", selector, text, err, p.text("#notices, #screen"))
	}
	return found
}

// clickOn uses the mouse, so it misses whatever is covered or cannot be scrolled to.
func (p *tab) clickOn(e *rod.Element) {
	p.t.Helper()
	box := e.MustEval(`() => {
		this.scrollIntoView({ block: "nearest" })
		const box = this.getBoundingClientRect()
		return [box.x + box.width / 2, box.y + box.height / 2, box.width]
	}`).Arr()
	// Two quick clicks on one spot are a double click, so the mouse goes to whichever side of the middle is further from the last.
	last, aside := p.Mouse.Position(), min(14, box[2].Num()/2-2)
	if last.X > box[0].Num() {
		aside = -aside
	}
	if math.Hypot(box[0].Num()+aside-last.X, box[1].Num()-last.Y) < 13 {
		time.Sleep(doubleClickTime)
	}
	p.Mouse.MustMoveTo(box[0].Num()+aside, box[1].Num()).MustClick(proto.InputMouseButtonLeft)
}

const doubleClickTime = 450 * time.Millisecond

// readCard goes on from a card that tells the news, if there is one.
func (p *tab) readCard() {
	p.t.Helper()
	if p.has(".told") {
		p.click(".go-on")
	}
}

func (p *tab) click(selector string) {
	p.t.Helper()
	p.clickOn(p.find(selector, ""))
	p.settled()
}

// push clicks the button that has some text.
func (p *tab) push(label string) {
	p.t.Helper()
	p.clickOn(p.find("button", label))
	p.settled()
}

func (p *tab) press(keys ...input.Key) {
	p.t.Helper()
	for _, key := range keys {
		p.Keyboard.MustType(key)
		p.settled()
	}
}

func (p *tab) write(field, text string) {
	p.t.Helper()
	p.find("[name="+field+"]", "").MustEval(`(text) => { this.value = text }`, text)
}

func (p *tab) choose(field, value string) {
	p.t.Helper()
	p.find("[name="+field+"]", "").MustEval(`(value) => { this.value = value; this.dispatchEvent(new Event("change")) }`, value)
	p.settled()
}

// enter sends lines through the command line, and returns how many milliseconds each took.
func (p *tab) enter(lines ...string) (times []float64) {
	p.t.Helper()
	result := p.MustEval(`async (lines) => {
		const screen = document.getElementById("screen"), times = []
		for (const line of lines) {
			const began = performance.now()
			document.querySelector(".command input").value = line
			document.querySelector(".command button").click()
			while (screen.ariaBusy === "true") {
				await new Promise((done) => new MutationObserver((_, self) => done(self.disconnect())).observe(screen, { attributes: true }))
			}
			screen.getBoundingClientRect()
			times.push(performance.now() - began)
		}
		return times
	}`, lines)
	for _, time := range result.Arr() {
		times = append(times, time.Num())
	}
	return times
}

// start starts a game on the screen for setting one up. The default adventure is "".
func (p *tab) start(adventure, seed string) {
	p.t.Helper()
	if !p.has(".setup") {
		p.push("Rules, levels and mods")
	}
	if adventure != "" {
		p.choose("adventure", adventure)
	}
	p.write("seed", seed)
	p.push("Start")
}

// prompt is the id of the prompt on the screen, or "".
func (p *tab) prompt() string {
	return p.MustEval(`() => document.querySelector(".table")?.dataset.prompt ?? ""`).Str()
}

// drop drags files from the disk onto the page.
func (p *tab) drop(paths ...string) {
	p.t.Helper()
	for _, stage := range []proto.InputDispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		data := &proto.InputDragData{Items: []*proto.InputDragDataItem{}, Files: paths, DragOperationsMask: 1}
		if err := (proto.InputDispatchDragEvent{Type: stage, X: 100, Y: 300, Data: data}).Call(p); err != nil {
			p.t.Fatal(err)
		}
	}
	p.until(`!document.body.classList.contains("dropping")`)
	p.settled()
}

// downloads lets only one test at a time wait for a file, since the browser reports every profile's downloads together.
var downloads sync.Mutex

// download clicks a button, and returns the path of the file that it gives, under the name that the page chose.
func (p *tab) download(label string) string {
	p.t.Helper()
	downloads.Lock()
	defer downloads.Unlock()
	folder := p.t.TempDir()
	wait := p.profile.Timeout(patience).WaitDownload(folder)
	p.push(label)
	file := wait()
	if file == nil {
		p.t.Fatalf("%q gave no file", label)
		return ""
	}
	path := filepath.Join(folder, file.SuggestedFilename)
	if err := os.Rename(filepath.Join(folder, file.GUID), path); err != nil {
		p.t.Fatal(err)
	}
	return path
}

// replayed reads a save, and fails the test unless the native engine plays it the same, roll for roll.
func replayed(t testing.TB, path string) *save.File {
	t.Helper()
	file, err := save.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	content, err := file.Build(file.Content)
	if err == nil {
		_, err = file.Replay(content, save.Watcher{})
	}
	if err != nil {
		t.Fatalf("%v\n%q", err, file.AllAnswers())
	}
	return file
}
