package eval

import (
	"fmt"
	"strings"
)

// maxKept is how many bytes of one text from a model are stored.
const maxKept = 64 << 10

// clip shortens a text to about limit bytes, and says so at its end.
func clip(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return fmt.Sprintf("%s… (%d more bytes)", strings.ToValidUTF8(text[:limit], ""), len(text)-limit)
}
