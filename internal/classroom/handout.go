package classroom

import (
	"fmt"

	"dungeonescape/internal/simulate/report"
	"dungeonescape/internal/textfile"
)

// Handout is the game's handout, with the marks and how to hand in on its first page. The assignment's file is called name.
func (a *Assignment) Handout(name string) report.Handout {
	h := report.HandoutOf(a.Game)
	h.Title = a.Title + ": " + h.Title
	h.Lead = append(h.Lead, report.NewSection("The marks", a.scheme()...), a.handingIn(textfile.Line(name)))
	return h
}

// scheme explains each line of the marks that gives any points.
func (a *Assignment) scheme() []string {
	m, rooms := a.Marks, roomsIn(a.Game)
	lines := []string{fmt.Sprintf("A game is marked out of %s:", Points(m.Most()))}
	add := func(points float64, text string) {
		if points > 0 {
			lines = append(lines, "  "+Points(points)+" "+text)
		}
	}
	add(m.Finished, "for playing to an ending, won or lost, without giving up.")
	if m.Finished > 0 {
		add(m.GaveUp, "in place of that, if you give up.")
	} else {
		add(m.GaveUp, "if you give up.")
	}
	if rooms > 0 {
		add(m.Rooms, fmt.Sprintf("for the rooms: %s for each of the %d that you clear, even if you then lose or stop.", Points(m.Rooms/float64(rooms)), rooms))
	}
	add(m.Escaped, "for winning.")
	add(m.Score, fmt.Sprintf("for ending with a score of %s or more, and a share of that for a lower score.", Points(m.FullScore)))
	switch {
	case a.Dungeons > 1 && m.CountsMean:
		return append(lines, fmt.Sprintf("You have %d dungeons, and your mark is their mean. One that you do not hand in counts as 0.", a.Dungeons))
	case a.Dungeons > 1:
		return append(lines, fmt.Sprintf("You have %d dungeons, and the best of those that you hand in counts.", a.Dungeons))
	}
	return append(lines, "If you hand in several games, the best counts.")
}

func (a *Assignment) handingIn(name string) report.Section {
	saves := "Hand in the file mine.save, as it is."
	if a.Dungeons > 1 {
		saves = fmt.Sprintf("Play the others in the same way, up to --dungeon %d. Each is saved in a file such as %s-ID-1.save. Hand in those files, as they are.", a.Dungeons, TitleOf(name))
	}
	return report.Section{Title: "How to hand in", Blocks: []report.Block{
		{Paragraph: fmt.Sprintf("You need the dungeon program. Open a terminal in the folder that has %s, and type this, with your own student id in place of ID:", name)},
		{Command: a.Command(name)},
		{Paragraph: "Every answer is saved as you give it. To take a break, type quit. To carry on, type dungeon resume and the name of the save."},
		{Paragraph: saves + " Your dungeon is made from your id, so check it: a game under another id may earn nothing, and an edited save earns nothing."},
	}}
}
