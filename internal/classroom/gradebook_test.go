package classroom

import (
	"slices"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/problem"
)

func gradebookOf(m *Marking, column string) (*Gradebook, error) {
	if m.Roster.IsMoodle() {
		return m.MoodleGradebook()
	}
	return m.CanvasGradebook(column)
}

func filled(t *testing.T, m *Marking, column string, grades []Grade) (file string, notices []string) {
	t.Helper()
	book, err := gradebookOf(m, column)
	if err != nil {
		t.Fatal(err)
	}
	out, notices, err := book.Fill(grades)
	if err != nil {
		t.Fatal(err)
	}
	return string(out), notices
}

// allGet gives everyone on the roster the same points.
func allGet(m *Marking, points float64) (grades []Grade) {
	for _, s := range m.Roster.Students {
		grades = append(grades, Grade{Student: s.Name, Status: OK, Points: points, listed: s})
	}
	return grades
}

func TestOnlyTheColumnChanges(t *testing.T) {
	a := &Assignment{Title: "Lab 1", Marks: marksOf11}
	// What stands between « and » is what is written for 75 points out of 100.
	for name, c := range map[string]struct{ column, file string }{
		"the exact title":  {"", "Student,ID,lab1 (771),Lab 1 (802),Notes\nPoints Possible,,10,10,\nAnn,1,3,«7.5»,+2 days\n"},
		"a loose title":    {"", "Student,ID,lab1 (771),Lab 1.1 (802)\nPoints Possible,,10,10\nAnn,1,«7.5»,3\n"},
		"by its number":    {"771", "Student,ID,Quiz (771),Lab 1 (802)\nPoints Possible,,10,10\nAnn,1,«7.5»,3\n"},
		"Windows":          {"", "\ufeff\"Student\",\"ID\",\"Lab 1 (802)\",Notes\r\n\"    Points Possible\",\"\",\"10.00\",\r\n\r\n\"=Lee, Ann\",\"1\",\"«7.5»\",\"two\r\nlines\t\"\r\nBo,2,«7.5»,"},
		"Windows-1252":     {"", "Student,ID,Lab 1 (802)\rJos\xe9,1,«75»\rZo\xeb,2«,75»\r"},
		"a thousand":       {"", "Student,ID,Lab 1 (802)\nPoints Possible,,\"1,000.00\"\nAnn,1,«750»\n"},
		"in Spanish":       {"", "Student,ID,Lab 1 (802)\n,,Manual Posting\n    Puntos posibles,,10.00\nAnn,1,«7.5»\n"},
		"semicolons":       {"", "Student;ID;Lab 1 (802)\nPoints Possible;;10,00\nLee, Ann;1;«7,50»\nRay, Bo;2;7,5\n"},
		"a German 1000":    {"", "Student;ID;Lab 1 (802)\nPoints Possible;;1.000,00\nAnn;1;«750,00»\n"},
		"semicolons, dots": {"", "Student;ID;Lab 1 (802)\nPoints Possible;;10.00\nAnn;1;«7.5»\n"},
		"commas twice":     {"", "Student,ID,Lab 1 (802)\nPoints Possible,,\"10,00\"\nAnn,1,«\"7,50\"»\n"},
		"split names":      {"", "LastName,FirstName,ID,Section,Lab 1 (802)\n    Points Possible,,,,10\nLee,Ann,1,CS101; Fall,«7.5»\nRay,Bo,2,CS101; Fall,«7.5»\nNg,Cy,3,CS101; Fall,EX\n"},
		"a new column":     {"", "Marks\nStudent;ID;Quiz (1)«;Lab 1»\nPoints Possible;;5,00«;100,00»\nAnn;1«;;75,00»\nBo;2;3;«75,00;»more\n"},
		"Moodle":           {"", "\ufeffIdentifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Grade can be changed\"\n\"Participant 71\",Ann,Submitted,«15»,20.00,Yes\n\"Participant 72\",Bo,Submitted,,20.00,No\n"},
		"Moodle's commas":  {"", "Identifier,Status,Grade,Maximum Grade\nParticipant 71,Submitted,«\"7,50\"»,\"10,00\"\n"},
	} {
		var before, after string
		for part := range strings.SplitSeq(c.file, "»") {
			kept, written, _ := strings.Cut(part, "«")
			before, after = before+kept, after+kept+written
		}
		m := marking(t, a, before)
		if got, _ := filled(t, m, c.column, allGet(m, 75)); got != after || !m.Roster.IsCanvas() && !m.Roster.IsMoodle() {
			t.Errorf("%s: got\n%q, want\n%q", name, got, after)
		}
	}
}

func TestAGradebookThatCannotBeFilledSafely(t *testing.T) {
	a := &Assignment{Title: "Lab 1", Marks: marksOf11}
	for _, c := range []struct{ column, file, want string }{
		{"", "Student,ID,lab1 (771),LAB-1 (802)\nAnn,1,,\n", "roster.csv:1: the title \"Lab 1\" fits more than one column: lab1 (771), LAB-1 (802); choose one with --column"},
		{"", "Student,ID,Lab 1 (771),Lab 1 (802)\nAnn,1,,\n", "more than one column"},
		{"80", "Student,ID,Lab 1 (802)\nAnn,1,\n", "no column has the number \"80\""},
		{"", "Student,ID,Lab 1\nPoints Possible,,(read only)\nAnn,1,\n", "roster.csv:2: the column is out of \"(read only)\""},
		{"", "Student,ID,Lab 1\nPoints Possible,,\"1,000\"\nAnn,1,\n", "can be read in two ways"},
		{"", "Identifier,Status,Grade,Scale\nParticipant 1,Submitted,,Pass\n", "grade type to Point"},
	} {
		if _, err := gradebookOf(marking(t, a, c.file), c.column); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %v, want %q", c.file, err, c.want)
		}
	}
}

func TestADoubtNeverBecomesAMark(t *testing.T) {
	a := assigned(t, 5)
	m := marking(t, a, smallGradebook)
	grades := wantRows(t, m, download(t, files{"ashkim_1003_1_m.save": playAs(t, a, "whoever", "rush", 1000)}), "Ash, Kim|1003|doubtful*", "*missing*", "*missing*")
	out, notices := filled(t, m, "", grades)
	gametest.Equal(t, "the gradebook", out, strings.NewReplacer("bray,", "bray,0", "cng,", "cng,0").Replace(smallGradebook))
	gametest.Equal(t, "the notice", notices[0], "Ash, Kim (doubtful) is left blank, for you to decide")

	// A download that was cut off must not give the whole class 0.
	grades = wantRows(t, m, gametest.File(t, "submissions.zip", "PK\x03\x04"), "*missing*", "*missing*", "*missing*", "||not_a_save*cut short*")
	book, _ := m.CanvasGradebook("")
	if file, _, err := book.Fill(grades); err == nil || file != nil {
		t.Errorf("%q, %v", file, err)
	}
}

func TestATitleIsNoFormula(t *testing.T) {
	m := marking(t, &Assignment{Title: "=1+1", Marks: marksOf11}, "Student,ID\nAnn,1\n")
	out, _ := filled(t, m, "", allGet(m, 5))
	gametest.Equal(t, "the gradebook", out, "Student,ID,'=1+1\nAnn,1,5\n")
}

func TestOnlyStudentsAreMissing(t *testing.T) {
	a := &Assignment{Dungeons: 1}
	for _, roster := range []string{
		"name,id\nAnn Lee,41\nSok Mean,42\nTotal,2\n",
		"name,id\nPoints Possible,100\nSection A,\nAnn Lee,41\nname,id\nSok Mean,42\nClass average,71.5\n2 students,\n",
		"id,name\n41,Ann Lee\n42,Sok Mean\nTotal,2\n",
		"Learner,ID,Lab 1 (771)\nAnn Lee,41,\nSok Mean,42,\n",
		",ID,Section\n    Points Possible,,\nAnn Lee,41,CS101; Fall\nSok Mean,42,CS101; Fall\n",
		"Nom,Matricule 2026,TP 1\nAnn Lee,41,\nSok Mean,42,\nTotal,2,\n",
		"Ann Lee,41,CS101; Fall\nSok Mean,42,CS101; Fall\n",
		"First name,Last name,ID\nAnn,Lee,41\nSok,Mean,42\nTotal,,2\n",
	} {
		grades, _, err := marking(t, a, roster).Grade([]string{t.TempDir()})
		if got := problem.Names(grades, func(g Grade) string { return g.Student + " " + g.ID }); err != nil || !slices.Equal(got, []string{"Ann Lee 41", "Sok Mean 42"}) {
			t.Errorf("%q: got %q, %v", roster, got, err)
		}
	}
}

func TestMarksThatCannotBeScaledAreNoted(t *testing.T) {
	m := marking(t, &Assignment{Title: "Lab 1", Marks: marksOf11}, "Student,ID,Lab 1 (802),Quiz (803)\nAnn,1,,5.00\n")
	_, notices := filled(t, m, "", allGet(m, 75))
	gametest.List(t, "the notices", notices, "the gradebook has no Points Possible row, so the marks are written out of 100")
}
