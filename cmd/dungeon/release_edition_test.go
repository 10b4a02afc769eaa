package main

import (
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
	"dungeonescape/internal/store/save"
)

// Edition 2 shares files with the current game, so this fails if one of those is changed before it is copied into editions/2.
func TestEdition2HasRelease11sFilesAndBoards(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	dir, games := gametest.Release(t, "1.1")
	today, checked := map[string]string{}, 0
	for _, file := range gametest.Load(t, load.Request{}.AtEdition(2)).Bundle.Layers[0].Files {
		today[string(file.Role)+" "+path.Base(file.Path)] = file.Text
	}
	for _, game := range games {
		if !strings.HasPrefix(game.Board, "escape v2") || strings.Contains(game.Board, "custom") || strings.Contains(game.Board, "daily") {
			continue
		}
		checked++
		file, _ := save.Read(game.Path)
		for _, old := range file.Content.Layers[0].Files {
			if name := path.Base(old.Path); today[string(old.Role)+" "+name] != old.Text && name != "descriptions.toml" {
				t.Fatalf("%s differs from release 1.1's; put that one in content/editions/2", old.Path)
			}
		}
		if slices.Contains(game.Flags, "--assignment") {
			continue // an assignment names its own edition, and its hand-ins are graded in another test
		}
		flags := append(game.Flags, editionOf11)
		inRelease(t, dir, "", append([]string{"verify", game.Path}, flags...)...)
		flags = append(flags, "--json", "--no-save", "--seed", strconv.FormatUint(file.Seed, 10), "--names", strings.Join(file.Names, ","))
		if out := inRelease(t, dir, strings.Join(file.AllAnswers(), "\n")+"\n", flags...); !strings.Contains(out, `"board":"`+game.Board+`"`) {
			t.Errorf("%s does not go on the board %s again:\n%s", game.Name, game.Board, out[max(0, len(out)-400):])
		}
	}
	gametest.Equal(t, "some games were checked", checked > 0, true)
}
