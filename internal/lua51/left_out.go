package lua51

// whyLeftOut explains why a name from Lua's standard library is not available, or returns "" for any other name. Such
// names are simply nil, so a script may reuse them. Locals are matched too, because "local load = load" is a common
// habit.
func whyLeftOut(name variable) string {
	if name.kind == "field" || name.kind == "method" {
		switch name.name {
		case "randomseed":
			return "math.randomseed is left out, because math.random rolls the game's own seeded dice; remove the call"
		case "dump":
			return "string.dump is left out, because compiled code cannot be loaded; pass the function itself"
		}
		return ""
	}
	var because string
	switch name.name {
	case "coroutine":
		because = "coroutines escape the limit on instructions; use a loop or a closure"
	case "io":
		because = "scripts get no files or terminal; use what the game provides"
	case "os":
		because = "scripts get no clock, processes or environment, so that a game can be replayed; use what the game provides"
	case "debug", "getfenv", "setfenv", "newproxy":
		because = "it reaches outside the sandbox; pass values as arguments"
	case "package", "module", "dofile", "loadfile":
		because = "scripts get no files; use require"
	case "load", "loadstring":
		because = "all code is checked before a game starts; write a function"
	case "collectgarbage", "gcinfo":
		because = "memory is shared with the game and differs from run to run; remove the call"
	default:
		return ""
	}
	return name.name + " is left out, because " + because
}
