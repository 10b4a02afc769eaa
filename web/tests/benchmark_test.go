package tests

import (
	"slices"
	"testing"
	"time"
)

// painted is JavaScript that waits until the browser has drawn the page.
const painted = `await new Promise((done) => requestAnimationFrame(() => setTimeout(done)))`

// BenchmarkFirstPrompt times a new profile from opening the file to the first prompt, if New game is clicked at once.
func BenchmarkFirstPrompt(b *testing.B) {
	needSite(b)
	var paint, menu, prompt []float64
	for b.Loop() {
		p := blankTab(b, newProfile(b))
		p.MustNavigate(fileAddress(site.plain))
		p.settled()
		times := p.MustEval(`async () => {
			const menu = performance.now();
			[...document.querySelectorAll("button")].find((b) => b.textContent.startsWith("New game")).click()
			while (!document.querySelector(".table")) await new Promise((done) => setTimeout(done, 2))
			` + painted + `
			return [performance.getEntriesByName("first-contentful-paint")[0].startTime, menu, performance.now()]
		}`).Arr()
		paint, menu, prompt = append(paint, times[0].Num()), append(menu, times[1].Num()), append(prompt, times[2].Num())
		p.MustClose()
	}
	b.ReportMetric(quantile(paint, 0.5), "ms-to-paint")
	b.ReportMetric(quantile(menu, 0.5), "ms-to-menu")
	b.ReportMetric(quantile(prompt, 0.5), "ms-to-prompt")
}

// BenchmarkAnswer times each answer of a whole game, from sending it until the next prompt is stored and laid out.
func BenchmarkAnswer(b *testing.B) {
	typed := playNatively(b, "", "careful", 1, wholeGame).typed
	p := openPlain(b)
	var times []float64
	for b.Loop() {
		p.start("", "1")
		times = append(times, p.enter(typed...)...)
		p.push("Menu")
	}
	b.ReportMetric(quantile(times, 0.5), "ms-median")
	b.ReportMetric(quantile(times, 0.95), "ms-95th")
	b.ReportMetric(quantile(times, 1), "ms-slowest")
}

// BenchmarkAdvice times the first and the final results of a hint at the first turn, and of the review of a lost game.
// It also times the terminal's review of the same save.
func BenchmarkAdvice(b *testing.B) {
	lost := nativeSave(b, playNatively(b, "", "rush", 1, wholeGame).answers, "--seed", "1")
	seconds := func(p *tab, label string, stages ...[2]string) {
		began := p.MustEval(`() => performance.now()`).Num()
		p.clickOn(p.find("button", label))
		for _, stage := range stages {
			p.until(stage[1])
			b.ReportMetric((p.MustEval(`() => performance.now()`).Num()-began)/1000, stage[0])
		}
	}
	for b.Loop() {
		began := time.Now()
		dungeon(b, b.TempDir(), "", "review", lost)
		b.ReportMetric(time.Since(began).Seconds(), "s-to-native-review")

		p := openPlain(b)
		p.drop(lost)
		seconds(p, "Review the game",
			[2]string{"s-to-chart", `document.querySelector(".chart")`},
			[2]string{"s-to-rough-review", `document.querySelector(".waiting").textContent.includes("Making sure")`},
			[2]string{"s-to-full-review", `!document.querySelector(".review progress")`})
		p.MustClose()

		p = openPlain(b)
		p.start("", "1")
		p.clickUntil("[data-prompt=action]")
		p.push("Hint")
		seconds(p, "Take a hint", [2]string{"s-to-hint", `document.querySelector(".advice")`}, [2]string{"s-to-full-hint", `!document.querySelector("dialog progress")`})
		p.MustClose()
	}
}

func quantile(values []float64, share float64) float64 {
	return slices.Sorted(slices.Values(values))[int(share*float64(len(values)-1))]
}
