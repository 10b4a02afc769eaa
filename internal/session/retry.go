package session

import (
	"cmp"

	"dungeonescape/internal/store/save"
)

// Retry plays on from the prompt that follows at of a save's answers, redealt with a seed. The new game is unranked, and
// is saved under name, or under a name of the storage's choosing if that is "". Recap is as for Resume.
func (s *Session) Retry(from *save.File, at int, seed uint64, name string, recap bool) error {
	if err := from.CheckOpenToStudy(); err != nil {
		return err
	}
	content, err := from.Build(from.Content)
	if err != nil {
		return err
	}
	// The new save takes over the old one's lines, so they must be true.
	_, err = from.Replay(content, save.Watcher{})
	if err != nil {
		return err
	}
	file, writer, err := from.Branch(s.Storage, name, at, seed, s.warn)
	if err != nil {
		return err
	}
	defer writer.Close()
	if file.Reloaded() {
		content, err = file.Build(file.Latest)
		if err != nil {
			return err
		}
	}
	s.content = content
	s.Storage.KeepFolder(file.ID, cmp.Or(from.Request.Dir, s.Storage.Folder(from.ID)))
	return s.goOn(file, writer, recap)
}
