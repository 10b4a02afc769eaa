package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
)

const markup = `</script><img src=x onerror="window.ran=1"><!--`

func TestThePageIsUnder8MB(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	dungeon(t, folder, "", "assign", "lab.assignment", "--rules", "classic")
	dungeon(t, folder, "", "publish", "lab.html", "--assignment", "lab.assignment")
	for _, path := range []string{site.plain, filepath.Join(folder, "lab.html")} {
		if info, err := os.Stat(path); err != nil || info.Size() >= 8e6 {
			t.Errorf("%s: %v, %v", path, info, err)
		}
	}
}

func TestPublishedTextStaysText(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	folder := gametest.Folder(t, map[string]string{
		"mod/rules.toml":       "[adventure]\ntitle = '</title>" + markup + "'\nsummary = '" + markup + "'\n[party]\nask_names = false\nnames = ['<b>Ann</b>']\n",
		"mod/events/hello.lua": `on("start", "opening", function(game) game:choose([[` + markup + `]], { { id = "go", label = [[` + markup + `]] }, "Wait" }) end)`,
	})
	dungeon(t, folder, "", "publish", "mod.html", "--content", gametest.Cellar(t).Content, "--mod", "mod")
	p := openTab(t, newProfile(t), fileAddress(filepath.Join(folder, "mod.html")))
	gametest.Equal(t, "the tab's title", p.text("head title"), "</title>"+markup+" + mod")
	p.says(".summary", markup)
	p.inspect("published")
	p.push("New game")
	p.says("#question", markup)
	p.push(markup)
	p.enter(markup, "south 2", "go exit")
	p.says(".statistics", "<b>Ann</b>")
	p.push("Scores")
	p.says("td.leader", "<b>Ann</b>")
	if p.has("img, b") || p.MustEval(`() => "ran" in window`).Bool() {
		t.Error("some text was taken for HTML")
	}
	policy := p.find(`meta[http-equiv=Content-Security-Policy]`, "").MustProperty("content").Str()
	if !strings.HasPrefix(policy, "default-src 'none';") || strings.Contains(policy, "unsafe-inline") {
		t.Errorf("the policy is %q", policy)
	}
}

// winCellar finishes the game, and waits at its end.
func (p *tab) winCellar() {
	p.t.Helper()
	p.enter("south 2", "go exit")
	p.says("h1", "Victory")
}

func TestAPublishedAssignmentIsGraded(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	dungeon(t, folder, "", "assign", "lab1.assignment", "--content", gametest.Cellar(t).Content)
	dungeon(t, folder, "", "publish", "lab1.html", "--assignment", "lab1.assignment")
	p := openTab(t, newProfile(t), fileAddress(filepath.Join(folder, "lab1.html")))
	p.says(".handout", "marked out of 100")
	p.inspect("assignment")
	p.push("Go on")
	p.says(".notice", "not a student id")
	p.write("student", " 41002 ")
	p.push("Go on")
	p.push("Play")
	p.enter("/hint")
	p.says(".news", "does not allow hints")
	p.winCellar()
	p.until(`document.querySelector(".mark")`)
	p.says(".ending", "This game earns 96 out of 100.")
	p.inspect("hand-in")
	path := p.download("Download the file to hand in")
	gametest.Equal(t, "the file", filepath.Base(path), "lab1-41002.save")
	wantGrade(t, folder, "lab1.assignment", path, "41002,41002,ok,,won,90,96,")
}

func TestADroppedAssignmentOfSeveralDungeonsIsHandedInAsOneFile(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	folder := t.TempDir()
	dungeon(t, folder, "", "assign", "lab2.assignment", "--content", gametest.Cellar(t).Content, "--dungeons", "3", "--counts", "mean")
	p := openPlain(t)
	p.drop(filepath.Join(folder, "lab2.assignment"))
	p.write("student", "zoë")
	p.push("Go on")
	for range 2 {
		p.click(".dungeons .primary")
		p.winCellar()
		p.push("Menu")
	}
	p.says(".mark", "Your mark so far: 64 out of 100")
	p.says(".mark", "Still to finish: dungeon 3.")
	p.inspect("dungeons")
	wantGrade(t, folder, "lab2.assignment", p.download("Download the file to hand in"), "the mean of 3 dungeons: 96, 96, none")
}

func wantGrade(t *testing.T, folder, assignment, handIn, wanted string) {
	t.Helper()
	table, _, _ := strings.Cut(dungeon(t, folder, "", "grade", assignment, handIn, "--csv"), "\nnote: ")
	rows := strings.Split(strings.TrimSpace(table), "\n")
	if len(rows) != 2 || !strings.Contains(rows[1], wanted) {
		t.Errorf("the grades are %q, without %q", rows, wanted)
	}
}
