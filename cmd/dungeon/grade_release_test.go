package main

import (
	"encoding/csv"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dungeonescape/internal/gametest"
)

// Most of the recorded games were played by built-in bots, and so are now doubtful. Their notes must give the marks that they had.
func TestAnEarlierClassKeepsItsMarks(t *testing.T) {
	t.Parallel()
	for version, dungeons := range map[string]float64{"1.1": 1, "1.2": 2} {
		dir := gametest.ReleasedClass(t, version)
		for line := range strings.Lines(gametest.Read(t, filepath.Join(dir, "runs.tsv"))) {
			name, args, _ := strings.Cut(line, "\t")
			then := rowsIn(t, gametest.Read(t, filepath.Join(dir, "marks", name)))
			now := rowsIn(t, inRelease(t, dir, "", append([]string{"grade", "lab1.assignment"}, strings.Fields(args)...)...))
			for i, old := range then {
				isSame := func(row map[string]string) bool { return markIn(row, dungeons) == markIn(old, dungeons) }
				switch {
				case strings.Contains(args, "--canvas"):
					for heading, cell := range now[i] {
						if cell != old[heading] && (cell != "" || !strings.HasSuffix(heading, "(771)")) {
							t.Errorf("%s: %v is now %v", name, old, now[i])
						}
					}
				case strings.Contains(args, "--roster") && !isSame(now[i]):
					t.Errorf("%s: %v is now %v", name, old, now[i])
				case (old["status"] == "ok" || old["status"] == "unfinished") && !slices.ContainsFunc(now, isSame):
					t.Errorf("%s: %v is not among %v", name, old, now)
				}
			}
		}
	}
}

// markIn is a row's points, or what its games would earn but for being a bot's or nobody's, or else its status.
func markIn(row map[string]string, dungeons float64) string {
	worth := regexp.MustCompile(`(?:built-in bot gives|names nobody there) \(it is worth ([\d.]+) points`).FindAllStringSubmatch(row["note"], -1)
	if row["status"] == "ok" || row["status"] == "unfinished" {
		return row["points"]
	} else if worth == nil {
		return row["status"]
	}
	points := map[float64]bool{}
	for _, match := range worth {
		game, _ := strconv.ParseFloat(match[1], 64)
		points[game] = true
	}
	sum := 0.0
	for i, game := range slices.Backward(slices.Sorted(maps.Keys(points))) {
		if len(points)-i <= int(dungeons) {
			sum += game
		}
	}
	return strconv.FormatFloat(sum/dungeons, 'f', -1, 64)
}

// rowsIn returns the rows of a table, each with its cells by their headings.
func rowsIn(t *testing.T, table string) (rows []map[string]string) {
	records, err := csv.NewReader(strings.NewReader(table)).ReadAll()
	if err != nil || len(records) < 3 {
		t.Fatal(err, table)
	}
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, heading := range records[0] {
			row[heading] = record[i]
		}
		rows = append(rows, row)
	}
	return rows
}
