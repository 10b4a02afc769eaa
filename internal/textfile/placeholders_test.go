package textfile

import "testing"

func TestChoose(t *testing.T) {
	rule := func(key string) (string, bool) {
		return map[string]string{"on": "true", "off": "false"}[key], key == "on"
	}
	for template, want := range map[string]string{
		"a{if on: b}{if off: c}{unless off: d}": "a b d",
		"{if on:{if off:x}{a.b} y}z":            "{a.b} yz",
		"{if off:{if on:x}{a.b}}z":              "z",
		"{if off=false:x}{if gone=false:y}":     "x",
		"{if you like: so} } {if on:open":       "{if you like: so} } open",
	} {
		if got := Choose(template, rule); got != want {
			t.Errorf("%s: got %q, want %q", template, got, want)
		}
	}
}
