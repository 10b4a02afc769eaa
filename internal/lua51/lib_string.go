package lua51

import (
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"
)

func stringFunctions() []builtin {
	return []builtin{
		{"byte", (*VM).stringByte},
		{"char", (*VM).stringChar},
		{"find", (*VM).stringFind},
		{"format", (*VM).stringFormat},
		{"gmatch", (*VM).stringGmatch},
		{"gsub", (*VM).stringGsub},
		{"len", func(vm *VM) int { return vm.returnInt(len(vm.stringArg(1))) }},
		{"lower", func(vm *VM) int { return vm.switchCase('A', 'Z') }},
		{"match", (*VM).stringMatch},
		{"rep", (*VM).stringRep},
		{"reverse", func(vm *VM) int { return vm.editBytes(slices.Reverse) }},
		{"sub", (*VM).stringSub},
		{"upper", func(vm *VM) int { return vm.switchCase('a', 'z') }},
	}
}

// fromStart converts a negative position, which counts from the end of text, to one that counts from the start.
func fromStart(position int, text string) int {
	if position < 0 {
		return max(position+len(text)+1, 0)
	}
	return position
}

func substring(text string, first, last int) string {
	first, last = max(fromStart(first, text), 1), min(fromStart(last, text), len(text))
	if first > last {
		return ""
	}
	return text[first-1 : last]
}

func (vm *VM) stringSub() int {
	return vm.returns(lua.LString(substring(vm.stringArg(1), vm.intArg(2), vm.intArgOr(3, -1))))
}

func (vm *VM) stringByte() int {
	text, first := vm.stringArg(1), vm.intArgOr(2, 1)
	text = substring(text, first, vm.intArgOr(3, first))
	for i := range vm.chargeResults(len(text)) {
		vm.returnInt(int(text[i]))
	}
	return len(text)
}

func (vm *VM) stringChar() int {
	codes := make([]byte, vm.L.GetTop())
	vm.Charge(len(codes))
	for i := range codes {
		code := vm.intArg(i + 1)
		if code < 0 || code > 255 {
			vm.failArg(i+1, "invalid value")
		}
		codes[i] = byte(code)
	}
	return vm.returns(lua.LString(codes))
}

func (vm *VM) stringRep() int {
	text, count := vm.stringArg(1), max(vm.intArg(2), 0)
	if text != "" && count > maxStringBytes/len(text) {
		vm.checkStringSize(maxStringBytes + 1)
	}
	vm.chargeString(len(text) * count)
	return vm.returns(lua.LString(strings.Repeat(text, count)))
}

// switchCase flips the case of the ASCII letters from first to last. Other bytes are unchanged, so UTF-8 stays valid.
func (vm *VM) switchCase(first, last byte) int {
	return vm.editBytes(func(text []byte) {
		for i, c := range text {
			if first <= c && c <= last {
				text[i] ^= 'a' ^ 'A'
			}
		}
	})
}

func (vm *VM) editBytes(edit func([]byte)) int {
	text := vm.stringArg(1)
	vm.chargeBytes(len(text)) // for the working copy
	vm.chargeString(len(text))
	edited := []byte(text)
	edit(edited)
	return vm.returns(lua.LString(edited))
}

// output builds a string of unknown size, charging the budget as it grows.
type output struct {
	vm    *VM
	bytes []byte
}

func (o *output) write(text string) {
	o.vm.checkStringSize(len(o.bytes) + len(text))
	o.vm.Charge(1 + 2*len(text)/bytesPerInstruction)
	o.bytes = append(o.bytes, text...)
}
