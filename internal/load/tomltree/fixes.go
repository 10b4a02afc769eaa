package tomltree

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"dungeonescape/internal/textfile"
)

const (
	curlyQuotes = "“”„‘’«»"
	curlyFix    = `curly quotes do not work here; use straight ones, as in "text"`
	digits      = "0123456789"
	tooDeep     = "this is nested deeper than the limit of %d; use fewer levels of tables and lists"
)

var (
	statementStart = regexp.MustCompile(`(?m)^[ \t]*(?:[\w.-]+[ \t]*=|\[[A-Za-z_][\w.-]*\][ \t]*$)`)
	bareKey        = regexp.MustCompile(`^[\w-]+$`)
	date           = regexp.MustCompile(`^(?:\d{4}-.*-|\d\d:)`)
)

func lineEnd(text string, at int) int {
	line, _, _ := strings.Cut(text[at:], "\n")
	return at + len(line)
}

// refuse reports the statement at which the library stopped, in words that say how to fix it. It is given the library's
// reason and the offset of the fault, and returns the offset of the next statement.
func (b *builder) refuse(reason string, at int) int {
	start := min(at, len(b.text)-len(strings.TrimLeft(b.text[b.end:], " \t\n")))
	lineStart, end := strings.LastIndexByte(b.text[:at], '\n')+1, lineEnd(b.text, at)
	_, value := cutAssignment(b.text[start:lineEnd(b.text, start)])
	isBracketed := strings.IndexAny(value, "[{") == 0
	if b.text[start] == '[' {
		b.section, b.depth = &Node{}, 0
	}
	b.moveTo(start)
	switch {
	case strings.Contains(reason, "nested"):
		b.fail(tooDeep, maxDepth)
	case strings.Contains(reason, "multiline") && strings.Contains(reason, "terminated"):
		b.fail("the text that begins here is never closed; end it with three quotes, as it begins")
		return len(b.text)
	case isBracketed && (strings.Contains(reason, "incomplete") || lineStart > start && statementStart.MatchString(b.text[lineStart:end]) && (value[0] == '[' || b.text[at] == '[')):
		b.fail("the bracket opened here is never closed; add %c after the last item", value[0]+']'-'[')
		end = max(start+1, lineStart-1)
	default:
		b.moveTo(at)
		from, stops := max(start, lineStart), ""
		if isBracketed && !strings.Contains(reason, "expected newline") {
			// Only the item at fault matters.
			from += strings.LastIndexAny(b.text[from:at], "[{,") + 1
			stops = ",]}"
		}
		b.fail("%s", lineFix(reason, b.text[from:at], b.text[at:end], stops))
	}
	end = lineEnd(b.text, min(end, len(b.text)))
	if next := statementStart.FindStringIndex(b.text[end:]); next != nil {
		return end + next[0]
	}
	return len(b.text)
}

// lineFix returns the error message for a statement or an item, given its text before and after the fault. A value
// without quotes ends at any of stops.
func lineFix(reason, before, rest, stops string) string {
	line, shown := strings.TrimLeft(before+rest, " \t"), textfile.Excerpt(rest)
	key, value := cutAssignment(line)
	if key == "" {
		value = line
	}
	says := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(reason, word) })
	}
	isQuoted, isHeader := strings.IndexAny(value, `"'`) == 0, stops == "" && strings.HasPrefix(line, "[")
	switch {
	case strings.IndexFunc(rest, isInvisible) == 0:
		return invisibleFix(rest)
	case says("escape", "hex", "code point"):
		return `the text has a backslash that begins no escape such as \n; write it as \\, or put the text in 'single quotes'`
	case says("string") && strings.ContainsAny(line, "“”"):
		return curlyFix
	case says("terminated", "new lines"):
		return `the text is not closed on its line; end it with the quote that it begins with, or put """ around text of several lines`
	case says("expected value but got", "unexpected comma"):
		return "there is a comma with no item before it; remove it"
	case says("expected ','") && (isQuoted || strings.ContainsAny(before, "]}") || strings.TrimSpace(before) == "" || strings.HasSuffix(before, " ")):
		return fmt.Sprintf("a comma or a closing bracket is missing before %s; add it", shown)
	case says("key", "table name") && !says("keyword", "key-value") && isHeader:
		return keyFix(line[1:], ']')
	case says("key") && !says("keyword", "key-value"):
		return keyFix(line, '=')
	case !says("expected newline") || !isHeader && strings.IndexAny(value, `"'[{`) != 0:
		if stop := strings.IndexAny(value, stops); stop >= 0 {
			value = value[:stop]
		}
		return bareFix(strings.Trim(value, " \t"))
	case shown == "," || shown == ";":
		return fmt.Sprintf("a line does not end with %q; remove it", shown)
	case !isHeader && strings.HasPrefix(rest, ","):
		return "one key has several values; put them in [ ], or give each key a line of its own"
	case isQuoted && strings.ContainsAny(rest, `"'`):
		return fmt.Sprintf(`%s is left over after the value; inside "text", write a quote as \"`, shown)
	}
	return fmt.Sprintf("%q is left over; move it to a new line, or begin a comment with #", shown)
}

// keyFix returns the error message for a line whose key is malformed or is not followed by end, which is = or ].
func keyFix(line string, end byte) string {
	name, _, ended := strings.Cut(line, string(end))
	shown := textfile.Excerpt(name)
	key, value, colon := strings.Cut(line, ":")
	key = strings.TrimSpace(key)
	switch {
	case strings.ContainsFunc(name, isInvisible):
		return invisibleFix(name)
	case strings.HasPrefix(line, "//"), strings.HasPrefix(line, ";"), strings.HasPrefix(line, "--"):
		return "this is not how a comment begins; begin it with #"
	case end == '=' && colon && bareKey.MatchString(strings.ReplaceAll(strings.Trim(key, `"`), ".", "")):
		if textfile.Line(value) == "" {
			return fmt.Sprintf("a colon does not begin a section; write [%s]", textfile.Excerpt(key))
		}
		return fmt.Sprintf("a key is followed by =, not a colon; write %s = %s", textfile.Excerpt(key), textfile.Excerpt(value))
	case !ended && end == ']':
		return fmt.Sprintf("the header is never closed; write [%s]", shown)
	case !ended:
		return fmt.Sprintf("%q has no =; write key = value, or begin a comment with #", shown)
	case shown == "":
		return fmt.Sprintf("a name is missing before %c; add one", end)
	case strings.ContainsAny(name, curlyQuotes):
		return curlyFix
	case strings.ContainsAny(name, `"'`):
		return fmt.Sprintf("the quoted key %s is faulty; check its quotes, and write any backslash twice", shown)
	case strings.Contains(shown, " "):
		return fmt.Sprintf("the key %q has a space in it; write %s, or put it in quotes", shown, strings.ReplaceAll(shown, " ", "_"))
	}
	return fmt.Sprintf("%q is not a key; use letters a to z, digits, _ and -, with single dots between names, or put it in quotes", shown)
}

func repeatFix(path []string, firstLine int, again origin) string {
	name, first := textfile.Excerpt(strings.Join(path, ".")), "earlier"
	if firstLine > 0 {
		first = fmt.Sprintf("on line %d", firstLine)
	}
	switch again {
	case implied:
		return fmt.Sprintf("%q was given its whole value %s, so keys cannot be added to it; give it in one place", name, first)
	case headed:
		return fmt.Sprintf("[%s] is given twice, first %s; put its keys under one header", name, first)
	}
	return fmt.Sprintf("%q is given twice, first %s (letter case does not count); remove one", name, first)
}

// bareFix returns the error message for an unquoted value that is not a number or a boolean.
func bareFix(token string) string {
	shown := textfile.Excerpt(token)
	lower := strings.ToLower(shown)
	unsigned := strings.TrimLeft(lower, "+-")
	first, _ := utf8.DecodeRuneInString(token)
	switch {
	case token == "":
		return `the value is missing; give one on this line, or "" for empty text`
	case strings.ContainsFunc(token, isInvisible):
		return invisibleFix(token)
	case strings.ContainsRune(curlyQuotes, first):
		return curlyFix
	case first == '=':
		return "there are two = signs; remove one"
	case strings.HasSuffix(shown, ",") || strings.HasSuffix(shown, ";"):
		return fmt.Sprintf("a line does not end with %q; remove it", shown[len(shown)-1:])
	case strings.Contains(shown, " //") || strings.Contains(shown, " ;") || strings.Contains(shown, " --"):
		return "this is not how a comment begins; begin it with #"
	case lower == "true" || lower == "yes" || lower == "on":
		return fmt.Sprintf("%s is not a value; write true, or %[1]q for text", shown)
	case lower == "false" || lower == "no" || lower == "off":
		return fmt.Sprintf("%s is not a value; write false, or %[1]q for text", shown)
	case unsigned == "nan" || unsigned == "inf":
		return fmt.Sprintf("%s is not a number that a game can use; write an ordinary number", shown)
	case date.MatchString(shown):
		return fmt.Sprintf("dates and times are not used here; for text, write %q", shown)
	case strings.ContainsAny(unsigned, digits) && strings.Trim(unsigned, digits+".,_ ") == "":
		return numberFix(shown)
	}
	return fmt.Sprintf("%s needs quotes; write %q", shown, shown)
}

func numberFix(number string) string {
	whole, fraction, comma := strings.Cut(number, ",")
	value, err := strconv.ParseFloat(number, 64)
	switch {
	case strings.Contains(number, ", ") || strings.Count(number, ",") > 1:
		return fmt.Sprintf("%s is not one number; write it without commas, or write a list as [%[1]s]", number)
	case comma && len(fraction) == 3:
		return fmt.Sprintf("a number has no comma; write %s%s, or %[1]s.%[2]s for a decimal", whole, fraction)
	case comma && !strings.Contains(number, "."):
		return fmt.Sprintf("a decimal is written with a point; write %s.%s", whole, fraction)
	case strings.Contains(number, " "):
		return fmt.Sprintf("%s is not one number; remove the spaces, or write a list with commas in [ ]", number)
	case err == nil && value > -1e18 && value < 1e18:
		return fmt.Sprintf("%s is not how a number is written; write %s", number, strconv.FormatFloat(value, 'f', -1, 64))
	case err == nil || strings.HasSuffix(number, "..."):
		return fmt.Sprintf("%s is too large; use a number of at most 18 digits", number)
	}
	return fmt.Sprintf("%s is not a number; write one such as 12 or 0.5, or %[1]q for text", number)
}

func isInvisible(r rune) bool { return r != '\t' && !unicode.IsPrint(r) }

func invisibleFix(s string) string {
	r, _ := utf8.DecodeRuneInString(s[strings.IndexFunc(s, isInvisible):])
	return fmt.Sprintf("the line has an invisible character or an unusual space (%U); retype it with ordinary spaces", r)
}
