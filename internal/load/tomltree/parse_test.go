package tomltree

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dungeonescape/internal/textfile"
)

func mustParse(t *testing.T, text string) *Node {
	t.Helper()
	root, problems := Parse("rules.toml", text)
	if problems != nil {
		t.Fatalf("%.200q: %v", text, problems)
	}
	return root
}

func TestValues(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    `{}`,
		"\ufeff# note\r\nHP = 3 # full\r\n":   `{ hp = 3 }`,
		"z = 1\na = -2.50\nm = true":          `{ z = 1, a = -2.5, m = true }`,
		"a = 1_000\nb = 0xff\nc = 1e3":        `{ a = 1000, b = 255, c = 1000.0 }`,
		`a = "x # \"y\" \u00e9"`:              `{ a = "x # \"y\" é" }`,
		`a = 'C:\dir\'`:                       `{ a = "C:\\dir\\" }`,
		"a = \"\"\"\nx\\\n  y\n[z]\"\"\"\"":   `{ a = "xy\n[z]\"" }`,
		"a = '''it's\n'''\nb = ''":            `{ a = "it's\n", b = "" }`,
		"a = [\n 1, # one\n [true],\n[2]\n]":  `{ a = [1, [true], [2]] }`,
		"a = [{ X = 1 }, {x.y = 2,\n z = 3}]": `{ a = [{ x = 1 }, { x = { y = 2 }, z = 3 }] }`,
		"[a.b]\nc = 1\n[ A ]\nd = 2":          `{ a = { b = { c = 1 }, d = 2 } }`,
		`"A.b" . 'é' . "\u0041" = 1`:          `{ "a.b" = { "é" = { a = 1 } } }`,
	} {
		if got := mustParse(t, text).Literal(); got != want {
			t.Errorf("%q gave %s, want %s", text, got, want)
		}
	}
}

func TestEveryNodeKnowsItsLine(t *testing.T) {
	root := mustParse(t, "intro = '''\nx = 1\n'''\n[hero.bag]\nitems = [\n'rope',\n{ n = 1,\nm = 2 },\n]\n[hero]\nhp = 3")
	hero := root.Child("hero")
	items := hero.Child("bag").Child("items")
	var got []int
	for _, n := range []*Node{root.Child("intro"), hero.Child("bag"), items, items.Items[0], items.Items[1].Child("m"), hero, hero.Child("hp")} {
		got = append(got, n.Line)
		if n.File != "rules.toml" {
			t.Errorf("%q is from %q", n.Key, n.File)
		}
	}
	if want := []int{1, 4, 5, 6, 8, 10, 11}; !slices.Equal(got, want) {
		t.Errorf("lines %v, want %v", got, want)
	}
	if root.Child("absent").Child("deeper") != nil || items.Child("") != nil {
		t.Error("found a child that is not there")
	}
}

func TestOneSlipIsOneFaultWithItsFix(t *testing.T) {
	for _, c := range []struct {
		text string
		line int
		fix  string
	}{
		{"chance = 40%", 1, `write "40%"`},
		{"name = Old Tom", 1, `write "Old Tom"`},
		{"name = it's me", 1, `write "it's me"`},
		{"name = tom", 1, `write "tom"`},
		{"name = “Tom”", 1, "straight"},
		{`name = "Tom”`, 1, "straight"},
		{"hp: 3", 1, "write hp = 3"},
		{"hero:", 1, "write [hero]"},
		{"rate = 1,5", 1, "write 1.5"},
		{"gold = 1,000", 1, "write 1000, or 1.000"},
		{"dice = 1, 2", 1, "[1, 2]"},
		{"rate = .5", 1, "write 0.5"},
		{"hp = 007", 1, "write 7"},
		{"hp = 99999999999999999999", 1, "too large"},
		{"hp = 3;", 1, "remove it"},
		{`name = "x",`, 1, "remove it"},
		{"hp == 3", 1, "two ="},
		{"hp =", 1, "missing"},
		{"hp", 1, "key = value"},
		{"= 3", 1, "name is missing"},
		{"max hp = 3", 1, "max_hp"},
		{"épée = 3", 1, "in quotes"},
		{"hp\u00a0= 3", 1, "U+00A0"},
		{"// note", 1, "with #"},
		{"hp = 3 // note", 1, "with #"},
		{"on = True", 1, "write true"},
		{"on = no", 1, "write false"},
		{"x = nan", 1, "ordinary number"},
		{"x = [1,\n-inf]", 2, "ordinary number"},
		{"x = 2020-01-02", 1, "dates"},
		{"x = 10:30:00", 1, "dates"},
		{"[[chest]]\ngold = 1", 1, "[chest.first]"},
		{"[hero\nhp = 1", 1, "write [hero]"},
		{"[hero] hp = 1", 1, "new line"},
		{`path = "C:\maps"`, 1, "single quotes"},
		{"say = \"a\x1bb\"", 1, "control"},
		{`say = "a "b" c"`, 1, `\"`},
		{`say = "hello`, 1, "not closed"},
		{`say = """hello`, 1, "never closed"},
		{"x = [1,\n2", 1, "add ]"},
		{"x = [\n'a'\n'b',\n]", 3, "comma"},
		{"x = [1,,2]", 1, "remove it"},
		{"hp = 1\nHP = 2", 2, "first on line 1"},
		{"x = { a = 1, A = 2 }", 1, "twice"},
		{"[a]\n[A]", 2, "one header"},
		{"a.b = 1\na = 2", 2, "twice"},
		{"a = 1\n[a.b]", 2, "one place"},
		{"a = {}\na.b = 1", 2, "one place"},
	} {
		root, problems := Parse("rules.toml", c.text+"\nlast = 1\n")
		if len(problems) != 1 || problems[0].Line != c.line || !strings.Contains(problems[0].Text, c.fix) || len(root.Items) > 0 {
			t.Errorf("%q gave %v, want one fault at line %d with %q", c.text, problems, c.line, c.fix)
		}
	}
}

func TestAllFaultsComeInOneRun(t *testing.T) {
	_, problems := Parse("f", "a = one\nb = [1,\nc: 2\n[d\ne = 5%\nf = 1\nF = 2")
	var lines []int
	for _, p := range problems {
		lines = append(lines, p.Line)
	}
	if want := []int{1, 3, 5, 7}; !slices.Equal(lines, want) {
		t.Errorf("got %v, want lines %v", problems, want)
	}
	_, problems = Parse("f", strings.Repeat("?\n", 50))
	if len(problems) != 21 || !strings.Contains(problems[20].Text, "30 more") {
		t.Errorf("got %v", problems)
	}
}

func TestDepthLimit(t *testing.T) {
	for name, nest := range map[string]func(int) string{
		"dotted": func(n int) string { return strings.Repeat("a.", n-1) + "a = 1" },
		"header": func(n int) string { return "[" + strings.Repeat("a.", n-1) + "a]" },
		"both":   func(n int) string { return "[" + strings.Repeat("a.", n-3) + "a]\nb.c = 1" },
		"inline": func(n int) string { return strings.Repeat("a = {", n) + strings.Repeat("}", n) },
		"list":   func(n int) string { return "a = " + strings.Repeat("[", n) + "1" + strings.Repeat("]", n) },
	} {
		mustParse(t, nest(maxDepth))
		for _, depth := range []int{maxDepth + 1, 100_000} {
			if _, problems := Parse("f", nest(depth)); len(problems) != 1 || !strings.Contains(problems.Error(), "limit of 100") {
				t.Errorf("%s at %d: %v", name, depth, problems)
			}
		}
	}
}

func TestSizeLimit(t *testing.T) {
	text := strings.Repeat("#", textfile.MaxScript)
	mustParse(t, text)
	if _, problems := Parse("f", text+"#"); !strings.Contains(problems.Error(), "1 MiB") {
		t.Errorf("got %v", problems)
	}
}

func TestParseSetting(t *testing.T) {
	for value, want := range map[string]string{
		"3": "3", " 0.5 ": "0.5", "true": "true", `"3"`: `"3"`, "[1, 'a#']": `[1, "a#"]`, "{x=1}": "{ x = 1 }",
		"40%": `"40%"`, "two words": `"two words"`, `C:\a=b.txt`: `"C:\\a=b.txt"`, "": `""`, "nan": `"nan"`,
		"#": `"#"`, "1 # x": `"1 # x"`, "1\nc=2": `"1\nc=2"`, `"a" or "b"`: `"\"a\" or \"b\""`,
		"[": `"["`, "{name} wins": `"{name} wins"`, "{name}": `"{name}"`,
	} {
		root, problems := ParseSetting("A.b=" + value)
		got := root.Child("a").Child("b")
		if problems != nil || got.Literal() != want || got.Line != 0 || got.File != "--set A.b="+value || len(root.Items) != 1 {
			t.Errorf("%q gave %s, %v; want %s", value, root.Literal(), problems, want)
		}
	}
	for _, setting := range []string{"", "hp", "=3", "a b=1", "a..b=1", "[a]\nb=1", "#a=1", "a=[1, y]", "a=\xff"} {
		if _, problems := ParseSetting(setting); len(problems) != 1 || problems[0].Line != 0 {
			t.Errorf("%q gave %v, want one fault", setting, problems)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	numbered := func(format string, count int) string {
		var text strings.Builder
		for i := range count {
			fmt.Fprintf(&text, format, i)
		}
		return text.String()
	}
	for _, c := range []struct{ name, text string }{
		{"400 lines", numbered("[room.r%d]\n# What is here.\nsay = \"A cold wind blows through the hall.\"\ngold = [1, 6]\nhp = 12\n", 80)},
		{"long header", "[" + strings.Repeat("a", 500_000) + "]\n" + numbered("k%d=1\n", 50_000)},
		{"deep keys", numbered("k%d"+strings.Repeat(".a", 99)+"=1\n", 5000)},
		{"long list", "a=[" + strings.Repeat("1,", 500_000) + "]"},
		{"escaped keys", numbered("\"\\t%d\"=1\n", 80_000)},
		{"all faults", numbered("k%d=[x\n", 90_000)},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				Parse("f", c.text)
			}
		})
	}
}
