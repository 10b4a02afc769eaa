package screen

// Menu is a question and its numbered options: on one run of lines where they
// are short, else one under another.
func (s Screen) Menu(question string, options []string) []string {
	return s.menu(question, options, 28)
}

// List has each option on a line of its own.
func (s Screen) List(question string, options []string) []string { return s.menu(question, options, 0) }

// ShortMenu runs even long options together, to leave room for the map.
func (s Screen) ShortMenu(question string, options []string) []string {
	return s.menu(question, options, s.Columns)
}

func (s Screen) menu(question string, options []string, longestPacked int) []string {
	longest := 0
	for _, option := range options {
		longest = max(longest, Width(option))
	}
	lines := Wrap(question, s.Columns)
	for i := range lines {
		lines[i] = s.Paint(Bold, lines[i])
	}
	if longest > min(longestPacked, s.Columns) {
		for _, option := range options {
			lines = append(lines, Wrap(indent(s.Columns)+option, s.Columns)...)
		}
		return lines
	}
	if together := pack(append(lines, options...), "  ", s.Columns); len(together) == 1 {
		return together
	}
	return append(lines, pack(options, "  ", s.Columns)...)
}
