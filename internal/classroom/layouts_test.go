package classroom

import (
	"archive/zip"
	"slices"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
)

const smallRoster = "name,id,email\nKim Ash,1003,kash@uni.edu\nBo Ray,1004,bray@uni.edu\nCy Ng,1005,cng@uni.edu\n"

type files = map[string]string

// download zips some files as a course site would.
func download(t *testing.T, all files) string {
	return gametest.File(t, "download.zip", gametest.Zip(all))
}

// wantWarning checks that grading says something on standard error.
func wantWarning(t *testing.T, m *Marking, path, want string) {
	t.Helper()
	_, warnings, err := m.Grade([]string{path})
	if err != nil || !slices.ContainsFunc(warnings, func(w string) bool { return strings.Contains(w, want) }) {
		t.Errorf("no %q in %q, %v", want, warnings, err)
	}
}

func TestResubmissionsAreOneStudents(t *testing.T) {
	a := assigned(t, 5)
	first, second, bo := playAs(t, a, "kash", "careful", 3), playAs(t, a, "kash", "careful", 1000), playAs(t, a, "bray", "rush", 1000)
	for site, c := range map[string]struct {
		files
		bo, kim string
	}{
		"Autolab": {files{
			"kash@uni.edu_1_handin.zip": gametest.Zip(files{"m.save": first}), "kash@uni.edu_2_handin.zip": gametest.Zip(files{"m.save": second}), "bray@uni.edu_1_handin.save": bo,
		}, "bray@uni.edu|bray@uni.edu", "kash@uni.edu|kash@uni.edu"},
		"Brightspace": {files{
			"1234-5678 - Kim Ash - Oct 1, 2026 915 AM/m.save": first, "1234-5678 - Kim Ash - Oct 2, 2026 1015 PM/m.save": second,
			"1299-5678 - Bo Ray - 1 October 2026 0915 - m.save": bo, "index.html": "<html></html>",
		}, "Bo Ray|bray", "Kim Ash|kash"},
		"Sakai": {files{
			"Lab 1/Ash, Kim(kash)/Submission attachment(s)/a.save": first, "Lab 1/Ash, Kim(kash)/Submission attachment(s)/b.save": second,
			"Lab 1/Ash, Kim(kash)/timestamp.txt": "20261001", "Lab 1/Ray, Bo(bray)/Submission attachment(s)/m.save": bo,
			"Lab 1/Ng, Cy(cng)/comments.txt": "", "Lab 1/grades.csv": "Display ID,ID",
		}, "Ray, Bo|bray", "Ash, Kim|kash"},
		"Blackboard": {files{
			"Lab_1_2_kash_attempt_2026-10-01-09-15-00_m.save": first, "Lab_1_2_kash_attempt_2026-10-01-09-15-00.txt": "Name: Kim Ash (kash)",
			"Lab_1_2_kash_attempt_2026-10-02-09-15-00_m.save": second, "Lab_1_2_bray_attempt_2026-10-01-10-00-00_m.save": bo,
		}, "bray|bray", "kash|kash"},
	} {
		t.Run(site, func(t *testing.T) {
			const won, lost = "|ok|no|won|*|of 2 files*rooms cleared", "|ok|no|*|"
			rows := []string{c.bo + lost, c.kim + won}
			slices.Sort(rows)
			for _, path := range []string{download(t, c.files), gametest.Folder(t, c.files)} {
				wantRows(t, marking(t, a, ""), path, rows...)
				wantRows(t, marking(t, a, smallRoster), path, "Kim Ash|1003"+won, "Bo Ray|1004"+lost, "Cy Ng|1005|missing|no|||0|")
			}
		})
	}
}

func TestAStudentsOwnFileNameIsNotASites(t *testing.T) {
	a := assigned(t, 5)
	wantRows(t, marking(t, a, ""), download(t, files{
		"ashkim_1003_5002_Bo Ray_72_assignsubmission_file.save": playAs(t, a, "1003", "rush", 1), "raybo_1004_5003_m.save": playAs(t, a, "1004", "rush", 1),
	}), "ashkim|1003|unfinished*", "raybo|1004|unfinished*")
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
	a := assigned(t, 5)
	kim := playAs(t, a, "kash", "careful", 1000)
	export := func(metadata string, all files) string {
		inside := files{"export/" + gradescopeIndex: metadata}
		for name, text := range all {
			inside["export/"+name] = text
		}
		return download(t, inside)
	}
	both := export(gradescopeMetadata, files{"submission_1/m.save": kim, "submission_2/m.save": kim})
	wantRows(t, marking(t, a, smallRoster), both, "Kim Ash|1003|ok|no|won|*|", "Bo Ray|1004|copied*game of Kim Ash*", "Cy Ng|1005|ok|no|won|*teammate Kim Ash")
	wantRows(t, marking(t, a, ""), both, "Bo Ray|bray@uni.edu|copied*", "Cy Ng|cng@uni.edu|ok*", "Kim Ash|kash@uni.edu|ok*")

	// Kim sent nothing, and gets nothing for what somebody else sent.
	wantRows(t, marking(t, a, smallRoster), export(gradescopeMetadata, files{"submission_1/m.save": kim}), "Kim Ash|1003|missing*", "Bo Ray|1004|copied*", "Cy Ng|1005|missing*")
	wantRows(t, marking(t, a, "name,id\nKim Ash,kash\n"), export(gradescopeMetadata, files{"submission_1/m.save": kim}), "Kim Ash|kash|missing*", "Bo Ray|*|doubtful|no|||0|*not on the roster")

	unlabelled := download(t, files{"submission_1/m.save": kim, "submission_2/m.save": kim})
	wantRows(t, marking(t, a, ""), unlabelled, "kash|kash|ok*does not say who sent it*more than once*")

	_, _, err := marking(t, a, "").Grade([]string{export("submission_1:\n  :submitters:\n  - :name: \"Bo", files{"submission_1/m.save": kim})})
	if err == nil || !strings.Contains(err.Error(), gradescopeIndex+":3: this is damaged") {
		t.Error(err)
	}
}

func TestOneSubmissionByEmail(t *testing.T) {
	a := assigned(t, 5)
	for _, c := range []struct {
		playedAs, students, roster string
		want                       Status
	}{
		{"kash", "kash@uni.edu", "", OK},
		{"kash@uni.edu", "Kash@Uni.edu", "", OK},
		{"kash@uni.edu", "kash", "", OK},
		{"1003", "kash@uni.edu", "name,id,login\nKim Ash,1003,kash\n", OK},
		{"bray", "kash@uni.edu bray@uni.edu", smallRoster, OK},
		{"bray", "kash@uni.edu", smallRoster, Copied},
		{"bray", "kash@uni.edu", "", Doubtful},
	} {
		g, err := marking(t, a, c.roster).GradeOne([]string{gametest.File(t, "m.save", playAs(t, a, c.playedAs, "rush", 1000))}, strings.Fields(c.students))
		if err != nil || g.Status != c.want || (g.Points > 0) != (c.want == OK) {
			t.Errorf("%+v: %+v, %v", c, g, err)
		}
	}
}

func TestMoodlesNumbersTellNamesakesApart(t *testing.T) {
	a := assigned(t, 5)
	kim := playAs(t, a, "kash", "careful", 1000)
	const named = "Identifier,Full name,Email address,Status,Grade\n" +
		"Participant 71,Kim Ash,kash@uni.edu,Submitted for grading - 2 hours 5 mins late,\nParticipant 72,Kim Ash,kash2@uni.edu,Submitted for grading,\n" +
		"Participant 73,Cy Ng,cng@uni.edu,No submission - Assignment is overdue by: 3 days,\n"
	wantRows(t, marking(t, a, named), download(t, files{"Kim Ash_71_assignsubmission_file/m.save": kim, "Kim Ash_72_assignsubmission_file/m.save": kim}),
		"Kim Ash|kash@uni.edu|ok|yes|won*", "Kim Ash|kash2@uni.edu|copied|no*", "Cy Ng|cng@uni.edu|missing|no*")

	const blind = "Identifier,Status,Grade\nParticipant 71,Submitted for grading,\nParticipant 72,Submitted for grading - 1 day late,\nParticipant 73,No submission,\n"
	wantRows(t, marking(t, a, blind), download(t, files{
		"Participant_71_assignsubmission_file_/m.save": kim, "Participant_72_assignsubmission_onlinetext_/onlinetext.html": "<p>Sorry</p>",
	}), "Participant 71|71|ok|no|won|*|", "Participant 72|72|not_a_save|yes*", "Participant 73|73|missing*")
}

const smallGradebook = "Student,ID,SIS Login ID,Lab 1 (771)\n    Points Possible,,,100\n\"Ash, Kim\",1003,kash,\n\"Ray, Bo\",1004,bray,\n\"Ng, Cy\",1005,cng,\n"

func TestCanvassOtherNames(t *testing.T) {
	a := assigned(t, 5)
	m, kim, bo := marking(t, a, smallGradebook), playAs(t, a, "kash", "careful", 1000), playAs(t, a, "bray", "careful", 1000)
	wantRows(t, m, download(t, files{"ashkim_1003_text.html": "<p>Hello</p>", "raybo_LATE_1004_link.html": "<html></html>"}),
		"Ash, Kim|1003|not_a_save|no*a web page*", "Ray, Bo|1004|not_a_save|yes*", "Ng, Cy|1005|missing*")

	anonymous := download(t, files{"LATE_anon_Qr7Tk_5002_x.save": kim, "anon_9zZab_5003_x.pdf": "%PDF-", "anon_9zZab_5004_x.save": bo, "anon_Ab12c_text.html": "<p></p>"})
	wantRows(t, m, anonymous, "Ash, Kim|1003|ok|yes*does not say who sent it*", "Ray, Bo|1004|ok|no*a PDF*", "Ng, Cy|1005|missing*", "||not_a_save*anon_Ab12c_text.html")
	wantWarning(t, m, anonymous, "Ash, Kim; Ray, Bo: the download does not say who sent it")

	// Somebody who has left the course is neither their namesake, nor the student whose game they sent.
	wantRows(t, m, download(t, files{"ashkim_2000_5002_x.save": playAs(t, a, "2000", "rush", 1), "youngzed_2001_5003_x.save": bo}),
		"Ash, Kim|1003|missing*", "Ray, Bo|1004|missing*", "Ng, Cy|1005|missing*", "ashkim|2000|unfinished*not on the roster", "youngzed|2001|doubtful*")
}

func TestATeammatesGameIsNotACopy(t *testing.T) {
	a := assigned(t, 5)
	bo := playAs(t, a, "bray", "careful", 1000)
	m, group := marking(t, a, smallGradebook), download(t, files{"teamred_1003_5002_x.save": bo})
	grades := wantRows(t, m, group, "Ash, Kim|1003|ok|no|won*teammate Ray, Bo*taken for a group*", "Ray, Bo|1004|ok|no|won*", "Ng, Cy|1005|missing*")
	if out, _ := filled(t, m, "", grades); !strings.HasSuffix(out, "1005,cng,\n") {
		t.Errorf("a student who may be in the group was given a mark:\n%s", out)
	}
	const grouped = "name,id,login,group\nKim Ash,1003,kash,Team Red\nBo Ray,1004,bray,Team Red\nCy Ng,1005,cng,Team Red\nDi Roy,1006,droy,Team Blue\n"
	wantRows(t, marking(t, a, grouped), download(t, files{"teamred_1003_5002_x.save": bo, "teamblue_1006_5003_x.save": bo}),
		"Kim Ash|1003|ok*", "Bo Ray|1004|ok*", "Cy Ng|1005|ok*", "Di Roy|1006|copied*")
	wantRows(t, m, download(t, files{"ashkim_1003_5002_x.save": bo}), "Ash, Kim|1003|copied*", "Ray, Bo|1004|missing*", "Ng, Cy|1005|missing*")
}

func TestASlipCannotShopForASeed(t *testing.T) {
	a := assigned(t, 5)
	const roster = "Student,ID,Lab 1 (771)\nKim Ash,s025,\nBo Ray,s777,\n"
	m, won := marking(t, a, roster), func(id string) string { return playAs(t, a, id, "careful", 1000) }
	sent := func(saves ...string) string {
		all := files{"Kim Ash_71_assignsubmission_file/report.pdf": "%PDF-"}
		for i, text := range saves {
			all["Kim Ash_71_assignsubmission_file/"+string(rune('a'+i))+".save"] = text
		}
		return download(t, all)
	}
	wantRows(t, m, sent(won("s025a"), won("s025b"), won("s025c")), "Kim Ash|s025|wrong_id|no|||0|*s025a*s025b*s025c*", "Bo Ray*")
	wantRows(t, m, sent(playAs(t, a, "s025", "rush", 1), won("s025a")), "Kim Ash|s025|unfinished|no|||0|*s025a, which is not their id*", "Bo Ray*")
	wantRows(t, m, sent(won("someone")), "Kim Ash|s025|doubtful|no|||0|*not known to be anyone's*", "Bo Ray*")

	slip := sent(won("s025a"))
	grades := wantRows(t, m, slip, "Kim Ash|s025|ok|no|won|*taken for a slip*", "Bo Ray*")
	wantWarning(t, m, slip, "Kim Ash: a.save: it was played as s025a, taken for a slip")
	if output := ForGradescope(grades[0]).Output; !strings.Contains(output, "taken for a slip") {
		t.Error(output)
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
	for want, upload := range map[string]string{
		"unfinished*cut off in the middle of a line*": kim[:strings.LastIndex(kim, `{"snapshot"`)+20],
		"not_a_save*cut off before the game begins*":  kim[:5000],
		"not_a_save*a zip that is cut short*":         zipped[:len(zipped)/2],
		"not_a_save*an empty zip":                     gametest.Zip(files{"__MACOSX/._m.save": "x"}),
		"not_a_save*cannot be read here .LZMA.*":      lzma.String(),
		"not_a_save*cannot be read here .7z.*":        "7z\xbc\xaf\x27\x1c",
		"doubtful*a newer version*":                   strings.Replace(kim, `"version":`, `"version":9`, 1),
	} {
		path := download(t, files{"ashkim_1003_5002_x.zip": upload})
		wantRows(t, marking(t, a, ""), path, "ashkim|1003|"+want)
		wantWarning(t, marking(t, a, ""), path, "ashkim: ")
	}
	wantRows(t, marking(t, a, ""), gametest.File(t, "all.zip", gametest.Zip(nil)), "||not_a_save*an empty zip*")
	wantRows(t, marking(t, a, ""), gametest.File(t, "m.save", strings.TrimSpace(kim)), "1003|1003|ok|no|won|*|")
}

func TestAZipsOldEncodingMatchesTheRoster(t *testing.T) {
	a := assigned(t, 5)
	bos := playAs(t, a, "1004", "rush", 1)
	inner := files{"Jos\x82 Ib\xa0\xa4ez/m.save": bos, "Bo Ray/m.save": bos}
	m := marking(t, a, "name,id\nJosé Ibáñez,1003\nBo Ray,1004\n")
	for _, path := range []string{download(t, inner), download(t, files{"nested.zip": gametest.Zip(inner)})} {
		wantRows(t, m, path, "José Ibáñez|1003|copied*", "Bo Ray|1004|unfinished*")
	}
}

func TestAFolderThatNamesNobodyIsNoCopier(t *testing.T) {
	a := assigned(t, 5)
	kim := playAs(t, a, "kash", "careful", 1000)
	wantRows(t, marking(t, a, smallRoster), download(t, files{"first/m.save": kim, "second/m.save": kim, "Bo.save": kim}),
		"Kim Ash|1003|ok*more than once*", "Bo Ray|1004|missing*", "Cy Ng|1005|missing*")
	wantRows(t, marking(t, a, ""), download(t, files{"kash_v1/m.save": kim, "kash_v2/m.save": kim}), "kash_v1|kash|ok*the same game*")
}
