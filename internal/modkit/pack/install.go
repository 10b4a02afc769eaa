package pack

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"dungeonescape/internal/load"
	"dungeonescape/internal/problem"
	"dungeonescape/internal/store"
	"dungeonescape/internal/textfile"
	"dungeonescape/internal/upgrade"
)

// Install copies a package into r.Installed, replacing any of the same name. It refuses a package that does not load,
// but skips that check if something the package requires is not installed yet.
func Install(r load.Request, p *load.Package) error {
	slug, err := slugOf(p)
	if err != nil {
		return err
	}
	if p.IsAdventure && load.IsBuiltIn(p.Adventure) {
		return problem.At(p.Path(), 0, "is called %q, as a built-in adventure is; change adventure.id in its rules.toml", p.Adventure)
	}
	all, err := Entries(p.Files(), p.Path())
	if err != nil {
		return err
	}
	if i := slices.IndexFunc(all, func(e Entry) bool { return isTooLong(e.Name) }); i >= 0 {
		return problem.At(p.Path(), 0, "holds %q, whose name is too long for a file; shorten it, and pack the mod again", textfile.Excerpt(all[i].Name))
	}
	if !awaitsAnother(r, p, map[string]bool{}) {
		if game, faults := load.Load(p.In(r)); game == nil {
			return errors.Join(faults, errors.New("so nothing was installed"))
		}
	}
	if err := replaceFolder(r.Installed, slug, append(all, Entry{upgrade.Stamp, upgrade.StampText()})); err != nil {
		return problem.At(r.Installed, 0, "%s could not be installed: %s; fix that, or set DUNGEON_HOME to a folder that can be written", p.Name, store.Reason(err))
	}
	return nil
}

// isTooLong reports whether a path within a mod is beyond what common file systems can hold.
func isTooLong(path string) bool {
	const longestName, longestPath = 255, 800
	return len(path) > longestPath || slices.ContainsFunc(strings.Split(path, "/"), func(name string) bool { return len(name) > longestName })
}

func awaitsAnother(r load.Request, p *load.Package, seen map[string]bool) bool {
	seen[load.Slug(p.Name)] = true
	if p.Adventure != "" && !p.IsAdventure && !load.IsBuiltIn(p.Adventure) && load.FindInstalled(r, p.Adventure) == nil {
		return true
	}
	for _, text := range p.Requires {
		need := load.NeedOf(text)
		if other := load.FindInstalled(r, need.Name); other == nil || !seen[load.Slug(need.Name)] && awaitsAnother(r, other, seen) {
			return true
		}
	}
	return false
}

// replaceFolder writes the files to home/name. It finishes the new folder before moving the old one, so that a failure
// leaves the old one intact.
func replaceFolder(home, name string, all []Entry) error {
	if err := os.MkdirAll(home, 0o700); err != nil {
		return err
	}
	tidy(home)
	work, err := os.MkdirTemp(home, workPrefix)
	if err != nil {
		return err
	}
	defer os.RemoveAll(work)
	lock := flock.New(filepath.Join(work, lockName))
	_ = lock.Lock() // where files cannot be locked, tidy cannot lock it either, and so leaves the folder alone
	defer lock.Close()
	target, fresh, old := filepath.Join(home, name), filepath.Join(work, "new"), filepath.Join(work, oldPrefix+name)
	for _, e := range all {
		local, err := filepath.Localize(e.Name)
		if err != nil {
			return fmt.Errorf("%.80q cannot be a file's name here", e.Name)
		}
		path := filepath.Join(fresh, local)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, e.Data, 0o644)); err != nil {
			return err
		}
	}
	if err := os.Rename(target, old); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	err = os.Rename(fresh, target)
	if err != nil {
		_ = os.Rename(old, target) // restore the old folder, if there was one
	}
	return err
}

// An install works in a hidden folder, where it holds a lock. It moves any older version of the mod there at the last moment.
const (
	workPrefix = ".installing-"
	lockName   = "lock"
	oldPrefix  = "old-"
)

// tidy removes the folders that killed installs have left. It puts back a mod that was moved aside and not replaced.
func tidy(home string) {
	present, _ := os.ReadDir(home)
	for _, entry := range present {
		work := filepath.Join(home, entry.Name())
		if !strings.HasPrefix(entry.Name(), workPrefix) || !isAbandoned(work) {
			continue
		}
		inside, _ := os.ReadDir(work)
		for _, folder := range inside {
			if name, isOld := strings.CutPrefix(folder.Name(), oldPrefix); isOld {
				_ = os.Rename(filepath.Join(work, folder.Name()), filepath.Join(home, name)) // fails if the new version is there
			}
		}
		_ = os.RemoveAll(work) // the next install tries again
	}
}

func isAbandoned(work string) bool {
	lock := flock.New(filepath.Join(work, lockName))
	defer lock.Close()
	locked, _ := lock.TryLock()
	return locked
}

// Remove deletes an installed package.
func Remove(r load.Request, name string) (*load.Package, error) {
	p := load.FindInstalled(r, name)
	if p == nil {
		names := problem.Names(load.InstalledMods(r), func(p *load.Package) string { return p.Name })
		if names == nil {
			return nil, errors.New("no mod is installed")
		}
		return nil, fmt.Errorf("no mod %.60q is installed; %s", name, problem.Hint(name, names))
	}
	tidy(r.Installed)
	if err := os.RemoveAll(p.Path()); err != nil {
		return nil, problem.At(p.Path(), 0, "cannot be removed: %s", store.Reason(err))
	}
	return p, nil
}

// Unmet returns an error for each requirement of an installed mod that is missing or has the wrong version.
func Unmet(r load.Request) (needs []error) {
	for _, p := range load.InstalledMods(r) {
		if p.Adventure != "" && !load.IsBuiltIn(p.Adventure) && load.FindInstalled(r, p.Adventure) == nil {
			needs = append(needs, fmt.Errorf("%s is for the adventure %s, which is not installed", p.Name, p.Adventure))
		}
		for _, text := range p.Requires {
			need := load.NeedOf(text)
			if other := load.FindInstalled(r, need.Name); other == nil {
				needs = append(needs, fmt.Errorf("%s requires %s, which is not installed", p.Name, text))
			} else if allowed, _ := need.Allows(other.Version); !allowed {
				needs = append(needs, fmt.Errorf("%s requires %s, but %s %s is installed", p.Name, text, other.Name, other.Version))
			}
		}
	}
	return needs
}
