package load

import (
	"slices"
	"strings"
	"testing"

	"dungeonescape/internal/textfile"
)

func TestEveryPlaceholderIsDeclared(t *testing.T) {
	game, faults := Load(Request{BuiltIn: true})
	if game == nil {
		t.Fatal(faults)
	}
	for message, wordings := range game.Content.Rules().Messages {
		for _, name := range textfile.Placeholders(strings.Join(wordings, " ")) {
			if !slices.Contains(PlaceholdersOf(message), name) {
				t.Errorf("placeholders.txt does not give %s the placeholder %s", message, name)
			}
		}
	}
}
