package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/stat"

	"github.com/bout/bout/notation"
	"github.com/bout/bout/repl/screen"
	"github.com/bout/bout/replays/stats"
)

// player shows one player's part in a game: the findings in words, and then the tables behind them.
func (r Stats) player(s *screen.Screen, game stats.Game) {
	profile := game.Profile
	place := slices.IndexFunc(game.Standings, func(p stats.Standing) bool { return p.Name == profile.Name })
	own := game.Standings[place]
	headline := fmt.Sprintf("%s, %s: won %d, lost %d and drew %d of %s",
		own.Name, game.Name, own.Wins, own.Losses, own.Draws, notation.Plural(own.Fights, "fight"))
	if len(r.Filter.With) > 0 {
		headline += " with " + notation.And(r.Filter.With)
	}
	if own.Matches > 0 {
		headline += fmt.Sprintf("; matches won: %d of %d", own.MatchesWon, own.Matches)
	}
	s.Line(screen.Strong, "%s.", headline)
	if len(profile.Habits) > 0 {
		s.Line(screen.Plain, "%s", habitVerdict(profile.Habits[0]))
	}
	formVerdict(s, profile.Form, own.Fights)
	formCharts(s, profile.Form)
	var meetings []stats.Meeting
	for _, m := range game.HeadToHead {
		if m.Player == own.Name {
			meetings = append(meetings, m)
		} else if m.Opponent == own.Name {
			meetings = append(meetings, m.Reversed())
		}
	}
	r.headToHead(s, meetings)
	ownFigures(s, profile.Figures)
	for i, habits := range profile.Habits {
		s.Blank()
		s.Line(screen.Strong, "Cards in %s%s",
			notation.Plural(habits.Rounds, "round"), variantName(habits, len(profile.Habits) > 1))
		if i > 0 {
			s.Line(screen.Plain, "%s", habitVerdict(habits))
		}
		r.cards(s, habits)
	}
}

func variantName(h stats.Habits, isOneOfSeveral bool) string {
	name := ""
	if isOneOfSeveral {
		name = " with " + strings.Join(h.Cards, " ")
	}
	if h.Rules != "" {
		name += " under " + h.Rules
	}
	return name
}

func pointsText(e stats.Estimate) string {
	return plusMinus(points(math.Abs(e.Value), 1), points(e.Error, 1)) + " points"
}

func formVerdict(s *screen.Screen, form stats.Form, fights int) {
	measured := len(form.Fights)
	if measured == 0 {
		return
	}
	if measured < fights {
		s.Line(screen.Quiet, "Reviewed: the latest %s. --reviews N takes more.", notation.Plural(measured, "fight"))
	}
	if !form.Exact {
		s.Line(screen.Quiet, "Mistakes and luck are estimates, and those of the player's whole side.")
	}
	if measured < stats.FewFights {
		s.Line(screen.Plain, "Mistakes gave up %.1f points a fight, and luck came to %+.1f. "+
			"These are too few fights to say what is usual.", 100*form.GivenUp.Value, 100*form.Luck.Value)
		return
	}
	trend := "These are too few fights to show a trend."
	switch {
	case form.Trend == nil:
	case !form.Trend.IsClear():
		trend = "That has not clearly changed."
	case form.Trend.Value < 0:
		trend = fmt.Sprintf("Improving: %s fewer in the later half of the fights.", pointsText(*form.Trend))
	default:
		trend = fmt.Sprintf("Slipping: %s more in the later half of the fights.", pointsText(*form.Trend))
	}
	s.Line(screen.Plain, "Mistakes give up %s a fight. %s", pointsText(form.GivenUp), trend)
	luck := "about even"
	if form.Luck.IsClear() && form.Luck.Value > 0 {
		luck = "good"
	} else if form.Luck.IsClear() {
		luck = "bad"
	}
	s.Line(screen.Plain, "Luck has been %s: %+.1f ± %.1f points a fight.",
		luck, 100*form.Luck.Value, 100*form.Luck.Error)
}

func formCharts(s *screen.Screen, form stats.Form) {
	const mostColumns = 40
	const leastScale = 0.01 // Less than a point is not blown up to a full column.
	fights := len(form.Fights)
	if fights < 2 {
		return
	}
	columns := min(fights, mostColumns)
	givenUp, luck := form.Series()
	givenUp = meansOfRuns(givenUp, columns)
	luck = meansOfRuns(luck, columns)
	title := "Over time, the oldest first"
	if columns < fights {
		title += fmt.Sprintf(", up to %d fights to a column", (fights+columns-1)/columns)
	}
	mostGivenUp := max(slices.Max(givenUp), leastScale)
	mostLuck := max(slices.Max(luck), -slices.Min(luck), leastScale)
	table := &screen.Table{}
	table.Add(screen.Plain, "given up", columnChart(givenUp, mostGivenUp),
		"█ is "+points(mostGivenUp, 1)+" points")
	table.Add(screen.Gain, "good luck", columnChart(luck, mostLuck), fmt.Sprintf("█ is %+.1f", 100*mostLuck))
	table.Add(screen.Harm, "bad luck", columnChart(luck, -mostLuck), fmt.Sprintf("█ is %+.1f", -100*mostLuck))
	s.Blank()
	s.Line(screen.Quiet, "%s", title)
	s.Table(table)
}

// meansOfRuns cuts values into runs of nearly equal length.
func meansOfRuns(values []float64, runs int) []float64 {
	means := make([]float64, runs)
	for i := range means {
		means[i] = stat.Mean(values[i*len(values)/runs:(i+1)*len(values)/runs], nil)
	}
	return means
}

func ownFigures(s *screen.Screen, figures []stats.Figure) {
	if len(figures) == 0 {
		return
	}
	table := &screen.Table{Align: "lrr"}
	table.Add(screen.Quiet, "At the end of a fight", "mean", "fights", "")
	for _, figure := range figures {
		bar := ""
		if strings.HasSuffix(figure.Name, "%") {
			bar = shareBar(figure.Mean / 100)
		}
		table.Add(screen.Plain, figure.Name, fmt.Sprintf("%.1f", figure.Mean), strconv.Itoa(figure.Fights), bar)
	}
	s.Blank()
	s.Table(table)
}

func habitVerdict(h stats.Habits) string {
	switch {
	case h.Limited:
		return "With a limit on rounds, no reply to these cards is worked out."
	case h.Gain == nil:
		return fmt.Sprintf("Too few fights to look for habits: that takes %d under the same rules.", stats.FewFights)
	case !h.Punishable():
		return departuresVerdict(h)
	}
	verdict := fmt.Sprintf("An opponent who knew these habits would gain %s a fight.", pointsText(*h.Gain))
	habit, card := plainestHabit(h)
	if habit.Reply == "" {
		return verdict
	}
	return fmt.Sprintf(
		"%s The plainest: with %s, %s in %s of rounds, where the best mix has %s. The reply there is %s.",
		verdict, dicePair(habit), h.Cards[card], percent(playedShare(habit, card), 0), percent(habit.Best[card], 0),
		habit.Reply)
}

// departuresVerdict is for cards against which no reply is known to gain.
func departuresVerdict(h stats.Habits) string {
	const mostNamed = 2
	departures := h.Departures()
	if len(departures) == 0 {
		return "No clear habit for an opponent to punish. A slight habit takes more fights to show."
	}
	verdict := "Clearly off the best mix."
	for _, d := range departures[:min(mostNamed, len(departures))] {
		verdict += fmt.Sprintf(" With %s, %s in %d of %d rounds, where the best mix has %s.",
			dicePair(d.Habit), h.Cards[d.Card], d.Played[d.Card], d.Rounds, percent(d.Best[d.Card], 0))
	}
	return verdict + " What an opponent could gain by that is not clear yet."
}

// plainestHabit returns the card and dice, of those with a reply, with the most rounds beyond the best mix's.
func plainestHabit(h stats.Habits) (plainest stats.Habit, plainestCard int) {
	most := 0.0
	for _, habit := range h.Dice {
		for card, times := range habit.Played {
			excess := float64(times) - float64(float64(habit.Rounds)*habit.Best[card])
			if habit.Reply != "" && excess > most {
				most = excess
				plainest = habit
				plainestCard = card
			}
		}
	}
	return plainest, plainestCard
}

func playedShare(h stats.Habit, card int) float64 { return float64(h.Played[card]) / float64(h.Rounds) }

func dicePair(h stats.Habit) string { return fmt.Sprintf("d%d vs d%d", h.Dice[0], h.Dice[1]) }

// cards shows the commonest pairs of dice. A deck too wide for the screen takes several tables.
func (r Stats) cards(s *screen.Screen, h stats.Habits) {
	const cardsToATable = 5
	dice := slices.Clone(h.Dice)
	slices.SortStableFunc(dice, func(a, b stats.Habit) int { return cmp.Compare(b.Rounds, a.Rounds) })
	dice = dice[:r.rows(len(dice))]
	s.Line(screen.Quiet, "Each card has the %% played, then the %% in the best mix. Own die first.")
	for from := 0; from < len(h.Cards); from += cardsToATable {
		to := min(from+cardsToATable, len(h.Cards))
		s.Table(cardTable(h, dice, from, to))
	}
	if slices.ContainsFunc(dice, func(habit stats.Habit) bool { return habit.Rounds < stats.FewRounds }) {
		s.Line(screen.Quiet, "* Fewer than %d rounds: too few to call a habit.", stats.FewRounds)
	}
	moreRows(s, len(h.Dice)-len(dice), "rarer row")
}

func cardTable(h stats.Habits, dice []stats.Habit, from, to int) *screen.Table {
	table := &screen.Table{Align: "lr"}
	header := append([]string{"dice", "rounds"}, h.Cards[from:to]...)
	showsReplies := h.Punishable() && to == len(h.Cards)
	if showsReplies {
		header = append(header, "reply")
	}
	table.Add(screen.Quiet, header...)
	for _, habit := range dice {
		row := []string{dicePair(habit), strconv.Itoa(habit.Rounds)}
		if habit.Rounds < stats.FewRounds {
			row[0] += "*"
		}
		for card := from; card < to; card++ {
			shares := []float64{playedShare(habit, card), habit.Best[card]}
			row = append(row, columnChart(shares, 1)+" "+points(shares[0], 0)+"/"+points(shares[1], 0))
		}
		if showsReplies {
			row = append(row, habit.Reply)
		}
		table.Add(screen.Plain, row...)
	}
	return table
}
