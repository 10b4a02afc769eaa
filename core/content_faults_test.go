package core_test

import (
	"strings"
	"testing"

	"dungeonescape/internal/load"
)

func TestRulesAtOddsWithEachOtherAreRefused(t *testing.T) {
	for setting, want := range map[string]string{
		"party.size=1":                  "needs a companion",
		"investigate.key_chance=61":     "more than 100",
		"weapons.club.start=6":          "weapon_limit",
		"spaces.room.count=140":         "free",
		"map.rows=100000":               "the limit is 1000000",
		"map.fill=lava":                 "no kind of space",
		"map.fill=wall":                 "start inside",
		"spaces.exit.solid=true":        "cannot be solid",
		`spaces.room.actions=["dance"]`: "no action",
		"boss.phases=[]":                "is empty",
		"items.club.price=1":            "already used",
		"places.far={row=12, column=0}": "off the map",
	} {
		game, faults := load.Load(frozen(setting))
		if game != nil || !strings.Contains(faults.Error(), want) {
			t.Errorf("%s: got the faults %q, want one with %q", setting, faults.Error(), want)
		}
	}
}
