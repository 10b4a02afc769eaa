package tests

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
)

// inFrame shows a page in a frame with some attributes, under a site's own security policy if one is given. It does not wait for the page.
func inFrame(t *testing.T, page, attributes, policy string) (frame, outer *tab) {
	routes := http.NewServeMux()
	routes.HandleFunc("/game", func(w http.ResponseWriter, r *http.Request) {
		if policy != "" {
			w.Header().Set("Content-Security-Policy", policy)
		}
		http.ServeFile(w, r, page)
	})
	routes.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0"><iframe src="/game" style="border: 0" %s></iframe>`, attributes)
	})
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	outer = blankTab(t, newProfile(t), "sandboxed", "Content Security Policy")
	outer.MustNavigate(server.URL).MustWaitLoad()
	return &tab{t: t, profile: outer.profile, Page: outer.MustElement("iframe").MustFrame()}, outer
}

const roomy = ` width="1200" height="780"`

// visible is the text that a person can see. It needs no script of the page's own.
func (p *tab) visible() string { return p.MustEval(`() => document.body.innerText`).Str() }

func TestAFrameThatAllowsNoScriptsSaysToDownloadThePage(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	needSite(t)
	p, _ := inFrame(t, site.plain, `sandbox="allow-same-origin"`+roomy, "")
	if text := p.visible(); !strings.Contains(text, "download it, and open the file") || strings.Contains(text, "Loading") {
		t.Errorf("the page says %q", text)
	}
}

func TestAPolicyThatForbidsTheEngineSaysToDownloadThePage(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	needSite(t)
	for _, policy := range []string{"worker-src 'self'", "script-src 'unsafe-inline' blob:", "script-src 'self'"} {
		p, _ := inFrame(t, site.plain, roomy, policy)
		p.until(`document.querySelector(".stuck") || document.querySelector("#stage").textContent.includes("does not let")`)
		if text := strings.ToLower(p.visible()); !strings.Contains(text, "download this page, and open the file") || strings.Contains(text, "2024") {
			t.Errorf("under %s, the page says %q", policy, text)
		}
	}
}

// copied clicks a button that offers saves, and returns the text that a frame gives in place of the file.
func (p *tab) copied(label string) string {
	p.t.Helper()
	p.push(label)
	return p.copyOffered()
}

func (p *tab) copyOffered() string {
	p.t.Helper()
	p.until(`document.querySelector(".transfer .primary:enabled")`)
	p.MustEval(`() => document.addEventListener("copy", ({ target }) => { window.copied = target.value.slice(target.selectionStart, target.selectionEnd) })`)
	p.push("Copy the text")
	p.says(".transfer", "Copied.")
	p.push("Close")
	return p.MustEval(`() => window.copied`).Str()
}

func TestASaveIsCopiedAsTextWhereAFrameAllowsNoDownloads(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	folder := t.TempDir()
	dungeon(t, folder, "", "assign", "lab.assignment", "--content", gametest.Cellar(t).Content)
	dungeon(t, folder, "", "publish", "lab.html", "--assignment", "lab.assignment")
	p, _ := inFrame(t, filepath.Join(folder, "lab.html"), `sandbox="allow-scripts allow-same-origin"`+roomy, "")
	p.settled().write("student", "41002")
	p.push("Go on")
	p.push("Play")
	p.enter("south", "save")
	if strings.Contains(p.text(".news"), "Saved") {
		t.Errorf("the page says %q", p.text(".news"))
	}
	halfWay := p.copyOffered()

	p.enter("south", "go exit")
	handIn := filepath.Join(folder, "41002.txt")
	if err := os.WriteFile(handIn, []byte("Here is my game:\r\n"+p.copied("Download the file to hand in")), 0o600); err != nil {
		t.Fatal(err)
	}
	wantGrade(t, folder, "lab.assignment", handIn, "41002,ok,,won,90,96,")

	elsewhere := openPlain(t)
	elsewhere.push("Paste a save")
	elsewhere.write("pasted", halfWay[:len(halfWay)/2])
	elsewhere.push("Open it")
	elsewhere.says(".notice", "damaged or cut short")
	elsewhere.push("Paste a save")
	elsewhere.write("pasted", halfWay)
	elsewhere.inspect("paste")
	elsewhere.push("Open it")
	gametest.List(t, "the answers", replayed(t, elsewhere.download("Download")).AllAnswers(), "south")
	elsewhere.drop(handIn)
	elsewhere.says("h1", "Victory")
}

func TestTheWheelScrollsAFrameThatForbidsScrolling(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	needSite(t)
	p, outer := inFrame(t, site.plain, `width="960" height="600" scrolling="no"`, "")
	wheelTo := func(selector string) {
		t.Helper()
		bottom := func() float64 {
			return p.MustEval(`async (s) => { `+painted+`; return document.querySelector(s).getBoundingClientRect().bottom }`, selector).Num()
		}
		if bottom() <= 600 {
			t.Fatalf("%s needs no scrolling", selector)
		}
		for turns := 0; bottom() > 600; turns++ {
			if turns == 200 {
				t.Fatalf("the wheel never reaches %s", selector)
			}
			outer.Mouse.MustMoveTo(20, 300).MustScroll(0, 120)
		}
	}
	p.settled()
	wheelTo(".title > p:last-child")
	p.push("New game")
	p.clickUntil(".shop")
	p.wasTold = true
	p.wantDecisionInSight()
}
