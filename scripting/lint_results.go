package scripting

import (
	"slices"
	"strconv"
	"strings"

	"dungeonescape/internal/lua51"
	"dungeonescape/internal/problem"
)

// lintResults reports what a file does in vain with the results of the game's methods. It goes by their declared types.
func lintResults(found *problem.List, f *file, names []string) {
	returns := map[string]string{}
	for _, m := range gameMethods() {
		returns[m.name], _, _ = strings.Cut(m.returns, ",")
	}
	for _, use := range f.program.ResultUses(names...) {
		kind, method := returns[use.Member], use.Object+":"+use.Member
		switch {
		case use.How == lua51.Tested && (kind == "integer" || kind == "number"):
			found.Add(f.File, use.Line, "%s gives a number, and in Lua even 0 is true; compare it, as in %[1]s(...) > 0", method)
		case use.How == lua51.ComparedWithText && kind == "boolean":
			found.Add(f.File, use.Line, "%s gives true or false, never %q; test it by itself, as in: if %[1]s(...) then", method, use.Text)
		case use.How == lua51.ComparedWithText && use.Member == "choose":
			found.Add(f.File, use.Line, "%s gives the place of the option in its list, never %q; compare it with a number, such as 1", method, use.Text)
		case use.How == lua51.ComparedWithText && (strings.HasPrefix(kind, "integer") || kind == "number"):
			found.Add(f.File, use.Line, "%s gives a number, never %q; compare it with a number, without quotes", method, use.Text)
		case use.How == lua51.FieldWritten && kind == "Fight?":
			found.Add(f.File, use.Line, "setting %s has no effect, since %s gives a copy; use game:hit, game:add_blows or modify(\"foe\", ...)", use.Text, method)
		case use.How == lua51.FieldRead && (kind == "Fight?" || kind == "Riddle?"):
			fields := problem.Names(classFields(strings.TrimSuffix(kind, "?")), func(field []string) string { return strings.TrimSuffix(field[0], "?") })
			if !slices.Contains(fields, use.Text) {
				found.Add(f.File, use.Line, "what %s gives has no %q; %s", method, use.Text, problem.Hint(use.Text, fields))
			}
		}
	}
	for _, name := range names {
		for _, use := range f.program.NumberCalls(name) {
			if n, _ := strconv.ParseFloat(use.Argument, 64); use.Method == "chance" && n > 0 && n < 1 {
				found.Add(f.File, use.Line, `a chance of %g could mean two things; write %.6g for that many in a hundred, or "%[1]g%%"`, n, 100*n)
			}
		}
	}
}

// lintData reports each key of game.data that a mod reads and never sets. It is only a warning if the mod also works keys
// out, or sets none like it. Nothing is known of a mod that sets game.data whole.
func (lib *Library) lintData(found *problem.List) {
	written, isOpaque, setsWhole := map[string][]string{}, map[string]bool{}, map[string]bool{}
	for _, f := range lib.files {
		written[f.Mod] = append(written[f.Mod], f.program.FieldsWritten()...)
		setsWhole[f.Mod] = setsWhole[f.Mod] || slices.ContainsFunc(f.program.MemberWrites("game"), func(use lua51.Use) bool { return use.Name == "data" })
		for _, use := range f.program.ResultUses("game") {
			isOpaque[f.Mod] = isOpaque[f.Mod] || use.Member == "data" && use.How == lua51.Indexed
			if use.How == lua51.FieldWritten {
				written[f.Mod] = append(written[f.Mod], use.Text)
			}
		}
	}
	for _, f := range lib.files {
		for _, use := range f.program.ResultUses("game") {
			if use.Member != "data" || use.How != lua51.FieldRead || setsWhole[f.Mod] || slices.Contains(written[f.Mod], use.Text) {
				continue
			}
			if near := problem.Nearest(use.Text, written[f.Mod]); near != "" && !isOpaque[f.Mod] {
				found.Add(f.File, use.Line, "game.data.%s is always nil, since nothing sets it; did you mean %q?", use.Text, near)
			} else if near != "" || !isOpaque[f.Mod] {
				found.Advise(f.File, use.Line, "nothing sets game.data.%s by that name; set it in one of this mod's scripts, or correct the name", use.Text)
			}
		}
	}
}
