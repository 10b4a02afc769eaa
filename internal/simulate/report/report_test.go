package report

import (
	"strings"
	"testing"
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
	if err := NewSheet(&out, hostile, " @x", "-1", "a,b", "7").Close(); err != nil || out.String() != "'=<script>,'@x,'-1,\"a,b\",7\n" {
		t.Errorf("%q, %v", out.String(), err)
	}
}
