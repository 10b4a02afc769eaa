package classroom

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
)

const mostPoints = 1e6

// Marks is a marking scheme, in points.
type Marks struct {
	Finished, GaveUp, Rooms, Escaped, Score float64
	// FullScore is the score that earns all of Score.
	FullScore float64
	// CountsMean is true if the mark for several dungeons is their mean, and false if it is the best of them.
	CountsMean bool
}

// DefaultMarks is out of 100, and pays only for progress, so that a game never gains by being thrown.
// Progress is the rooms cleared, or in an adventure without rooms, the score.
func DefaultMarks(game *load.Loaded) Marks {
	m, rules, rooms := Marks{Rooms: 80, Escaped: 20}, game.Content.Rules(), roomsIn(game)
	if rooms == 0 {
		m = Marks{Escaped: 60, Score: 40}
	}
	m.FullScore = float64(max(1, rules.Score.Win+rules.Score.Survivor*rules.Party.Size+rules.Score.Room*rooms))
	return m
}

func roomsIn(game *load.Loaded) int {
	_, rooms := core.New(game.Content, core.Setup{}).View().Rooms()
	return rooms
}

// SetCounts takes "best" or "mean", and reports whether the word was one of them.
func (m *Marks) SetCounts(word string) bool {
	m.CountsMean = word == "mean"
	return word == m.counts()
}

func (m Marks) counts() string {
	if m.CountsMean {
		return "mean"
	}
	return "best"
}

type markKey struct {
	name, comment string
	value         *float64
}

func (m *Marks) keys() []markKey {
	return []markKey{
		{"finished", "for playing to an ending, won or lost", &m.Finished},
		{"gave_up", "in place of that, for giving up", &m.GaveUp},
		{"rooms", "for clearing them all, and a share for some", &m.Rooms},
		{"escaped", "for winning", &m.Escaped},
		{"score", "for a score of full_score, and a share for less", &m.Score},
		{"full_score", "", &m.FullScore},
	}
}

func (m *Marks) text(dungeons int) string {
	text := "[marks]\n"
	for _, k := range m.keys() {
		line := k.name + " = " + Points(*k.value)
		if k.comment != "" {
			line = fmt.Sprintf("%-16s# %s", line, k.comment)
		}
		text += line + "\n"
	}
	if dungeons > 1 {
		text += fmt.Sprintf("counts = %q # of each student's %d dungeons: \"best\" or \"mean\"\n", m.counts(), dungeons)
	}
	return text
}

// read sets the marks from their section. A key that is left out gives no points.
func (m *Marks) read(section *tomltree.Node, faults *problem.List) {
	keys := m.keys()
	names := problem.Names(keys, func(k markKey) string { return k.name })
	for _, n := range section.Items {
		at, value := slices.Index(names, n.Key), float64(n.Int)+n.Float
		switch {
		case n.Key == "counts":
			if !m.SetCounts(strings.ToLower(n.Text)) {
				faults.Add(n.File, n.Line, `marks.counts is %.40s; use "best" or "mean"`, n.Literal())
			}
		case at < 0:
			faults.Add(n.File, n.Line, "unknown key marks.%s; %s", n.Key, problem.Hint(n.Key, append(names, "counts")))
		case n.Kind != tomltree.Integer && n.Kind != tomltree.Float || !(value >= 0 && value <= mostPoints):
			faults.Add(n.File, n.Line, "marks.%s is %.40s; use a number from 0 to %.0f, without quotes", n.Key, n.Literal(), mostPoints)
		default:
			*keys[at].value = value
		}
	}
	if m.Score > 0 && m.FullScore == 0 && *faults == nil {
		faults.Add(section.File, section.Line, "marks.score needs a full_score above 0; add the score that earns all of those points")
	}
}

// Part is what one line of the scheme gave. Its fields are a test in Gradescope's results.
type Part struct {
	Name string  `json:"name"`
	Got  float64 `json:"score"`
	Most float64 `json:"max_score"`
}

// parts marks a game. The zero game earns nothing.
func (m Marks) parts(g played) []Part {
	finishing, escaping, score := 0.0, 0.0, 0.0
	if e := g.ending; e != nil {
		finishing, score = m.Finished, m.Score*min(1, float64(e.Stats.Score)/cmp.Or(m.FullScore, 1))
		if e.Cause == core.CauseGaveUp {
			finishing = m.GaveUp
		} else if e.Outcome == core.Won {
			escaping = m.Escaped
		}
	}
	parts := []Part{
		{lang.Text("Finishing"), finishing, max(m.Finished, m.GaveUp)},
		{lang.Text("Rooms cleared"), hundredths(m.Rooms * float64(g.cleared) / float64(max(1, g.rooms))), m.Rooms},
		{lang.Text("Escaping"), escaping, m.Escaped},
		{lang.Text("Score"), hundredths(score), m.Score},
	}
	return slices.DeleteFunc(parts, func(p Part) bool { return p.Most == 0 })
}

// overall marks a student's dungeons together. One that they did not play is the zero game.
func (m Marks) overall(games []played) (parts []Part, points float64) {
	if !m.CountsMean {
		parts = m.parts(slices.MaxFunc(games, func(a, b played) int { return cmp.Compare(total(m.parts(a)), total(m.parts(b))) }))
		return parts, total(parts)
	}
	parts = m.parts(played{})
	for _, game := range games {
		for i, part := range m.parts(game) {
			parts[i].Got += part.Got / float64(len(games))
		}
	}
	points = total(parts)
	for i := range parts {
		parts[i].Got = hundredths(parts[i].Got)
	}
	return parts, points
}

// Most is the points of a perfect game.
func (m Marks) Most() float64 { return max(m.Finished, m.GaveUp) + m.Rooms + m.Escaped + m.Score }

func total(parts []Part) (points float64) {
	for _, p := range parts {
		points += p.Got
	}
	return hundredths(points)
}

// hundredths rounds half a hundredth up, even where a float holds it as slightly less.
func hundredths(points float64) float64 { return math.Round(100*points+1e-9) / 100 }

// Points writes a number of points, to two decimals at most.
func Points(points float64) string { return strconv.FormatFloat(hundredths(points), 'f', -1, 64) }

// Summary tells a student what the points are for.
func (m Marks) Summary() string {
	return strings.Join(problem.Names(m.parts(played{}), func(p Part) string { return strings.ToLower(p.Name) + " " + Points(p.Most) }), ", ")
}
