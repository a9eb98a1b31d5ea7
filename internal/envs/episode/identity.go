package episode

import (
	"crypto/sha256"
	"encoding/hex"
)

// A Dealer is an EnvState whose case is more than the Episode's one Case.
type Dealer interface{ Contents() string }

// Twin starts the same episode again.
func (e *Episode) Twin() *Episode {
	twin, err := e.Start(e.Options, e.CaseID.Salt, e.CaseID.Ticket)
	if err != nil {
		panic(err) // the same options have started this episode
	}
	return twin
}

// Dealt writes out what the case held before any action: its ticket, records, figures and key.
func (e *Episode) Dealt() string {
	fresh := e.Twin() // since writes change the records in place
	if dealer, ok := fresh.env.(Dealer); ok {
		return dealer.Contents()
	}
	return fresh.Case.Contents()
}

// Fingerprint is the same for two episodes if their cases hold the same, whatever else has changed in the pack or the engine.
func (e *Episode) Fingerprint() string {
	sum := sha256.Sum256([]byte(e.Dealt()))
	return hex.EncodeToString(sum[:8])
}
