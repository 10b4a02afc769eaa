package workshop

import (
	"encoding/csv"
	"slices"
	"strings"

	"dungeonescape/core/rules"
	"dungeonescape/internal/load/lists"
	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/look"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// Setting gives a dotted key of a TOML file a value, which is written as it would be after --set.
type Setting struct {
	File  File   `json:"file"`
	Key   string `json:"key"`
	Value string `json:"value"`
	// IsText is true if the value is text, whatever it looks like.
	IsText bool `json:"isText,omitempty"`
}

// Set returns the file's new text. It keeps the comments and the order of the rest.
func Set(s Setting) (string, error) {
	value := textNode(s.Value)
	if !s.IsText {
		setting, faults := tomltree.ParseSetting("value=" + s.Value)
		if faults != nil {
			return "", faults
		}
		value = setting.Child("value")
	}
	return tomltree.Set(s.File.Path, s.File.Text, s.Key, value)
}

// Line is a monster's name and rating, or a riddle's question and answers, for the list in File.
type Line struct {
	File  File      `json:"file"`
	Cells [2]string `json:"cells"`
}

// Added is a list with one more line. Subject is what dungeon try calls the new thing, and Picture is its key in look.toml.
type Added struct {
	Text    string `json:"text"`
	Subject string `json:"subject"`
	Picture string `json:"picture"`
}

// AddLine adds a line to a list, in place of any with the same name or question. It tries each separator, and takes the
// first with which the line is read as it is meant.
func AddLine(l Line) (Added, error) {
	left, right := textfile.Line(l.Cells[0]), textfile.Line(l.Cells[1])
	kept := slices.DeleteFunc(strings.Split(l.File.Text, "\n"), func(line string) bool {
		same, _ := readBack(l.File.Path, line, left)
		return same.Subject != ""
	})
	var faults problem.List
	for _, separator := range ",~|\t;:" {
		var text strings.Builder
		if old := strings.TrimRight(strings.Join(kept, "\n"), "\n"); old != "" {
			text.WriteString(old + "\n")
		}
		w := csv.NewWriter(&text)
		w.Comma = separator
		_ = w.WriteAll([][]string{{left, right}}) // writing to memory cannot fail
		added, found := readBack(l.File.Path, text.String(), left)
		if added.Subject != "" && !found.Fatal() {
			return added, nil
		} else if faults == nil {
			faults = found
		}
	}
	if faults == nil {
		faults.Add(l.File.Path, 0, "would take that line for a comment or a heading; word it another way, or add it in the file")
	}
	return Added{}, faults
}

// readBack reads a list, and names the entry whose first cell is left. It names none if there is none.
func readBack(file, text, left string) (Added, problem.List) {
	added := Added{Text: text}
	if strings.EqualFold(file, "riddles.txt") {
		riddles, faults := lists.Riddles(file, text)
		if last := len(riddles) - 1; last >= 0 && strings.EqualFold(riddles[last].Question, left) {
			added.Subject = "riddle:" + riddles[last].Answers[0]
		}
		return added, faults
	}
	monsters, faults := lists.Monsters(file, text)
	if slices.ContainsFunc(monsters, func(m lists.MonsterLine) bool { return strings.EqualFold(m.Name, left) }) {
		added.Subject, added.Picture = "monster:"+left, "pictures.monsters."+look.MonsterID(nil, rules.Monster{Name: left})
	}
	return added, faults
}
