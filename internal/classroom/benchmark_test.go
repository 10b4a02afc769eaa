package classroom

import (
	"fmt"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

// BenchmarkGrade grades a Canvas download of 100 whole games, on one core.
func BenchmarkGrade(b *testing.B) {
	a := &Assignment{Title: "Lab 1", Seed: 5, Dungeons: 1, Marks: marksOf11, Game: gametest.Load(b, load.Request{})}
	class, roster := files{}, "name,id\n"
	for i := range 100 {
		id := fmt.Sprint(1000 + i)
		class[fmt.Sprintf("lee%sann_%[1]s_5%[1]s_mine.save", id)] = playDungeon(b, a, id, 1, "careful", 1000)
		roster += fmt.Sprintf("Ann Lee%s,%[1]s\n", id)
	}
	m, folder := &Marking{Assignment: a, Jobs: 1}, gametest.Folder(b, class)
	m.Roster, _ = ReadRoster(gametest.File(b, "roster.csv", roster))
	for b.Loop() {
		if grades, _, err := m.Grade([]string{folder}); err != nil || grades[0].Status != OK {
			b.Fatal(grades[0], err)
		}
	}
}
