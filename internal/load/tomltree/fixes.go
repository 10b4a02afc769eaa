package tomltree

import (
	"fmt"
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
)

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
	case end == '=' && colon && isBareKey(strings.ReplaceAll(strings.Trim(key, `"`), ".", "")):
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

func trailingFix(after, rest string) string {
	first, _ := utf8.DecodeRuneInString(rest)
	switch shown := textfile.Excerpt(rest); {
	case isInvisible(first):
		return invisibleFix(rest)
	case shown == "," || shown == ";":
		return fmt.Sprintf("a line does not end with %q; remove it", shown)
	case after == "value" && first == ',':
		return "one key has several values; put them in [ ], or give each key a line of its own"
	case after == "value" && strings.ContainsAny(rest, `"'`):
		return fmt.Sprintf(`%s is left over after the value; inside "text", write a quote as \"`, shown)
	default:
		return fmt.Sprintf("%q is left over after the %s; move it to a new line, or begin a comment with #", shown, after)
	}
}

func unclosedFix(token string) string {
	switch {
	case isMultiline(token):
		return fmt.Sprintf("the text that begins here is never closed; end it with %s", token[:3])
	case strings.ContainsAny(token, "“”"):
		return curlyFix
	}
	return fmt.Sprintf(`the text is not closed on its line; end it with %c, or put """ around text of several lines`, token[0])
}

// literalFix returns the error message for a literal that the TOML library rejected.
func literalFix(token string) string {
	switch {
	case token[0] != '"' && token[0] != '\'':
		return bareFix(token)
	case !utf8.ValidString(token):
		return "the text is not in UTF-8; retype it"
	case strings.ContainsFunc(token, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }):
		return "the text has a control character in it; retype it"
	}
	return `the text has a backslash that begins no escape such as \n; write it as \\, or put the text in 'single quotes'`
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
	case isDate(shown):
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

func isDate(s string) bool {
	rest := strings.TrimLeft(s, digits)
	leading := len(s) - len(rest)
	return leading == 4 && strings.Count(rest, "-") >= 2 || leading == 2 && strings.HasPrefix(rest, ":")
}

func isInvisible(r rune) bool { return r != '\t' && !unicode.IsPrint(r) }

func invisibleFix(s string) string {
	r, _ := utf8.DecodeRuneInString(s[strings.IndexFunc(s, isInvisible):])
	return fmt.Sprintf("the line has an invisible character or an unusual space (%U); retype it with ordinary spaces", r)
}
