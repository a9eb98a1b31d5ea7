package grade

import (
	"testing"

	"ticketgym/internal/wire"
)

// Clients written for the first release know no deductions, so a grade without any has only the members that they expect.
func TestACleanGradeKeepsItsFirstShape(t *testing.T) {
	written, err := wire.Marshal(Grade{Score: 1, Passed: true, Criteria: []Criterion{{Name: "outcome", Weight: 1, Score: 1, Reason: "done"}}})
	if want := `{"score":1,"passed":true,"criteria":[{"name":"outcome","weight":1,"score":1,"reason":"done"}],"violations":[]}`; err != nil || string(written) != want {
		t.Errorf("wrote %s, %v", written, err)
	}
}
