package classroom

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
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

func playDungeon(t testing.TB, a *Assignment, id string, dungeon int, bot string, turns int) string {
	t.Helper()
	header := save.NewHeader("escape", a.SeedFor(id, dungeon), nil, load.Request{})
	header.Assignment = &save.Assignment{Title: a.Title, Seed: a.Seed, Student: StudentID(id)}
	path := filepath.Join(t.TempDir(), "mine.save")
	writer, _ := save.Create(path, header, a.Game.Bundle, func(err error) { t.Error(err) })
	maker, _ := bots.Find(bot, 100)
	seat := &bots.Seat{Bot: maker(), MaxTurns: turns}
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
		"Abbot, Ann|101|copied|no|||0|*it is the game of Çelik, Cy*",
		"Baker, Bo|102|ok|yes|won|*|",
		"Çelik, Cy|103|ok|no|won|*|of 3 files, celikcy_103_5003_mine.save counts*it is a PDF, not a save",
		"Dunn, Di|104|missing|no|||0|",
		"=Evans, Ed|105|edited|no|||0|*the ending or its score*",
		"Ford, Flo|106|other_rules|no|||0|*party.gold",
		"Gray, Gus|107|not_a_save|no|||0|*the results of a game*an empty file*a picture*cut short*",
		"Hill, Hal|108|unfinished|no|||0|*0 of 5 rooms cleared",
		"Ito, Io|109|copied|no|||0|*the seed of Çelik, Cy*",
		"youngzed|999|other_rules|no|||0|*another assignment*not on the roster",
	)
	out, notices := filled(t, m, "", grades)
	want := strings.NewReplacer(
		"aabbot,A,", "aabbot,A,0", "bbaker,A,", "bbaker,A,"+Points(grades[1].Points/10), "ccelik,A,", "ccelik,A,"+Points(grades[2].Points/10),
		"eevans,A,", "eevans,A,0", "fford,A,", "fford,A,0", "ggray,A,", "ggray,A,0", "hhill,A,", "hhill,A,0", "iito,A,", "iito,A,0",
	).Replace(canvasExport)
	if out != want || len(notices) != 9 || !slices.Contains(notices, `Dunn, Di (missing) keeps "EX"`) || grades[1].Points < 90 {
		t.Errorf("%q\n%s", notices, out)
	}
	// With no roster, Canvas's own id still tells whose a game is, but another of their ids cannot.
	wantRows(t, marking(t, a, ""), gametest.Folder(t, map[string]string{
		"ann_101_1_a.save": playAs(t, a, "102", "rush", 1000), "bo_102_2_b.save": playAs(t, a, "102", "rush", 1000),
		"cy_103_3_c.save": cy, "di_104_4_d.save": cy, "ed_105_5_e.save": playAs(t, a, "S9005", "rush", 1000),
	}), "ann|101|doubtful*a slip or a copy*", "bo|102|ok*", "cy|103|doubtful|no|||0|*a roster*", "di|104|doubtful|no|||0|*a roster*", "ed|105|ok*")
}

func TestAnIDThatIsANeighboursByOneCharacterIsNotCalledACopy(t *testing.T) {
	a := assigned(t, 5)
	cys := playAs(t, a, "41003", "rush", 1000)
	m := marking(t, a, "name,id,other id\nCy,41003,\nMax,41013,\nGus,41004,\nDi,52222,\nLu,41005,lucy\n")
	wantRows(t, m, gametest.Folder(t, map[string]string{
		"Cy/a.save": cys, "Max/a.save": playAs(t, a, "41003", "rush", 1000), "Gus/a.save": cys,
		"Di/a.save": playAs(t, a, "41003", "rush", 1000), "Lu/a.save": playAs(t, a, "lucy", "rush", 1000),
	}), "Cy|41003|ok*", "Max|41013|doubtful*a slip or a copy*it is worth*", "Gus|41004|copied*", "Di|52222|copied*", "Lu|41005|ok*")
}

func TestHalfAHundredthRoundsUp(t *testing.T) {
	for points, want := range map[float64]string{35.235: "35.24", 47.325: "47.33", 1.005: "1.01", 35.2349: "35.23"} {
		gametest.Equal(t, want, Points(points), want)
	}
}

func TestOtherWaysOfHandingIn(t *testing.T) {
	a := assigned(t, 5)
	ann, bo := playAs(t, a, "41002", "rush", 1000), playAs(t, a, "41777", "rush", 1000)
	for name, files := range map[string]map[string]string{
		"Moodle": {"Ann Lee_7_assignsubmission_file/m.save": ann, "Bo Ødegård_8_assignsubmission_file_/m.save": bo, "Cy Ng_9_assignsubmission_file_m.save": ann},
		"by id":  {"lab/41002/m.save": ann, "lab/41777/deep/m.save": bo, "lab/41900/m.save": ann, "lab/.DS_Store": "x"},
		"named":  {"lee_ann.save": ann, "whose.save": bo, "Cy Ng.zip": gametest.Zip(map[string]string{"m.save": ann})},
	} {
		t.Run(name, func(t *testing.T) {
			m := marking(t, a, "name,id\nAnn Lee,41002\nBo Ødegård,41777\nCy Ng,41900\nDi Roy,41950\n")
			for _, path := range []string{gametest.Folder(t, files), gametest.File(t, "all.zip", gametest.Zip(files))} {
				wantRows(t, m, path, "Ann Lee|41002|ok*", "Bo Ødegård|41777|ok*", "Cy Ng|41900|copied*", "Di Roy|41950|missing*")
			}
		})
	}
	wantRows(t, marking(t, a, ""), gametest.Folder(t, map[string]string{"ann/m.save": ann, "ann/notes.txt": "hello", "bo/m.save": bo}), "ann|41002|ok*plain text*", "bo|41777|ok*")
	wantRows(t, marking(t, a, ""), gametest.Folder(t, map[string]string{"a.save": ann, "a (1).save": ann, "b.save": bo}), "41002|41002|ok*the same game*more than once*", "41777|41777|ok*")
	wantRows(t, marking(t, a, "name,id\nAnn Lee,41002\nAnn Lee,41777\n"), gametest.Folder(t, map[string]string{
		"Ann Lee_1_assignsubmission_file/m.save": bo, "Ann Lee_2_assignsubmission_file/m.save": playAs(t, a, "41002", "rush", 1),
	}), "Ann Lee|41002|unfinished*", "Ann Lee|41777|ok*")
	wantRows(t, marking(t, a, "name,id\nAnn Lee,41003\nBo Ray,50000\n"), gametest.Folder(t, map[string]string{"Ann Lee/m.save": ann, "Bo Ray/m.save": bo}),
		"Ann Lee|41003|ok*taken for a slip", "Bo Ray|50000|doubtful|no|||0|*not their id*")
}

func TestRosters(t *testing.T) {
	for _, text := range []string{
		"name,id\nAnn Lee,A41\n", "Student ID;Full name;Section\r\n\r\nA41;Ann Lee;3\r\n", "Ann Lee,A41\n", "A41\tAnn\tLee\n", "student,name\nA41,Ann Lee",
		"First name,Surname,ID number,Email address\nAnn,Lee,A41,ann@example.org\n", "Class of 2026\n\nname,id\nAnn Lee,A41", "sep=;\nname;id\nAnn Lee;A41\n", "Nom,Matricule\nAnn Lee, A41 \n", "\ufeffStudent,ID\n    Points Possible,\nAnn Lee,A41\n,\n",
	} {
		r, err := ReadRoster(gametest.File(t, "roster.csv", text))
		if err != nil || len(r.Students) != 1 || r.Students[0].Name != "Ann Lee" || r.withID("a41") == nil {
			t.Errorf("%q: %+v, %v", text, r.Students, err)
		}
	}
	for text, want := range map[string]string{
		"": "roster.csv:1: has no students", "name\nAnn\n": "has no students with ids", "name,id\nAnn,1\nBo,01\n": "roster.csv:3: the id \"01\" is on line 2 too",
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

func TestNamesThatOnlyLookAlike(t *testing.T) {
	a := assigned(t, 5)
	ann, bo := playAs(t, a, "41002", "rush", 1000), playAs(t, a, "41003", "rush", 1000)
	const roster = "Ann Lee,41002,2027\nBo Ray,41003,2027\n"
	wantRows(t, marking(t, a, roster), gametest.Folder(t, map[string]string{"bo/m.save": ann, "ann/m.save": ann}), "Ann Lee|41002|ok*", "Bo Ray|41003|copied*")
	wantRows(t, marking(t, a, roster), gametest.Folder(t, map[string]string{"bo/m.save": playAs(t, a, "2027", "rush", 1000), "x.txt": ""}),
		"Ann Lee|41002|missing*", "Bo Ray|41003|doubtful|no|||0|*played as 2027*", "||not_a_save*nothing says who sent*x.txt")
	wantRows(t, marking(t, a, ""), gametest.Folder(t, map[string]string{"ann/lab_2026_12_25.save": ann, "bo/lab_2026_12_25.save": bo}), "ann|41002|ok*", "bo|41003|ok*")
	if g, err := marking(t, a, "").GradeOne([]string{gametest.File(t, "m.save", bo)}, []string{"41002"}); err != nil || g.Status != Doubtful || g.Points != 0 {
		t.Errorf("a neighbour's id: %+v, %v", g, err)
	}
}

func TestAGameIsMarkedAlikeAloneAndAfterOthers(t *testing.T) {
	a := &Assignment{Title: "Lab 1", Seed: 5, Dungeons: 1, Marks: marksOf11, Game: gametest.Load(t, load.Request{})}
	class, alone := files{}, []string{}
	for i, turns := range []int{1000, 1000, 20, 1000, 1000} {
		id := string(rune('a'+i)) + "1"
		class[id+".save"] = playAs(t, a, id, "careful", turns)
		grade, err := marking(t, a, "").GradeOne([]string{gametest.File(t, "m.save", class[id+".save"])}, []string{id})
		if err != nil || !grade.Status.isLegal() {
			t.Fatal(grade, err)
		}
		alone = append(alone, strings.Join(Table([]Grade{grade})[1][:7], "|")+"|*")
	}
	m := marking(t, a, "")
	m.Jobs = 1
	wantRows(t, m, download(t, class), alone...)
}
