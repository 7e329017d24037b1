package lookup

import (
	"encoding/json"
	"strings"
	"sync"
	"testing"

	"culprit/internal/pipeline"
)

func open(t testing.TB) *Library {
	t.Helper()
	base, err := pipeline.Open()
	if err != nil {
		t.Fatal(err)
	}
	return New(base)
}

func asJSON(t *testing.T, value any, err error) string {
	t.Helper()
	if err != nil {
		t.Error(err)
	}
	data, _ := json.Marshal(value)
	return string(data)
}

func TestFirstQuestionsAtOnceGetTheSameAnswers(t *testing.T) {
	l := open(t)
	answers := make([]string, 8)
	var askers sync.WaitGroup
	for i := range answers {
		askers.Go(func() {
			hits, err := l.Search(Query{Text: "NCCL WARN unlink shared memory /dev/shm/nccl-a failed, error: No such file or directory"})
			answers[i] = asJSON(t, hits, err)
			record, err := l.Show("systemd.removeipc")
			answers[i] += asJSON(t, record, err)
			list, err := l.List(Filter{Component: "munge"})
			answers[i] += asJSON(t, list, err)
		})
	}
	askers.Wait()
	for _, answer := range answers {
		if answer != answers[0] || !strings.Contains(answer, `"hits":[{"id":"systemd.removeipc"`) {
			t.Fatalf("got %.300s", answer)
		}
	}
}
