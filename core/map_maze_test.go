package core_test

import (
	"fmt"
	"testing"

	"dungeonescape/core/rules"
	"dungeonescape/internal/gametest"
	"dungeonescape/internal/load"
)

func TestAGeneratedMazeAlwaysHasAWayThrough(t *testing.T) {
	for _, size := range [][2]int{{5, 5}, {6, 9}, {5, 40}, {21, 41}, {30, 8}} {
		sets := []string{fmt.Sprint("map.rows=", size[0]), fmt.Sprint("map.columns=", size[1])}
		g := gametest.Sit(t, load.Request{Content: "testdata/maze", Sets: sets})
		g.Deals(50, func() {
			gametest.Equal(t, "shape", g.View().Shape(), rules.Shape{Floors: 1, Rows: size[0], Columns: size[1]})
			if g.View().Route(func(cell int) bool { return g.SpaceAt(cell) == rules.SpaceExit }) == nil {
				t.Errorf("there is no way through %q", drawn(g))
			}
		})
	}
}
