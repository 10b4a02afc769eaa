package scene

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"dungeonescape/core"
	"dungeonescape/internal/lang"
	"dungeonescape/internal/load"
	"dungeonescape/internal/textfile"
)

// BoardID is the parts of a board's id, such as "escape v3 level 2 daily 2027-01-01". Its Setup is a level, a preset or a digest.
type BoardID struct{ Adventure, Edition, Setup, Daily string }

// ParseBoard reads the id that a scoreboard stores.
func ParseBoard(id string) BoardID {
	parts := regexp.MustCompile(`^(\S*)(?: v(\d+))?(?: (.*?))??(?: daily (\S+))?$`).FindStringSubmatch(strings.Join(strings.Fields(id), " "))
	return BoardID{parts[1], cmp.Or(parts[2], "1"), parts[3], parts[4]}
}

// Name is what people call a board. The title of its adventure may be "", if that is not known.
func (id BoardID) Name(title string, mods []string) string {
	parts := []string{cmp.Or(lang.Shown(title), lang.Capital(strings.ReplaceAll(id.Adventure, "_", " ")))}
	switch isCustom := strings.HasPrefix(id.Setup, "custom-"); {
	case isCustom && mods != nil:
		parts = append(parts, lang.Say("with {mods}", "mods", strings.Join(mods, ", ")))
	case isCustom && load.IsBuiltIn(id.Adventure): // any other adventure's board is custom, whatever its rules
		parts = append(parts, lang.Text("custom rules"))
	case strings.HasPrefix(id.Setup, "level "):
		parts = append(parts, levelName(strings.TrimPrefix(id.Setup, "level ")))
	case !isCustom && id.Setup != "":
		parts = append(parts, lang.Shown(id.Setup))
	}
	return withDaily(parts, id.Daily)
}

// GameName is what people call a game: its adventure, its level, and its date if it is a daily one.
func GameName(content *core.Content, daily string) string {
	parts := []string{lang.Shown(content.Rules().Adventure.Title)}
	if level := len(content.Rules().Hardships); level > 0 {
		parts = append(parts, levelName(strconv.Itoa(level))) // each level adds one hardship
	}
	return withDaily(parts, daily)
}

func levelName(level string) string { return lang.Say("level {level}", "level", level) }

func withDaily(parts []string, date string) string {
	if date != "" {
		parts = append(parts, lang.Say("the daily of {date}", "date", date))
	}
	return textfile.Line(strings.Join(parts, ", "))
}
