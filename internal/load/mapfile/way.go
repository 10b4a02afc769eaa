package mapfile

import "slices"

const nowhere = -1

func (r *reader) solid(cell int) bool { return r.Marks[r.Cells[cell]].Solid }

// landing is where the stairs in a cell lead, which may be outside the map.
func (r *reader) landing(cell int) int {
	return cell + r.Marks[r.Cells[cell]].Stairs*r.Rows*r.Columns
}

func (r *reader) checkStairs() {
	for cell, mark := range r.Cells {
		if r.Marks[mark].Stairs == 0 {
			continue
		}
		switch landing := r.landing(cell); {
		case landing < 0 || landing >= len(r.Cells):
			r.faults.Add(r.lineOf(cell), "the stairs at %s (counting from 0) lead to a floor that the map does not have; remove them, or draw that floor", r.place(cell))
		case r.solid(landing):
			r.faults.Add(r.lineOf(cell), "the stairs at %s (counting from 0) lead into something solid on line %d; clear that cell, or move the stairs", r.place(cell), r.lineOf(landing))
		}
	}
}

// findWay chooses a start and a goal if they are not marked, and checks that the goal can be reached.
func (r *reader) findWay() {
	startMarked, goalMarked := r.Start != nowhere, r.Goal != nowhere
	switch first := slices.Index(r.Cells, normal); {
	case first < 0:
		r.faults.Add(r.lineOf(0), "the drawing has no floor to walk on; %s", example)
		return
	case !startMarked && !goalMarked && slices.Max(r.Cells) == normal:
		r.faults.Add(r.lineOf(0), "the drawing has no walls, start or goal, so it is no maze; %s", example)
		return
	case !startMarked || !goalMarked:
		r.chooseEnds(first)
	}
	if r.Start == r.Goal {
		r.faults.Add(r.lineOf(r.Start), "no other floor can be reached from %s (counting from 0); open a way, or mark the start with S and the goal with E", r.place(r.Start))
		return
	}
	if !slices.Contains(r.reach(r.Start), int32(r.Goal)) {
		r.faults.Add(r.lineOf(r.Goal), "the goal at %s cannot be reached from the start at %s (counting from 0); open a way between them",
			r.place(r.Goal), r.place(r.Start))
	}
	if !startMarked {
		r.note("no start is marked, so it is %s", r.place(r.Start))
	}
	if !goalMarked {
		r.note("no goal is marked, so it is %s", r.place(r.Goal))
	}
}

// chooseEnds picks the missing start or goal. It uses the gaps in the border if there is exactly one for each missing
// end, and otherwise the first floor cell and the cell farthest from the other end.
func (r *reader) chooseEnds(firstFloor int) {
	switch gaps := r.borderGaps(); {
	case r.Start == nowhere && r.Goal == nowhere && len(gaps) == 2:
		r.Start, r.Goal = gaps[0], gaps[1]
	case r.Start == nowhere && r.Goal == nowhere:
		r.Start, r.Goal = firstFloor, r.farthest(firstFloor)
	case r.Goal == nowhere && len(gaps) == 1:
		r.Goal = gaps[0]
	case r.Goal == nowhere:
		r.Goal = r.farthest(r.Start)
	case len(gaps) == 1:
		r.Start = gaps[0]
	case firstFloor != r.Goal:
		r.Start = firstFloor
	default:
		r.Start = r.farthest(r.Goal)
	}
}

// borderGaps returns the first cell of each opening in the border, except openings that hold the start or goal. If the
// border is mostly floor, every floor cell in it counts as an opening.
func (r *reader) borderGaps() []int {
	onBorder := func(cell int) bool {
		y, x := cell/r.Columns%r.Rows, cell%r.Columns
		return y == 0 || x == 0 || y == r.Rows-1 || x == r.Columns-1
	}
	var cells, openings []int
	border := 0
	for cell, mark := range r.Cells {
		if onBorder(cell) {
			border++
			if mark == normal && cell != r.Start && cell != r.Goal {
				cells = append(cells, cell)
			}
		}
	}
	if r.gapsAreCells || 2*len(cells) >= border {
		return cells
	}
	seen := map[int]bool{}
	for _, first := range slices.Concat([]int{r.Start, r.Goal}, cells) {
		if first == nowhere || seen[first] || !onBorder(first) {
			continue
		}
		if first != r.Start && first != r.Goal {
			openings = append(openings, first)
		}
		for queue := []int{first}; len(queue) > 0; queue = queue[1:] {
			for _, next := range r.beside(queue[0]) {
				if onBorder(next) && r.Cells[next] == normal && !seen[next] {
					seen[next], queue = true, append(queue, next)
				}
			}
		}
	}
	return openings
}

// beside lists the neighbours of a cell on the same floor. At an edge, the cell stands for the one that it lacks.
func (r *reader) beside(cell int) [4]int {
	y, x := cell/r.Columns%r.Rows, cell%r.Columns
	return [4]int{cell - min(y, 1)*r.Columns, cell - min(x, 1), cell + min(r.Columns-1-x, 1), cell + min(r.Rows-1-y, 1)*r.Columns}
}

func (r *reader) farthest(from int) int {
	for _, cell := range slices.Backward(r.reach(from)) {
		if r.Cells[cell] == normal {
			return int(cell)
		}
	}
	return from
}

// reach lists the cells that can be reached from the given cell, nearest first.
func (r *reader) reach(from int) []int32 {
	seen := make([]bool, len(r.Cells))
	queue := make([]int32, 0, len(r.Cells))
	visit := func(cell int) {
		if !seen[cell] && !r.solid(cell) {
			seen[cell] = true
			queue = append(queue, int32(cell))
		}
	}
	visit(from)
	for i := 0; i < len(queue); i++ {
		for _, next := range r.beside(int(queue[i])) {
			visit(next)
		}
		visit(r.landing(int(queue[i])))
	}
	return queue
}
