package classroom

import (
	"fmt"
	"net/url"

	"dungeonescape/internal/session"
	"dungeonescape/internal/store/save"
)

// UsableID reports whether what StudentID returned can be played under. "id" cannot, since it is the handout's placeholder.
func UsableID(id string) bool {
	const longest = 100
	return id != "" && id != "id" && len(id) <= longest
}

// StudentFile is how the names of a student's files start, for the assignment at path.
func StudentFile(path, id string) string { return TitleOf(path) + "-" + url.QueryEscape(id) }

// GameFor is one of a student's dungeons, of the assignment at path.
func (a *Assignment) GameFor(path, id string, dungeon int) session.NewGame {
	name := StudentFile(path, id)
	if a.Dungeons > 1 {
		name = fmt.Sprintf("%s-%d", name, dungeon)
	}
	return session.NewGame{
		Content: a.Game, Seed: a.SeedFor(id, dungeon), Save: name + ".save",
		Assignment: &save.Assignment{Title: a.Title, Seed: a.Seed, Student: id, Hints: a.Hints},
	}
}
