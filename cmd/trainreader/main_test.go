package main

import (
	"os"
	"testing"
)

// Training is in floating point, which may differ a little between processors, so the weights need only be close.
func TestTheEmbeddedWeightsAreThoseOfTheLabelledSentences(t *testing.T) {
	examples, err := load("../../internal/english")
	if err != nil {
		t.Fatal(err)
	}
	embedded, err := os.ReadFile("../../internal/english/weights.bin")
	if err != nil {
		t.Fatal(err)
	}
	trained, apart := train(examples), 0
	for i := range min(len(trained), len(embedded)) {
		if gap := int(int8(trained[i])) - int(int8(embedded[i])); gap > 1 || gap < -1 {
			apart++
		}
	}
	if len(trained) != len(embedded) || apart > len(trained)/1000 {
		t.Errorf("%d weights differ; run: go run ./cmd/trainreader internal/english", apart)
	}
}
