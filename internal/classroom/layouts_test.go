package classroom

import (
	"archive/zip"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/session"
	"dungeonescape/internal/store"
	"dungeonescape/internal/store/save"
)

type files = map[string]string

// download zips some files as a course site would.
func download(t *testing.T, all files) string {
	return gametest.File(t, "download.zip", gametest.Zip(all))
}

// cellar is an assignment whose games are quick, and whose mark is the score.
func cellar(t *testing.T, dungeons int) *Assignment {
	return &Assignment{Title: "Lab 1", Seed: 5, Dungeons: dungeons, Marks: Marks{Score: 100, FullScore: 100, CountsMean: true}, Game: gametest.Fresh(t, gametest.Cellar(t))}
}

// typed is the save of a student who types some lines.
func typed(t *testing.T, a *Assignment, id string, dungeon int, lines ...string) string {
	t.Helper()
	dir, game := t.TempDir(), a.GameFor("lab1", StudentID(id), dungeon)
	game.Save = filepath.Join(dir, "mine.save")
	if err := (&session.Session{Display: gametest.Typing(lines...), Asides: io.Discard, Storage: save.Disk{Home: store.Home(dir)}}).Start(game); err != nil {
		t.Fatal(err)
	}
	return gametest.Read(t, game.Save)
}

// worth is a game of the cellar's first dungeon that earns an even number of points, up to 90.
func worth(t *testing.T, a *Assignment, id string, points int) string {
	return worthIn(t, a, id, 1, points)
}

func worthIn(t *testing.T, a *Assignment, id string, dungeon, points int) string {
	return typed(t, a, id, dungeon, append(slices.Repeat([]string{"east", "west"}, (90-points)/2), "south 2", "go exit")...)
}

// wantMarks checks each row's status and points, written as "ok 80", with "late" after them if it is.
func wantMarks(t *testing.T, m *Marking, path, want string) {
	t.Helper()
	grades, _, err := m.Grade([]string{path})
	var got []string
	for _, row := range Table(grades)[1:] {
		got = append(got, strings.Join(strings.Fields(row[2]+" "+row[6]+" "+strings.ReplaceAll(row[3], "yes", "late")), " "))
	}
	if strings.Join(got, ", ") != want || err != nil {
		t.Errorf("got  %s\nwant %s\n%q, %v", strings.Join(got, ", "), want, Table(grades)[1:], err)
	}
}

// wantWarning checks that grading says something on standard error.
func wantWarning(t *testing.T, m *Marking, path, want string) {
	t.Helper()
	_, warnings, err := m.Grade([]string{path})
	if err != nil || !slices.ContainsFunc(warnings, func(w string) bool { return strings.Contains(w, want) }) {
		t.Errorf("no %q in %q, %v", want, warnings, err)
	}
}

// Each site's roster of Kim Ash, Bo Ray and Cy Ng.
const (
	plainRoster  = "name,id,email\nKim Ash,1003,kash@uni.edu\nBo Ray,1004,bray@uni.edu\nCy Ng,1005,cng@uni.edu\n"
	canvasRoster = "Student,ID,SIS Login ID,Section,Lab 1 (771)\n,,,,Manual Posting\n    Points Possible,,,,100\n\"Ash, Kim\",1003,kash,A,\n\"Ray, Bo\",1004,bray,A,\n\"Ng, Cy\",880,cng,A,\n"
	moodleRoster = "Identifier,Full name,Email address,Status,Grade,Maximum Grade\n" +
		"Participant 71,Kim Ash,kash@uni.edu,Submitted for grading,,100\nParticipant 72,Bo Ray,bray@uni.edu,Submitted for grading,,100\nParticipant 73,Cy Ng,cng@uni.edu,Submitted for grading,,100\n"
	sakaiRoster = "Lab 1,Points\n\nDisplay ID,ID,Last Name,First Name,grade,Submission date,Late submission\n" +
		"kash,kash,Ash,Kim,,2026-10-01T09:15Z,On time\nbray,bray,Ray,Bo,,2026-10-01T09:16Z,On time\ncng,cng,Ng,Cy,,2026-10-01T09:17Z,On time\n"
	autolabRoster     = "F26,kash@uni.edu,Ash,Kim,SCS,CS,2,,15122,1,A\nF26,bray@uni.edu,Ray,Bo,SCS,CS,2,,15122,1,A\nF26,cng@uni.edu,Ng,Cy,SCS,CS,2,,15122,1,A\n"
	brightspaceRoster = "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#41003,#kash,Ash,Kim,#\n#41004,#bray,Ray,Bo,#\n#41005,#cng,Ng,Cy,#\n"
)

// layouts has each way in which a course site names a student's file, with placeholders in capitals.
var layouts = []struct {
	name, roster, path string
	// paperwork is what the site adds for each student.
	paperwork []string
}{
	{"Canvas", canvasRoster, "lastfirst_USER_50NUMBER_mine.save", []string{"lastfirst_USER_link.html"}},
	{"a Canvas quiz", canvasRoster, "last_firstUSER_question_880_50NUMBER_mine.save", nil},
	{"Moodle", moodleRoster, "FIRST LAST_NUMBER_assignsubmission_file/mine.save", []string{"FIRST LAST_NUMBER_assignsubmission_onlinetext/onlinetext.html"}},
	{"flat Moodle", moodleRoster, "FIRST LAST_NUMBER_assignsubmission_file_mine.save", nil},
	{"blind Moodle", moodleRoster, "Participant_NUMBER_assignsubmission_file/mine.save", nil},
	{"Sakai", sakaiRoster, "lab1/LAST, FIRST(LOGIN)/Submission attachment(s)/mine.save", []string{
		"lab1/LAST, FIRST(LOGIN)/timestamp.txt", "lab1/LAST, FIRST(LOGIN)/comments.txt", "lab1/LAST, FIRST(LOGIN)/feedbackText.html", "lab1/LAST, FIRST(LOGIN)/LAST, FIRST(LOGIN)_submissionText.html", "lab1/grades.csv",
	}},
	{"flat Sakai", sakaiRoster, "lab1/LAST, FIRST(LOGIN)_Submission attachment(s)_mine.save", nil},
	{"Sakai's lone names", sakaiRoster, "lab1/FIRST,(LOGIN)/Submission attachment(s)/mine.save", nil},
	{"Autolab", autolabRoster, "LOGIN@uni.edu_1_handin.save", nil},
	{"Autolab, with _ in the name", autolabRoster, "1_LOGIN@uni.edu_lab1_handin.save", nil},
	{"Blackboard", plainRoster, "Lab 1_LOGIN_attempt_2026-10-01-09-15-00_mine.save", []string{"Lab 1_LOGIN_attempt_2026-10-01-09-15-00.txt"}},
	{"Brightspace", brightspaceRoster, "USER-5678 - FIRST LAST - Oct 1, 2026 915 AM/mine.save", []string{"index.html"}},
	{"Brightspace's teams", brightspaceRoster, "3NUMBER-5678 - Red NUMBER - FIRST LAST - Oct 1, 2026 915 AM/mine.save", nil},
	{"GitHub Classroom", plainRoster, "lab1-submissions/lab1-LOGIN/saves/mine.save", []string{"lab1-submissions/lab1-LOGIN/README.md", "lab1-submissions/lab1-LOGIN/.git/HEAD"}},
	{"a file that has its owner's id", plainRoster, "FIRST LAST/lab1-kash.save", nil},
}

// nameless has the ways that name nobody. Their numbers are also students' ids.
var nameless = []string{
	"anon_QrNUMBERTk_USER_mine.save", "thewinners_USER_50NUMBER_mine.save", "Red_NUMBER_assignsubmission_file/mine.save", "Default group_assignsubmission_file/NUMBER.save",
	"lab1/Red (a1f-NUMBER)/Submission attachment(s)/mine.save", "lab1/9c0e-NUMBER (Anonymous User)/Submission attachment(s)/mine.save", "submission_USER/mine.save", "USER/mine.save",
}

func pathOf(layout, first, last, login string, user, number int) string {
	return strings.NewReplacer("FIRST", first, "LAST", last, "first", strings.ToLower(first), "last", strings.ToLower(last), "LOGIN", login, "USER", fmt.Sprint(user), "NUMBER", fmt.Sprint(number)).Replace(layout)
}

func threePaths(layout string) (kim, bo, cy string) {
	return pathOf(layout, "Kim", "Ash", "kash", 1003, 71), pathOf(layout, "Bo", "Ray", "bray", 1004, 72), pathOf(layout, "Cy", "Ng", "cng", 880, 73)
}

func TestEveryLayoutThatNamesItsSenders(t *testing.T) {
	a := cellar(t, 1)
	kims, mistyped := worth(t, a, "kash", 80), worth(t, a, "bary", 60)
	for _, l := range layouts {
		t.Run(l.name, func(t *testing.T) {
			kim, bo, cy := threePaths(l.path)
			all := files{kim: kims, bo: mistyped, cy: kims}
			for _, paper := range l.paperwork {
				kim, bo, _ := threePaths(paper)
				all[kim], all[bo] = "<p>Hello</p>", ""
			}
			for _, path := range []string{download(t, all), gametest.Folder(t, all)} {
				wantMarks(t, marking(t, a, l.roster), path, "ok 80, ok 60, copied")
				wantRows(t, marking(t, a, ""), path, "bary|bary|ok||won|60|60|from *", "kash|kash|ok||won|80|80|*more than once*")
			}
		})
	}
}

func TestEveryLayoutThatNamesNobody(t *testing.T) {
	a := cellar(t, 1)
	kims, bos, mistyped := worth(t, a, "kash", 80), worth(t, a, "bray", 70), worth(t, a, "gnc", 60)
	for _, layout := range nameless {
		// Each game lies under a classmate's numbers.
		kim, bo, cy := threePaths(layout)
		path := download(t, files{bo: kims, kim: bos, cy: mistyped})
		wantRows(t, marking(t, a, canvasRoster), path, "Ash, Kim|1003|ok||won|80|80|", "Ray, Bo|1004|ok||won|70|70|", "Ng, Cy|880|missing|||||", "|gnc|doubtful|||||download.zip/*.save: *it is worth 60 points*")
		wantMarks(t, marking(t, a, moodleRoster), path, "ok 80, ok 70, doubtful, doubtful")
	}
}

func TestTeamsShareAGame(t *testing.T) {
	a := cellar(t, 1)
	const roster = "name,id,login,group\nKim Ash,1003,kash,Team 1\nBo Ray,1004,bray,Team 1\nCy Ng,73,cng,Team 15\nDi Roy,1006,droy,Default group\nEd Orr,1007,eorr,Default group\n"
	bos := worth(t, a, "bray", 80)
	for _, layout := range []string{
		"team%d_1003_5002_x.save", "Team %d_5_assignsubmission_file/x.save", "lab1/Team %d (a1f-73)/Submission attachment(s)/x.save", "301-5678 - Team %d - Somebody - Oct 1, 2026 915 AM/x.save",
	} {
		all := files{
			fmt.Sprintf(layout, 1): bos, fmt.Sprintf(layout, 15): bos, "Default group_assignsubmission_file/x.save": worth(t, a, "droy", 70),
			"lab1/Team 1 (a1f-73)/members.txt": "Ash, Kim(kash); Ray, Bo(bray)",
		}
		wantMarks(t, marking(t, a, roster), download(t, all), "ok 80, ok 80, copied, ok 70, missing")
	}
	byKim := download(t, files{"301-5678 - Owls - Kim Ash - Oct 1, 2026 915 AM/x.save": bos})
	wantRows(t, marking(t, a, roster), byKim, "Kim Ash|1003|ok|*|80|played by their teammate Bo Ray", "Bo Ray|1004|ok|*|80|", "*missing*", "*missing*", "*missing*")
	wantWarning(t, marking(t, a, roster), byKim, "column of groups makes teams")
	// Without that column, nothing says that they are a team.
	wantRows(t, marking(t, a, plainRoster), byKim, "Kim Ash|1003|doubtful|||||*the id of Bo Ray, so it counts for neither*worth 80*", "Bo Ray|1004|missing*", "*missing*")
}

func TestTheSitesOwnStatus(t *testing.T) {
	a := cellar(t, 1)
	all := files{"Red_73_assignsubmission_file/m.save": worth(t, a, "kash", 80)}
	for statuses, want := range map[[2]string]string{
		{"Submitted for grading", "No submission - Assignment is overdue by: 3 days"}:     "ok 80, missing",
		{"Submitted for grading - 2 hours 5 mins late", "Draft (not submitted)"}:          "ok 80 late, missing",
		{"Submitted for grading - Extension granted until: Friday", "Submitted - Graded"}: "ok 80, doubtful",
		{"No submission", "Enrolled"}: "doubtful, missing",
		{"Draft (not submitted)", ""}: "doubtful, missing",
	} {
		roster := fmt.Sprintf("Identifier,Full name,Email address,Status\nParticipant 71,Kim Ash,kash@uni.edu,%s\nParticipant 73,Cy Ng,cng@uni.edu,%s\n", statuses[0], statuses[1])
		wantMarks(t, marking(t, a, roster), download(t, all), want)
	}
	wantMarks(t, marking(t, a, strings.Replace(sakaiRoster, "On time", "Late", 1)), download(t, all), "ok 80 late, missing, missing")
	wantMarks(t, marking(t, a, canvasRoster), download(t, files{
		"ashkim_LATE_1003_5001_m.save": worth(t, a, "kash", 80), "LATE_anon_Qr7Tk_5002_m.save": worth(t, a, "bray", 70), "ngcy_880_5003_too_late.save": worth(t, a, "cng", 60),
	}), "ok 80 late, ok 70 late, ok 60")
}

func TestSavesThatArePastedAsText(t *testing.T) {
	a := cellar(t, 2)
	text := save.AsText([]byte(worthIn(t, a, "kash", 1, 80))) + save.AsText([]byte(worthIn(t, a, "kash", 2, 60)))
	page := "<!DOCTYPE html><html><body><p>" + strings.ReplaceAll(text, "\n", "<br />") + "</p></body></html>"
	for name, pasted := range (files{
		"ashkim_1003_text.html": page, "Kim Ash_71_assignsubmission_onlinetext/onlinetext.html": page, "lab1/Ash, Kim(kash)/Ash, Kim(kash)_submissionText.html": page,
		"game.txt": "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"),
	}) {
		wantMarks(t, marking(t, a, plainRoster), download(t, files{name: pasted}), "ok 70, missing, missing")
	}
	wantRows(t, marking(t, a, plainRoster), download(t, files{"ashkim_1003_text.html": page[:300]}), "Kim Ash|1003|not_a_save*pasted again*", "*missing*", "*missing*")
}

const gradescopeMetadata = `---
submission_1:
  :submitters:
  - :name: Bo Ray
    :sid: 1004
    :email: bray@uni.edu
  :created_at: 2026-10-01 09:15:00.000000000 Z
submission_2:
  :submitters:
  - :name: Kim Ash
    :sid:
    :email: kash@uni.edu
  - :name: Cy Ng
    :email: cng@uni.edu
`

func TestGradescopesExport(t *testing.T) {
	a := cellar(t, 1)
	kim := worth(t, a, "kash", 80)
	export := func(metadata string, all files) string {
		inside := files{"export/" + gradescopeIndex: metadata}
		for name, text := range all {
			inside["export/"+name] = text
		}
		return download(t, inside)
	}
	// A student's own index makes no team.
	both := export(gradescopeMetadata, files{"submission_1/m.save": kim, "submission_2/m.save": kim, "submission_1/" + gradescopeIndex: strings.ReplaceAll(gradescopeMetadata, "cng", "bray")})
	wantRows(t, marking(t, a, plainRoster), both, "Kim Ash|1003|ok||won|80|80|", "Bo Ray|1004|copied*game of Kim Ash*", "Cy Ng|1005|ok||won|*teammate Kim Ash")
	wantRows(t, marking(t, a, ""), both, "Bo Ray|bray@uni.edu|copied*", "Cy Ng|cng@uni.edu|ok*", "Kim Ash|kash@uni.edu|ok*")

	// Kim sent nothing, and gets nothing for what somebody else sent.
	wantMarks(t, marking(t, a, plainRoster), export(gradescopeMetadata, files{"submission_1/m.save": kim}), "missing, doubtful, missing")
	wantRows(t, marking(t, a, "name,id\nKim Ash,kash\n"), export(gradescopeMetadata, files{"submission_1/m.save": kim}), "Kim Ash|kash|missing*", "Bo Ray|*|doubtful|||||*not on the roster", "Cy Ng|*")

	_, _, err := marking(t, a, "").Grade([]string{export("submission_1:\n  :submitters:\n  - :name: \"Bo", files{"submission_1/m.save": kim})})
	if err == nil || !strings.Contains(err.Error(), gradescopeIndex+": this is damaged") {
		t.Error(err)
	}
}

func TestOneSubmissionByEmail(t *testing.T) {
	a := cellar(t, 1)
	for _, c := range []struct {
		playedAs, students, roster string
		want                       Status
	}{
		{"kash", "kash@uni.edu", "", OK},
		{"kash@uni.edu", "Kash@Uni.edu", "", OK},
		{"kash@uni.edu", "kash", "", OK},
		{"1003", "kash@uni.edu", "name,id,login\nKim Ash,1003,kash\n", OK},
		{"bray", "kash@uni.edu bray@uni.edu", plainRoster, OK},
		{"bray", "", plainRoster, OK},
		{"bray", "", "", OK},
		{"bray", "kash@uni.edu", plainRoster, Doubtful},
		{"<b>ray", "kash@uni.edu", "", Doubtful},
	} {
		var people []Submitter
		for email := range strings.FieldsSeq(c.students) {
			people = append(people, Submitter{Email: email})
		}
		g, err := marking(t, a, c.roster).GradeOne([]string{gametest.File(t, "m.save", worth(t, a, c.playedAs, 80))}, people)
		if output := ForGradescope(g).Output; err != nil || g.Status != c.want || (g.Points > 0) != (c.want == OK) || strings.Contains(output, "<b>") || strings.Contains(output, "roster") {
			t.Errorf("%+v: %s, %v", c, output, err)
		}
	}
}

func TestUploadsThatCannotBeRead(t *testing.T) {
	a := assigned(t, 5)
	kim := playAs(t, a, "1003", "careful", 1000)
	zipped := gametest.Zip(files{"m.save": kim})
	var lzma strings.Builder
	w := zip.NewWriter(&lzma)
	if _, err := w.CreateRaw(&zip.FileHeader{Name: "m.save", Method: 14}); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	m := marking(t, a, "name,id\nKim Ash,1003\n")
	for upload, want := range map[string]string{
		kim[:strings.LastIndex(kim, `{"snapshot"`)+20]: "doubtful*it was cut short, with*",
		kim[:5000]:             "not_a_save*cut off before the game begins*",
		zipped[:len(zipped)/2]: "not_a_save*a zip that is cut short*",
		gametest.Zip(files{"__MACOSX/._m.save": "x"}): "not_a_save*an empty zip",
		lzma.String():        "not_a_save*a compression that cannot be read here*",
		"7z\xbc\xaf\x27\x1c": "not_a_save*a compression that cannot be read here*",
		strings.Replace(kim, `"version":`, `"version":9`, 1): "doubtful*a newer version*",
	} {
		path := download(t, files{"ashkim_1003_5002_x.zip": upload})
		wantRows(t, m, path, "Kim Ash|1003|"+want)
		wantWarning(t, m, path, "Kim Ash: ")
	}
	wantRows(t, marking(t, a, ""), gametest.File(t, "all.zip", gametest.Zip(nil)), "||not_a_save*an empty zip*")
	wantRows(t, m, gametest.File(t, "m.save", strings.TrimSpace(kim)), "Kim Ash|1003|ok||won|*|")
}

func TestAZipsOldEncodingMatchesTheRoster(t *testing.T) {
	a := cellar(t, 1)
	bos := worth(t, a, "1004", 80)
	inner := files{"Jos\x82 Ib\xa0\xa4ez/m.save": bos, "Bo Ray/m.save": bos}
	for _, path := range []string{download(t, inner), download(t, files{"nested.zip": gametest.Zip(inner)})} {
		wantMarks(t, marking(t, a, "name,id\nJosé Ibáñez,1003\nBo Ray,1004\n"), path, "copied, ok 80")
	}
}
