package classroom

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// layout is how one course site names the files and folders in its download.
type layout struct {
	site string
	// pattern fits the name that the site gives to one sender's file or folder, and read says what that name tells.
	pattern *regexp.Regexp
	read    func(match []string) label
	// receipts fits what the site adds to each sender's files, by the path from that name on.
	receipts *regexp.Regexp
	// indexes are the files that it adds to the whole download.
	indexes []string
	// isLoose is true if other names can fit the pattern by chance.
	isLoose bool
	// namesGroups is true if the name may be a group's.
	namesGroups bool
}

// label is what a name in a download tells about who sent the files under it.
type label struct {
	// key is the same for everything that one sender uploaded. It is empty if the name is not the site's after all.
	key string
	// people is empty if the download is anonymous.
	people []person
	late   bool
}

// person is someone as a course site knows them. Any field may be empty.
type person struct {
	name string
	// ids are those that they might play under, as the site writes them.
	ids []string
	// participant is their number in a Moodle worksheet.
	participant string
}

func from(key, name string, ids ...string) label {
	return label{key: key, people: []person{{name: name, ids: ids}}}
}

const (
	canvasSite     = "Canvas"
	gradescopeSite = "Gradescope"
)

// layouts has a row for each kind of download. Where a name fits two rows equally well, the earlier one is used.
var layouts = []layout{
	{
		site:    "Moodle", // Kim Ash_71_assignsubmission_file
		pattern: regexp.MustCompile(`^(.+?)_(\d+)_assignsubmission_`),
		read: func(m []string) label {
			return label{key: m[2], people: []person{{name: moodleName(m[1], m[2]), participant: StudentID(m[2])}}}
		},
	},
	{
		site:        "Blackboard", // Lab 1_kash_attempt_2026-10-01-09-15-00_mine.save
		pattern:     regexp.MustCompile(`^(.+_.+?)_attempt_\d{4}(?:-\d\d){5}`),
		read:        readBlackboard,
		receipts:    regexp.MustCompile(`^[^/]*_attempt_[\d-]+\.txt$`),
		namesGroups: true,
	},
	{
		site:    "Brightspace", // 1234-5678 - Kim Ash - Oct 1, 2026 915 AM
		pattern: regexp.MustCompile(`^(\d+)-\d+ - (.+?) ?- (?:[^-]*20\d\d|\d\d-\d\d-20\d\d)`),
		read:    func(m []string) label { return from(m[1], m[2]) },
		indexes: []string{"index.html"},
	},
	{
		site:    "Autolab", // kim@example.edu_1_handin.zip
		pattern: regexp.MustCompile(`^([^@\s]+@[^@\s_]+)_\d+_.`),
		read:    func(m []string) label { return from(StudentID(m[1]), "", m[1]) },
	},
	{
		site:     "Sakai", // Ash, Kim(kash)
		pattern:  regexp.MustCompile(`^([^\d,]+, [^\d()]+?) ?\(([^()\s]{3,}|\pL+)\)$`),
		read:     func(m []string) label { return from(StudentID(m[2]), m[1], m[2]) },
		receipts: regexp.MustCompile(`^[^/]+/(timestamp\.txt|comments\.txt|feedbackText\.html|Feedback Attachment\(s\)/.*)$`),
		indexes:  []string{"grades.csv", "grades.xls", "grades.xlsx"},
	},
	{
		site:    gradescopeSite, // submission_123, whose senders are in submission_metadata.yml
		pattern: regexp.MustCompile(`^submission_\d+$`),
		read:    func(m []string) label { return label{key: m[0]} },
		indexes: []string{gradescopeIndex},
		isLoose: true,
	},
	{
		site:    "anonymous Canvas", // LATE_anon_Qr7Tk_5002_mine.save
		pattern: regexp.MustCompile(`^((?i:late)_)?anon_((?i:late)_)?(\d*[A-Za-z][A-Za-z\d]*)_(?:\d+_.|(?:text|link)\.html$)`),
		read:    func(m []string) label { return label{key: m[3], late: m[1]+m[2] != ""} },
	},
	{
		site:        canvasSite, // ashkim_LATE_1003_5002_mine.save, or ashkim_1003_text.html
		pattern:     regexp.MustCompile(`^(.*?)_((?i:late)_)?(\d+)_(?:\d+_.|(?:text|link)\.html$)`),
		read:        readCanvas,
		isLoose:     true,
		namesGroups: true,
	},
}

// moodleName adds the number to the name of a blind download, where everyone is called Participant.
func moodleName(name, number string) string {
	if name == "Participant" {
		return name + " " + number
	}
	return name
}

// readBlackboard cannot tell where the title ends and the username starts, as both may hold a _. So it lists each possibility, longest first.
func readBlackboard(m []string) label {
	var usernames []string
	for _, rest, found := strings.Cut(m[1], "_"); found; _, rest, found = strings.Cut(rest, "_") {
		usernames = append(usernames, rest)
	}
	return from(m[1], "", usernames...)
}

// dated fits Canvas's pattern where it has matched a date, as in lab_2026_12_25.save.
var dated = regexp.MustCompile(`_20\d\d_(0[1-9]|1[0-2])_\d$`)

func readCanvas(m []string) label {
	if dated.MatchString(m[0]) {
		return label{}
	}
	l := from(StudentID(m[3]), m[1], StudentID(m[3]))
	l.late = m[2] != ""
	return l
}

// layoutsOf lists the layouts that some of the files fit, the most used first.
// A student's own name for a file can look like another site's, and the order keeps that from counting.
func layoutsOf(files []*verdict) (used []*layout) {
	fits := map[*layout]int{}
	for i := range layouts {
		l := &layouts[i]
		for _, v := range files {
			if slices.ContainsFunc(v.path, l.pattern.MatchString) {
				fits[l]++
			}
		}
		if fits[l] > 0 {
			used = append(used, l)
		}
	}
	slices.SortStableFunc(used, func(a, b *layout) int { return cmp.Compare(fits[b], fits[a]) })
	return used
}
