package lua51

import (
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func (vm *VM) matcherArgs() matcher {
	return matcher{vm: vm, subject: vm.stringArg(1), pattern: vm.stringArg(2)}
}

// startArg returns the offset at which find or match starts, from their optional third argument.
func (vm *VM) startArg(subject string) int {
	return max(0, min(fromStart(vm.intArgOr(3, 1), subject)-1, len(subject)))
}

func (vm *VM) stringFind() int {
	m := vm.matcherArgs()
	from := vm.startArg(m.subject)
	vm.Charge(len(m.pattern) / 4)
	if lua.LVAsBool(vm.L.Get(4)) || !strings.ContainsAny(m.pattern, "^$*+?.([%-") {
		offset := strings.Index(m.subject[from:], m.pattern)
		if offset < 0 {
			vm.chargeBytes(len(m.subject) - from)
			return vm.returns(lua.LNil)
		}
		vm.chargeBytes(offset)
		return vm.returnInt(from+offset+1) + vm.returnInt(from+offset+len(m.pattern))
	}
	start, end := m.search(from, m.unanchor())
	if end == noMatch {
		return vm.returns(lua.LNil)
	}
	count := vm.returnInt(start+1) + vm.returnInt(end)
	if m.captured > 0 {
		count += m.pushCaptures(start, end)
	}
	return count
}

func (vm *VM) stringMatch() int {
	m := vm.matcherArgs()
	start, end := m.search(vm.startArg(m.subject), m.unanchor())
	if end == noMatch {
		return vm.returns(lua.LNil)
	}
	return m.pushCaptures(start, end)
}

// stringGmatch implements string.gmatch. The iterator keeps its position in an upvalue, so that a Watch can see it
// change.
func (vm *VM) stringGmatch() int {
	subject, pattern := vm.stringArg(1), vm.stringArg(2)
	vm.Charge(2 * closurePrice)
	place := lua.UpvalueIndex(1)
	return vm.returns(vm.L.NewClosure(func(L *lua.LState) int {
		m := matcher{vm: vm, subject: subject, pattern: pattern}
		start, end := m.search(L.ToInt(place), false)
		if end == noMatch {
			return 0
		}
		L.Replace(place, vm.Integer(max(end, start+1)))
		return m.pushCaptures(start, end)
	}, vm.Integer(0)))
}

func (vm *VM) stringGsub() int {
	m, replacement := vm.matcherArgs(), vm.L.Get(3)
	switch replacement.Type() {
	case lua.LTNumber:
		replacement = lua.LString(vm.stringArg(3))
	case lua.LTString, lua.LTTable, lua.LTFunction:
	default:
		vm.failArg(3, "string/function/table expected")
	}
	anchored, most := m.unanchor(), vm.intArgOr(4, len(m.subject)+1)
	if anchored {
		most = min(most, 1)
	}
	out := output{vm: vm}
	count, copied := 0, 0
	for from := 0; count < most; count++ {
		start, end := m.search(from, anchored)
		if end == noMatch {
			break
		}
		out.write(m.subject[copied:start])
		m.replace(&out, replacement, start, end)
		copied, from = end, max(end, start+1)
	}
	out.write(m.subject[copied:])
	return vm.returns(lua.LString(out.bytes), vm.Integer(count))
}

// replace writes the replacement for one match of gsub.
func (m *matcher) replace(out *output, replacement lua.LValue, start, end int) {
	L := m.vm.L
	var value lua.LValue
	switch replacement := replacement.(type) {
	case lua.LString:
		m.expand(out, string(replacement), start, end)
		return
	case *lua.LTable:
		m.vm.Charge(2)
		value = L.GetTable(replacement, m.capture(0, start, end))
	default:
		L.Push(replacement)
		L.Call(m.pushCaptures(start, end), 1)
		value = L.Get(-1)
		L.Pop(1)
	}
	text, ok := m.vm.asString(value)
	if lua.LVIsFalse(value) {
		text = m.subject[start:end]
	} else if !ok {
		m.vm.fail("invalid replacement value (a %s)", value.Type())
	}
	out.write(text)
}

// expand writes a template, with captures in place of %0 to %9.
func (m *matcher) expand(out *output, template string, start, end int) {
	for template != "" {
		literal, rest, found := strings.Cut(template, "%")
		out.write(literal)
		if !found {
			return
		}
		switch c := byteAt(rest, 0); {
		case c == '0':
			out.write(m.subject[start:end])
		case isDigit(c):
			out.write(ToString(m.capture(int(c-'1'), start, end)))
		default:
			out.write(string([]byte{c}))
		}
		template = rest[min(1, len(rest)):]
	}
}
