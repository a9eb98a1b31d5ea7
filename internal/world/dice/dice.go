// Package dice is the core's only source of chance.
//
// A stream is named by a hash, and forks by name, so adding a draw in one place
// moves no draw in another. The generator is SplitMix64, fixed here because a
// stored episode must meet the same case under every later Go release.
package dice

import (
	"crypto/sha256"
	"encoding/binary"
)

// Dice is a stream of draws. Copying it copies the stream.
type Dice struct{ seed, drawn uint64 }

const golden = 0x9e3779b97f4a7c15

// New starts the stream that these parts name.
func New(parts ...string) Dice {
	name := make([]byte, 0, 128)
	for _, part := range parts {
		name = append(binary.AppendUvarint(name, uint64(len(part))), part...)
	}
	sum := sha256.Sum256(name)
	return Dice{seed: binary.LittleEndian.Uint64(sum[:])}
}

// Fork starts a stream that depends on the label, and not on what d has drawn.
func (d Dice) Fork(label string) Dice {
	seed := d.seed
	for i := range len(label) {
		seed = (seed ^ uint64(label[i])) * 0x100000001b3
	}
	return Dice{seed: mix(seed + golden)}
}

// At is Fork with a number for a label.
func (d Dice) At(n int) Dice { return Dice{seed: mix(mix(d.seed) ^ mix(uint64(n)+golden))} }

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

func (d *Dice) next() uint64 {
	d.drawn++
	return mix(d.seed + d.drawn*golden)
}

// Below draws from [0, n).
func (d *Dice) Below(n int) int { return int(d.next() % uint64(n)) }

// Between draws from [low, high], or gives low if that is empty.
func (d *Dice) Between(low, high int64) int64 {
	span := uint64(high-low) + 1
	if high <= low || span == 0 {
		return low
	}
	return low + int64(d.next()%span)
}

// Fraction draws from [0, 1).
func (d *Dice) Fraction() float64 { return float64(d.next()>>11) / (1 << 53) }

// Chance is true with probability p.
func (d *Dice) Chance(p float64) bool { return d.Fraction() < p }

// Pick draws one item.
func Pick[T any](d *Dice, items []T) T { return items[d.Below(len(items))] }

// Shuffle puts items in a drawn order.
func Shuffle[T any](d *Dice, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j := d.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
