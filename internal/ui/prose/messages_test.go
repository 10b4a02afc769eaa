package prose_test

import (
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
)

// joinedKeys are those that the code puts together from a prefix and an id.
var joinedKeys = map[string]string{
	"lost_":    "slain surrender door hunger script cost",
	"label_":   "move investigate fight cook talk open climb giveup north east south west ingredients cookware weapons armor items relics treasures",
	"cost_":    "anger fullness skill companion",
	"target_":  "anyone leader companion weakest strongest everyone",
	"ending_":  "escaped alone leader_died anger gave_up",
	"outcome_": "won lost",
	"stat_":    "outcome leader survivors rooms gold treasures explored monsters turns score seed undone weapons relics points",
	"because_": "escaped alone leader_died anger gave_up",
	"points_":  "win survivors rooms monsters gold treasures things turns",
	"number_":  "w d a c hits blows might harm cost price meal break_chance hunger_chance hunger_loss anger gold ingredients key_chance misfortune_chance",
	"count_":   "anger rooms_cleared spaces_explored npcs_won monsters_defeated members fallen fed hunger curses rounds hits blows rating moves move_tag kg",
	"status_":  "rooms floor effects doors ingredients keys gold armor cookware weapons treasures items relics",
	"help_":    "formula typing moving map merchant investigate fight cook hunger talk rooms anger misfortunes score saving hint callings relics monsters effects puzzles boss encounters details",
}

// source is all the Go that is not tests.
func source(t *testing.T) string {
	var all strings.Builder
	for _, dir := range []string{"../../../cmd", "../../../core", "../../../internal", "../../../scripting"} {
		err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
			if strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go") {
				all.WriteString(gametest.Read(t, path))
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return all.String()
}

func TestMessagesAndCodeAgree(t *testing.T) {
	messages := gametest.Fresh(t, gametest.Cellar(t)).Content.Rules().Messages
	code := source(t)
	var used []string
	naming := regexp.MustCompile(`(?:Message\{Key: |\.Key = |\b(?:Word|label|refuse|refusal|itemPrompt)\()"([a-z_]*[a-z])"`)
	for _, match := range naming.FindAllStringSubmatch(code, -1) {
		used = append(used, match[1])
	}
	for prefix, ids := range joinedKeys {
		for id := range strings.FieldsSeq(ids) {
			used = append(used, prefix+id)
			if !strings.Contains(code, `"`+prefix+`"`) || !strings.Contains(code, `"`+id+`"`) && !strings.Contains(code, id+",") {
				t.Errorf("the code no longer makes the key %s%s", prefix, id)
			}
		}
	}
	for _, key := range used {
		// These two are worded by the adventure and by its spaces.
		if messages[key] == nil && key != "intro" && key != "arrived" {
			t.Errorf("messages.toml lacks %s", key)
		}
	}
	for key := range messages {
		if !strings.HasPrefix(key, "words_") && !slices.Contains(used, key) && !strings.Contains(code, `"`+key+`"`) {
			t.Errorf("nothing uses the message %s", key)
		}
	}
}
