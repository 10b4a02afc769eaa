package classroom

import (
	"context"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/simulate"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/store/save"
)

// marksOf11 are the defaults of release 1.1. They tell a lost game from one that does not count.
var marksOf11 = Marks{Finished: 30, GaveUp: 10, Rooms: 30, Escaped: 30, Score: 10, FullScore: 3000}

func assigned(t *testing.T, seed uint64, sets ...string) *Assignment {
	t.Helper()
	game := gametest.Load(t, load.Request{Rules: []string{"classic"}, Sets: sets})
	text, err := (&Assignment{Title: "Lab 1", Seed: seed, Dungeons: 1, Marks: marksOf11, Game: game}).Text("lab1.assignment")
	if err != nil {
		t.Fatal(err)
	}
	a, err := ReadAssignment(gametest.File(t, "lab1.assignment", text))
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// playAs is the text of a student's save, which a bot plays for so many turns at most.
func playAs(t *testing.T, a *Assignment, id, bot string, turns int) string {
	t.Helper()
	return playDungeon(t, a, id, 1, bot, turns)
}

// person plays as a bot does, but first makes to leave the shop and thinks better of it.
type person struct {
	bots.Bot
	hesitated int
}

func (p *person) Answer(prompt *core.Prompt) (string, error) {
	if prompt.ID == core.PromptName || p.hesitated == 2 {
		return p.Bot.Answer(prompt)
	}
	p.hesitated++
	return []string{"leave", "n"}[p.hesitated-1], nil
}

func playDungeon(t testing.TB, a *Assignment, id string, dungeon int, bot string, turns int) string {
	t.Helper()
	header := save.NewHeader("escape", a.SeedFor(id, dungeon), nil, load.Request{})
	header.Assignment = &save.Assignment{Title: a.Title, Seed: a.Seed, Student: StudentID(id)}
	path := filepath.Join(t.TempDir(), "mine.save")
	writer, _ := save.Start(save.Disk{}, path, header, a.Game.Bundle, func(err error) { t.Error(err) })
	maker, _ := bots.Find(bot, 100)
	seat := &bots.Seat{Bot: &person{Bot: maker()}, MaxTurns: turns}
	seat.Start(1)
	if ending, _ := core.New(a.Game.Content, core.Setup{Seed: header.Seed, Player: seat, Journal: writer, Scripts: a.Game.Scripts.NewRuntime()}).Play(); ending != nil {
		writer.End(ending)
	}
	_ = writer.Sync()
	writer.Close()
	return gametest.Read(t, path)
}

func marking(t *testing.T, a *Assignment, roster string) *Marking {
	t.Helper()
	m := &Marking{Assignment: a, Jobs: 2}
	if roster != "" {
		var err error
		m.Roster, err = ReadRoster(gametest.File(t, "roster.csv", roster))
		if err != nil {
			t.Fatal(err)
		}
	}
	return m
}

// wantRows checks each row, written as student|id|status|late|...|note, against a pattern in which * stands for any text.
func wantRows(t *testing.T, m *Marking, path string, patterns ...string) []Grade {
	t.Helper()
	grades, _, err := m.Grade([]string{path})
	rows := problem.Names(Table(grades)[1:], func(row []string) string { return strings.Join(row, "|") })
	if err != nil || len(rows) != len(patterns) {
		t.Fatalf("%v\n%s", err, strings.Join(rows, "\n"))
	}
	for i, pattern := range patterns {
		if !regexp.MustCompile("^" + strings.NewReplacer("|", `\|`, "*", ".*").Replace(pattern) + "$").MatchString(rows[i]) {
			t.Errorf("got  %s\nwant %s", rows[i], pattern)
		}
	}
	return grades
}

const canvasExport = `Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (771),Quiz (772)
    Points Possible,,,,,10.00,5.00
"Abbot, Ann",101,S9001,aabbot,A,,4
"Baker, Bo",102,S9002,bbaker,A,,3
"Çelik, Cy",103,S9003,ccelik,A,,
"Dunn, Di",104,S9004,ddunn,A,EX,
"=Evans, Ed",105,S9005,eevans,A,,
"Ford, Flo",106,S9006,fford,A,,
"Gray, Gus",107,S9007,ggray,A,,
"Hill, Hal",108,S9008,hhill,A,,
"Ito, Io",109,S9009,iito,A,,
`

func TestACanvasClass(t *testing.T) {
	a := assigned(t, 5)
	cy := playAs(t, a, " CCelik ", "careful", 1000)
	handedIn := gametest.File(t, "submissions.zip", gametest.Zip(map[string]string{
		"abbotann_101_5001_mine.save":        cy, // the copier comes first
		"bakerbo_LATE_102_5002_my_game.zip":  gametest.Zip(map[string]string{"game/mine.save": playAs(t, a, "s9002", "careful", 1000), "__MACOSX/._mine.save": "x"}),
		"celikcy_103_5003_mine.save":         cy,
		"celikcy_103_5004_first.save":        playAs(t, a, "103", "careful", 3),
		"celikcy_103_5005_report.pdf":        "%PDF-1.7",
		"evansed_105_5006_mine.save":         forge(playAs(t, a, "105", "careful", 1000), `"score":\d+`, `"score":99999`),
		"fordflo_106_5007_mine.save":         playAs(t, assigned(t, 5, "party.gold=900"), "106", "careful", 1000),
		"graygus_107_5008_results.txt":       "Dungeon Escape: You escaped.\nLeader: Gus\nScore: 2000\n",
		"graygus_107_5009_empty.save":        "",
		"graygus_107_5010_shot.png":          "\x89PNG\r\n",
		"graygus_107_5011_cut.zip":           "PK\x03\x04",
		"hillhal_108_5012_mine.save":         playAs(t, a, "0108", "careful", 3),
		"itoio_109_5013_mine.save":           forge(cy, `"student":"ccelik"`, `"student":"109"`),
		"youngzed_999_5014_last_week_s.save": playAs(t, assigned(t, 6), "999", "rush", 1000),
	}))
	m := marking(t, a, canvasExport)
	grades := wantRows(t, m, handedIn,
		"Abbot, Ann|101|copied|||||*it is the game of Çelik, Cy*",
		"Baker, Bo|102|ok|yes|won|*|",
		"Çelik, Cy|103|ok||won|*|*of 2 files, celikcy_103_5003_mine.save counts",
		"Dunn, Di|104|missing|||||",
		"=Evans, Ed|105|edited|||||*the ending or its score*",
		"Ford, Flo|106|other_rules|||||*party.gold",
		"Gray, Gus|107|not_a_save|||||*the results of a game*an empty file*a picture*cut short*",
		"Hill, Hal|108|unfinished||||0|*0 of 5 rooms cleared",
		"Ito, Io|109|edited|||||*its seed is not that of the id 109",
		"|999|other_rules|||||submissions.zip/youngzed_999_5014_last_week_s.save: *another assignment*",
	)
	out, notices := filled(t, m, "", grades)
	want := strings.NewReplacer(
		"bbaker,A,,3", "bbaker,A,"+Points(grades[1].Points/10), "ccelik,A,,", "ccelik,A,"+Points(grades[2].Points/10), "hhill,A,,", "hhill,A,0",
		",Quiz (772)", "", ",5.00", "", ",4\n", "\n", ",\n", "\n", "    Points Possible", `"    Points Possible"`,
	).Replace(canvasExport)
	if out != want || !slices.Contains(notices, "edited, so no mark is written: =Evans, Ed; Ito, Io") || grades[1].Points < 90 {
		t.Errorf("%q\n%s", notices, out)
	}
}

func TestABotsGameIsDoubtful(t *testing.T) {
	a := &Assignment{Title: "Lab 1", Seed: 5, Dungeons: 1, Marks: marksOf11, Game: gametest.Load(t, load.Request{})}
	for _, name := range bots.Names() {
		for _, wits := range []rules.Chance{bots.DefaultWits, 100} {
			bot, _ := bots.Find(name, wits)
			plan := simulate.Plan{Games: 1, Seed: a.SeedFor("a1", 1), Jobs: 1, MaxTurns: 1000, Bot: bot}
			tally, _ := simulate.Run(context.Background(), a.Game, plan)
			kept, _ := simulate.Keep(t.TempDir(), load.Request{}, a.Game, plan, tally)
			file, _ := save.Read(kept[0])
			answers := file.AllAnswers()
			answers[0] = "Ann"
			wantRows(t, marking(t, a, ""), download(t, files{"m.save": typed(t, a, "a1", 1, answers...)}), "a1|a1|doubtful|||||*a built-in bot*it is worth*")
		}
	}
	wantRows(t, marking(t, a, ""), download(t, files{"m.save": playAs(t, a, "a1", "careful", 1000)}), "a1|a1|ok*")
}

func TestTheWrongAssignmentIsRefused(t *testing.T) {
	handedIn := download(t, files{"ann/m.save": playAs(t, assigned(t, 5), "1", "rush", 1), "ann/notes.txt": ""})
	for want, a := range map[string]*Assignment{"another assignment": assigned(t, 6), "party.gold": assigned(t, 5, "party.gold=7")} {
		if _, _, err := marking(t, a, "").Grade([]string{handedIn}); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "nothing is graded") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAHeaderThatAllowsHintsIsOtherRules(t *testing.T) {
	a := cellar(t, 1)
	loose := *a
	loose.Hints = true
	wantRows(t, marking(t, a, ""), download(t, files{"m.save": worth(t, &loose, "a1", 80)}), "a1|a1|other_rules|||||*hints allowed*")
}

func TestAnAssignmentHasNeitherTheHomeFolderNorRemarks(t *testing.T) {
	home := filepath.Join(t.TempDir(), "private-name")
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	rules := filepath.Join(home, "class.toml")
	gametest.Write(t, rules, "# Harder, since Bo's section cheated\nparty.gold = 77 # or they'd \"win\"\nadventure.title = \"Lab #1\"\n")
	text, _ := (&Assignment{Dungeons: 1, Game: gametest.Load(t, load.Request{Rules: []string{"classic", rules}})}).Text("lab1.assignment")
	a, err := ParseAssignment("lab1.assignment", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	saved := playAs(t, a, "1", "rush", 1)
	if strings.Contains(saved, "private-name") || strings.Contains(saved, "cheated") || strings.Contains(saved, "they'd") {
		t.Error("a student's save shows the folder or the remarks")
	}
	gametest.Equal(t, "the title", a.Game.Content.Rules().Adventure.Title, "Lab #1")
	gametest.Equal(t, "the gold", a.Game.Content.Rules().Party.Gold, 77)
}

func TestHalfAHundredthRoundsUp(t *testing.T) {
	for points, want := range map[float64]string{35.235: "35.24", 47.325: "47.33", 1.005: "1.01", 35.2349: "35.23"} {
		gametest.Equal(t, want, Points(points), want)
	}
}

func TestRosters(t *testing.T) {
	for _, text := range []string{
		"name,id\nAnn Lee,A41\n", "Student ID;Full name;Section\r\n\r\nA41;Ann Lee;3\r\n", "Ann Lee,A41\n", "A41\tAnn\tLee\n", "student,name\nA41,Ann Lee",
		"First name,Surname,ID number,Email address\nAnn,Lee,A41,ann@example.org\n", "Class of 2026\n\nname,id\nAnn Lee,A41", "sep=;\nname;id\nAnn Lee;A41\n", "Nom,Matricule\nAnn Lee, A41 \n",
		"Name,Student SIS ID\nAnn Lee,A41", "Name,Matric #\nAnn Lee,'A41", "Name,Contact\nAnn Lee,A41@example.org", "Username,Name\n#A41,Ann Lee",
		"\ufeffStudent,ID\n    Points Possible,\nAnn Lee,A41\n,\n",
	} {
		r, err := ReadRoster(gametest.File(t, "roster.csv", text))
		if err != nil || len(r.Students) != 1 || r.Students[0].Name != "Ann Lee" || r.byID.only("a41") == nil {
			t.Errorf("%q: %+v, %v", text, r.Students, err)
		}
	}
	for text, want := range map[string]string{
		"": "roster.csv:1: has no students", "name\nAnn\n": "has no students with ids",
		"name,id\n\"Ann,1\nBo,2\n": "roster.csv:2: a quotation mark", "PK\x03\x04": "a workbook",
	} {
		if _, err := ReadRoster(gametest.File(t, "roster.csv", text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestMarks(t *testing.T) {
	m := marksOf11
	end := func(outcome core.Outcome, cause string, score int) *core.Ending {
		return &core.Ending{Outcome: outcome, Cause: cause, Stats: core.Stats{Score: score}}
	}
	for want, game := range map[float64]played{
		0:     {},
		12:    {cleared: 2, rooms: 5},
		10.33: {ending: end(core.Lost, core.CauseGaveUp, 100), rooms: 5},
		56:    {ending: end(core.Lost, core.CauseAnger, 600), cleared: 4, rooms: 5},
		100:   {ending: end(core.Won, core.CauseEscaped, 9000), cleared: 5, rooms: 5},
	} {
		gametest.Equal(t, "points", total(m.parts(game)), want)
	}
}

func TestAStudentsSeedNeverChanges(t *testing.T) {
	a := &Assignment{Seed: 5}
	for _, typed := range []string{"ab12", " AB 12 ", "ＡＢ１２", "ab\u00a012"} {
		gametest.Equal(t, typed, a.SeedFor(typed, 1), 151804776888)
	}
	if a.SeedFor("ab13", 1) == a.SeedFor("ab12", 1) || (&Assignment{Seed: 6}).SeedFor("ab12", 1) == a.SeedFor("ab12", 1) {
		t.Error("seeds are shared")
	}
}

func TestAGameIsMarkedAlikeAloneAndAfterOthers(t *testing.T) {
	a := &Assignment{Title: "Lab 1", Seed: 5, Dungeons: 1, Marks: marksOf11, Game: gametest.Load(t, load.Request{})}
	class, alone := files{}, []string{}
	for i, turns := range []int{1000, 1000, 20, 1000, 1000} {
		id := string(rune('a'+i)) + "1"
		class[id+".save"] = playAs(t, a, id, "careful", turns)
		grade, err := marking(t, a, "").GradeOne([]string{gametest.File(t, "m.save", class[id+".save"])}, []Submitter{{Email: id}})
		if err != nil || !grade.Status.isLegal() {
			t.Fatal(grade, err)
		}
		alone = append(alone, strings.Join(Table([]Grade{grade})[1][:7], "|")+"|*")
	}
	m := marking(t, a, "")
	m.Jobs = 1
	wantRows(t, m, download(t, class), alone...)
}
