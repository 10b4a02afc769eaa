package tests

import (
	"archive/zip"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"dungeonescape/internal/gametest"
)

// scene is all that a player reads to answer the prompt.
func (p *tab) scene() string {
	return p.text(".turn, .party, .counts, .foe .standing dd, .threat, #question, .choices")
}

// zipOf packs an adventure's folder.
func zipOf(t testing.TB, folder string) string {
	t.Helper()
	var packed strings.Builder
	zipper := zip.NewWriter(&packed)
	if err := errors.Join(zipper.AddFS(os.DirFS(folder)), zipper.Close()); err != nil {
		t.Fatal(err)
	}
	return gametest.File(t, "adventure.zip", packed.String())
}

// startCellar drops the tests' small adventure on the page, with one more script, and starts it.
func (p *tab) startCellar(script string) {
	p.t.Helper()
	folder := gametest.Cellar(p.t).Content
	gametest.Write(p.t, filepath.Join(folder, "events", "more.lua"), script)
	p.drop(zipOf(p.t, folder))
	p.push("Start")
}

func TestAReloadResumesAtTheSamePrompt(t *testing.T) {
	t.Parallel()
	p := openPlain(t)
	p.start("", "3")
	p.clickUntil(".foe .threat")
	p.clickOnce()
	before := p.scene()
	p.reload()
	gametest.Equal(t, "in a fight", p.scene(), before)
	gametest.Equal(t, "the prompt", p.prompt(), "fight")

	p.startCellar("")
	p.enter("ponder", gametest.Solution)
	before = p.scene()
	p.reload()
	gametest.Equal(t, "in a script", p.scene(), before)
	p.push("Save the goblin")
	p.push("Yes")
	p.says(".news", "Right.")
}

func TestASecondTabIsToldAndCannotDamageTheGame(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	first := openPlain(t)
	first.startCellar("")
	second := openTab(t, first.profile, first.MustInfo().URL)
	second.says(".notice", "open in another tab")
	second.push("Your games")
	second.push("Delete")
	second.push("Delete for good")
	second.says(".notice", "open in another tab")

	// A page on plain HTTP has no locks, so there the tab that falls behind is stopped.
	third := blankTab(t, first.profile)
	third.MustEvalOnNewDocument(`delete Navigator.prototype.locks`)
	third.MustNavigate(first.MustInfo().URL)
	third.settled().enter("south")
	first.MustActivate()
	first.enter("east")
	first.says(".notice", "played on in another tab")
	first.push("Continue")
	gametest.List(t, "the answers", replayed(t, first.download("Download")).AllAnswers(), "south")
}

// serveSite serves the plain page at /, an empty one at /blank, and at /course a page that shows it in a frame that may store nothing.
func serveSite(t testing.TB) string {
	needSite(t)
	const blank = `<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">`
	routes := http.NewServeMux()
	routes.HandleFunc("/{$}", func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, site.plain) })
	routes.HandleFunc("/course", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, blank, `<iframe src="/" sandbox="allow-scripts allow-downloads" width="1200" height="780" style="border: 0"></iframe>`)
	})
	routes.HandleFunc("/blank", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, blank) })
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	return server.URL
}

func TestTheGameGoesOnInAFrameThatMayStoreNothing(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	course := blankTab(t, newProfile(t))
	course.MustNavigate(serveSite(t) + "/course").MustWaitLoad()
	p := (&tab{t: t, profile: course.profile, Page: course.MustElement("iframe").MustFrame()}).settled()
	p.start("", "3")
	p.says(".notice", "will not store games")
	p.clickUntil("[data-prompt=action]")
	p.enter("east")
	p.push("Menu")
	p.push("Continue")
	answers := replayed(t, p.download("Download the save")).AllAnswers()
	gametest.Equal(t, "the last answer", answers[len(answers)-1], "east")
}

func TestTheGameGoesOnWhenStorageIsFullAndCatchesUpLater(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	address := serveSite(t)
	p := blankTab(t, newProfile(t))
	setQuota := func(bytes *float64) {
		if err := (proto.StorageOverrideQuotaForOrigin{Origin: address, QuotaSize: bytes}).Call(p); err != nil {
			t.Fatal(err)
		}
	}
	setQuota(new(1.0))
	p.MustNavigate(address)
	p.settled().startCellar("")
	p.enter("south")
	p.says(".notice", "storage is full")
	p.inspect("full")
	gametest.List(t, "the answers", replayed(t, p.download("Download the save")).AllAnswers(), "south")

	setQuota(nil)
	p.enter("south")
	gametest.Equal(t, "notices", p.text(".notice"), "")
	p.reload()
	gametest.List(t, "the answers", replayed(t, p.download("Download")).AllAnswers(), "south", "south")
}

func TestOnlyTheFirstDailyGameIsRanked(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	p := openPlain(t)
	p.push("Today's daily")
	p.says(".news", "Only your first try is ranked")
	p.enter("/hint")
	p.says(".news", "no hints")
	p.clickUntil("[data-prompt=action]")
	p.push("Menu")
	p.reload()

	// While the ranked game is unfinished, the button goes on with it.
	p.push("Today's daily")
	gametest.Equal(t, "the prompt", p.prompt(), "action")
	p.says("h1", "Dungeon Escape, the daily of 2")
	p.push("Give up")
	p.push("Yes")
	p.says(".ending", "You take place 1 on the scoreboard for Dungeon Escape, the daily of 2")
	p.push("Menu")
	p.push("Today's daily")
	p.says(".news", "not ranked")
}

// The database is written here as docs/compatibility.md describes it. Every later release must open it.
func TestStorageOfFormat1Opens(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	text := gametest.Read(t, nativeSave(t, []string{"south"}, "--content", gametest.Cellar(t).Content))
	address := serveSite(t)
	p := blankTab(t, newProfile(t))
	p.MustNavigate(address + "/blank").MustWaitLoad()
	p.MustEval(`(text) => new Promise((done) => {
		const request = indexedDB.open("dungeon-escape", 1)
		request.onupgradeneeded = ({ target: { result: database } }) => {
			const about = { title: "The Cellar", leader: "Ann", turn: 1, seed: "1", score: 0 }
			database.createObjectStore("games", { keyPath: "key" }).put({ key: "k", name: "a.save", page: "", played: 1, revision: 4, about })
			database.createObjectStore("saves").put(text, "k")
			database.createObjectStore("scores", { autoIncrement: true }).add('{"version":1,"board":"cellar","score":77,"leader":"Bo","game":"g"}\n')
			database.createObjectStore("dailies")
		}
		request.onsuccess = () => done(request.result.close())
	})`, text)
	p.MustNavigate(address)
	p.settled().push("Scores")
	p.says("td", "Bo\n77")
	p.push("Back")
	p.push("Ann · The Cellar · turn 1")
	p.enter("south")
	p.reload()
	gametest.List(t, "the answers", replayed(t, p.download("Download")).AllAnswers(), "south", "south")
}

// storeAsRelease gives a site the database that a release wrote.
func (p *tab) storeAsRelease(version, address string) {
	dir, _ := gametest.Release(p.t, version)
	p.MustNavigate(address + "/blank").MustWaitLoad()
	p.MustEval(`(text) => new Promise((done) => {
		const { version, stores } = JSON.parse(text), request = indexedDB.open("dungeon-escape", version)
		request.onupgradeneeded = () => {
			for (const [name, { keyPath, autoIncrement, keys, values }] of Object.entries(stores)) {
				const store = request.result.createObjectStore(name, { keyPath, autoIncrement })
				values.forEach((value, i) => store.put(value, keyPath ? undefined : keys[i]))
			}
		}
		request.onsuccess = () => done(request.result.close())
	})`, gametest.Read(p.t, filepath.Join(dir, "browser.json")))
}

func TestTheDatabaseThatRelease12WroteOpens(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	address := serveSite(t)
	p := blankTab(t, newProfile(t))
	p.storeAsRelease("1.2", address)
	p.MustNavigate(address)
	p.settled().push("Scores")
	p.says("td", "Ann\n98")
	p.push("Back")
	p.push("Flo · Dungeon Escape · turn 0")
	answers := replayed(t, p.download("Download")).AllAnswers()
	gametest.Equal(t, "the purchase is kept", slices.Contains(answers, "buy club 1"), true)
}

func TestTheDatabaseThatRelease13WroteOpens(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	address := serveSite(t)
	p := blankTab(t, newProfile(t))
	p.storeAsRelease("1.3", address)
	p.MustNavigate(address)
	p.settled().push("Flo · Dungeon Escape · turn 0")
	gametest.Equal(t, "the purchase is kept", slices.Contains(replayed(t, p.download("Download")).AllAnswers(), "buy club 1"), true)
	p.push("Menu")
	p.push("Workshop")
	p.push("An assignment ·")
	p.until(`document.querySelector("[name='party.gold']")?.value === "130"`)
	p.push("Workshop")
	p.push("4 files")
	p.read()
	p.says("#screen", "Bog Hag")
	p.says("#screen", "dot.png")
	p.says("#screen", "No problems")
}
