package lua51

import lua "github.com/yuin/gopher-lua"

// frame is a running Lua function. The zero frame stands for none, and its methods return zero values.
type frame struct {
	debug    *lua.Debug
	function *lua.LFunction
	pc       int
}

// scriptFrame returns the first Lua function at or above a level of the stack, and its level. The level is -1 if there
// is none.
func (vm *VM) scriptFrame(level int) (frame, int) {
	for ; level < maxCallDepth; level++ {
		debug, ok := vm.L.GetStack(level)
		if !ok {
			break
		}
		value, _ := vm.L.GetInfo("f", debug, lua.LNil)
		if function, ok := value.(*lua.LFunction); ok && !function.IsG {
			return frame{debug, function, runningInstruction(debug)}, level
		}
	}
	return frame{}, -1
}

func (f frame) started() bool { return f.function != nil && f.pc >= 0 }

func (f frame) position() (file string, line int) {
	if f.function == nil {
		return "", 0
	}
	return f.function.Proto.SourceName, f.function.Proto.DbgSourcePositions[max(f.pc, 0)]
}

func (f frame) site() site {
	if !f.started() {
		return site{}
	}
	return siteAt(f.function.Proto, f.pc)
}

// operand returns the name of an operand of the running operator, counting from 0.
func (f frame) operand(index int) variable {
	known := f.site()
	names := known.more
	if names == nil {
		names = known.operands[:]
	}
	if index < len(names) {
		return names[index]
	}
	return variable{}
}

// value reads an instruction's operand, which is a register or a constant.
func (vm *VM) value(f frame, operand int) lua.LValue {
	const constantBit = 1 << 8
	if operand >= constantBit {
		return f.function.Proto.Constants[operand-constantBit]
	}
	if _, value := vm.L.GetLocal(f.debug, operand+1); value != nil {
		return value
	}
	return lua.LNil
}
