package mapfile

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

func dungeon() []Mark {
	return []Mark{
		{ID: "door", Symbol: '+'},
		{ID: "stairs_down", Symbol: '>', Stairs: 1},
		{ID: "stairs_up", Symbol: '<', Stairs: -1},
		{ID: "rock", Symbol: '%', Solid: true},
		{ID: "gem", Symbol: '*'},
		{ID: "goblin", Symbol: 'G'},
		{ID: "trap"},
	}
}

// draw shows a map with / between rows, | between floors, and the first letter
// of the ID for anything but floor and wall.
func draw(m *Map) string {
	var out strings.Builder
	for cell, mark := range m.Cells {
		switch {
		case cell == 0:
		case cell%(m.Rows*m.Columns) == 0:
			out.WriteByte('|')
		case cell%m.Columns == 0:
			out.WriteByte('/')
		}
		switch {
		case cell == m.Start:
			out.WriteByte('S')
		case cell == m.Goal:
			out.WriteByte('E')
		case mark <= wall:
			out.WriteByte(".#"[mark])
		default:
			out.WriteByte(m.Marks[mark].ID[0])
		}
	}
	return out.String()
}

func mustRead(t *testing.T, text string, legend []Mark) *Map {
	t.Helper()
	m, problems := saved([]byte(text), legend)
	if problems != nil {
		t.Fatalf("%.200q: %v", text, problems)
	}
	return m
}

func TestPlainFormsLoadWhateverTheLegend(t *testing.T) {
	const plain = "#S###\n#   #\n###E#"
	forms := []string{
		plain,
		"\ufeff" + strings.ReplaceAll(plain, "\n", "  \r\n") + "\r\n\r\n",
		"  #S###\n  #   #\n  ###E#",
		"#S###\n\n#   #\n\n###E#",
		"5\n" + plain, "5 3\n" + plain, "3,5\n\n" + plain, "3\n5\n" + plain, "5x3\n" + plain, "9 9\n" + plain,
		"The Little Maze\n=====\n5 3\n" + plain + "\n\nDrawn in a hurry.",
		"#\n# my first maze\n#\n" + plain,
		"```text\n" + plain + "\n```",
		"Width: 5\nHEIGHT = 3\nwall = 'o'\nFloor = ,\nstart=1\nGoal = 2\no1ooo\no,,,o\nooo2o",
		"#S###\n#...#\n###G#", "#S###\n#   #\n###F#", "#A###\n#   #\n###B#", "#s###\n#   #\n###e#",
		"# ###\n#   #\n### #", "#S###\n#   #\n### #", "# ###\n#   #\n###E#",
		"10111\n10001\n11101", "3 5\n1 0 1 1 1\n1 0 0 0 1\n1 1 1 0 1", "1  0  1  1  1\n1  0  0  0  1\n1  1  1  0  1",
		"1,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1", "[[1, 0, 1, 1, 1],\n [1, 0, 0, 0, 1],\n [1, 1, 1, 0, 1]]",
		"#;S;#;#;#;\n#;;;;#;\n#;#;#;E;#;\n;;;;;", "#\tS\t#\t#\t#\n#\t\t\t\t#\n#\t#\t#\tE\t#",
		"# S # # #\n#       #\n# # # E #",
		"+S--+\n|   |\n+--E+", "┌S──┐\n│   │\n└──E┘", "WSWWW\nWOOOW\nWWWEW",
	}
	for _, c := range "*X+-|%█1@" {
		forms = append(forms, strings.ReplaceAll(plain, "#", string(c)))
	}
	awkward := []Mark{{ID: "normal", Symbol: '_'}, {ID: "wall", Symbol: '▓'}, {ID: "exit", Symbol: 'X'}}
	for _, c := range "#.01SEGFABse*+-|%█@" {
		awkward = append(awkward, Mark{ID: "thing", Symbol: c})
	}
	for _, legend := range [][]Mark{nil, dungeon(), awkward} {
		for _, text := range forms {
			if m, problems := saved([]byte(text), legend); problems != nil {
				t.Errorf("%q with %d marks: %v", text, len(legend), problems)
			} else if got := draw(m); got != "#S###/#...#/###E#" {
				t.Errorf("%q with %d marks gave %s", text, len(legend), got)
			}
		}
	}
}

func TestDrawings(t *testing.T) {
	for text, want := range map[string]string{
		"SE":                                     "SE",
		"S   E":                                  "S...E",
		"S.+.E":                                  "S.d.E",
		"# #\n# #\n# #":                          "#S#/#.#/#E#",
		"## ##\n#  \n#####":                      "##S##/#...E/#####",
		"#####\n#   #\n# ###\n####":              "#####/#S.E#/#.###/####.",
		"0 0\n1 0\n0 0":                          "S./#./E.",
		"3 2\n0 0\n1 0\n0 0":                     "S./#./E.",
		"Wall = 0\n010\n010":                     "#S#/#E#",
		"Wall = o\nWall = q\nWall = q\noSq\noEq": "#S#/#E#",
		"3 2\nS# \n  E":                          "S#./..E",
		"2 3\n S\n #\n E":                        ".S/.#/.E",
		"#S#\n   \n#E#":                          "#S#/.../#E#",
		"3 3\n#S#\n\n#E#":                        "#S#/.../#E#",
		"#S+*GE%":                                "#SdggEr",
		"Floor 1\nS>#\n\nFloor 2: Cellar\n#<#\n#E": "Ss#/...|#s#/#E.",
		"S>\nfloor 2\n#E":                          "Ss|#E",
	} {
		m, problems := saved([]byte(text), dungeon())
		if problems != nil || draw(m) != want {
			t.Errorf("%q gave %+v, %v; want %s", text, m, problems, want)
		}
	}
}

func TestSettingsBeatTheLegend(t *testing.T) {
	legend := append(dungeon(), Mark{ID: "exit", Symbol: '!'}, Mark{ID: "wall", Symbol: '█'})
	before := slices.Clone(legend)
	m := mustRead(t, "Trap = +\nStairs down = v\n@ = start\n█@+*!█", legend)
	if got := draw(m); got != "#StgE#" {
		t.Errorf("got %s", got)
	}
	if want := map[string]rune{"trap": '+', "stairs_down": 'v', "start": '@'}; !maps.Equal(m.Symbols, want) {
		t.Errorf("symbols %q", m.Symbols)
	}
	want := []Mark{{"normal", '.', false, 0}, {"wall", '█', true, 0}, {"door", 0, false, 0}, {"stairs_down", 'v', false, 1}}
	if !slices.Equal(m.Marks[:4], want) || !slices.Equal(legend, before) {
		t.Errorf("marks %v from legend %v", m.Marks, legend)
	}
}

func TestNotesSayWhatWasAssumed(t *testing.T) {
	want := []string{
		"line 1 was taken as a title or remark: Hedges",
		"the size on line 2 was ignored: the drawing is 4 wide and 3 high",
		`"%" was taken as wall`,
		"no start is marked, so it is row 1, column 1",
		"no goal is marked, so it is row 1, column 2",
	}
	if got := mustRead(t, "Hedges\n7 7\n%%%%\n%  %\n%%%%", dungeon()).Notes; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if got := mustRead(t, "4 1\n#SE#", nil).Notes; got != nil {
		t.Errorf("got %q", got)
	}
}

func TestFaults(t *testing.T) {
	for _, c := range []struct {
		text  string
		line  int
		words string
	}{
		{"", 0, "no maze"},
		{"Dear class,\nplease bring a pencil.", 1, "no maze"},
		{"Imp,1\nOgre,2", 1, "no maze"},
		{"S", 1, "two cells"},
		{"###\n###", 1, "no floor"},
		{"...\n...", 1, "no maze"},
		{"###\n# #\n###", 2, "no other floor"},
		{"####\n  #S?E?", 2, `"?" in column 5`},
		{"#SE#\nGood luck", 2, "comment"},
		{"#S\tE#", 1, "tab"},
		{"#S E#\n#S  #", 2, "second start"},
		{"#S E#\n#F  #", 2, "second goal"},
		{"S#\n%E", 2, "cannot be reached"},
		{"#S#\n# #\n\n#E#", 3, "blank line"},
		{"#SE#\n\nSecond maze\n#SE#", 4, "one maze"},
		{"3 1\n0 0\n#SE", 2, "positions"},
		{"Wal = %\nSE", 1, `"wall"`},
		{"Wall = ab\nSE", 1, "one visible character"},
		{"Start = 1,1\nSE", 1, "position"},
		{"Wall = ' '\nSE", 1, "always floor"},
		{"Start = o\nstart = x\nSE", 2, "already set"},
		{"Wall = o\nDoor = o\nSE", 2, "another symbol"},
		{"Width = wide\nSE", 1, "whole number"},
		{"#SE>", 1, "does not have"},
		{"#SE<", 1, "does not have"},
		{"Floor 1\nSE>\nFloor 2\n#.%", 2, "solid on line 4"},
		{"Floor 1\nS.\nFloor 2\n<E", 4, "cannot be reached"},
		{"Floor 1\nSE\nFloor 3\n..", 3, `"Floor 2"`},
		{"Floor 1\nSE\nFloor 2", 3, "no rows"},
	} {
		m, problems := saved([]byte(c.text), dungeon())
		if m != nil || len(problems) != 1 || problems[0].Line != c.line || !strings.Contains(problems[0].Text, c.words) {
			t.Errorf("%q gave %v, want one fault at line %d with %q", c.text, problems, c.line, c.words)
		}
	}
}

func TestCellLimit(t *testing.T) {
	ragged := func(rows, columns int) string {
		return "SE" + strings.Repeat("#", columns-2) + strings.Repeat("\n#", rows-1)
	}
	for _, text := range []string{ragged(1000, 1000), ragged(1, maxCells), ragged(500, 1000) + "\nFloor 2\n#"} {
		if m := mustRead(t, text, nil); len(m.Cells) != maxCells {
			t.Errorf("%d cells", len(m.Cells))
		}
	}
	for _, text := range []string{ragged(1, maxCells+1), ragged(501, 1000) + "\nFloor 2\n#", ragged(100_000, 100_000)} {
		if _, problems := saved([]byte(text), nil); !strings.Contains(problems.Error(), "a million cells") {
			t.Errorf("got %v", problems)
		}
	}
}

func TestTheLongestLegendIsRead(t *testing.T) {
	var legend []Mark
	for i := range rules.MaxSpaces {
		legend = append(legend, Mark{ID: fmt.Sprint("thing", i), Symbol: '一' + rune(i)})
	}
	m := mustRead(t, "#S"+string(legend[rules.MaxSpaces-1].Symbol)+"E", legend)
	if got := m.Marks[m.Cells[2]].ID; got != "thing249" {
		t.Errorf("got %s", got)
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte("A maze\n4 2\nWall = o\nFloor 1\noS>o\noo\nFloor 2\n+E<%"))
	f.Add([]byte("3 3\n0 0 1\n\n1 0 0"))
	f.Add([]byte("# note\n█,,█\n█,,█\n,,"))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, problems := saved(data, dungeon())
		if (m == nil) == (problems == nil) || textfile.Clean(problems.Error()) != problems.Error() {
			t.Fatalf("got %v and %q", m, problems.Error())
		}
		if m == nil {
			return
		}
		if len(m.Cells) != m.Floors*m.Rows*m.Columns || len(m.Cells) > maxCells || int(slices.Max(m.Cells)) >= len(m.Marks) ||
			m.Start == m.Goal || m.Cells[m.Start] != normal || m.Cells[m.Goal] != normal {
			t.Fatalf("unsound map %+v", m)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	var text strings.Builder
	for range 250 {
		open, walls := strings.Repeat(".", 1000)+"\n", strings.Repeat("#", 999)
		text.WriteString(open + walls + ".\n" + open + "." + walls + "\n")
	}
	data := []byte(text.String())
	for b.Loop() {
		if _, problems := saved(data, dungeon()); problems != nil {
			b.Fatal(problems)
		}
	}
}

// saved reads a map as it is on disk.
func saved(data []byte, legend []Mark) (*Map, problem.List) {
	text, err := textfile.Decode("f", data)
	if err != nil {
		return nil, problem.List{problem.From(err)}
	}
	return Read("f", text, legend, false)
}
