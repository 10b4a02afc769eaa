package mapfile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"dungeonescape/internal/textfile"
)

const (
	longestProse = 2000 // a longer line is always a row
	example      = "draw rows of # for wall and spaces for floor, with S for the start and E for the goal"
)

// row is one line of the drawing.
type row struct {
	source string // the line as written
	cells  string // one rune per cell
	line   int
	gap    gap
}

// gap is the run of blank lines before a row.
type gap struct{ lines, narrowest int32 }

// sortLines classifies each line as a row, floor heading, setting, title or comment, and collects the rows of each
// floor.
func (r *reader) sortLines(text string) {
	var (
		rows          []row
		blank         gap
		line, total   int
		heading       = floorHeading{number: 1}
		belowDrawing  bool
		lastIsComment bool
	)
	for source := range strings.SplitSeq(text, "\n") {
		line++
		trimmed := strings.TrimSpace(source)
		if trimmed == "" {
			if blank.lines == 0 || int32(len(source)) < blank.narrowest {
				blank.narrowest = int32(len(source))
			}
			blank.lines++
			continue
		}
		number, isHeading := floorNumber(trimmed)
		comment := r.isComment(trimmed) || textfile.IsFence(trimmed) || trimmed == "#" && lastIsComment && len(rows) == 0
		lastIsComment = comment
		switch {
		case comment:
			if len(rows) == 1 && rows[0].cells == "#" {
				rows = nil // that lone # was an empty comment, not a wall
			}
		case isHeading:
			r.endFloor(rows, heading)
			// The first heading may have any number, unless a floor without one stands above it.
			if wanted := heading.number + 1; number != wanted && (heading.line > 0 || len(r.floors) > 0) {
				r.faults.Add(line, `the floors are out of order; write "Floor %d" here`, wanted)
			}
			rows, heading, belowDrawing = nil, floorHeading{number, line}, false
		case r.setting(trimmed, line):
		case (len(rows) == 0 || blank.lines > 0 || belowDrawing || isSizeOnly(rows)) && r.isProse(trimmed):
			belowDrawing = len(rows) > 0 && !isSizeOnly(rows)
			if r.titleLine == 0 {
				r.titleLine = line
				r.note("line %d was taken as a title or remark: %s", line, textfile.Excerpt(trimmed))
			}
		case belowDrawing:
			r.faults.Add(line, `the drawing goes on after a line of text; begin each floor with a line such as "Floor 2", and keep one maze in a file`)
			return
		default:
			total++
			if total > maxCells+mostSizeLines {
				r.tooManyCells(line)
				return
			}
			rows = append(rows, row{source: source, cells: source, line: line, gap: blank})
			blank = gap{}
		}
		if r.faults.Count() > textfile.MostFaults {
			return
		}
	}
	r.endFloor(rows, heading)
	if len(r.floors) == 0 && r.faults.Count() == 0 {
		r.faults.Add(r.titleLine, "there is no maze in this file; %s", example)
	}
}

// floorHeading is a line "Floor N". At line 0 it is the top of the file.
type floorHeading struct{ number, line int }

func floorNumber(line string) (int, bool) {
	line = strings.TrimLeft(line, `[-= "`)
	const word = "floor"
	if len(line) <= len(word) || !strings.EqualFold(line[:len(word)], word) {
		return 0, false
	}
	line = strings.TrimLeft(line[len(word):], " \t\u00a0")
	number, err := strconv.Atoi(line[:len(line)-len(strings.TrimLeft(line, digits))])
	return number, err == nil
}

func (r *reader) endFloor(rows []row, heading floorHeading) {
	rows = r.takeSize(withoutUnderline(rows, r.titleLine))
	if len(rows) > 0 {
		r.floors = append(r.floors, rows)
	} else if heading.line > 0 {
		r.faults.Add(heading.line, "floor %d has no rows; draw it below this line, or remove the line", heading.number)
	}
}

// isComment reports whether a line is a comment. The comment mark must be followed by words, since # is also a wall.
func (r *reader) isComment(line string) bool {
	marked := line[0] == '#' && line[len(line)-1] != '#' || line[0] == ';' || strings.HasPrefix(line, "//")
	return marked && !strings.Contains(strings.TrimLeft(line, "#"), "##") && r.isProse(line)
}

// isProse reports whether a line is text rather than a row of the drawing: it has a word, and its letters are not all
// map symbols.
func (r *reader) isProse(line string) bool {
	if len(line) > longestProse {
		return false
	}
	worded := false
	for token := range strings.FieldsFuncSeq(line, func(c rune) bool { return unicode.IsSpace(c) || strings.ContainsRune(",:;_-/", c) }) {
		worded = worded || isWord(strings.TrimRight(strings.TrimLeft(token, `#*"'([`), `.!?*"')]`+digits))
	}
	return worded && (strings.Contains(strings.ToLower(line), "maze") || strings.ContainsFunc(line, func(c rune) bool {
		return unicode.IsLetter(c) && !strings.ContainsRune("SEGFAB", c) && !r.isSymbol(c)
	}))
}

// isWord reports whether token has at least three different letters, including one that mazes are not usually drawn
// with.
func isWord(token string) bool {
	var seen []rune
	telling := false
	for _, c := range token {
		if !unicode.IsLetter(c) && !unicode.IsMark(c) && c != '\'' {
			return false
		}
		c = unicode.ToLower(c)
		if len(seen) < 3 && !slices.Contains(seen, c) {
			seen = append(seen, c)
		}
		telling = telling || !strings.ContainsRune("segfabxwo", c)
	}
	return telling && len(seen) == 3
}

// withoutUnderline drops a first row that underlines the title, unless it could be the maze's top wall.
func withoutUnderline(rows []row, titleLine int) []row {
	if titleLine == 0 || len(rows) < 2 || rows[0].line != titleLine+1 {
		return rows
	}
	rule := strings.TrimSpace(rows[0].cells)
	if strings.Contains("=-~", rule[:1]) && strings.Trim(rule, rule[:1]) == "" && !strings.ContainsAny(rows[1].cells, rule[:1]+"|") {
		return rows[1:]
	}
	return rows
}
