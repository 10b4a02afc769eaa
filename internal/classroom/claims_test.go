package classroom

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
)

func TestWhoseGameItIs(t *testing.T) {
	a := cellar(t, 1)
	kim, poorKim, nobody := worth(t, a, "1003", 80), worth(t, a, "kash@uni.edu", 20), worth(t, a, "someone", 60)
	for name, c := range map[string]struct {
		files
		want string
	}{
		"the best of several":        {files{"kash/1.save": poorKim, "kash/2.zip": gametest.Zip(files{"m.save": kim})}, "ok 80, missing, missing"},
		"a copy":                     {files{"a.save": kim, "Ray Bo/m.save": kim}, "ok 80, copied, missing"},
		"a classmate's id":           {files{"kash/m.save": poorKim, "bray/m.save": kim}, "ok 20, doubtful, missing"},
		"nobody's id":                {files{"bray/m.save": nobody}, "missing, ok 60, missing"},
		"nobody's id, sent by two":   {files{"bray/m.save": nobody, "cng/m.save": nobody}, "missing, doubtful, doubtful"},
		"and by someone unknown":     {files{"bray/m.save": nobody, "m.save": nobody}, "missing, doubtful, missing, doubtful"},
		"shopping for a dungeon":     {files{"bray/1.save": nobody, "bray/2.save": worth(t, a, "another", 90)}, "missing, doubtful, missing"},
		"a worse game of another id": {files{"kash/1.save": kim, "kash/2.save": nobody}, "ok 80, missing, missing"},
		"a better one":               {files{"kash/1.save": poorKim, "kash/2.save": nobody}, "doubtful, missing, missing"},
		"part of a name":             {files{"Bo.save": kim, "Ray/m.save": nobody, "abray/m.save": nobody}, "ok 80, missing, missing, doubtful, doubtful"},
	} {
		t.Run(name, func(t *testing.T) { wantMarks(t, marking(t, a, plainRoster), download(t, c.files), c.want) })
	}
	wantWarning(t, marking(t, a, plainRoster), download(t, files{"bray/m.save": nobody}), "Bo Ray: download.zip/bray/m.save: it was played as someone, which is nobody's id, and counts")
}

func TestNamesThatOnlyLookAlike(t *testing.T) {
	a := cellar(t, 1)
	const roster = "name,id,login,year\nAnn Lee,1,alee,2027\nAnn Lee,2,alee1,2027\nMary Ann Lee,3,mlee,2027\n"
	first, second, nobody := worth(t, a, "alee", 80), worth(t, a, "2", 70), worth(t, a, "2027", 60)
	for want, all := range map[string]files{
		"ok 80, ok 70, missing":               {"Ann Lee_7_x/m.save": first, "Ann Lee_8_x/m.save": second},
		"ok 80, missing, missing":             {"lab1-alee-1.save": first},
		"missing, missing, ok 60":             {"Mary Ann Lee/m.save": nobody},
		"missing, missing, missing, doubtful": {"Ann Lee/m.save": nobody},
		"missing, ok 70, missing, doubtful":   {"Ann Lee/m.save": worth(t, a, "3", 90), "alee1/m.save": second},
		"ok 80, missing, missing, doubtful":   {"alee2/m.save": nobody, "m.save": first},
	} {
		wantMarks(t, marking(t, a, roster), download(t, all), want)
	}
	// A folder above the download is the instructor's.
	wantMarks(t, marking(t, a, roster), filepath.Join(gametest.Folder(t, files{"mlee/class/m.save": first}), "mlee", "class"), "ok 80, missing, missing")
	// An earlier mark in a gradebook is no id, and hides none.
	wantMarks(t, marking(t, a, "Student,ID,Quiz (1)\nPoints Possible,,5\nAnn,1,2\nBo,2,3\n"), download(t, files{"a.save": second, "b.save": worth(t, a, "3", 90)}), "missing, ok 70, doubtful")
}

func TestAClassmatesNumberIsAReasonForDoubt(t *testing.T) {
	a := cellar(t, 1)
	const roster = "name,id,login\nAnn Lee,1001,s1\nAnn Lee,1002,s2\nCyrus Ng,1003,s3\nDi Fox,1004,s4\nBo Ray,1005,s5\n"
	ann, di, bo := worth(t, a, "s1", 80), worth(t, a, "s4", 70), worth(t, a, "s5", 60)
	for want, all := range map[string]files{
		"missing, missing, missing, doubtful, ok 60": {"ngcy_1003_7_m.save": di, "raybo_1005_8_m.save": bo},
		"doubtful, missing, missing, missing, ok 60": {"leeann_1002_7_m.save": ann, "raybo_1005_8_m.save": bo},
		"ok 80, missing, missing, ok 70, ok 60":      {"leeann_1001_7_m.save": ann, "foxdee_1004_9_m.save": di, "raybo_1005_8_m.save": bo},
		// Nothing shows that these numbers are students'.
		"missing, missing, missing, ok 70, ok 60":   {"Red_1003/m.save": di, "Bo Ray_1001/m.save": bo},
		"missing, missing, missing, ok 70, missing": {"Red_1003/m.save": di},
	} {
		wantMarks(t, marking(t, a, roster), download(t, all), want)
	}
}

func TestAMeanIsNotLoweredInSilence(t *testing.T) {
	a := cellar(t, 2)
	first, second := worthIn(t, a, "kash", 1, 80), worthIn(t, a, "kash", 2, 60)
	for name, c := range map[string]struct{ path, text, want string }{
		"whole":              {"kash/2.save", second, "ok 70"},
		"not handed in":      {"kash/report.pdf", "%PDF-", "unfinished 40"},
		"changed":            {"kash/2.save", strings.Replace(second, "east", "west", 1), "doubtful"},
		"cut short":          {"kash/2.save", second[:len(second)-900], "doubtful"},
		"empty":              {"kash/2.save", "", "doubtful"},
		"under another id":   {"kash/2.save", worthIn(t, a, "ksah", 2, 60), "doubtful"},
		"and with no sender": {"2.save", worthIn(t, a, "ksah", 2, 60), "doubtful, doubtful"},
	} {
		t.Run(name, func(t *testing.T) {
			wantMarks(t, marking(t, a, "name,login\nKim Ash,kash\n"), download(t, files{"kash/1.save": first, c.path: c.text}), c.want)
		})
	}
	wantWarning(t, marking(t, a, plainRoster), download(t, files{"kash/1.save": first}), "Kim Ash: dungeon 2 has no game that counts")
}

// Where a path does not tell a student from the others, nothing can show that a game under a classmate's id is not that
// classmate's. So such students copy only games that were handed in, and mistype only into ids that are nobody's.
func TestEveryMarkIsOfAGameThatTheStudentOrATeammateSent(t *testing.T) {
	a, dice := cellar(t, 1), rand.New(rand.NewPCG(1, 33))
	firsts, lasts := []string{"Ann", "Bo", "Mary Ann", "Zoë", "Lee"}, []string{"Lee", "Ray", "Ng", "O'Hara"}
	written, students := 0, 0
	for round := range 60 {
		layout, isNamed := nameless[dice.IntN(len(nameless))], dice.IntN(4) > 0
		if isNamed {
			layout = layouts[dice.IntN(len(layouts))].path
		}
		type student struct{ first, last, login, team string }
		class, hasTeams := make([]student, 2+dice.IntN(8)), dice.IntN(3) == 0
		roster := "Student,ID,SIS Login ID,Identifier,Section,group,Lab 1 (771)\nPoints Possible,,,,,,100\n"
		for i := range class {
			s := student{first: firsts[dice.IntN(len(firsts))], last: lasts[dice.IntN(len(lasts))], login: "alee" + strings.Repeat("1", i)}
			if hasTeams && dice.IntN(4) > 0 {
				s.team = fmt.Sprint("Owls ", dice.IntN(3))
			}
			class[i], roster = s, roster+fmt.Sprintf("\"%s, %s\",%d,%s,Participant %d,A,%s,\n", s.last, s.first, 70+i, s.login, 70+len(class)-i, s.team)
		}
		all, sent := files{}, make([]string, len(class))
		var games, marks []string
		for i, s := range class {
			isKnown := isNamed && !slices.ContainsFunc(class, func(o student) bool { return o != s && o.first == s.first && o.last == s.last })
			id, other := []string{s.login, fmt.Sprint(70 + i)}[dice.IntN(2)], dice.IntN(len(class))
			slip := dice.IntN(8)
			if slip == 0 {
				id += "x"
			} else if slip == 1 && isKnown {
				id = class[other].login
			}
			games, marks = append(games, worth(t, a, id, 90-2*i)), append(marks, fmt.Sprint(90-2*i))
			from := i
			if slip == 2 && other < i && (isKnown || sent[other] == marks[other]) {
				from = other
			}
			if slip != 3 {
				all[pathOf(layout, s.first, s.last, s.login, 70+i, 70+len(class)-i)+fmt.Sprint(i)], sent[i] = games[from], marks[from]
			}
		}
		m := marking(t, a, roster)
		grades, _, err := m.Grade([]string{gametest.Folder(t, all)})
		book, _ := m.CanvasGradebook("")
		file, _, _ := book.Fill(grades)
		rows, _ := csv.NewReader(strings.NewReader(string(file))).ReadAll()
		for i, row := range rows[min(2, len(rows)):] {
			mark, isTheirs := row[len(row)-1], false
			for j, mate := range class {
				isTheirs = isTheirs || sent[j] == mark && (j == i || mate.team != "" && mate.team == class[i].team)
			}
			if mark != "" && !isTheirs {
				t.Fatalf("round %d, %s: %q, though they sent %q\n%s%q", round, layout, row, sent, roster, Table(grades))
			} else if mark != "" {
				written++
			}
		}
		students += len(class)
		if err != nil {
			t.Fatal(err)
		}
	}
	if written < students*2/3 {
		t.Errorf("only %d of %d students got a mark", written, students)
	}
}
