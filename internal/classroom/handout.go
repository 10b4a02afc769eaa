package classroom

import (
	"dungeonescape/internal/lang"
	"dungeonescape/internal/simulate/report"
	"dungeonescape/internal/textfile"
)

// Handout is the game's handout, with the marks and how to hand in on its first page. The assignment's file is called name.
func (a *Assignment) Handout(name string) report.Handout {
	h := report.HandoutOf(a.Game)
	h.Title = a.Title + ": " + h.Title
	h.Lead = append(h.Lead, report.NewSection(lang.Text("The marks"), a.scheme()...), a.handingIn(textfile.Line(name)))
	return h
}

// scheme explains each line of the marks that gives any points.
func (a *Assignment) scheme() []string {
	m, rooms := a.Marks, roomsIn(a.Game)
	lines := []string{lang.Say("A game is marked out of {points}:", "points", Points(m.Most()))}
	add := func(applies bool, line string) {
		if applies {
			lines = append(lines, "  "+line)
		}
	}
	add(m.Finished > 0, lang.Say("{points} for playing to an ending, won or lost, without giving up.", "points", Points(m.Finished)))
	add(m.GaveUp > 0 && m.Finished > 0, lang.Say("{points} in place of that, if you give up.", "points", Points(m.GaveUp)))
	add(m.GaveUp > 0 && m.Finished == 0, lang.Say("{points} if you give up.", "points", Points(m.GaveUp)))
	add(m.Rooms > 0 && rooms > 0, lang.Say("{points} for the rooms: {each} for each of the {count} that you clear, even if you then lose or stop.",
		"points", Points(m.Rooms), "each", Points(m.Rooms/float64(max(1, rooms))), "count", rooms))
	add(m.Escaped > 0, lang.Say("{points} for winning.", "points", Points(m.Escaped)))
	add(m.Score > 0, lang.Say("{points} for ending with a score of {score} or more, and a share of that for a lower score.", "points", Points(m.Score), "score", Points(m.FullScore)))
	switch {
	case a.Dungeons > 1 && m.CountsMean:
		return append(lines, lang.Say("You have {count} dungeons, and your mark is their mean. One that you do not hand in counts as 0.", "count", a.Dungeons))
	case a.Dungeons > 1:
		return append(lines, lang.Say("You have {count} dungeons, and the best of those that you hand in counts.", "count", a.Dungeons))
	}
	return append(lines, lang.Text("If you hand in several games, the best counts."))
}

func (a *Assignment) handingIn(name string) report.Section {
	saves := lang.Text("Hand in the file mine.save, as it is.")
	if a.Dungeons > 1 {
		saves = lang.Say("Play the others in the same way, up to --dungeon {last}. Each is saved in a file such as {name}-ID-1.save. Hand in those files, as they are.", "last", a.Dungeons, "name", TitleOf(name))
	}
	return report.Section{Title: lang.Text("How to hand in"), Blocks: []report.Block{
		{Paragraph: lang.Say("You need the dungeon program. Open a terminal in the folder that has {file}, and type this, with your own student id in place of ID:", "file", name)},
		{Command: a.Command(name)},
		{Paragraph: lang.Text("Every answer is saved as you give it. To take a break, type quit. To carry on, type dungeon resume and the name of the save.")},
		{Paragraph: saves + " " + lang.Text("Your dungeon is made from your id, so check it: a game under another id may earn nothing, and an edited save earns nothing.")},
	}}
}
