package classroom

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/simulate"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/store"
)

// Program is what a student or a team handed in for a tournament.
type Program struct {
	// Name says whose it is. Dir holds their files and nothing else, and File is the one to run.
	Name, Dir, File string
	// Fault says why it could not be played.
	Fault   error
	WinRate float64
}

// Record takes the program's results. One that crashed or hung before the first turn of every game has shown nothing to mark.
func (p *Program) Record(t *simulate.Tally) {
	p.WinRate = t.WinRate()
	if t.Turns[0] == t.Games && t.Endings[bots.Crashed]+t.Endings[bots.TimedOut] == t.Games {
		p.Fault = errors.New("it never started to play: " + t.Forfeits[0].Reason)
	}
}

// Entries are the programs in a class's download.
type Entries struct {
	Programs []*Program
	grades   []Grade
}

// tournamentPoints is full marks in a tournament.
const tournamentPoints = 100

// NewTournament returns a marking whose gradebook column has that title.
func NewTournament(title string, jobs int) *Marking {
	return &Marking{Assignment: &Assignment{Title: title, Marks: Marks{Escaped: tournamentPoints}}, Jobs: jobs}
}

// Unpack reads a download as Grade does, and writes each sender's files into a folder of their own under dir.
func (m *Marking) Unpack(paths []string, dir string) (*Entries, error) {
	c, err := m.readClass(pile{skipsLinks: true}, paths, func(v *verdict, data []byte) { v.data = data })
	if err == nil {
		err = c.findSenders()
	}
	if err != nil {
		return nil, err
	}
	c.placePrograms()
	entries, byFile := new(Entries), map[*verdict]*Program{}
	entries.grades = c.rows(func(s *Student) Grade {
		g := Grade{Student: s.String(), ID: s.ID, Status: Missing}
		chosen := g.chooseProgram(c.sent[s])
		g.program = byFile[chosen]
		if g.program != nil {
			g.program.Name += " and " + s.String()
		} else if chosen != nil {
			g.program = &Program{Name: s.String(), Dir: filepath.Join(dir, fmt.Sprint(len(byFile)))}
			g.program.File, g.program.Fault = writeProgram(g.program.Dir, chosen, c.sent[s])
			byFile[chosen], entries.Programs = g.program, append(entries.Programs, g.program)
		}
		return g
	})
	return entries, nil
}

// Grades marks each student by their program's win rate, of which fullRate or more earns all the points.
// It also returns what the instructor must check.
func (e *Entries) Grades(fullRate float64) (grades []Grade, warnings []string) {
	for _, g := range e.grades {
		if g.program != nil && g.program.Fault != nil {
			g.Status = Doubtful
			g.warn("it has no mark: %v", g.program.Fault)
		} else if g.Status == OK {
			g.Points = hundredths(tournamentPoints * min(1, g.program.WinRate/fullRate))
		}
		grades = append(grades, g)
	}
	return grades, Warnings(grades...)
}

var (
	// sitePrefix fits what a download without folders puts before a student's own name for a file. Its group is alike for all of one sender's.
	sitePrefix = regexp.MustCompile(`^(.*?)(_assignsubmission_file_|_attempt_\d{4}(-\d\d){5}_|_Submission attachment\(s\)_|@[^@\s_]+_\d+_|20\d\d .* - )|^((?:LATE_)?anon_[A-Za-z\d]+|.*?_\d+)_\d+_`)
	// sentAgain fits the number that Canvas adds to the name of a file that is handed in again, as in bot-1.py.
	sentAgain = regexp.MustCompile(`-\d+(\.\w+)$`)
)

// placePrograms gives each file to its sender's team, under the name that the student gave it, by which their program looks for it.
// Files that have no sender are entered under the name of their folder, or failing that their own.
func (c *class) placePrograms() {
	unnamed := slices.DeleteFunc(slices.Clone(c.files), func(v *verdict) bool { return v.team() != nil })
	top, entrants := commonFolder(c.files), map[string]*Student{}
	isOneBot := slices.ContainsFunc(unnamed, func(v *verdict) bool { return len(v.path) == top+1 && TitleOf(v.name()) == "bot" })
	for _, v := range c.files {
		team, depth := v.team(), v.namedAt
		if team == nil && isOneBot {
			depth = max(0, top-1)
		} else if team == nil {
			depth = top
		}
		name := v.path[depth]
		if match := sitePrefix.FindStringSubmatch(name); match != nil && depth == len(v.path)-1 {
			name, v.path[depth] = match[1]+match[4], sentAgain.ReplaceAllString(name[len(match[0]):], "$1")
		} else if team == nil && depth == len(v.path)-1 && !v.isProgram() && !v.isDamaged {
			continue // a course site's index, say
		}
		if team == nil && entrants[name] == nil {
			entrants[name] = c.addOther(strings.TrimSuffix(name, ".zip"), "")
		}
		if team == nil {
			team = entrants[name].team
		}
		for _, s := range team {
			c.sent[s] = append(c.sent[s], v)
		}
	}
}

// isProgram leaves out the client that `dungeon new bot` writes.
func (v *verdict) isProgram() bool {
	return !v.isDamaged && bots.ReadinessOf(v.name()) != bots.NotAProgram && v.name() != "dungeon.py"
}

// chooseProgram picks the file to run: the one called bot, or else main, or else the only program.
// If it comes both as source and compiled, the one that is surer to run wins. If there is none, it returns nil, and notes why.
func (g *Grade) chooseProgram(files []*verdict) *verdict {
	var programs []*verdict
	var best []int
	for _, v := range files {
		rank := []int{slices.Index([]string{"main", "bot"}, strings.ToLower(TitleOf(v.name()))), int(bots.ReadinessOf(v.name()))}
		switch order := slices.Compare(rank, best); {
		case v.isDamaged:
			g.warn("%s: %s", v.name(), v.note)
		case v.isProgram() && order > 0:
			programs, best = []*verdict{v}, rank
		case v.isProgram() && order == 0:
			programs = append(programs, v)
		}
	}
	switch {
	case len(programs) == 1:
		g.Status = OK
		return programs[0]
	case len(programs) > 1:
		g.doubt("nothing says which of these programs to play: %s; leave one, or call it bot", someOf(problem.Names(programs, (*verdict).where)))
	case len(files) > 0:
		g.doubt("no program was found, such as bot.py, bot.lua or bot.cpp, in: %s", someOf(problem.Names(files, (*verdict).name)))
	}
	return nil
}

// writeProgram writes a sender's files into a new folder, as they lay in the download, and returns the path of the chosen one.
func writeProgram(dir string, chosen *verdict, files []*verdict) (string, error) {
	top := commonFolder(files)
	for _, v := range files {
		name := path.Join(v.path[top:]...)
		if !filepath.IsLocal(name) {
			return "", fmt.Errorf("the file %.60q would lie outside its folder; ask for another zip", name)
		}
		name = filepath.Join(dir, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, v.data, 0o700)); err != nil {
			return "", fmt.Errorf("%s cannot be unpacked: %s", v.name(), store.Reason(err))
		}
	}
	return filepath.Join(dir, path.Join(chosen.path[top:]...)), nil
}

// commonFolder counts the folders that the paths of some files all start with.
func commonFolder(files []*verdict) int {
	var folders [][]string
	for _, v := range files {
		folders = append(folders, v.path[:len(v.path)-1])
	}
	return commonStart(folders)
}
