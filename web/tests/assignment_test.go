package tests

import (
	"path/filepath"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/store/save"
)

// publishLab sets an assignment in the cellar, always with the same seed, and returns the address of its page.
func publishLab(t *testing.T, folder, name string, flags ...string) string {
	dungeon(t, folder, "", append([]string{"assign", name + ".assignment", "--content", gametest.Cellar(t).Content, "--seed", "5"}, flags...)...)
	dungeon(t, folder, "", "publish", name+".html", "--assignment", name+".assignment")
	return fileAddress(filepath.Join(folder, name+".html"))
}

func (p *tab) signIn(id string) {
	p.write("student", id)
	p.push("Go on")
	p.says("#student", "Playing as "+id)
}

func TestTwoStudentsShareAComputer(t *testing.T) {
	t.Parallel()
	folder, profile := t.TempDir(), newProfile(t)
	address := publishLab(t, folder, "lab1")
	p := openTab(t, profile, address)
	p.signIn("41002")
	p.push("Play")
	p.winCellar()
	p.push("Menu")
	p.push("Change the id")
	p.signIn("41777")
	p.says(".mark", "0 out of 100")
	p.push("Play")
	p.enter("south")
	p.reload()
	p.says("#student", "Playing as 41777")
	his := p.download("Download")

	// She comes back after the title has been changed.
	path := filepath.Join(folder, "lab1.assignment")
	gametest.Write(t, path, strings.Replace(gametest.Read(t, path), `title = "lab1"`, `title = "Lab One"`, 1))
	dungeon(t, folder, "", "publish", "lab1.html", "--assignment", "lab1.assignment")
	p = openTab(t, profile, address)
	p.says("h1", "Lab One")
	gametest.Equal(t, "who a newcomer is taken for", p.text("#student"), "")
	p.signIn("41002")
	p.push("See the end")
	p.says("#student", "Playing as 41002")
	p.push("Menu")
	p.says(".dungeons", "won with a score of 90 · 96 out of 100")
	p.drop(his)
	p.says(".notice", "was played as 41777, and you are playing as 41002")

	// A worse game does not take the place of her best.
	p.push("Play again")
	p.enter("giveup", "y")
	p.until(`document.querySelector(".mark")`)
	p.says(".ending", "This game earns 0 out of 100.")
	p.says(".mark", "96 out of 100")
	p.push("Menu")
	p.says(".dungeons", "The game that counts: Ann · The Cellar · won")
	p.inspect("desk")
	wantGrade(t, folder, "lab1.assignment", p.download("Download the file to hand in"), "41002,41002,ok,,won,90,96,")
}

func TestPracticeSaysThatItEarnsNoMarks(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	folder := t.TempDir()
	p := openTab(t, newProfile(t), publishLab(t, folder, "lab1"))
	p.signIn("41002")
	p.push("Play")
	p.enter("giveup", "y")
	p.push("Review the game")
	p.says("#student", "Playing as 41002")
	p.until(`document.querySelector("#retry-start") && !document.querySelector("progress")`)
	p.push("Retry from the start")
	p.says("#student", "earns no marks")
	p.inspect("practice")
	wantGrade(t, folder, "lab1.assignment", p.download("Download"), "41002,41002,ok,,lost,")
	p.winCellar()
	p.says("#student", "earns no marks")
	if ending := p.text(".ending"); strings.Contains(ending, "again") || strings.Contains(ending, "Another game") || strings.Contains(ending, "points") {
		t.Errorf("the ending says:\n%s", ending)
	}
	p.push("Menu")
	p.says(".mark", "0 out of 100")
	p.push("Your games")
	p.says(".games", "earns no marks here")
}

func TestAnAssignmentsPageOpensItsOwnHandInAndNoOther(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	folder, profile := t.TempDir(), newProfile(t)
	address := publishLab(t, folder, "lab1", "--dungeons", "2", "--counts", "mean")
	p := openTab(t, profile, address)
	p.signIn("41002")
	p.push("Play")
	p.winCellar()
	p.push("Menu")
	p.click(".dungeons .primary")
	zipped := p.download("Download")
	gametest.Equal(t, "what a game's own button gives", filepath.Base(zipped), "lab1-41002.zip")

	// An assignment with the same seed and other rules shares none of its games.
	other := openTab(t, profile, publishLab(t, folder, "lab2", "--set", "score.win=200"))
	other.signIn("41002")
	other.says(".dungeons", "Not started")
	other.drop(zipped)
	other.says(".notice", "is not a game of this assignment: played under other rules: score.win")
	other.push("Play")
	others := other.download("Download")
	gametest.Equal(t, "the other's hand-in", filepath.Base(others), "lab2-41002.save")

	elsewhere := openTab(t, newProfile(t), address)
	elsewhere.drop(zipped)
	elsewhere.says("#student", "Playing as 41002")
	elsewhere.says(".mark", "48 out of 100")
	elsewhere.says(".mark", "Still to finish: dungeon 2.")
	elsewhere.drop(gametest.File(t, "pasted.txt", save.AsText([]byte(gametest.Read(t, others)))))
	elsewhere.says(".notice", "is not a game of this assignment")
}
