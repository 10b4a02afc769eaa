package tests

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/input"

	"dungeonescape/internal/browser/page"
	"dungeonescape/internal/classroom"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/simulate/report"
)

// openWorkshop opens the workshop of a page, at the size of a school laptop's window.
func openWorkshop(t *testing.T, profile *rod.Browser, address string) *tab {
	t.Helper()
	p := openTab(t, profile, address)
	p.MustSetViewport(1366, 650, 1, false)
	p.push("Workshop")
	return p
}

// survey checks the screen in light and in dark. With -screenshots it keeps a picture of each.
func (p *tab) survey(name string) {
	p.t.Helper()
	if p.MustEval(`() => !window.axe`).Bool() {
		p.loadAxe()
	}
	for i, scheme := range []string{"light", "dark"} {
		if *screenshots != "" || i == len(name)%2 {
			p.prefer("prefers-color-scheme", scheme)
			p.until(`document.documentElement.style.colorScheme === "` + scheme + `"`)
			p.inspectAsItIs("workshop-" + name + "-" + scheme)
		}
	}
}

// read waits until the project has been stored and read, and any long work is over.
func (p *tab) read() {
	p.t.Helper()
	p.until(`document.querySelector(".problems[aria-busy=false]") && !document.querySelector(".job[aria-busy=true]") && !document.querySelector(".state").textContent.includes("Storing")`)
}

// fillIn replaces a field's text by typing, and moves on.
func (p *tab) fillIn(name, text string) {
	p.t.Helper()
	p.find(`[name="`+name+`"]`, "").MustEval(`() => { this.focus(); this.select() }`)
	p.MustInsertText(text)
	p.press(input.Tab)
}

func (p *tab) goTo(pane string) {
	p.t.Helper()
	p.clickOn(p.find(".bench > nav button", pane))
}

// typeAtTheEnd types into the file that is open.
func (p *tab) typeAtTheEnd(text string) {
	p.t.Helper()
	p.click(".file .editor")
	p.KeyActions().Press(input.ControlLeft).Type(input.End).MustDo()
	p.MustInsertText(text)
}

const inEditor = `document.querySelector(".file .editor").shadowRoot`

func (p *tab) edited() string {
	return p.MustEval(`() => [...` + inEditor + `.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\n")`).Str()
}

func unzipped(t *testing.T, path string) string {
	t.Helper()
	z, err := zip.OpenReader(path)
	folder := t.TempDir()
	if err != nil || os.CopyFS(folder, z) != nil || z.Close() != nil {
		t.Fatalf("%s cannot be unpacked: %v", path, err)
	}
	return folder
}

func TestAFirstModIsMadeInTheWorkshopAndIsTheCommandLines(t *testing.T) {
	t.Parallel()
	p := openWorkshop(t, newProfile(t), fileAddress(site.plain))
	p.survey("home")
	p.push("A monster")
	p.drop(gametest.File(t, "monsters.txt", "<b>bog hag,1\n"))
	p.goTo("Monster")
	p.MustInsertText("<b>Bog Hag")
	p.click(".ratings label:nth-of-type(3)")
	p.fillIn("monster-picture-search", "cra")
	p.click(`.picture-grid [title="crab"]`)
	p.fillIn("monster-picture-search", "")
	p.survey("monster")
	p.push("Add it, and try it")
	p.readCard()
	p.says(".table", "<b>Bog Hag")
	p.survey("fight")
	for !p.has(".tried") {
		p.click(p.firstOf(".go-on", "[data-answer=attack]", ".choices button"))
	}
	p.says(".tried", "Result: ")
	p.survey("tried")
	p.push("Back to the workshop")
	p.says(".adding", "has replaced its old line")

	p.goTo("Riddle")
	p.fillIn("question", "What has keys, but opens no door?")
	p.MustInsertText("keyboard/piano")
	p.survey("riddle")
	p.press(input.Enter)
	p.says(".table", "What has keys")
	p.enter("piano")
	p.says(".tried", "Result: solved")
	p.press(input.Escape)

	p.goTo("Colours and pictures")
	p.choose("accent", "#55ddaa")
	p.find("[name=look-picture-file]", "").MustSetFiles(filepath.Join(must(filepath.Abs(checkout)), "examples", "station", "pictures", "station.svg"))
	p.until(`document.querySelector(".preview image")`)
	p.read()
	p.until(`document.querySelector(".preview .titles").textContent === "Dungeon EscapeWith my-mod"`)
	p.survey("look")

	p.push("The game's files")
	p.choose("game-file", "tables/relics.toml")
	p.until(`document.querySelector("[name=entry]").value.startsWith("relics.")`)
	p.push("Copy to mine")
	gametest.Equal(t, "the copy", strings.HasPrefix(p.edited(), "[relics."), true)
	p.typeAtTheEnd("\n[party]\ngold = 60\nwea")
	p.press(input.KeyP)
	p.until(inEditor + `.querySelector(".cm-completionInfo")`)
	p.survey("completion")
	p.until(inEditor + `.querySelector(".cm-lintRange-error")`)
	p.press(input.Enter)
	p.MustInsertText(" = 4")
	p.read()
	gametest.Equal(t, "the completed key", strings.HasSuffix(p.edited(), "weapon_limit = 4"), true)
	p.says(".problems", "No problems")
	p.push("Try it")

	p.goTo("Check and test")
	p.push("Run the check")
	p.read()
	p.survey("check")
	verdict := p.text(".check .verdict")
	p.goTo("Is it fair?")
	p.choose("games", "100")
	p.push("Play the games")
	p.read()
	p.survey("fair")
	rates := p.text(".rate small")

	p.goTo("Share")
	p.fillIn("mod-name", "swamp")
	p.read()
	packed, published := p.download("Download the zip"), p.download("Download a page")
	p.survey("share")

	folder := unzipped(t, packed)
	gametest.Equal(t, "monsters.txt", gametest.Read(t, filepath.Join(folder, "swamp", "monsters.txt")), "<b>Bog Hag,3\n")
	checked := dungeon(t, folder, "", "mods", "pack", "swamp")
	gametest.Equal(t, "the same zip", gametest.Read(t, filepath.Join(folder, "swamp.zip")) == gametest.Read(t, packed), true)
	gametest.Equal(t, verdict, strings.Contains(checked, "\nAll is well") && strings.HasPrefix(verdict, "All is well"), true)
	var simulated report.Report
	if err := json.Unmarshal([]byte(dungeon(t, folder, "", "simulate", "--mod", "swamp", "--against", "default", "--games", "100", "--json")), &simulated); err != nil {
		t.Fatal(err)
	}
	for i, r := range []*report.Results{simulated.Results, simulated.Against.Results} {
		gametest.Equal(t, "a win rate", strings.Split(rates, "\n")[i], fmt.Sprintf("%d of 100 won; %.1f%% to %.1f%%", r.Wins, 100*r.Interval[0], 100*r.Interval[1]))
	}
	if err := os.Rename(filepath.Join(folder, "swamp"), filepath.Join(folder, "my-mod")); err != nil {
		t.Fatal(err)
	}
	dungeon(t, folder, "", "publish", "swamp.html", "--mod", "my-mod")
	theirs, ours := must(page.In(gametest.Read(t, filepath.Join(folder, "swamp.html")))), must(page.In(gametest.Read(t, published)))
	gametest.Equal(t, "the same publication", reflect.DeepEqual(ours, theirs), true)

	p.push("Play")
	p.says(".table", "swamp")
	reader := openTab(t, newProfile(t), fileAddress(published))
	reader.says(".title", "With swamp")
	reader.push("See how this was made")
	reader.read()
	reader.says(".triable", "<b>Bog Hag")
	reader.says(".file-list", "pictures/station.svg")
	reader.says(".problems", "No problems")
	copied := reader.MustInfo().URL
	reader.push("Workshop")
	reader.push("Back")
	reader.push("See how this was made")
	gametest.Equal(t, "the unchanged copy", reader.MustInfo().URL, copied)
	reader.goTo("rules.toml")
	reader.typeAtTheEnd("\n[adventure]\ntitle = 'The Fen'")
	reader.push("Play")
	reader.says(".table h1", "The Fen")
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAClassIsSetAndGradedInTheWorkshopAsOnTheCommandLine(t *testing.T) {
	t.Parallel()
	p := openWorkshop(t, newProfile(t), fileAddress(site.plain))
	p.push("Set an assignment")
	p.choose("preset", "classic")
	p.read()
	p.fillIn("party.gold", "80")
	p.read()
	p.says(".differences", "party.gold = 80, was 100")
	p.survey("rules")
	p.goTo("Assignment")
	p.fillIn("title", "lab1")
	p.fillIn("gaveUp", "10")
	p.read()
	p.push("Make the assignment")
	p.read()
	p.survey("assignment")
	assignment, published := p.download("Download the assignment"), p.download("Download the page")

	folder, set := t.TempDir(), must(classroom.ReadAssignment(assignment))
	p.goTo("class.toml")
	gametest.Write(t, filepath.Join(folder, "class", "class.toml"), p.edited())
	dungeon(t, folder, "", "assign", "lab1.assignment", "--rules", "classic", "--rules", "class/class.toml", "--seed", fmt.Sprint(set.Seed))
	want := strings.Replace(gametest.Read(t, filepath.Join(folder, "lab1.assignment")), "gave_up = 0 ", "gave_up = 10", 1)
	gametest.Equal(t, "the same assignment", gametest.Read(t, assignment) == want, true)

	student := openTab(t, newProfile(t), fileAddress(published)+"#workshop")
	student.says("h1", "lab1")
	gametest.Equal(t, "it has a workshop", strings.Contains(strings.ToLower(student.text("#screen")), "workshop"), false)

	handIns := t.TempDir()
	dungeon(t, handIns, "A,B,C,D,E\nleave\ny\ngiveup\ny\n", "--assignment", assignment, "--student", "41002", "--save", "ann.save", "--results", os.DevNull)
	download := zipOf(t, handIns)
	roster := gametest.File(t, "roster.csv", "Student,ID,SIS User ID,SIS Login ID,Section,lab1 (771)\nPoints Possible,,,,,110\n\"Lee, Ann\",1,41002,alee,A,\n=Bo,2,41003,bo,A,\n")
	p.push("Workshop")
	p.drop(assignment)
	p.says(".chosen", filepath.Base(assignment))
	p.push("Back")
	p.push("Grade a class")
	p.drop(roster, download, assignment)
	p.until(`document.querySelector(".grades, .job .bad")`)
	p.says(".grades", "Lee, Ann")
	p.survey("grades")
	for label, flag := range map[string]string{"Download the table": "--csv", "Download the gradebook for Canvas": "--canvas"} {
		got := gametest.Read(t, p.download(label))
		printed := dungeon(t, folder, "", "grade", assignment, download, "--roster", roster, flag)
		gametest.Equal(t, got+" is in "+printed, strings.Contains(got, "10") && strings.Contains(printed, got), true)
	}
	gametest.Equal(t, "a student is stored", strings.Contains(p.stored(), "41002"), false)
}

// stored is all that the games' database holds, as JSON by the names of its stores.
func (p *tab) stored() string {
	return p.MustEval(`async () => {
		const result = (request) => new Promise((done) => { request.onsuccess = () => done(request.result) })
		const database = await result(indexedDB.open("dungeon-escape")), all = { version: database.version }
		for (const name of database.objectStoreNames) {
			all[name] = await result(database.transaction(name).objectStore(name).getAll())
		}
		database.close()
		return JSON.stringify(all)
	}`).Str()
}

// reach presses Tab until the focus is on a control with some text.
func (p *tab) reach(text string) {
	p.t.Helper()
	for range 60 {
		if p.MustEval(`(text) => document.activeElement.matches("button") && document.activeElement.textContent.includes(text)`, text).Bool() {
			return
		}
		p.Keyboard.MustType(input.Tab)
	}
	p.t.Fatalf("Tab does not reach %q", text)
}

func TestTheWorkshopWorksByKeyboardAlone(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	p := openPlain(t)
	for _, label := range []string{"Workshop", "A monster"} {
		p.reach(label)
		p.press(input.Enter)
	}
	p.MustInsertText("Gnat")
	p.press(input.Tab, input.ArrowLeft, input.Tab, input.Tab, input.Tab, input.Space, input.Tab, input.Enter)
	p.says(".table", "Rating 1")
	for _, label := range []string{"Workshop", "look.toml"} {
		p.reach(label)
		p.press(input.Enter)
	}
	gametest.Equal(t, p.edited(), strings.Contains(p.edited(), "monsters.gnat = "), true)
	p.reach("Share") // which is out of the editor, and round again
}

// BenchmarkProblemsAppear measures from the last key to the mark on its line.
func BenchmarkProblemsAppear(b *testing.B) {
	p := openPlain(b)
	p.push("Workshop")
	p.push("A mod with scripts")
	p.read()
	p.typeAtTheEnd("")
	for b.Loop() {
		p.MustInsertText(" print(oops)")
		p.read()
	}
}
