package build

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
)

// Program runs go build or go install on cmd/dungeon, so that the program carries the page for dungeon publish.
// The page takes the place of an empty file that the program embeds, and the checkout is left as it is.
func Program(checkout, page string, env []string, verb string, flags ...string) error {
	empty, err := filepath.Abs(filepath.Join(checkout, "cmd", "dungeon", "publish_page.txt"))
	if err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "dungeon-page")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	full, overlay := filepath.Join(folder, "page.html"), filepath.Join(folder, "overlay.json")
	replacement, _ := json.Marshal(map[string]map[string]string{"Replace": {empty: full}}) // plain data always marshals
	if err := errors.Join(os.WriteFile(full, []byte(page), 0o600), os.WriteFile(overlay, replacement, 0o600)); err != nil {
		return err
	}
	_, err = runGo(checkout, env, append(append([]string{verb, "-overlay", overlay}, flags...), "./cmd/dungeon")...)
	return err
}
