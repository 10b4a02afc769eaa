package simulate

import (
	"maps"
	"path/filepath"
	"slices"

	"dungeonescape/internal/load"
	"dungeonescape/internal/playout"
	"dungeonescape/internal/store"
	"dungeonescape/internal/store/save"
)

// Keep plays the first game of each ending again, and saves it in dir. It
// returns the files. One that is already there is left, and a number added.
func Keep(dir string, request load.Request, content *load.Loaded, plan Plan, tally *Tally) ([]string, error) {
	var paths []string
	games := playout.New(content)
	for _, cause := range slices.Sorted(maps.Keys(tally.FirstSeeds)) {
		seed := tally.FirstSeeds[cause]
		path := store.FreeName(filepath.Join(dir, cause+".save"), nil)
		header := save.NewHeader(content.Content.Rules().Adventure.ID, seed, nil, request)
		writer, err := save.Start(save.Disk{}, path, header, content.Bundle, func(error) {})
		if err != nil {
			return paths, err
		}
		_, ending, err := newTable(games, plan).play(seed, writer)
		if ending != nil {
			writer.End(ending)
		}
		if err == nil {
			err = writer.Sync()
		}
		writer.Close()
		if err != nil {
			return paths, err
		}
		paths = append(paths, path)
	}
	return paths, nil
}
