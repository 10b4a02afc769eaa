package classroom

import (
	"cmp"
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

// MarkedGame is what one save earns.
type MarkedGame struct {
	// Dungeon is 0 if the save is not of this assignment.
	Dungeon int `json:"dungeon"`
	// Fault says why it earns nothing, or is "".
	Fault  string  `json:"fault,omitempty"`
	Points float64 `json:"points"`
	// IsBest is true of the one game that counts for its dungeon.
	IsBest bool `json:"isBest"`
}

// StandingOf grades some saves as one student's hand-in, and says what each of them earns.
func (a *Assignment) StandingOf(id string, saves [][]byte) (Grade, []MarkedGame) {
	c := (&Marking{Assignment: a}).newClass()
	judge := c.examiner().judge
	for i, data := range saves {
		c.files = append(c.files, &verdict{path: []string{fmt.Sprint("game ", i+1)}})
		judge(c.files[i], data)
	}
	student := c.takeAllFrom([]Submitter{{Email: id}})
	grade, games := c.grade(student), []MarkedGame{}
	for _, v := range c.files {
		game := MarkedGame{Dungeon: v.dungeon, Points: total(a.Marks.parts(v.played)), IsBest: v == bestOf(c.sent[student], v.dungeon)}
		if !v.status.isLegal() {
			game.Fault, game.Points = v.note, 0
		}
		if v.isOfAnother {
			game.Dungeon = 0
		}
		games = append(games, game)
	}
	return grade, games
}

// SavesIn returns the saves in a hand-in: a save, a zip of saves, or text that they were pasted into.
// It returns nil if the file holds anything else.
func SavesIn(name string, data []byte) (saves [][]byte, err error) {
	hasOthers := false
	handIn{[]string{name}, func() ([]byte, error) { return data, nil }}.open(0, new(nestedMiB<<20), func(_ []string, data []byte, fault error) {
		_, isSave := save.HeaderOf(data)
		saves, hasOthers, err = append(saves, data), hasOthers || !isSave, cmp.Or(err, fault)
	})
	if hasOthers {
		return nil, err
	}
	return saves, nil
}
