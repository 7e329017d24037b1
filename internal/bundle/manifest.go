package bundle

import (
	"encoding/json"
	"fmt"
	"strings"

	"culprit/internal/evidence"
	"culprit/internal/parse"
	"culprit/internal/section"
)

// Format is the version of the bundles that this build writes.
const Format = 1

const (
	manifestName = "manifest.json"
	marker       = `{"culprit_bundle":`
)

// Manifest says what a bundle is about. It is the bundle's first member, as one line of JSON.
type Manifest struct {
	Format    int       `json:"culprit_bundle"`
	Job       string    `json:"job,omitempty"`
	Summary   string    `json:"summary,omitempty"`
	Succeeded bool      `json:"succeeded,omitempty"` // the scheduler says that the job and all its steps ended well
	Node      string    `json:"node,omitempty"`      // the host that was probed, in a node's bundle
	Taken     string    `json:"taken,omitempty"`     // that host's wall clock, as 2006-01-02T15:04:05
	Probed    []string  `json:"probed,omitempty"`    // the probes that saw something
	Skipped   []Skipped `json:"skipped,omitempty"`
}

// Skipped is something that could not be gathered.
type Skipped struct {
	Source string `json:"source"`
	Why    string `json:"why"`
}

// Formats returns the manifest's parser.
func Formats() []parse.Format {
	return []parse.Format{{
		Kind:    "bundle manifest",
		Anchors: []string{marker},
		New:     parse.Each(readManifest),
		Facts: evidence.Catalog{
			{Name: evidence.AskedJob, Type: evidence.TextType, Subject: "bundled job", Shared: true, Doc: "The scheduler's account, in a sentence, of the job that a bundle is about."},
			{Name: evidence.JobSucceeded, Type: evidence.FlagType, Subject: "bundled job", Shared: true, Doc: "That job and all its steps ended well."},
		},
	}}
}

func readManifest(b *section.Block, out *parse.Output) {
	if !b.Whole || !strings.HasPrefix(b.Lines[0].Text, marker) {
		return
	}
	b.ClaimInert("bundle manifest", 0, len(b.Lines))
	var m Manifest
	switch err := json.Unmarshal([]byte(b.Lines[0].Text), &m); {
	case m.Format > Format:
		out.Skip(b.Source, fmt.Sprintf("the bundle has format %d, and this culprit reads format %d; its files were read as plain inputs", m.Format, Format))
	case err != nil:
		out.Skip(b.Source, "the bundle's manifest is corrupt: "+err.Error())
	default:
		if m.Node == "" {
			out.Add(b.Fact(0, evidence.AskedJob, m.Job, evidence.Text(m.Summary)), b.Fact(0, evidence.JobSucceeded, m.Job, evidence.Flag(m.Succeeded)))
		}
		for _, skipped := range m.Skipped {
			out.Skip(skipped.Source, skipped.Why)
		}
	}
}
