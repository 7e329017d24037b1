package cli

import (
	"fmt"
	"os"

	"culprit/internal/kb"
	"culprit/internal/pipeline"
)

// openKnowledge opens the records for a diagnosis, which goes on without those that are broken.
func (a *app) openKnowledge() (*kb.Base, error) {
	base, err := a.openBase()
	if err != nil {
		return nil, err
	}
	for _, problem := range base.Problems {
		a.warn("record not used: " + problem.Error())
	}
	return base, nil
}

func (a *app) openBase() (*kb.Base, error) {
	var sites []kb.Folder
	for _, name := range a.recordFolders {
		if info, err := os.Stat(name); err != nil || !info.IsDir() {
			return nil, fmt.Errorf("--records %s: no such folder", name)
		}
		sites = append(sites, kb.Folder{Name: name, FS: os.DirFS(name)})
	}
	return pipeline.Open(sites...)
}
