package main

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
	"dungeonescape/internal/modkit/scaffold"
	"dungeonescape/internal/simulate/report"
)

// newBot writes a bot into a class's folder, and returns the bot's own folder.
func newBot(t *testing.T, language string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("runs other languages' tools")
	}
	dir := filepath.Join(t.TempDir(), "ann")
	if err := scaffold.Bot(dir, language).Write(); err != nil {
		t.Fatal(err)
	}
	return dir
}

// resultsOf has a bot play from seed 1. It must not forfeit a game or have a line refused.
func resultsOf(t *testing.T, bot string, games int, flags ...string) report.Ranked {
	t.Helper()
	flags = append(flags, "--seed", "1", "--games", strconv.Itoa(games), "--timeout", "1m", "--json")
	out, err := exec.Command("dungeon", append([]string{"tournament", bot}, flags...)...).Output()
	var ranking report.Tournament
	if err != nil || json.Unmarshal(out, &ranking) != nil || len(ranking.Bots) != 1 || len(ranking.Bots[0].Forfeits) > 0 || ranking.Bots[0].Refusals != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return ranking.Bots[0]
}

// A full run plays the default game, and any other the classic one, which is quicker.
func TestEachStarterWinsSomeGames(t *testing.T) {
	t.Parallel()
	for language, tool := range map[string]string{"lua": "dungeon", "python": "python3", "cpp": "c++"} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			if language == "cpp" {
				gametest.Slow(t)
				gametest.Needs(t, "bwrap")
			}
			gametest.Needs(t, tool)
			dir := newBot(t, language)
			if language == "cpp" {
				dir = filepath.Dir(dir) // as a class's download, so that it is compiled
			}
			games, flags := 2, []string{"--rules", "classic"}
			if gametest.Full() {
				games, flags = 20, nil
			}
			if resultsOf(t, dir, games, flags...).Wins == 0 {
				t.Error("it wins none")
			}
		})
	}
}

func TestTheSearchBotBeatsTheStarter(t *testing.T) {
	gametest.Slow(t)
	t.Parallel()
	gametest.Needs(t, "python3")
	dir := newBot(t, "python")
	const games = 30
	search, starter := resultsOf(t, filepath.Join(dir, "search.py"), games), resultsOf(t, filepath.Join(dir, "bot.py"), games)
	if search.Wins <= starter.Wins || search.MeanScore <= starter.MeanScore {
		t.Errorf("it wins %d with a mean score of %.0f, and the starter %d with %.0f", search.Wins, search.MeanScore, starter.Wins, starter.MeanScore)
	}
}

func TestThePythonReadmesExampleRuns(t *testing.T) {
	t.Parallel()
	gametest.Needs(t, "python3")
	dir := newBot(t, "python")
	cmd := exec.Command("python3", "-c", blocks(t, filepath.Join(dir, "README.md"))[1].text)
	cmd.Dir = dir
	out, err := cmd.CombinedOutput()
	if share, _ := strconv.ParseFloat(strings.TrimSpace(string(out)), 64); err != nil || share <= 0 || share > 1 {
		t.Errorf("%v: %s", err, out)
	}
}

func TestThePythonClient(t *testing.T) {
	t.Parallel()
	gametest.Needs(t, "python3")
	cmd := exec.Command("python3", "-B", filepath.Join(checkout, "cmd", "dungeon", "testdata", "client_test.py"))
	cmd.Env = append(cmd.Environ(), "PYTHONPATH="+newBot(t, "python"))
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v: %s", err, out)
	}
}

// BenchmarkEnvFromPython leaves out the time to start Python and dungeon env.
func BenchmarkEnvFromPython(b *testing.B) {
	gametest.Needs(b, "python3")
	for _, work := range []string{"step", "copy", "reset"} {
		b.Run(work, func(b *testing.B) {
			cmd := exec.Command("python3", "-B", filepath.Join("testdata", "env_speed.py"), work, strconv.Itoa(b.N))
			cmd.Env = append(cmd.Environ(), "PYTHONPATH="+filepath.Join(checkout, "examples", "bots"))
			out, err := cmd.Output()
			var clock, cpu float64
			if _, scanErr := fmt.Sscan(string(out), &clock, &cpu); err != nil || scanErr != nil {
				b.Fatalf("%v: %s", err, out)
			}
			b.ReportMetric(1000*clock, "ns/op")
			b.ReportMetric(1000*cpu, "cpu-ns/op")
		})
	}
}
