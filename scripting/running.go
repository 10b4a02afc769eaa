package scripting

// Running returns the id of the innermost script that is running or waiting for an answer, or "" if there is none.
func (r *Runtime) Running() string {
	if r.script == nil {
		return ""
	}
	return r.script.ID
}
