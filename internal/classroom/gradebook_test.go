package classroom

import (
	"slices"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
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
		grades = append(grades, Grade{Student: s.Name, Status: OK, Points: points, row: s.row})
	}
	return grades
}

func TestAGradebookHasWhatItsSiteImports(t *testing.T) {
	a := &Assignment{Title: "Lab 1", Marks: marksOf11}
	// Everyone has 75 points out of 100.
	for name, c := range map[string]struct{ column, file, want string }{
		"the exact title": {"", "Student,ID,lab1 (771),Lab 1 (802),Notes\nPoints Possible,,10,10,\nAnn,1,3,,+2 days\n", "Student,ID,Lab 1 (802)\nPoints Possible,,10\nAnn,1,7.5\n"},
		"a loose title":   {"", "Student,ID,lab1 (771),Lab 1.1 (802)\nPoints Possible,,10,10\nAnn,1,,3\n", "Student,ID,lab1 (771)\nPoints Possible,,10\nAnn,1,7.5\n"},
		"by its number":   {"771", "Student,ID,Quiz (771),Lab 1 (802)\nPoints Possible,,10,10\nAnn,1,,3\n", "Student,ID,Quiz (771)\nPoints Possible,,10\nAnn,1,7.5\n"},
		"every kind of column": {
			"", "Student,ID,group,SIS User ID,SIS Login ID,Integration ID,Root Account,Section,other id,Lab 1 (802),Quiz (803),Current Score\n" +
				",,,,,,,,,Manual Posting,,\nPoints Possible,,,,,,,,,10,5,(read only)\nAnn,1,Red,41,al,i1,uni,A,x,,4,80\nBo,2,Red,42,br,i2,uni,A,,N/A,3,60\n\"Student, Test\",3,,,t3,,uni,A,,,,\n",
			"Student,ID,SIS User ID,SIS Login ID,Integration ID,Root Account,Section,Lab 1 (802)\n" +
				"Points Possible,,,,,,,10\nAnn,1,41,al,i1,uni,A,7.5\nBo,2,42,br,i2,uni,A,N/A\n\"Student, Test\",3,,t3,,uni,A,7.5\n",
		},
		"Windows": {
			"", "\ufeff\"Student\",\"ID\",\"Lab 1 (802)\",Notes\r\n\"    Points Possible\",\"\",\"10.00\",\r\n\r\n\"=Lee, Ann\",\"1\",\"\",\"two\r\nlines\t\"\r\nBo,2,,",
			"Student,ID,Lab 1 (802)\n\"    Points Possible\",,10.00\n\"=Lee, Ann\",1,7.5\nBo,2,7.5\n",
		},
		"short rows":       {"", "Student,ID,Lab 1 (802)\rJosé,1,\rZoë,2\r", "Student,ID,Lab 1 (802)\nJosé,1,75\nZoë,2,75\n"},
		"a thousand":       {"", "Student,ID,Lab 1 (802)\nPoints Possible,,\"1,000.00\"\nAnn,1,\n", "Student,ID,Lab 1 (802)\nPoints Possible,,\"1,000.00\"\nAnn,1,750\n"},
		"in Spanish":       {"", "Student,ID,Lab 1 (802)\n,,Manual Posting\nPuntos posibles,,10.00\nAnn,1,\n", "Student,ID,Lab 1 (802)\nPuntos posibles,,10.00\nAnn,1,7.5\n"},
		"semicolons":       {"", "Student;ID;Lab 1 (802)\nPoints Possible;;10,00\nLee, Ann;1;\nRay, Bo;2;7,5\n", "Student;ID;Lab 1 (802)\nPoints Possible;;10,00\nLee, Ann;1;7,50\nRay, Bo;2;7,5\n"},
		"a German 1000":    {"", "Student;ID;Lab 1 (802)\nPoints Possible;;1.000,00\nAnn;1;\n", "Student;ID;Lab 1 (802)\nPoints Possible;;1.000,00\nAnn;1;750,00\n"},
		"semicolons, dots": {"", "Student;ID;Lab 1 (802)\nPoints Possible;;10.00\nAnn;1;\n", "Student;ID;Lab 1 (802)\nPoints Possible;;10.00\nAnn;1;7.5\n"},
		"commas twice":     {"", "Student,ID,Lab 1 (802)\nPoints Possible,,\"10,00\"\nAnn,1,\n", "Student,ID,Lab 1 (802)\nPoints Possible,,\"10,00\"\nAnn,1,\"7,50\"\n"},
		"split names": {
			"", "LastName,FirstName,ID,Section,Lab 1 (802)\nPoints Possible,,,,10\nSum,Ann,1,CS101; Fall,\nNg,Cy,3,CS101; Fall,EX\n",
			"LastName,FirstName,ID,Section,Lab 1 (802)\nPoints Possible,,,,10\nSum,Ann,1,CS101; Fall,7.5\nNg,Cy,3,CS101; Fall,EX\n",
		},
		"a new column": {"", "Marks\nStudent;ID;Quiz (1)\nPoints Possible;;5,00\nAnn;1\nBo;2;3;more\n", "Student;ID;Lab 1\nPoints Possible;;100,00\nAnn;1;75,00\nBo;2;75,00\n"},
		"Moodle": {
			"", "\ufeffIdentifier,Status,Grade,\"Maximum Grade\",Grade can be changed,Last modified (grade),Feedback\nParticipant 71,Submitted,,20.00,Yes,-,\"Two\nlines\"\nParticipant 72,Submitted,,20.00,No,-,\n",
			"Identifier,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback\nParticipant 71,Submitted,15,20.00,Yes,-,\"Two\nlines\"\nParticipant 72,Submitted,,20.00,No,-,\n",
		},
		"Moodle's commas": {"", "Identifier,Status,Grade,Maximum Grade\nParticipant 71,Submitted,,\"10,00\"\n", "Identifier,Status,Grade,Maximum Grade\nParticipant 71,Submitted,\"7,50\",\"10,00\"\n"},
	} {
		m := marking(t, a, c.file)
		if got, _ := filled(t, m, c.column, allGet(m, 75)); got != c.want || !m.Roster.IsCanvas() && !m.Roster.IsMoodle() {
			t.Errorf("%s: got\n%q, want\n%q", name, got, c.want)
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
	const gradebook = "Student,ID,Lab 1 (771)\nPoints Possible,,100\nKim Ash,1003,\nBo Ray,1004,55\nCy Ng,1005,\n"
	a := cellar(t, 1)
	m := marking(t, a, gradebook)
	grades := wantRows(t, m, download(t, files{"ashkim_1003_1_m.save": worth(t, a, "1004", 80)}), "Kim Ash|1003|doubtful*", "*missing*", "*missing*")
	out, notices := filled(t, m, "", grades)
	gametest.Equal(t, "the gradebook", out, gradebook)
	gametest.List(t, "the notices", notices, "doubtful, so no mark is written: Kim Ash", "missing, so no mark is written: Bo Ray; Cy Ng")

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
	a := &Assignment{Dungeons: 1, Game: gametest.Load(t, load.Request{})}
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
