package tomltree

import "testing"

func TestSetKeepsTheRestOfAFile(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "[party]\ngold = 80\n",
		"[party]\ngold = 100  # each\n":     "[party]\ngold = 80  # each\n",
		"# Mine.\nparty.gold = 'a # b' # c": "# Mine.\nparty.gold = 80 # c\n",
		"[party] # us\nsize = 3\n[map]\n":   "[party] # us\ngold = 80\nsize = 3\n[map]\n",
		"[map]\nrows = 3\n":                 "[map]\nrows = 3\n\n[party]\ngold = 80\n",
		"party = { size = 3 }":              "",
		"party = { gold = 3, size = 2 }":    "",
		"[party":                            "",
	} {
		got, err := Set("f", text, "party.gold", &Node{Kind: Integer, Int: 80})
		if want == "" && (err == nil || got != text) || want != "" && got != want {
			t.Errorf("%q became %q, %v; want %q", text, got, err, want)
		}
	}
}
