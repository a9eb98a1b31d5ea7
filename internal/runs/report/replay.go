package report

import "ticketgym/internal/runs/replay"

// Replayer is replay.Replayer.
type Replayer = replay.Replayer
