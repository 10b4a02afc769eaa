package bots

import (
	"dungeonescape/core"
	"dungeonescape/core/rules"
)

// byStairs returns the next move towards a kind of space that the party cannot reach on its own floor, or "" if it knows no
// way. It is for games with rooms, where the floors need not be taken in order.
func (e *explorer) byStairs(p *core.Prompt, space string) string {
	v := p.View()
	if _, rooms := v.Rooms(); rooms == 0 || v.Shape().Floors == 1 || v.Shape().Cells() > mostSurveyed {
		return ""
	}
	switch stairs := firstStairs(v, space); {
	case stairs == rules.NoCell:
		return ""
	case stairs != v.At():
		return (&plan{}).stepTo(v, stairs)
	case offers(p, rules.ActionClimb):
		return rules.ActionClimb
	}
	return ""
}

// firstStairs searches every floor for the nearest cell of a kind, and returns the first stairs on the way there.
func firstStairs(v core.View, space string) int {
	shape, spaces := v.Shape(), v.Content().Rules().Spaces
	// reached holds, for each cell found, the first stairs on the way to it.
	reached, queue := map[int]int{v.At(): rules.NoCell}, []int{v.At()}
	reach := func(cell, stairs int) {
		if _, seen := reached[cell]; !seen && cell >= 0 && cell < shape.Cells() {
			reached[cell], queue = stairs, append(queue, cell)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		cell, stairs := queue[0], reached[queue[0]]
		if v.Space(cell) == space && stairs != rules.NoCell {
			return stairs
		}
		for d := range rules.Direction(4) {
			reach(v.Step(cell, d), stairs)
		}
		if floors := spaces[v.Space(cell)].Stairs; floors != 0 {
			if stairs == rules.NoCell {
				stairs = cell
			}
			reach(cell+floors*shape.Rows*shape.Columns, stairs)
		}
	}
	return rules.NoCell
}
