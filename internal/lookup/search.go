package lookup

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"culprit/internal/diagnose"
	"culprit/internal/pipeline"
)

// The limits of a search.
const (
	MaxQuery     = 16 << 10 // bytes
	DefaultLimit = 10
	MaxLimit     = 100
)

// What a hit rests on.
const (
	BySymptom  = "symptom"  // the query holds a line that the record looks for
	ByFragment = "fragment" // the query is part of such a line
	ByWords    = "words"
)

// Query is an error line, a fragment of one, or plain words.
type Query struct {
	Text  string
	Limit int // 0 for DefaultLimit
	Filter
}

// Results holds the hits, best first. It holds none if nothing is relevant.
type Results struct {
	Schema int    `json:"schema"`
	Query  string `json:"query"`
	Hits   []Hit  `json:"hits"`
}

// Hit is a record that a search found. It is no diagnosis: several causes can share a message.
type Hit struct {
	Summary
	Cause   string `json:"cause"`
	Matched string `json:"matched"` // symptom, fragment or words
}

type match struct {
	position int
	by       string
	score    float64
}

// Search fails only if the query is at fault, with an error to show to whoever asked.
func (l *Library) Search(q Query) (*Results, error) {
	if err := cmp.Or(q.check(), l.check(q.Filter)); err != nil {
		return nil, err
	}
	x, out := l.index(), &Results{Schema: Schema, Query: oneLine(q.Text), Hits: []Hit{}}
	for _, m := range l.matches(q.Text) {
		r := x.records[m.position]
		if s := summarize(r); q.admits(s) {
			out.Hits = append(out.Hits, Hit{s, prose(r.Cause), m.by})
		}
		if len(out.Hits) == cmp.Or(q.Limit, DefaultLimit) {
			break
		}
	}
	return out, nil
}

func (q Query) check() error {
	switch {
	case len(q.Text) > MaxQuery:
		return fmt.Errorf("the query is over %d KiB; search for one line of it, or diagnose the whole", MaxQuery>>10)
	case strings.TrimSpace(q.Text) == "":
		return errors.New("the query is empty; give an error line, a part of one, or a few words")
	case q.Limit < 0 || q.Limit > MaxLimit:
		return fmt.Errorf("the limit must be from 1 to %d", MaxLimit)
	}
	return nil
}

func (l *Library) matches(text string) []match {
	x := l.index()
	scores, covered, total := make([]float64, len(x.records)), make([]float64, len(x.records)), 0.0
	terms := newAnalyzer().terms(text)
	slices.Sort(terms)
	for _, term := range slices.Compact(terms) {
		total += x.Rarity(term)
		for i, strength := range x.Strengths(term) {
			scores[i] += x.Rarity(term) * strength
			covered[i] += x.Rarity(term)
		}
	}
	var findings []diagnose.Finding
	if report, err := pipeline.Texts(map[string]string{"query": text}, l.base, diagnose.Options{}); err == nil {
		findings = report.Findings
	}
	fragment := strings.ToLower(oneLine(text))
	var found []match
	for i, r := range x.records {
		m := match{i, ByWords, scores[i] / max(total, 1)}
		if at := slices.IndexFunc(findings, func(f diagnose.Finding) bool { return f.ID == r.ID }); at >= 0 && !r.Fallback {
			m.by, m.score = BySymptom, m.score+1
		} else if strings.Contains(fragment, " ") && slices.ContainsFunc(x.messages[i], func(line string) bool { return strings.Contains(line, fragment) }) {
			m.by, m.score = ByFragment, m.score+0.3
		}
		if m.by != ByWords || covered[i] > 0 && covered[i] >= total/2 {
			found = append(found, m)
		}
	}
	slices.SortStableFunc(found, func(a, b match) int { return cmp.Compare(b.score, a.score) })
	return found
}
