package load

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/Masterminds/semver/v3"

	"dungeonescape/internal/load/tomltree"
	"dungeonescape/internal/problem"
)

// Need is an entry of requires or conflicts: a mod's name and an optional range of versions.
type Need struct{ Name, Range string }

// NeedOf parses text such as "classes" or "classes >= 1.2".
func NeedOf(text string) Need {
	if at := strings.IndexAny(text, "<>=~^!"); at > 0 && strings.ContainsAny(text[at:], "0123456789") {
		return Need{strings.TrimSpace(text[:at]), text[at:]}
	}
	return Need{Name: text}
}

// Allows reports whether version is in the range. An empty range allows anything, and any other range rejects a missing
// or malformed version.
func (n Need) Allows(version string) (bool, error) {
	if n.Range == "" {
		return true, nil
	}
	wanted, err := semver.NewConstraint(spelledOut(strings.ReplaceAll(n.Range, "==", "=")))
	if err != nil {
		return false, fmt.Errorf(`%.60q is not a range of versions; write one like ">= 1.2" or ">= 1.2, < 2"`, n.Range)
	}
	wanted.IncludePrerelease = true
	found, ok := versionOf(version)
	return ok && wanted.Check(found), nil
}

// spelledOut completes the versions after > and <. Otherwise the library would take "> 1.2" to mean 1.3 or later, and
// would let "< 2" accept 2.0.0-beta.
func spelledOut(versions string) string {
	bound := regexp.MustCompile(`(=?[<>~]+)\s*v?(\d+(?:\.\d+){0,2})([^\s,|]*)`)
	return bound.ReplaceAllStringFunc(versions, func(written string) string {
		m := bound.FindStringSubmatch(written)
		sign, numbers, rest := m[1], m[2], m[3]
		whole := numbers + strings.Repeat(".0", 2-strings.Count(numbers, "."))
		switch {
		case sign == ">" && rest == "":
			return sign + whole
		case sign == "<" && rest == "":
			return sign + whole + "-0"
		}
		return written
	})
}

// versionOf parses a version. Of one with more than three numbers, such as 1.9.0.1, only the first three count.
func versionOf(text string) (*semver.Version, bool) {
	version, err := semver.NewVersion(text)
	if err != nil {
		version, err = semver.NewVersion(regexp.MustCompile(`^(v?\d+\.\d+\.\d+)(\.\d+)+`).ReplaceAllString(text, "$1"))
	}
	return version, err == nil
}

func noticeOddVersion(text string, at *tomltree.Node, faults *problem.List) {
	if _, err := semver.NewVersion(text); err == nil {
		return
	}
	if version, ok := versionOf(text); ok {
		faults.Advise(at.File, at.Line, `the version %.40q has more than three numbers, so it counts as %s; write three, as in "1.2.0"`, text, version)
	} else {
		faults.Advise(at.File, at.Line, `%.40q is not a version, so it meets no range that another mod requires; write one like "1.2.0" or "1.2.0-beta"`, text)
	}
}

// GameRange returns the range that the key game of a mod.toml stands for. A bare version means that release or any later one.
func GameRange(written string) string {
	if written != "" && unicode.IsDigit(rune(written[0])) {
		return ">= " + written
	}
	return written
}
