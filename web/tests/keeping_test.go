package tests

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"

	"dungeonescape/internal/gametest"
)

// host serves a folder's pages, and an empty one at /blank.
func host(t *testing.T, folder string) string {
	routes := http.NewServeMux()
	routes.Handle("/", http.FileServer(http.Dir(folder)))
	routes.HandleFunc("/blank", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><link rel="icon" href="data:,">`)
	})
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	return server.URL
}

func (p *tab) visit(address string) {
	p.t.Helper()
	p.MustNavigate(address).MustWaitLoad()
	p.settled()
}

// publishTrolls publishes the cellar with one version of a mod.
func publishTrolls(t *testing.T, folder, page, version string, flags ...string) {
	gametest.Write(t, filepath.Join(folder, "trolls", "mod.toml"), "name = 'trolls'\nversion = '"+version+"'\n")
	gametest.Write(t, filepath.Join(folder, "trolls", "rules.toml"), "adventure.summary = 'Version "+version+"'\n")
	dungeon(t, folder, "", append([]string{"publish", page, "--content", gametest.Cellar(t).Content, "--mod", "trolls"}, flags...)...)
}

func TestAPublishedGameKeepsItsPlayersGamesAndNoOthers(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	folder := gametest.Folder(t, map[string]string{"easy.toml": "party.gold = 9\n", "hard.toml": "party.gold = 1\n"})
	publishTrolls(t, folder, "easy.html", "1.0.0", "--rules", "easy.toml")
	publishTrolls(t, folder, "hard.html", "1.0.0", "--rules", "hard.toml")
	publishTrolls(t, folder, "newer.html", "1.0.1", "--rules", "easy.toml")
	address := host(t, folder)
	p := openTab(t, newProfile(t), address+"/easy.html")
	p.push("New game")
	p.enter("south")

	p.visit(address + "/newer.html")
	p.says(".summary", "Version 1.0.1")
	p.push("Continue")
	p.says(".turn", "Turn 1")

	p.visit(address + "/hard.html")
	gametest.Equal(t, "Continue is offered", strings.Contains(p.text(".entries"), "Continue"), false)
	p.push("Your games")
	p.says("h2", "From other pages")
	p.inspect("other-games")
	p.push("Continue")
	p.says(".turn", "Turn 1")
}

// Release 1.2 filed a game under its page's title alone, which has the mod's version in it.
func TestAGameThatRelease12FiledUnderATitleStaysInReach(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	folder := t.TempDir()
	publishTrolls(t, folder, "game.html", "1.0.0")
	address := host(t, folder)
	p := openTab(t, newProfile(t), address+"/game.html")
	p.push("New game")
	p.enter("south")
	p.MustNavigate(address + "/blank").MustWaitLoad()
	filed := p.MustEval(`() => new Promise((done) => {
		indexedDB.open("dungeon-escape", 1).onsuccess = ({ target: { result: database } }) => {
			const games = database.transaction("games", "readwrite").objectStore("games")
			games.getAll().onsuccess = ({ target: { result: [{ family, ...game }] } }) => {
				games.put(game).transaction.oncomplete = () => done(database.close() ?? game.page)
			}
		}
	})`).Str()
	gametest.Equal(t, "the title", strings.HasSuffix(filed, "+ trolls 1.0.0"), true)

	publishTrolls(t, folder, "newer.html", "1.0.1")
	p.visit(address + "/newer.html")
	p.push("Continue")
	p.says(".turn", "Turn 1")
}

// withFailingWrites opens the plain page in a tab whose writes fail for as long as window.isFull is true.
func withFailingWrites(t *testing.T) *tab {
	needSite(t)
	p := blankTab(t, newProfile(t))
	p.MustEvalOnNewDocument(`const put = IDBObjectStore.prototype.put
		IDBObjectStore.prototype.put = function (...args) {
			if (window.isFull) throw new DOMException("full", "QuotaExceededError")
			return put.apply(this, args)
		}`)
	p.visit(fileAddress(site.plain))
	return p
}

func (p *tab) fillStorage(isFull bool) { p.MustEval(`(isFull) => { window.isFull = isFull }`, isFull) }

func TestEveryScreenSaysThatAGameIsNotStored(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	p := withFailingWrites(t)
	p.fillStorage(true)
	p.startCellar("")
	p.enter("south")
	for _, label := range []string{"Menu", "Scores", "Back", "Your games"} {
		p.push(label)
		p.says(".notice", "storage is full")
		gametest.Equal(t, "the notice can be closed", p.has(".notice .tool"), false)
	}
	p.says(".games", "not stored")
	p.push("Back")
	p.says(".title", "is not storing your games")
	gametest.List(t, "the answers", replayed(t, p.download("Download the save")).AllAnswers(), "south")

	// Leaving is questioned even from the menu.
	wait, answer := p.MustHandleDialog()
	go func() { _ = proto.PageReload{}.Call(p) }()
	gametest.Equal(t, "the dialog", wait().Type, proto.PageDialogTypeBeforeunload)
	answer(false, "")

	p.startCellar("")
	p.enter("east")
	p.push("Show them")
	gametest.Equal(t, "games that are not stored", strings.Count(p.text(".games"), "not stored"), 2)

	// Once one game can be stored, so is the other.
	p.fillStorage(false)
	p.push("Continue")
	p.enter("east")
	gametest.Equal(t, "notices", p.text(".notice"), "")
	p.push("Menu")
	p.reload()
	p.push("Your games")
	gametest.Equal(t, "games stored", len(p.MustElements(".games li")), 2)
}

func TestThePagePromisesOnlyWhatTheBrowserGrants(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	needSite(t)
	for granted, promise := range map[bool]string{false: "it may delete them", true: "has agreed to keep your games"} {
		p := blankTab(t, newProfile(t))
		p.MustEvalOnNewDocument(fmt.Sprintf(`StorageManager.prototype.persist = async () => { window.wasAsked = true; return %v }`, granted))
		p.visit(fileAddress(site.plain))
		p.says(".title", "it may delete them")
		p.startCellar("")
		p.enter("south")
		p.push("Menu")
		gametest.Equal(t, "the browser was asked", p.MustEval(`() => window.wasAsked`).Bool(), true)
		p.says(".title", promise)
	}
}

func TestOpenedSavesAreListedAtTheirTurnsAndScored(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	cellar := gametest.Cellar(t).Content
	unfinished := nativeSave(t, strings.Fields("east west east west east"), "--content", cellar, "--seed", "1")
	won := nativeSave(t, []string{"south 2", "go exit"}, "--content", cellar, "--seed", "2")
	p := openPlain(t)
	p.drop(unfinished, won)
	p.says(".ending", "You take place 1")
	p.drop(won)
	p.push("Scores")
	gametest.Equal(t, "scores", p.text("td.score"), "90")
	p.push("Back")
	p.push("Your games")
	gametest.Equal(t, "games stored", len(p.MustElements(".games li")), 2)
	p.says(".games", "turn 5")
}

func TestASaveThatWasCutShortSaysHowFarItGoes(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	text := gametest.Read(t, nativeSave(t, strings.Fields("east west east"), "--content", gametest.Cellar(t).Content))
	p := openPlain(t)
	p.drop(gametest.File(t, "cut.save", text[:strings.LastIndex(text, `{"answer"`)+5]))
	p.says(".news .bad", "cut short")
	p.says(".news .bad", "as far as turn 2")
	p.drop(gametest.File(t, "whole.save", text))
	p.says(".turn", "Turn 3")
	p.push("Menu")
	p.push("Your games")
	gametest.Equal(t, "games stored", len(p.MustElements(".games li")), 1)
}

func TestAGameThatAnotherTabDeletedIsNotDownloadedEmpty(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	first := openPlain(t)
	first.startCellar("")
	first.enter("south")
	first.push("Menu")
	first.push("Your games")
	second := openTab(t, first.profile, fileAddress(site.plain))
	second.push("Your games")
	second.push("Delete")
	second.push("Delete for good")
	first.MustActivate()
	first.push("Download")
	first.says(".notice", "not stored in this browser")
}

func TestTurnsThatWereNotStoredOutliveAnotherTabsWrite(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	first := withFailingWrites(t)
	first.startCellar("")
	first.enter("east")
	first.fillStorage(true)
	first.enter("east", "east")
	first.push("Menu")

	second := openTab(t, first.profile, fileAddress(site.plain))
	second.push("Continue")
	second.enter("west")
	second.push("Menu")

	first.MustActivate()
	first.fillStorage(false)
	first.push("Continue")
	first.enter("east")
	first.says(".notice", "a game of their own")
	gametest.List(t, "this tab's answers", replayed(t, first.download("Download it")).AllAnswers(), "east", "east", "east", "east")
	first.reload()
	first.push("Your games")
	first.says(".games", "turn 4")
	first.says(".games", "turn 2")
}
