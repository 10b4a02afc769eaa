package textfile

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"dungeonescape/internal/problem"
)

const saveAsText = `save the file again as UTF-8. In Excel, choose Save As and "CSV UTF-8". In Notepad, choose Save As and the encoding UTF-8`

// Decode converts a file in UTF-8, or in UTF-16 with its byte-order mark, to a UTF-8 string. It removes byte-order marks
// and turns every line ending into \n. Any error is a problem.Problem.
func Decode(file string, data []byte) (string, error) {
	if format := Foreign(data); format != "" {
		return "", problem.At(file, 0, "this is %s, not plain text; %s", format, saveAsText)
	}
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data) // bad bytes become U+FFFD
	text := string(decoded)
	// Files joined end to end have byte-order marks in the middle too.
	if slices.ContainsFunc([]rune("\r\ufeff\u0085\u2028\u2029"), func(r rune) bool { return strings.ContainsRune(text, r) }) {
		text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n", "\ufeff", "").Replace(text)
	}
	bad := strings.IndexByte(text, 0)
	if !utf8.Valid(data) {
		bad = strings.IndexAny(text, "\x00\ufffd")
	}
	if bad >= 0 {
		return "", problem.At(file, 1+strings.Count(text[:bad], "\n"), "this line is not in UTF-8; %s", saveAsText)
	}
	return text, nil
}

// Foreign returns the name of a file's format if it is a known one other than plain text, such as "a PDF". Otherwise it
// returns "".
func Foreign(data []byte) string {
	for _, format := range [...]struct{ signature, name string }{
		{"PK\x03\x04", "a workbook, document or zip archive"},
		{"\xd0\xcf\x11\xe0", "an Excel or Word file"},
		{`{\rtf`, "rich text (RTF)"},
		{"%PDF-", "a PDF"},
		{"\x89PNG", "a picture"},
		{"\xff\xd8\xff", "a picture"},
		{"GIF89a", "a picture"},
		{"\x1f\x8b", "a compressed file"},
	} {
		if bytes.HasPrefix(data, []byte(format.signature)) {
			return format.name
		}
	}
	return ""
}
