package textfile

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"dungeonescape/internal/problem"
)

const saveAsText = "save it as plain text (.txt or .csv) in UTF-8"

// Decode converts a file in UTF-8, UTF-16 or Windows-1252 to a UTF-8 string. It removes byte-order marks and turns
// every line ending into \n. Any error is a problem.Problem.
func Decode(file string, data []byte) (string, error) {
	if format := Foreign(data); format != "" {
		return "", problem.At(file, 0, "this is %s, not plain text; %s", format, saveAsText)
	}
	text, lossy := string(data), false
	if decoder := decoderFor(data); decoder != nil {
		text, _ = decoder.String(text) // invalid bytes become U+FFFD, which is checked below
		lossy = true
	}
	// Files joined end to end have byte-order marks in the middle too.
	if slices.ContainsFunc([]rune("\r\ufeff\u0085\u2028\u2029"), func(r rune) bool { return strings.ContainsRune(text, r) }) {
		text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n", "\ufeff", "").Replace(text)
	}
	if before, _, found := strings.Cut(text, "\x00"); found {
		return "", problem.At(file, 1+strings.Count(before, "\n"), "the file holds binary data, not plain text; %s", saveAsText)
	}
	if before, _, found := strings.Cut(text, "\ufffd"); found && lossy {
		return "", problem.At(file, 1+strings.Count(before, "\n"), "this line is damaged, or is not in UTF-8, UTF-16 or Windows-1252; retype it and %s", saveAsText)
	}
	return text, nil
}

// decoderFor guesses the encoding of data and returns its decoder, or nil for valid UTF-8. It recognises UTF-16 without
// a byte-order mark by the zero byte in its first ASCII character.
func decoderFor(data []byte) *encoding.Decoder {
	zero := bytes.IndexByte(data[:min(len(data), 64)], 0)
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")), bytes.HasPrefix(data, []byte("\xfe\xff")), zero >= 0 && bytes.Count(data, []byte{0}) > 1:
		order := unicode.LittleEndian
		if zero%2 == 0 {
			order = unicode.BigEndian
		}
		return unicode.UTF16(order, unicode.UseBOM).NewDecoder()
	case utf8.Valid(data):
		return nil
	case bytes.HasPrefix(data, []byte("\ufeff")):
		return unicode.UTF8.NewDecoder()
	}
	return charmap.Windows1252.NewDecoder()
}

// DecodeList is like Decode, for a list or map file. It rejects data longer than MaxList.
func DecodeList(file string, data []byte) (string, problem.List) {
	if len(data) > MaxList {
		return "", problem.List{TooLarge(file, MaxList)}
	}
	text, err := Decode(file, data)
	if fault, ok := errors.AsType[problem.Problem](err); ok {
		return "", problem.List{fault}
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
		{"\xff\xfe\x00\x00", "UTF-32"},
		{"\x00\x00\xfe\xff", "UTF-32"},
	} {
		if bytes.HasPrefix(data, []byte(format.signature)) {
			return format.name
		}
	}
	return ""
}
