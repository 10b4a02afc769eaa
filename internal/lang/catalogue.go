package lang

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/leonelquinteros/gotext"

	"dungeonescape/internal/problem"
	"dungeonescape/internal/textfile"
)

// gotext reads a catalogue. It passes over any line that is wrong, uses entries that are marked fuzzy, and writes no
// comments. So this file splits a catalogue into its entries, to check, count and update them.

// Entry is one text of a catalogue.
type Entry struct {
	// One is the English text. Many is its plural, or "" if it has no count.
	One, Many string
	// Place says where the text comes from, and Note helps its translator.
	Place, Note string
	// Forms has the translation, or one for each of the language's plurals.
	Forms []string

	line int
	// text is the entry as its file has it.
	text string
}

// NewEntry returns the entry for a template.
func NewEntry(template, place, note string) Entry {
	one, many := Plurals(template)
	return Entry{One: one, Many: many, Place: place, Note: note}
}

var (
	fuzzy  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^#,.*\bfuzzy\b`) })
	poLine = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(msgctxt|msgid|msgid_plural|msgstr|msgstr\[\d\])?\s*(".*")$`)
	})
	// place fits a {place}, or the start of an {if place:...}.
	place = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{(?:if |unless )?([\w.-]+)[}:=]`) })
)

// split returns a catalogue's entries, with only their lines and texts. A comment or a msgid after a msgstr starts the next.
func split(catalogue string) (entries []Entry) {
	number, isOver := 0, true
	for line := range strings.Lines(catalogue) {
		number++
		bare := strings.TrimSpace(line)
		if bare == "" {
			continue
		}
		if isOver && !strings.HasPrefix(bare, `"`) && !strings.HasPrefix(bare, "msgstr") || entries == nil {
			entries, isOver = append(entries, Entry{line: number}), false
		}
		last := &entries[len(entries)-1]
		last.text += strings.Repeat("\n", number-last.line-strings.Count(last.text, "\n")) + bare + "\n"
		isOver = isOver || strings.HasPrefix(bare, "msgstr")
	}
	return entries
}

// read leaves out the entries that are marked fuzzy, and all of a catalogue whose rule for plurals cannot be worked out.
func read(catalogue string) (po *gotext.Po) {
	var sure strings.Builder
	for i, e := range split(catalogue) {
		if i == 0 || !e.isFuzzy() {
			sure.WriteString(e.text)
		}
	}
	defer func() {
		if recover() != nil {
			po = gotext.NewPo()
		}
	}()
	po = gotext.NewPo()
	po.Parse([]byte(sure.String()))
	po.GetN("", "", 2)
	if regexp.MustCompile(`%\s*0+\b`).MatchString(po.PluralForms) {
		return gotext.NewPo() // it divides by zero, though perhaps only for some counts
	}
	return po
}

func (e Entry) isFuzzy() bool {
	return strings.Contains(e.text, "fuzzy") && fuzzy().MatchString(e.text)
}

// IsTranslated reports whether the entry has every form, and is not marked fuzzy.
func (e Entry) IsTranslated() bool {
	return e.Forms != nil && !slices.Contains(e.Forms, "") && !e.isFuzzy()
}

// strangePlace returns a place that a translation has and its English lacks, or "".
func strangePlace(translation, english string) string {
	if !strings.Contains(translation, "{") {
		return ""
	}
	known := problem.Names(place().FindAllStringSubmatch(english, -1), func(match []string) string {
		name, _ := formOf(match[1])
		return name
	})
	for _, match := range place().FindAllStringSubmatch(translation, -1) {
		if name, _ := formOf(match[1]); !slices.Contains(known, name) {
			return name
		}
	}
	return ""
}

// Entries reads a catalogue, and says what is wrong with it. The first entry is its header.
func Entries(file, catalogue string) (entries []Entry, faults problem.List) {
	seen, plurals := map[string]bool{}, pluralsIn(catalogue)
	for _, e := range split(catalogue) {
		keywords := e.parse(file, &faults)
		switch {
		case keywords == nil: // it has only comments
			entries = append(entries, e)
			continue
		case !slices.Contains(keywords, "msgid") || e.Forms == nil:
			faults.Add(file, e.line, "this entry needs a msgid line, and then a msgstr line")
		case seen[e.One]:
			faults.Add(file, e.line, "%.60q has been translated above; delete one of the two", e.One)
		case e.Many != "" && len(e.Forms) != plurals:
			faults.Add(file, e.line, "this entry needs msgstr[0] to msgstr[%d], since Plural-Forms at the top says nplurals=%d", plurals-1, plurals)
		case e.One != "":
			e.checkPlaces(file, &faults)
		}
		entries, seen[e.One] = append(entries, e), true
	}
	if !strings.Contains(catalogue, "Plural-Forms") || read(catalogue).PluralForms == "" {
		faults.Add(file, 1, `the first entry needs a working rule for plurals, such as "Plural-Forms: nplurals=2; plural=(n != 1);\n"`)
	}
	return entries, faults
}

func pluralsIn(catalogue string) int {
	plurals := 2
	if _, rest, found := strings.Cut(catalogue, "nplurals="); found {
		_, _ = fmt.Sscanf(rest, "%1d", &plurals) // which leaves it alone if there is no digit
	}
	return max(1, plurals)
}

// parse fills an entry from its text, and returns the keywords that it has.
func (e *Entry) parse(file string, faults *problem.List) (keywords []string) {
	target, start := new(string), e.line
	for i, line := range strings.Split(e.text, "\n") {
		if from, isPlace := strings.CutPrefix(line, "#: "); isPlace {
			e.Place = from
		} else if note, isNote := strings.CutPrefix(line, "#. "); isNote {
			e.Note = strings.TrimSpace(e.Note + " " + note)
		}
		if line == "" || line[0] == '#' {
			continue
		}
		parts := append(poLine().FindStringSubmatch(line), "", "", "")
		text, err := strconv.Unquote(parts[2])
		if err != nil {
			faults.Add(file, start+i, `this line should be a keyword and a text in straight quotes, as in msgstr "Hola"; write a quote inside it as \"`)
			return nil
		}
		keywords = append(keywords, parts[1])
		switch {
		case parts[1] == "msgid":
			target, e.line = &e.One, start+i
		case parts[1] == "msgid_plural":
			target = &e.Many
		case strings.HasPrefix(parts[1], "msgstr"):
			e.Forms = append(e.Forms, "")
			target = &e.Forms[len(e.Forms)-1]
		}
		*target += text
	}
	return keywords
}

func (e Entry) checkPlaces(file string, faults *problem.List) {
	for _, form := range slices.DeleteFunc(slices.Clone(e.Forms), func(form string) bool { return form == "" || e.isFuzzy() }) {
		// A plural may spell its count out.
		switch strange, lost := strangePlace(form, e.One+e.Many), strangePlace(e.One, form+"{count}"); {
		case strange != "":
			faults.Add(file, e.line, "the translation has {%s}, which the English lacks; leave the names in braces as they are", strange)
		case lost != "":
			faults.Add(file, e.line, "the translation lacks {%s}; put it where your language has it", lost)
		case strings.Count(form, "{")-strings.Count(form, "}") != strings.Count(e.One, "{")-strings.Count(e.One, "}"):
			faults.Add(file, e.line, "the translation has a brace with no partner; close it, or remove it")
		}
	}
}

// Update returns a catalogue that has the wanted entries, with all that the old one had translated. The old one may be "".
// Its other translations are kept at the end.
func Update(code, old string, wanted []Entry) string {
	old = cmp.Or(old, fmt.Sprintf(`# Translate each msgid into its msgstr, with any text editor or with Poedit. Leave the names in braces as they are.
# Set Plural-Forms for your language, if it does not count as English does.
msgid ""
msgstr ""
"Project-Id-Version: Dungeon Escape\n"
"Language: %s\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"
`, code))
	entries, _ := Entries("", old)
	left := map[string]Entry{}
	for _, e := range entries {
		left[e.One] = e
	}
	texts, plurals := []string{entries[0].text}, pluralsIn(old)
	for _, e := range wanted {
		texts = append(texts, e.written(left[e.One], plurals))
		delete(left, e.One)
	}
	for _, e := range entries[1:] {
		if e.One == "" || left[e.One].One != "" && strings.Join(e.Forms, "") != "" {
			texts = append(texts, e.text)
		}
	}
	return strings.Join(problem.Names(texts, strings.TrimSpace), "\n\n") + "\n"
}

// written is an entry as a file has it, with the translation, the comments and the flags of its old version.
func (e Entry) written(old Entry, plurals int) string {
	var lines, flags []string
	for line := range strings.SplitSeq(old.text, "\n") {
		if strings.HasPrefix(line, "# ") {
			lines = append(lines, line)
		} else if strings.HasPrefix(line, "#,") {
			flags = append(flags, line)
		}
	}
	if e.Note != "" {
		lines = append(lines, "#. "+e.Note)
	}
	quote := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`).Replace
	lines, forms := slices.Concat(lines, []string{"#: " + textfile.Line(e.Place)}, flags, []string{`msgid "` + quote(e.One) + `"`}), slices.Concat(old.Forms, e.Forms, make([]string, plurals))
	if e.Many == "" {
		return strings.Join(append(lines, `msgstr "`+quote(forms[0])+`"`), "\n")
	}
	lines = append(lines, `msgid_plural "`+quote(e.Many)+`"`)
	for i, form := range forms[:plurals] {
		lines = append(lines, fmt.Sprintf(`msgstr[%d] "%s"`, i, quote(form)))
	}
	return strings.Join(lines, "\n")
}
