package classroom_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"dungeonescape/internal/classroom"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/problem"
)

func unpack(t *testing.T, roster string, files map[string]string) *classroom.Entries {
	t.Helper()
	marking := classroom.NewTournament("Tournament", 2)
	var err error
	if roster != "" {
		marking.Roster, err = classroom.ReadRoster(gametest.File(t, "roster.csv", roster))
	}
	if err != nil {
		t.Fatal(err)
	}
	entries, err := marking.Unpack([]string{gametest.File(t, "download.zip", gametest.Zip(files))}, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return entries
}

// described says whose each program is, which file is run, and what lies beside it.
func described(entries *classroom.Entries) []string {
	return problem.Names(entries.Programs, func(p *classroom.Program) string {
		if p.Fault != nil {
			return p.Name + ": " + p.Fault.Error()
		}
		beside, _ := os.ReadDir(filepath.Dir(p.File))
		return p.Name + ": " + filepath.Base(p.File) + " of " + strings.Join(problem.Names(beside, os.DirEntry.Name), " ")
	})
}

func TestProgramsGetBackTheNamesThatTheirStudentsGaveThem(t *testing.T) {
	for _, prefix := range []string{
		"ashkim_LATE_1003_5002_", "Kim Ash_71_assignsubmission_file/", "Kim Ash_71_assignsubmission_file_", "Lab 1_kash_attempt_2026-10-01-09-15-00_",
		"1234-5678 - Kim Ash - Oct 1, 2026 915 AM/", "1234-5678 - Kim Ash - Oct 1, 2026 915 AM - ", "kash@example.edu_1_", "Ash, Kim(kash)/Submission attachment(s)/", "kash/",
		"ash_kim1003_question_880_5002_", "lab1/Ash, Kim(kash)_Submission attachment(s)_", "lab1-submissions/lab1-kash/",
	} {
		entries := unpack(t, "name,id,login\nKim Ash,1003,kash\nBo Ray,1004,bray\n", map[string]string{
			prefix + "bot.py": "", prefix + "dungeon.py": "", prefix + "net_1_2_weights.txt": "", "bray/mine.lua": "",
		})
		gametest.List(t, prefix, described(entries), "Kim Ash: bot.py of bot.py dungeon.py net_1_2_weights.txt", "Bo Ray: mine.lua of mine.lua")
	}
}

func TestWhichProgramIsPlayed(t *testing.T) {
	entries := unpack(t, "", map[string]string{
		"ann_1_11_bot-2.py": "", "ann_1_12_search.py": "",
		"bo_2_21_all.zip": gametest.Zip(map[string]string{"mine/agent.py": "", "mine/dungeon.py": "", "mine/data/w.txt": ""}),
		"cy_3_31_one.py":  "", "cy_3_32_two.py": "",
		"di_4_41_all.zip": gametest.Zip(map[string]string{"bot.py": "", "../../../outside.txt": ""}),
	})
	gametest.List(t, "the programs", described(entries), "ann_1: bot.py of bot.py search.py", "bo_2_21_all: agent.py of agent.py data dungeon.py",
		`di_4_41_all: the file "../../../outside.txt" would lie outside its folder; ask for another zip`)
	entries.Programs[0].WinRate, entries.Programs[1].WinRate = 0.2, 0.9
	grades, warnings := entries.Grades(0.5)
	gametest.List(t, "the marks", problem.Names(grades, func(g classroom.Grade) string { return string(g.Status) + " " + classroom.Points(g.Points) }),
		"ok 40", "ok 100", "doubtful 0", "doubtful 0")
	if len(warnings) != 2 || !strings.HasPrefix(warnings[0], "cy_3: nothing says which") || !strings.HasPrefix(warnings[1], "di_4_41_all: it has no mark") {
		t.Errorf("the warnings are %q", warnings)
	}
}

func TestSourceIsPreferredOnlyIfItCanBeCompiled(t *testing.T) {
	entries := unpack(t, "", map[string]string{"ann/bot": "", "ann/bot.cpp": "", "bo/bot": "", "bo/bot.rs": ""})
	gametest.List(t, "the programs", described(entries), "ann: bot.cpp of bot bot.cpp", "bo: bot of bot bot.rs")
}

func TestProgramsThatNothingNames(t *testing.T) {
	gametest.List(t, "loose files", described(unpack(t, "", map[string]string{"ann.py": "", "bo.lua": ""})), "ann.py: ann.py of ann.py", "bo.lua: bo.lua of bo.lua")
	gametest.List(t, "one bot's zip", described(unpack(t, "", map[string]string{"ann/bot.py": "", "ann/dungeon.py": "", "ann/search.py": ""})),
		"ann: bot.py of bot.py dungeon.py search.py")
}

func TestALoneHandInIsFoundOnTheRoster(t *testing.T) {
	for _, folder := range []string{"kash/", "late/ash_kim/", "Kim Ash/"} {
		entries := unpack(t, "name,id,login\nKim Ash,1003,kash\nBo Ray,1004,bray\n", map[string]string{folder + "bot.py": "", folder + "dungeon.py": ""})
		gametest.List(t, folder, described(entries), "Kim Ash: bot.py of bot.py dungeon.py")
	}
}

func TestAGroupsProgramIsPlayedOnce(t *testing.T) {
	entries := unpack(t, "name,id,group\nKim Ash,1003,Owls\nBo Ray,1004,Owls\n", map[string]string{"owls_1003_5002_bot.py": ""})
	gametest.List(t, "the programs", described(entries), "Kim Ash and Bo Ray: bot.py of bot.py")
}

func TestALinkDoesNotBringTheInstructorsFileToAProgram(t *testing.T) {
	class := gametest.Folder(t, map[string]string{"ann/bot.py": "", "bo/bot.py": ""})
	if os.Symlink(gametest.File(t, "gradebook.csv", "marks"), filepath.Join(class, "ann", "data.csv")) != nil {
		t.Skip("needs links")
	}
	entries, err := classroom.NewTournament("Tournament", 1).Unpack([]string{class}, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	gametest.List(t, "the programs", described(entries), "ann: bot.py of bot.py", "bo: bot.py of bot.py")
}
