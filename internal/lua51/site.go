package lua51

import (
	"slices"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// variable is how an error names a value: "global 'x'". It is zero for a value
// that has no name.
type variable struct{ kind, name string }

func (v variable) String() string { return v.kind + " " + quote(v.name) }

// site records the line and operand names of one syntax node, for errors in the instructions compiled from it.
type site struct {
	line     int
	operands [2]variable // for a call, the function and any receiver
	more     []variable  // for a call of an operator, all its operands
	constant lua.LValue  // set if the node stands in for this value
	// parameters is set at the end of a function.
	parameters []Parameter
}

// sites is a numbered list of sites. The line number is the only thing that gopher-lua's compiler copies from a node to
// its instructions. So mark stores the site's number, negated, as the node's line, and link restores the real line
// afterwards.
type sites []*site

// standIn is the name of a fake global that link replaces with a constant. It is not valid Lua, so no script can use
// it.
const standIn = "(constant)"

func (s *sites) mark(node ast.Expr, known site) ast.Expr {
	*s = append(*s, &known)
	return at(-len(*s), node)
}

// constant returns an expression that evaluates to value, which may be any Lua value, even a Go function.
func (s *sites) constant(line int, value lua.LValue) ast.Expr {
	return s.mark(&ast.IdentExpr{Value: standIn}, site{line: line, constant: value})
}

// instruction is gopher-lua's encoding: opcode, A, C, B, in 6, 8, 9 and 9 bits.
type instruction uint32

func (i instruction) opcode() int { return int(i >> 26) }
func (i instruction) a() int      { return int(i>>18) & 0xff }
func (i instruction) c() int      { return int(i>>9) & 0x1ff }
func (i instruction) b() int      { return int(i) & 0x1ff }

// link finishes a compiled function and those nested in it. It restores line numbers and replaces each standIn with its
// constant. It also stores each instruction's site in an extra, last constant, which only siteAt reads.
func (s sites) link(proto *lua.FunctionProto) {
	line := max(proto.LineDefined, 1)
	if len(proto.DbgUpvalues) > maxUpvalues {
		refuse(line, "this function uses more than the limit of %d outer locals; group them in tables", maxUpvalues)
	}
	// Copy the slices to save memory: the compiler gives each room for a thousand instructions.
	proto.Code = slices.Clone(proto.Code)
	proto.DbgSourcePositions = slices.Clone(proto.DbgSourcePositions)
	proto.DbgCalls = slices.Clone(proto.DbgCalls)

	byInstruction := make([]*site, len(proto.Code))
	indexes := map[lua.LValue]int{}
	for pc, position := range proto.DbgSourcePositions {
		if position < 0 {
			byInstruction[pc] = s[-position-1]
			position = byInstruction[pc].line
		}
		if position > 0 {
			line = position
		}
		proto.DbgSourcePositions[pc] = line

		switch op, known := instruction(proto.Code[pc]), byInstruction[pc]; {
		case op.opcode() == lua.OP_GETGLOBAL && known != nil && known.constant != nil:
			index, seen := indexes[known.constant]
			if !seen {
				index = len(proto.Constants)
				indexes[known.constant] = index
				proto.Constants = append(proto.Constants, known.constant)
			}
			if index >= maxConstants {
				refuse(line, "one function has more than the limit of %d constants; split it", maxConstants)
			}
			proto.Code[pc] = uint32(lua.OP_LOADK)<<26 | uint32(op.a())<<18 | uint32(index)
		case op.opcode() == lua.OP_NEWTABLE && op.b() == 0 && op.c() == 0:
			// Add a size hint of 1. Without one, setting the first key allocates room for 32.
			proto.Code[pc] |= 1 << 9
		}
	}
	proto.LastLineDefined = line
	proto.Constants = append(proto.Constants, &lua.LUserData{Value: byInstruction})
	for _, inner := range proto.FunctionPrototypes {
		s.link(inner)
	}
}

// siteAt returns what link recorded for an instruction.
func siteAt(proto *lua.FunctionProto, pc int) site {
	if len(proto.Constants) > 0 {
		if holder, ok := proto.Constants[len(proto.Constants)-1].(*lua.LUserData); ok {
			if known := holder.Value.([]*site)[pc]; known != nil {
				return *known
			}
		}
	}
	return site{}
}
