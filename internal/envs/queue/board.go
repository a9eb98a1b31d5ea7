package queue

// What each action takes, in minutes.
const (
	listMinutes   = 1
	openMinutes   = 1
	mergeMinutes  = 2
	assignMinutes = 8
	longestWait   = 480
)

// A board is where a shift stands. Rehearsals and episodes move the same one, so they cannot disagree.
type board struct {
	*shift
	now     int
	arrived int // how many of the tickets have
	slots   []slot
	busy    []int // for each team
}

// A slot is what has been done with a ticket.
type slot struct {
	opened     bool
	team, into int  // it is assigned or merged, or both are none
	assigned   int  // the minute at which the team had it
	routed     bool // the rules allowed that team at the time
}

func (s *slot) waiting() bool { return s.team == none && s.into == none }

func newBoard(s *shift) *board {
	b := &board{shift: s, slots: make([]slot, len(s.tickets)), busy: make([]int, len(s.teams))}
	for i := range b.slots {
		b.slots[i] = slot{team: none, into: none}
	}
	b.pass(startsAt)
	return b
}

func (b *board) pass(minutes int) {
	b.now += minutes
	for b.arrived < len(b.tickets) && b.tickets[b.arrived].arrived <= b.now {
		b.arrived++
	}
	clear(b.busy)
	for i := range b.arrived {
		if b.finished(i) > b.now {
			b.busy[b.slots[i].team]++
		}
	}
}

// finished is when a ticket's team is done with it, or 0 if it has none.
func (b *board) finished(i int) int {
	if s := &b.slots[i]; s.team != none {
		return s.assigned + b.teams[s.team].minutes
	}
	return 0
}

func (b *board) full(team int) bool { return b.busy[team] >= b.teams[team].staff }

// room is when a team that is full next has someone free.
func (b *board) room(team int) int {
	soonest := b.now + slowestTeam
	for i := range b.arrived {
		if b.slots[i].team == team && b.finished(i) > b.now {
			soonest = min(soonest, b.finished(i))
		}
	}
	return soonest
}

// rightTeam is the one that may take a ticket now, or none if it has to wait.
func (b *board) rightTeam(i int) int {
	home := b.tickets[i].home
	if !b.full(home) {
		return home
	}
	if overflow := b.teams[home].overflow; overflow != none && !b.full(overflow) {
		return overflow
	}
	return none
}

// lull is the minutes until a ticket arrives or a full team has room, or 0 if neither will happen.
func (b *board) lull() (minutes int) {
	if b.arrived < len(b.tickets) {
		minutes = b.tickets[b.arrived].arrived - b.now
	}
	for team := range b.teams {
		if b.full(team) && (minutes == 0 || b.room(team)-b.now < minutes) {
			minutes = b.room(team) - b.now
		}
	}
	return minutes
}

func (b *board) open(i int) {
	b.slots[i].opened = true
	b.pass(openMinutes)
}

func (b *board) assign(i, team int) {
	b.slots[i] = slot{b.slots[i].opened, team, none, b.now + assignMinutes, team == b.rightTeam(i)}
	b.pass(assignMinutes)
}

func (b *board) merge(i, into int) {
	b.slots[i] = slot{opened: b.slots[i].opened, team: none, into: into}
	b.pass(mergeMinutes)
}
