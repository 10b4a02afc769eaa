package lists

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

func wantOneFault(t *testing.T, text string, problems problem.List, line int, words string) {
	t.Helper()
	if len(problems) != 1 || problems[0].Line != line || !strings.Contains(problems[0].Text, words) {
		t.Errorf("%q gave %v, want one fault at line %d with %q", text, problems, line, words)
	}
}

func listed(name string, rating, line int) MonsterLine {
	return MonsterLine{Monster: rules.Monster{Name: name, Rating: rating}, File: "f", Line: line}
}

func TestMonsterForms(t *testing.T) {
	for name, text := range map[string]string{
		"plain":           "Bog Hag,2\nFée,6",
		"spaces":          "\ufeff# mine\r\n\r\n  Bog\u00a0Hag , 2 \r\nFée,6\u00a0\r\n",
		"old Mac":         "Bog Hag;2\rFée;6",
		"tabs":            "Bog Hag\t\t2\n\tFée\t6",
		"quoted":          `"Bog Hag","2"` + "\n" + `"Fée", "6"`,
		"one cell":        `"Bog Hag,2"` + "\n" + `"Fée,6"`,
		"spreadsheet":     ",Bog Hag,2.0,\n,,,\n,Fée,6E+00,",
		"wide digits":     "Bog Hag,２\nFée,６",
		"title":           "Swamp dwellers\n=====\nBog Hag:2\nFée:6",
		"padded title":    "Monsters of 2031,\nBog Hag,2\nFée,6",
		"title set apart": "Swamp,\n,\nBog Hag,2\nFée,6",
		"title block":     "Swamp\nWeek three\n\nBog Hag,2\nFée,6",
		"header":          "Swamp,\nMonster name,Rating (1-6)\nBog Hag,2\nFée,6",
		"header, joined":  "Bog Hag,2\nname,rating\nFée,6",
		"named columns":   "Level;Gold;Name\n2;50;Bog Hag\n6;;Fée",
		"separator hint":  "sep=;\nBog Hag;2\nFée;6",
		"markdown":        "```md\n| Name | Rating |\n|---|--:|\n| Bog Hag | 2 |\n| Fée | 6 |\n```",
		"comment at end":  "Bog Hag,2 # weak, slow\nFée,6",
		"repeats":         "Bog Hag,2\nFée,6\nBog Hag,2\nFée,6",
		"escape sequence": "\x1b[31mBog Hag\x1b[0m,2\nFée,6",
	} {
		got, problems := saved(Monsters, []byte(text))
		for i := range got {
			got[i].Line = 0
		}
		if want := []MonsterLine{listed("Bog Hag", 2, 0), listed("Fée", 6, 0)}; !slices.Equal(got, want) || problems != nil {
			t.Errorf("%s: got %v, %v", name, got, problems)
		}
	}
}

func TestMonsterNamesAndLines(t *testing.T) {
	got, problems := saved(Monsters, []byte("Grub, the Unwashed,1\n\n\"Old \"\"Nick\"\",\nEsq\",5\nImp #2,3\nImp #2,4"))
	want := []MonsterLine{listed("Grub, the Unwashed", 1, 1), listed(`Old "Nick", Esq`, 5, 3), listed("Imp #2", 3, 5), listed("Imp #2", 4, 6)}
	if !slices.Equal(got, want) || problems != nil {
		t.Errorf("got %v, %v", got, problems)
	}
}

func TestMonsterFaults(t *testing.T) {
	for _, c := range []struct {
		text  string
		line  int
		words string
	}{
		{"Imp", 1, "name,rating"},
		{"Imp 1\nOgre,2", 1, "no rating"},
		{"Imp,\nOgre,2", 1, "no rating"},
		{"Imp,one\nOgre,2", 1, `"one" is not a rating`},
		{"Imp,1\nOgre\nOrc,2", 2, "no rating"},
		{"Imp,1\nOgre,0", 2, "1 to 6"},
		{"Imp,1\nOgre,7", 2, "1 to 6"},
		{"Imp,1\nOgre,2.5", 2, "not a rating"},
		{"Imp,1\nOgre,2.000", 2, "not a rating"},
		{"Imp,1\n,2", 2, "name is missing"},
		{"Imp|30|4", 1, "3 columns"},
		{"Imp, 30, 4", 1, "3 columns"},
		{"Imp,demon,4", 1, "3 columns"},
		{"Rating,Name\n1,Imp,x", 2, "more cells"},
		{"Lich,6\nImp,1\nKing,6", 3, `"Lich" on line 1`},
		{"Imp,1\n\x00", 2, "UTF-8"},
	} {
		_, problems := saved(Monsters, []byte(c.text))
		wantOneFault(t, c.text, problems, c.line, c.words)
	}
}

func TestManyFaultsAreCapped(t *testing.T) {
	_, problems := saved(Monsters, []byte(strings.Repeat("Imp,9\n", 25)))
	if len(problems) != 21 || !strings.Contains(problems[20].Text, "5 more") {
		t.Errorf("got %v", problems)
	}
}

func TestOnlyCommentsIsAnEmptyList(t *testing.T) {
	for _, text := range []string{"", "# Imp,1\n\n  # more\n"} {
		monsters, first := saved(Monsters, []byte(text))
		riddles, second := saved(Riddles, []byte(text))
		if len(monsters)+len(riddles) > 0 || first != nil || second != nil {
			t.Errorf("%q gave %v, %v, %v, %v", text, monsters, first, riddles, second)
		}
	}
}

func isCleanLine(text string) bool { return text != "" && textfile.Line(text) == text }

func checkReports(t *testing.T, problems problem.List) {
	for _, p := range problems {
		if !isCleanLine(p.Text) || len(problems) > textfile.MostFaults+1 {
			t.Fatalf("bad report %q", problems.Error())
		}
	}
}

func FuzzMonsters(f *testing.F) {
	f.Add([]byte("Title\nName,Rating\n\"Imp, \"\"A\"\"\",1 # x\nF\xe9e,6.0"))
	f.Add([]byte("sep=;\nlevel;x;name\n1;2;Imp"))
	f.Add([]byte("\xff\xfeI\x00\t\x001\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		monsters, problems := saved(Monsters, data)
		checkReports(t, problems)
		for _, m := range monsters {
			if !isCleanLine(m.Name) || m.Rating < 1 || m.Rating > 6 || m.Line < 1 {
				t.Fatalf("bad monster %#v", m)
			}
		}
	})
}

func numbered(format string) []byte {
	var data []byte
	for i := range 100_000 {
		data = fmt.Appendf(data, format, i)
	}
	return data
}

func BenchmarkMonsters(b *testing.B) {
	data := numbered("Marsh Goblin %d,3\n")
	for b.Loop() {
		if monsters, _ := saved(Monsters, data); len(monsters) != 100_000 {
			b.Fatal(len(monsters))
		}
	}
}

// saved reads a list as it is on disk.
func saved[T any](read func(file, text string) ([]T, problem.List), data []byte) ([]T, problem.List) {
	text, err := textfile.Decode("f", data)
	if err != nil {
		return nil, problem.List{problem.From(err)}
	}
	return read("f", text)
}
