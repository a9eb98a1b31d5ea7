//go:build unix

package store

import (
	"database/sql"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"ticketgym/internal/world/event"
)

func format1(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "runs.db")
	check(t, os.WriteFile(path, must(os.ReadFile("testdata/format1.sqlite")), 0o644))
	return path
}

func exportOf(t *testing.T, path, run string) string {
	t.Helper()
	r, err := Resolve(path, run)
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	return exported(t, r)
}

func TestAMigrationKilledAtAnyPointLosesNothing(t *testing.T) {
	if path := os.Getenv("MIGRATE"); path != "" {
		// Work after the real change keeps the transaction open, and spills it to the disk.
		migrations[1] += "CREATE TABLE filler AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 800) SELECT zeroblob(4000) FROM n;"
		_, _ = os.Stdout.WriteString("\n")
		must(Open(path))
		time.Sleep(time.Minute)
	}
	want, versions := exportOf(t, format1(t), "judged"), map[int]int{}
	for wait := time.Duration(0); versions[2] == 0 && wait < 20*time.Second; wait += wait/2 + 200*time.Microsecond {
		path := format1(t)
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.run", t.Name())
		child.Env = append(os.Environ(), "MIGRATE="+path)
		ready := must(child.StdoutPipe())
		check(t, child.Start())
		must(ready.Read(make([]byte, 1)))
		time.Sleep(wait)
		check(t, child.Process.Kill())
		_ = child.Wait()
		raw := must(sql.Open("sqlite", path))
		versions[must(schemaVersion(raw))]++
		check(t, raw.Close())
		if exportOf(t, path, "judged") != want {
			t.Fatalf("a kill after %v changed the run", wait)
		}
	}
	if versions[1] == 0 || versions[2] == 0 {
		t.Errorf("the kills did not span the migration: %v", versions)
	}
}

func TestAReadOnlyFolderIsRead(t *testing.T) {
	current, old := newDB(t), format1(t)
	newRun(current, "judged", sample(0, 3))
	check(t, current.Close())
	live := newDB(t) // its commits are still in the write-ahead log
	newRun(live, "judged", sample(0, 3))
	for _, path := range []string{current.path, old, live.path} {
		t.Run("", func(t *testing.T) {
			folder := filepath.Dir(path)
			check(t, errors.Join(os.Chmod(filepath.Dir(folder), 0o755), os.Chmod(folder, 0o555)))
			defer func() { check(t, os.Chmod(folder, 0o755)) }()
			if os.Geteuid() == 0 { // whom no permission binds
				check(t, syscall.Seteuid(65534))
				defer func() { check(t, syscall.Seteuid(0)) }()
			}
			if !strings.Contains(exportOf(t, path, "judged"), `"actions"`) {
				t.Error("it has no episodes")
			}
		})
	}
}

func TestADeletedFileIsNamedAsSuch(t *testing.T) {
	db := newDB(t)
	newRun(db, "a", sample(0, 3))
	w := must(db.Continue("a"))
	check(t, os.Remove(db.path))
	wantError(t, w.Put(sample(3, 4)...), "was deleted")
	_, err := db.Runs()
	wantError(t, err, "was deleted")
}

func TestRemove(t *testing.T) {
	db := newDB(t)
	kept := exported(t, newRun(db, "kept", sample(0, 3)))
	newRun(db, "gone", sample(0, 5))
	w := must(db.Continue("gone"))
	wantError(t, db.Remove("kept", "nobody"), "not found")
	check(t, db.Remove("gone"))
	must(db.Create(Run{})) // which takes its key
	wantError(t, w.Put(sample(5, 6)...), "has been removed")
	var transcripts int
	check(t, db.sql.QueryRow("SELECT count(*) FROM transcripts").Scan(&transcripts))
	if transcripts != 3 || exported(t, must(db.Find("kept"))) != kept {
		t.Errorf("%d transcripts are left, or the other run changed", transcripts)
	}
}

func TestWhatIsExportedCanBeReadBack(t *testing.T) {
	var junk map[string]any
	const depth = 9_997 // just within what a JSON reader takes
	check(t, unmarshal([]byte(`{"action_type":"close","junk":`+strings.Repeat("[", depth)+strings.Repeat("]", depth)+"}"), &junk))
	e := sample(0, 1)[0]
	e.Transcript.Actions = []map[string]any{junk}
	e.Transcript.Log = event.Log{{Step: 1, Kind: event.Acted, Action: junk}, {Step: 1, Kind: event.Returned, Records: []byte(`{"z":1,"a":2}`)}}
	text := exported(t, newRun(newDB(t), "a", []Episode{e}))
	if exportOf(t, "", file(t, text)) != text || !strings.Contains(text, `"records":{"z":1,"a":2}`) {
		t.Errorf("it reads back as another run, or the log is not in %.2000s", text)
	}
}
