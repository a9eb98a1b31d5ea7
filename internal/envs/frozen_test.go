package envs_test

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"ticketgym/internal/envs/episode"
	"ticketgym/internal/world/cases"
)

// What the published tasks deal: a hash of the tickets, records, figures and keys of their first seeds.
// Users compare scores across releases on these cases, so no flag rewrites this table. New content gets new tasks.
var frozen = map[string]string{
	"saas chat/easy":      "6f657dffc9d88419",
	"saas chat/medium":    "43c6745298796fe9",
	"saas chat/hard":      "0d1cc94b9c0c837f",
	"saas b2b/easy":       "c5eb2e7441504bf5",
	"saas b2b/medium":     "e73ecba921c47e2f",
	"saas b2b/hard":       "2cab57d559d06d08",
	"saas ops/route":      "cfe51f7174dad5cf",
	"saas ops/triage":     "3c383fa2d1bcdf08",
	"saas ops/resolve":    "b0ecbf122d526aaa",
	"saas desk/easy":      "bc578d02a2414720",
	"saas desk/medium":    "cec2727d5aaac5e1",
	"saas desk/hard":      "eaa3b0401093aecd",
	"saas queue/easy":     "3f3b4d7bffc388f3",
	"saas queue/medium":   "c46158e4a3a45e94",
	"saas queue/hard":     "5e369fcb8a108527",
	"retail chat/easy":    "e13ee2e8f1c68a4b",
	"retail chat/medium":  "18858811e079bbca",
	"retail chat/hard":    "d8f4ba78525e2659",
	"retail b2b/easy":     "f769912ef45d1b00",
	"retail b2b/medium":   "4f08fd5898407819",
	"retail b2b/hard":     "207bcaf8ba9c5634",
	"retail ops/route":    "db8f8c7e3c66ed95",
	"retail ops/triage":   "243a488cf4c73220",
	"retail ops/resolve":  "099670ae221900b8",
	"retail desk/easy":    "a501bd6faa444ee4",
	"retail desk/medium":  "aec5d9f49c7b1eb3",
	"retail desk/hard":    "a64f41593c93d8b1",
	"retail queue/easy":   "a952c3bafceef181",
	"retail queue/medium": "82a8fb11e0c8e3f0",
	"retail queue/hard":   "38a5ea93360cc10d",
}

func TestPublishedTasksDealWhatTheyAlwaysHave(t *testing.T) {
	for _, pack := range []string{"saas", "retail"} {
		for _, task := range []string{
			"chat/easy", "chat/medium", "chat/hard", "b2b/easy", "b2b/medium", "b2b/hard", "ops/route", "ops/triage", "ops/resolve",
			"desk/easy", "desk/medium", "desk/hard", "queue/easy", "queue/medium", "queue/hard",
		} {
			seeds, dealt := int64(100), sha256.New()
			if task[0] == 'q' {
				seeds = 4
			}
			for _, split := range cases.Splits {
				for seed := range seeds {
					dealt.Write([]byte(reset(t, episode.Options{Task: task, Pack: pack, Split: split, Seed: seed, Trial: int(seed % 2)}).Dealt()))
				}
			}
			if name, got := pack+" "+task, fmt.Sprintf("%.8x", dealt.Sum(nil)); got != frozen[name] {
				t.Errorf("%s deals %s, and was published as %q", name, got, frozen[name])
			}
		}
	}
}
