package lua51

// Word is a name or a string in a file's code. Comments have none.
type Word struct {
	Text string
	Line int
	// IsString is true of a string. IsField is true of a name after a dot, and IsMethod of one after a colon.
	IsString, IsField, IsMethod bool
	// Callee is the name of the function or method that a string is the first argument of, or "".
	Callee string
	// IsIndexed is true of a name that is followed by a square bracket.
	IsIndexed bool
	// continues is true of a string that is joined to the one before it.
	continues bool
}

// Words lists the names and strings in source, up to the first text that is not Lua. It is much quicker than Compile.
func Words(source string) (words []Word) {
	defer func() { _ = recover() }() // the lexer refuses by panicking, and Compile reports why
	l := newLexer(source)
	var last, beforeLast token
	for t := l.next(); t.kind != endOfFile; beforeLast, last, t = last, t, l.next() {
		word := Word{Text: t.text, Line: t.line, IsString: t.kind == stringToken}
		switch {
		case t.kind == nameToken:
			word.IsField, word.IsMethod = last.is("."), last.is(":")
		case t.is("[") && last.kind == nameToken:
			words[len(words)-1].IsIndexed = true
			continue
		case t.kind != stringToken:
			continue
		case last.is("..") && beforeLast.kind == stringToken:
			word.continues = true
		case last.kind == nameToken:
			word.Callee = last.text
		case last.is("(") && beforeLast.kind == nameToken:
			word.Callee = beforeLast.text
		}
		words = append(words, word)
	}
	return words
}

// Texts lists the strings in source. Strings that are joined by nothing but .. count as one.
func Texts(source string) (texts []Word) {
	for _, word := range Words(source) {
		if word.continues {
			texts[len(texts)-1].Text += word.Text
		} else if word.IsString {
			texts = append(texts, word)
		}
	}
	return texts
}
