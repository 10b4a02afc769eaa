package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"dungeonescape/internal/gametest"
)

// inspect checks the screen on a desktop and on a phone, light and dark. With -screenshots it keeps a picture of each.
func (p *tab) inspect(name string) {
	p.t.Helper()
	if p.MustEval(`() => !window.axe`).Bool() {
		p.loadAxe()
	}
	for i, size := range []struct{ width, height int }{{360, 740}, {1280, 800}} {
		p.MustSetViewport(size.width, size.height, 1, size.width < size.height)
		for j, scheme := range []string{"dark", "light"} {
			// Each size and each scheme is always checked, and all four pairs when pictures are wanted.
			if *screenshots == "" && i != j {
				continue
			}
			p.prefer("prefers-color-scheme", scheme)
			p.inspectAsItIs(fmt.Sprintf("%s-%d-%s", name, size.width, scheme))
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
	p.MustEval(`() => { scrollTo(0, 0); document.getAnimations().forEach((a) => a.finish()) }`)
	if p.MustEval(`() => document.documentElement.scrollWidth > document.documentElement.clientWidth`).Bool() {
		p.t.Errorf("%s is wider than the window", name)
	}
	faults := p.MustEval(`async () => !window.axe ? [] : (await axe.run({ resultTypes: ["violations"], preload: false })).violations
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
	switch {
	case err != nil && gametest.Full():
		p.t.Fatal("a full run needs axe-core; install it with: npm ci --prefix web")
	case err != nil:
		p.t.Log("accessibility is not checked without axe-core; install it with: npm ci --prefix web")
	default:
		_, err = proto.RuntimeEvaluate{Expression: string(source)}.Call(p)
		if err != nil || p.MustEval(`() => !window.axe`).Bool() {
			p.t.Fatalf("axe-core did not load: %v", err)
		}
	}
}

// firstOf is the first of some selectors that matches anything.
func (p *tab) firstOf(selectors ...string) string {
	return p.MustEval(`(all) => all.find((s) => document.querySelector(s)) ?? ""`, selectors).Str()
}

// clickOnce plays one move with the mouse. It buys the suggested kit, walks to the first door, and takes the first option.
func (p *tab) clickOnce() {
	p.t.Helper()
	choices := []string{".amount .primary", ".options .option", ".retreat"}
	switch p.prompt() {
	case "name", "ask":
		if p.prompt() == "ask" {
			p.write("line", "1 2 3")
		}
		choices = []string{".command button"}
	case "shop":
		choices = []string{`[data-answer=leave]`}
		if !p.has(".held") {
			choices = append([]string{`[data-answer=kit]`}, choices...)
		}
	case "action":
		choices = []string{`[data-key=x]`, `[data-answer=force]`, `[data-answer=open]`, "button.door", ".key button:has(.exit)", `[data-answer=giveup]`}
	}
	p.click(p.firstOf(choices...))
}

// clickUntil plays with the mouse until the page has something.
func (p *tab) clickUntil(selector string) {
	p.t.Helper()
	for clicks := 0; !p.has(selector); clicks++ {
		if clicks == 500 || p.prompt() == "" {
			p.t.Fatalf("%s never came. The page says:\n%s", selector, p.text("#notices, #screen"))
		}
		p.clickOnce()
	}
}

func TestAWholeGameByClicksWithEveryScreenChecked(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	p := openPlain(t)
	p.inspect("title")
	p.push("Rules, levels and mods")
	p.inspect("setup")
	p.start("", "3")
	p.inspect("names")
	p.clickUntil(".shop")
	p.push("Suggest a kit")
	p.says(".option .changes", "becomes")
	p.inspect("kit")
	p.push("Yes")
	p.inspect("shop")
	p.clickUntil("[data-prompt=action]")
	p.inspect("map")
	p.click(".why")
	p.says(".news .reference", p.text(".doors li:first-child .chance"))
	p.push("Help")
	p.push("Monsters")
	p.inspect("help")
	p.push("Close")
	p.clickUntil(".foe .threat")
	p.inspect("fight")
	p.push("Surrender")
	p.says(".retreats", "Press again")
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
