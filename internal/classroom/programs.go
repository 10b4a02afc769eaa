package classroom

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/simulate/bots"
	"dungeonescape/internal/store"
)

// Program is what a student or a group handed in for a tournament.
type Program struct {
	// Name says whose it is.
	Name string
	// File is the one to run, among the others that came with it.
	File string
	// Fault says why it cannot be played. It is set by the caller, as is WinRate.
	Fault   error
	WinRate float64
}

// Entries are the programs in a class's download.
type Entries struct {
	Programs []*Program
	marking  *Marking
	grades   []Grade
	warnings []string
}

// NewTournament returns a marking whose gradebook column has that title, and in which full marks are 100 points.
func NewTournament(title string, jobs int) *Marking {
	return &Marking{Assignment: &Assignment{Title: title, Marks: Marks{Escaped: 100}}, Jobs: jobs}
}

// Unpack reads a download as Grade does, and writes each sender's files into a folder of their own under dir.
func (m *Marking) Unpack(paths []string, dir string) (*Entries, error) {
	c, err := m.readClass(paths, keepFile)
	if err != nil {
		return nil, err
	}
	c.nameLooseFiles()
	entries, byFile := &Entries{marking: m}, map[string]*Program{}
	entries.grades, entries.warnings = m.rows(c, func(s *sender) Grade {
		g := Grade{Student: s.name, ID: s.id, Status: Missing, listed: s.student, mayBeOthers: s.mayBeOthers, doubts: s.doubts}
		chosen := g.chooseProgram(s.files)
		if chosen == nil {
			return g
		}
		// The members of a group share one program, which is played once.
		key := strings.Join(chosen.path, "/")
		g.program = byFile[key]
		if g.program != nil {
			g.program.Name += " and " + s.String()
			return g
		}
		g.program = &Program{Name: s.String()}
		g.program.File, g.program.Fault = writeProgram(filepath.Join(dir, fmt.Sprint(len(byFile))), chosen, s.files)
		byFile[key], entries.Programs = g.program, append(entries.Programs, g.program)
		return g
	})
	return entries, nil
}

// Grades marks each student by their program's win rate, of which fullRate or more earns all the points.
// It also returns what the instructor must check.
func (e *Entries) Grades(fullRate float64) (grades []Grade, warnings []string) {
	grades = slices.Clone(e.grades)
	for i := range grades {
		g := &grades[i]
		switch {
		case g.program == nil:
		case g.program.Fault != nil:
			g.doubt("it is not played: %v", g.program.Fault)
		default:
			g.Status, g.Points = OK, hundredths(e.marking.Marks.Most()*min(1, g.program.WinRate/fullRate))
			g.Notes = []string{fmt.Sprintf("it won %s%% of its games", Points(100*g.program.WinRate))}
		}
	}
	return grades, append(slices.Clone(e.warnings), Warnings(grades...)...)
}

func keepFile(path []string, data []byte, err error) verdict {
	v := verdict{path: path, status: NotASave, data: data, isUnreadable: err != nil}
	if err != nil {
		v.note = reason(err)
	}
	return v
}

// nameLooseFiles names each sender whom nothing else names after their folder, or their one file.
// If nobody at all is named and one file is called bot, the download is one student's, whom its folder may name.
func (c *class) nameLooseFiles() {
	var all sender
	for _, s := range c.senders {
		all.name, all.files = all.name+s.name, append(all.files, s.files...)
	}
	if all.name == "" && len(programsCalled("bot", all.files)) == 1 {
		c.senders = []*sender{&all}
		if student := c.roster.withFolder(commonStart(all.files)); student != nil {
			c.senders = nil
			c.senderFor(student).take(all.files)
		}
	}
	for _, s := range c.senders {
		if s.name == "" && slices.ContainsFunc(s.files, (*verdict).isProgram) {
			s.name, s.doubts, s.mayBeOthers = path.Base(path.Join(commonStart(s.files)...)), nil, true
		}
	}
}

// withFolder returns the student that a folder or zip on path is named after, or nil. The innermost name wins.
func (r *Roster) withFolder(path []string) *Student {
	for _, part := range slices.Backward(path) {
		if student := r.withIDOrName(strings.TrimSuffix(part, ".zip"), nil); student != nil {
			return student
		}
	}
	return nil
}

// commonStart is the longest start that the paths of some files have in common.
func commonStart(files []*verdict) []string {
	start := files[0].path
	for _, v := range files {
		for len(start) > len(v.path) || !slices.Equal(start, v.path[:len(start)]) {
			start = start[:len(start)-1]
		}
	}
	return start
}

// sitePrefix fits what a course site puts before a student's own name for a file: see layouts.
var sitePrefix = regexp.MustCompile(`^.*?(_assignsubmission_file_|_attempt_\d{4}(-\d\d){5}_|@[^@\s_]+_\d+_|_\d+_\d+_|anon_[A-Za-z\d_]*?_\d+_|20\d\d .* - )`)

// sentAgain fits the number that Canvas adds to the name of a file that is handed in again, as in bot-1.py.
var sentAgain = regexp.MustCompile(`-\d+(\.\w+)$`)

// ownName is the name that the student gave a file, by which their program will look for it.
func (v *verdict) ownName() string {
	if !v.isRenamed {
		return v.name()
	}
	return sentAgain.ReplaceAllString(sitePrefix.ReplaceAllString(v.name(), ""), "$1")
}

func (v *verdict) readiness() bots.Readiness { return bots.ReadinessOf(v.ownName()) }

// isProgram leaves out the client that `dungeon new bot` writes.
func (v *verdict) isProgram() bool {
	return !v.isUnreadable && v.readiness() != bots.NotAProgram && v.ownName() != "dungeon.py"
}

// programsCalled returns the programs that have a name, with any extension.
func programsCalled(name string, files []*verdict) []*verdict {
	return slices.DeleteFunc(slices.Clone(files), func(v *verdict) bool { return !v.isProgram() || !strings.EqualFold(TitleOf(v.ownName()), name) })
}

func (g *Grade) doubt(format string, args ...any) {
	g.Status, g.doubts = Doubtful, append(slices.Clip(g.doubts), fmt.Sprintf(format, args...))
}

// chooseProgram picks the file to run: the one called bot, or else main, or else the only program.
// If there is none, it returns nil, and notes why.
func (g *Grade) chooseProgram(files []*verdict) *verdict {
	var programs []*verdict
	for _, v := range files {
		if v.isUnreadable {
			g.doubt("%s: %s", v.name(), v.note)
		} else if v.isProgram() {
			programs = append(programs, v)
		}
	}
	for _, stem := range []string{"bot", "main"} {
		if named := programsCalled(stem, programs); len(named) > 0 {
			programs = named
			break
		}
	}
	// A program may come both as source and compiled.
	most := bots.NotAProgram
	for _, v := range programs {
		most = max(most, v.readiness())
	}
	programs = slices.DeleteFunc(programs, func(v *verdict) bool { return v.readiness() < most })
	names := someOf(problem.Names(programs, func(v *verdict) string { return path.Join(v.path[max(0, len(v.path)-2):]...) }))
	switch {
	case len(programs) == 1:
		return programs[0]
	case len(programs) > 1:
		g.doubt("nothing says which of these programs to play: %s; leave one, or call it bot", names)
	case len(files) > 0:
		g.doubt("no program was found, such as bot.py, bot.lua or bot.cpp, in: %s", someOf(problem.Names(files, (*verdict).name)))
	}
	return nil
}

// writeProgram writes a sender's files into a new folder, as they lay in the download, and returns the path of the chosen one.
func writeProgram(dir string, chosen *verdict, files []*verdict) (file string, err error) {
	depth := len(commonStart(files))
	for _, v := range files {
		folders := v.path[min(depth, len(v.path)-1) : len(v.path)-1]
		name := filepath.Join(filepath.Join(folders...), v.ownName())
		if v.isUnreadable {
			continue
		} else if !filepath.IsLocal(name) {
			return "", fmt.Errorf("the file %.60q would lie outside its folder; ask for another zip", name)
		}
		name = filepath.Join(dir, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, v.data, 0o700)); err != nil {
			return "", fmt.Errorf("%s cannot be unpacked: %s", v.name(), store.Reason(err))
		}
		if v == chosen {
			file = name
		}
	}
	return file, nil
}
