package session

import (
	"hash/crc32"
	"strconv"
	"time"

	"dungeonescape/core"
	"dungeonescape/internal/textfile"
)

// A daily game's seed is the digits of its date, and then seven more that depend on the date and the board.
// So it cannot be guessed, and playing the daily game under other rules does not show its dungeon.
const (
	dateDigits  = "20060102"
	dailyDigits = 10_000_000
)

// ForDay makes this the daily game for a date in UTC. Start gives it its seed.
func (n *NewGame) ForDay(now time.Time) { n.Daily = now.UTC().Format(time.DateOnly) }

func dailyBoard(board, date string) string { return board + " daily " + textfile.Line(date) }

func dailySeed(board string, day time.Time) uint64 {
	digits, _ := strconv.ParseUint(day.Format(dateDigits), 10, 64)
	return digits*dailyDigits + uint64(crc32.ChecksumIEEE([]byte(dailyBoard(board, day.Format(time.DateOnly)))))%dailyDigits
}

// claimDaily gives a daily game its seed, and marks it as a repeat unless it is the first in that dungeon.
// Any other game with that seed counts as the first too, so that the dungeon cannot be rehearsed.
func (s *Session) claimDaily() {
	if day, err := time.Parse(time.DateOnly, s.header.Daily); err == nil {
		board := s.content.Board()
		s.header.Seed, s.header.Repeat = dailySeed(board, day), !s.Storage.ClaimDaily(dailyBoard(board, s.header.Daily))
	} else if day, err := time.Parse(dateDigits, strconv.FormatUint(s.header.Seed/dailyDigits, 10)); err == nil {
		if board := s.content.Board(); s.header.Seed == dailySeed(board, day) {
			s.Storage.ClaimDaily(dailyBoard(board, day.Format(time.DateOnly)))
		}
	}
}

// dailyNotice says that this is the daily game, and whether it counts. It is "" for any other game.
func (s *Session) dailyNotice() string {
	switch date := textfile.Line(s.header.Daily); {
	case date == "":
		return ""
	case s.header.Repeat:
		return s.words().Text(core.Message{Key: "daily_repeat", Text: date})
	default:
		return s.words().Text(core.Message{Key: "daily", Text: date})
	}
}
