package lua51

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

const (
	maxCaptures     = 32
	maxPatternDepth = 5000

	stepsPerInstruction = 3
	stepsPerPayment     = 64 * stepsPerInstruction

	noMatch = -1
	// Special values of span.end, for an unfinished capture and for the position capture "()".
	stillOpen    = -1
	positionOnly = -2
)

type span struct{ start, end int32 }

// matcher matches a Lua pattern by backtracking. It charges for each step, so a slow pattern is stopped by the budget.
// Like Lua, it reports a malformed item only when matching reaches it.
type matcher struct {
	vm               *VM
	subject, pattern string

	captures [maxCaptures]span
	captured int
	depth    int
	unpaid   int
}

func (m *matcher) spend(steps int) {
	m.unpaid += steps
	if m.unpaid >= stepsPerPayment {
		m.settle()
	}
}

func (m *matcher) settle() {
	m.vm.Charge(1 + m.unpaid/stepsPerInstruction)
	m.unpaid = 0
}

// unanchor removes a leading "^" from the pattern, and reports whether there was one.
func (m *matcher) unanchor() (anchored bool) {
	m.pattern, anchored = strings.CutPrefix(m.pattern, "^")
	return anchored
}

// search finds the first match that starts at or after from.
func (m *matcher) search(from int, anchored bool) (start, end int) {
	end = noMatch
	for start = from; start <= len(m.subject); start++ {
		m.captured = 0
		end = m.match(start, 0)
		if end != noMatch || anchored {
			break
		}
	}
	m.settle()
	return start, end
}

// match matches the pattern from offset p against the subject from offset s. It returns where the match ends, or
// noMatch.
func (m *matcher) match(s, p int) int {
	m.depth++
	if m.depth > maxPatternDepth {
		m.vm.Exceed("pattern too complex: the limit is %d repeated items; shorten it", maxPatternDepth)
	}
	end := m.matchItems(s, p)
	m.depth--
	return end
}

func (m *matcher) matchItems(s, p int) int {
	for s != noMatch && p < len(m.pattern) {
		m.spend(2)
		switch c, next := m.pattern[p], byteAt(m.pattern, p+1); {
		case c == '(':
			return m.openCapture(s, p+1)
		case c == ')':
			return m.closeCapture(s, p+1)
		case c == '$' && p+1 == len(m.pattern):
			if s < len(m.subject) {
				return noMatch
			}
			return s
		case c == '%' && next == 'b':
			s, p = m.balanced(s, p+2), p+4
		case c == '%' && next == 'f':
			s, p = m.frontier(s, p+2)
		case c == '%' && isDigit(next):
			s, p = m.again(s, int(next)-'1'), p+2
		default:
			class := m.classAt(p)
			p += len(class)
			switch repeat := byteAt(m.pattern, p); repeat {
			case '*', '+', '?':
				return m.longest(s, class, repeat, p+1)
			case '-':
				return m.shortest(s, class, p+1)
			}
			if !m.accepts(class, s) {
				return noMatch
			}
			s++
		}
	}
	return s
}

// byteAt returns text[i], or 0 if i is out of range.
func byteAt(text string, i int) byte {
	if 0 <= i && i < len(text) {
		return text[i]
	}
	return 0
}

func (m *matcher) longest(s int, class string, repeat byte, rest int) int {
	least, end := s, s
	if repeat == '+' {
		least++
	}
	for (repeat != '?' || end == s) && m.accepts(class, end) {
		end++
	}
	for ; end >= least; end-- {
		if found := m.match(end, rest); found != noMatch {
			return found
		}
	}
	return noMatch
}

func (m *matcher) shortest(s int, class string, rest int) int {
	for ; ; s++ {
		if found := m.match(s, rest); found != noMatch || !m.accepts(class, s) {
			return found
		}
	}
}

func (m *matcher) openCapture(s, p int) int {
	if m.captured == maxCaptures {
		m.vm.fail("too many captures")
	}
	capture := span{int32(s), stillOpen}
	if byteAt(m.pattern, p) == ')' {
		capture.end, p = positionOnly, p+1
	}
	m.captures[m.captured] = capture
	m.captured++
	end := m.match(s, p)
	if end == noMatch {
		m.captured--
	}
	return end
}

func (m *matcher) closeCapture(s, p int) int {
	for i := m.captured - 1; i >= 0; i-- {
		if capture := &m.captures[i]; capture.end == stillOpen {
			capture.end = int32(s)
			end := m.match(s, p)
			if end == noMatch {
				capture.end = stillOpen
			}
			return end
		}
	}
	m.vm.fail("invalid pattern capture; write %%) for a bracket")
	return noMatch
}

// again matches a back-reference such as %1.
func (m *matcher) again(s, index int) int {
	if index < 0 || index >= m.captured || m.captures[index].end == stillOpen {
		m.vm.fail("invalid capture index")
	}
	capture := m.captures[index]
	if capture.end == positionOnly {
		return noMatch
	}
	text := m.subject[capture.start:capture.end]
	m.spend(len(text) / bytesPerInstruction)
	if !strings.HasPrefix(m.subject[s:], text) {
		return noMatch
	}
	return s + len(text)
}

func (m *matcher) balanced(s, p int) int {
	if p+2 > len(m.pattern) {
		m.vm.fail("unbalanced pattern; %%b takes two characters")
	}
	opener, closer := m.pattern[p], m.pattern[p+1]
	if s == len(m.subject) || m.subject[s] != opener {
		return noMatch
	}
	for open := 1; s+1 < len(m.subject); {
		m.spend(1)
		s++
		switch m.subject[s] {
		case closer:
			open--
			if open == 0 {
				return s + 1
			}
		case opener:
			open++
		}
	}
	return noMatch
}

func (m *matcher) frontier(s, p int) (end, rest int) {
	if byteAt(m.pattern, p) != '[' {
		m.vm.fail("missing '[' after '%%f' in pattern")
	}
	set := m.classAt(p)
	if inSet(set, byteAt(m.subject, s-1)) || !inSet(set, byteAt(m.subject, s)) {
		s = noMatch
	}
	return s, p + len(set)
}

// classAt returns the single-character class that starts at p, such as "a", "%d" or "[a-z]".
func (m *matcher) classAt(p int) string {
	end := p + 1
	switch m.pattern[p] {
	case '%':
		end++
		if end > len(m.pattern) {
			m.vm.fail("malformed pattern (ends with '%%'); write %%%% for a percent sign")
		}
	case '[':
		if byteAt(m.pattern, end) == '^' {
			end++
		}
		for first := end; end == first || byteAt(m.pattern, end) != ']'; end++ {
			if end >= len(m.pattern) {
				m.vm.fail("malformed pattern (missing ']'); write %%[ for a bracket")
			}
			if m.pattern[end] == '%' {
				end++
			}
		}
		end++
		m.spend(end - p)
	}
	return m.pattern[p:end]
}

// accepts reports whether the subject has a character of the class at s.
func (m *matcher) accepts(class string, s int) bool {
	if s >= len(m.subject) {
		return false
	}
	m.spend(1 + len(class)/2)
	switch c := m.subject[s]; class[0] {
	case '.':
		return true
	case '%':
		return inNamedClass(class[1], c)
	case '[':
		return inSet(class, c)
	default:
		return class[0] == c
	}
}

// inSet reports whether c is in a set such as "[a-z]". The set includes its square brackets.
func inSet(set string, c byte) bool {
	items, negated := strings.CutPrefix(set[1:len(set)-1], "^")
	for found := false; items != ""; {
		switch {
		case items[0] == '%' && len(items) > 1:
			found, items = inNamedClass(items[1], c), items[2:]
		case len(items) > 2 && items[1] == '-':
			found, items = items[0] <= c && c <= items[2], items[3:]
		default:
			found, items = items[0] == c, items[1:]
		}
		if found {
			return !negated
		}
	}
	return negated
}

// inNamedClass reports whether c is in a class such as %d, in the C locale. name is the character after the %.
func inNamedClass(name, c byte) bool {
	var found bool
	switch name | 0x20 {
	case 'a':
		found = isLetter(c)
	case 'c':
		found = c < ' ' || c == 0x7f
	case 'd':
		found = isDigit(c)
	case 'l':
		found = 'a' <= c && c <= 'z'
	case 'p':
		found = ' ' < c && c < 0x7f && !isLetter(c) && !isDigit(c)
	case 's':
		found = isSpace(c)
	case 'u':
		found = 'A' <= c && c <= 'Z'
	case 'w':
		found = isLetter(c) || isDigit(c)
	case 'x':
		found = isDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'f'
	case 'z':
		found = c == 0
	default:
		return name == c
	}
	return found == (name >= 'a')
}

// capture returns a capture of the last match, counting from 0. If the pattern has no captures, capture 0 is the whole
// match.
func (m *matcher) capture(index, start, end int) lua.LValue {
	if index >= m.captured {
		if index > 0 {
			m.vm.fail("invalid capture index")
		}
		return lua.LString(m.subject[start:end])
	}
	capture := m.captures[index]
	switch capture.end {
	case stillOpen:
		m.vm.fail("unfinished capture; write %%( for a bracket")
	case positionOnly:
		return m.vm.Integer(int(capture.start) + 1)
	}
	return lua.LString(m.subject[capture.start:capture.end])
}

// pushCaptures pushes the captures, or the whole match if there are none, and returns how many values it pushed.
func (m *matcher) pushCaptures(start, end int) int {
	count := max(m.captured, 1)
	m.vm.Charge(2 * count)
	for i := range count {
		m.vm.L.Push(m.capture(i, start, end))
	}
	return count
}
