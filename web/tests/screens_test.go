package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"dungeonescape/internal/gametest"
)

type size struct{ width, height int }

var phone, laptop, desktop = size{360, 640}, size{1366, 650}, size{1280, 800}

// resize returns when the page has fitted itself to the window.
func (p *tab) resize(to size) {
	p.t.Helper()
	p.MustSetViewport(to.width, to.height, 1, to == phone)
	p.MustEval(`async () => { ` + painted + ` }`)
}

// inspect checks the screen on a phone in the dark and on a desktop in the light. With -screenshots it checks and keeps every size in both.
func (p *tab) inspect(name string) {
	p.t.Helper()
	for _, at := range []size{phone, laptop, desktop} {
		if *screenshots != "" || at != laptop {
			p.resize(at)
			p.inspectAt(name, at)
		}
	}
}

// inspectAt checks the screen at the size that it has.
func (p *tab) inspectAt(name string, at size) {
	p.t.Helper()
	if p.MustEval(`() => !window.axe`).Bool() {
		p.loadAxe()
	}
	for _, scheme := range []string{"dark", "light"} {
		if *screenshots != "" || (scheme == "dark") == (at == phone) {
			p.prefer("prefers-color-scheme", scheme)
			p.inspectAsItIs(fmt.Sprintf("%s-%d-%s", name, at.width, scheme))
		}
	}
}

// prefer sets what a media query finds, in place of any earlier preference.
func (p *tab) prefer(feature, value string) {
	p.t.Helper()
	if err := (proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{{Name: feature, Value: value}}}).Call(p); err != nil {
		p.t.Fatal(err)
	}
}

func (p *tab) inspectAsItIs(name string) {
	p.t.Helper()
	p.MustEval(`async () => { ` + painted + `; scrollTo(0, 0); document.getAnimations().forEach((a) => a.finish()) }`)
	if p.MustEval(`() => document.documentElement.scrollWidth > document.documentElement.clientWidth`).Bool() {
		p.t.Errorf("%s is wider than the window", name)
	}
	faults := p.MustEval(`async () => (await axe.run({ resultTypes: ["violations"], preload: false })).violations
		.filter(({ impact }) => impact === "serious" || impact === "critical")
		.map(({ help, nodes }) => help + ": " + nodes[0].html + "\n" + nodes[0].failureSummary)`)
	for _, fault := range faults.Arr() {
		p.t.Errorf("%s: %s", name, fault.Str())
	}
	if *screenshots != "" {
		p.MustScreenshot(filepath.Join(*screenshots, name+".png"))
	}
}

func (p *tab) loadAxe() {
	p.t.Helper()
	source, err := os.ReadFile(filepath.Join(checkout, "web", "node_modules", "axe-core", "axe.min.js"))
	if err == nil {
		_, err = proto.RuntimeEvaluate{Expression: string(source)}.Call(p)
	}
	if err != nil || p.MustEval(`() => !window.axe`).Bool() {
		p.t.Fatalf("axe-core did not load: %v", err)
	}
}

// firstOf is the first of some selectors that matches anything.
func (p *tab) firstOf(selectors ...string) string {
	return p.MustEval(`(all) => all.find((s) => document.querySelector(s)) ?? ""`, selectors).Str()
}

// clickOnce plays one move with the mouse. It buys the suggested kit, walks to the first door, and takes the first option.
func (p *tab) clickOnce() {
	p.t.Helper()
	choices := []string{".any-names", ".way-out", ".amount .primary", ".option:not(.retreat)", ".retreat"}
	switch p.prompt() {
	case "shop":
		choices = []string{`[data-answer=leave]`}
		if !p.has(".held") {
			choices = append([]string{`[data-answer=kit]`}, choices...)
		}
	case "action":
		choices = []string{`[data-key=x]`, `[data-answer=force]`, `[data-answer=open]`, "button.door", ".key button:has(.exit)", `[data-answer=giveup]`}
	}
	p.click(p.firstOf(append([]string{".go-on"}, choices...)...))
}

// clickUntil plays with the mouse until the page has something.
func (p *tab) clickUntil(selector string) {
	p.t.Helper()
	for clicks := 0; !p.has(selector) || p.has(".told"); clicks++ {
		if clicks == 500 || p.prompt() == "" {
			p.t.Fatalf("%s never came. The page says:\n%s", selector, p.text("#notices, #screen"))
		}
		p.clickOnce()
	}
}

func TestEveryScreenAroundAGame(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	p := openPlain(t)
	p.inspect("title")
	p.push("Rules, levels and mods")
	p.inspect("setup")
	p.start("", "5")
	p.clickUntil(".shop")
	p.push("Suggest a kit")
	p.says(".option .changes", "becomes")
	p.inspect("kit")
	p.push("Yes")
	p.inspect("shop")
	p.clickUntil("[data-prompt=action]")
	p.click(".why")
	p.says(".card .reference", p.text(".doors li:first-child .chance"))
	p.inspect("why")
	p.push("Close")
	p.resize(phone)
	p.push("Pack")
	p.inspectAt("pack", phone)
	p.click(".card .thing")
	p.says(".card .reference", " gold")
	p.push("Close")
	p.push("Story")
	p.says(".card .story", "You buy")
	p.inspectAt("story", phone)
	p.push("Close")
	p.resize(desktop)
	p.push("Help")
	p.push("This page")
	p.says(".legend", "A shrine")
	p.inspect("controls")
	p.push("Saving")
	p.says(".help .page", "come back by Continue")
	p.push("Encounters")
	p.says(".help .page", "; if not, ")
	p.inspect("help")
	p.push("Close")
	p.clickUntil(".foe .threat")
	p.push("Surrender")
	p.says(".choices", "Press again")
	p.prefer("prefers-reduced-motion", "no-preference")
	p.MustEval(`() => { const animate = Element.prototype.animate; Element.prototype.animate = function (...args) {
		document.body.classList.toggle("reeled", document.body.matches(".reeled") || this.matches(".portrait")); return animate.apply(this, args) } }`)
	p.clickUntil(".reeled")
	p.prefer("prefers-reduced-motion", "reduce")
	p.clickUntil(".option .changes")
	p.inspect("relics")
	p.clickUntil(".ending")
	p.inspect("ending")

	file := replayed(t, p.download("Download the save"))
	p.says(".score", fmt.Sprint("Score ", file.Ending.Stats.Score))
	p.push("Scores")
	p.says("td.score", fmt.Sprint(file.Ending.Stats.Score))
	p.inspect("scores")
	p.push("Back")
	p.push("Your games")
	p.inspect("games")
	p.push("See the end")
	p.says(".score", fmt.Sprint("Score ", file.Ending.Stats.Score))
}
