package mapfile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

const longestSetting = 200

// setting applies a line of the form `Name = value`, and reports whether the line was a setting.
func (r *reader) setting(text string, line int) bool {
	if len(text) > longestSetting || !strings.ContainsAny(text, "=:") {
		return false
	}
	_, first := utf8.DecodeRuneInString(text)
	at := first + strings.IndexAny(text[first:], "=:")
	if at < first {
		return false
	}
	written, value := strings.TrimSpace(text[:at]), strings.TrimSpace(text[at+1:])
	name := settingName(written)
	if id := r.idOf(settingName(value)); id != "" && len(value) > 1 && utf8.RuneCountInString(written) == 1 {
		r.setSymbol(id, value, written, line) // written the other way round: "# = wall"
		return true
	}
	if id := r.idOf(name); id != "" {
		r.setSymbol(id, written, value, line)
		return true
	}
	switch name {
	case "xsize", "x_size", "width", "columns", "cols":
		r.size.line, r.size.columns = line, r.count(written, value, line)
	case "ysize", "y_size", "height", "rows":
		r.size.line, r.size.rows = line, r.count(written, value, line)
	case "size":
		r.size.line, r.size.either = line, sizeNumbers(value)
	case "floors", "title", "name", "author":
	default:
		if text[at] == ':' || !isWord(strings.ReplaceAll(name, "_", "")) {
			return false
		}
		known := append(strings.Fields("floor wall start goal width height title"), problem.Names(r.Marks[wall+1:], func(m Mark) string { return m.ID })...)
		r.faults.Add(line, "there is no setting %q; %s", textfile.Excerpt(written), problem.Hint(name, known))
	}
	return true
}

func settingName(written string) string {
	return strings.ReplaceAll(strings.ToLower(written), " ", "_")
}

// These give the IDs that settings' names refer to. The other names do so only if the legend has no such ID.
var (
	fixedNames = map[string]string{"floor": normalID, "start": startID, "goal": exitID, "exit": exitID}
	otherNames = map[string]string{"walls": wallID, "path": normalID, "space": normalID, "open": normalID, "empty": normalID, "end": exitID, "finish": exitID}
)

// idOf returns the mark ID that a setting's name refers to, or "".
func (r *reader) idOf(name string) string {
	if i := slices.IndexFunc(r.Marks, func(m Mark) bool { return settingName(m.ID) == name }); i >= 0 {
		return cmp.Or(fixedNames[name], r.Marks[i].ID)
	}
	return cmp.Or(fixedNames[name], otherNames[name])
}

func (r *reader) count(name, value string, line int) int {
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 {
		r.faults.Add(line, "%s is not a whole number above 0; correct it, or remove the line", textfile.Excerpt(name))
	}
	return n
}

func (r *reader) setSymbol(id, name, value string, line int) {
	name = textfile.Excerpt(name)
	symbol, ok := symbolOf(value)
	switch {
	case !ok && sizeNumbers(strings.Trim(value, "()")) != nil:
		r.faults.Add(line, "%s takes a symbol, not a position; remove this line, and mark the start with S and the goal with E in the drawing", name)
	case !ok:
		r.faults.Add(line, "%s takes one visible character, not %q; write it as in Wall = #", name, textfile.Excerpt(value))
	case symbol == ' ' && id != normalID:
		r.faults.Add(line, "a space is always floor; give %s a visible character", name)
	case r.setID(symbol) == id: // a repeated line changes nothing
	case r.setOn[id] != 0 && r.setID(symbol) == "" && (id == normalID || id == wallID):
		r.further[symbol] = id
	case r.setOn[id] != 0:
		r.faults.Add(line, "%s was already set on line %d; remove one", name, r.setOn[id])
	case r.setID(symbol) != "":
		r.faults.Add(line, "%q was already given a meaning on line %d; choose another symbol for %s", string(symbol), r.setOn[r.setID(symbol)], name)
	default:
		r.Symbols[id], r.setOn[id] = symbol, line
		for i, mark := range r.Marks {
			if mark.ID == id {
				r.Marks[i].Symbol = symbol
			} else if mark.Symbol == symbol {
				r.Marks[i].Symbol = 0
			}
		}
	}
}

func symbolOf(value string) (rune, bool) {
	if value == "" || strings.EqualFold(value, "space") {
		return ' ', true
	}
	runes := []rune(strings.ReplaceAll(value, emojiStyle, ""))
	if len(runes) == 3 && strings.ContainsRune(`"'“‘`, runes[0]) && strings.ContainsRune(`"'”’`, runes[2]) {
		runes = runes[1:2]
	}
	if len(runes) != 1 {
		return 0, false
	}
	return runes[0], unicode.IsPrint(runes[0]) && !unicode.IsMark(runes[0])
}

// setID returns the ID to which the file's settings give a symbol, or "".
func (r *reader) setID(symbol rune) string {
	for id, set := range r.Symbols {
		if set == symbol {
			return id
		}
	}
	return r.further[symbol]
}

// isSymbol is true if the legend or the file's settings give c a meaning.
func (r *reader) isSymbol(c rune) bool {
	return r.setID(c) != "" || slices.ContainsFunc(r.Marks, func(m Mark) bool { return m.Symbol == c })
}
