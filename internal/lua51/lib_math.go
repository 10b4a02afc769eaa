package lua51

import "math"

func mathFunctions() []builtin {
	unary := func(name string, f func(float64) float64) builtin {
		return builtin{name, func(vm *VM) int { return vm.returnNumber(f(vm.numberArg(1))) }}
	}
	binary := func(name string, f func(a, b float64) float64) builtin {
		return builtin{name, func(vm *VM) int { return vm.returnNumber(f(vm.numberArg(1), vm.numberArg(2))) }}
	}
	const radiansPerDegree = math.Pi / 180
	return []builtin{
		unary("abs", math.Abs),
		unary("acos", math.Acos),
		unary("asin", math.Asin),
		unary("atan", math.Atan),
		binary("atan2", math.Atan2),
		unary("ceil", math.Ceil),
		unary("cos", math.Cos),
		unary("cosh", math.Cosh),
		unary("deg", func(x float64) float64 { return x / radiansPerDegree }),
		unary("exp", math.Exp),
		unary("floor", math.Floor),
		{"fmod", (*VM).mathFmod},
		{"frexp", func(vm *VM) int {
			fraction, exponent := math.Frexp(vm.numberArg(1))
			return vm.returnNumber(fraction) + vm.returnInt(exponent)
		}},
		{"ldexp", func(vm *VM) int { return vm.returnNumber(math.Ldexp(vm.numberArg(1), vm.intArg(2))) }},
		unary("log", math.Log),
		unary("log10", log10),
		{"max", func(vm *VM) int { return vm.extreme(func(a, b float64) bool { return a > b }) }},
		{"min", func(vm *VM) int { return vm.extreme(func(a, b float64) bool { return a < b }) }},
		{"modf", (*VM).mathModf},
		binary("pow", math.Pow),
		unary("rad", func(x float64) float64 { return x * radiansPerDegree }),
		{"random", (*VM).mathRandom},
		unary("sin", math.Sin),
		unary("sinh", math.Sinh),
		unary("sqrt", math.Sqrt),
		unary("tan", math.Tan),
		unary("tanh", math.Tanh),
	}
}

// log10 is exact for powers of ten, as C's is. Go's gives just under 3 for 1000.
func log10(x float64) float64 {
	logarithm := math.Log10(x)
	if whole := math.Round(logarithm); math.Abs(whole) < 309 && math.Pow10(int(whole)) == x {
		return whole
	}
	return logarithm
}

func (vm *VM) extreme(beats func(a, b float64) bool) int {
	vm.Charge(vm.L.GetTop() / 2)
	best := vm.numberArg(1)
	for i := 2; i <= vm.L.GetTop(); i++ {
		if next := vm.numberArg(i); beats(next, best) {
			best = next
		}
	}
	return vm.returnNumber(best)
}

// mathFmod implements math.fmod. It charges by the size of the quotient, because math.Mod loops once for each of its
// bits.
func (vm *VM) mathFmod() int {
	a, b := vm.numberArg(1), vm.numberArg(2)
	_, high := math.Frexp(a)
	_, low := math.Frexp(b)
	vm.Charge((high - low) / 2)
	return vm.returnNumber(math.Mod(a, b))
}

func (vm *VM) mathModf() int {
	number := vm.numberArg(1)
	whole, fraction := math.Modf(number)
	if math.IsInf(number, 0) {
		fraction = 0
	}
	return vm.returnNumber(whole) + vm.returnNumber(fraction)
}

func (vm *VM) mathRandom() int {
	if vm.Roll == nil {
		vm.fail("math.random has no dice here; call it inside a function that the game runs")
	}
	low, count := 1, vm.L.GetTop()
	switch count {
	case 0:
		const steps = 1 << 30 // fits an int everywhere
		return vm.returnNumber(float64(vm.Roll(steps)) / steps)
	case 1:
	case 2:
		low = vm.intArg(1)
	default:
		vm.fail("wrong number of arguments to 'random'")
	}
	high := vm.intArg(count)
	if high < low {
		vm.failArg(count, "interval is empty")
	}
	return vm.returnInt(low + vm.Roll(high-low+1))
}
