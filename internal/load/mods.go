package load

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

func (p *Package) answersTo(name string) bool {
	return strings.EqualFold(p.Name, name) || strings.EqualFold(p.alias, name)
}

// described returns the mod's name and version, for error messages about versions.
func (p *Package) described() string {
	if _, ok := versionOf(p.Version); !ok && p.Version != "" {
		return fmt.Sprintf("%s %q, which is not a version such as 1.2.0", p.Name, p.Version)
	}
	return p.Name + " " + cmp.Or(p.Version, "with no version in its mod.toml")
}

// modOrder sorts mods for loading. It keeps the order given, but puts each mod after those it requires.
type modOrder struct {
	*gatherer
	known, ordered []*Package
	// lacking is true if a mod that was named or required could not be found, or has the wrong version.
	lacking bool
}

func (g *gatherer) orderMods() (mods []*Package, complete bool) {
	o := &modOrder{gatherer: g}
	for _, name := range g.Mods {
		o.add(g.open(name))
	}
	for _, m := range slices.Clone(o.known) {
		o.visit(m, nil)
	}
	for _, m := range o.ordered {
		o.checkGame(m)
		o.checkConflicts(m)
	}
	return o.ordered, !o.lacking
}

func (o *modOrder) add(m *Package) {
	if m == nil {
		o.lacking = true
		return
	}
	if i := slices.IndexFunc(o.known, func(other *Package) bool { return other.Name == m.Name }); i < 0 {
		o.known = append(o.known, m)
	} else if other := o.known[i]; other.disk != m.disk || m.disk == "" && other.shown != m.shown {
		o.faults.Add(m.shown, 0, "has the same name, %q, as the mod in %s; give one another name in its mod.toml", m.Name, other.shown)
	}
}

func (o *modOrder) find(name string) *Package {
	if i := slices.IndexFunc(o.known, func(m *Package) bool { return m.answersTo(name) }); i >= 0 {
		return o.known[i]
	}
	return nil
}

// provide finds a required mod among those already known, or else among the installed mods. It returns nil if there is
// none.
func (o *modOrder) provide(name string) *Package {
	if given := o.find(name); given != nil {
		return given
	}
	dir, installed := o.findInstalled(name)
	if !installed {
		return nil
	}
	m := o.readPackage(dir, name)
	o.known = append(o.known, m)
	return m
}

func (o *modOrder) visit(m *Package, chain []string) {
	if slices.Contains(o.ordered, m) {
		return
	}
	chain, m.lenders = append(chain, m.Name), map[string]string{}
	for _, text := range m.Requires {
		at, need := m.manifest.Child("requires"), NeedOf(text)
		other := o.provide(need.Name)
		switch {
		case other == nil:
			o.lacking = true
			o.faults.Add(at.File, at.Line, "%s requires the mod %q, which is not loaded; install it with dungeon mods install, or add its folder with another --mod",
				strings.Join(chain, " requires "), text)
		case slices.Contains(chain, other.Name):
			circle := chain[slices.Index(chain, other.Name):]
			o.faults.Add(at.File, at.Line, "the requirements are circular: %s requires %s; remove one of them", strings.Join(circle, " requires "), other.Name)
		default:
			if allowed, err := need.Allows(other.Version); err != nil {
				o.faults.Add(at.File, at.Line, "%v", err)
			} else if !allowed {
				o.lacking = true
				o.faults.Add(at.File, at.Line, "%s requires %s, but there is %s; install a version that fits", m.Name, text, other.described())
			}
			m.lenders[need.Name] = other.Name
			o.visit(other, chain)
		}
	}
	o.ordered = append(o.ordered, m)
}

func (g *gatherer) checkGame(m *Package) {
	at, wanted := m.manifest.Child("game"), GameRange(m.Game)
	if allowed, err := (Need{Range: wanted}).Allows(Version); err != nil {
		g.faults.Add(at.File, at.Line, "%v", err)
	} else if !allowed {
		g.faults.Add(at.File, at.Line, "%s needs version %s of the game, and this is %s; get a version of the game, or of the mod, that fits", m.Name, wanted, Version)
	}
}

func (o *modOrder) checkConflicts(m *Package) {
	for _, text := range m.Conflicts {
		at, need := m.manifest.Child("conflicts"), NeedOf(text)
		other := cmp.Or(o.find(need.Name), m)
		if within, err := need.Allows(other.Version); err != nil {
			o.faults.Add(at.File, at.Line, "%v", err)
		} else if within && other != m {
			o.faults.Add(at.File, at.Line, "%s conflicts with %s, and there is %s; play with one of them", m.Name, text, strings.TrimSpace(other.Name+" "+other.Version))
		}
	}
}

func (g *gatherer) checkAdventure(m *Package) {
	switch at := m.manifest.Child("adventure"); {
	case at != nil && m.Adventure != "" && !strings.EqualFold(m.Adventure, g.Adventure):
		g.faults.Add(at.File, at.Line, "this mod is for the adventure %q, not %q; play that one, or change this line", m.Adventure, g.Adventure)
	case m.IsAdventure && filepath.Dir(m.disk) == g.installedHome():
		g.faults.Add("--mod "+m.Name, 0, "is a whole adventure; play it with: dungeon play %s", m.Adventure)
	}
}
