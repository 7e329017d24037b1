package cli

import (
	"fmt"
	"os"

	"culprit/internal/kb"
	"culprit/internal/pipeline"
	"culprit/internal/site"
)

// openKnowledge opens the records for a diagnosis, which goes on without those that are broken.
func (a *app) openKnowledge() (*kb.Base, error) {
	const most = 5
	base, err := a.openBase()
	if err != nil {
		return nil, err
	}
	for _, problem := range base.Problems[:min(len(base.Problems), most)] {
		a.warn("record not used: " + problem.Error())
	}
	if more := len(base.Problems) - most; more > 0 {
		a.warn(fmt.Sprintf("and %d more mistakes in records; 'culprit kb test' lists them", more))
	}
	return base, nil
}

func (a *app) openBase() (*kb.Base, error) {
	folders, err := a.siteFolders()
	if err != nil {
		return nil, err
	}
	return pipeline.Open(folders...)
}

func (a *app) siteFolders() ([]kb.Folder, error) {
	return site.Folders(site.Defaults(), a.recordFolders, os.Geteuid() == 0, a.warn)
}
