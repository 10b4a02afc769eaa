package scaffold

import (
	"strings"
	"testing"
)

func TestOnlyRuleFilesNameTheRulesSchema(t *testing.T) {
	files := Export("")
	for path, want := range map[string]bool{"rules.toml": true, "params.toml": false, "look.toml": false} {
		if text := files[path]; text == "" || strings.HasPrefix(text, "#:schema") != want {
			t.Errorf("%s starts with %.40q", path, text)
		}
	}
}
