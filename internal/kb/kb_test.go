package kb

import (
	"errors"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"culprit/internal/evidence"
)

var catalog = evidence.Catalog{{Name: "df.used_percent", Type: evidence.NumberType, Subject: "mount point"}}

// manualExample is the record that docs/records.md shows.
func manualExample(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/records.md")
	if err != nil {
		t.Fatal(err)
	}
	_, rest, _ := strings.Cut(string(page), "```yaml\n")
	record, _, _ := strings.Cut(rest, "```\n")
	return record
}

func open(t *testing.T, builtin, site fstest.MapFS) *Base {
	t.Helper()
	base, err := Open(builtin, catalog, Folder{"site", site})
	if err != nil {
		t.Fatal(err)
	}
	return base
}

func one(name, text string) fstest.MapFS { return fstest.MapFS{name: {Data: []byte(text)}} }

func TestMistakesAreNamed(t *testing.T) {
	good := manualExample(t)
	if base := open(t, fstest.MapFS{}, one("a.yaml", good)); base.Problems != nil || base.Record("site.scratch-full") == nil {
		t.Fatalf("the manual's example is refused: %v", base.Problems)
	}
	for _, c := range [][3]string{
		{"format: 1", "format: 2", "needs a newer culprit"},
		{"owner: user", "onwer: user", "did you mean"},
		{"owner: user", "owner: nobody", `"nobody" is not one of`},
		{`"No space left on device"`, `"full"`, "under 8 bytes"},
		{"(?P<path>", "((?P<path>", "missing closing )"},
		{`num("df.used_percent", "/scratch") < 90`, `num("df.used") < 90`, `there is no fact "df.used"`},
		{`num("df.used_percent", "/scratch") < 90`, `seen("other")`, `there is no symptom "other"`},
		{` ?? "a file"`, "", "needs a fallback"},
		{"expect: ruled_out", "expect: likely", "one near miss"},
		{"symptoms:\n", "symptoms:\n  -\n", "is empty"},
	} {
		base := open(t, one("b/a.yaml", good), one("a.yaml", strings.Replace(good, c[0], c[1], 1)))
		if err := errors.Join(base.Problems...); err == nil || !strings.Contains(err.Error(), c[2]) || !strings.HasPrefix(err.Error(), "site/a.yaml:") {
			t.Errorf("%s: got %v", c[1], err)
		}
		if r := base.Record("site.scratch-full"); r == nil || r.File != "records/b/a.yaml" {
			t.Errorf("%s: the broken record displaced the built-in one", c[1])
		}
	}
}

func TestTheIndexSparesParsingButNotOfAChangedFile(t *testing.T) {
	files := one("b/a.yaml", manualExample(t))
	index, err := BuildIndex(files)
	if err != nil {
		t.Fatal(err)
	}
	files[IndexFile] = &fstest.MapFile{Data: []byte(index)}
	base := open(t, files, nil)
	if cues := base.LogCues(); len(cues) != 1 || cues[0].Text != "No space left on device" || cues[0].file.record != nil {
		t.Errorf("got %+v, and the file should be unparsed", cues)
	}
	files["b/a.yaml"].Data = []byte(strings.Replace(manualExample(t), `"No space left on device"`, `"Disk is full "`, 1))
	if cues := open(t, files, nil).LogCues(); len(cues) != 1 || cues[0].Text != "Disk is full " {
		t.Errorf("after a change, got %+v", cues)
	}
}

func TestNearest(t *testing.T) {
	base := open(t, one("b/a.yaml", manualExample(t)), nil)
	if got := base.Nearest("write: there is no more space left on the device", 3); len(got) != 1 {
		t.Errorf("got %v", got)
	}
	if got := base.Nearest("the device is busy", 3); got != nil {
		t.Errorf("one shared word was enough: %v", got)
	}
}
