package store

import (
	"runtime"
	"testing"
)

func TestFind(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("other platforms have folders of their own")
	}
	for _, c := range []struct{ own, data, user, want string }{
		{"/own", "/data", "/user", "/own"},
		{"", "/data", "/user", "/data/dungeon-escape"},
		{"", "", "/user", "/user/.local/share/dungeon-escape"},
		{"", "", "", ".dungeon-escape"},
	} {
		t.Setenv("DUNGEON_HOME", c.own)
		t.Setenv("XDG_DATA_HOME", c.data)
		t.Setenv("HOME", c.user)
		if got := FindHome(); string(got) != c.want {
			t.Errorf("%+v gives %s", c, got)
		}
	}
}
