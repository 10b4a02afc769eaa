package lua51

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"dungeonescape/internal/problem"
)

const tooDeep = "stack overflow: calls are nested too deep; look for a function that calls itself without end"

// explain turns a recovered panic into a problem, worded as Lua 5.1 would word it. The script's frames must still be on
// the stack.
func (vm *VM) explain(cause any) problem.Problem {
	running, level := vm.scriptFrame(0)
	if running.function != nil && !running.started() {
		// gopher-lua panics while formatting the error for a stack overflow in a tail call.
		return vm.problem(tooDeep)
	}
	raised, ok := cause.(*lua.ApiError)
	if !ok {
		return vm.problem("internal error: %s", shorten(fmt.Sprint(cause), maxMessageBytes))
	}
	file, line := running.position()
	text := strings.TrimPrefix(ToString(raised.Object), fmt.Sprintf("%s:%d:", file, line))
	text = strings.TrimPrefix(text, " ")
	if text == "stack overflow" || text == "registry overflow" {
		return vm.problem(tooDeep)
	}
	if level == 0 {
		if better := vm.explainInstruction(running, text); better != "" {
			text = better
		}
	}
	return vm.problem("%s", shorten(reword(text), maxMessageBytes))
}

// reword rewrites gopher-lua's messages for errors whose operand is not known. It drops the key from an indexing error,
// because the key may be printed as an address.
func reword(text string) string {
	if rest, ok := strings.CutPrefix(text, "attempt to index a non-table object("); ok {
		kind, _, _ := strings.Cut(rest, ")")
		return "attempt to index a " + kind + " value"
	}
	if event, ok := strings.CutPrefix(text, "too many recursions in "); ok {
		return "loop in " + event + "; a chain of metatables leads back to itself"
	}
	return text
}

// explainInstruction returns a message that names the operand on which the running instruction failed, or "" if it
// can't tell.
func (vm *VM) explainInstruction(f frame, text string) string {
	op := instruction(f.function.Proto.Code[f.pc])
	attempt := func(verb string, position, operand int) string {
		return vm.attempt(f, verb, f.operand(position), vm.value(f, operand))
	}
	index := func(position, operand int) string {
		if kind := vm.value(f, operand).Type(); kind == lua.LTTable || !strings.Contains(text, "object("+kind.String()) {
			return "" // the fault is in the key, or down a chain of metatables
		}
		return attempt("index", position, operand)
	}
	switch op.opcode() {
	case lua.OP_GETTABLE, lua.OP_GETTABLEKS:
		return index(0, op.b())
	case lua.OP_SELF:
		return index(1, op.b())
	case lua.OP_SETTABLE, lua.OP_SETTABLEKS:
		return index(0, op.a())
	case lua.OP_CALL, lua.OP_TAILCALL:
		return attempt("call", 0, op.a())
	case lua.OP_TFORLOOP:
		return attempt("call", 0, op.a()) + "; write 'in pairs(t)' or 'in ipairs(t)' to loop over a table"
	case lua.OP_UNM:
		return attempt("perform arithmetic on", 0, op.b())
	case lua.OP_ADD, lua.OP_SUB, lua.OP_MUL, lua.OP_DIV, lua.OP_POW:
		if vm.value(f, op.b()).Type() == lua.LTNumber {
			return attempt("perform arithmetic on", 1, op.c())
		}
		return attempt("perform arithmetic on", 0, op.b())
	case lua.OP_LT, lua.OP_LE:
		left, right := vm.value(f, op.b()), vm.value(f, op.c())
		if right == lua.LNil {
			return incomparable(left, right) + vm.blame(f, f.operand(1), right)
		}
		return incomparable(left, right) + vm.blame(f, f.operand(0), left)
	}
	return ""
}

func incomparable(left, right lua.LValue) string {
	if left.Type() == right.Type() {
		return fmt.Sprintf("attempt to compare two %s values", left.Type())
	}
	return fmt.Sprintf("attempt to compare %s with %s", left.Type(), right.Type())
}

// failOperand raises an error about an operand of one of the operators in operators.go.
func (vm *VM) failOperand(verb string, position int) {
	caller, _ := vm.scriptFrame(0)
	vm.fail("%s", vm.attempt(caller, verb, caller.operand(position-1), vm.L.Get(position)))
}

func (vm *VM) attempt(f frame, verb string, name variable, value lua.LValue) string {
	if name.kind == "" {
		return fmt.Sprintf("attempt to %s a %s value", verb, value.Type())
	}
	text := fmt.Sprintf("attempt to %s %s (a %s value)", verb, name, value.Type())
	if value == lua.LNil {
		text += vm.whyNil(f, name)
	}
	return text
}

// blame returns a suffix such as "; global 'x' is nil", for messages in which Lua itself names no variable. It returns
// "" unless the value is nil and has a name.
func (vm *VM) blame(f frame, name variable, value lua.LValue) string {
	if name.kind == "" || value != lua.LNil {
		return ""
	}
	return fmt.Sprintf("; %s is nil%s", name, vm.whyNil(f, name))
}

// whyNil returns a suffix saying that a name is left out of the sandbox or looks misspelt, or "" if neither applies.
func (vm *VM) whyNil(f frame, name variable) string {
	if reason := whyLeftOut(name); reason != "" {
		vm.missed = name.name
		return "; " + reason
	}
	if name.kind != "global" {
		return ""
	}
	known := append(stringKeys(f.function.Env), stringKeys(vm.globals)...)
	if problem.Nearest(name.name, known) == "" {
		return ""
	}
	return "; " + problem.Hint(name.name, known)
}

func stringKeys(table *lua.LTable) []string {
	var names []string
	for key := range entries(table) {
		if name, ok := key.(lua.LString); ok {
			names = append(names, string(name))
		}
	}
	return names
}
