package textfile

import (
	"strings"
	"testing"
)

func TestClean(t *testing.T) {
	for text, want := range map[string]string{
		"plain\ntext":                    "plain\ntext",
		"a\tb\r\x00\x07\x7f\u009bc":      "a bc",
		"\x1b[1;31mred\x1b[0m":           "red",
		"a\x1b]0;title\ab":               "ab",
		"\x1b]8;;x\x1b\\link\x1b(B\x1bc": "link",
		"a\x1b]0;open\nrest":             "a\nrest",
		"cut\x1b[3":                      "cut",
		"\u202eevil\u2066":               "evil",
		"bad\xff":                        "bad\ufffd",
		"👩\u200d🔧 é":                     "👩\u200d🔧 é",
	} {
		if got := Clean(text); got != want {
			t.Errorf("Clean(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestCleanASCIIDoesNotAllocate(t *testing.T) {
	if n := testing.AllocsPerRun(10, func() { Line(" an ordinary line ") }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestLineAndExcerpt(t *testing.T) {
	if got := Line("\u00a0 one\ntwo\t\n"); got != "one two" {
		t.Errorf("Line gave %q", got)
	}
	longest := strings.Repeat("é", longestExcerpt)
	if Excerpt(longest) != longest || Excerpt(longest+"x") != longest+"..." {
		t.Errorf("Excerpt gave %q and %q", Excerpt(longest), Excerpt(longest+"x"))
	}
}
