package report

import (
	"strings"
	"testing"

	"dungeonescape/internal/textfile"
)

func TestUsersTextStaysText(t *testing.T) {
	const hostile = "=<script>\x1b[31m"
	r := &Report{Subject: Subject{Rules: hostile}, Results: &Results{Games: 1, Endings: map[string]int{hostile: 1}}}
	if page := r.HTML(); strings.Contains(page, "<script") || !strings.Contains(page, "=&lt;script&gt;") {
		t.Error(page)
	}
	if text := r.Text(); strings.Contains(text, "\x1b") || !strings.Contains(text, "100% (1)") {
		t.Error(text)
	}
	var out strings.Builder
	if err := textfile.NewSheet(&out, hostile, " @x", "-x", "a,b", "7").Close(); err != nil || out.String() != "'=<script>,'@x,'-x,\"a,b\",7\n" {
		t.Errorf("%q, %v", out.String(), err)
	}
}

func TestANegativeNumberStaysANumberInASheet(t *testing.T) {
	var out strings.Builder
	if err := textfile.NewSheet(&out, "-1", "-0.5", "-1+1", "-").Close(); err != nil || out.String() != "-1,-0.5,'-1+1,'-\n" {
		t.Errorf("%q, %v", &out, err)
	}
}

func TestAPageHasNoEscapeOrDirectionCharacters(t *testing.T) {
	if got := asText("a\x1b[31m\u202e<b"); got != "a&lt;b" {
		t.Errorf("%q", got)
	}
}
