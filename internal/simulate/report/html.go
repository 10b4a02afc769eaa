package report

import (
	"embed"
	"fmt"
	"html/template"
	"slices"
	"strings"
	"sync"

	"dungeonescape/internal/lang"
	"dungeonescape/internal/textfile"
)

//go:embed templates
var templateFiles embed.FS

// templates are parsed when the first page is written, so that other commands start no slower.
// They escape HTML, and their function "clean" takes out the control characters that escaping leaves in.
var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{
		"clean": textfile.Clean, "say": lang.Say, "language": lang.Tag,
		"width": func(share float64) string { return fmt.Sprintf("%.2f%%", 100*share) },
	}).ParseFS(templateFiles, "templates/*.html"))
})

// render fills one of the templates. Each makes a whole page that needs no other file.
func render(name string, page any) string {
	var out strings.Builder
	if err := templates().ExecuteTemplate(&out, name, page); err != nil {
		panic(err) // only a mistake in the template can cause this, and no data can
	}
	return out.String()
}

// IsPage reports whether text is a page that the game wrote, and so may write over.
func IsPage(text string) bool {
	return strings.Contains(text, `<meta name="generator" content="Dungeon Escape">`)
}

func chartPage(title, heading string, charts []panel) string {
	return render("charts.html", map[string]any{"Title": title, "Heading": heading, "Charts": charts})
}

// HTML is the report as one page that needs no other file.
func (r *Report) HTML() string {
	return chartPage("Dungeon Escape simulation", r.heading(), slices.Insert(r.charts(), 1, changes(r.Changed)...))
}

func changes(rules []string) []panel {
	if rules == nil {
		return nil
	}
	return []panel{{Title: "Changed rules", Lines: rules}}
}
