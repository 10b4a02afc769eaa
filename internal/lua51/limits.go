package lua51

import (
	"time"

	lua "github.com/yuin/gopher-lua"
)

// Limits on a source file. All but the first two keep gopher-lua's compiler from taking quadratic time or overflowing a
// field of an instruction.
const (
	maxSourceBytes = 1 << 20
	maxNesting     = 100

	maxChain     = 250    // operators or suffixes in a row
	maxElseifs   = 1000   // in one statement and those around it
	maxFunctions = 5000   // in a file; each takes 17 KB to compile
	maxLocals    = 200    // in a function
	maxUpvalues  = 255    // in a function
	maxNames     = 2000   // different globals and methods in a function
	maxBranches  = 25_000 // conditions, comparisons and loops in a function
	maxLoopNodes = 20_000 // expressions and statements in a loop
	maxConstants = 1 << 18
)

// Limits on a run.
const (
	maxInstructions = 10_000_000
	maxRunTime      = 1500 * time.Millisecond * slowness
	maxHeapGrowth   = 192 << 20
	maxHeapKept     = 384 << 20
	maxStringBytes  = 8 << 20
	maxCallDepth    = 5000
	maxHostDepth    = 200 // nested uses of Call and pcall
	maxStackValues  = 1 << 17
	maxResults      = 8000 // of unpack and string.byte
	maxMessageBytes = 2000
)

// The costs of operations, in instructions. One instruction pays for about 16 bytes of memory, so that the budget
// normally runs out before the heap guard has to act.
const (
	bytesPerInstruction = 16
	tablePrice          = 48
	keyPrice            = 20
	closurePrice        = 12
	pcallPrice          = 12
	errorPrice          = 100
	slotPrice           = 2
)

// gopher-lua offers these settings only as variables of its package.
func init() {
	// Setting t[n] for n below this limit allocates every slot up to n.
	lua.MaxArrayIndex = 1 << 17
	// Lua 5.0's "arg" would create a table on each vararg call, without charging for it.
	lua.CompatVarArg = false
}
